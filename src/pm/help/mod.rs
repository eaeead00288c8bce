//! The help window.
