//! The text that carries a game by mail.
