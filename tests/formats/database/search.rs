//! The index against a search that replays every game.

use std::collections::BTreeMap;

use fastrand::Rng;
use pm_othello::database::index::BLOCK_GAMES;
use pm_othello::database::{Filter, Query};
use pm_othello::formats::exchange::{self, Format, Record};
use pm_othello::rules::{Line, Position, Square, Symmetry};

use super::Folder;
use crate::{line, records};

fn play_on(mut line: Line, discs: usize, rng: &mut Rng) -> Line {
    for _ in 0..discs {
        let end = if line.end().must_pass() { line.end().passed() } else { *line.end() };
        if let Some(square) = rng.choice(end.legal_squares().collect::<Vec<_>>()) {
            line.place(square).unwrap();
        }
    }
    line
}

fn turned(line: &Line, symmetry: Symmetry) -> Line {
    let squares = line.squares().map(|square| symmetry.square(square));
    Line::from_squares(symmetry.position(line.start()), squares).unwrap()
}

/// The same game with two of its late moves exchanged, if that leads to the same end.
fn transposed(line: &Line) -> Option<Line> {
    (40..line.squares().count().saturating_sub(2)).find_map(|at| {
        let mut squares: Vec<Square> = line.squares().collect();
        squares.swap(at, at + 2);
        Line::from_squares(*line.start(), squares).ok().filter(|other| other.end() == line.end())
    })
}

/// Games that branch from each other at every stage, in every orientation, some from a set-up board.
fn related_games(rng: &mut Rng) -> Vec<Line> {
    let mut games = vec![play_on(Line::default(), 60, rng)];
    let mut transpositions = 0;
    for _ in 0..40 {
        let mut game = rng.choice(&games).unwrap().clone();
        game.split_off(rng.usize(..=game.plies()));
        let start = if rng.u8(..8) == 0 { Line::new(*game.end()) } else { game };
        let game = play_on(start, if rng.u8(..5) == 0 { 3 } else { 60 }, rng);
        let other = transposed(&game);
        transpositions += other.iter().count();
        games.extend(other);
        games.push(turned(&game, rng.choice(Symmetry::ALL).unwrap()));
    }
    assert!(transpositions > 5, "only {transpositions} late transpositions");
    games
}

#[test]
fn the_index_finds_just_what_replaying_every_game_finds() {
    let mut rng = Rng::with_seed(16);
    let games = related_games(&mut rng);
    let numbered = games.iter().enumerate().map(|(number, line)| {
        let mut record = Record::from(line.clone());
        record.names.black = number.to_string();
        record
    });
    let folder = Folder::new();
    folder.add("games.ggf", exchange::write(&numbered.collect::<Vec<_>>(), Format::Ggf));
    let positions: Vec<Vec<Position>> = (games.iter())
        .map(|game| game.positions().filter(|it| !it.must_pass()).collect())
        .collect();

    for _ in 0..150 {
        let original = *rng.choice(rng.clone().choice(&positions).unwrap()).unwrap();
        let position = rng.choice(Symmetry::ALL).unwrap().position(&original);
        let images = Symmetry::ALL.map(|symmetry| symmetry.position(&position));
        let is_image = |other: &Position| {
            images.iter().any(|it| it.board == other.board && (it == other || it.is_over()))
        };
        let expected: Vec<String> = (0..games.len())
            .rev()
            .filter(|&number| positions[number].iter().any(is_image))
            .map(|number| number.to_string())
            .collect();

        let query = Query { position, filter: Filter::default(), rows: 0..games.len() };
        let found = folder.database().search(&query).unwrap();
        let names: Vec<&str> = found.games.iter().map(|it| &it.record.names.black[..]).collect();
        assert_eq!(names, expected, "{position}");
        let mut played = BTreeMap::new();
        for game in &found.games {
            let line = game.reached.turn(&game.record).line;
            let before =
                Line::from_squares(*line.start(), line.squares().take(game.reached.placed));
            assert_eq!(before.unwrap().end().board, position.board);
            for square in line.squares().skip(game.reached.placed).take(1) {
                *played.entry(square).or_insert(0) += 1;
            }
        }
        let counted = found.moves.iter().map(|next| (next.square, next.results.games()));
        if images[1..].contains(&position) {
            assert_eq!(counted.map(|it| it.1).sum::<usize>(), played.values().sum::<usize>());
        } else {
            assert_eq!(counted.collect::<BTreeMap<_, _>>(), played, "{position}");
        }
    }
}

#[test]
fn adding_removing_and_paging_work_across_blocks() {
    let folder = Folder::new();
    let table = |count: u32, year: u32, moves: &str| {
        let rows = (0..count).map(|number| format!("P{number},Q,{year},{moves}\n"));
        "Black,White,Date,Moves\n".to_owned() + &rows.collect::<String>()
    };
    let many = BLOCK_GAMES - 2;
    folder.add("first.csv", table(many, 1990, "f5d6"));
    folder.add("second.csv", table(5, 1980, "d3c3"));
    assert_eq!(folder.out(&["moves", "f5"]), format!("d6|{many}|0|0|0\nf6|5|0|0|0\n"));

    let rows = many as usize - 1..many as usize + 2;
    let query = Query { position: *line("f5").end(), filter: Filter::default(), rows };
    let found = folder.database().search(&query).unwrap();
    let listed =
        found.games.iter().map(|it| (it.record.date.unwrap().year(), &it.record.names.black[..]));
    assert_eq!(listed.collect::<Vec<_>>(), [(1990, "P0"), (1980, "P4"), (1980, "P3")]);

    let size = || folder.database().path().metadata().unwrap().len();
    let before = size();
    folder.out(&["remove", &folder.path("first.csv")]);
    assert_eq!(folder.out(&["moves", "f5"]), "f6|5|0|0|0\n");
    assert!(size() < before / 10, "{} of {before} bytes are left", size());
}

#[test]
fn a_game_comes_back_with_its_date_its_ending_and_its_annotations() {
    let file =
        "(;GM[2]PB[Ann]PW[Ben]EV[Club]DT[1994-05]RE[W+R];B[f5]C[Usual.](;W[d6];B[c3])(;W[f6]))
        (;GM[2]PB[Ann]PW[Cy]PC[Paris]RO[3]DT[1993-01-02]RE[B+T];B[f5])(;GM[2]PB[Ann]PW[Di]DT[1992]RE[B+3];B[f5])";
    let folder = Folder::new();
    folder.add("games.sgf", file);
    let query = Query { position: Position::start(), filter: Filter::default(), rows: 0..9 };
    let found = folder.database().search(&query).unwrap().games;
    assert_eq!(found.into_iter().map(|it| it.record).collect::<Vec<_>>(), records(file));
}
