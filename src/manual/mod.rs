//! The built-in help, and the readers of other help files.
