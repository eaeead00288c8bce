//! Plays the `othello.exe` of the download under Wine, in a real window. `make test-windows` runs it.
//!
//! Wine keeps to one display and is slow to start, so the steps share both and run in turn, without
//! the usual harness. Arguments choose steps by a part of their names.

#[allow(dead_code, reason = "the tests of the Linux window use the rest")]
#[path = "../support/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "the tests of the Linux window use the rest")]
#[path = "../support/sight.rs"]
mod sight;

mod terminal;
mod window;
mod wine;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use self::wine::Wine;

type Step = (&'static str, fn(&Wine));

const STEPS: &[Step] = &[
    ("pipes", terminal::subcommands_work_through_pipes_and_files),
    ("terminal", terminal::subcommands_write_to_the_terminal),
    ("failure", terminal::without_a_terminal_a_failure_is_a_message_box),
    ("game", window::a_whole_game_by_keyboard_and_mouse),
    ("menus", window::menus_open_by_mnemonic_and_f1_shows_help),
    ("frame", window::the_frame_maximizes_moves_and_gives_way_to_full_screen),
    ("sound", window::the_beeps_reach_the_sound_device),
    ("clipboard", window::a_game_is_pasted_and_copied),
    ("files", window::files_open_and_save_by_drive_letter_and_in_any_script),
    ("kill", window::a_game_resumes_after_a_kill),
    ("appdata", window::the_usual_data_folder_is_under_appdata),
    ("network", window::a_whole_network_game_against_the_linux_build),
];

fn main() -> ExitCode {
    let filters: Vec<String> = std::env::args().skip(1).collect();
    let (mut wine, mut outcome) = (Wine::start(), ExitCode::SUCCESS);
    for &(name, step) in STEPS {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            wine.step = name;
            let has_passed = catch_unwind(AssertUnwindSafe(|| step(&wine))).is_ok();
            println!("{name} ... {}", if has_passed { "ok" } else { "FAILED" });
            if !has_passed {
                outcome = ExitCode::FAILURE;
            }
        }
    }
    outcome
}
