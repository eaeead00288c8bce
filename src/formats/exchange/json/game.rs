//! The game in a JSON object: Othello Quest's record, or any with a field of moves.

use super::node::Node;
use crate::formats::encoding::{fold, tidy};
use crate::formats::exchange::diagram::{self, side_named};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{
    Fault, board_string, columns, excerpt, notation, one_line, pgn, plain, sections,
};
use crate::rules::{Board, BySide, Move, Position, Side, Square};

const MOVE: [&str; 6] = ["m", "move", "square", "coord", "pos", "position"];
const START: [&str; 7] =
    ["startpos", "startboard", "startposition", "initialboard", "start", "fen", "setup"];
const GAME_TYPE: [&str; 3] = ["gtype", "gametype", "variant"];

/// `None` unless the object has moves.
pub fn read(object: &Node) -> Option<RecordBuilder> {
    // Othello Quest keeps the moves one level below the players.
    let holders = || [object].into_iter().chain(object.field(&["position", "game", "record"]));
    let moves = holders().find_map(|holder| {
        columns::MOVES.iter().filter_map(|name| holder.field(&[name])).find(|it| are_moves(it))
    })?;
    let text_of = |names: &[&str]| holders().find_map(|holder| holder.text_of(names));
    let start = text_of(&START).map(fold).filter(|it| is_start(it)).unwrap_or_default();
    let mut builder = match moves.text() {
        Some(moves) => plain::read_cell(&format!("{start} {}", fold(moves))),
        None if start.is_empty() => RecordBuilder::default(),
        None => plain::read_cell(&start),
    };
    if let Some(board) = board_string::find(&start).and_then(|it| board_without_side(it.position))
        && let Some(side) = text_of(&["startturn", "turn", "tomove", "side"]).and_then(side_named)
    {
        builder = diagram::position(board, Some(side));
        play_text(moves.text().unwrap_or_default(), &mut builder);
    }
    play(moves.items(), &mut builder);
    if let Some(kind) = text_of(&GAME_TYPE).map(fold).as_deref() {
        pgn::check_variant(&mut builder, kind);
        if object.field(&["gtype"]).is_some() && !kind.starts_with("reversi") {
            builder.check_game(kind);
        }
    }
    if let Some(size) = text_of(&columns::SIZE) {
        builder.check_size(size);
    }
    let record = &mut builder.record;
    record.names =
        BySide::from_fn(|side| holders().find_map(|it| name(it, side)).unwrap_or_default());
    record.event = one_line(text_of(&columns::EVENT).unwrap_or_default().chars());
    record.set_date(text_of(&columns::DATE).unwrap_or_default(), None);
    record.ruling = record.ruling.or_else(|| pgn::ruling(text_of(&columns::RESULT)?));
    Some(builder)
}

fn board_without_side(position: Result<Position, Fault>) -> Option<Board> {
    if let Err(Fault::NoSideToMove(board)) = position { Some(*board) } else { None }
}

/// A position, or the moves of a given opening; not the time at which the game began.
fn is_start(text: &str) -> bool {
    board_string::find(text).is_some()
        || notation::words(text).any(|word| word.kind == notation::Kind::Moves)
}

/// Not a count of moves, a whole record in another format, or a list of whole games.
fn are_moves(node: &Node) -> bool {
    let is_one_move = |item: &Node| match item {
        Node::Text(text) => text.len() <= 6,
        Node::List(pair) => pair.len() == 2,
        _ => item.field(&MOVE).is_some() || coordinates(item).is_some(),
    };
    match node {
        Node::Text(text) => {
            !sections::has_trees_or_tags(text)
                && notation::words(&fold(text)).any(|it| it.squares() > 0)
        }
        _ => node.items().iter().take(3).any(is_one_move),
    }
}

/// Numbers may count rows and columns from 0 or from 1, and only one way makes the first move legal.
fn play(moves: &[Node], builder: &mut RecordBuilder) {
    let is_legal = |base: &i32| {
        let first = moves.first().and_then(|item| numbered_square(item, *base));
        first.zip(builder.position()).is_some_and(|(square, position)| position.is_legal(square))
    };
    let base = [0, 1].into_iter().find(is_legal).unwrap_or(0);
    for item in moves {
        let text = item.text().or_else(|| item.text_of(&MOVE)).map(fold);
        match (numbered_square(item, base), text.as_deref()) {
            (Some(square), _) => builder.play(Move::Place(square)),
            // A pass follows from the rules.
            (_, Some("" | "-" | "-1" | "64")) => {}
            (_, Some(text)) if text.parse::<i64>().is_ok() => builder.fail_as_not_a_move(text),
            (_, Some(text)) => play_text(text, builder),
            (_, None) => match coordinates(item) {
                Some((row, column)) if row >= 0 => {
                    builder.fail_as_not_a_move(&format!("{row},{column}"))
                }
                _ => {
                    for text in item.items().iter().filter_map(Node::text) {
                        play_text(text, builder);
                    }
                }
            },
        }
        // Othello Quest says here why a game stopped, in words of its own.
        let has_stopped = || builder.position().is_some_and(|position| !position.is_over());
        if let Some(status) = item.text_of(&["s"]).filter(|_| has_stopped()) {
            builder.comment(&excerpt(&one_line(status.chars())));
        }
        if let Some(comment) = item.text_of(&["comment"]) {
            builder.comment(&tidy(comment));
        }
    }
}

fn play_text(text: &str, builder: &mut RecordBuilder) {
    for word in notation::words(text) {
        notation::play(builder, word);
    }
}

/// From a row and a column, or from one number: 0 to 63, or 11 to 88.
fn numbered_square(item: &Node, base: i32) -> Option<Square> {
    if let Some((row, column)) = coordinates(item) {
        return Square::new(column - base, row - base);
    }
    let number: u8 = item.text().or_else(|| item.text_of(&MOVE))?.parse().ok()?;
    if base == 0 { Square::from_index(number.into()) } else { notation::numbered_square(number) }
}

fn coordinates(item: &Node) -> Option<(i32, i32)> {
    let (row, column) = match item.field(&MOVE).unwrap_or(item) {
        Node::List(pair) if pair.len() == 2 => (pair[0].text()?, pair[1].text()?),
        place => (place.text_of(&["row", "r", "y"])?, place.text_of(&["col", "column", "c", "x"])?),
    };
    Some((row.parse::<i8>().ok()?.into(), column.parse::<i8>().ok()?.into()))
}

/// Of a list of players, Black is the first unless they say otherwise.
fn name(object: &Node, side: Side) -> Option<String> {
    let titles: &[&str] = if side == Side::Black { &columns::BLACK } else { &columns::WHITE };
    let players = object.field(&["players"]);
    let listed = players.map_or(&[][..], Node::items);
    let plays_it =
        |it: &&Node| it.text_of(&["color", "colour", "side"]).and_then(side_named) == Some(side);
    let player = (object.field(titles).or_else(|| players?.field(titles)))
        .or_else(|| listed.iter().find(plays_it))
        .or_else(|| listed.get(usize::from(side == Side::White)))?;
    // A number beside `black` is a count of discs.
    let name = player.text().filter(|it| it.parse::<u8>().is_err());
    Some(one_line(name.or_else(|| player.text_of(&["name", "username", "id"]))?.chars()))
}
