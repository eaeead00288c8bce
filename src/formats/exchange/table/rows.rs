//! The rows below a line of headings, and where they end.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::heading_separator;
use crate::formats::encoding::fold;
use crate::formats::exchange::board_string;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{Kind, squares_in, tokens};

/// A quoted cell may run over so many lines.
const MOST_CELL_LINES: usize = 100;
/// So many lines of other text may stand between two rows.
const MOST_LINES_BETWEEN: usize = 3;

/// Without the spaces around each.
pub type Cells = Vec<String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Sign(u8),
    /// Two or more, as in a table that is lined up by hand.
    Spaces,
}

impl Separator {
    pub fn is_in(self, line: &str) -> bool {
        match self {
            Separator::Sign(sign) => line.as_bytes().contains(&sign),
            Separator::Spaces => line.trim().contains("  "),
        }
    }
}

/// Splits lines into cells. It keeps its CSV readers, since setting one up takes longer than
/// replaying a game.
#[derive(Default)]
pub struct Splitter<'a> {
    readers: Vec<(u8, Reader<Cursor<&'a str>>)>,
    record: StringRecord,
}

impl<'a> Splitter<'a> {
    /// The first row of `text`, and its length.
    pub fn split(&mut self, text: &'a str, separator: Separator) -> (Cells, usize) {
        let Separator::Sign(sign) = separator else {
            return (
                text.split("  ")
                    .map(str::trim)
                    .filter(|it| !it.is_empty())
                    .map(str::to_owned)
                    .collect(),
                text.len(),
            );
        };
        let known = self.readers.iter().position(|it| it.0 == sign).unwrap_or_else(|| {
            let mut format = ReaderBuilder::new();
            format.has_headers(false).flexible(true).delimiter(sign);
            self.readers.push((sign, format.from_reader(Cursor::new(""))));
            self.readers.len() - 1
        });
        let (reader, cells) = (&mut self.readers[known].1, &mut self.record);
        *reader.get_mut() = Cursor::new(text);
        // With text in memory that is UTF-8 already, and rows of any length, no error is left to occur.
        _ = reader.seek_raw(SeekFrom::Start(0), Position::new());
        _ = reader.read_record(cells);
        (cells.iter().map(|it| it.trim().to_owned()).collect(), reader.position().byte() as usize)
    }
}

pub struct Row<'a> {
    pub cells: Cells,
    /// Lines of other text above it, such as `Round 2`.
    pub notes: Vec<&'a str>,
    pub is_after_blank: bool,
    /// It opens a quote and does not close it.
    pub is_broken: bool,
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub heading: &'a str,
    pub separator: Separator,
    pub width: usize,
    /// The text below the last row.
    pub below: Lines<'a>,
}

impl<'a> Rows<'a> {
    /// A line directly below a row is one if it has the separator. After a gap it must also have the
    /// table's width, and moves.
    pub fn next(&mut self, splitter: &mut Splitter<'a>) -> Option<Row<'a>> {
        let (mut lines, mut notes, mut is_after_blank) = (self.below, Vec::new(), false);
        let mut passed = 0;
        while passed <= MOST_LINES_BETWEEN {
            let (text, line) = (lines.rest, lines.next()?);
            if !line.contains(char::is_alphanumeric) {
                is_after_blank |= !line.contains("--");
                continue;
            }
            passed += 1;
            if line.trim() == self.heading.trim() && notes.is_empty() {
                is_after_blank = true;
                continue;
            } else if heading_separator(line).is_some()
                || begins_record(line) && !self.separator.is_in(line)
            {
                return None;
            }
            if self.separator.is_in(line) {
                let (cells, length, is_broken) = self.split(text, line, splitter);
                let is_close = !is_after_blank && notes.is_empty() && !begins_record(line);
                let is_whole = cells.len() == self.width;
                let may_be_ragged = self.separator != Separator::Spaces && cells.len() > 1;
                if is_close && (is_whole || is_broken || may_be_ragged)
                    || (is_whole || may_be_ragged && !squares_lead(&cells))
                        && cells.iter().any(holds_moves)
                {
                    self.below =
                        if length > line.len() { Lines::new(&text[length..]) } else { lines };
                    return Some(Row { cells, notes, is_after_blank, is_broken });
                }
            }
            if squares_in(line).next().is_some() || board_string::find(line).is_some() {
                return None;
            }
            notes.push(line.trim());
        }
        None
    }

    /// The cells of the row that begins with `line`, its length, and whether it is broken.
    fn split(
        &self,
        text: &'a str,
        line: &'a str,
        splitter: &mut Splitter<'a>,
    ) -> (Cells, usize, bool) {
        let is_open = |text: &str| text.bytes().filter(|&it| it == b'"').count() % 2 == 1;
        if self.separator != Separator::Spaces && is_open(line) {
            let end = text.match_indices('\n').nth(MOST_CELL_LINES).map_or(text.len(), |it| it.0);
            let (cells, length) = splitter.split(&text[..end], self.separator);
            let is_one_line = text[..length].trim_end().len() <= line.len();
            if is_one_line || !is_open(&text[..length]) && cells.len() >= self.width {
                return (cells, length, false);
            }
            return (cells, line.len(), true);
        }
        (splitter.split(line, self.separator).0, line.len(), false)
    }
}

/// GGF, SGF and PGN may have the separator in a name.
fn begins_record(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("(;") || line.starts_with('[') && line.ends_with("\"]")
}

/// Whether the cells are rather a transcript with the separator between its moves.
fn squares_lead(cells: &Cells) -> bool {
    cells.iter().take(2).all(holds_moves)
}

/// Whether a cell begins with moves, or has a position.
pub fn holds_moves(cell: &(impl AsRef<str> + ?Sized)) -> bool {
    let cell = cell.as_ref();
    let mut tokens = tokens(cell).filter(|it| !matches!(it.kind, Kind::Sign(_) | Kind::Number(_)));
    tokens.next().is_some_and(|it| it.kind == Kind::Moves || it.squares().nth(2).is_some())
        || board_string::find(&fold(cell)).is_some()
}
