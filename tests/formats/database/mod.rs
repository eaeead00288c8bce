//! The reference database, through its subcommands.

mod counting;
mod safety;
mod search;

use std::fs;
use std::path::PathBuf;

use pm_othello::io::database::Database;
use tempfile::TempDir;

use crate::binary::{Outcome, othello};
use crate::{BLOCKED, START, TIGER, WIPEOUT};

/// Three ways to the Tiger: as it is known, by another order of moves, and mirrored in a1-h8.
const CLUB: &str = include_str!("../fixtures/club.sgf");

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
    }

    fn with_club() -> Folder {
        let folder = Folder::new();
        folder.add("club.sgf", CLUB);
        folder
    }

    /// Written as the system writes it, which on Windows is with backslashes throughout.
    fn path(&self, name: &str) -> String {
        std::path::absolute(self.0.path().join(name)).unwrap().to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = PathBuf::from(self.path(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self.path(name)
    }

    fn database(&self) -> Database {
        Database::in_folder(self.path("data").as_ref())
    }

    fn run(&self, arguments: &[&str]) -> Outcome {
        othello(&[&["database"], arguments, &["--data-dir", &self.path("data")]].concat(), b"")
    }

    /// The output of a command that has nothing to complain of, with `|` for a tab.
    #[track_caller]
    fn out(&self, arguments: &[&str]) -> String {
        let outcome = self.run(arguments);
        assert_eq!((outcome.succeeded, &outcome.errors[..]), (true, ""), "{arguments:?}");
        outcome.out.replace('\t', "|")
    }

    #[track_caller]
    fn add(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        self.out(&["add", &self.write(name, contents)])
    }

    /// The years of the games that are listed.
    #[track_caller]
    fn years(&self, filter: &[&str]) -> String {
        let games = self.out(&[&["games"], filter].concat());
        games.lines().map(|line| line.split('|').next().unwrap()).collect::<Vec<_>>().join(",")
    }
}

#[test]
fn games_are_listed_oldest_first_with_empty_fields_for_what_is_unknown() {
    let expected = "||Ben|Cy|||f5f6
1993|Paris|Ann Lee|Zoë Müller|32|32|f5d6c4d3c3f4
1994|Köln Open|Zoë Müller|Søren Ås|40|24|f5d6c3d3c4f4
1995|Paris|Ben|Ann Lee|20|44|e6f4c3c4d3e2
";
    assert_eq!(Folder::with_club().out(&["games"]), expected);
}

#[test]
fn a_position_is_found_by_any_order_of_moves_and_answered_as_it_was_asked() {
    let folder = Folder::with_club();
    assert_eq!(folder.out(&["moves", TIGER]), "f4|2|1|1|0\nb5|1|0|0|1\n");
    assert_eq!(folder.out(&["moves", "E6 F4 C3 C4 D3"]), "d6|2|1|1|0\ne2|1|0|0|1\n");
    assert_eq!(folder.out(&["moves", "f5"]), "d6|3|1|1|1\nf6|1|0|0|0\n");
    assert_eq!(folder.out(&["moves", "f5f4"]), "");
    let turned = folder.out(&["games", "--position", TIGER, "--player", "ben"]);
    assert_eq!(turned, "1995|Paris|Ben|Ann Lee|20|44|f5d6c3d3c4b5\n");
}

#[test]
fn a_board_string_may_be_any_of_the_eight_images_and_has_a_side_to_move() {
    let folder = Folder::with_club();
    // After f5, mirrored left to right.
    let mirrored = format!("{0}XO-----XXX{0}", "-".repeat(27));
    assert_eq!(folder.out(&["moves", &format!("{mirrored} O")]), "e6|3|1|1|1\nc6|1|0|0|0\n");
    assert_eq!(folder.out(&["moves", &format!("{mirrored} X")]), "");
}

#[test]
fn moves_that_a_symmetry_makes_alike_are_counted_together() {
    let folder = Folder::with_club();
    assert_eq!(folder.out(&["moves", ""]), "f5|4|1|1|1\n");
    assert_eq!(folder.out(&["moves", &format!("{START} X")]), "f5|4|1|1|1\n");
}

#[test]
fn a_pass_is_stepped_over_and_a_finished_game_has_its_tournament_score() {
    let folder = Folder::new();
    folder.add("games.txt", format!("{BLOCKED}e3\n{WIPEOUT}\n"));
    assert_eq!(folder.out(&["moves", BLOCKED]), "e3|1|0|0|0\n");
    assert_eq!(folder.out(&["moves", WIPEOUT]), "");
    assert_eq!(folder.out(&["games", "--position", WIPEOUT]), format!("||||64|0|{WIPEOUT}\n"));
}

#[test]
fn filters_ignore_case_accents_and_the_order_of_words() {
    let folder = Folder::with_club();
    for (filter, years) in [
        (&["--player", "MULLER zoe"][..], "1993,1994"),
        (&["--player", "mu\u{308}ller", "--side", "white"], "1993"),
        (&["--player", "soren as"], "1994"),
        (&["--player", "zoe lee"], ""),
        (&["--player", "%"], ""),
        (&["--event", "koln"], "1994"),
        (&["--event", "paris", "--player", "ben"], "1995"),
        (&["--year", "1994"], "1994"),
        (&["--year", "1994-"], "1994,1995"),
        (&["--year", "1990-1994"], "1993,1994"),
    ] {
        assert_eq!(folder.years(filter), years, "{filter:?}");
    }
    assert_eq!(folder.out(&["moves", TIGER, "--event", "Paris"]), "b5|1|0|0|1\nf4|1|0|1|0\n");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let folder = Folder::new();
    folder.add(
        "a.sgf",
        "(;GM[2]EV[=1+1]PB[@Ann]PW[-Ben-];B[f5])(;GM[2]EV[+1]PB[\"Cy\"]PW[Di=];B[f5])",
    );
    assert_eq!(folder.out(&["games"]), "|'=1+1|'@Ann|'-Ben-|||f5\n|'+1|'\"Cy\"|Di=|||f5\n");
}

#[test]
fn removing_a_source_keeps_the_games_that_another_has() {
    let folder = Folder::with_club();
    folder.add("more/a.csv", "Black,White,Moves\nBen,Cy,f5f6\nDi,Ed,f5f4\n");
    let (club, more) = (folder.path("club.sgf"), folder.path("more/a.csv"));
    assert_eq!(folder.out(&["remove", &club]), "3 removed, 1 kept for other sources\n");
    assert_eq!(folder.out(&["sources"]), format!("2|{more}\n"));
    assert_eq!(folder.out(&["moves", "f5"]), "f4|1|0|0|0\nf6|1|0|0|0\n");

    let again = folder.run(&["remove", &more, &club]);
    assert_eq!(
        again.errors,
        format!("othello: {club}: it is not among the sources of the database\n")
    );
    assert_eq!(folder.out(&["remove", &more]), "2 removed, 0 kept for other sources\n");
    assert_eq!(folder.out(&["games"]), "");
    assert_eq!(folder.add("club.sgf", CLUB), "4 added, 0 already there\n");
}

#[test]
fn what_cannot_be_read_is_reported_and_the_rest_is_added() {
    let folder = Folder::new();
    folder.write("games/1994/a.txt", "f5d6\nf5a1\n");
    folder.write("games/b.ggf", "(;GM[Othello]PB[Ann]PW[Ben]B[f5]W[f6];)");
    let (games, missing) = (folder.path("games"), folder.path("missing.wtb"));
    let outcome = folder.run(&["add", &games, &missing]);
    assert_eq!((outcome.succeeded, &outcome.out[..]), (false, "2 added, 0 already there\n"));
    let errors: Vec<&str> = outcome.errors.lines().collect();
    assert_eq!(errors.len(), 2, "{errors:?}");
    assert!(errors[0].contains("1994/a.txt") && errors[0].contains("a1"), "{errors:?}");
    assert!(errors[1].contains("missing.wtb"), "{errors:?}");
    assert_eq!(folder.out(&["sources"]), format!("2\t{games}\n").replace('\t', "|"));
}

#[test]
fn a_mistaken_position_or_year_is_refused_with_its_cause() {
    let folder = Folder::with_club();
    for (arguments, cause) in [
        (&["moves", "f5a1"][..], "a1"),
        (&["moves", "tiger"], "transcript"),
        (&["games", "--year", "94"], "1994"),
        (&["games", "--year", "1995-1990"], "1990-1999"),
    ] {
        let outcome = folder.run(arguments);
        assert!(!outcome.succeeded && outcome.errors.contains(cause), "{outcome:?}");
    }
}

#[test]
fn asking_makes_no_database_and_names_a_folder_that_is_missing() {
    let folder = Folder::new();
    let outcome = folder.run(&["moves", "f5"]);
    assert!(outcome.succeeded && outcome.errors.contains("the folder is missing"), "{outcome:?}");
    fs::create_dir(folder.path("data")).unwrap();
    assert_eq!(folder.out(&["games"]) + &folder.out(&["sources"]), "");
    assert!(!folder.database().path().exists());
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_year_of_wthor_has_the_replies_that_its_bytes_have() {
    let (folder, file) =
        (Folder::new(), crate::samples::sample("games/wthor-archive/WTH_1984.wtb"));
    assert_eq!(folder.out(&["add", file.to_str().unwrap()]), "587 added, 0 already there\n");
    // In a record of 68 bytes, the seventh is Black's score and the tenth the second move.
    let bytes = fs::read(&file).unwrap();
    let expected = [("d6", 64), ("f6", 66), ("f4", 46)].map(|(square, number)| {
        let games = bytes[16..].chunks(68).filter(|game| game[9] == number);
        let count = |scores: std::ops::Range<u8>| {
            games.clone().filter(|it| scores.contains(&it[6])).count()
        };
        format!("{square}|{}|{}|{}|{}\n", count(0..65), count(33..65), count(32..33), count(0..32))
    });
    assert_eq!(folder.out(&["moves", "f5"]), expected.concat());
}
