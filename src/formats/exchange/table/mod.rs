//! Tables, which are read by their headings: CSV and its kin. A row is a game, or a move or two.

mod games;
mod moves;
mod rows;

pub use self::rows::Splitter;
use self::rows::{Cells, Row, Rows, Separator, holds_moves};
use super::columns::Heading;
use super::lines::Lines;
use super::notation::{Kind, squares_in, tokens};
use super::plain::is_first_move;
use crate::rules::Side;

/// A wider line is not worth splitting to see if it has headings.
const MOST_HEADING_BYTES: usize = 4096;
/// So many rows are looked at to learn which columns hold moves.
const SAMPLE_ROWS: usize = 10;

pub struct Table<'a> {
    pub content: Content,
    titles: Cells,
    headings: Vec<Option<Heading>>,
    /// The columns that hold moves.
    moves: Vec<usize>,
    rows: Rows<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// A game in each row.
    Games,
    /// A move or a pair of moves in each row.
    Moves,
    /// A program's judgement of a game's moves, from the last one backwards.
    Analysis,
}

impl<'a> Table<'a> {
    /// The table whose headings are the first of `lines`.
    pub fn find(mut lines: Lines<'a>, splitter: &mut Splitter<'a>) -> Option<Table<'a>> {
        let heading = lines.next()?;
        let separator = heading_separator(heading)?;
        let titles = splitter.split(heading, separator).0;
        let rows = Rows { heading, separator, width: titles.len(), below: lines };
        let mut ahead = rows;
        let sample: Vec<Row> =
            std::iter::from_fn(|| ahead.next(splitter)).take(SAMPLE_ROWS).collect();
        sample.first()?;
        let headings = titles.iter().map(|it| Heading::of(it)).collect();
        let mut table =
            Table { content: Content::Games, titles, headings, moves: Vec::new(), rows };
        (table.content, table.moves) = table.find_moves(&sample)?;
        // Cells that are lined up with spaces cannot be left empty, as those of a move often are.
        (separator != Separator::Spaces || table.content != Content::Moves).then_some(table)
    }

    fn find_moves(&self, sample: &[Row]) -> Option<(Content, Vec<usize>)> {
        let cells = |column: usize| sample.iter().filter_map(move |row| row.cells.get(column));
        let columns = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            (0..self.titles.len()).filter(|&it| test(it)).collect()
        };
        let has_moves = |column| cells(column).any(holds_moves);
        let runs_over = |row: &Row| row.cells.get(self.titles.len()).is_some_and(holds_moves);
        let has_games = |column: usize| {
            cells(column).any(|it| holds_moves(it) && !is_short(it))
                || column + 1 == self.titles.len()
                    && has_moves(column)
                    && sample.iter().any(runs_over)
        };
        let is_titled = |column: usize| self.headings[column] == Some(Heading::Moves);

        let numbered = columns(&|it| is_move_title(&self.titles[it]));
        let titled = columns(&|it| is_titled(it) && has_games(it));
        if numbered.len() > 2 && has_moves(numbered[0]) {
            return Some((Content::Games, numbered));
        } else if let Some(&column) = titled.first() {
            return Some((Content::Games, vec![column]));
        }
        // `Played` may head a date or a move.
        let mut single = columns(&|it| {
            use Heading::*;
            matches!(self.headings[it], Some(Move | Moves | Player(_) | Date)) && has_moves(it)
        });
        // On a scoresheet, the players' names may head their moves.
        if single.is_empty() && self.number(&sample[0]) == Some(1) {
            single = columns(&|it| {
                self.headings[it].is_none()
                    && sample[0].cells.get(it).is_some_and(|it| is_short(it))
            });
            single.truncate(2);
        }
        let opens = |row: &Row| {
            let cell = single.first().and_then(|&it| row.cells.get(it)).map_or("", String::as_str);
            squares_in(cell).next().is_some_and(is_first_move)
        };
        let untitled = columns(&|it| self.headings[it].is_none() && has_games(it));
        let has_players =
            Side::BOTH.iter().all(|&it| self.headings.contains(&Some(Heading::Player(it))));
        match (&single[..], untitled.first()) {
            (_, Some(&column)) if has_players && !opens(&sample[0]) => {
                Some((Content::Games, vec![column]))
            }
            ([], _) => None,
            (&[column], _) if is_titled(column) && sample.iter().all(opens) => {
                Some((Content::Games, single))
            }
            _ => {
                let numbers: Vec<_> = sample.iter().take(2).map(|row| self.number(row)).collect();
                let is_backwards =
                    matches!(numbers[..], [Some(first), Some(second)] if first > second);
                Some((if is_backwards { Content::Analysis } else { Content::Moves }, single))
            }
        }
    }

    /// The move number of a row of moves.
    fn number(&self, row: &Row) -> Option<u16> {
        let may_count = |it: &Option<Heading>| {
            matches!(it, Some(Heading::Number | Heading::Move | Heading::Mover))
        };
        let mut cells = self.headings.iter().zip(&row.cells).filter(|it| may_count(it.0));
        cells.find_map(|(_, cell)| cell.trim_end_matches('.').parse().ok())
    }

    /// Passes over the rows, and returns the text after them.
    pub fn skip(mut self, splitter: &mut Splitter<'a>) -> &'a str {
        while self.rows.next(splitter).is_some() {}
        self.rows.below.rest
    }
}

/// How a line is divided, if it names a column of moves or of comments, or those of both sides.
fn heading_separator(line: &str) -> Option<Separator> {
    let signs = b"\t;,|".map(Separator::Sign).into_iter().chain([Separator::Spaces]);
    let mut separators =
        signs.filter(|it| line.len() <= MOST_HEADING_BYTES && it.is_in(line)).peekable();
    separators.peek().filter(|_| squares_in(line).next().is_none())?;
    separators.find(|&separator| {
        let titles = match separator {
            Separator::Sign(sign) => line.split(char::from(sign)).collect(),
            Separator::Spaces => line.split("  ").collect::<Vec<_>>(),
        };
        let (mut sides, mut has_moves) = (0, false);
        for title in titles {
            let heading = Heading::of(title);
            sides += usize::from(matches!(heading, Some(Heading::Player(_))));
            has_moves |= matches!(
                heading,
                Some(Heading::Moves | Heading::Move | Heading::Comment | Heading::Analysis)
            ) || title.trim().eq_ignore_ascii_case("played")
                || is_move_title(title) && title.contains(char::is_alphabetic);
        }
        has_moves || sides > 1
    })
}

/// `7`, `Move 7`, `move_7` or `M7`.
fn is_move_title(title: &str) -> bool {
    let title = title.trim_matches([' ', '"', '.']);
    let word = title.trim_end_matches(|it: char| it.is_ascii_digit());
    word.len() < title.len()
        && (matches!(word, "" | "m" | "M")
            || Heading::of(word).is_some_and(|it| matches!(it, Heading::Move | Heading::Number)))
}

/// Whether a cell has no more than a move or two, written apart.
fn is_short(cell: &str) -> bool {
    let moves = || tokens(cell).take_while(|it| it.kind != Kind::Word).filter(|it| it.is_move());
    (1..=2).contains(&moves().count()) && moves().all(|it| it.squares().count() == 1)
}
