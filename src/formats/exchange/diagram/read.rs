//! What a diagram means: discs are a position, and move numbers a game.

use super::blank_squares::{self, Unclear};
use super::caption::{lone_side, sides_to_move};
use super::cells::{self, Cell};
use super::grid::{self, Block, Cells, Grid, Header};
use crate::formats::exchange::Fault;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::rules::{Board, Line, Move, Position, Side, Square};

/// How many lines, blank ones aside, a caption may be from its board.
const CAPTION_LINES: usize = 5;
/// A longer caption says something else too, and is kept as a comment.
const MOST_CAPTION_WORDS: usize = 4;
/// More rows than any board has.
const MOST_ROWS: usize = 20;

pub struct Diagram<'a> {
    pub records: Vec<RecordBuilder>,
    pub below: Lines<'a>,
}

/// Looks for a diagram at each line of a text, from the top.
#[derive(Default)]
pub struct Finder {
    /// Where the last diagram's caption ends. A later diagram must not take that for its own.
    claimed: usize,
    /// How many lines in a row have looked like a board's and have begun none.
    false_rows: usize,
}

impl Finder {
    /// The diagram that begins with the first of `lines`, if one does. `above` is all the text before it.
    pub fn read<'a>(&mut self, above: &str, lines: Lines<'a>) -> Option<Diagram<'a>> {
        let line = lines.peek()?;
        if !cells::may_be_row(line) && Header::of(line).is_none() {
            self.false_rows = 0;
            return None;
        }
        // Deep in a table of numbers or dashes, each row would be split again for each row above it.
        self.false_rows += 1;
        (self.false_rows <= MOST_ROWS).then_some(())?;
        let (records, below, unclaimed) = match find(lines)? {
            Ok(grid) => {
                let (sides, unclaimed) = caption(&grid, &above[self.claimed.min(above.len())..]);
                (interpret(&grid, &sides)?, grid.below, unclaimed)
            }
            Err((fault, below)) => (vec![RecordBuilder::failed(fault)], below, below.rest),
        };
        (self.claimed, self.false_rows) = (above.len() + lines.rest.len() - unclaimed.len(), 0);
        Some(Diagram { records, below })
    }
}

/// Whether a line says no more than whose move it is, or what the columns are called.
pub fn is_caption(line: &str) -> bool {
    let words = line.split_whitespace().take(MOST_CAPTION_WORDS + 1).count();
    words <= MOST_CAPTION_WORDS && (lone_side(line).is_some() || !sides_to_move(line).is_empty())
        || Header::of(line).is_some()
}

/// The side to move, if the first of `lines` is a caption that names it.
pub fn side_below(lines: Lines) -> Option<Side> {
    caption_below(lines).filter(|(distance, ..)| *distance == 0).map(|(_, sides, _)| sides[0])
}

fn begins(lines: Lines) -> bool {
    find(lines).is_some()
}

fn find(lines: Lines) -> Option<Result<Grid, (Fault, Lines)>> {
    let mut after_header = lines;
    let header = Header::of(after_header.next()?);
    let rows = if header.is_some() { after_header } else { lines };
    let mut below = rows;
    let top_line = if header.is_some() { grid::next_row(&mut below) } else { below.next() }?;
    let top = cells::tokens(top_line);
    let is_row = grid::is_row(&top) && Header::of(top_line).is_none();
    if is_row {
        if let Some((block, fault)) = Block::of_other_size(&top, below) {
            return Some(Err((fault, block.below)));
        }
        let grid = grid::find(&top, below, header);
        if header.is_none() && is_underline(&top, below, grid.as_ref()) {
            return None;
        }
        if let Some(grid) = grid.filter(|grid| !has_row_too_many(grid)) {
            return Some(Ok(grid));
        }
    }
    let may_be_labelled = top.iter().take(2).any(|it| it.is_label("1") || it.is_label("8"));
    if header.is_some() || may_be_labelled {
        match blank_squares::find(rows, header) {
            Some(Ok(grid)) => return Some(Ok(grid)),
            Some(Err(Unclear(below))) => return Some(Err((Fault::Diagram, below))),
            None => {}
        }
    }
    // Most tables of numbers are given up after a few rows.
    let has_symbols =
        top.iter().any(|it| matches!(it.cell, Some(Cell::Empty | Cell::Disc(_) | Cell::Star)));
    let block = (is_row && has_symbols).then(|| Block::of(&top, below, MOST_ROWS))?;
    block.looks_like_a_board().then_some(Err((Fault::Diagram, block.below)))
}

