//! The graph of a review: who is ahead after each move, and where the mistakes were.

use crate::app::board_style::BoardStyle;
use crate::engine::Verdict;
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect};
use crate::rules::Side;
use crate::text::review;

/// A whole game's moves have a column each, so the graph does not stretch as a game goes on.
const LEAST_COLUMNS: usize = 60;
/// The scale ends at a multiple of this many discs.
const SCALE_STEP: i32 = 8;
/// The strips above and below the plot, for Black's and White's mistakes.
const STRIP_HEIGHT: i32 = 7;

pub struct Graph<'a> {
    pub area: Rect,
    /// An entry for each disc placed.
    pub verdicts: &'a [Option<Verdict>],
}

/// Black's lead after the move, in discs.
fn lead(verdict: &Verdict) -> i32 {
    verdict.played.value.discs() * if verdict.side() == Side::Black { 1 } else { -1 }
}

impl Graph<'_> {
    fn plot(&self) -> Rect {
        self.area.inset(1).trim(0, STRIP_HEIGHT, 0, STRIP_HEIGHT)
    }

    fn columns(&self) -> i32 {
        self.verdicts.len().max(LEAST_COLUMNS) as i32
    }

    fn column(&self, index: usize) -> Rect {
        let plot = self.plot();
        let edge = |index: usize| plot.x + index as i32 * plot.width / self.columns();
        Rect::from_edges(edge(index), plot.y, edge(index + 1), plot.bottom())
    }

    /// The move whose column is at `x`, or nearest to it.
    pub fn move_at(&self, x: i32) -> usize {
        (0..self.verdicts.len())
            .find(|&it| x < self.column(it).right())
            .unwrap_or(self.verdicts.len())
    }

    /// `next` is the move that follows the position on show.
    pub fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        next: usize,
        decisive: Option<Verdict>,
    ) {
        let (theme, plot) = (style.theme, self.plot());
        painter.fill(self.area, theme.window);
        painter.outline(self.area, theme.shadow);
        let painter = &mut painter.clipped(self.area.inset(1));
        let greatest = self.verdicts.iter().flatten().map(|it| lead(it).abs()).max().unwrap_or(0);
        let scale = (greatest + SCALE_STEP - 1) / SCALE_STEP * SCALE_STEP;
        let (scale, axis) = (scale.max(SCALE_STEP), plot.center().y);
        for (index, verdict) in self.verdicts.iter().enumerate() {
            let Some(verdict) = verdict else { continue };
            let (column, rise) =
                (self.column(index), lead(verdict) * ((plot.height - 1).max(0) / 2) / scale);
            let color = style.color(if rise > 0 { Side::Black } else { Side::White });
            // A white bar would not show on the paper.
            let ink = if color == Color::White {
                Ink::checker(Color::Black, color)
            } else {
                color.into()
            };
            painter.fill(Rect { y: axis - rise.max(0), height: rise.abs() + 1, ..column }, ink);
            painter.hline(column.x, axis - rise, column.width, Color::Black);
            if verdict.is_mistake() {
                self.paint_mistake(painter, column, verdict.side(), decisive == Some(*verdict));
            }
        }
        painter.hline(plot.x, axis, plot.width, Color::Black);
        if next < self.verdicts.len() {
            let x = self.column(next).center().x;
            painter.vline(x - 1, plot.y, plot.height, theme.window);
            painter.vline(x + 1, plot.y, plot.height, theme.window);
            painter.vline(x, plot.y, plot.height, theme.text);
        }
        if plot.height < 2 * Font::SMALL.height() {
            return;
        }
        // Their ground hides the line that marks the position, where that would cross them.
        for (side, y) in
            [(Side::Black, plot.y), (Side::White, plot.bottom() - Font::SMALL.height())]
        {
            let text = review::scale(style.name(side), scale);
            let place = Rect::at(Point::new(plot.x + 3, y), Font::SMALL.size(&text));
            painter.fill(place.trim(-3, 0, -2, 0), theme.window);
            painter.text(place.origin(), &text, Font::SMALL, theme.text);
        }
    }

    /// A tick on the mover's side of the graph, or for the decisive move an arrowhead.
    fn paint_mistake(&self, painter: &mut Painter, column: Rect, side: Side, is_decisive: bool) {
        let (tip, outwards) =
            if side == Side::Black { (column.y - 1, -1) } else { (column.bottom(), 1) };
        let x = column.center().x;
        for step in 0..if is_decisive { STRIP_HEIGHT - 1 } else { STRIP_HEIGHT - 3 } {
            let half = if is_decisive { step } else { 0 };
            painter.hline(x - half, tip + outwards * step, 2 * half + 1, Color::Black);
        }
    }
}
