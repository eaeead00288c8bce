//! Where the program's windows go on a screen.

pub mod fit;
