//! A game that Egaroucid has saved: each position under its number of discs, beside the details.

use serde::Deserialize;

use super::{Fields, field};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, Ruling, move_notes, one_line};
use crate::rules::{Board, BySide, Move, Position, Side, Square};

/// Egaroucid numbers the squares backwards, from h8.
const LAST_SQUARE: usize = 63;

#[derive(Deserialize)]
struct Step {
    /// A bit for each disc of the side to move, and of the other.
    board_player: u64,
    board_opponent: u64,
    /// The side to move: 0 is Black.
    player: u8,
    /// The move that led here.
    policy: i64,
    /// The lead that it expects for Black, in discs; out of range if it has not looked.
    value: Option<i32>,
    /// What each side has used so far.
    black_time_msec: Option<u64>,
    white_time_msec: Option<u64>,
}

impl Step {
    fn position(&self) -> Position {
        let to_move = if self.player == 0 { Side::Black } else { Side::White };
        let mut board = Board::EMPTY;
        for (bits, side) in [(self.board_player, to_move), (self.board_opponent, !to_move)] {
            let has_disc = |square: &Square| bits >> (LAST_SQUARE - square.index()) & 1 == 1;
            Square::all().filter(has_disc).for_each(|square| board.set(square, Some(side)));
        }
        Position { board, to_move }
    }

    fn time_used(&self) -> Option<u64> {
        self.black_time_msec?.checked_add(self.white_time_msec?)
    }
}

/// `None` unless the object has this layout.
pub fn read(fields: &Fields) -> Option<Result<RecordBuilder, Fault>> {
    let mut steps: Vec<(u8, &str)> =
        fields.keys().filter_map(|key| Some((key.parse().ok()?, key.as_str()))).collect();
    steps.sort_unstable();
    fields[steps.first()?.1].get().contains("\"board_player\"").then(|| game(fields, &steps))
}

fn game(fields: &Fields, keys: &[(u8, &str)]) -> Result<RecordBuilder, Fault> {
    let text = |name| field::<Option<String>>(fields, name).map(Option::unwrap_or_default);
    let steps = keys.iter().map(|(_, key)| field(fields, key)).collect::<Result<Vec<Step>, _>>()?;
    let (mut builder, mut notes) = (RecordBuilder::default(), String::new());
    builder.set_up(Ok(steps[0].position()));
    builder.comment(text("memo")?.trim());
    for (before, step) in steps.iter().zip(&steps[1..]) {
        let index = usize::try_from(step.policy).ok().and_then(|it| LAST_SQUARE.checked_sub(it));
        let Some(square) = index.and_then(Square::from_index) else {
            builder.fail_as_not_a_move(&step.policy.to_string());
            break;
        };
        builder.play(Move::Place(square));
        move_notes::begin(&mut notes, Move::Place(square));
        // A note's value is for the side that has moved.
        let sign =
            if builder.position().is_some_and(|it| it.to_move == Side::Black) { -1 } else { 1 };
        let value =
            step.value.filter(|it| (-64..=64).contains(it)).map(|it| (sign * it).to_string());
        let time =
            step.time_used().zip(before.time_used()).and_then(|(now, then)| now.checked_sub(then));
        match (value.unwrap_or_default(), time) {
            (value, Some(time)) => notes += &format!("/{value}/{}", time as f64 / 1000.0),
            (value, None) if !value.is_empty() => notes += &format!("/{value}"),
            _ => {}
        }
    }
    let record = &mut builder.record;
    record.names =
        BySide::new(text("black_player")?, text("white_player")?).map(|it| one_line(it.chars()));
    // Older releases join the date and the time of day with underscores throughout.
    match text("date")?.split('_').collect::<Vec<_>>()[..] {
        [year, month, day, hour, minute, second] => {
            record.set_date(&format!("{year}-{month}-{day} {hour}:{minute}:{second}"), None);
        }
        ref parts => record.set_date(&parts.join("_"), None),
    }
    // Both counts are -1 until the game is over.
    if let (Ok(black @ 0..=64), Ok(white @ 0..=64)) =
        (field(fields, "black_discs"), field(fields, "white_discs"))
    {
        record.ruling = Some(Ruling::stated(BySide::new(black, white)));
    }
    move_notes::keep(notes, &mut record.tags);
    Ok(builder)
}
