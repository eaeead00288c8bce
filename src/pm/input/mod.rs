//! Keys and pointer events.
