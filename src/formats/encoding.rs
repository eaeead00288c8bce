//! Text as people really save it.
