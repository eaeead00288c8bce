//! What the board is being used for. The mode decides which position is on show, and what a click
//! on a square means.

use super::{Demonstration, Editor, Refusal, Turn};
use crate::game::{Game, Node, Seat};
use crate::rules::{Line, Move, Position, Side, Square};
use crate::training::Attempt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The game is being played, and its last position is on show.
    #[default]
    Live,
    /// The position after this many discs is on show. Counting discs steps over the passes.
    Review(usize),
    /// The end of this line is on show, and the person moves for both sides. It is a variation, or
    /// else the whole main line, from which one is about to be tried.
    Explore(Line),
    /// An exercise is on show, and the game waits in the mode that it was in.
    Exercise { attempt: Box<Attempt>, before: Box<Mode> },
    /// A position is being set up, and the game waits likewise.
    SetUp { editor: Box<Editor>, before: Box<Mode> },
    /// The lines of an explanation are being played, and the game or the exercise waits.
    Demonstration { demonstration: Box<Demonstration>, before: Box<Mode> },
}

/// What a click on a square does. So does Enter on the cursor's square, unless the game is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Move,
    /// Follows the move in the game's tree, where it begins a variation if it is new.
    Explore,
    MoveInExercise,
    /// Any square of a position that is being set up gets this disc, or none.
    Put(Option<Side>),
}

impl Mode {
    pub(super) fn shown<'a>(&'a self, game: &'a Game) -> Shown<'a> {
        match *self {
            Mode::Live => Shown::end_of(&game.line),
            Mode::Review(discs) => Shown::after_discs(&game.line, discs),
            Mode::Explore(ref line) => Shown::end_of(line),
            Mode::Exercise { ref attempt, .. } => Shown::end_of(attempt.line()),
            Mode::SetUp { ref editor, .. } => Shown::end_of(editor.line()),
            Mode::Demonstration { ref demonstration, .. } => demonstration.shown(),
        }
    }

    /// The position on show, in the game's tree. `None` in a mode that does not show the game.
    pub(super) fn node<'a>(&self, game: &'a Game) -> Option<Node<'a>> {
        let path = || self.shown(game).moves().iter().filter_map(|it| it.square()).collect();
        matches!(self, Mode::Live | Mode::Review(_) | Mode::Explore(_))
            .then(|| Node::new(game, path()))
    }

    /// What a click on a legal square would do.
    pub(super) fn click(&self, square: Square, turn: Turn) -> Result<Click, Refusal> {
        let game = turn.game;
        match self {
            Mode::Live if game.is_over() => Err(Refusal::Over),
            Mode::Live if turn.lacks_peer() => Err(Refusal::NotConnected),
            Mode::Live if turn.must_resume() => Err(Refusal::Paused),
            Mode::Live if !game.mover().is_some_and(Seat::is_person) => Err(Refusal::NotYourTurn),
            Mode::Live if turn.peer.our_offer.is_some() => Err(Refusal::NotYourTurn),
            Mode::Live => Ok(Click::Move),
            Mode::Review(_) | Mode::Explore(_) if game.is_network_game() => Err(Refusal::Reviewing),
            Mode::Review(_) | Mode::Explore(_) => Ok(Click::Explore),
            Mode::Exercise { attempt, .. } if attempt.is_asking() => Ok(Click::MoveInExercise),
            Mode::Exercise { attempt, .. } if attempt.feedback().is_some() => Err(Refusal::Judged),
            Mode::Exercise { .. } => Err(Refusal::NotYourTurn),
            Mode::Demonstration { .. } => Err(Refusal::Demonstrating),
            Mode::SetUp { editor, .. } => Ok(Click::Put(editor.after_click(square))),
        }
    }
}

/// The position on show: a line of play, and how far along it.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub line: &'a Line,
    plies: usize,
}

impl<'a> Shown<'a> {
    fn end_of(line: &'a Line) -> Shown<'a> {
        Shown { line, plies: line.plies() }
    }

    pub(super) const fn after_plies(line: &'a Line, plies: usize) -> Shown<'a> {
        Shown { line, plies }
    }

    /// With any pass that followed the last of those discs.
    pub(super) fn after_discs(line: &'a Line, discs: usize) -> Shown<'a> {
        let mut placements = (0..line.plies()).filter(|&ply| line.moves()[ply] != Move::Pass);
        Shown { line, plies: placements.nth(discs).unwrap_or(line.plies()) }
    }

    /// The moves that lead to the position.
    pub fn moves(self) -> &'a [Move] {
        &self.line.moves()[..self.plies]
    }

    pub fn position(self) -> Position {
        self.line.position_at(self.plies)
    }

    /// How many discs those moves placed.
    pub fn discs(self) -> usize {
        self.moves().iter().filter(|&&played| played != Move::Pass).count()
    }

    /// The position in which the last of those discs was placed.
    pub fn before_last_disc(self) -> Option<Position> {
        let ply = self.moves().iter().rposition(|&played| played != Move::Pass)?;
        Some(self.line.position_at(ply))
    }

    pub fn last_square(self) -> Option<Square> {
        self.moves().iter().rev().find_map(|played| played.square())
    }
}
