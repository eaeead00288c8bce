//! The file of the database: its versions, and what a change that fails leaves behind.

use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use pm_othello::database::{DatabaseError, Filter, Query};
use pm_othello::effect::Unread;
use pm_othello::io::database::Watcher;

use super::{CLUB, Folder};
use crate::{TIGER, line};

/// [`CLUB`] and an annotated game from a set-up board, as the first release with a database wrote them.
const VERSION_1: &[u8] = include_bytes!("../fixtures/database-1.sqlite");

fn many_games() -> String {
    let rows = (0..2000).map(|number| format!("Player {number},Ann,{TIGER}\n"));
    "Black,White,Moves\n".to_owned() + &rows.collect::<String>()
}

fn bytes(folder: &Folder) -> Vec<u8> {
    fs::read(folder.database().path()).unwrap()
}

#[test]
fn a_database_of_version_1_is_read_and_added_to() {
    let folder = Folder::new();
    folder.write("data/database.sqlite", VERSION_1);
    assert_eq!(folder.out(&["moves", TIGER]), "f4|2|1|1|0\nb5|1|0|0|1\n");
    assert_eq!(folder.years(&["--player", "muller", "--position", "d3"]), "1993,1994");
    let filter = Filter { event: "study".into(), ..Filter::default() };
    let query = Query { position: *line("f5f6e6").end(), filter, rows: 0..1 };
    let study = folder.database().search(&query).unwrap().games.remove(0).record;
    assert_eq!(
        (study.line.transcript(), &study.tree.comment[..]),
        ("f4e3".into(), "The Diagonal.")
    );
    assert_eq!(folder.add("club.sgf", CLUB), "0 added, 4 already there\n");
}

/// Release 1.1.0 made it of two sources, `/tmp/games/club` and `/tmp/games/more.csv`. It has Ann's game
/// twice, once without names, and both sources have Cy's game.
const TWO_SOURCES: &[u8] = include_bytes!("../fixtures/database-1-two-sources.sqlite");

#[test]
fn version_1_is_upgraded_by_its_first_change_and_not_before() {
    let folder = Folder::new();
    folder.write("data/database.sqlite", TWO_SOURCES);
    assert_eq!(folder.out(&["sources"]), "3|/tmp/games/club\n2|/tmp/games/more.csv\n");
    let new = [folder.write("new.txt", "f5d6c5").into()];
    for share in [0.1, 0.4, 0.7, 1.0] {
        assert!(folder.database().add(&new, &mut CancelAt(share)).is_err());
        assert!(bytes(&folder) == TWO_SOURCES);
    }
    assert_eq!(folder.add("new.txt", "f5d6c5"), "1 added, 0 already there\n");
    assert_eq!(folder.out(&["moves", "f5"]), "d6|2|1|0|0\nf4|1|0|0|0\nf6|1|0|0|1\n");
    if cfg!(unix) {
        assert_eq!(
            folder.out(&["remove", "/tmp/games/club"]),
            "1 removed, 2 kept for other sources\n"
        );
        let left = "||||||f5d6c5\n1994||||||f5d6c3\n1995|Open|Cy|Di|20|44|f5f6\n";
        assert_eq!(folder.out(&["games"]), left);
    }
}

#[test]
fn a_list_that_nobody_reads_on_does_not_hold_up_a_change() {
    let folder = Folder::new();
    folder.add("many.csv", many_games().replace(",Ann,", &format!(",{},", "Ann".repeat(20))));
    let mut listing = Command::new(env!("CARGO_BIN_EXE_othello"))
        .args(["database", "games", "--data-dir", &folder.path("data")])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(listing.stdout.take().unwrap()).lines();
    lines.next();
    assert_eq!(folder.add("club.sgf", CLUB), "4 added, 0 already there\n");
    assert_eq!(lines.count(), 1999);
    assert!(listing.wait().unwrap().success());
}

#[test]
fn a_change_gives_up_before_it_begins_if_another_program_keeps_reading() {
    let folder = Folder::with_club();
    let (before, database) = (bytes(&folder), folder.database());
    // The watcher would cancel as soon as any of this had been read.
    let many = [folder.write("many.csv", many_games()).into()];
    let add = |_| ControlFlow::Break(database.add(&many, &mut CancelAt(0.01)));
    assert_eq!(database.visit(None, &Filter::default(), add), Ok(Some(Err(DatabaseError::InUse))));
    assert!(bytes(&folder) == before);
}

