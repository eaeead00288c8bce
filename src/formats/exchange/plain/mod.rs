//! Plain text: transcripts, board strings and diagrams, alone or amid prose.
//!
//! Such text does not say where a game begins or ends: two lines may be two games or one that
//! was wrapped, and a name may look like a square. Each run of moves is therefore tried both as
//! a new game and as more of the last one. The rules nearly always decide; where they do not,
//! the layout does.

mod fragment;
mod last_game;
mod move_rows;
mod remarks;
mod spelling;
mod stray_moves;

use std::borrow::Cow;

use self::fragment::{Before, Fragment, MIN_LEGAL_RUN, fragments};
use self::last_game::LastGame;
use self::stray_moves::StrayMoves;
use super::board_string::{self, BoardString};
use super::lines::Lines;
use super::notation::{self, Kind};
use super::record_builder::RecordBuilder;
use super::{Fault, Output, ReadError, diagram};
use crate::rules::Position;

/// Amid prose, so many squares are a game even if the first is illegal.
const MIN_SQUARES_IN_PROSE: usize = 5;

/// Reads text that has been folded. The first run that is taken for prose goes to `doubtful`.
pub fn read(
    text: &str,
    games: &mut Output,
    doubtful: &mut Option<RecordBuilder>,
) -> Result<(), ReadError> {
    let stray = StrayMoves::default();
    let mut reader = Reader { games, last: None, doubtful, stray, has_rows_first: false };
    let (mut lines, mut unclaimed) = (Lines::new(text), 0);
    loop {
        lines.skip_blank();
        let at = text.len() - lines.rest.len();
        let Some(line) = lines.peek() else { break };
        reader.games.set_progress(at, text.len());
        if line.trim_start().starts_with('%') {
            lines.next();
        } else if line.len() < 6 && !line.contains(|it: char| it.is_ascii_digit() || it == '{') {
            reader.read_short_line(line);
            lines.next();
        } else if let Some(diagram) = diagram::read(&text[unclaimed.min(at)..at], lines) {
            diagram
                .records
                .into_iter()
                .try_for_each(|builder| reader.begin_at_position(builder))?;
            (lines, unclaimed) = (diagram.below, text.len() - diagram.unclaimed.len());
        } else {
            reader.read_from(&mut lines)?;
        }
    }
    reader.begin(None)
}

/// A game that a cell of a table holds: a transcript, or a position and perhaps moves.
pub fn read_cell(text: &str) -> RecordBuilder {
    let mut builder = RecordBuilder::default();
    let position = board_string::find(text);
    let moves = position.as_ref().map_or(text, |found| without_scores(found.after));
    let is_set_up = position.map(|found| builder.set_up(found.position)).is_some();
    let moves = remarks::mark(moves, false);
    let moves =
        spelling::from_rows_first(&moves).map_or_else(|| spelling::usual(&moves), Cow::from);
    for word in notation::words(&moves) {
        match word.kind {
            Kind::Aside => remarks::add(&mut builder, word),
            Kind::Prose if is_set_up && !builder.has_moves() => {}
            _ => notation::play(&mut builder, word),
        }
    }
    if !is_set_up && !builder.has_moves() {
        builder.fail_as_not_a_move(text);
    }
    builder
}

/// Whether a line begins with the first moves of a game, which do not suit the position reached.
/// Unless it `is_set_off` from the lines above, they must be joined or numbered.
pub fn begins_new_game(line: &str, reached: Option<&Position>, is_set_off: bool) -> bool {
    let is_bare = line.trim_start().starts_with(char::is_alphanumeric);
    fragments(line).next().filter(|run| is_bare && run.begins_line).is_some_and(|run| {
        let is_marked = run.number.map_or(is_set_off || run.is_joined, |number| number == 1);
        let from_start = if is_marked { run.legal_from(Position::start()) } else { 0 };
        from_start >= MIN_LEGAL_RUN && reached.is_none_or(|&it| run.legal_from(it) < from_start)
    })
}

struct Reader<'a, 'b> {
    games: &'a mut Output<'b>,
    last: Option<LastGame>,
    doubtful: &'a mut Option<RecordBuilder>,
    stray: StrayMoves,
    /// The last game is written with each square's row first.
    has_rows_first: bool,
}

impl Reader<'_, '_> {
    fn read_short_line(&mut self, line: &str) {
        if line.contains(char::is_alphabetic)
            && !notation::words(&spelling::usual(line)).any(|it| it.kind == Kind::Moves)
        {
            self.interrupt();
        }
    }

    /// Takes a line, or several that belong together.
    fn read_from(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let reached = self.last.as_ref().and_then(LastGame::open_position);
        if let Some(moves) = move_rows::read(lines, reached) {
            let mut builder = RecordBuilder::default();
            fragments(&moves).for_each(|fragment| fragment.play(&mut builder));
            return self.begin(Some(builder));
        }
        let line = spelling::join_split_squares(lines.next().unwrap_or_default(), lines);
        let line = spelling::decode_address(&line);
        self.stray.note_line();
        match board_string::find(&line) {
            Some(found) => self.read_positions(found, *lines),
            None => self.read_moves(
                &remarks::join_open(&line, lines, reached.is_some()),
                lines.peek().unwrap_or_default(),
            ),
        }
    }

