//! Dialogs and their controls.
