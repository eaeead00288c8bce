//! The position that is being set up, with its own Undo and Redo. It is held by
//! [`Mode::SetUp`](super::Mode::SetUp), and never touches the game.

use crate::rules::{Board, Line, Position, Side, Square, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// `None` empties the square.
    Put(Square, Option<Side>),
    /// The same for each further square of a drag, which is undone as one.
    DragTo(Square, Option<Side>),
    /// What a click places from now on.
    Tool(Option<Side>),
    ToMove(Side),
    Transform(Symmetry),
    /// Turns every disc, and gives the other side the move.
    SwapColors,
    Replace(Position),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    /// It has no moves.
    line: Line,
    tool: Option<Side>,
    earlier: Vec<Position>,
    undone: Vec<Position>,
    /// The drag that is under way has its step in `earlier`.
    has_drag_step: bool,
}

impl Editor {
    /// Redo brings back `abandoned`.
    pub(super) fn new(position: Position, abandoned: Option<Position>) -> Editor {
        Editor {
            line: Line::new(position),
            tool: Some(Side::Black),
            earlier: Vec::new(),
            undone: Vec::from_iter(abandoned),
            has_drag_step: false,
        }
    }

    pub const fn line(&self) -> &Line {
        &self.line
    }

    pub const fn position(&self) -> &Position {
        self.line.end()
    }

    pub const fn tool(&self) -> Option<Side> {
        self.tool
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// A click fills an empty square and turns a disc, unless the tool is the one that removes.
    pub fn after_click(&self, square: Square) -> Option<Side> {
        let disc = self.position().board.get(square);
        self.tool.map(|tool| disc.map_or(tool, |side| !side))
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        let before = *self.position();
        let joins_step =
            std::mem::take(&mut self.has_drag_step) && matches!(edit, Edit::DragTo(..));
        let mut after = before;
        match edit {
            Edit::Put(square, disc) | Edit::DragTo(square, disc) => after.board.set(square, disc),
            Edit::Tool(tool) => self.tool = tool,
            Edit::ToMove(side) => after.to_move = side,
            Edit::Transform(symmetry) => after = symmetry.position(&before),
            Edit::SwapColors => {
                after = before.passed();
                after.board = Board::from_fn(|square| before.board.get(square).map(|side| !side));
            }
            Edit::Replace(position) => after = position,
            Edit::Undo => return step(&mut self.line, &mut self.earlier, &mut self.undone),
            Edit::Redo => return step(&mut self.line, &mut self.undone, &mut self.earlier),
        }
        if after != before {
            self.earlier.extend((!joins_step).then_some(before));
            self.undone.clear();
            self.line = Line::new(after);
        }
        self.has_drag_step =
            matches!(edit, Edit::Put(..) | Edit::DragTo(..)) && (joins_step || after != before);
    }
}

/// Shows the last position of `from`, and keeps the present one in `to`.
fn step(line: &mut Line, from: &mut Vec<Position>, to: &mut Vec<Position>) {
    if let Some(position) = from.pop() {
        to.push(*line.end());
        *line = Line::new(position);
    }
}
