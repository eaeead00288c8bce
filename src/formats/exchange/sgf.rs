//! What the Smart Game Format does not share with GGF. It is written without passes, and with
//! squares as `f5`, which both Edax and Quarry read.

use encoding_rs::{Encoding, UTF_8};

use super::continuations::{Node, Step};
use super::text_value::{escape, escape_whole};
use super::{Format, Record, Ruling, marks, move_notes, tag_names};
use crate::rules::{Position, Side, Square};

const MOVES_PER_LINE: usize = 10;

/// The encoding that the first `CA` property names. An editor that converts a file to UTF-8 leaves
/// that property as it was, so it counts only if the file is not UTF-8.
pub fn declared_encoding(file: &[u8]) -> Option<&'static Encoding> {
    const OPENING: &[u8] = b"CA[";
    str::from_utf8(file).err()?;
    let at = file.windows(OPENING.len()).position(|bytes| bytes.eq_ignore_ascii_case(OPENING))?;
    let label = file[at + OPENING.len()..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|&it| it.is_ascii_compatible() && it != UTF_8)
}

pub fn write(record: &Record) -> String {
    let mut text = "(;GM[2]FF[4]CA[UTF-8]SZ[8]\n".to_owned();
    let texts = [("PB", &record.names.black), ("PW", &record.names.white), ("EV", &record.event)];
    for (name, value) in texts.into_iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{name}[{}]\n", escape(value, ']'));
    }
    if let Some(date) =
        record.date_text(|date| days(record).map_or(date.to_string(), str::to_owned))
    {
        text += &format!("DT[{}]\n", escape(&date, ']'));
    }
    let mut last = "";
    for (name, value) in record.tags.iter().filter_map(|tag| Some((property(tag)?, tag.1))) {
        // A property that has several values is named once.
        text +=
            &format!("{}[{}]\n", if name == last { "" } else { name }, escape_whole(value, ']'));
        last = name;
    }
    let whole = record.tree.with_line(&record.line);
    let root = Node::root(record, &whole);
    text += &format!("RE[{}]\n{}", result(record), set_up(record.line.start()));
    write_comment(&mut text, root.comment(), false);
    write_moves(&mut text, root, 0, &move_notes::along(&record.tags, &record.line, Format::Sgf));
    text + "\n)\n"
}

/// Whether one of the record's tags is written.
pub fn holds_tag(record: &Record, tag: (&str, &str)) -> bool {
    property(tag).is_some() || tag.0 == Record::DATES && days(record).is_some()
}

fn property<'a>((tag, value): (&'a str, &str)) -> Option<&'a str> {
    let is_number = || value.parse::<f32>().is_ok();
    tag_names::property_of(tag, Format::Sgf).filter(|&name| name != "TM" || is_number())
}

/// The list of a long game's days, unless its date has been changed since.
fn days(record: &Record) -> Option<&str> {
    let first = format!("{},", record.date?);
    record.tags.get(Record::DATES).filter(|days| days.starts_with(&first))
}

/// All that follows a node. `written` counts the moves since the last parenthesis. `notes` are those
/// of the main line's moves, and empty in a variation.
fn write_moves(text: &mut String, node: Node, written: usize, notes: &[&str]) {
    match node.steps()[..] {
        [] => {}
        [only] if !node.ends_main_line() => {
            if written.is_multiple_of(MOVES_PER_LINE) {
                text.push('\n');
            }
            write_step(text, only, written, notes);
        }
        ref steps => {
            // The first branch is the main line, so an empty one keeps the game's end where it is.
            if node.ends_main_line() {
                *text += "\n(;)";
            }
            for (index, &step) in steps.iter().enumerate() {
                let is_main = index == 0 && !node.ends_main_line();
                *text += "\n(";
                write_step(text, step, 0, if is_main { notes } else { &[] });
                text.push(')');
            }
        }
    }
}

fn write_step(text: &mut String, step: Step, written: usize, notes: &[&str]) {
    *text += &format!(";{}[{}]", step.side.initial(), step.square);
    *text += notes.get(step.to.ply - 1).unwrap_or(&"");
    write_comment(text, step.to.comment(), true);
    write_moves(text, step.to, written + 1, notes);
}

/// A `(;` is broken too, so that a line of the comment is never taken for the next record.
fn write_comment(text: &mut String, comment: &str, has_move: bool) {
    let (marks, comment) = marks::for_sgf(comment, has_move);
    *text += &marks;
    if comment.is_empty() {
        return;
    }
    *text += "C[";
    let mut follows_parenthesis = false;
    for symbol in comment.chars() {
        if matches!(symbol, '\\' | ']') || symbol == ';' && follows_parenthesis {
            text.push('\\');
        }
        text.push(symbol);
        follows_parenthesis = symbol == '(' || follows_parenthesis && symbol.is_whitespace();
    }
    text.push(']');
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

/// A game that was played out has the difference of its discs, as SGF programs count it. One that
/// is unfinished has a result that is not known, which is not the same as `Void`.
fn result(record: &Record) -> String {
    let end = record.line.end();
    let played_out = end.is_over().then(|| Ruling::scored(end.board.discs()));
    let Some(ruling) = record.ruling.or(played_out) else { return "?".to_owned() };
    let Some(winner) = ruling.winner() else { return "0".to_owned() };
    let how = match ruling {
        Ruling::Resignation { .. } => "R".to_owned(),
        Ruling::Timeout { .. } => "T".to_owned(),
        Ruling::Win { .. } => String::new(),
        Ruling::Margin(_) | Ruling::Score(_) => ruling.margin().unsigned_abs().to_string(),
    };
    format!("{}+{how}", winner.initial())
}
