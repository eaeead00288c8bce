//! Each game counts once, however often and from wherever it is added.

use std::fs;

use pm_othello::formats::exchange::wthor;

use super::Folder;
use crate::samples::sample;
use crate::{TIGER, WIPEOUT, line};

const HEADINGS: &str = "Black,White,Event,Date,Result,Moves\n";

impl Folder {
    #[track_caller]
    fn add_rows(&self, name: &str, rows: &str) -> String {
        self.add(name, format!("{HEADINGS}{rows}\n"))
    }

    fn write_rows(&self, name: &str, rows: &str) {
        self.write(name, format!("{HEADINGS}{rows}\n"));
    }

    /// Black's name in each game.
    fn blacks(&self) -> String {
        let games = self.out(&["games"]);
        let mut names: Vec<_> = games.lines().map(|it| it.split('|').nth(2).unwrap()).collect();
        names.sort_unstable();
        names.join(",")
    }
}

#[test]
fn two_records_are_one_game_unless_they_differ_in_something_that_both_know() {
    let first = "Dmitriy Müller,Ann Lee,Paris Open 2,1994-05,40-24,f5d6c3";
    for (second, games) in [
        (",,,,,f5d6c3", 1),
        ("???,NN,?,1994,,f5d6c3", 1),
        ("MULLER Dmitry,Lee A.,Paris Open 2 - 1994,1994-05-02,41-23,f5d6c3", 1),
        ("Mueller,Ann Lee,Paris,1994,,e6f4c3", 1),
        ("Dmitriy Müller,Ann Lee,Cologne,1994-05,40-24,f5d6c3", 2),
        ("Dmitriy Müller,Ann Lee,Paris Open 21,1994-05,40-24,f5d6c3", 2),
        ("Dmitriy Müller,Ben Lee,Paris Open 2,1994-05,40-24,f5d6c3", 2),
        ("Ann Lee,Dmitriy Müller,Paris Open 2,1994-05,40-24,f5d6c3", 2),
        ("Dmitriy Müller,Ann Lee,Paris Open 2,1994-06,40-24,f5d6c3", 2),
        ("Dmitriy Müller,Ann Lee,Paris Open 2,1994-05,24-40,f5d6c3", 2),
        ("Dmitriy Müller,Ann Lee,Paris Open 2,1994-05,40-24,f5d6c3d3", 2),
    ] {
        for [one, other] in [[first, second], [second, first]] {
            let folder = Folder::new();
            folder.add_rows("one.csv", one);
            let expected = format!("{} added, {} already there\n", games - 1, 2 - games);
            assert_eq!(folder.add_rows("other.csv", other), expected, "{second}");
            assert_eq!(folder.out(&["games"]).lines().count(), games, "{second}");
        }
    }
}

#[test]
fn two_rounds_are_two_games_and_a_site_is_no_event() {
    let folder = Folder::new();
    let game = |details: &str| format!("(;GM[2]PB[Ann]PW[Ben]{details};B[f5])");
    folder.add("a.sgf", game("EV[Open]RO[1]"));
    assert_eq!(folder.add("b.sgf", game("EV[Open]RO[2]")), "1 added, 0 already there\n");
    assert_eq!(folder.add("c.sgf", game("PC[Paris]RO[2]")), "0 added, 1 already there\n");
}

#[test]
fn within_a_file_only_equal_records_are_one_game() {
    let rows = "Ann,Ben,Open,,,f5d6\nANN,Ben,Open,,,f5d6\nAnn,Ben,Open B,,,f5d6\n,,,,,f5d6";
    assert_eq!(Folder::new().add_rows("a.csv", rows), "3 added, 1 already there\n");
}

#[test]
fn the_record_that_knows_most_is_shown_and_the_other_takes_over_when_it_is_removed() {
    let folder = Folder::new();
    folder.add_rows("bare.csv", ",,,1994,,f5d6");
    folder.add_rows("ann.csv", "Ann,Ben,Open,1994,,f5d6");
    assert_eq!(folder.out(&["games"]), "1994|Open|Ann|Ben|||f5d6\n");
    assert_eq!(folder.add_rows("cy.csv", "Cy,Di,Open,1994,,f5d6"), "1 added, 0 already there\n");
    folder.out(&["remove", &folder.path("ann.csv")]);
    assert_eq!(folder.blacks(), "Cy");
    let removed = folder.out(&["remove", &folder.path("cy.csv")]);
    assert_eq!(removed, "0 removed, 1 kept for other sources\n");
    assert_eq!(folder.out(&["games"]), "1994||||||f5d6\n");
}

