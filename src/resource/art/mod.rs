//! Fonts, bitmaps and pointers as text art.
