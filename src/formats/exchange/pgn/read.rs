//! Reading PGN in the dialects of PlayOK, FlyOrDie, Edax and conversions from WTHOR.

use super::movetext::{Movetext, Stage};
use super::tags::{settle_tags, take_tag};
use crate::formats::encoding::{fold, fold_char};
use crate::formats::exchange::csv_table::CsvTable;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{self, Kind};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::text_value::closings;
use crate::formats::exchange::{
    Fault, Output, ReadError, Ruling, board_string, diagram, plain, sections,
};
use crate::rules::{BySide, Side};

/// Other kinds of file have lines shaped like tags, but none of these.
const GAME_TAGS: [&str; 7] = ["event", "site", "date", "black", "white", "result", "fen"];

/// Where the first block of tags begins that has a game's tag in it, or moves below it.
pub fn find_start(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('[')?;
        let before = text[..at].trim_end_matches(|it: char| it != '\n' && it.is_whitespace());
        let mut lines = Lines::new(&text[at..]);
        if before.is_empty() || before.ends_with('\n') {
            let mut has_tags = false;
            while let Some(line) = lines.next_filled() {
                match split_tag(line) {
                    Some((name, ..))
                        if !GAME_TAGS.contains(&name.to_ascii_lowercase().as_str()) =>
                    {
                        has_tags = true
                    }
                    None if !has_tags => break,
                    None if !begins_with_moves(line) => break,
                    _ => return Some(before.len()),
                }
            }
        } else {
            lines.next();
        }
        from = text.len() - lines.rest.len();
    }
}

/// Reads games until something else begins, and returns the text from there.
pub fn read<'a>(text: &'a str, games: &mut Output) -> Result<&'a str, ReadError> {
    let (mut game, mut lines) = (PgnGame::default(), Lines::new(text));
    let mut braces = text.match_indices(['{', '}']).peekable();
    let rest = loop {
        let before = lines.rest.len();
        if !game.moves.is_in_comment() {
            lines.skip_blank();
        }
        let (from_here, is_after_blank) = (lines, lines.rest.len() < before);
        let (line_start, Some(mut line)) = (text.len() - lines.rest.len(), lines.next()) else {
            break "";
        };
        games.set_progress(line_start, text.len());
        if line_start > 0
            && split_tag(line).is_none()
            && game.is_followed_by(from_here, is_after_blank)
        {
            break from_here.rest;
        }
        let mut is_before_closing_brace = || {
            while braces.next_if(|&(at, _)| at < line_start).is_some() {}
            braces.peek().is_some_and(|&(_, brace)| brace == "}")
        };
        while let Some((name, value, rest)) =
            split_tag(line).or_else(|| split_broken_tag(line, lines))
        {
            // A comment may quote a tag, but one that is never closed must not swallow the next game.
            if game.moves.is_in_comment() && (!game.began_with(&name) || is_before_closing_brace())
            {
                break;
            }
            if game.is_ended_by(&name) {
                let next = PgnGame {
                    expects_result: game.moves.stage == Stage::Closed,
                    ..PgnGame::default()
                };
                games.add(std::mem::replace(&mut game, next).finish(false))?;
            }
            game.take_tag(name, value);
            line = rest;
        }
        game.moves.take_line(line, &mut game.builder)?;
    };
    games.add(game.finish(rest.is_empty() && !text.ends_with('\n')))?;
    Ok(rest)
}

/// The name and value of the tag that begins a line, and the rest of the line.
fn split_tag(line: &str) -> Option<(String, &str, &str)> {
    let (name, quoted) = split_name(line)?;
    let (value, rest) = split_value(quoted)?;
    Some((name, value, rest))
}

/// A tag that lacks its last quote or bracket, or all but its start if nothing follows it.
fn split_broken_tag<'a>(line: &'a str, below: Lines) -> Option<(String, &'a str, &'a str)> {
    let (name, quoted) = split_name(line)?;
    let is_cut = || !line.contains(']') && below.rest.trim_ascii_start().is_empty();
    let is_tag = !name.is_empty() && quoted.starts_with('"') || is_cut();
    is_tag.then(|| (name, quoted.trim_end().trim_matches(['"', ']']), ""))
}

fn split_name(line: &str) -> Option<(String, &str)> {
    let inside = line.trim_start().strip_prefix('[')?.trim_start();
    let in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let (name, rest) = inside.split_at(inside.find(|it| !in_name(it)).unwrap_or(inside.len()));
    (!name.is_empty() || rest.is_empty()).then(|| (fold(name).into_owned(), rest.trim_start()))
}

/// What stands between quotes, and what follows the bracket after them.
fn split_value(quoted: &str) -> Option<(&str, &str)> {
    // Word processors curl the quotes.
    if let Some(text) = quoted.strip_prefix('“') {
        return text.split_once("”]");
    }
    // Not every writer escapes the quotes in a name.
    let text = quoted.strip_prefix('"')?;
    closings(text, b'"')
        .find_map(|end| Some((&text[..end], text[end + 1..].trim_start().strip_prefix(']')?)))
}

