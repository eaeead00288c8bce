//! Reading a picture as a person would: finding words and the board in its pixels.

use pm_othello::gfx::{Color, Font, Framebuffer, Point, Rect};
use pm_othello::rules::Square;

/// Each place that shows `text` in one solid colour, from the top down.
pub fn find(picture: &Framebuffer, text: &str) -> Vec<(Rect, Color)> {
    let fonts = [Font::SYSTEM, Font::SYSTEM.bold(), Font::SMALL];
    let mut found: Vec<_> =
        fonts.into_iter().flat_map(|font| find_in(picture, text, font)).collect();
    found.sort_by_key(|(place, _)| (place.y, place.x));
    found
}

fn find_in(picture: &Framebuffer, text: &str, font: Font) -> Vec<(Rect, Color)> {
    let mut sample = Framebuffer::new(font.size(text));
    sample.painter().text(Point::ZERO, text, font, Color::White);
    // Underlines and focus dots lie outside these rows.
    let body = sample.bounds().trim(0, 2, 0, font.height() - font.ascent());
    let (ink, paper): (Vec<_>, Vec<_>) =
        body.points().partition(|&at| sample.pixel(at) == Some(Color::White));
    let corners = picture.bounds().trim(0, 0, sample.size().width - 1, font.ascent() - 1).points();
    let color_at = |corner: Point| {
        let color = picture.pixel(corner + ink[0])?;
        let has_color = |&at: &Point| picture.pixel(corner + at) == Some(color);
        let is_match =
            !has_color(&paper[0]) && ink.iter().all(has_color) && !paper.iter().any(has_color);
        is_match.then_some((Rect::at(corner, sample.size()), color))
    };
    corners.filter_map(color_at).collect()
}

/// Whether the picture shows the text, on one line or broken between words.
pub fn reads(picture: &Framebuffer, text: &str) -> bool {
    let shows = |part: &str| !find(picture, part).is_empty();
    let first_line = || text.rmatch_indices(' ').find(|&(space, _)| shows(&text[..space]));
    shows(text)
        || first_line().is_some_and(|(space, _)| {
            let rest = &text[space + 1..];
            // The rest must begin a line, or words from anywhere on the screen would do.
            let ends = find(picture, &text[..space]);
            let word = rest.split(' ').next().unwrap();
            let is_next_line = |(next, _): &(Rect, Color)| {
                ends.iter().any(|(end, _)| next.y == end.bottom() && next.x <= end.x)
            };
            find(picture, word).iter().any(is_next_line) && reads(picture, rest)
        })
}

/// The squares of the first board in a picture in colour, which nothing may cover.
pub fn board(picture: &Framebuffer) -> Rect {
    let is = |at: Point, color| picture.pixel(at) == Some(color);
    let run = |from: Point, dx, dy| {
        (0..).take_while(|n| is(from.offset(n * dx, n * dy), Color::Black)).count() as i32
    };
    let grid_at = |corner: Point| {
        is(corner, Color::Black).then_some(())?;
        let area = Rect::new(corner.x, corner.y, run(corner, 1, 0) - 1, run(corner, 0, 1) - 1);
        let has_line = |n| is(corner.offset(n * area.width / 8, 1), Color::Black);
        (area.width >= 160 && area.height >= 160 && (0..=8).all(has_line)).then_some(area)
    };
    picture.bounds().points().find_map(grid_at).expect("a board is in sight")
}

pub fn cell(board: Rect, square: Square) -> Rect {
    let (width, height) = (board.width / 8, board.height / 8);
    Rect::new(board.x + square.column() * width, board.y + square.row() * height, width, height)
}

/// A picture with the nearest of the sixteen colours at each point.
pub fn from_rgb(area: Rect, rgb: impl Fn(Point) -> [u8; 3]) -> Framebuffer {
    let mut picture = Framebuffer::new(area.size());
    let mut painter = picture.painter();
    let mut last = ([0; 3], Color::Black);
    for at in area.points() {
        let value = rgb(at);
        if value != last.0 {
            let distance = |color: &Color| -> i32 {
                color
                    .rgb()
                    .iter()
                    .zip(value)
                    .map(|(&a, b)| (i32::from(a) - i32::from(b)).pow(2))
                    .sum()
            };
            last = (value, Color::ALL.into_iter().min_by_key(distance).unwrap());
        }
        painter.pixel(at - area.origin(), last.1);
    }
    picture
}