#[test]
fn a_newer_foreign_or_damaged_file_is_refused_and_left_alone() {
    let changed = |at: usize, byte| {
        let mut file = VERSION_1.to_vec();
        file[at] = byte;
        file
    };
    // SQLite's header ends the version at byte 63, and the program's mark at 71.
    for (file, cause) in [
        (changed(63, 3), "a later release of Othello wrote it (version 3)"),
        (changed(71, 0), "is no database of games"),
        (VERSION_1[..VERSION_1.len() / 2].to_vec(), "it is damaged"),
        (CLUB.as_bytes().to_vec(), "it is damaged"),
    ] {
        let folder = Folder::new();
        folder.write("data/database.sqlite", &file);
        for arguments in [&["moves", "f5"][..], &["add", &folder.write("club.sgf", CLUB)]] {
            let outcome = folder.run(arguments);
            assert!(!outcome.succeeded && outcome.errors.contains(cause), "{outcome:?}");
        }
        assert!(bytes(&folder) == file);
    }
}

#[test]
fn no_damaged_byte_makes_a_search_panic() {
    let (folder, mut rng, mut refusals) = (Folder::new(), fastrand::Rng::with_seed(1), 0);
    let query = Query { position: *line(TIGER).end(), filter: Filter::default(), rows: 0..9 };
    let used: Vec<usize> = (0..VERSION_1.len()).filter(|&at| VERSION_1[at] != 0).collect();
    for _ in 0..300 {
        let mut file = VERSION_1.to_vec();
        file[*rng.choice(&used).unwrap()] = rng.u8(..);
        folder.write("data/database.sqlite", file);
        refusals += usize::from(folder.database().search(&query).is_err());
    }
    assert!(refusals > 0);
}

/// Cancels once that share is done.
struct CancelAt(f64);

impl Watcher for CancelAt {
    fn goes_on(&mut self, done: f64) -> bool {
        done < self.0
    }

    fn report(&mut self, unread: Unread) {
        panic!("{unread}");
    }
}

#[test]
fn canceling_at_any_time_leaves_the_file_as_it_was() {
    let folder = Folder::with_club();
    let (before, database) = (bytes(&folder), folder.database());
    let (many, club) = (folder.write("many.csv", many_games()), folder.write("club.sgf", "f5f4"));
    for share in [0.0, 0.5, 1.0] {
        let added = database.add(&[many.clone().into()], &mut CancelAt(share));
        let removed = database.remove(&[club.clone().into()], &mut CancelAt(share));
        let replaced = database.add(&[club.clone().into()], &mut CancelAt(share));
        let errors = [added.err(), removed.err(), replaced.err()];
        assert_eq!(errors, [const { Some(DatabaseError::Canceled) }; 3]);
        assert!(bytes(&folder) == before);
    }
}

#[cfg(unix)]
#[test]
fn a_kill_in_the_middle_adds_nothing() {
    for folder in [Folder::with_club(), Folder::new()] {
        let before = folder.run(&["games"]).out.replace('\t', "|");
        // This replaces the club's games, which must outlast the kill.
        let (many, pipe) = (folder.write("club.sgf", many_games()), folder.path("pipe"));
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let mut program = Command::new(env!("CARGO_BIN_EXE_othello"))
            .args(["database", "add", &many, &pipe, "--data-dir", &folder.path("data")])
            .spawn()
            .unwrap();
        // Opening the pipe waits until the program has done with the first file.
        let _pipe = fs::File::create(&pipe).unwrap();
        program.kill().unwrap();
        program.wait().unwrap();
        assert!(fs::exists(folder.path("data/database.sqlite-journal")).unwrap());
        assert_eq!(folder.out(&["games"]), before);
        assert_eq!(folder.run(&["add", &many]).out, "2000 added, 0 already there\n");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_kills_halfway_leaves_the_file_as_it_was() {
    let folder = Folder::with_club();
    let (before, many) = (bytes(&folder), folder.write("many.csv", many_games()));
    // The limit is in blocks of 512 bytes. A write beyond it kills, unless that signal is ignored.
    for (script, errors) in [("trap '' XFSZ;", "nothing has changed\n"), ("ulimit -c 0;", "")] {
        let limit = before.len() / 512 + 32;
        let output = Command::new("sh")
            .args(["-c", &format!("{script} ulimit -f {limit}; exec \"$@\""), "sh"])
            .args([env!("CARGO_BIN_EXE_othello"), "database", "add", &many])
            .args(["--data-dir", &folder.path("data")])
            .output()
            .unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
        assert!(output.stderr.ends_with(errors.as_bytes()), "{output:?}");
        assert_eq!(bytes(&folder) == before, !errors.is_empty(), "only a kill leaves a part");
        assert_eq!(folder.years(&[]), ",1993,1994,1995");
        assert!(bytes(&folder) == before);
    }
}
