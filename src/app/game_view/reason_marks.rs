//! An explanation drawn on the board: the two moves, and what the reason is about.
//!
//! A mark is drawn only on the position that it is about: the one before the move, or one of those
//! that Show me reaches. Every mark has its own shape, in black with a white rim, so it shows on any square and in one
//! bit. Those that belong to a disc keep to the corners and sides of its square.

use std::collections::BTreeSet;

use super::board::Grid;
use super::marks;
use crate::app::board_style::BoardStyle;
use crate::engine::coach::{
    Access, Details, Fault, LEAST_GAP, Measure, Reason, Sequel, squares_of,
};
use crate::engine::{Explanation, Verdict};
use crate::gfx::{Color, Painter, Point};
use crate::rules::Square;
use crate::session::{Session, Stage};
use crate::text::explain;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// The better move, which is marked as a hint is.
    Star,
    /// The worse move.
    Cross,
    /// A move that is as good as the best.
    Equals,
    /// The corner at stake.
    Diamond,
    /// A move that would be possible.
    Box,
    /// A stable disc.
    FilledCorners,
    /// A frontier disc.
    Rays,
    /// A square of the region or the edge that is meant.
    DashedBorder,
}

impl Shape {
    const fn needs_empty_square(self) -> bool {
        matches!(self, Shape::Star | Shape::Cross | Shape::Equals | Shape::Diamond | Shape::Box)
    }

    fn meaning(self) -> &'static str {
        match self {
            Shape::Star => explain::mark_best(),
            Shape::Cross => explain::mark_cross(),
            Shape::Equals => explain::mark_equals(),
            Shape::Diamond => explain::mark_diamond(),
            Shape::Box => explain::mark_box(),
            Shape::FilledCorners => explain::mark_corners(),
            Shape::Rays => explain::mark_rays(),
            Shape::DashedBorder => explain::mark_dashes(),
        }
    }

    /// Whether the pixel `x` and `y` from the middle of a square is part of the shape. All are in
    /// half pixels, and `reach` is the distance to the square's lines.
    fn covers(self, x: i32, y: i32, reach: i32) -> bool {
        let (x, y, stroke) = (x.abs(), y.abs(), 2 * (reach / 18).max(2));
        let percent = |share: i32| reach * share / 100;
        let is_within =
            |distance: i32, outer: i32, width: i32| outer - width < distance && distance <= outer;
        match self {
            Shape::Star => false,
            Shape::Cross => (x - y).abs() < stroke && x + y <= percent(100),
            Shape::Equals => x <= percent(50) && is_within(y, percent(26), stroke),
            Shape::Diamond => is_within(x + y, percent(88), stroke),
            Shape::Box => is_within(x.max(y), percent(50), stroke),
            Shape::FilledCorners => x + y >= percent(152),
            Shape::Rays => (x - y).abs() < stroke && x + y >= percent(136),
            Shape::DashedBorder => {
                is_within(x.max(y), reach - 2, stroke)
                    && x.min(y) >= percent(30)
                    && x.min(y) < percent(65)
            }
        }
    }
}

type Mark = (Shape, Square);

/// Marks a lesson's subject, and whatever the message line is explaining.
pub fn paint(painter: &mut Painter, style: BoardStyle, grid: &Grid, session: &Session) {
    for &square in marks::lesson_subject(session) {
        paint_shape(painter, grid, Shape::DashedBorder, square);
    }
    for (shape, square) in on_show(session) {
        if shape.needs_empty_square() {
            // The dot of a legal move would blur the shape.
            let (cell, dot) = (grid.cell(square), grid.circle(square, grid.block.width / 3));
            painter.within(cell).fill(dot.offset(-cell.x, -cell.y), style.square());
        }
        match shape {
            Shape::Star => marks::paint_hint(painter, style, grid, square, session.shown().to_move),
            _ => paint_shape(painter, grid, shape, square),
        }
    }
}

pub fn are_shown(session: &Session) -> bool {
    !on_show(session).is_empty()
}

/// What each kind of mark on show means.
pub fn legend(session: &Session) -> Vec<&'static str> {
    let shapes: BTreeSet<_> = on_show(session).into_iter().map(|(shape, _)| shape).collect();
    shapes.into_iter().map(Shape::meaning).collect()
}

fn on_show(session: &Session) -> Vec<Mark> {
    let shown = session.shown();
    let mut marks = match session.explanation() {
        // A mark could give the answer away.
        _ if session.turn().attempt().is_some() => Vec::new(),
        Some(explanation) => {
            stage(explanation, session).map_or(Vec::new(), |it| of_stage(explanation, it))
        }
        // A mistake's two moves are known before its explanation is.
        None => (session.engine().explanations().subject().and_then(|it| it.verdict))
            .filter(|it| it.is_mistake() && it.position == shown)
            .map_or(Vec::new(), |Verdict { best, played, .. }| {
                vec![(Shape::Star, best.square), (Shape::Cross, played.square)]
            }),
    };
    // A value would leave only crumbs of a mark in the middle of its square.
    let has_value = |square| session.engine().values().iter().any(|it| it.square == square);
    let mut taken = BTreeSet::new();
    marks.retain(|&(shape, square)| {
        !shape.needs_empty_square()
            || shown.board.get(square).is_none()
                && (shape == Shape::Star || !has_value(square))
                && taken.insert(square)
    });
    marks
}

