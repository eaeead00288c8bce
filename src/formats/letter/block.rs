//! The part of a letter that the program reads: fields between square brackets.
//!
//! It is written so that no mail program can hurt it. It is ASCII without `=` or `>`, spaces and
//! line ends mean nothing, and the check code ignores case.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Letter, LetterError};
use crate::formats::exchange::one_line;
use crate::rules::{BySide, Line, Move, Position, Side};

const VERSION: u32 = 1;
/// How a block begins, once spaces and quoting have been removed.
const TITLE: &str = "othelloletter";
/// The last field, likewise.
pub const CHECK: &str = ";check:";
const MOVES_PER_LINE: usize = 20;
/// Stands for an empty square, since editors make dashes of hyphens.
const EMPTY: &str = "+";

pub fn write(letter: &Letter) -> String {
    let name = |side| {
        utf8_percent_encode(&one_line(letter.names[side].chars()), NON_ALPHANUMERIC).to_string()
    };
    let mut body = format!("Othello letter {VERSION};\ngame: {:016x};", letter.identity);
    body += &format!(" sender: {};", letter.sender);
    if letter.resigned {
        body += " resigns: yes;";
    }
    body += &format!("\nblack: {}; white: {};\n", name(Side::Black), name(Side::White));
    if *letter.line.start() != Position::start() {
        body += &format!("start:\n{};\n", letter.line.start().to_string().replace('-', EMPTY));
    }
    let spell = |played: &Move| played.square().map_or(" pa".to_owned(), |it| format!(" {it}"));
    let lines: Vec<String> = letter
        .line
        .moves()
        .chunks(MOVES_PER_LINE)
        .map(|it| it.iter().map(spell).collect())
        .collect();
    body += &format!("moves:{}", lines.join("\n      "));
    format!("[{body};\ncheck: {}]\n", check_code(&body))
}

/// Reads what followed a `[`, with spaces and quoting removed. `None` if it is no block.
pub fn read(text: &str) -> Option<Result<Letter, LetterError>> {
    let (title, rest) = text.split_at_checked(TITLE.len())?;
    let digits = rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?;
    let version = digits.parse().ok().filter(|_| title.eq_ignore_ascii_case(TITLE))?;
    Some(match version {
        ..=VERSION => checked_body(text).and_then(letter).ok_or(LetterError::Damaged),
        newer => Err(LetterError::Newer(newer)),
    })
}

/// The CRC-32 of a block's body, in lower case and without white space.
fn check_code(body: &str) -> String {
    let bare = body.replace(char::is_whitespace, "").to_ascii_lowercase();
    format!("{:08x}", crc32fast::hash(bare.as_bytes()))
}

fn checked_body(text: &str) -> Option<&str> {
    let block = text.split_once(']')?.0;
    let end = block.to_ascii_lowercase().rfind(CHECK)?;
    let (body, code) = (&block[..end], &block[end + CHECK.len()..]);
    code.eq_ignore_ascii_case(&check_code(body)).then_some(body)
}

fn letter(body: &str) -> Option<Letter> {
    let field = |wanted: &str| {
        let mut fields = body.split(';').filter_map(|field| field.split_once(':'));
        fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
    };
    let name = |side| Some(one_line(percent_decode_str(field(side)?).decode_utf8().ok()?.chars()));
    let start = match field("start") {
        Some(squares) => squares.replace(EMPTY, "-").parse().ok()?,
        None => Position::start(),
    };
    let sender = field("sender")?;
    Some(Letter {
        identity: u64::from_str_radix(field("game")?, 16).ok()?,
        line: line(start, field("moves")?)?,
        names: BySide::new(name("black")?, name("white")?),
        sender: Side::BOTH
            .into_iter()
            .find(|side| side.to_string().eq_ignore_ascii_case(sender))?,
        resigned: field("resigns").is_some_and(|answer| answer.eq_ignore_ascii_case("yes")),
    })
}

fn line(start: Position, moves: &str) -> Option<Line> {
    let mut line = Line::new(start);
    for pair in moves.as_bytes().chunks(2) {
        line.play(str::from_utf8(pair).ok()?.parse().ok()?).ok()?;
    }
    Some(line)
}
