//! Games as people lay them out, among details and remarks that are full of legal squares.

use fastrand::Rng;
use pm_othello::formats::exchange::{self, Fault, Record, Ruling};
use pm_othello::game::Tree;
use pm_othello::rules::{Line, Side, Square};

use crate::random::{self, for_seeds};
use crate::{TIGER, check, records};

/// A move, and a remark on it that names squares which could be played next.
struct Entry {
    square: String,
    remark: String,
}

fn entries(game: &Line, rng: &mut Rng) -> Vec<Entry> {
    let mut line = Line::default();
    let entry = |square: Square| {
        line.place(square).unwrap();
        let mut other = line.clone();
        random::play_on(&mut other, rng.usize(1..4), rng);
        let later = other.squares().skip(line.squares().count());
        let squares = later.map(|it| it.to_string()).collect::<Vec<_>>().join(" ");
        let remark = rng.choice(["not #", "better was #", "then # wins", "Ann expected # here"]);
        Entry { square: square.to_string(), remark: remark.unwrap().replace('#', &squares) }
    };
    game.squares().map(entry).collect()
}

const LAYOUTS: usize = 16;

fn laid_out(layout: usize, entries: &[Entry], rng: &mut Rng) -> String {
    let join = |row: &[Entry], gap| row.iter().map(|it| &*it.square).collect::<Vec<_>>().join(gap);
    let remark = |row: &[Entry]| row[row.len() - 1].remark.clone();
    let rows = |width, spell: &dyn Fn(usize, &[Entry]) -> String| -> String {
        (1..).zip(entries.chunks(width)).map(|(number, row)| spell(number, row) + "\n").collect()
    };
    let (all, last) = (join(entries, " "), remark(entries));
    match layout {
        0 => format!("{} {last}\n", join(entries, "")),
        1 => format!("{all}, {last}\n"),
        2 => format!("{all}\nPS: {last}\n"),
        3 => rows(1, &|_, row| join(row, "")),
        4 => rows(1, &|_, row| format!("{}  {}", row[0].square, remark(row))),
        5 => rows(2, &|n, row| format!("{n}. {} {}", join(row, " "), remark(row))),
        6 => rows(2, &|n, row| format!("{n}. {}\n{}", join(row, " "), remark(row))),
        7 => rows(rng.usize(4..12), &|_, row| format!("{}\n{}", join(row, " "), remark(row))),
        8 => {
            rows(1, &|_, row| format!("{} ({})", row[0].square, remark(row))).replace('\n', " ")
                + "\n"
        }
        9 => rows(1, &|n, row| {
            format!("{}: {} - {}", ["Ben", "Ann"][n % 2], row[0].square, remark(row))
        }),
        10 => {
            let row = |n, row: &[Entry]| {
                format!("{n};{};{}", join(row, ";") + &";".repeat(2 - row.len()), remark(row))
            };
            "No;Black;White;Comment\n".to_owned() + &rows(2, &row)
        }
        11 => {
            let better = |row: &[Entry]| {
                remark(row).split(' ').find(|it| it.len() == 2).unwrap_or("").to_owned()
            };
            "No,Move,Better\n".to_owned()
                + &rows(1, &|n, row| format!("{n},{},{}", row[0].square, better(row)))
        }
        12 => format!("Comment,Black,White,Moves,Notes\n{last},Ann,Ben,{all},{last}\n"),
        13 => {
            let titles: String = (1..=60).map(|number| format!("\t{number}")).collect();
            let rest = "\t".repeat(61 - entries.len());
            format!(
                "Black\tWhite{titles}\tComment\nAnn\tBen\t{}{rest}{last}\n",
                join(entries, "\t")
            )
        }
        14 => {
            let cells = rows(2, &|n, row| format!("{n:2} {:8}", join(row, " ")));
            let cells: Vec<&str> = cells.lines().collect();
            let height = cells.len().div_ceil(rng.usize(2..4)).max(3);
            let line = |row| cells.iter().skip(row).step_by(height).copied().collect::<String>();
            (0..height).map(|row| line(row) + "\n").collect::<String>() + &last + "\n"
        }
        _ => {
            let pair = |n, row: &[Entry]| format!("{n}. {} {{{}}}", join(row, " "), remark(row));
            format!("[Event \"Club\"]\n\n{}* {last}\n", rows(2, &pair))
        }
    }
}