/// Where the position on show lies in the explanation's lines, if anywhere.
fn stage(explanation: &Explanation, session: &Session) -> Option<Stage> {
    let shown = session.shown();
    let is_after_rival =
        || explanation.position.after(explanation.rival?.square).map(|it| it.board == shown.board);
    match session.turn().demonstration() {
        Some(demonstration) => Some(demonstration.stage()),
        None if shown == explanation.position => Some(Stage { is_best: false, plies: 0 }),
        None => is_after_rival()?.then_some(Stage { is_best: false, plies: 1 }),
    }
}

fn all(shape: Shape, squares: impl IntoIterator<Item = Square>) -> Vec<Mark> {
    squares.into_iter().map(|square| (shape, square)).collect()
}

fn of_stage(explanation: &Explanation, stage: Stage) -> Vec<Mark> {
    let mut marks = Vec::new();
    if stage.plies == 0 {
        let shape = if explanation.gap() < LEAST_GAP { Shape::Equals } else { Shape::Cross };
        marks.push((Shape::Star, explanation.best.square));
        marks.extend(explanation.rival.map(|rival| (shape, rival.square)));
    }
    if let Some(reason) = &explanation.reason {
        marks.extend(of_sequel(reason, stage));
        if stage.plies == 1 && !stage.is_best {
            marks.extend(of_details(&reason.details));
        }
        if stage.plies == 0 || stage.plies == 1 && !stage.is_best {
            marks.extend(of_fault(&reason.fault, stage.plies == 1, explanation.best.square));
        }
    }
    marks
}

/// For the position before the worse move, or after it if it `is_played`.
fn of_fault(fault: &Fault, is_played: bool, best: Square) -> Vec<Mark> {
    match *fault {
        Fault::BreaksWall(ref discs) => all(Shape::Rays, discs.rival.clone()),
        Fault::MissesQuietMove(ref discs) => all(Shape::Rays, discs.clone()),
        Fault::WeakensEdge(edge) | Fault::GivesUpEdge(edge) => {
            all(Shape::DashedBorder, squares_of(edge))
        }
        Fault::EvenRegion(ref regions) if !is_played => {
            all(Shape::DashedBorder, regions.best.clone())
        }
        Fault::OpensMoves(ref moves) if is_played => all(Shape::Box, moves.clone()),
        Fault::LeavesGap(square) | Fault::AllowsReply(square) if is_played => {
            all(Shape::Box, [square])
        }
        Fault::LeavesBestSquare | Fault::SpendsSafeMove if is_played => all(Shape::Box, [best]),
        _ => Vec::new(),
    }
}

/// For the position after the worse move: the opponent's moves that the words name.
fn of_details(details: &Details) -> Vec<Mark> {
    let key =
        details.access.map(|(Access::Opened { square, .. } | Access::Left { square, .. })| square);
    all(Shape::Box, key.into_iter().chain(details.new_moves.iter().copied()))
}

fn of_sequel(reason: &Reason, Stage { is_best, plies }: Stage) -> Vec<Mark> {
    match reason.sequel {
        Sequel::CornerOpen(corner)
        | Sequel::CornerAtRisk(corner)
        | Sequel::CornerLost { corner, .. }
        | Sequel::CornerWon { corner, .. } => all(Shape::Diamond, [corner]),
        Sequel::LastInRegion(ref region) => all(Shape::DashedBorder, region.clone()),
        Sequel::Count { measure: Measure::MoverDiscsOn(edge), .. } => {
            all(Shape::DashedBorder, squares_of(edge))
        }
        Sequel::Count { measure, ref squares } if plies == reason.plies => {
            let squares = if is_best { &squares.best } else { &squares.rival };
            shape_of(measure).map_or(Vec::new(), |shape| all(shape, squares.clone()))
        }
        _ => Vec::new(),
    }
}

const fn shape_of(measure: Measure) -> Option<Shape> {
    use Measure::*;
    match measure {
        MoverMoves | MoverSafeMoves | OpponentMoves | OpponentSafeMoves => Some(Shape::Box),
        MoverFrontier => Some(Shape::Rays),
        MoverStableDiscs | OpponentStableDiscs => Some(Shape::FilledCorners),
        MoverDiscsOn(_) | TurnedByReply => None,
    }
}

fn paint_shape(painter: &mut Painter, grid: &Grid, shape: Shape, square: Square) {
    let (cell, disc) = (grid.cell(square), grid.disc(square));
    let reach = cell.width - 1;
    let from_middle = |at: Point| (2 * (at.x - cell.x) - reach, 2 * (at.y - cell.y) - reach);
    for at in cell.inset(1).points() {
        let (x, y) = from_middle(at);
        let is_on_disc = x * x + y * y <= (disc.width + 1).pow(2);
        let is_rim = || {
            [(-2, 0), (2, 0), (0, -2), (0, 2)]
                .iter()
                .any(|(dx, dy)| shape.covers(x + dx, y + dy, reach))
        };
        if is_on_disc && !shape.needs_empty_square() {
            continue;
        } else if shape.covers(x, y, reach) {
            painter.pixel(at, Color::Black);
        } else if is_rim() {
            painter.pixel(at, Color::White);
        }
    }
}
