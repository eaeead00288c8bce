//! A kill at any instant leaves every game whole.

use std::thread;
use std::time::Duration;

use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, replay};

#[test]
fn every_game_is_whole_after_kills_at_random_moments() {
    let desktop = Desktop::start(PROGRAM);
    let mut rng = fastrand::Rng::with_seed(1994);
    let mut before: Vec<Vec<String>> = Vec::new();
    for round in 0..12 {
        let game = desktop.play(&["--mute"]);
        // Move now takes away the pause, so that moves are stored as fast as keys come.
        let mut keys = desktop.xdotool_command();
        keys.args(["key", "--delay", "4"]);
        if round == 0 {
            keys.args("alt+o r Down Down Return".split(' '));
        }
        keys.args(["ctrl+r", "ctrl+n"]).args(["ctrl+m"; 150]);
        let mut xdotool = Process(keys.spawn().unwrap());
        let moves = |games: &[Vec<String>]| games.iter().map(|game| game[4].len()).sum::<usize>();
        until("moves to be stored", || {
            (moves(&desktop.games()) > moves(&before) + 4).then_some(())
        });
        let seen = desktop.games();
        thread::sleep(Duration::from_micros(rng.u64(..60_000)));
        drop(game);
        xdotool.0.wait().unwrap();

        // This fails on any file that does not read.
        let after = desktop.games();
        assert!(after.len() >= seen.len() && after.starts_with(&before));
        for (earlier, later) in seen.iter().zip(&after) {
            let discs = replay(&later[4]).end().board.discs();
            assert_eq!(later[2..4], [discs.black.to_string(), discs.white.to_string()]);
            assert!(
                later[4].starts_with(&earlier[4]),
                "round {round}: {earlier:?} became {later:?}"
            );
        }
        before = after[..after.len() - 1].to_vec();
    }
    let names = desktop.data().join("games").read_dir().unwrap().map(|it| it.unwrap().file_name());
    assert!(!names.into_iter().any(|name| name.to_string_lossy().contains("damaged")));
}
