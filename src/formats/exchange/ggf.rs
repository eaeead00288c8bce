//! Writing the Generic Game Format: one game to a line, with every pass spelled out.

use super::text_value::escape;
use super::{Record, Ruling};
use crate::rules::{Move, Side};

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

/// GGF knows only margins, so a win without a score counts as a whole board.
fn result(record: &Record) -> String {
    let whole_board = |winner| if winner == Side::Black { 64 } else { -64 };
    let (margin, reason) = match record.result() {
        None => return "?".to_owned(),
        Some(Ruling::Resignation { winner }) => (whole_board(winner), ":r"),
        Some(Ruling::Timeout { winner }) => (whole_board(winner), ":t"),
        Some(Ruling::Win { winner }) => (whole_board(winner), ""),
        Some(Ruling::Margin(margin)) => (margin, if record.ruling.is_some() { ":s" } else { "" }),
    };
    format!("{margin:+}.000{reason}")
}
