//! CSV and its kin, where a header names the column of moves. A table without such a header is
//! read as plain text.

use csv::{ReaderBuilder, StringRecord};

use super::date::Order;
use super::record_builder::RecordBuilder;
use super::{Date, Fault, Output, ReadError, board_string, notation, one_line};
use crate::formats::encoding::fold;
use crate::rules::BySide;

/// How far down a header may stand, below titles and notes.
const HEADER_LINES: usize = 50;
/// A wider line is neither a header nor worth splitting to find out.
const MAX_HEADER_BYTES: usize = 4096;
/// A quote that is not closed within so many lines is a stray one.
const MAX_CELL_LINES: usize = 20;
/// In order of preference, since `moves` beside `transcript` is likely a count.
const MOVES: [&str; 6] = ["transcript", "gamemoves", "movelist", "kifu", "sequence", "moves"];
const BLACK: [&str; 4] = ["black", "blackplayer", "blackname", "playerblack"];
const WHITE: [&str; 4] = ["white", "whiteplayer", "whitename", "playerwhite"];

pub struct CsvTable<'a> {
    /// The text below the header.
    body: &'a str,
    delimiter: u8,
    header: StringRecord,
    moves: usize,
}

impl<'a> CsvTable<'a> {
    pub fn find(text: &'a str) -> Option<CsvTable<'a>> {
        let mut body = text;
        text.split_inclusive('\n').take(HEADER_LINES).find_map(|line| {
            body = &body[line.len()..];
            // Setting up a CSV reader takes longer than replaying a game.
            let is_likely = line.len() <= MAX_HEADER_BYTES && {
                let letters = letters_and_digits(line);
                MOVES.iter().any(|title| letters.contains(title))
            };
            let delimiters = b",;\t".iter().filter(|it| is_likely && line.as_bytes().contains(it));
            delimiters
                .filter_map(|&it| CsvTable::with_header(line, it, body))
                .find(CsvTable::has_moves)
        })
    }

    pub fn read(&self, games: &mut Output) -> Result<(), ReadError> {
        let names = BySide::new(column(&self.header, &BLACK), column(&self.header, &WHITE));
        let event = column(&self.header, &["event", "tournament"]);
        let date = column(&self.header, &["date", "year"]);
        let body = without_stray_quotes(self.body, self.delimiter.into());
        let order = date.and_then(|at| self.games(&body).find_map(|row| Order::of(row.get(at)?)));
        for row in self.games(&body) {
            let cell =
                |column: Option<usize>| column.and_then(|it| row.get(it)).unwrap_or_default();
            let mut builder = RecordBuilder::default();
            if row.len() > self.moves {
                builder = replay(&self.moves_of(&row));
            } else {
                builder.fail(Fault::CutShort);
            }
            builder.record.names = names.map(|column| one_line(cell(column).chars()));
            builder.record.event = one_line(cell(event).chars());
            builder.record.date = Date::parse_in(cell(date), order);
            games.add(builder)?;
        }
        Ok(())
    }

    fn with_header(line: &str, delimiter: u8, body: &'a str) -> Option<CsvTable<'a>> {
        let header = rows(line, delimiter).next().filter(|header| header.len() > 1)?;
        Some(CsvTable { body, delimiter, moves: column(&header, &MOVES)?, header })
    }

    /// Tells a header from a sentence that happens to have "moves" between commas.
    fn has_moves(&self) -> bool {
        self.games(self.body).take(HEADER_LINES).any(|row| is_transcript(&self.moves_of(&row)))
    }

    /// The rows, but for those without moves, notes and repeats of the header.
    fn games(&self, body: &str) -> impl Iterator<Item = StringRecord> {
        rows(body, self.delimiter).filter(|row| match row.get(self.moves) {
            Some(moves) => {
                let is_note = row.len() == 1 && !moves.contains(|it: char| it.is_ascii_digit());
                !moves.is_empty() && !is_note && *row != self.header
            }
            None => row.iter().any(|cell| is_transcript(&fold(cell))),
        })
    }

    /// Moves in the last column may have unquoted commas between them.
    fn moves_of(&self, row: &StringRecord) -> String {
        let cells = if self.moves + 1 == self.header.len() { row.len() } else { 1 };
        row.iter().skip(self.moves).take(cells).fold(String::new(), |all, it| all + &fold(it) + " ")
    }
}

fn is_transcript(text: &str) -> bool {
    notation::words(text).map(|word| word.squares()).sum::<usize>() > 1
}

/// A quote that opens a cell and is never closed would make one cell of all the later rows.
fn without_stray_quotes(text: &str, delimiter: char) -> String {
    let is_uneven = |line: &str| line.matches('"').count() % 2 == 1;
    let mut mended = String::with_capacity(text.len());
    let mut lines = text.split_inclusive('\n');
    while let Some(line) = lines.next() {
        let opening = line.rsplit_once('"').filter(|(before, _)| {
            (before.is_empty() || before.ends_with(delimiter)) && is_uneven(line)
        });
        let Some((before, after)) = opening else {
            mended += line;
            continue;
        };
        match lines.clone().take(MAX_CELL_LINES).position(is_uneven) {
            Some(last) => mended.extend([line].into_iter().chain(lines.by_ref().take(last + 1))),
            None => mended.extend([before, after]),
        }
    }
    mended
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut format = ReaderBuilder::new();
    format.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    // With rows of any length, and text that is UTF-8 already, no error is left to occur.
    format.from_reader(text.as_bytes()).into_records().flatten()
}

fn column(header: &StringRecord, titles: &[&str]) -> Option<usize> {
    titles
        .iter()
        .find_map(|title| header.iter().position(|cell| letters_and_digits(cell) == *title))
}

/// Only the letters and digits, in lower case.
fn letters_and_digits(title: &str) -> String {
    fold(title).replace(|it: char| !it.is_alphanumeric(), "").to_lowercase()
}

fn replay(moves: &str) -> RecordBuilder {
    board_string::read(moves).unwrap_or_else(|| {
        let mut builder = RecordBuilder::default();
        notation::words(moves).for_each(|word| notation::play(&mut builder, word));
        if !builder.has_moves() {
            builder.fail_as_not_a_move(moves);
        }
        builder
    })
}
