//! A position in plain text, and the moves that are played from it.

use super::replay::legal_from;
use super::run::Tail;
use super::{Reader, notes, row};
use crate::formats::exchange::board_string::BoardString;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, Output, ReadError, diagram};

/// Moves may stand so many lines above the position from which they are played.
const MOST_LINES_ABOVE: usize = 3;

/// After a position in OBF, `g8:+18; h1:+12` are alternatives with their scores, and `%` begins a
/// comment on the file.
pub fn play_after_position(text: &str, builder: &mut RecordBuilder) {
    let after_square = text.trim_start_matches([';', ' ', '\t']).get(2..);
    if after_square.is_some_and(|it| it.trim_start().starts_with(':')) {
        return;
    }
    let text = text.split('%').next().unwrap_or(text);
    match row::find_moves(text).filter(|run| run.squares > 1 || run.tail == Tail::None) {
        Some(run) => run.play(builder),
        None if diagram::is_caption(text) || !text.contains(char::is_alphabetic) => {}
        None => builder.remark(text.trim_start_matches([';', ',', ' '])),
    }
}

impl Reader<'_> {
    /// Like [`Reader::begin`] for a position, which may be a picture of the game above, or the start
    /// for moves just above it.
    pub fn begin_at_position(
        &mut self,
        mut builder: RecordBuilder,
        mut at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<(), ReadError> {
        let notes = self.notes(at);
        if let Some(game) = self.game.as_mut().filter(|it| it.lines > 0 && !builder.has_moves())
            && game.builder.position().is_some_and(|it| Some(it.board) == builder.board())
            && !self.text[at..end].trim_end().bytes().all(|it| it != b'\n')
        {
            notes::give(notes, game, false);
            self.notes = end;
            return Ok(());
        }
        let faulty =
            self.game.as_ref().filter(|it| it.lines == 1 && it.builder.position().is_none());
        let from = faulty.map_or(self.notes.min(at), |game| game.start);
        let mut lines = self.text[from..at].trim_end().rsplit('\n').take(MOST_LINES_ABOVE);
        if let Some(&start) = builder.position().filter(|_| !builder.has_moves())
            && let Some((line, run)) =
                lines.find_map(|it| Some((it, row::find_moves(it.split('%').next()?)?)))
            && run.squares > 1
            && legal_from(start, run.squares()) == run.squares
        {
            run.play(&mut builder);
            at = line.as_ptr().addr() - self.text.as_ptr().addr();
            self.game.take_if(|game| game.start >= at);
        }
        self.begin(builder, at, end, games).map(drop)
    }

    /// A position on one line, and the moves before or after it.
    pub(super) fn take_position(
        &mut self,
        found: BoardString,
        at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<(), ReadError> {
        let mut builder = RecordBuilder::default();
        match found.position {
            Err(Fault::NoSideToMove(board)) => {
                builder =
                    diagram::position(*board, diagram::side_below(Lines::new(&self.text[end..])));
            }
            position => builder.set_up(position),
        }
        let start = builder.position().copied();
        match row::find_moves(found.before) {
            Some(run) if start.is_some_and(|it| legal_from(it, run.squares()) == run.squares) => {
                run.play(&mut builder)
            }
            _ if row::is_heading(found.before) && !found.before.contains(char::is_alphabetic)
                || diagram::is_caption(found.before) => {}
            _ => builder.preface(found.before.trim()),
        }
        play_after_position(found.after, &mut builder);
        self.begin_at_position(builder, at, end, games)
    }
}
