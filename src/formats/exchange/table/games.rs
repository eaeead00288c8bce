//! A table with a game in each row.

use super::Table;
use super::rows::{Row, Splitter, holds_moves};
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::date::Order;
use crate::formats::exchange::details::Details;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, Output, ReadError, plain};

/// So many dates are looked at for one that shows which number is the day.
const MOST_ORDER_ROWS: usize = 10_000;

impl<'a> Table<'a> {
    /// Returns the text after the table.
    pub fn read_games(
        mut self,
        splitter: &mut Splitter<'a>,
        games: &mut Output,
    ) -> Result<&'a str, ReadError> {
        let (dates, mut ahead) =
            (self.headings.iter().position(|&it| it == Some(Heading::Date)), self.rows);
        let order = dates.and_then(|column| {
            let rows = std::iter::from_fn(|| ahead.next(splitter));
            rows.take(MOST_ORDER_ROWS).find_map(|row| Order::of(row.cells.get(column)?))
        });
        while let Some(row) = self.rows.next(splitter) {
            games.set_rest(self.rows.below.rest);
            if let Some(builder) = self.game(&row, order) {
                games.add(builder)?;
            }
        }
        Ok(self.rows.below.rest)
    }

    /// `None` for a row that has neither moves nor players, such as one of totals.
    fn game(&self, row: &Row, order: Option<Order>) -> Option<RecordBuilder> {
        let moves = self.moves_of(row);
        let cells = || self.headings.iter().zip(&row.cells);
        let players = cells().filter(|(heading, cell)| {
            matches!(heading, Some(Heading::Player(_))) && !cell.is_empty()
        });
        let mut builder = match moves.trim() {
            _ if row.is_broken => return Some(RecordBuilder::failed(Fault::Quote)),
            "" if row.cells.iter().any(holds_moves) => RecordBuilder::failed(Fault::CutShort),
            "" | "-" => {
                return (players.count() > 1).then(|| RecordBuilder::failed(Fault::NoMoves));
            }
            moves => plain::read_cell(moves),
        };
        row.notes.iter().for_each(|note| builder.preface(note));
        let mut details = Details::in_order(order);
        for (column, (&heading, cell)) in
            cells().enumerate().filter(|it| !self.moves.contains(&it.0))
        {
            if heading == Some(Heading::Comment) {
                builder.preface(cell);
            } else if !heading.is_some_and(|heading| details.give(&mut builder, heading, cell)) {
                builder.record.tags.add(&self.titles[column], cell);
            }
        }
        Some(builder)
    }

    /// Moves in the last column may have unquoted commas between them.
    fn moves_of(&self, row: &Row) -> String {
        let has_last = self.moves.last() == Some(&(self.titles.len() - 1));
        let beyond = row.cells.iter().skip(self.titles.len()).filter(|_| has_last);
        let cells = self.moves.iter().filter_map(|&column| row.cells.get(column));
        cells.chain(beyond).map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}