fn random_game(rng: &mut Rng) -> Line {
    let mut game = Line::default();
    random::play_on(&mut game, rng.usize(8..70), rng);
    game
}

#[test]
fn games_come_back_with_exactly_their_moves_from_every_layout() {
    for_seeds(60, |rng| {
        let games = [(); 3].map(|()| random_game(rng));
        let transcripts = games.each_ref().map(Line::transcript);
        for layout in 0..LAYOUTS {
            let texts = games.each_ref().map(|game| laid_out(layout, &entries(game, rng), rng));
            check(texts.join("\n"), &transcripts.each_ref().map(String::as_str));
        }
    });
}

#[test]
fn a_fault_costs_its_own_game_and_is_reported_once_under_its_number_and_move() {
    for_seeds(40, |rng| {
        let games = [(); 3].map(|()| random_game(rng));
        for layout in 0..LAYOUTS {
            let mut entries = games.each_ref().map(|game| entries(game, rng));
            let at = rng.usize(3..entries[1].len());
            entries[1][at].square = rng.choice(["d4", "e5", "c9"]).unwrap().to_owned();
            let text = entries.map(|it| laid_out(layout, &it, rng)).join("\n");
            let read = exchange::read_text(&text).unwrap();
            let places: Vec<_> = read.problems.iter().map(|it| (it.game, it.move_number)).collect();
            assert_eq!(places, [(2, Some(at + 1))], "{text}");
            let lines: Vec<_> = read.records.iter().map(|it| &it.line).collect();
            assert_eq!(lines, [&games[0], &games[2]], "{text}");
        }
    });
}

fn comments(record: &Record) -> String {
    fn all(tree: &Tree) -> Vec<&str> {
        let later = tree.branches.iter().flat_map(|(_, branch)| all(branch));
        [tree.comment.as_str()].into_iter().chain(later).filter(|it| !it.is_empty()).collect()
    }
    all(&record.tree).join("|")
}

#[test]
fn a_remark_is_kept_and_the_square_that_could_come_next_is_named() {
    for (after, kept) in [
        (", not f4", "not f4"),
        (" then f4", "then f4"),
        (", f4 was better", "f4 was better"),
        (". F4 wins", "F4 wins"),
        (" - f4 next", "f4 next"),
        (" -- f4 f6 is usual", "f4 f6 is usual"),
        (" f4 would win", "f4 would win"),
        (" # f4", "f4"),
        (" // f4", "f4"),
        ("\nf4 wins!", "f4 wins!"),
        ("\nf4 f6 f3 was better", "f4 f6 f3 was better"),
        ("\nf4: the usual reply", "f4: the usual reply"),
        ("\nPS: f4", "PS: f4"),
        ("\nBetter was:\nf4 f6", "Better was:\nf4 f6"),
        ("\nNotes:\nf4 f6", "f4 f6"),
        ("\n\nI had prepared f5 d6 c3 d3 c4 f4.", "I had prepared f5 d6 c3 d3 c4 f4."),
    ] {
        let text = format!("f5 d6 c3 d3 c4{after}\n");
        check(&text, &[TIGER]);
        let read = exchange::read_text(&text).unwrap();
        assert_eq!(comments(&read.records[0]), kept);
        let warning = "game 1: f4 stands in a remark, so it was kept as a comment and not played";
        assert_eq!(
            read.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
            [warning],
            "{text}"
        );
    }
    assert_eq!(exchange::read_text("f5 d6 c3, a good start").unwrap().warnings, []);
}