    /// A line with one position or more, and the moves before and after each.
    fn read_positions(&mut self, mut found: BoardString, below: Lines) -> Result<(), ReadError> {
        loop {
            self.read_moves(found.before, "")?;
            let mut builder = RecordBuilder::default();
            match found.position {
                Err(Fault::NoSideToMove(board)) => {
                    let caption =
                        diagram::caption_below(below).filter(|(distance, ..)| *distance == 0);
                    builder = diagram::position(*board, caption.map(|(_, sides, _)| sides[0]));
                }
                position => builder.set_up(position),
            }
            self.begin_at_position(builder)?;
            // A FEN is looked for in all that is left, so a long line is cut to keep this linear.
            let next =
                (found.after.len() < 4096).then(|| board_string::find(found.after)).flatten();
            self.read_after_position(next.as_ref().map_or(found.after, |next| next.before))?;
            let Some(next) = next else { return Ok(()) };
            found = BoardString { before: "", ..next };
        }
    }

    fn read_after_position(&mut self, text: &str) -> Result<(), ReadError> {
        let text = remarks::mark(without_scores(text), false);
        for (index, run) in fragments(&text).enumerate() {
            let is_meant = |game: &&mut LastGame| {
                let fits = game.builder.position().is_some_and(|&it| run.fits(it));
                let is_named = run.in_address || matches!(run.before, Before::Word("moves"));
                index == 0
                    && run.squares > 0
                    && (run.before == Before::Nothing || fits && (is_named || run.squares > 1))
            };
            match self.last.as_mut().filter(is_meant) {
                Some(game) => game.play(&run),
                None => self.take(&run, "")?,
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, line: &str, below: &str) -> Result<(), ReadError> {
        let spelled = spelling::from_rows_first(line).filter(|spelled| {
            let opens = |it: Fragment| it.legal_from(Position::start()) >= MIN_LEGAL_RUN;
            self.has_rows_first || fragments(spelled).next().is_some_and(opens)
        });
        self.has_rows_first = spelled.is_some();
        let is_open = self.last.as_ref().and_then(LastGame::open_position).is_some();
        let marked = remarks::mark(line, is_open);
        let line = spelled.map_or_else(|| spelling::usual(&marked), Cow::from);
        let mut has_moves = false;
        for fragment in fragments(&line) {
            has_moves = true;
            self.take(&fragment, below)?;
        }
        if has_moves {
            return Ok(());
        }
        if notation::words(&line).any(|word| word.kind == Kind::Prose) {
            self.interrupt();
        } else if let Some(game) =
            self.last.as_mut().filter(|game| is_open && game.builder.has_moves())
        {
            let asides = notation::words(&line).filter(|word| word.kind == Kind::Aside);
            asides.for_each(|aside| remarks::add(&mut game.builder, aside));
        }
        Ok(())
    }

    fn take(&mut self, fragment: &Fragment, below: &str) -> Result<(), ReadError> {
        let legal_from_start = fragment.legal_from(Position::start());
        if let Some(game) =
            self.last.as_mut().filter(|game| game.goes_on_with(fragment, legal_from_start, below))
        {
            game.go_on(fragment);
            self.stray = StrayMoves::default();
        } else if is_a_game(fragment, legal_from_start) {
            self.begin(Some(RecordBuilder::default()))?;
            if let Some(game) = &mut self.last {
                game.play(fragment);
            }
            if legal_from_start < fragment.squares {
                self.stray.await_position(fragment, true);
            }
        } else {
            self.interrupt();
            self.stray.await_position(fragment, false);
            self.stray.add(fragment, self.last.as_ref().map(|game| &game.builder));
            if self.doubtful.is_none() && fragment.squares > 1 {
                fragment.play(self.doubtful.insert(RecordBuilder::default()));
            }
        }
        Ok(())
    }

    /// Moves just above a position may be played from it.
    fn begin_at_position(&mut self, mut builder: RecordBuilder) -> Result<(), ReadError> {
        if self.stray.play_from_position(&mut builder) {
            self.last = None;
        }
        self.begin(Some(builder))
    }

    /// Hands on the last game.
    fn begin(&mut self, next: Option<RecordBuilder>) -> Result<(), ReadError> {
        if let Some(game) = std::mem::replace(&mut self.last, next.map(LastGame::new)) {
            self.games.add(game.builder)?;
        }
        let scattered = std::mem::take(&mut self.stray).into_fault();
        scattered.map_or(Ok(()), |fault| self.games.add_fault(fault))
    }

    fn interrupt(&mut self) {
        if let Some(game) = &mut self.last {
            game.interrupt();
        }
    }
}

/// After a position in OBF, `g8:+18; h1:+12` are alternatives with their scores. `%` begins a comment.
fn without_scores(text: &str) -> &str {
    let after_square = text.trim_start_matches([';', ' ', '\t']).get(2..);
    let is_scored = after_square.is_some_and(|it| it.trim_start().starts_with(':'));
    if is_scored { "" } else { text.split('%').next().unwrap_or(text) }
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