/// A title's underline or a frame looks like an empty top row. It is not one if a board begins below
/// it that has more of its centre taken, or that has discs in its last row.
fn is_underline(top: &[cells::Token], mut below: Lines, from_here: Option<&Grid>) -> bool {
    if top.iter().any(|token| token.cell != Some(Cell::Empty)) {
        return false;
    }
    let Some(second) = grid::next_row(&mut below).map(cells::tokens) else { return false };
    let Some(lower) = grid::find(&second, below, None) else { return false };
    let center = |grid: &Grid| grid::CENTER.map(|at| grid.boards[0][at] != Cell::Empty);
    let is_whole = |grid: &Grid| center(grid) == [true; 4];
    from_here.is_none_or(|upper| {
        has_row_too_many(upper) || is_whole(&lower) && (!is_whole(upper) || is_framed(&lower))
    })
}

/// A line of dashes follows the last row.
fn is_framed(grid: &Grid) -> bool {
    let mut after = grid.below;
    let is_dashes = after.next().is_some_and(|line| line.trim() == "--------");
    is_dashes && after.next().is_none_or(|line| !grid::is_row(&cells::tokens(line)))
}

/// A ninth row with discs follows at once, and no second board begins with it.
fn has_row_too_many(grid: &Grid) -> bool {
    let mut after = grid.below;
    let ninth = cells::tokens(after.next().unwrap_or_default());
    let has_discs = ninth.iter().any(|token| matches!(token.cell, Some(Cell::Disc(_))));
    has_discs && grid::is_row(&ninth) && grid::find(&ninth, after, None).is_none()
}

fn interpret(grid: &Grid, sides: &[Side]) -> Option<Vec<RecordBuilder>> {
    let has_numbers = |cells: &&Cells| cells.iter().any(|it| matches!(it, Cell::Number(_)));
    let (numbered, plain): (Vec<&Cells>, Vec<&Cells>) = grid.boards.iter().partition(has_numbers);
    let first_mover = sides.first().copied().filter(|_| plain.is_empty());
    let games: Vec<_> = numbered.iter().filter_map(|it| numbered_game(it, first_mover)).collect();
    let boards: Vec<Board> = (plain.iter())
        .filter(|cells| cells.iter().any(|cell| matches!(cell, Cell::Disc(_))) || has_both(cells))
        .map(|cells| discs(cells))
        .collect();
    // A position beside the game that leads to it says nothing more.
    let is_new = |board: &Board| games.iter().all(|game| game.record.line.end().board != *board);
    let side_of = |index: usize| match sides[..] {
        [side, ..] if boards.len() == 1 => Some(side),
        _ => sides.get(index).copied().filter(|_| sides.len() == boards.len()),
    };
    let positions = boards.iter().enumerate().filter(|(_, board)| is_new(board));
    let mut records: Vec<_> = positions.map(|(at, &board)| position(board, side_of(at))).collect();
    records.extend(games);
    (!records.is_empty()).then_some(records)
}

fn has_both(cells: &Cells) -> bool {
    cells.contains(&Cell::Star) && cells.contains(&Cell::Zero)
}

/// Once the game is over it does not matter whose turn it is, and programs do not say.
pub fn position(board: Board, to_move: Option<Side>) -> RecordBuilder {
    let by_count = Position { board, to_move: side_by_count(&board) };
    let start = to_move.map(|to_move| Position { board, to_move });
    let mut builder = RecordBuilder::default();
    builder.set_up(
        start.or(by_count.is_over().then_some(by_count)).ok_or(Fault::NoSideToMove(board.into())),
    );
    builder
}

/// Whose turn it is if nobody has passed.
fn side_by_count(board: &Board) -> Side {
    if board.empties().is_multiple_of(2) { Side::Black } else { Side::White }
}

fn discs(cells: &Cells) -> Board {
    let has = |cell| cells.contains(&cell);
    let is_zero_empty = !has(Cell::Empty)
        && (has(Cell::Disc(Side::White)) || cells.iter().any(|it| matches!(it, Cell::Number(_))));
    Board::from_fn(|square| match cells[square.index()] {
        Cell::Star if has(Cell::Disc(Side::Black)) => None,
        Cell::Zero if is_zero_empty => None,
        cell => cell.side(),
    })
}

