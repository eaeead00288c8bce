//! Message boxes.
