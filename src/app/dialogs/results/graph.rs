//! The graph of the Record: a mark for each game from left to right, as high as its level.
//! Behind the mark of a reviewed game, a bar shows the discs that the person's mistakes cost.

use std::ops::Range;

use crate::engine::Level;
use crate::game::{Ending, GameResult};
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect};
use crate::pm::theme::Theme;
use crate::text::{date, results as text};

/// The height of a level. The lowest row, below the ladder, is for the levels of 1994.
const ROW: i32 = 11;
const ROWS: i32 = Level::LADDER.len() as i32 + 1;
/// At the left, for the levels' numbers, and at the foot, for the dates and the key.
const SCALE_WIDTH: i32 = 34;
/// At the right, for the numbers of discs. Their scale ends at a multiple of the step.
const DISCS_SCALE_WIDTH: i32 = 26;
const DISCS_STEP: i32 = 20;
const FOOT_HEIGHT: i32 = 19;
/// The least and the most room that a game takes.
const PITCHES: (i32, i32) = (13, 39);

pub struct Graph<'a> {
    /// Oldest first.
    pub results: &'a [GameResult],
    pub selected: Option<usize>,
}

impl Graph<'_> {
    pub const HEIGHT: i32 = 4 + ROWS * ROW + FOOT_HEIGHT;

    /// The game whose column holds the point.
    pub fn result_at(&self, at: Point, area: Rect) -> Option<usize> {
        let plot = plot(area);
        let (mut visible, pitch) = self.columns(plot);
        visible.nth(usize::try_from((at.x - plot.x).div_euclid(pitch)).ok()?)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect) {
        painter.fill(area, theme.window);
        painter.outline(area, theme.shadow);
        if self.results.is_empty() {
            return painter.centered_text(area, text::empty(), Font::SYSTEM, theme.static_text);
        }
        let plot = plot(area);
        paint_scale(painter, theme, plot);
        let (visible, pitch) = self.columns(plot);
        let point = |index: usize| {
            let x = plot.x + (index - visible.start) as i32 * pitch + pitch / 2;
            Point::new(x, height_of(self.results[index].level.number(), plot))
        };
        let most_lost = self.results.iter().filter_map(|it| it.discs_lost).max();
        if let Some(most) = most_lost {
            let top = (most / DISCS_STEP + 1) * DISCS_STEP;
            let rise = |discs| discs * (plot.height - ROW) / top;
            let base = height_of(None, plot);
            for discs in [0, top / 2, top] {
                let at =
                    Point::new(plot.right() + 3, base - rise(discs) - Font::SMALL.height() / 2);
                painter.text(at, &discs.to_string(), Font::SMALL, theme.static_text);
            }
            for index in visible.clone() {
                if let Some(discs) = self.results[index].discs_lost {
                    paint_bar(painter, theme, Point::new(point(index).x, base), rise(discs));
                }
            }
        }
        if let Some(index) = self.selected {
            painter.outline(
                Rect::new(point(index).x - 7, plot.y - 2, 15, plot.height + 4),
                theme.text,
            );
        }
        for index in visible.clone().skip(1) {
            painter.line(point(index - 1), point(index), theme.shadow);
        }
        for index in visible.clone() {
            let result = &self.results[index];
            paint_mark(painter, theme, point(index), Some(result.ending), result.had_help());
        }
        let [first, last] =
            [visible.start, visible.end - 1].map(|it| date(self.results[it].played.date()));
        let dates = if first == last { first } else { text::dates(first, last) };
        let foot = Point::new(plot.x, plot.bottom() + 3);
        painter.text(foot, &dates, Font::SMALL, theme.static_text);
        paint_key(painter, theme, Point::new(area.right() - 6, foot.y), most_lost.is_some());
    }

    /// The games on show, and the room of each. If not all fit, they are shown a page at a time,
    /// counting back from the newest, and this is the page of the selected game.
    fn columns(&self, plot: Rect) -> (Range<usize>, i32) {
        let count = self.results.len();
        let pitch = (plot.width / count.max(1) as i32).clamp(PITCHES.0, PITCHES.1);
        let page = (plot.width / pitch).max(1) as usize;
        let later = self.selected.map_or(0, |index| count - 1 - index);
        let start = (count - later / page * page).saturating_sub(page);
        (start..count.min(start + page), pitch)
    }
}

