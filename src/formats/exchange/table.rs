//! CSV and its kin, where a header names the column of moves. A table without such a header is
//! read as plain text.

use csv::{ReaderBuilder, StringRecord};

use super::draft::Draft;
use super::{Collection, Date, ReadError, board_string, notation, one_line};
use crate::formats::encoding::fold;
use crate::rules::BySide;

/// How far down a header may stand, below titles and notes.
const HEADER_LINES: usize = 50;
/// A wider line is neither a header nor worth splitting to find out.
const MAX_HEADER_BYTES: usize = 4096;
/// In order of preference, since `moves` beside `transcript` is likely a count.
const MOVES: [&str; 6] = ["transcript", "gamemoves", "movelist", "kifu", "sequence", "moves"];
const BLACK: [&str; 4] = ["black", "blackplayer", "blackname", "playerblack"];
const WHITE: [&str; 4] = ["white", "whiteplayer", "whitename", "playerwhite"];

pub struct Table<'a> {
    /// The text below the header.
    body: &'a str,
    delimiter: u8,
    header: StringRecord,
    moves: usize,
}

impl<'a> Table<'a> {
    pub fn find(text: &'a str) -> Option<Table<'a>> {
        let mut body = text;
        text.split_inclusive('\n').take(HEADER_LINES).find_map(|line| {
            body = &body[line.len()..];
            let delimiters = b",;\t".iter().filter(|_| line.len() <= MAX_HEADER_BYTES);
            delimiters.filter_map(|&it| Table::with_header(line, it, body)).find(Table::has_moves)
        })
    }

    pub fn read(&self) -> Result<Collection, ReadError> {
        let mut games = Collection::default();
        let names = BySide::new(column(&self.header, &BLACK), column(&self.header, &WHITE));
        let event = column(&self.header, &["event", "tournament"]);
        let date = column(&self.header, &["date", "year"]);
        for row in self.games() {
            let cell =
                |column: Option<usize>| column.and_then(|it| row.get(it)).unwrap_or_default();
            let mut draft = replay(&self.moves_of(&row));
            draft.record.names = names.map(|column| one_line(cell(column).chars()));
            draft.record.event = one_line(cell(event).chars());
            draft.record.date = Date::parse(cell(date));
            games.add(draft)?;
        }
        Ok(games)
    }

    fn with_header(line: &str, delimiter: u8, body: &'a str) -> Option<Table<'a>> {
        let header = rows(line, delimiter).next().filter(|header| header.len() > 1)?;
        Some(Table { body, delimiter, moves: column(&header, &MOVES)?, header })
    }

    /// Tells a header from a sentence that happens to have "moves" between commas.
    fn has_moves(&self) -> bool {
        self.games().take(HEADER_LINES).any(|row| {
            notation::words(&self.moves_of(&row)).map(|word| word.squares()).sum::<usize>() > 1
        })
    }

    /// The rows, but for empty ones, notes and repeats of the header.
    fn games(&self) -> impl Iterator<Item = StringRecord> {
        rows(self.body, self.delimiter).filter(|row| {
            let is_empty = row.get(self.moves).is_none_or(|cell| cell.trim().is_empty());
            let is_note = row.len() == 1 && !row[0].contains(|it: char| it.is_ascii_digit());
            !is_empty && !is_note && *row != self.header
        })
    }

    /// Moves in the last column may have unquoted commas between them.
    fn moves_of(&self, row: &StringRecord) -> String {
        let cells = if self.moves + 1 == self.header.len() { row.len() } else { 1 };
        row.iter().skip(self.moves).take(cells).fold(String::new(), |all, it| all + &fold(it) + " ")
    }
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut format = ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    // With rows of any length, and text that is UTF-8 already, no error is left to occur.
    format.from_reader(text.as_bytes()).into_records().flatten()
}

fn column(header: &StringRecord, titles: &[&str]) -> Option<usize> {
    let bare = |cell: &str| fold(cell).replace(|it: char| !it.is_alphanumeric(), "").to_lowercase();
    titles.iter().find_map(|title| header.iter().position(|cell| bare(cell) == *title))
}

fn replay(moves: &str) -> Draft {
    board_string::read(moves).unwrap_or_else(|| {
        let mut draft = Draft::default();
        notation::words(moves).for_each(|word| notation::play(&mut draft, word));
        if !draft.has_moves() {
            draft.misread(moves);
        }
        draft
    })
}
