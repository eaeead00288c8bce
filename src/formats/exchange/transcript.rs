//! Plain text: transcripts, board strings and diagrams, alone or amid prose.
//!
//! Such text does not say where a game begins or ends: two lines may be two games or one that
//! was wrapped, and a name may look like a square. Each run of moves is therefore tried both as
//! a new game and as more of the last one. The rules nearly always decide; where they do not,
//! the layout does.

use std::borrow::Cow;
use std::str::Lines;

use super::fragment::{Before, Fragment, MIN_LEGAL_RUN, fragments};
use super::notation::{self, Kind};
use super::record_builder::RecordBuilder;
use super::{Output, ReadError, Record, board_string, diagram, remarks};
use crate::rules::{Position, Square};

/// Amid prose, so many squares are a game even if the first is illegal.
const MIN_SQUARES_IN_PROSE: usize = 5;

/// One lower-case line. The start position leads it where the moves alone would not do.
pub fn write(record: &Record) -> String {
    let (start, moves) = (record.line.start(), record.line.transcript());
    let board = || start.to_string().to_ascii_lowercase();
    if moves.is_empty() {
        format!("{}\n", board())
    } else if *start == Position::start() {
        moves + "\n"
    } else {
        format!("{};{moves}\n", board())
    }
}

/// Reads text that has been folded.
pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    let mut reader = Reader { games, last: None, doubtful: None, in_digits: false };
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        if line.trim_start().starts_with('%') {
            continue;
        }
        if let Some(builder) = diagram::read(line, &mut lines) {
            reader.begin(builder)?;
        } else {
            let line = join_split_squares(line, &mut lines);
            reader.read_line(&line, lines.clone().next().unwrap_or_default())?;
        }
    }
    reader.finish()
}

struct Reader<'a, 'b> {
    games: &'a mut Output<'b>,
    last: Option<TranscriptGame>,
    /// The first run that was taken for prose. It is read after all if there is nothing else.
    doubtful: Option<RecordBuilder>,
    /// The last game is written in pairs of digits.
    in_digits: bool,
}

impl Reader<'_, '_> {
    fn read_line(&mut self, line: &str, below: &str) -> Result<(), ReadError> {
        if let Some(builder) = board_string::read(line) {
            return self.begin(builder);
        }
        let spelled = spell_digit_pairs(line).filter(|spelled| {
            let opens = |it: Fragment| it.legal_from(Position::start()) >= MIN_LEGAL_RUN;
            self.in_digits || fragments(spelled).next().is_some_and(opens)
        });
        self.in_digits = spelled.is_some();
        let mut has_moves = false;
        for fragment in fragments(&spelled.map_or_else(|| remarks::strip(line), Cow::from)) {
            has_moves = true;
            self.take(&fragment, below)?;
        }
        if !has_moves && notation::words(line).any(|word| word.kind == Kind::Prose) {
            self.interrupt();
        }
        Ok(())
    }

    fn take(&mut self, fragment: &Fragment, below: &str) -> Result<(), ReadError> {
        let legal_from_start = fragment.legal_from(Position::start());
        if let Some(game) =
            self.last.as_mut().filter(|game| game.goes_on_with(fragment, legal_from_start, below))
        {
            game.go_on(fragment);
        } else if is_a_game(fragment, legal_from_start) {
            self.begin(RecordBuilder::default())?;
            if let Some(game) = &mut self.last {
                game.play(fragment);
            }
        } else {
            self.interrupt();
            if self.doubtful.is_none() && fragment.squares > 1 {
                fragment.play(self.doubtful.insert(RecordBuilder::default()));
            }
        }
        Ok(())
    }

    fn begin(&mut self, builder: RecordBuilder) -> Result<(), ReadError> {
        let game = TranscriptGame { builder, ..TranscriptGame::default() };
        self.last.replace(game).map_or(Ok(()), |game| self.games.add(game.builder))
    }

    fn interrupt(&mut self) {
        if let Some(game) = &mut self.last {
            game.after_last_move = AfterLastMove::Prose;
        }
    }

    fn finish(self) -> Result<(), ReadError> {
        if let Some(builder) = self.last.map(|game| game.builder).or(self.doubtful) {
            self.games.add(builder)?;
        }
        Ok(())
    }
}

/// Whether a fragment is meant as a game. `legal_from_start` counts its legal moves from there.
fn is_a_game(fragment: &Fragment, legal_from_start: usize) -> bool {
    if fragment.in_address {
        legal_from_start >= MIN_LEGAL_RUN
    } else if fragment.fills_line() {
        fragment.squares > 0
    } else if legal_from_start > 0 {
        fragment.squares > 1 || fragment.number == Some(1)
    } else {
        fragment.squares >= MIN_SQUARES_IN_PROSE
    }
}

