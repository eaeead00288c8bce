//! A table with a move or a pair of moves in each row. Its columns may be repeated side by side, as on
//! a scoresheet.

use super::Table;
use super::rows::{Cells, Row, Splitter};
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::details::Details;
use crate::formats::exchange::diagram::side_named;
use crate::formats::exchange::notation::{is_among, squares_in};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, ReadError, plain};
use crate::rules::Side;

/// More than a game has, with a row for each pass too.
const MOST_ROWS: usize = 200;

#[derive(Default)]
struct Game {
    builder: RecordBuilder,
    details: Details,
    /// Kept for the columns further right, which go on where the first end.
    rows: Vec<Cells>,
}

impl<'a> Table<'a> {
    /// Gives each game to `add`, with the text below it. Returns the text after the table.
    pub fn read_moves(
        mut self,
        splitter: &mut Splitter<'a>,
        mut add: impl FnMut(RecordBuilder, &'a str) -> Result<(), ReadError>,
    ) -> Result<&'a str, ReadError> {
        // Each group of columns begins with the title that the first begins with.
        let starts = (1..self.titles.len()).filter(|&it| {
            self.titles[it] == self.titles[0] && self.moves.iter().any(|&moves| moves >= it)
        });
        let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([self.titles.len()]).collect();
        let mut game = Game::default();
        loop {
            let (below, mut row) = (self.rows.below.rest, self.rows.next(splitter));
            // Black moves first, even where White's column does.
            if let (&[first, second], Some(row)) = (&self.moves[..], &mut row)
                && self.headings[first] == Some(Heading::Player(Side::White))
                && second < row.cells.len()
            {
                row.cells.swap(first, second);
            }
            if row.as_ref().is_none_or(|row| self.begins_next(row, &game)) {
                let mut ended = std::mem::take(&mut game);
                let rows = std::mem::take(&mut ended.rows);
                for group in bounds.windows(2).skip(1) {
                    rows.iter().for_each(|cells| self.play(cells, group, &mut ended));
                }
                add(ended.builder, below)?;
            }
            let Some(row) = row else { return Ok(below) };
            row.notes.iter().for_each(|note| game.builder.remark(note));
            if row.is_broken {
                game.builder.fail_at_move(Fault::Quote);
            }
            self.play(&row.cells, &bounds[..2], &mut game);
            if game.rows.len() < MOST_ROWS {
                game.rows.push(row.cells);
            }
        }
    }

    /// A game begins where the numbers start again or the `Game` column changes. Without either, it
    /// begins with a first move that is set off from the game above and does not suit it.
    fn begins_next(&self, row: &Row, game: &Game) -> bool {
        let Some(top) = game.rows.first() else { return false };
        let differs = |column: usize| {
            row.cells.get(column).is_some_and(|it| !it.is_empty() && Some(it) != top.get(column))
        };
        if (0..self.titles.len()).any(|it| self.names_game(it) && differs(it)) {
            return true;
        }
        let first = row.cells.get(self.moves[0]).and_then(|cell| squares_in(cell).next());
        let Some(first) = first.filter(|&it| plain::is_first_move(it)) else { return false };
        match (self.number(row), game.builder.position()) {
            (Some(number), _) => number <= 1,
            (None, Some(reached)) => {
                reached.is_over() || row.is_after_blank && !reached.is_legal(first)
            }
            (None, None) => row.is_after_blank,
        }
    }

    fn names_game(&self, column: usize) -> bool {
        let start = self.titles[column].get(..4).unwrap_or_default();
        !self.moves.contains(&column) && is_among(start, "game part")
    }

    /// Takes the cells from one bound of a group of columns to the other.
    fn play(&self, cells: &Cells, group: &[usize], game: &mut Game) {
        let Game { builder, details, .. } = game;
        let before = builder.position().copied();
        let mut comments = Vec::new();
        let end = if group[1] == self.titles.len() { cells.len() } else { group[1] };
        for (column, cell) in cells.iter().enumerate().take(end).skip(group[0]) {
            let heading = self.headings.get(column).copied().unwrap_or(Some(Heading::Comment));
            match heading {
                _ if cell.is_empty() => {}
                _ if self.moves.contains(&column) => {
                    // What is said of one move may stand before the next, in the same row.
                    if self.moves.iter().any(|it| (group[0]..column).contains(it)) {
                        comments.drain(..).for_each(|text: String| builder.comment(&text));
                    }
                    plain::play(cell, builder);
                }
                Some(Heading::Comment) => comments.push(cell.to_owned()),
                Some(Heading::Number | Heading::Move) => {}
                Some(Heading::Mover) => {
                    let is_name = side_named(cell).is_none() && cell.contains(char::is_alphabetic);
                    // Both players move before either can have to pass.
                    if let Some(position) = before.filter(|_| is_name) {
                        details.give(builder, Heading::Player(position.to_move), cell);
                    }
                }
                _ if self.names_game(column) => builder.record.tags.add(&self.titles[column], cell),
                Some(
                    heading @ (Heading::Player(_)
                    | Heading::Event
                    | Heading::Date
                    | Heading::Tag(_)),
                ) => {
                    details.give(builder, heading, cell);
                }
                _ if self.titles[column].is_empty() && column == group[0] => {}
                _ => comments.push(format!("{}: {cell}", &self.titles[column])),
            }
        }
        comments.iter().for_each(|text| builder.comment(text));
    }
}
