//! A board whose empty squares are spaces, so that only a disc's place in its line tells its column.

use super::cells::{Cell, MAX_LINE_BYTES};
use super::grid::{self, Cells, Grid, Header, Labels};
use crate::formats::exchange::lines::Lines;

/// How far the first column may be from the labels, and the columns from each other.
const MOST_INDENT: usize = 5;
const MOST_PITCH: usize = 4;

/// Why rows that have labels and discs do not make one board.
pub struct Unclear<'a>(pub Lines<'a>);

/// `lines` begin with the top row, or with a rule above it.
pub fn find<'a>(lines: Lines<'a>, header: Option<Header>) -> Option<Result<Grid<'a>, Unclear<'a>>> {
    let labelled = [Labels::Rising, Labels::Falling].into_iter().find_map(|labels| {
        let (rows, label_at, below) = labelled_rows(lines, labels)?;
        Some((rows, label_at + 1, below, labels))
    });
    let (rows, left, below, labels) = labelled.or_else(|| {
        let mut below = lines;
        let is_grid =
            |line: &&str| !line.trim().is_empty() && line.contains("--") && grid::is_rule(line);
        let rows = header.and(Some(below.by_ref().filter(|line| !is_grid(line)).take(8)))?;
        let rows: Vec<Vec<char>> = rows.map(|row| row.chars().collect()).collect();
        (rows.len() == 8).then_some((rows, 0, below, Labels::None))
    })?;
    let layouts: Vec<(usize, usize)> = match header {
        Some(header) => vec![(header.first, header.pitch)],
        None => (left..left + MOST_INDENT)
            .flat_map(|first| (1..=MOST_PITCH).map(move |pitch| (first, pitch)))
            .collect(),
    };
    let mut fitting = layouts.into_iter().filter_map(|(first, pitch)| {
        Some((board(&rows, left, first, pitch)?, first + 7 * pitch + 2))
    });
    let (drawn, right) = fitting.next()?;
    if fitting.any(|(other, _)| other != drawn) {
        return Some(Err(Unclear(below)));
    }
    let notes = rows.iter().map(|row| row.iter().skip(right).collect()).collect();
    Some(Ok(Grid { boards: vec![labels.orient(&drawn, header)], notes, below }))
}

/// Eight lines with their labels below one another, and the column of those.
fn labelled_rows<'a>(
    mut lines: Lines<'a>,
    labels: Labels,
) -> Option<(Vec<Vec<char>>, usize, Lines<'a>)> {
    let (mut rows, mut column) = (Vec::new(), None);
    for row in 0..8 {
        let line = grid::next_row(&mut lines).filter(|line| line.len() < MAX_LINE_BYTES)?;
        let at = line.chars().position(char::is_alphanumeric)?;
        let is_label = line.chars().skip(at).take(1).eq(labels.of_row(row)?.chars());
        if !is_label || *column.get_or_insert(at) != at {
            return None;
        }
        rows.push(line.chars().collect());
    }
    Some((rows, column?, lines))
}

/// The board with this layout, if every symbol is on a square and the centre is taken.
fn board(rows: &[Vec<char>], left: usize, first: usize, pitch: usize) -> Option<Cells> {
    let (mut cells, mut blanks) = ([Cell::Empty; 64], 0);
    let start = first.checked_sub((pitch - 1) / 2).filter(|&start| start >= left)?;
    for (row, line) in rows.iter().enumerate() {
        let text = |from: usize, length: usize| -> String {
            line.iter().skip(from).take(length).filter(|it| !"|: ".contains(**it)).collect()
        };
        if text(left, start - left).contains(|it| Cell::of_symbol(it).is_some()) {
            return None;
        }
        for column in 0..8 {
            let cell = Cell::of(&text(start + column * pitch, pitch))?;
            let is_on_square = line.get(first + column * pitch).is_some_and(|&it| it != ' ');
            blanks += usize::from(cell == Cell::Empty && !is_on_square);
            let is_placed = is_on_square || matches!(cell, Cell::Empty | Cell::Number(_));
            cells[8 * row + column] = is_placed.then_some(cell)?;
        }
        if Cell::of(&text(start + 8 * pitch, pitch)).and_then(Cell::side).is_some() {
            return None;
        }
    }
    // Where most empty squares have a symbol, a blank is a square that is missing.
    let empties = cells.iter().filter(|&&cell| cell == Cell::Empty).count();
    (2 * blanks > empties && grid::CENTER.iter().all(|&at| cells[at].side().is_some()))
        .then_some(cells)
}
