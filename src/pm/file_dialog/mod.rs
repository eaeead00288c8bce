//! The standard file dialog.
