//! A record that is being read. It replays moves as they come and remembers the first fault.
//!
//! A fault in the main line costs the record. One in a variation costs the rest of that variation.

use std::mem::discriminant;

use super::annotations::Annotations;
use super::notation::squares_in;
use super::problem::excerpt;
use super::{Fault, MAX_FAULTY_VARIATIONS, MAX_REMARK_CHARS, OtherGame, Problem, Record, Ruling};
use crate::game::TreeLimit;
use crate::rules::{Board, Line, Move, Position, Side, Square};

/// A fault, and the number of the move that has it.
type Located = (Option<usize>, Fault);

#[derive(Debug, Default)]
pub struct RecordBuilder {
    pub record: Record,
    fault: Option<Located>,
    /// Where moves go, unless to the main line.
    variation: Option<Variation>,
    /// Those that do not cost the record.
    lesser_faults: Vec<Located>,
    annotations: Annotations,
    /// How many of its moves name squares beyond h8.
    off_board: usize,
    /// The line that the last alternative went on from. The next is mostly a move or two further.
    fork: Line,

    /// How much loose text it has been given.
    remark_chars: usize,
}

#[derive(Clone, Debug)]
pub struct Variation {
    /// From the start of the game.
    line: Line,
    /// A fault has ended it.
    is_cut: bool,
}

impl RecordBuilder {
    pub fn failed(fault: Fault) -> RecordBuilder {
        RecordBuilder { fault: Some((None, fault)), ..RecordBuilder::default() }
    }

    /// Fails unless `size` is that of the usual board, as `8` or `8x8`.
    pub fn check_size(&mut self, size: &str) {
        let mut numbers = size.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        if numbers.any(|number| number != "8") {
            self.fail_whatever_else(Fault::BoardSize(excerpt(size)));
        }
    }

    /// Fails unless `name` is that of Othello.
    pub fn check_game(&mut self, name: &str) {
        if let Some(game) = OtherGame::named(name) {
            self.fail_whatever_else(Fault::OtherGame(game));
        }
    }

    /// For a fault that explains any other.
    pub fn fail_whatever_else(&mut self, fault: Fault) {
        if !matches!(self.fault, Some((_, Fault::OtherGame(_)))) {
            self.fault = Some((None, fault));
        }
    }

    pub const fn note_off_board(&mut self, squares: usize) {
        self.off_board += squares;
    }

    /// Whether a square could have been played instead of the last one.
    pub fn could_have_played(&mut self, square: Square) -> bool {
        self.has_moves() && self.alternative().line.place(square).is_ok()
    }

    fn line(&self) -> &Line {
        self.variation.as_ref().map_or(&self.record.line, |variation| &variation.line)
    }

    fn is_replaying(&self) -> bool {
        self.fault.is_none() && self.variation.as_ref().is_none_or(|variation| !variation.is_cut)
    }

    /// The position reached, unless a fault has ended the replay.
    pub fn position(&self) -> Option<&Position> {
        self.is_replaying().then(|| self.line().end())
    }

    /// The board reached, even if it is not known whose turn it is.
    pub fn board(&self) -> Option<Board> {
        match &self.fault {
            Some((_, Fault::NoSideToMove(board))) => Some(**board),
            _ => self.position().map(|position| position.board),
        }
    }

    pub fn has_moves(&self) -> bool {
        self.record.line.plies() > 0
    }

    pub fn tree_size(&self) -> usize {
        self.annotations.size()
    }

    pub fn is_in_variation(&self) -> bool {
        self.variation.is_some()
    }

    pub fn set_up(&mut self, start: Result<Position, Fault>) {
        match start {
            Ok(_) if self.has_moves() || self.is_in_variation() => self.fail(Fault::LateSetUp),
            Ok(start) => self.record.line = Line::new(start),
            Err(fault) => self.fail(fault),
        }
    }