/// The sides that the nearest caption names, and the text after it.
fn caption<'a>(grid: &Grid<'a>, above: &str) -> (Vec<Side>, &'a str) {
    let beside = grid.notes.iter().map(|note| sides_to_move(note)).find(|it| !it.is_empty());
    let on_last_row = || grid.notes.last().and_then(|note| lone_side(note)).map(|side| vec![side]);
    if let Some(sides) = beside.or_else(on_last_row).or_else(|| zebras_mark(&grid.notes)) {
        return (sides, grid.below.rest);
    }
    let over = (above.trim_end().rsplit('\n').take(3 * CAPTION_LINES).enumerate())
        .filter(|(_, line)| !line.trim().is_empty())
        .take(CAPTION_LINES)
        .map(|(distance, line)| (distance, sides_to_move(line)))
        .find(|(_, sides)| !sides.is_empty());
    match (over, caption_below(grid.below)) {
        // Between two boards, a caption belongs to the lower if the upper has one above.
        (Some((near, sides)), Some((far, _, after))) if near < far || begins_soon(after) => {
            (sides, grid.below.rest)
        }
        (_, Some((_, sides, after))) => (sides, after.rest),
        (over, None) => (over.map(|(_, sides)| sides).unwrap_or_default(), grid.below.rest),
    }
}

/// Zebra puts `(*)` or `(O)` beside the player who is to move.
fn zebras_mark(notes: &[String]) -> Option<Vec<Side>> {
    let words = notes.iter().flat_map(|note| note.split_whitespace());
    let marks: Vec<Side> =
        words.filter(|it| matches!(*it, "(*)" | "(O)")).filter_map(lone_side).collect();
    (marks.len() == 1).then_some(marks)
}

/// Its distance, its sides, and the lines after it.
fn caption_below(mut lines: Lines) -> Option<(usize, Vec<Side>, Lines)> {
    let (mut distance, mut is_next, mut after_blank) = (0, true, false);
    for _ in 0..3 * CAPTION_LINES {
        let line = lines.next()?;
        if grid::is_rule(line)
            || line.trim().trim_matches('-').is_empty()
            || Header::of(line).is_some()
        {
            after_blank = line.trim().is_empty();
            continue;
        }
        if distance == CAPTION_LINES || grid::is_row(&cells::tokens(line)) {
            break;
        }
        let lone = lone_side(line).filter(|_| std::mem::take(&mut is_next));
        let sides = lone.map_or_else(|| sides_to_move(line), |side| vec![side]);
        if !sides.is_empty() {
            let heads_next_board = after_blank && begins(lines);
            return (!heads_next_board).then_some((distance, sides, lines));
        }
        (distance, is_next) = (distance + 1, false);
    }
    None
}

fn begins_soon(mut lines: Lines) -> bool {
    (0..CAPTION_LINES).any(|_| {
        lines.skip_blank();
        let is_here = begins(lines);
        lines.next();
        is_here
    })
}

/// `None` for a table of numbers that shows no sign of being a game.
fn numbered_game(cells: &Cells, first_mover: Option<Side>) -> Option<RecordBuilder> {
    let number = |square: Square| match cells[square.index()] {
        Cell::Number(number) => Some((usize::from(number), square)),
        _ => None,
    };
    let mut numbered: Vec<(usize, Square)> = Square::all().filter_map(number).collect();
    numbered.sort_unstable();
    let &(first, first_square) = numbered.first()?;
    let start = start_of(cells, &numbered, first_mover);
    if !cells.iter().any(|cell| matches!(cell, Cell::Disc(_)))
        && (first != 1 || !start.is_legal(first_square))
    {
        // Ones and twos may be the two sides, but nothing says which is which.
        let is_matrix = numbered.len() >= 4 && numbered.iter().all(|&(number, _)| number <= 2);
        return is_matrix.then(|| RecordBuilder::failed(Fault::Diagram));
    }
    let first = if start == Position::start() { 1 } else { first };
    let mut builder = RecordBuilder::default();
    builder.set_up(Ok(start));
    for (index, &(number, square)) in numbered.iter().enumerate() {
        if number != first + index || numbered.get(index + 1).is_some_and(|next| next.0 == number) {
            builder.fail_at_move(Fault::Unnumbered);
        }
        builder.play(Move::Place(square));
    }
    Some(builder)
}

/// The discs that have no number. The four in the centre may be drawn in the colours that they end with.
fn start_of(cells: &Cells, numbered: &[(usize, Square)], first_mover: Option<Side>) -> Position {
    let board = discs(cells);
    let fits =
        |start: &Position| Line::from_squares(*start, numbered.iter().map(|it| it.1)).is_ok();
    let usual = side_by_count(&board);
    let sides = first_mover.into_iter().chain([usual, !usual]);
    let mut drawn = sides.map(|to_move| Position { board, to_move });
    let is_set_up = board.empties() < 60;
    let standard =
        Some(Position::start()).filter(|start| !is_set_up && first_mover.is_none() && fits(start));
    standard.or_else(|| drawn.find(fits)).unwrap_or_else(|| match is_set_up {
        true => Position { board, to_move: first_mover.unwrap_or(usual) },
        false => Position::start(),
    })
}
