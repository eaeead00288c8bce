//! A kill at any instant loses nothing that was stored. `OTHELLO_KILLS` sets the kills of each test.

use std::collections::HashSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use pm_othello::formats::stored::{read_game, read_progress, write_game};
use pm_othello::game::{Game, GameId, Seat};
use pm_othello::io::store::folder;
use pm_othello::training::{Exercise, LESSONS, Progress};

use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, replay};

fn kills() -> usize {
    std::env::var("OTHELLO_KILLS").map_or(6, |number| number.parse().unwrap())
}

/// Runs the rounds. Each returns whether its kill came in the middle of the work. A round whose kill
/// came too early or too late proves nothing, so more are run until some have.
fn kill_in_mid_write(mut round: impl FnMut(usize) -> bool) {
    let (mut rounds, mut hits) = (0, 0);
    while rounds < kills() || hits < kills().div_ceil(3) {
        assert!(rounds < 10 * kills(), "only {hits} of {rounds} kills came in the middle");
        hits += usize::from(round(rounds));
        rounds += 1;
    }
}

#[track_caller]
fn assert_nothing_set_aside(folder: &Path) {
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name();
        assert!(!name.to_string_lossy().contains("damaged"), "{name:?}");
    }
}

#[test]
fn every_game_is_whole_after_kills_at_random_moments() {
    let desktop = Desktop::start(PROGRAM);
    let mut rng = fastrand::Rng::with_seed(1994);
    let mut before: Vec<Vec<String>> = Vec::new();
    for round in 0..kills() {
        let game = desktop.play(&["--mute"]);
        // Move now takes away the pause, so that moves are stored as fast as keys come.
        let mut keys = desktop.xdotool_command();
        keys.args(["key", "--delay", "4"]);
        if round == 0 {
            keys.args(crate::keys_for("Settings...").split(' ')).args(["Down", "Down", "Return"]);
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
    assert_nothing_set_aside(&desktop.data().join("games"));
    assert_nothing_set_aside(&desktop.data());
}

#[test]
fn progress_in_training_only_grows_through_kills() {
    let desktop = Desktop::start(PROGRAM);
    let (file, mut rng) = (desktop.data().join("training.ron"), fastrand::Rng::with_seed(1994));
    let stored = || fs::read(&file).map_or(Progress::default(), |it| read_progress(&it).unwrap());
    let tasks = || (0..LESSONS.len()).flat_map(Exercise::of_lesson);
    let done = |progress: &Progress| tasks().filter(|it| progress.is_done(&it.position())).count();
    for _ in 0..kills() {
        if done(&stored()) > tasks().count() / 2 {
            fs::remove_file(&file).unwrap();
        }
        let (before, program) = (stored(), desktop.play(&["--mute"]));
        // Each position's answer is shown and played.
        let mut keys = desktop.xdotool_command();
        keys.args(["key", "--delay", "4"])
            .args(crate::keys_for("Lessons...").split(' '))
            .args(["Return"]);
        let mut xdotool =
            Process(keys.args(["ctrl+h", "Return", "Return"].repeat(20)).spawn().unwrap());
        let seen = until("progress", || Some(stored()).filter(|it| done(it) > done(&before)));
        thread::sleep(Duration::from_micros(rng.u64(..40_000)));
        drop(program);
        xdotool.0.wait().unwrap();

        let mut all = stored();
        all.merge(before);
        all.merge(seen);
        assert_eq!(stored(), all);
    }
    assert_nothing_set_aside(&desktop.data());
}

#[test]
fn an_import_that_is_killed_leaves_whole_games_and_the_next_start_counts_them() {
    const GAMES: usize = 450;
    let desktop = Desktop::start(PROGRAM);
    let (file, mut rng) = (desktop.folder.path().join("club.csv"), fastrand::Rng::with_seed(1994));
    let rows = (0..GAMES).map(|game| format!("Player {game},Guest,f5d6c3d3c4\n"));
    fs::write(&file, format!("Black,White,Moves\n{}", rows.collect::<String>())).unwrap();
    let store = desktop.data().join("games");
    let files = |prefix: &str| {
        let names = store.read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(prefix)).count()
    };
    kill_in_mid_write(|_| {
        let program = desktop.play(&["--mute", file.to_str().unwrap()]);
        desktop.expect("450 games");
        desktop.xdotool("key ctrl+a Return");
        let least = rng.usize(2..GAMES / 2);
        let seen = until("games to be stored", || Some(files("game-")).filter(|&it| it >= least));
        drop(program);

        let games = desktop.games();
        let imported = games.iter().filter(|game| game[4] == "f5d6c3d3c4").count();
        assert!(games.len() >= seen && imported + 1 >= games.len(), "{seen}, {imported}");
        if imported < GAMES {
            let _program = desktop.play(&["--mute"]);
            let verb = if imported == 1 { "is" } else { "are" };
            desktop.expect(&format!("{GAMES} games, {imported} {verb}"));
        }
        assert_nothing_set_aside(&store);
        fs::remove_dir_all(desktop.data()).unwrap();
        imported < GAMES
    });
}

#[test]
fn no_game_is_lost_by_a_kill_while_many_are_deleted_or_restored() {
    const GAMES: usize = 300;
    let (desktop, mut rng) = (Desktop::start(PROGRAM), fastrand::Rng::with_seed(1994));
    let stores = [desktop.data().join("games"), desktop.data().join("deleted")];
    let names = |store: &Path| -> Vec<String> {
        let files = folder::numbers(store).unwrap_or_default().into_iter();
        files
            .map(|it| folder::read_game(store, it).unwrap().0.seats.black.name().to_owned())
            .collect()
    };
    let count = |store: &Path| folder::numbers(store).map_or(0, |it| it.len());
    let template =
        read_game(include_bytes!("../formats/fixtures/game-1.ron"), GameId(0), 1).unwrap();
    kill_in_mid_write(|round| {
        let (from, to) = (&stores[round % 2], &stores[1 - round % 2]);
        fs::create_dir_all(from).unwrap();
        for number in 1..=GAMES as u32 {
            let mut game = Game { identity: number.into(), ..template.clone() };
            game.seats.black = Seat::Person(format!("Player {number}"));
            fs::write(folder::game_path(from, number), write_game(&game).unwrap()).unwrap();
        }
        let program = desktop.play(&["--mute"]);
        let (list, button) = [("Overview...", "alt+d"), ("Deleted games...", "alt+r")][round % 2];
        desktop.xdotool(&format!("key {}", crate::keys_for(list)));
        desktop.expect("300 games");
        desktop.xdotool(&format!("key ctrl+a {button}"));
        let least = rng.usize(2..GAMES / 2);
        until("games to move", || (count(to) >= least).then_some(()));
        drop(program);

        let is_midway = count(from) > 1;
        let kept: HashSet<String> = stores.iter().flat_map(|store| names(store)).collect();
        assert!(
            (1..=GAMES).all(|number| kept.contains(&format!("Player {number}"))),
            "round {round}"
        );
        drop(desktop.play(&["--mute"]));
        assert_nothing_set_aside(to);
        fs::remove_dir_all(desktop.data()).unwrap();
        is_midway
    });
}

#[test]
fn the_database_has_all_of_a_file_or_none_after_kills() {
    add_to_database_with_kills(None);
}

#[test]
fn a_database_of_version_1_stays_whole_if_its_upgrade_is_killed() {
    add_to_database_with_kills(Some(include_bytes!("../formats/fixtures/database-1.sqlite")));
}

/// Each kill meets the `old` database afresh, if there is one.
fn add_to_database_with_kills(old: Option<&[u8]>) {
    const GAMES: usize = 300;
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1994));
    let database = |arguments: &[&str]| {
        let mut command = Command::new(PROGRAM);
        command.arg("database").args(arguments).args(["--data-dir", "data"]);
        command.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap()
    };
    let add = |round: usize| {
        let rows = (0..GAMES).map(|game| format!("Round {round},Player {game},f5d6c3d3c4\n"));
        let name = format!("{round}.csv");
        let text = format!("Black,White,Moves\n{}", rows.collect::<String>());
        fs::write(folder.path().join(&name), text).unwrap();
        database(&["add", &name])
    };
    // By way of the index, which must agree with the games.
    let count = || {
        let output = database(&["games", "--position", "f5d6"]).wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap().lines().count()
    };
    // SQLite keeps this file from a transaction's first write until its commit.
    let has_journal = || {
        let mut entries = folder.path().join("data").read_dir().unwrap().flatten();
        entries.any(|entry| entry.file_name().to_string_lossy().ends_with("-journal"))
    };
    kill_in_mid_write(|round| {
        // One that runs to its end shows how long that takes just now.
        let start = Instant::now();
        assert!(add(2 * round).wait().unwrap().success());
        let time = start.elapsed();
        if let Some(old) = old {
            fs::write(folder.path().join("data/database.sqlite"), old).unwrap();
        }
        let (stored, mut program) = (count(), add(2 * round + 1));
        while !has_journal() && program.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_micros(200));
        }
        thread::sleep(time.mul_f64(rng.f64().powi(2)));
        program.kill().unwrap();
        let is_reported = !program.wait_with_output().unwrap().stdout.is_empty();
        let was_writing = has_journal();
        let gained = count() - stored;
        assert!(gained == GAMES || gained == 0 && !is_reported, "round {round}: {gained}");
        was_writing && gained == 0
    });
}