    /// Plays for whichever side can move. A pass need not be written, but one that is must be due.
    pub fn play(&mut self, attempt: Move) {
        if !self.is_replaying() {
            return;
        }
        let line = self.variation.as_mut().map_or(&mut self.record.line, |it| &mut it.line);
        let outcome = match attempt {
            Move::Place(square) => line.place(square),
            Move::Pass => line.play(attempt),
        };
        match outcome {
            Ok(()) if attempt == Move::Pass => {}
            Ok(()) => self.annotate(Annotations::stop_waiting),
            Err(illegal) if !line.end().is_over() => self.fail_at_move(illegal.into()),
            // Some programs close every game with passes.
            Err(_) if attempt == Move::Pass => {}
            Err(_) => self.fail_at_move(Fault::AfterTheEnd(attempt)),
        }
    }

    /// Like [`RecordBuilder::play`], for formats that say whose move it is.
    pub fn play_as(&mut self, side: Side, attempt: Move) {
        let Some(&position) = self.position() else { return };
        let blocked = || !position.board.can_move(position.to_move);
        let in_turn = match attempt {
            Move::Place(square) if side == position.to_move && position.is_legal(square) => true,
            Move::Place(_) => (side == position.to_move) != blocked(),
            Move::Pass => side == position.to_move,
        };
        if in_turn || position.is_over() {
            self.play(attempt);
        } else {
            self.fail_at_move(Fault::OutOfTurn { attempt, side });
        }
    }

    /// A comment on the position reached.
    pub fn comment(&mut self, text: &str) {
        if self.is_replaying() {
            self.annotate(|annotations, line| annotations.comment(line, text));
        }
    }

    /// A comment that no brackets set off from the moves. If it names a square that could be played
    /// next, the user is told that it was not.
    pub fn remark(&mut self, text: &str) {
        let Some(&reached) = self.position().filter(|_| !text.is_empty()) else { return };
        let text = self.within_limit(text);
        let mut squares = squares_in(text).peekable();
        if squares.peek().is_some() {
            let next = if reached.must_pass() { reached.passed() } else { reached };
            if let Some(square) = squares.find(|&it| next.is_legal(it)) {
                self.warn(Fault::InRemark(square));
            }
        }
        self.comment(text);
    }

    /// Loose text as a comment on the whole game.
    pub fn preface(&mut self, text: &str) {
        let text = self.within_limit(text);
        self.annotate(|annotations, line| annotations.comment(&Line::new(*line.start()), text));
    }