#[test]
fn details_go_to_their_own_game_from_above_or_below() {
    let (one, two) = ("Black: Ann\nWhite: Ben\n", "Black: Cy\nWhite: Di\n");
    for text in [
        format!("{one}f5d6c3\nResult: 40-24\n{two}d3c3c4\n"),
        format!("{one}\nf5 d6 c3\n\nResult: 40-24\n\nDate: 2024-03-05\n{two}\nd3 c3 c4\n"),
        format!("f5d6c3\n{one}Result: Black wins 40-24\nd3c3c4\n{two}"),
        format!("f5d6c3\n\n{one}Black discs: 40\nWhite discs: 24\n\nd3c3c4\n\n{two}"),
        format!("Game 1\n{one}Moves: f5d6c3 40-24\n\nGame 2\n{two}Moves: d3c3c4\n"),
        format!("{one}Score: 40:24\nNo,Move\n1,f5\n2,d6\n3,c3\n\n{two}No,Move\n1,d3\n2,c3\n"),
        "Schwarz: Ann, Weiß: Ben\nf5d6c3 (40-24)\nSchwarz: Cy   Weiß: Di\nd3c3c4".to_owned(),
        "Black  White  Result  Moves\nAnn    Ben    40-24   f5d6c3\nCy     Di     *       d3c3c4"
            .to_owned(),
    ] {
        let details = |it: &Record| {
            (format!("{} {}", it.names.black, it.names.white), it.ruling, comments(it))
        };
        let found: Vec<_> = records(&text).iter().map(details).collect();
        let game = |names: &str, ruling| (names.to_owned(), ruling, String::new());
        assert_eq!(
            found,
            [game("Ann Ben", Some(Ruling::Margin(16))), game("Cy Di", None)],
            "{text}"
        );
    }
    for (result, ruling) in [
        ("White won 40-24", Ruling::Margin(-16)),
        ("draw", Ruling::Margin(0)),
        ("Black resigned", Ruling::Resignation { winner: Side::White }),
    ] {
        assert_eq!(records(format!("f5d6\nResult: {result}"))[0].ruling, Some(ruling));
    }
}

#[test]
fn a_scoresheet_is_read_by_its_numbers_and_its_headings() {
    for text in [
        "1. f5   4. d3\n2. d6   5. c4\n3. c3",
        "1 f5  3 c3  5 c4\n2 d6  4 d3",
        "1 f5  2 d6    5 c4\n3 c3  4 d3",
        "No,Ann,Ben,Comment\n1,f5,d6,\n2,c3,d3,c4 next\n3,c4,,f4",
        "No  Move  Suggested\n1  f5  d3\n2  d6  f4\n3  c3\n4  d3\n5  c4  f4",
        "1. Ann: f5  Ben: d6\n2. Ann: c3  Ben: d3\n3. Ann: c4",
        "1. f5 d6\n2. c3 d3\n3. c4\n3... f4 was expected",
        "No,Move,No,Move\n1,f5,4,d3\n2,d6,5,c4\n3,c3,,",
        "| # | Black | White |\n|---|---|---|\n| 1 | f5 | d6 |\n| 2 | c3 | d3 |\n| 3 | c4 | |",
        "No Move Better\n1 f5\n2 d6 f4\n3 c3 c5\n4 d3\n5 c4 f4",
        "1 f5 33 d6 26\n2 c3 34 d3 9\n3 c4 4",
        "No,White,Black\n1,d6,f5\n2,d3,c3\n3,,c4",
        "Move,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,",
    ] {
        check(text, &[TIGER]);
    }
    check("Game,Ply,Move\n7,1,f5\n7,2,d6\n8,1,d3\n8,2,c3", &["f5d6", "d3c3"]);
}

#[test]
fn a_long_page_around_a_game_does_not_cost_the_game() {
    let page = "Nothing happened here.\n".repeat(5000);
    let read = exchange::read_text(&format!("{page}{TIGER}\n{page}")).unwrap();
    assert_eq!(read.records[0].line.transcript(), TIGER);
    assert_eq!(read.warnings[0].fault, Fault::LongRemarks);
}
