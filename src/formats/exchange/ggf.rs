//! Writing the Generic Game Format: one game to a line, with every pass spelled out.

use super::text_value::escape;
use super::{Record, Ruling};
use crate::rules::Move;

pub fn write(record: &Record) -> String {
    let mut text = format!("(;GM[Othello]PC[{}]", escape(&record.event, ']'));
    if let Some(date) = record.date {
        text += &format!("DT[{}]", date.to_string().replace('-', "."));
    }
    let names = record.names.clone().map(|name| escape(&name, ']'));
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

/// GGF knows only margins.
fn result(record: &Record) -> String {
    let Some(result) = record.result() else { return "?".to_owned() };
    let reason = match record.ruling {
        Some(Ruling::Resignation { .. }) => ":r",
        Some(Ruling::Timeout { .. }) => ":t",
        Some(Ruling::Margin(_) | Ruling::Score(_)) => ":s",
        Some(Ruling::Win { .. }) | None => "",
    };
    format!("{:+}.000{reason}", result.margin())
}
