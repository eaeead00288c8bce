//! A line of moves, with whatever leads up to them: nothing, a label, or the words of a log.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::replay::{MIN_OPENING, legal_from, legal_from_start, reach_from_start, reached};
use super::run::{Run, Setting, Tail};
use crate::formats::encoding::fold_char;
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{self, Kind, Token, tokens};
use crate::rules::{Position, Square};

/// So many squares say whether a line opens a game.
pub const SAMPLE: usize = 12;
/// A remark does not quote so many moves from the start.
pub const WHOLE_GAME: usize = 20;
/// A line may have so many squares in names and addresses before its game.
const MOST_FALSE_STARTS: usize = 4;
/// So many lines show whether a text is a log.
const LOG_SAMPLE_LINES: usize = 12;

/// What stands before a game's moves, from the plainest to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lead {
    /// Nothing, or a heading such as `Moves:` or `Game 2:`.
    Heading,
    /// Anything that ends in punctuation: `Ann v Ben:`, `Ann,Ben,` or a web address.
    Label,
    /// Words.
    Sentence,
}

/// A game that opens within a line, and the text before it. A few moves apart in a sentence are none.
/// Its moves may be wrapped onto the lines `below`.
pub fn find_game<'a>(line: &'a str, below: Lines) -> Option<(Lead, &'a str, Run<'a>)> {
    starts(line).take(MOST_FALSE_STARTS).find_map(|start| {
        let (before, run) = (&line[..start], Run::parse(&line[start..], Setting::default()));
        let lead = match lead(before) {
            Lead::Heading if matches!(run.tail, Tail::Verb | Tail::Supposition) => Lead::Sentence,
            lead => lead,
        };
        let is_game = match lead {
            Lead::Heading if !before.is_empty() && run.squares > 1 => true,
            Lead::Sentence if !run.is_joined && run.squares < WHOLE_GAME => false,
            _ => {
                let (squares, _) = wrapped(&run, below, SAMPLE);
                reach_from_start(&squares) >= MIN_OPENING - usize::from(run.is_joined)
            }
        };

        is_game.then_some((lead, before, run))
    })
}

/// Up to `most` squares of a game that opens with `run` and may go on in the lines `below`, and the
/// lines that are left. A line goes on with it unless it does better as a game of its own.
pub fn wrapped<'a>(
    run: &Run,
    mut below: Lines<'a>,
    most: usize,
) -> (Vec<Option<Square>>, Lines<'a>) {
    let mut squares: Vec<_> = run.squares().take(most).collect();
    let (mut position, mut played, mut tail) = (Some(Position::start()), 0, run.tail);
    while tail == Tail::None && squares.len() < most {
        let setting = Setting { is_in_game: true, ..Setting::default() };
        let next = Run::parse(below.peek().unwrap_or_default(), setting);
        if next.squares == 0 || next.number == Some(1) {
            break;
        }
        position = position.and_then(|it| reached(it, &squares[played..]));
        let as_more = position.map_or(MIN_OPENING - 1, |it| legal_from(it, next.squares()));
        if legal_from_start(next.squares()) > as_more {
            break;
        }
        (played, tail) = (squares.len(), next.tail);
        squares.extend(next.squares().take(most - played));
        below.next();
    }
    (squares, below)
}

/// The moves that begin a text, or that follow a heading such as `moves=` in it.
pub fn find_moves(text: &str) -> Option<Run<'_>> {
    let is_headed = |&start: &usize| {
        let word = tokens(&text[..start]).filter(|it| it.kind == Kind::Word).last();
        word.is_none_or(|word| Heading::of(word.text) == Some(Heading::Moves))
    };
    let start = starts(text).take(MOST_FALSE_STARTS).find(is_headed)?;
    Some(Run::parse(&text[start..], Setting::default()))
}

/// Where the first run of a line begins, and each that follows a word. A number belongs to its run.
fn starts(line: &str) -> impl Iterator<Item = usize> + '_ {
    let (mut is_after_word, mut number) = (true, None);
    tokens(line).filter_map(move |token| {
        let before = number.take();
        match token.kind {
            Kind::Word | Kind::Sign('(') => is_after_word = true,
            Kind::Number(_) if token.text.ends_with('.') => number = Some(token.start),
            Kind::Moves | Kind::Mistyped
                if is_after_word && token.squares().any(|it| it.is_some()) =>
            {
                is_after_word = false;
                return Some(before.unwrap_or(token.start));
            }
            _ => {}
        }
        None
    })
}

fn lead(before: &str) -> Lead {
    let label = before.trim_end();
    if is_heading(label) {
        Lead::Heading
    } else if before.len() > label.len() + 1
        || before.ends_with('\t')
        || label.ends_with(|it| ":,;|=-/#\"'".contains(fold_char(it)))
        || tokens(label).last().is_some_and(|it| !matches!(it.kind, Kind::Word | Kind::Sign(_)))
    {
        Lead::Label
    } else {
        Lead::Sentence
    }
}

