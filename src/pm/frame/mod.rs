//! Borders and title bars.
