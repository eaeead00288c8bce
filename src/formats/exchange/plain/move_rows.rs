//! A game with a move or a pair of moves in each line, among other words: a score sheet, a log, or a
//! table such as `1,B,e6,33`.

use super::fragment::{MIN_LEGAL_RUN, after, legal_run};
use super::{remarks, spelling};
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{self, ASIDE, Kind};
use crate::rules::{Move, Position};

/// With a row for each pass too.
const MOST_ROWS: usize = 130;
/// Enough to tell the layout by, and whether the game is a long one.
const SAMPLE_ROWS: usize = 12;
const MOST_SQUARES_IN_ROW: usize = 4;
const MAX_ROW_BYTES: usize = 300;
/// Lines without a move that may stand between two rows.
const MOST_LINES_BETWEEN: usize = 3;
/// So many rows of one shape are a game, even if the second move is illegal.
const MIN_LIKE_ROWS: usize = 5;
/// How many squares of a row come before its moves, and how many moves it has. The others may be a
/// name such as `g1`, or a better move.
const LAYOUTS: [(usize, usize); 3] = [(0, 2), (0, 1), (1, 1)];

struct Row<'a> {
    entries: Vec<Entry>,
    /// How many words it has that are neither moves nor numbers.
    words: usize,
    /// Lines without a move lie above it.
    is_after_gap: bool,
    /// The asides that stand on lines of their own below it.
    remarks: String,
    below: Lines<'a>,
}

struct Entry {
    /// `None` for a mistyped square.
    attempt: Option<Move>,
    /// With its marks and asides.
    text: String,
}

/// If such a game begins with the first of `lines`, takes it and returns its moves as one line.
/// `reached` is the position of a game that the line may belong to instead.
pub fn read(lines: &mut Lines, reached: Option<Position>) -> Option<String> {
    let mut ahead = *lines;
    let first = row(ahead.next()?, false, ahead)?;
    let opens = |position: Position| {
        first.entries.iter().take(2).any(|it| legal_run(position, it.attempt.into_iter()) == 1)
    };
    if !opens(Position::start()) || reached.is_some_and(opens) && first.words == 0 {
        return None;
    }
    let mut rows = vec![first];
    // Without other words near the top, the lines are an ordinary transcript.
    add_rows(&mut rows, 3);
    rows.iter().any(|row| row.words > 0).then_some(())?;
    add_rows(&mut rows, SAMPLE_ROWS);
    let layouts =
        LAYOUTS.into_iter().rev().map(|layout| (legal(Position::start(), &rows, layout), layout));
    let (legal_moves, layout) = layouts.max_by_key(|(legal, _)| *legal)?;
    if game_length(&rows, layout) > SAMPLE_ROWS / 2 {
        add_rows(&mut rows, MOST_ROWS);
    }
    let rows = &rows[..game_length(&rows, layout)];
    let goes_on = reached.is_some_and(|position| legal(position, rows, layout) >= legal_moves);
    let is_game = legal_moves >= MIN_LEGAL_RUN || legal_moves > 0 && rows.len() >= MIN_LIKE_ROWS;
    if !is_game || goes_on || rows.len() < 2 || rows.iter().all(|row| row.words == 0) {
        return None;
    }
    *lines = rows.last()?.below;
    Some(rows.iter().map(|row| row.text(layout)).collect())
}

fn add_rows(rows: &mut Vec<Row>, most: usize) {
    while rows.len() < most
        && let Some(next) = rows.last().and_then(|last| next_row(last.below))
    {
        rows.push(next);
    }
}

impl Row<'_> {
    fn moves(&self, (skipped, count): (usize, usize)) -> &[Entry] {
        let entries = self.entries.get(skipped..).unwrap_or_default();
        &entries[..count.min(entries.len())]
    }

    /// A square after its moves is kept as a comment.
    fn text(&self, layout: (usize, usize)) -> String {
        let moves = self.moves(layout).iter().map(|entry| format!("{} ", entry.text));
        let others =
            self.entries.iter().skip(layout.0 + layout.1).filter_map(|it| it.attempt?.square());
        let others = others.map(|square| format!("{}{{{square}}}{} ", ASIDE[0], ASIDE[1]));
        moves.chain(others).chain([self.remarks.clone()]).collect()
    }
}

fn legal(position: Position, rows: &[Row], layout: (usize, usize)) -> usize {
    legal_run(position, rows.iter().flat_map(|row| row.moves(layout)).map_while(|it| it.attempt))
}

