//! Sixteen-colour drawing.
