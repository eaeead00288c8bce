//! The menu tables.
