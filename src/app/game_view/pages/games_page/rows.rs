//! The rows of the Games page. They are too narrow for a list's own columns.

use super::words::{self, GameCells};
use crate::app::board_style::BoardStyle;
use crate::app::game_view::marks::ink_on;
use crate::database::{Found, Results};
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect};
use crate::rules::Side;
use crate::text;

const FONT: Font = Font::SMALL;
const GAP: i32 = 4;
/// What each name gets before the event gets any room.
const FULL_NAME: i32 = 120;
const LEAST_EVENT: i32 = 60;

fn paint_right(painter: &mut Painter, place: Rect, text: &str, ink: Ink) {
    painter.text(Point::new(place.right() - FONT.width(text), place.y), text, FONT, ink);
}

/// The square, the number of games, how they ended, and their mean score.
pub fn paint_move(
    painter: &mut Painter,
    style: BoardStyle,
    place: Rect,
    found: &Found,
    row: usize,
    ink: Ink,
) {
    let Some(next) = found.moves.get(row) else { return };
    let (square, rest) = place.trim(2, 0, 2, 0).split_left(FONT.bold().width("h8") + GAP);
    let widest = FONT.width(&text::number(found.moves[0].results.games()));
    let (count, bar) = rest.split_left(widest.max(FONT.width("000")));
    painter.text(square.origin(), &next.square.to_string(), FONT.bold(), ink);
    paint_right(painter, count, &text::number(next.results.games()), ink);
    let means = found.moves.iter().filter_map(words::mean_score);
    let (mean, bar) = bar.split_right(means.map(|it| FONT.width(&it) + GAP).max().unwrap_or(0));
    paint_right(painter, mean, &words::mean_score(next).unwrap_or_default(), ink);
    let bar = bar.trim(GAP, 1, 0, 0);
    let parts = paint_results(painter, style, bar, next.results, ink);
    for (side, part) in Side::BOTH.into_iter().zip(parts) {
        let share = text::percent(words::percent(next.results.wins()[side], next.results));
        if FONT.width(&share) + 2 <= part.width {
            painter.centered_text(part.offset(0, -1), &share, FONT, ink_on(style, side));
        }
    }
}

/// A bar of Black's wins, the draws and White's wins, in that order and in the colours of the discs.
/// Returns where each side's part is.
pub fn paint_results(
    painter: &mut Painter,
    style: BoardStyle,
    bar: Rect,
    results: Results,
    frame: Ink,
) -> [Rect; 2] {
    let counts @ [black, _, white] = words::counts(results);
    let decided = counts.iter().sum::<usize>();
    if decided == 0 {
        return Default::default();
    }
    let inside = bar.inset(1);
    let width =
        |count: usize| ((2 * count * inside.width as usize + decided) / (2 * decided)) as i32;
    let parts = [inside.split_left(width(black)).0, inside.split_right(width(white)).0];
    painter.outline(bar, frame);
    let draws = if style.theme.is_mono {
        Ink::checker(Color::Black, Color::White)
    } else {
        Color::PaleGray.into()
    };
    painter.fill(inside, draws);
    for (side, part) in Side::BOTH.into_iter().zip(parts) {
        painter.fill(part, style.color(side));
    }
    parts
}

/// The year, Black, the score and White; in a wide window also the event.
pub fn paint_game(painter: &mut Painter, place: Rect, game: &GameCells, ink: Ink) {
    let (year, rest) = place.trim(2, 0, 0, 0).split_left(FONT.width("0000") + GAP);
    let score_width = FONT.width("00-00") + GAP;
    let has_event = rest.width >= 2 * FULL_NAME + score_width + LEAST_EVENT;
    let name_width = if has_event { FULL_NAME } else { (rest.width - score_width) / 2 };
    let (black, rest) = rest.split_left(name_width);
    let (score, rest) = rest.split_left(score_width);
    let (white, event) = rest.split_left(if has_event { name_width } else { rest.width });
    painter.text(year.origin(), &game.year, FONT, ink);
    painter.centered_text(score.trim(0, 0, 2, 0), &game.score, FONT, ink);
    for (cell, name) in [(black, &game.names.black), (white, &game.names.white)] {
        painter.text(cell.origin(), &FONT.shorten(name, cell.width - 1), FONT, ink);
    }
    if has_event {
        painter.text(
            event.origin().offset(GAP, 0),
            &FONT.shorten(&game.event, event.width - GAP),
            FONT,
            ink,
        );
    }
}

/// Paints a text at each end of a line. The left one is shortened if both do not fit.
pub fn paint_detail(painter: &mut Painter, place: Rect, [left, right]: &[String; 2], ink: Ink) {
    let room = place.width - FONT.width(right) - GAP;
    painter.text(place.origin(), &FONT.shorten(left, room), FONT, ink);
    paint_right(painter, place, right, ink);
}

/// In the system font if there is room.
pub fn paint_notice(painter: &mut Painter, area: Rect, notice: &str, ink: Ink) {
    let height = |font: Font| font.wrap(notice, area.width).len() as i32 * font.height();
    let font = if height(Font::SYSTEM) <= area.height { Font::SYSTEM } else { FONT };
    for (row, line) in (0..).zip(font.wrap(notice, area.width)) {
        painter.clipped(area).text(area.origin().offset(0, row * font.height()), line, font, ink);
    }
}
