//! Finding the eight rows of a board, or of several side by side, among margins, labels and notes.

use super::cells::{self, Cell, Token};
use crate::formats::encoding::fold_char;
use crate::formats::exchange::Fault;
use crate::formats::exchange::lines::Lines;
use crate::rules::Side;

/// Blank lines and lines of the grid that may part two rows.
const MOST_RULES: usize = 3;
/// A line with so many cells in a run is a whole position, not a row.
const BOARD_STRING_CELLS: usize = 32;
/// The smallest board that is played on, and the fewest rows that look like a diagram.
const FEWEST_COLUMNS: usize = 6;
const FEWEST_ROWS: usize = 5;

/// From a1 to h8.
pub type Cells = [Cell; 64];

/// The four cells that every position has taken.
pub const CENTER: [usize; 4] = [27, 28, 35, 36];

pub struct Grid<'a> {
    pub boards: Vec<Cells>,
    /// For each row, the words beside the boards.
    pub notes: Vec<String>,
    pub below: Lines<'a>,
}

/// The line that names the columns.
#[derive(Clone, Copy)]
pub struct Header {
    /// Where the first column is, in characters, and how far each is from the next.
    pub first: usize,
    pub pitch: usize,
    /// It runs from h to a.
    is_reversed: bool,
}

impl Header {
    pub fn of(line: &str) -> Option<Header> {
        let mut signs =
            line.chars().enumerate().filter(|(_, symbol)| symbol.is_alphanumeric()).take(40);
        let mut is_first = true;
        while let Some((first, name)) = signs.next() {
            let later = match (fold_char(name).to_ascii_lowercase(), std::mem::take(&mut is_first))
            {
                ('a', _) => "bcdefgh",
                ('h', _) => "gfedcba",
                ('1', true) => "2345678",
                ('0', true) => "1234567",
                _ => continue,
            };
            if signs
                .clone()
                .take(7)
                .map(|it| fold_char(it.1).to_ascii_lowercase())
                .eq(later.chars())
            {
                let pitch = signs.next()?.0 - first;
                return Some(Header { first, pitch, is_reversed: later.ends_with('a') });
            }
        }
        None
    }
}

/// What stands before each row, from the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels<'a> {
    Rising,
    /// Row 8 is on top, as in chess or from White's chair.
    Falling,
    FromZero,
    /// The columns are drawn as rows.
    Letters,
    None,
    /// The same sign before each row, which could pass for a square.
    Margin(&'a str),
}

impl<'a> Labels<'a> {
    pub fn of_row(self, row: usize) -> Option<&'a str> {
        let labels = match self {
            Labels::Rising => "12345678",
            Labels::Falling => "87654321",
            Labels::FromZero => "01234567",
            Labels::Letters => "abcdefgh",
            Labels::None => return None,
            Labels::Margin(sign) => return Some(sign),
        };
        labels.get(row..=row)
    }

    /// Puts cells as they are drawn into the order of the squares that the labels name.
    pub fn orient(self, drawn: &Cells, header: Option<Header>) -> Cells {
        std::array::from_fn(|index| {
            let (row, column) = (index / 8, index % 8);
            let (row, column) = if self == Labels::Letters { (column, row) } else { (row, column) };
            let row = if self == Labels::Falling { 7 - row } else { row };
            drawn[8 * row
                + if header.is_some_and(|it| it.is_reversed) { 7 - column } else { column }]
        })
    }
}

/// The next line that is neither blank nor part of the grid.
pub fn next_row<'a>(lines: &mut Lines<'a>) -> Option<&'a str> {
    lines.take(MOST_RULES + 1).find(|line| !is_rule(line))
}

pub fn is_rule(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && {
        let tokens = cells::tokens(line);
        let has_discs = tokens.iter().any(|it| it.cell.and_then(Cell::side).is_some());
        let too_long = if line.contains('+') { 8 } else { FEWEST_COLUMNS };
        !has_discs && cells::runs(&tokens).all(|run| run.len() < too_long)
    }
}

/// Whether a line has enough cells in a run to be a row of some board.
pub fn is_row(tokens: &[Token]) -> bool {
    (FEWEST_COLUMNS..BOARD_STRING_CELLS).contains(&widest_run(tokens).len())
}

fn widest_run<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    cells::runs(tokens).reduce(|a, b| if b.len() > a.len() { b } else { a }).unwrap_or_default()
}