#[test]
fn adding_a_path_again_replaces_what_it_gave() {
    let folder = Folder::new();
    folder.add_rows("a.csv", "Ann,Ben,,,40-24,f5d6\nCy,Di,,,,f5f6\nEd,Flo,,,,f5f4");
    folder.write_rows("a.csv", "Ann,Ben,,,41-23,f5d6\nEd,Flo,,,,f5f4\nGus,Hal,,,,f5d6c3");
    let outcome = folder.run(&["add", &folder.path("a.csv")]);
    assert_eq!((outcome.succeeded, &outcome.out[..]), (true, "1 added, 2 already there\n"));
    assert!(outcome.errors.contains("1 game is no longer"), "{outcome:?}");
    assert_eq!(folder.blacks(), "Ann,Ed,Gus");
    assert_eq!(folder.out(&["games", "--player", "ann"]), "||Ann|Ben|41|23|f5d6\n");
}

#[test]
fn a_file_and_its_folder_replace_each_others_games_and_each_keeps_them() {
    for [first, second] in [["club", "club/a.csv"], ["club/a.csv", "club"]] {
        let folder = Folder::new();
        folder.write_rows("club/a.csv", "Typo,Ben,,,,f5d6");
        folder.write_rows("club/b.csv", "Cy,Di,,,,f5f6");
        folder.out(&["add", &folder.path(first)]);
        folder.write_rows("club/a.csv", "Ann,Ben,,,,f5d6");
        assert!(folder.run(&["add", &folder.path(second)]).succeeded);
        assert_eq!(folder.blacks(), "Ann,Cy");
        folder.out(&["remove", &folder.path(first)]);
        assert_eq!(folder.blacks(), if second == "club" { "Ann,Cy" } else { "Ann" });
    }
}

#[test]
fn what_cannot_be_read_again_keeps_its_games_but_a_deleted_file_of_a_folder_does_not() {
    let (folder, archive) = (Folder::new(), crate::archives::zip(&[("x.txt", b"f5f4")]));
    folder.write("club/old.zip", &archive);
    folder.write_rows("club/a.csv", "Ann,Ben,,,,f5d6");
    folder.add_rows("club/.hidden/b.csv", "Cy,Di,,,,f5f6");
    let club = folder.path("club");
    folder.out(&["add", &club]);
    folder.write("club/old.zip", &archive[..archive.len() / 2]);
    fs::remove_file(folder.path("club/a.csv")).unwrap();
    assert!(!folder.run(&["add", &club]).succeeded);
    assert_eq!(folder.blacks(), ",Cy");
    fs::remove_dir_all(&club).unwrap();
    assert!(!folder.run(&["add", &club]).succeeded);
    assert_eq!(folder.blacks(), ",Cy");
}

#[test]
fn a_file_that_has_been_damaged_or_emptied_keeps_its_games() {
    let folder = Folder::new();
    folder.write_rows("club/a.csv", "Ann,Ben,,,,f5d6\nCy,Di,,,,f5f6");
    folder.out(&["add", &folder.path("club")]);
    for damaged in [&b"Black,White,Moves\nAnn,Ben,f5d6\nCy,Di,f5a1"[..], &[0; 100], b""] {
        folder.write("club/a.csv", damaged);
        folder.run(&["add", &folder.path("club")]);
        assert_eq!(folder.blacks(), "Ann,Cy");
    }
}

#[test]
fn missing_name_files_are_named_and_the_names_take_effect_when_they_come() {
    let folder = Folder::new();
    folder.write("w/1994.wtb", wthor::write(&[line(TIGER), line(WIPEOUT)], 1994));
    let add = || folder.run(&["add", &folder.path("w")]);
    assert!(add().errors.contains("WTHOR.JOU and WTHOR.TRN are missing"));
    let header = [19, 94, 12, 31, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    let players = folder.write("w/WTHOR.JOU", [&header[..], b"Ann", &[0; 17]].concat());
    let outcome = add();
    assert_eq!((outcome.succeeded, &outcome.out[..]), (true, "0 added, 2 already there\n"));
    assert!(outcome.errors.starts_with("othello: WTHOR.TRN is missing"), "{outcome:?}");
    assert_eq!(folder.blacks(), "Ann,Ann");
    fs::remove_file(players).unwrap();
    add();
    assert_eq!(folder.blacks(), "Ann,Ann");
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_year_of_wthor_and_its_pgn_are_the_same_160_games() {
    let folder = Folder::new();
    let [wtb, pgn] = ["games/wthor/WTH_1980.wtb", "games/pgn/WTH_1980.pgn"].map(sample);
    let [wtb, pgn] = [&wtb, &pgn].map(|path| path.to_str().unwrap());
    assert_eq!(folder.out(&["add", wtb, pgn]), "160 added, 160 already there\n");
    assert_eq!(folder.out(&["remove", wtb]), "0 removed, 160 kept for other sources\n");
}