fn begins_with_moves(line: &str) -> bool {
    let mut words = notation::words(line).filter(|word| !matches!(word.kind, Kind::Ordinal(_)));
    !line.trim_start().starts_with('{') && words.next().is_some_and(|word| word.kind == Kind::Moves)
}

#[derive(Default)]
struct PgnGame {
    builder: RecordBuilder,
    moves: Movetext,
    first_tag: Option<String>,
    is_set_up: bool,
    /// Its writer ends each game's moves with the result, as the game before it or a `Site` tag shows.
    expects_result: bool,
}

impl PgnGame {
    fn began_with(&self, tag: &str) -> bool {
        self.first_tag.as_deref().is_none_or(|first| first.eq_ignore_ascii_case(tag))
    }

    /// Whether the first of `lines`, which is no tag, begins something else.
    fn is_followed_by(&self, lines: Lines, is_after_blank: bool) -> bool {
        let line = lines.peek().unwrap_or_default();
        let start = line.trim_start();
        let is_later_move =
            start.split_once('.').is_some_and(|(it, _)| it.parse().is_ok_and(|it: u8| it > 1));
        if self.moves.is_in_comment() || self.moves.is_in_variation() {
            false
        } else if self.moves.stage == Stage::Closed {
            let is_comment = start.chars().next().map(fold_char) == Some('{');
            !is_comment && !start.starts_with('[') || sections::begins_record(line, lines.rest)
        } else {
            let folded = fold(line);
            let is_playing = self.moves.stage == Stage::Moves;
            let is_bare =
                || !line.contains(['{', ';']) || line.starts_with(['-', 'X', 'O', 'x', 'o']);
            !is_later_move
                && (sections::begins_record(line, lines.rest)
                    || CsvTable::begins(lines).is_some()
                    || is_playing
                        && plain::begins_new_game(&folded, self.builder.position(), is_after_blank)
                    || is_bare()
                        && (board_string::find(&folded).is_some() || diagram::begins(lines)))
        }
    }

    /// A game without moves ends where its tags start over. Edax writes the date twice.
    fn is_ended_by(&self, tag: &str) -> bool {
        self.moves.stage != Stage::Tags
            || self.first_tag.is_some() && self.began_with(tag) && !tag.eq_ignore_ascii_case("date")
    }

    fn take_tag(&mut self, name: String, value: &str) {
        take_tag(&mut self.builder, &name, value);
        self.expects_result |= name.eq_ignore_ascii_case("site");
        self.is_set_up |= name.eq_ignore_ascii_case("fen");
        self.first_tag.get_or_insert(name);
    }

    /// It states a score that neither the board nor the end of its moves bears out.
    fn stops_before_its_score(&self) -> bool {
        let record = &self.builder.record;
        self.moves.stage == Stage::Moves
            && record.ruling.is_some_and(|it| it.is_plain() && it.score().is_some())
            && !record.line.end().is_over()
    }

    /// Not every writer ends the moves with the result, and a game may stop early. So it takes more than
    /// that to call a game cut short. `is_mid_line` says that the file ends within its last line.
    fn is_cut_short(&self, is_mid_line: bool) -> bool {
        match self.moves.stage {
            Stage::Tags => !self.is_set_up,
            Stage::Moves if self.builder.record.line.end().is_over() => false,
            Stage::Moves => {
                self.moves.ends_with_number
                    || self.expects_result
                        && (self.stops_before_its_score()
                            || is_mid_line && self.builder.record.ruling.is_some())
            }
            Stage::Closed => false,
        }
    }

    fn finish(mut self, is_mid_line: bool) -> RecordBuilder {
        self.moves.finish(&mut self.builder);
        if self.is_cut_short(is_mid_line) {
            self.builder.fail_record(Fault::CutShort);
        } else if is_mid_line && self.stops_before_its_score() {
            self.builder.doubt(Fault::PerhapsCutShort);
        }
        settle_tags(&mut self.builder.record);
        self.builder
    }
}

/// Black's share comes first, in `1-0` as in `33-31`.
pub fn ruling(result: &str) -> Option<Ruling> {
    let (black, white) = result.split_once(['-', ':'])?;
    let discs = |count: &str| count.parse().ok().filter(|&discs: &u8| discs <= 64);
    Some(match (black.trim(), white.trim()) {
        ("1", "0") => Ruling::Win { winner: Side::Black },
        ("0", "1") => Ruling::Win { winner: Side::White },
        ("1/2", "1/2") => Ruling::Margin(0),
        (black, white) => Ruling::stated(BySide::new(discs(black)?, discs(white)?)),
    })
}
