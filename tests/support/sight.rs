//! Reading a picture as a person would: finding words and the board in its pixels.

use pm_othello::gfx::{Color, Font, Framebuffer, Point, Rect};
use pm_othello::rules::Square;

pub fn fonts() -> [Font; 3] {
    [Font::SYSTEM, Font::SYSTEM.bold(), Font::SMALL]
}

/// Each place that shows `text` in one solid colour, from the top down.
pub fn find(picture: &Framebuffer, text: &str) -> Vec<(Rect, Color)> {
    let in_font = |font| find_within(picture, picture.bounds(), text, font);
    let mut found: Vec<_> = fonts().into_iter().flat_map(in_font).collect();
    found.sort_by_key(|(place, _)| (place.y, place.x));
    found
}

/// The same for a part of the picture and one font. It looks no further than it is asked to.
pub fn find_within<'a>(
    picture: &'a Framebuffer,
    area: Rect,
    text: &str,
    font: Font,
) -> impl Iterator<Item = (Rect, Color)> + use<'a> {
    let size = font.size(text);
    let mut sample = Framebuffer::new(size);
    sample.painter().text(Point::ZERO, text, font, Color::White);
    // Underlines and focus dots lie outside these rows.
    let body = sample.bounds().trim(0, 2, 0, font.height() - font.ascent());
    let (pixels, width) = (picture.pixels(), picture.size().width);
    let (mut ink, mut paper) = (Vec::new(), Vec::new());
    for at in body.points() {
        let part = if sample.pixel(at) == Some(Color::White) { &mut ink } else { &mut paper };
        part.push((at.y * width + at.x) as usize);
    }
    let corners = area.intersection(picture.bounds()).trim(0, 0, size.width - 1, font.ascent() - 1);
    (corners.y..corners.bottom()).flat_map(move |y| {
        let (mut found, first_ink, first_paper) = (Vec::new(), ink[0], paper[0]);
        for x in corners.x..corners.right() {
            let corner = (y * width + x) as usize;
            let color = pixels[corner + first_ink];
            let has_color = |&offset: &usize| pixels[corner + offset] == color;
            if pixels[corner + first_paper] as u8 != color as u8
                && ink.iter().all(has_color)
                && !paper.iter().any(has_color)
            {
                found.push((Rect::at(Point::new(x, y), size), color));
            }
        }
        found
    })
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
        let has_middle = run(corner.offset(area.width / 2, 0), 0, 1) >= area.height - 1;
        (area.width >= 160 && area.height >= 160 && has_middle && (0..=8).all(has_line))
            .then_some(area)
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