const fn plot(area: Rect) -> Rect {
    area.trim(SCALE_WIDTH, 4, DISCS_SCALE_WIDTH, FOOT_HEIGHT)
}

fn height_of(level_number: Option<u8>, plot: Rect) -> i32 {
    plot.bottom() - 1 - ROW / 2 - ROW * i32::from(level_number.unwrap_or(0))
}

/// A dotted line for each level, and a number for every other one.
fn paint_scale(painter: &mut Painter, theme: &Theme, plot: Rect) {
    let dots = Ink::solid(if theme.is_mono { Color::Black } else { Color::DarkGray });
    for number in Level::LADDER.map(Level::number).into_iter().chain([None]) {
        let y = height_of(number, plot);
        if number.is_none_or(|number| number % 2 == 0) {
            let label = number.map_or(text::scale_1994().into(), |number| number.to_string());
            let at =
                Point::new(plot.x - 4 - Font::SMALL.width(&label), y - Font::SMALL.height() / 2);
            painter.text(at, &label, Font::SMALL, theme.static_text);
            for x in (plot.x..plot.right()).step_by(6) {
                painter.pixel(Point::new(x, y), dots);
            }
        }
    }
}

/// The key ends at `top_right`.
fn paint_key(painter: &mut Painter, theme: &Theme, top_right: Point, has_bars: bool) {
    let entries = [
        (Some(Ending::Won), text::won()),
        (Some(Ending::Drawn), text::drawn()),
        (Some(Ending::Lost), text::lost()),
        (None, text::with_help()),
    ];
    let mut at = top_right;
    if has_bars {
        at.x -= Font::SMALL.width(text::discs_lost());
        painter.text(at, text::discs_lost(), Font::SMALL, theme.static_text);
        paint_bar(
            painter,
            theme,
            at.offset(-8, Font::SMALL.height() - 2),
            Font::SMALL.height() - 3,
        );
        at.x -= 22;
    }
    for (ending, label) in entries.into_iter().rev() {
        at.x -= Font::SMALL.width(label);
        painter.text(at, label, Font::SMALL, theme.static_text);
        paint_mark(
            painter,
            theme,
            at.offset(-9, Font::SMALL.height() / 2),
            ending,
            ending.is_none(),
        );
        at.x -= 22;
    }
}

/// The bar stands on `foot`.
fn paint_bar(painter: &mut Painter, theme: &Theme, foot: Point, height: i32) {
    let ink = Ink::checker(if theme.is_mono { Color::Black } else { Color::Blue }, Color::White);
    painter.fill(Rect::new(foot.x - 3, foot.y - height, 7, height + 1), ink);
}

/// A disc for a win, a ring for a draw and a cross for a loss, in a box if the person had help.
fn paint_mark(
    painter: &mut Painter,
    theme: &Theme,
    at: Point,
    ending: Option<Ending>,
    boxed: bool,
) {
    let ink = |color| if theme.is_mono { Color::Black } else { color };
    let bounds = Rect::new(at.x - 3, at.y - 3, 7, 7);
    painter.fill(bounds.inset(if boxed { -2 } else { -1 }), theme.window);
    if boxed {
        painter.outline(bounds.inset(-2), theme.text);
    }
    match ending {
        Some(Ending::Won) => painter.circle(bounds, ink(Color::DarkGreen), ink(Color::DarkGreen)),
        Some(Ending::Drawn) => painter.ring(bounds, theme.text),
        Some(Ending::Lost) => {
            painter.line(at.offset(-3, -3), at.offset(3, 3), ink(Color::Red));
            painter.line(at.offset(-3, 3), at.offset(3, -3), ink(Color::Red));
        }
        None => {}
    }
}