/// The game ends before a row that begins another, or that neither suits it nor looks like the others.
fn game_length(rows: &[Row], layout: (usize, usize)) -> usize {
    let mut reached = Some(Position::start());
    for (index, row) in rows.iter().enumerate() {
        let from_here = |position| legal(position, &rows[index..rows.len().min(index + 6)], layout);
        let (as_new, as_more) = (from_here(Position::start()), reached.map_or(0, from_here));
        let is_alike = rows[..index.min(2)].iter().any(|top| top.words == row.words);
        let begins_another =
            as_new > as_more && as_new >= MIN_LEGAL_RUN.min(rows.len() - index).max(2);
        let is_over = reached.is_some_and(|position| position.is_over());
        let belongs = if row.is_after_gap {
            is_alike && as_more > 0 || as_more > 1
        } else {
            is_alike || as_more > 0
        };
        if index > 0 && (begins_another || is_over || !belongs) {
            return index;
        }
        for entry in row.moves(layout).iter().filter(|it| it.attempt != Some(Move::Pass)) {
            reached = reached.zip(entry.attempt).and_then(|(at, attempt)| after(at, attempt));
        }
    }
    rows.len()
}

fn next_row(mut lines: Lines) -> Option<Row> {
    for skipped in 0..=MOST_LINES_BETWEEN {
        let line = lines.next_filled().filter(|line| line.len() <= MAX_ROW_BYTES)?;
        if let Some(row) = row(line, skipped > 0, lines) {
            return Some(row);
        }
        // Whatever else could be a game or a position is not passed over.
        if line.contains(['-', '.', '|']) && line.matches(['-', '.', '|']).count() >= 6
            || notation::words(line).any(|word| word.squares() > 1 || word.kind == Kind::Moves)
        {
            break;
        }
    }
    None
}

fn row<'a>(line: &str, is_after_gap: bool, mut below: Lines<'a>) -> Option<Row<'a>> {
    let is_joined = |word: notation::Word| word.kind == Kind::Moves && word.squares() > 1;
    if line.len() > MAX_ROW_BYTES || notation::words(line).next().is_some_and(is_joined) {
        return None;
    }
    let joined = remarks::join_open(line, &mut below, false);
    let marked = remarks::mark(&joined, false);
    let line = spelling::usual(&marked);
    // A side's name before the move has been taken out, but is a word all the same.
    let mut words = usize::from(line.len() < marked.len());
    let (mut entries, mut mistyped) = (Vec::<Entry>::new(), None);
    for word in notation::words(&line) {
        match (word.kind, entries.last_mut()) {
            _ if is_joined(word) => return None,
            (Kind::Moves, _) => {
                entries.push(Entry { attempt: word.moves().next(), text: word.text.to_owned() });
            }
            (Kind::Aside, Some(entry)) => entry.text += &format!(" {}{}", word.text, ASIDE[1]),
            (Kind::Mark, Some(entry)) => entry.text += word.text,
            (Kind::Mistyped, _) if word.text.len() <= 3 => {
                words += usize::from(mistyped.replace(word.text).is_some());
            }
            (Kind::Mistyped | Kind::Prose, _) => words += 1,
            _ => {}
        }
    }
    // Beside a square, a word such as `P1` is a name.
    match mistyped {
        Some(text) if entries.is_empty() => {
            entries.push(Entry { attempt: None, text: text.to_owned() })
        }
        Some(_) => words += 1,
        None => {}
    }
    (1..=MOST_SQUARES_IN_ROW).contains(&entries.len()).then_some(())?;
    // Where the rows themselves are in brackets, so is the next.
    let is_bracketed = remarks::alone(&joined).is_some();
    let remarks = if is_bracketed { String::new() } else { take_remarks(&mut below) };
    Some(Row { entries, words, is_after_gap, remarks, below })
}

/// Takes the remarks that fill the next lines, since a square that one of them names is no move.
fn take_remarks(lines: &mut Lines) -> String {
    let (mut asides, mut ahead) = (String::new(), *lines);
    for _ in 0..MOST_LINES_BETWEEN {
        let line = ahead.next_filled().map(|line| remarks::join_open(line, &mut ahead, true));
        let Some(aside) = line.and_then(|line| remarks::alone(&line)) else { break };
        asides.extend([&aside, " "]);
        *lines = ahead;
    }
    asides
}
