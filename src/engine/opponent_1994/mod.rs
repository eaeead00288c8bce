//! The opponent of Othello for OS/2.
