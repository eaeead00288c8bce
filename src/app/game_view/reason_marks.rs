//! An explanation drawn on the board: the two moves, and what the reason is about.
//!
//! Every mark has its own shape, in black with a white rim, so it shows on any square and in one
//! bit. Those that belong to a disc keep to the corners and sides of its square.

use super::board::Grid;
use super::marks;
use crate::app::board_style::BoardStyle;
use crate::engine::coach::{CornerRemark, LEAST_GAP, Measure, Pair, Reason, between_corners};
use crate::engine::{Explanation, MoveValue, Verdict};
use crate::gfx::{Color, Font, Painter, Point};
use crate::rules::{Board, Move, Side, Square};
use crate::session::Session;

/// Squares that are counted further ahead than this would mean little on the board as it is.
const MOST_PLIES_FOR_COUNTED_SQUARES: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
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
        matches!(self, Shape::Cross | Shape::Equals | Shape::Diamond | Shape::Box)
    }

    /// Whether the pixel `x` and `y` from the middle of a square is part of the shape. All are in
    /// half pixels, and `reach` is the distance to the square's lines.
    fn covers(self, x: i32, y: i32, reach: i32) -> bool {
        let (x, y, stroke) = (x.abs(), y.abs(), 2 * (reach / 18).max(2));
        let percent = |share: i32| reach * share / 100;
        let is_within =
            |distance: i32, outer: i32, width: i32| outer - width < distance && distance <= outer;
        match self {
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

/// Marks whatever the message line is explaining.
pub fn paint(painter: &mut Painter, style: BoardStyle, grid: &Grid, session: &Session) {
    let (values, board) = (session.engine().values(), session.shown().board);
    let mut marker = Marker { painter, style, grid, board, values };
    if let Some(explanation) = explanation(session) {
        marker.explanation(explanation);
    } else if let Some(mistake) = mistake(session) {
        marker.best(mistake.best.square, mistake.side());
        marker.rival(Shape::Cross, mistake.played.square);
    }
}

pub fn are_shown(session: &Session) -> bool {
    explanation(session).is_some() || mistake(session).is_some()
}

fn explanation(session: &Session) -> Option<&Explanation> {
    let (engine, explanations) = (session.engine(), session.engine().explanations());
    let hint = engine.explained_hint().filter(|_| explanations.subject().is_none());
    explanations.explanation().or(hint)
}

/// Its two moves are known before its explanation is.
fn mistake(session: &Session) -> Option<Verdict> {
    session.engine().explanations().subject()?.verdict.filter(Verdict::is_mistake)
}

struct Marker<'a, 'b> {
    painter: &'a mut Painter<'b>,
    style: BoardStyle,
    grid: &'a Grid,
    /// As it is on show, which for the coach is after the move.
    board: Board,
    values: &'a [MoveValue],
}

impl Marker<'_, '_> {
    /// A value would leave only crumbs of a mark in the middle of its square.
    fn has_room(&self, square: Square) -> bool {
        self.board.get(square).is_none() && !self.values.iter().any(|it| it.square == square)
    }

    fn explanation(&mut self, explanation: &Explanation) {
        let (best, mover) = (explanation.best.square, explanation.position.to_move);
        self.best(best, mover);
        let Some(rival) = explanation.rival.map(|rival| rival.square) else { return };
        if let Some(CornerRemark::Offered(corner)) = explanation.corner_remark {
            self.shape(Shape::Diamond, corner);
        }
        let line = explanation.reason.as_ref().map_or(&[][..], |it| self.reason(it, explanation));
        // The two moves keep their own marks wherever they come in the line.
        for (ply, played) in line.iter().enumerate() {
            if let Some(square) = played.square().filter(|it| ![best, rival].contains(it)) {
                self.number(square, ply + 1, if ply % 2 == 0 { mover } else { !mover });
            }
        }
        self.rival(if explanation.gap() < LEAST_GAP { Shape::Equals } else { Shape::Cross }, rival);
    }

    fn best(&mut self, square: Square, mover: Side) {
        if self.board.get(square).is_none() {
            marks::paint_hint(self.painter, self.style, self.grid, square, mover);
        }
    }

    /// Covers the dot of a legal move, which would blur the shape.
    fn rival(&mut self, shape: Shape, square: Square) {
        if self.board.get(square).is_none() {
            let (cell, dot) =
                (self.grid.cell(square), self.grid.circle(square, self.grid.block.width / 3));
            self.painter.within(cell).fill(dot.offset(-cell.x, -cell.y), self.style.square());
            self.shape(shape, square);
        }
    }

    /// Marks the reason's squares, and returns the line that it rests on. Of two, that is the one
    /// that starts with the move being explained.
    fn reason<'r>(&mut self, reason: &'r Reason, explanation: &Explanation) -> &'r [Move] {
        fn of_subject<'r, T>(pair: &'r Pair<Vec<T>>, explanation: &Explanation) -> &'r [T] {
            if explanation.is_about_best() { &pair.best } else { &pair.rival }
        }
        match reason {
            Reason::WinsAtOnce => {}
            Reason::TakesCorner => self.shape(Shape::Diamond, explanation.best.square),
            Reason::BesideCorner(corner) => self.shape(Shape::Diamond, *corner),
            Reason::DeniesReply(reply) | Reason::SpoilsReply(reply) => {
                self.shape(Shape::Box, *reply)
            }
            Reason::Gains(_, line) | Reason::Concedes(_, line) | Reason::Sacrifice(_, line) => {
                // A corner is at stake if it is the reply, or what the line leads to.
                let ends = line.get(1).into_iter().chain(line.last());
                let squares = ends.filter_map(|played| played.square());
                self.shapes(Shape::Diamond, squares.filter(|it| Square::CORNERS.contains(it)));
                return line;
            }
            Reason::PreparesMove(line) => return line,
            Reason::Count { measure, lines, squares } => {
                if lines.best.len() <= MOST_PLIES_FOR_COUNTED_SQUARES {
                    self.shapes(
                        shape_of(*measure),
                        of_subject(squares, explanation).iter().copied(),
                    );
                }
                return of_subject(lines, explanation);
            }
            Reason::OddRegion(regions) => {
                self.shapes(
                    Shape::DashedBorder,
                    regions.best.iter().chain(&regions.rival).copied(),
                );
            }
            Reason::LastInRegion { region, .. } => {
                self.shapes(Shape::DashedBorder, region.iter().copied())
            }
            Reason::FinalDiscs { corners: [from, to], .. } => {
                self.shapes(Shape::DashedBorder, between_corners(*from, *to));
            }
        }
        &[]
    }

    fn shapes(&mut self, shape: Shape, squares: impl Iterator<Item = Square>) {
        for square in squares {
            self.shape(shape, square);
        }
    }

    fn shape(&mut self, shape: Shape, square: Square) {
        if shape.needs_empty_square() && !self.has_room(square) {
            return;
        }
        let (cell, disc) = (self.grid.cell(square), self.grid.disc(square));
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
                self.painter.pixel(at, Color::Black);
            } else if is_rim() {
                self.painter.pixel(at, Color::White);
            }
        }
    }

    /// A later move of a line: a small disc with its number.
    fn number(&mut self, square: Square, number: usize, side: Side) {
        if self.has_room(square) {
            let disc = self.grid.circle(square, (self.grid.block.width / 2).max(17));
            let font = if disc.width > 24 { Font::SYSTEM } else { Font::SMALL.bold() };
            self.style.paint_disc(self.painter, disc, side);
            self.painter.centered_text(
                disc,
                &number.to_string(),
                font,
                marks::ink_on(self.style, side),
            );
        }
    }
}

const fn shape_of(measure: Measure) -> Shape {
    use Measure::*;
    match measure {
        MoverMoves | MoverSafeMoves | OpponentMoves | OpponentSafeMoves => Shape::Box,
        MoverFrontier | OpponentFrontier => Shape::Rays,
        MoverStableDiscs | OpponentStableDiscs => Shape::FilledCorners,
    }
}
