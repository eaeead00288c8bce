//! Writing the Generic Game Format: one game to a line, with every pass spelled out, and
//! within what NBoard's parser takes.

use super::text_value::UNKNOWN;
use super::{Record, Ruling, one_line};
use crate::rules::Move;

pub fn write(record: &Record) -> String {
    let mut text = format!("(;GM[Othello]PC[{}]", name(&record.event));
    if let Some(date) = record.date {
        text += &format!("DT[{}]", date.to_string().replace('-', "."));
    }
    let names = record.names.clone().map(|it| name(&it));
    let board = record.line.start().to_string().replace('X', "*");
    text += &format!("PB[{}]PW[{}]", names.black, names.white);
    text += &format!("RE[{}]TY[8]BO[8 {board}]", result(record));
    for (position, played) in record.line.positions().zip(record.line.moves()) {
        let side = position.to_move.initial();
        text += &match played {
            Move::Place(square) => format!("{side}[{square}]"),
            Move::Pass => format!("{side}[PA]"),
        };
    }
    text + ";)\n"
}

/// GGF has no escapes, so what would end a value or a game, or look like an escape, is replaced.
fn name(text: &str) -> String {
    if text.is_empty() {
        return UNKNOWN.to_owned();
    }
    let plain = one_line(text.chars()).replace('[', "(").replace(']', ")").replace('\\', "/");
    plain.replace(";)", ",)").replace("(;", "(,")
}

/// Whether a name or event comes through unchanged.
pub fn holds_name(text: &str) -> bool {
    text.is_empty() || text != UNKNOWN && name(text) == one_line(text.chars())
}

/// GGF knows only margins. An agreed score has no mark, since NBoard refuses the format's `:s`.
fn result(record: &Record) -> String {
    let Some(result) = record.result() else { return "?".to_owned() };
    let reason = match record.ruling {
        Some(Ruling::Resignation { .. }) => ":r",
        Some(Ruling::Timeout { .. }) => ":t",
        _ => "",
    };
    format!("{:+}.000{reason}", result.margin())
}
