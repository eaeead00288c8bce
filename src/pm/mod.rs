//! Presentation Manager 2.1: its look and its keyboard rules. Knows nothing of Othello.

pub mod chrome;
pub mod control;
pub mod description;
pub mod form;
pub mod frame;
pub mod help;
pub mod input;
pub mod keyboard;
pub mod label;
pub mod menu;
pub mod message_box;
pub mod theme;
pub mod tracking;