/// The boards whose top row is `top`.
pub fn find<'a>(
    top: &[Token<'a>],
    mut below: Lines<'a>,
    header: Option<Header>,
) -> Option<Grid<'a>> {
    let mut rows = vec![top.to_vec()];
    while rows.len() < 8 {
        rows.push(Some(cells::tokens(next_row(&mut below)?)).filter(|row| is_row(row))?);
    }
    let margin = widest_run(top).first().map(|token| token.text).filter(|it| "#*-+".contains(it));
    let labels = [Labels::Rising, Labels::Falling, Labels::FromZero, Labels::Letters, Labels::None];
    labels.into_iter().chain(margin.map(Labels::Margin)).find_map(|labels| {
        let starts = (0..8).map(|row| board_starts(&rows[row], row, labels));
        let starts: Vec<Vec<usize>> = starts.collect::<Option<_>>()?;
        let count = starts.iter().map(Vec::len).min().filter(|&count| count > 0)?;
        let board = |board: usize| {
            let cell = |at: usize| rows[at / 8][starts[at / 8][board] + at % 8].cell;
            labels.orient(&std::array::from_fn(|at| cell(at).unwrap_or(Cell::Empty)), header)
        };
        let note = |row: usize| {
            let in_board = |at| starts[row][..count].iter().any(|&it| (it..it + 8).contains(&at));
            let is_label = |token: &Token| labels.of_row(row).is_some_and(|it| token.is_label(it));
            let words =
                rows[row].iter().enumerate().filter(|(at, it)| !in_board(*at) && !is_label(it));
            words.map(|(_, token)| token.text).collect::<Vec<_>>().join(" ")
        };
        Some(Grid {
            boards: (0..count).map(board).collect(),
            notes: (0..8).map(note).collect(),
            below,
        })
    })
}

/// Where each board begins in a row. `None` if one has a square too many.
fn board_starts(tokens: &[Token], row: usize, labels: Labels) -> Option<Vec<usize>> {
    let label = labels.of_row(row);
    let has_label =
        |at: usize| tokens.get(at).zip(label).is_some_and(|(it, label)| it.is_label(label));
    let (mut starts, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        // One board's right label may stand before the next one's left.
        if label.is_some() && (!has_label(at) || !starts.is_empty() && has_label(at + 1)) {
            at += 1;
            continue;
        }
        let start = at + usize::from(label.is_some());
        let length = cells::run_length(&tokens[start..]);
        if length < 8 {
            at += if label.is_some() { 1 } else { length.max(1) };
            continue;
        }
        if (9..16).contains(&length) && !is_note(&tokens[start + 8..], row, label.is_some()) {
            return None;
        }
        starts.push(start);
        at = start + 8;
    }
    Some(starts)
}

/// Whether a cell that follows the eighth is a label, a count or the side to move.
fn is_note(after: &[Token], row: usize, is_labelled: bool) -> bool {
    match after[0].cell {
        Some(Cell::Number(_)) => true,
        Some(Cell::Empty) => is_labelled && after[0].text.is_empty(),
        _ if after[0].gap == 0 => row == 7,
        _ => row == 7 || after.get(1).is_some_and(|next| next.cell.is_none()),
    }
}

/// Rows that look like a board, whether or not they make one.
pub struct Block<'a> {
    /// The squares of each row, without its labels.
    rows: Vec<Vec<Cell>>,
    pub below: Lines<'a>,
}

impl<'a> Block<'a> {
    /// Takes at most `most` rows.
    pub fn of(top: &[Token], mut below: Lines<'a>, most: usize) -> Block<'a> {
        let mut rows = vec![squares(top)];
        while rows.len() < most {
            let mut ahead = below;
            let row = next_row(&mut ahead).map(cells::tokens).filter(|row| is_row(row));
            let Some(row) = row else { break };
            rows.push(squares(&row));
            below = ahead;
        }
        Block { rows, below }
    }

    /// A square board of another size than 8, as the top row suggests.
    pub fn of_other_size(top: &[Token], below: Lines<'a>) -> Option<(Block<'a>, Fault)> {
        let size = Some(squares(top).len()).filter(|&size| size % 8 != 0)?;
        let block = Block::of(top, below, size);
        // In a diagram of move numbers, a move at the edge may have been taken for a label.
        let fitting = block.rows.iter().filter(|row| row.len() == size).count();
        (block.rows.len() == size && 2 * fitting > size && block.has_both_sides())
            .then(|| (block, Fault::BoardSize(size.to_string())))
    }

    pub fn looks_like_a_board(&self) -> bool {
        self.rows.len() >= FEWEST_ROWS && self.has_both_sides()
    }

    fn has_both_sides(&self) -> bool {
        let cells = || self.rows.iter().flatten();
        Side::BOTH.iter().all(|&side| cells().any(|cell| cell.side() == Some(side)))
    }
}

fn squares(tokens: &[Token]) -> Vec<Cell> {
    let run: Vec<Cell> = widest_run(tokens).iter().filter_map(|token| token.cell).collect();
    match run[..] {
        [Cell::Number(left), .., Cell::Number(right)] if left == right => {
            run[1..run.len() - 1].to_vec()
        }
        [Cell::Number(_), ..] => run[1..].to_vec(),
        _ => run,
    }
}
