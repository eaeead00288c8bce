//! Help documents and their IPF source.
