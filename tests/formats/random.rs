//! Seeded games and names.

use fastrand::Rng;
use pm_othello::formats::exchange::{Date, Record, Ruling};
use pm_othello::rules::{BySide, Line, Move, Position, Side};

/// Pieces of every format's syntax, and of several scripts.
const AWKWARD: [&str; 32] = [
    "Ann",
    " ",
    "\\",
    "]",
    "[",
    "\"",
    "?",
    "(;GM[2]",
    ";)",
    "[Event \"x\"]",
    "\\]",
    "\\\"",
    "{",
    "}",
    "%",
    "%41",
    "=3D",
    ">",
    ",",
    ";",
    ":",
    "f5d6c3",
    "1-0",
    "*",
    "Zoë",
    "Zoe\u{308}",
    "Ольга",
    "村上健",
    "ｆ５",
    "مريم",
    "👩‍🔧",
    "“x”]",
];

/// Runs a test once for each seed. A failing test's output ends with its seed.
pub fn for_seeds(count: u64, test: impl Fn(&mut Rng)) {
    for seed in 0..count {
        println!("seed {seed}");
        test(&mut Rng::with_seed(seed));
    }
}

pub fn name(rng: &mut Rng) -> String {
    (0..rng.usize(..5)).map(|_| AWKWARD[rng.usize(..AWKWARD.len())]).collect()
}

pub fn side(rng: &mut Rng) -> Side {
    Side::BOTH[rng.usize(..2)]
}

/// Places so many more discs, or fewer if the game ends.
pub fn play_on(line: &mut Line, discs: usize, rng: &mut Rng) {
    for _ in 0..discs {
        if line.end().must_pass() {
            line.play(Move::Pass).unwrap();
        }
        let squares: Vec<_> = line.end().legal_squares().collect();
        let Some(square) = rng.choice(squares) else { return };
        line.place(square).unwrap();
    }
}

/// From the usual start, with at least one move. Half are played out.
pub fn game(rng: &mut Rng) -> Line {
    let mut line = Line::default();
    play_on(&mut line, rng.usize(1..120), rng);
    line
}

/// A game, or one that starts in mid-play with either side to move, perhaps without a move.
pub fn any_line(rng: &mut Rng) -> Line {
    let game = game(rng);
    if rng.bool() {
        return game;
    }
    let start = game.position_at(rng.usize(..=game.plies()));
    let mut line = Line::new(Position { to_move: side(rng), ..start });
    play_on(&mut line, if rng.u8(..4) == 0 { 0 } else { rng.usize(..80) }, rng);
    line
}

pub fn record(rng: &mut Rng) -> Record {
    let (line, winner) = (any_line(rng), side(rng));
    let rulings = [
        None,
        Some(Ruling::Resignation { winner }),
        Some(Ruling::Timeout { winner }),
        Some(Ruling::Margin(2 * rng.i8(-32..=32))).filter(|_| !line.end().is_over()),
    ];
    // Some of these months and days do not exist, which leaves a date of less precision.
    let date = Date::new(rng.i16(1970..2100), Some(rng.i8(1..16)), Some(rng.i8(1..40)));
    Record {
        line,
        names: BySide::from_fn(|_| name(rng)),
        event: name(rng),
        date: date.filter(|_| rng.u8(..5) > 0),
        ruling: rulings[rng.usize(..rulings.len())],
        ..Record::default()
    }
}

/// The same game every time.
pub fn game_of(discs: usize) -> Line {
    let mut line = Line::default();
    play_on(&mut line, discs, &mut Rng::with_seed(1));
    line
}

pub fn comment(rng: &mut Rng) -> String {
    let more = ["\n", "\n\n", "\t", "(", ")", "&#125;", "&", "｝", "\n[Event \"x\"]\n", "\n(;GM[2"];
    let more = [&more[..], &["!", "?!\n", "$14\n", "\n△ a1", "○ c4 d3\n"]].concat();
    let more = [&more[..], &["\"", "[\"", "\":", "\"moves\": \"f5d6\""]].concat();
    let count = rng.usize(..8);
    let piece = |_| if rng.bool() { name(rng) } else { more[rng.usize(..more.len())].to_owned() };
    (0..count).map(piece).collect()
}

/// Adds variations and comments anywhere, also to each other and after the last move.
pub fn annotate(mut record: Record, rng: &mut Rng) -> Record {
    let mut lines = vec![record.line.clone()];
    for _ in 0..rng.usize(..12) {
        let mut line = lines[rng.usize(..lines.len())].clone();
        line.split_off(rng.usize(..line.plies() + 5));
        play_on(&mut line, rng.usize(..6), rng);
        record.tree.insert(&line.squares().collect::<Vec<_>>()).comment = comment(rng);
        lines.push(line);
    }
    Record { tree: record.tree.with_line(&record.line).without_line(&record.line), ..record }
}

pub fn annotated(rng: &mut Rng) -> Record {
    annotate(record(rng), rng)
}
