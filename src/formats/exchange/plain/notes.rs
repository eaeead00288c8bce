//! The lines between the moves of plain text: details such as `Black: Ann`, and prose.

use super::game::Game;
use super::replay::{MIN_OPENING, legal_from_start};
use super::row;
use crate::formats::encoding::fold;
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{Kind, squares_in, tokens};
use crate::formats::exchange::{Fault, Output, ReadError, details, diagram};
use crate::rules::Square;

/// Divides the text between two games into what is said of the one above and of the one below.
///
/// A paragraph belongs to the game that it touches. Where it touches both or neither, the lower
/// game's part begins at a detail that the upper has already, or where the upper game's own began.
pub fn divide<'a>(text: &'a str, above: &Game) -> (&'a str, &'a str) {
    if text.trim_ascii().is_empty() {
        return ("", "");
    }
    let (mut blanks, mut at) = (None, 0);
    for line in text.split_inclusive('\n') {
        if line.trim().is_empty() && line.ends_with('\n') {
            blanks.get_or_insert(at..at).end = at;
        }
        at += line.len();
    }
    let open = blanks.unwrap_or(0..text.len());
    let (mut given, mut title, mut at) = (Vec::new(), None, 0);
    for line in text[..open.end].split_inclusive('\n') {
        let heading = details::of_line(line).map(|details| details[0].0);
        match heading {
            None if above.has_title && at >= open.start => _ = title.get_or_insert(at),
            None => {}
            Some(Heading::Comment) => title = None,
            Some(heading) => {
                let is_ending = matches!(heading, Heading::Result | Heading::Discs(_));
                let is_known = above.details.has(heading) || given.contains(&heading);
                if at >= open.start && (is_known || above.has_details_above && !is_ending) {
                    return text.split_at(title.unwrap_or(at));
                }
                given.extend(Some(heading).filter(|_| !is_known));
                title = None;
            }
        }
        at += line.len();
    }
    text.split_at(title.unwrap_or(open.end))
}

/// Gives a game its details, and the other lines as comments: on the whole game if they stand above it.
pub fn give(text: &str, game: &mut Game, is_above: bool) {
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_filled() {
        let is_taken = match details::of_line(line) {
            Some(details) => {
                game.has_details_above |= is_above;
                let give = |(heading, value)| game.details.give(&mut game.builder, heading, value);
                details.into_iter().map(give).filter(|is_taken| !is_taken).count() == 0
            }
            None => !game.builder.takes_remarks() || is_layout(line),
        };
        if is_taken {
            continue;
        } else if is_above {
            game.has_title = true;
            game.builder.preface(line.trim());
        } else {
            game.builder.remark(line);
        }
        if game.builder.takes_remarks()
            && let Some([first, ..]) = opening_in(line)
        {
            game.builder.warn(Fault::InRemark(first));
        }
    }
}

/// Whether a line only arranges the others: a rule, a count, headings, or a diagram's caption.
fn is_layout(line: &str) -> bool {
    let line = fold(line);
    line.trim_start().starts_with('%')
        || row::is_heading(&line)
            && squares_in(&line).next().is_none()
            && !tokens(&line).any(|it| matches!(it.kind, Kind::Figure | Kind::Mistyped))
        || row::moves_under(&line).is_some()
        || diagram::is_caption(&line)
}

/// Keeps the text between records of other formats. What touches the record above is said of that
/// one. A game that is told in its sentences is reported instead.
pub fn give_to_others(text: &str, games: &mut Output) -> Result<(), ReadError> {
    if let Some(squares) = opening_in(text) {
        return games.add_fault(Fault::Scattered(squares.map(|it| it.to_string()).join(" ")));
    }
    let (mut is_below, mut has_room) = (true, true);
    for (index, line) in Lines::new(text).enumerate() {
        // A record may end within a line, whose rest is then no blank line.
        if line.trim().is_empty() && (index > 0 || !has_room) {
            (is_below, has_room) = (false, has_room || is_below);
        } else if has_room && line.contains(char::is_alphabetic) && !is_layout(line) {
            has_room = games.keep_text(line, is_below);
        }
    }
    Ok(())
}

/// The first squares that a text names one after another, and with which a game can begin.
fn opening_in(text: &str) -> Option<[Square; MIN_OPENING]> {
    let mut recent = [Square::A1; MIN_OPENING];
    squares_in(text).find_map(|square| {
        recent.rotate_left(1);
        recent[MIN_OPENING - 1] = square;
        (legal_from_start(recent.map(Some)) == MIN_OPENING).then_some(recent)
    })
}