fn begins_in_mid_game(line: &str) -> bool {
    let first = fragments(line).next().filter(|fragment| fragment.begins_line);
    first.is_some_and(|it| it.legal_from(Position::start()) < it.squares.min(MIN_LEGAL_RUN))
}

/// The game that was read last, and how it was laid out.
#[derive(Default)]
struct TranscriptGame {
    builder: RecordBuilder,
    is_numbered: bool,
    is_spaced: bool,
    /// It has run over more than one line, or has a pair of moves to the line.
    is_wrapped: bool,
    after_last_move: AfterLastMove,
}

/// What has come since a game's last move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum AfterLastMove {
    #[default]
    LineEnd,
    RestOfLine {
        after_joined: bool,
    },
    Prose,
}

impl TranscriptGame {
    fn goes_on_with(&self, fragment: &Fragment, legal_from_start: usize, below: &str) -> bool {
        let position = self.builder.position();
        let legal_from_here = position.map_or(0, |&position| fragment.legal_from(position));
        let is_long_enough = |legal| legal > 0 && legal >= fragment.squares.min(MIN_LEGAL_RUN);
        let is_open = position.is_none_or(|position| !position.is_over());
        let on_same_line = self.runs_into(fragment);
        let on_next_line = self.after_last_move == AfterLastMove::LineEnd && fragment.begins_line;
        let counts_on =
            self.is_numbered && fragment.number.is_some_and(|it| it > 1) && !fragment.is_joined;
        // A move or two on a line below spaced moves are what wrapping has left over.
        let is_remnant =
            self.is_spaced && fragment.fills_line() && fragment.squares < MIN_LEGAL_RUN;
        let is_wrapped = on_next_line && is_open && (self.is_wrapped || is_remnant);
        if counts_on || on_same_line || is_wrapped {
            legal_from_start <= legal_from_here
                || legal_from_start < 2
                || !is_long_enough(legal_from_start)
        } else if on_next_line {
            let suits_both = legal_from_here == legal_from_start
                && legal_from_here == fragment.squares
                && fragment.ends_line;
            legal_from_here > legal_from_start && is_long_enough(legal_from_here)
                || suits_both && begins_in_mid_game(below)
        } else {
            legal_from_here > legal_from_start && legal_from_here >= MIN_LEGAL_RUN
        }
    }

    /// Whether at most one word parts a fragment from this game's last move.
    fn runs_into(&self, fragment: &Fragment) -> bool {
        let AfterLastMove::RestOfLine { after_joined } = self.after_last_move else { return false };
        let is_near = match fragment.before {
            Before::Nothing => !fragment.begins_line && fragment.number != Some(1),
            Before::Word(_) => !fragment.in_address,
            Before::Words => false,
        };
        is_near && fragment.squares >= if after_joined { MIN_LEGAL_RUN } else { 1 }
    }

    fn go_on(&mut self, fragment: &Fragment) {
        // Between two moves, a word no longer than a square is a mistyped one.
        if let Before::Word(word) = fragment.before
            && word.chars().nth(2).is_none()
        {
            self.builder.fail_as_not_a_move(word);
        }
        self.is_wrapped |= fragment.begins_line;
        self.play(fragment);
    }

    fn play(&mut self, fragment: &Fragment) {
        fragment.play(&mut self.builder);
        self.is_spaced = fragment.is_spaced;
        self.is_wrapped |= self.is_spaced && fragment.squares == 2 && fragment.fills_line();
        self.is_numbered |= fragment.number.is_some() && !fragment.is_joined;
        let rest = AfterLastMove::RestOfLine { after_joined: fragment.is_joined };
        self.after_last_move = if fragment.ends_line { AfterLastMove::LineEnd } else { rest };
    }
}

/// Joins lines where a transcript was wrapped between a square's letter and its digit.
fn join_split_squares<'a>(line: &'a str, lines: &mut Lines<'a>) -> Cow<'a, str> {
    let is_square =
        |letter: u8, digit: u8| Square::from_chars(letter.into(), digit.into()).is_some();
    let mut line = Cow::from(line);
    while let [.., a, b, letter] = *line.as_bytes()
        && is_square(a, b)
        && let Some(next) = lines.clone().next()
        && next.bytes().next().is_some_and(|digit| is_square(letter, digit))
    {
        line += next;
        lines.next();
    }
    line
}

/// A line of nothing but squares as numbers, `56 64 33`, respelled as `f5d6c3`.
fn spell_digit_pairs(line: &str) -> Option<String> {
    let mut spelled = String::new();
    for pair in line.split([' ', '\t', ',', '-']).flat_map(|word| word.as_bytes().chunks(2)) {
        let number = str::from_utf8(pair).ok()?.parse().ok()?;
        spelled += &notation::numbered_square(number)?.to_string();
    }
    (!spelled.is_empty()).then_some(spelled)
}