    /// A long page around a game must not cost the game, as a comment beyond its limit would.
    fn within_limit<'a>(&mut self, text: &'a str) -> &'a str {
        let (text, room) = (text.trim(), MAX_REMARK_CHARS.saturating_sub(self.remark_chars));
        let end = text.char_indices().nth(room).map_or(text.len(), |(end, _)| end);
        if end < text.len() {
            self.warn(Fault::LongRemarks);
        }
        self.remark_chars += text[..end].chars().count() + usize::from(end > 0);
        &text[..end]
    }

    /// Whether more loose text would be kept.
    pub fn takes_remarks(&self) -> bool {
        self.fault.is_none() && !self.has_warned(&Fault::LongRemarks)
    }

    /// Like [`RecordBuilder::doubt`], but once for each kind of fault.
    pub fn warn(&mut self, fault: Fault) {
        if !self.has_warned(&fault) {
            self.doubt(fault);
        }
    }

    fn has_warned(&self, fault: &Fault) -> bool {
        self.lesser_faults.iter().any(|(_, known)| discriminant(known) == discriminant(fault))
    }

    /// A variation that would go on from the position reached.
    pub fn continuation(&self) -> Variation {
        Variation { line: self.line().clone(), is_cut: !self.is_replaying() }
    }

    /// A variation that would replace the last disc placed.
    pub fn alternative(&mut self) -> Variation {
        let mut variation = self.continuation();
        if !variation.is_cut && !self.annotations.is_before_first_move() {
            let mut discs = variation.line.moves().iter().enumerate().rev();
            let mut previous = || discs.find(|(_, played)| **played != Move::Pass);
            let plies = previous().and_then(|_| previous()).map_or(0, |(ply, _)| ply + 1);
            let (start, moves) = (variation.line.start(), &variation.line.moves()[..plies]);
            if self.fork.start() != start || !moves.starts_with(self.fork.moves()) {
                self.fork = Line::new(*start);
            }
            for &played in &moves[self.fork.plies()..] {
                _ = self.fork.play(played);
            }
            variation.line = self.fork.clone();
        }
        variation
    }

    /// The comments that follow, until the next move, are about that move.
    pub fn begin_variation(&mut self) {
        self.annotate(|annotations, _| annotations.begin_variation());
    }

    /// Goes over to a variation, or with `None` back to the main line. Returns the one it leaves.
    pub fn switch_to(&mut self, mut next: Option<Variation>) -> Option<Variation> {
        self.annotate(Annotations::stop_waiting);
        self.annotate(Annotations::add_moves);
        // The main line may have set the board up since the fork.
        if let Some(variation) = next.as_mut().filter(|it| it.line.plies() == 0) {
            variation.line = Line::new(*self.record.line.start());
        }
        std::mem::replace(&mut self.variation, next)
    }

    fn annotate(&mut self, change: impl FnOnce(&mut Annotations, &Line) -> Result<(), TreeLimit>) {
        let line = self.variation.as_ref().map_or(&self.record.line, |it| &it.line);
        if self.fault.is_none()
            && let Err(limit) = change(&mut self.annotations, line)
        {
            self.fail_record(Fault::BeyondLimit(limit));
        }
    }

    /// Notes text that stands where a move should. After the end of the game none is expected.
    pub fn fail_as_not_a_move(&mut self, text: &str) {
        if self.position().is_some_and(|position| !position.is_over()) {
            self.fail_at_move(Fault::NotAMove(excerpt(text)));
        }
    }

    /// For a fault that costs the whole record, wherever it is found.
    pub fn fail_record(&mut self, fault: Fault) {
        self.fault.get_or_insert((None, fault));
    }

    /// For a fault that is reported although the record is kept.
    pub fn doubt(&mut self, fault: Fault) {
        self.lesser_faults.push((None, fault));
    }

    pub fn fail(&mut self, fault: Fault) {
        self.fail_at(None, fault);
    }

    pub fn fail_at_move(&mut self, fault: Fault) {
        self.fail_at(Some(self.line().squares().count() + 1), fault);
    }

    fn fail_at(&mut self, move_number: Option<usize>, fault: Fault) {
        match &mut self.variation {
            None => _ = self.fault.get_or_insert((move_number, fault)),
            Some(variation) if variation.is_cut => {}
            Some(_) if self.lesser_faults.len() >= MAX_FAULTY_VARIATIONS => {
                self.fail_record(Fault::TooManyFaults);
            }
            Some(variation) => {
                variation.is_cut = true;
                let (after, fault) = (variation.line.transcript(), Box::new(fault));
                self.lesser_faults.push((move_number, Fault::InVariation { after, fault }));
            }
        }
    }

    /// The record, unless a fault has cost it, and its problems. `game` is its place in its file.
    pub fn finish(mut self, game: usize) -> (Option<Record>, Vec<Problem>) {
        let problem = |(move_number, fault)| Problem {
            file: None,
            game,
            move_number,
            fault,
            sound_part: None,
        };
        if self.is_in_variation() {
            self.switch_to(None);
        }
        if let Some(fault) = self.fault {
            // One such square is a slip of the finger.
            let is_larger = fault.0.is_some() && self.off_board > 1;
            let fault = if is_larger { (None, Fault::LargerBoard) } else { fault };
            let has_sound_part = game == 1 && fault.0.is_some_and(|number| number > 1);
            let sound_part = has_sound_part.then(|| {
                let tree = self.annotations.finish(&self.record.line).unwrap_or_default();
                Box::new(Record { tree, ruling: None, ..self.record })
            });
            return (None, vec![Problem { sound_part, ..problem(fault) }]);
        }
        if !self.record.unclear_date.is_empty() {
            self.doubt(Fault::UnclearDate(self.record.unclear_date.chars().take(40).collect()));
        }
        // Programs disagree on how to score empty squares, so the finished board decides the score.
        if self.record.ruling.is_some_and(Ruling::is_plain) && self.record.line.end().is_over() {
            self.record.ruling = None;
        }
        self.record.tree = match self.annotations.finish(&self.record.line) {
            Ok(tree) => tree,
            Err(limit) => return (None, vec![problem((None, Fault::BeyondLimit(limit)))]),
        };
        (Some(self.record), self.lesser_faults.into_iter().map(problem).collect())
    }
}
