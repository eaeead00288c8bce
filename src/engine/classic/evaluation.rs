//! What a position is worth at a glance: a few counts, each with a weight that was set by hand.

use crate::rules::{Board, BySide, Position, Side, Square};

/// One number for each principle of the game. The same type holds a side's counts and the weights
/// that multiply them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub discs: i32,
    /// Legal moves. The first few matter most, so they are counted by [`MOBILITY`].
    pub mobility: i32,
    /// Contacts between an empty square and a disc of the other side: moves that may come later.
    pub potential_mobility: i32,
    pub corners: i32,
    /// Legal moves into a corner.
    pub corner_moves: i32,
    /// Discs diagonally beside an empty corner, which they tend to give away.
    pub x_squares: i32,
    /// Discs on an edge beside an empty corner.
    pub c_squares: i32,
    /// Discs in an unbroken run along an edge from a corner, which can never be turned.
    pub stable_edges: i32,
    /// 1 for the side that has the last move if nobody passes.
    pub parity: i32,
}

/// The weights for an empty board and for a full one. In between, each is interpolated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights {
    pub early: Terms,
    pub late: Terms,
}

/// What so many moves count for: ten times the square root. More than these count as the last.
const MOBILITY: [i32; 17] = [0, 10, 14, 17, 20, 22, 24, 26, 28, 30, 32, 33, 35, 36, 37, 39, 40];

/// What each disc of a finished game's margin scores. The least win, by two, is above any estimate.
const FINAL_DISC: i32 = 10_000;

/// The score for the side to move, in about hundredths of a disc.
pub fn evaluate(position: &Position, weights: &Weights) -> i32 {
    let counts = Terms::count(position);
    let (mine, theirs) = (&counts[position.to_move], &counts[!position.to_move]);
    if mine.mobility == 0 && theirs.mobility == 0 {
        return FINAL_DISC * position.margin();
    }
    let lead = |weights: &Terms| mine.weighted(weights) - theirs.weighted(weights);
    let discs = mine.discs + theirs.discs;
    (lead(&weights.early) * (64 - discs) + lead(&weights.late) * discs) / 64
}

impl Terms {
    pub const NONE: Terms = Terms {
        discs: 0,
        mobility: 0,
        potential_mobility: 0,
        corners: 0,
        corner_moves: 0,
        x_squares: 0,
        c_squares: 0,
        stable_edges: 0,
        parity: 0,
    };

    /// What each side has of each term.
    pub fn count(position: &Position) -> BySide<Terms> {
        let board = &position.board;
        let mut counts = board.discs().map(|discs| Terms { discs: discs.into(), ..Terms::NONE });
        let mut moves = BySide::new(0, 0);
        for square in Square::all().filter(|&square| board.get(square).is_none()) {
            let neighbors = board.neighbors(square);
            for side in Side::BOTH {
                let contacts = neighbors[!side];
                counts[side].potential_mobility += i32::from(contacts);
                if contacts > 0 && board.is_legal(side, square) {
                    moves[side] += 1;
                    counts[side].corner_moves += i32::from(Square::CORNERS.contains(&square));
                }
            }
        }
        for side in Side::BOTH {
            counts[side].mobility = MOBILITY[moves[side].min(MOBILITY.len() - 1)];
        }
        for corner in Square::CORNERS {
            count_corner(board, corner, &mut counts);
        }
        let is_odd = (counts.black.discs + counts.white.discs) % 2 == 1;
        counts[if is_odd { position.to_move } else { !position.to_move }].parity = 1;
        counts
    }

    const fn weighted(&self, weights: &Terms) -> i32 {
        self.discs * weights.discs
            + self.mobility * weights.mobility
            + self.potential_mobility * weights.potential_mobility
            + self.corners * weights.corners
            + self.corner_moves * weights.corner_moves
            + self.x_squares * weights.x_squares
            + self.c_squares * weights.c_squares
            + self.stable_edges * weights.stable_edges
            + self.parity * weights.parity
    }
}

/// Counts a corner with the edges that it secures, or if it is empty, the discs that endanger it.
fn count_corner(board: &Board, corner: Square, counts: &mut BySide<Terms>) {
    let inward = |coordinate| if coordinate == 0 { 1 } else { -1 };
    let (right, down) = (inward(corner.column()), inward(corner.row()));
    let disc = |columns, rows| board.get(corner.offset(columns, rows)?);
    let Some(owner) = board.get(corner) else {
        if let Some(side) = disc(right, down) {
            counts[side].x_squares += 1;
        }
        for side in [disc(right, 0), disc(0, down)].into_iter().flatten() {
            counts[side].c_squares += 1;
        }
        return;
    };
    counts[owner].corners += 1;
    for (columns, rows) in [(right, 0), (0, down)] {
        let run =
            (1..8).take_while(|step| disc(step * columns, step * rows) == Some(owner)).count();
        // The six discs of a whole edge are reached from both corners, and each counts half.
        counts[owner].stable_edges += if run == 7 { 3 } else { run as i32 };
    }
}
