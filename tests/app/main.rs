//! The real app without a window: keys and clicks go in, and pixels and stored games come out.

#[path = "../support/binary.rs"]
mod binary;
#[path = "../support/catalogue.rs"]
mod catalogue;
#[path = "../support/menus.rs"]
mod menu_keys;
#[path = "../support/samples.rs"]
mod samples;
#[path = "../support/sight.rs"]
mod sight;

mod announcements;
mod board;
mod clipping;
mod clocks;
mod coach;
mod comments;
mod controls;
mod database;
mod debrief;
mod details;
mod dialogs;
mod driver;
mod entering;
mod export;
mod face_1994;
mod faithful;
mod files;
mod first_release;
mod first_screen;
mod full_screen;
mod help;
mod imports;
mod input_method;
mod io;
mod keyboard;
mod languages;
mod levels;
mod library;
mod long_words;
mod mail;
mod menus;
mod monkey;
mod network;
mod network_faults;
mod network_joining;
mod nothing_lost;
mod openings;
mod overview;
mod play;
mod practice;
#[path = "../support/quick_engine.rs"]
mod quick_engine;
mod referee;
mod review;
mod schemes;
mod screen_reader;
mod set_up;
mod settings;
mod show_me;
mod snapshots;
mod sound;
mod storage;
mod thinking;
mod training;
mod variations;

/// Black must pass after these moves, at 9-5.
const P: &str = "d3c3b3b2b1a1f5d6d7c1";
/// Black has won after these moves, 13-0.
const W: &str = "e6f4e3f6g5d6e7f5c5";
