//! Explained hints, move values, game analysis and balanced openings.
