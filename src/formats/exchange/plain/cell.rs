//! Moves whose place is already known, such as those in a cell of a table.

use super::position::play_after_position;
use super::row;
use super::run::{Run, Setting, Tail};
use crate::formats::encoding::fold;
use crate::formats::exchange::board_string;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::{Move, Square};

/// A game that a cell of a table holds: a transcript, or a position and perhaps moves.
pub fn read_cell(text: &str) -> RecordBuilder {
    let mut builder = RecordBuilder::default();
    let folded = fold(text);
    match board_string::find(&folded) {
        Some(found) => {
            builder.set_up(found.position);
            play_after_position(found.after, &mut builder);
        }
        None => {
            play(row::from_rows_first(text).as_deref().unwrap_or(text), &mut builder);
            if !builder.has_moves() {
                builder.fail_as_not_a_move(text);
            }
        }
    }
    builder
}

/// Plays text that is known to be moves of this game. A remark in it runs to the end.
pub fn play(mut text: &str, builder: &mut RecordBuilder) {
    if let &[letter, digit] = text.as_bytes()
        && let Some(square) = Square::from_chars(letter.into(), digit.into())
    {
        return builder.play(Move::Place(square));
    }
    while !text.is_empty() {
        let run =
            Run::parse(text, Setting { is_in_game: builder.has_moves(), ..Setting::default() });
        run.play(builder);
        text = &text[run.length..];
        if run.tail != Tail::None {
            return builder.remark(text);
        }
    }
}
