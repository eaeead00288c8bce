//! What the Smart Game Format does not share with GGF. It is written without passes, and with
//! squares as `f5`, which both Edax and Quarry read.

use super::text_value::escape;
use super::{Record, Ruling};
use crate::rules::{Position, Side, Square};

const MOVES_PER_LINE: usize = 10;

/// The value of the first `CA` property, which is needed before the file can be read as text.
pub fn declared_encoding(file: &[u8]) -> Option<&[u8]> {
    const OPENING: &[u8] = b"CA[";
    let at = file.windows(OPENING.len()).position(|bytes| bytes.eq_ignore_ascii_case(OPENING))?;
    file[at + OPENING.len()..].split(|&byte| byte == b']').next()
}

pub fn write(record: &Record) -> String {
    let mut text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]\n".to_owned();
    let texts = [("PB", &record.names.black), ("PW", &record.names.white), ("EV", &record.event)];
    for (name, value) in texts.into_iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}[{}]\n", escape(value, ']'));
    }
    if let Some(date) = record.date {
        text += &format!("DT[{date}]\n");
    }
    text += &format!("RE[{}]\n{}\n", result(record), set_up(record.line.start()));
    let nodes: Vec<String> = (record.line.positions().zip(record.line.moves()))
        .filter_map(|(position, played)| {
            Some(format!(";{}[{}]", position.to_move.initial(), played.square()?))
        })
        .collect();
    text.extend(nodes.chunks(MOVES_PER_LINE).map(|line| line.concat() + "\n"));
    text + ")\n"
}

/// Names every disc and every empty centre square, so that it comes out the same whether a
/// reader begins with an empty board or with the usual four discs.
fn set_up(start: &Position) -> String {
    let usual = Position::start().board;
    let mut text = String::new();
    for (name, disc) in [("AB", Some(Side::Black)), ("AW", Some(Side::White)), ("AE", None)] {
        let squares: String = Square::all()
            .filter(|&square| {
                start.board.get(square) == disc && disc.or(usual.get(square)).is_some()
            })
            .map(|square| format!("[{square}]"))
            .collect();
        if !squares.is_empty() {
            text += &format!("{name}{squares}");
        }
    }
    text + &format!("PL[{}]", start.to_move.initial())
}

/// A game that was played out has the difference of its discs, as SGF programs count it.
fn result(record: &Record) -> String {
    let end = record.line.end();
    let played_out = end.is_over().then(|| Ruling::scored(end.board.discs()));
    let Some(ruling) = record.ruling.or(played_out) else { return "Void".to_owned() };
    let Some(winner) = ruling.winner() else { return "0".to_owned() };
    let how = match ruling {
        Ruling::Resignation { .. } => "R".to_owned(),
        Ruling::Timeout { .. } => "T".to_owned(),
        Ruling::Win { .. } => String::new(),
        Ruling::Margin(margin) => margin.unsigned_abs().to_string(),
    };
    format!("{}+{how}", winner.initial())
}
