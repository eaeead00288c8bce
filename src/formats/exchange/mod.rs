//! The files that Othello players exchange.
