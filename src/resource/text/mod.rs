//! Interface text.
