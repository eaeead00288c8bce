//! CSV and its kin, where a header names the column of moves or those of the players. A table without such a header is
//! read as plain text.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};

use super::columns::{self, BLACK, MOVES, WHITE};
use super::date::Order;
use super::lines::Lines;
use super::record_builder::RecordBuilder;
use super::{
    Fault, Output, ReadError, board_string, diagram, notation, one_line, pgn, plain, sections,
};
use crate::formats::encoding::fold;
use crate::rules::BySide;

/// How far down a header may stand, below titles and notes.
const HEADER_LINES: usize = 50;
/// A wider line is neither a header nor worth splitting to find out.
const MAX_HEADER_BYTES: usize = 4096;
/// So many dates are looked at for one that shows which number is the day.
const MAX_ORDER_ROWS: usize = 10_000;
/// A quote that is not closed within so many lines is a stray one.
const MAX_CELL_LINES: usize = 20;

pub struct CsvTable<'a> {
    /// Where its header begins.
    pub start: usize,
    /// All the text below the header.
    body: &'a str,
    delimiter: u8,
    header: StringRecord,
    moves: usize,
}

impl<'a> CsvTable<'a> {
    /// The first table whose header ends within the first `length` bytes.
    pub fn find(text: &'a str, length: usize) -> Option<CsvTable<'a>> {
        let mut end = 0;
        text[..length].split_inclusive('\n').take(HEADER_LINES).find_map(|line| {
            end += line.len();
            let is_whole = line.ends_with('\n') && may_be_header(line);
            let delimiters = b",;\t|".iter().filter(|it| is_whole && line.as_bytes().contains(it));
            delimiters
                .copied()
                .find_map(|it| CsvTable::with_header(text, end - line.len()..end, it))
        })
    }

    /// The table whose header is the first of `lines`. A line with a digit is not worth trying.
    pub fn begins(lines: Lines<'a>) -> Option<CsvTable<'a>> {
        let line = lines.peek().filter(|line| !line.contains(|it: char| it.is_ascii_digit()))?;
        CsvTable::find(lines.rest, lines.rest.len().min(line.len() + 1))
    }

    /// Returns the text after the table.
    pub fn read(&self, games: &mut Output) -> Result<&'a str, ReadError> {
        let (body, rest) = self.body.split_at(self.length());
        let names = BySide::new(column(&self.header, &BLACK), column(&self.header, &WHITE));
        let [event, date, result, size] =
            [&columns::EVENT[..], &columns::DATE, &columns::RESULT, &columns::SIZE]
                .map(|titles| column(&self.header, titles));
        let body = without_stray_quotes(body, self.delimiter.into());
        let order = date.and_then(|at| {
            self.games(&body).take(MAX_ORDER_ROWS).find_map(|row| Order::of(row.get(at)?))
        });
        for row in self.games(&body) {
            games.set_progress(row.position().map_or(0, |it| it.byte() as usize), self.body.len());
            if row.len() == 1 {
                games.add(plain::read_cell(&fold(&row[0])))?;
                continue;
            }
            let cell =
                |column: Option<usize>| column.and_then(|it| row.get(it)).unwrap_or_default();
            let mut builder = match row.get(self.moves).is_some_and(|moves| !moves.is_empty()) {
                true => plain::read_cell(&self.moves_of(&row)),
                false => RecordBuilder::failed(Fault::CutShort),
            };
            builder.check_size(&fold(cell(size)));
            let record = &mut builder.record;
            record.names = names.map(|column| one_line(cell(column).chars()));
            record.event = one_line(cell(event).chars());
            record.set_date(cell(date), order);
            record.ruling = pgn::ruling(&fold(cell(result)));
            games.add(builder)?;
        }
        Ok(rest)
    }

    /// The moves are in the first column with a likely title that has any. With columns for both
    /// players, any title will do.
    fn with_header(text: &'a str, line: Range<usize>, delimiter: u8) -> Option<CsvTable<'a>> {
        let header =
            rows(&text[line.clone()], delimiter).next().filter(|header| header.len() > 1)?;
        let names = column(&header, &BLACK).zip(column(&header, &WHITE));
        let titled = MOVES.iter().filter_map(|title| Some((column(&header, &[title])?, 2)));
        let is_free = |at: &usize| names.is_some_and(|(black, white)| ![black, white].contains(at));
        let mut candidates = titled.chain((0..header.len()).filter(is_free).map(|at| (at, 3)));
        let (start, body) = (line.start, &text[line.end..]);
        let sample: Vec<_> = rows(body, delimiter).take(HEADER_LINES).collect();
        let mut table = CsvTable { start, body, delimiter, moves: 0, header: header.clone() };
        let is_found = candidates.any(|(moves, fewest)| {
            table.moves = moves;
            // This tells a header from a sentence that happens to have "moves" between commas.
            sample.iter().any(|row| {
                let cell = table.moves_of(row);
                is_transcript(&cell, fewest) && !sections::has_trees_or_tags(&cell)
            })
        });
        is_found.then_some(table)
    }

    /// It ends before another table, and before a record or diagram that is set off from its rows.
    fn length(&self) -> usize {
        let (mut lines, mut in_quotes) = (Lines::new(self.body), false);
        loop {
            let before = lines.rest.len();
            lines.skip_blank();
            let (rest, is_after_blank) = (lines.rest, lines.rest.len() < before);
            let Some(line) = lines.next() else { return self.body.len() };
            let is_set_off =
                is_after_blank || !line.as_bytes().contains(&self.delimiter) || line.ends_with(')');
            let is_other_table =
                || CsvTable::begins(Lines::new(rest)).is_some_and(|it| it.header != self.header);
            let begins_other =
                || sections::begins_record(line, rest) || diagram::begins(Lines::new(rest));
            if !in_quotes && (is_set_off && begins_other() || is_other_table()) {
                return self.body.len() - rest.len();
            }
            in_quotes ^= line.matches('"').count() % 2 == 1;
        }
    }

    /// The rows, but for those without moves, notes and repeats of the header.
    fn games(&self, body: &str) -> impl Iterator<Item = StringRecord> {
        rows(body, self.delimiter).filter(|row| match row.get(self.moves) {
            Some(moves) if !moves.is_empty() => {
                let is_note = row.len() == 1 && !moves.contains(|it: char| it.is_ascii_digit());
                !is_note && *row != self.header
            }
            _ => row.iter().any(|cell| is_transcript(&fold(cell), 2)),
        })
    }

    /// Moves in the last column may have unquoted commas between them.
    fn moves_of(&self, row: &StringRecord) -> String {
        let cells = if self.moves + 1 == self.header.len() { row.len() } else { 1 };
        row.iter().skip(self.moves).take(cells).fold(String::new(), |all, it| all + &fold(it) + " ")
    }
}

/// Setting up a CSV reader takes longer than replaying a game.
fn may_be_header(line: &str) -> bool {
    (6..=MAX_HEADER_BYTES).contains(&line.len()) && {
        let letters = letters_and_digits(line);
        let has = |titles: &[&str]| titles.iter().any(|title| letters.contains(title));
        has(&MOVES) || has(&BLACK) && has(&WHITE)
    }
}

/// Squares in a name or a number, such as `a1b2-77`, do not count.
fn is_transcript(text: &str, fewest: usize) -> bool {
    let moves = notation::words(text)
        .filter(|word| word.kind == notation::Kind::Moves || word.squares() > 4);
    moves.map(|word| word.squares()).sum::<usize>() >= fewest || board_string::find(text).is_some()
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