/// Whether the only word of a text, if it has one, is such as `Moves` or `Game`.
pub fn is_heading(text: &str) -> bool {
    let mut words = tokens(text).filter(|it| it.kind == Kind::Word);
    words.next().is_none_or(|it| Heading::of(it.text) == Some(Heading::Moves))
        && words.next().is_none()
}

/// A log has a move or two in each row, after the same words for each player: `Ann plays f5`.
#[derive(Default)]
pub struct Log {
    leads: Vec<String>,
}

impl Log {
    pub fn may_begin(line: &str) -> bool {
        first_after_words(line).is_some_and(|first| legal_from_start(first.squares()) > 0)
    }

    /// The log that begins with the first of `lines`, if its rows are worded in no more than two ways
    /// and open a game.
    pub fn begin(mut lines: Lines) -> Option<Log> {
        let top = lines.next()?;

        let (first, run) = log_row(top)?;
        let (mut log, mut squares) = (Log { leads: vec![first] }, Vec::from_iter(run.squares()));

        let is_aside = |line: &str| {
            (line.starts_with(['(', '{']) || line.ends_with('}')) && !top.starts_with(['(', '{'])
        };
        let below = std::iter::from_fn(|| lines.next_filled()).take(LOG_SAMPLE_LINES);
        for line in below.filter(|it| !is_aside(it) && tokens(it).any(|token| token.is_move())) {
            let Some((lead, run)) = log_row(line) else { break };
            if !log.leads.contains(&lead) {
                if log.leads.len() == 2 {
                    break;
                }
                log.leads.push(lead);
            }
            squares.extend(run.squares());
        }
        (reach_from_start(&squares) >= MIN_OPENING).then_some(log)
    }

    /// The moves of a line that is worded like the log's rows.
    pub fn row<'a>(&self, line: &'a str) -> Option<Run<'a>> {
        self.leads.first()?;
        log_row(line).filter(|(lead, _)| self.leads.contains(lead)).map(|(_, run)| run)
    }
}

/// The words before a line's first move, and the run that begins there.
fn log_row(line: &str) -> Option<(String, Run<'_>)> {
    let first = first_after_words(line)?;
    let lead = line[..first.start].chars().filter(|it| it.is_alphabetic()).collect();
    let run = Run::parse(&line[first.start..], Setting { has_names: true, ..Setting::default() });
    (run.squares <= 2 && !run.is_joined).then_some((lead, run))
}

/// The first move of a line that begins with words. Before a square, a word such as `P1` is a name.
fn first_after_words(line: &str) -> Option<Token<'_>> {
    let (mut has_words, mut mistyped) = (false, None);
    for token in tokens(line) {
        match token.kind {
            Kind::Moves => return has_words.then_some(token),
            Kind::Word if mistyped.is_some() => break,
            Kind::Mistyped if has_words => mistyped = Some(token),
            Kind::Word | Kind::Mistyped => has_words = true,
            _ => {}
        }
    }
    mistyped
}

/// How many moves a row may have below headings such as `No Black White Comment`. Words that are no
/// known headings may stand among them only if the line is spaced out in columns.
pub fn moves_under(line: &str) -> Option<usize> {
    let line = line.trim();
    let is_spaced = line.contains("  ") || line.contains('\t');
    line.contains([' ', '\t']).then_some(())?;
    let (mut moves, mut known, mut unknown) = (0, 0, 0);
    for token in tokens(line).filter(|it| !matches!(it.kind, Kind::Sign(_))) {
        let heading = Heading::of(token.text);
        let is_move = token.text.eq_ignore_ascii_case("played");
        moves +=
            usize::from(is_move || matches!(heading, Some(Heading::Move | Heading::Player(_))));
        *(if heading.is_some() { &mut known } else { &mut unknown }) += 1;
        (token.kind == Kind::Word && unknown <= usize::from(is_spaced)).then_some(())?;
    }
    (moves > 0 && known > 1).then_some(moves)
}

/// Undoes the `%20` and `+` of a web address.
pub fn decode_address(line: &str) -> Cow<'_, str> {
    if line.len() > 12 && line.contains("://") && line.contains(['%', '+']) {
        percent_decode_str(&line.replace('+', " ")).decode_utf8_lossy().into_owned().into()
    } else {
        line.into()
    }
}

/// A line of nothing but squares with the row first, `56 64 33` or `5f 6d 3c`, respelled as `f5d6c3`.
pub fn from_rows_first(line: &str) -> Option<String> {
    line.trim_start().starts_with(|it: char| it.is_ascii_digit()).then_some(())?;
    let pairs = line.split([' ', '\t', ',', '-']).flat_map(|word| word.as_bytes().chunks(2));
    let square = |pair: &[u8]| match *pair {
        [row, column @ b'A'..=b'z'] => Square::from_chars(column.into(), row.into()),
        _ => notation::numbered_square(str::from_utf8(pair).ok()?.parse().ok()?),
    };
    pairs.clone().all(|pair| square(pair).is_some()).then_some(())?;
    Some(pairs.filter_map(square).map(|it| it.to_string()).collect())
}
