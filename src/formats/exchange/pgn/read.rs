//! Reading PGN in the dialects of PlayOK, FlyOrDie, Edax and conversions from WTHOR.
//!
//! A game is its tags and then its movetext. It ends with its result, before the next tags, or before
//! the first line that is no movetext.

use super::movetext::{Movetext, Stage};
use super::tags::{settle_tags, take_tag};
use crate::formats::encoding::fold;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{Kind, is_among, tokens};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, Output, ReadError, json, plain};

/// Other kinds of file have lines shaped like tags, but none of these.
const GAME_TAGS: &str = "event site date black white result fen";
/// So many lines of prose may stand between two numbered moves.
const MOST_PROSE_LINES: usize = 5;

/// Where the first block of tags begins that has a game's tag in it, or moves below it.
pub fn find_start(text: &str) -> Option<usize> {
    let (mut lines, mut block) = (Lines::new(text), None);
    loop {
        lines.skip_blank();
        let (at, line) = (text.len() - lines.rest.len(), lines.next()?);
        match line.bytes().any(|it| it == b'[').then(|| split_tag(line)).flatten() {
            Some((name, ..)) if is_among(&name, GAME_TAGS) => return block.or(Some(at)),
            Some(_) => _ = block.get_or_insert(at),
            None if block.is_some() && matches!(Start::of(line), Start::Moves(_)) => return block,
            None => block = None,
        }
    }
}

/// Reads games until something else begins, and returns the text from there.
pub fn read<'a>(text: &'a str, games: &mut Output) -> Result<&'a str, ReadError> {
    let (mut lines, mut expects_result) = (Lines::new(text), false);
    loop {
        let mut game = PgnGame { expects_result, ..PgnGame::default() };
        game.read_tags(&mut lines);
        game.read_moves(&mut lines)?;
        expects_result = game.moves.stage == Stage::Closed;
        games.set_rest(lines.rest);
        games.add(game.finish(lines.rest.is_empty() && !text.ends_with('\n')))?;
        let mut ahead = lines;
        ahead.skip_blank();
        if take_next_tag(&mut ahead).is_none() {
            return Ok(lines.rest);
        }
    }
}

/// Whether a line begins with the tag that nearly every game begins with, or has soon after.
pub fn is_game_tag(line: &str) -> bool {
    split_tag(line).is_some_and(|(name, ..)| is_among(&name, GAME_TAGS))
}

/// Takes the tag that begins `lines`. It may lack its last quote or bracket, or at the end of the file
/// all but its start.
fn take_next_tag<'a>(lines: &mut Lines<'a>) -> Option<(String, &'a str)> {
    let (name, quoted) = split_name(lines.rest)?;
    let mut below = Lines::new(quoted);
    // Several tags may share a line, so its end is not looked for until this one's has not been found.
    if let Some((value, rest)) = split_value(quoted) {
        lines.rest = rest;
        return Some((name, value));
    }
    let line = below.next().unwrap_or_default();
    let is_cut = !line.contains(']') && below.rest.trim_ascii_start().is_empty();
    (!name.is_empty() && line.starts_with('"') || is_cut).then(|| {
        *lines = below;
        (name, line.trim_end().trim_matches(['"', ']']))
    })
}

/// The name and value of the tag that begins a line, and the rest of the line.
fn split_tag(line: &str) -> Option<(String, &str, &str)> {
    let (name, quoted) = split_name(line)?;
    let (value, rest) = split_value(quoted).filter(|_| !name.is_empty())?;
    Some((name, value, rest))
}

fn split_name(text: &str) -> Option<(String, &str)> {
    let is_space = |it: char| it != '\n' && it.is_whitespace();
    let inside = text.trim_start_matches(is_space).strip_prefix('[')?.trim_start_matches(is_space);
    let rest = inside.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    Some((
        fold(&inside[..inside.len() - rest.len()]).into_owned(),
        rest.trim_start_matches(is_space),
    ))
}

/// What stands between quotes, and what follows the bracket after them, within a line.
fn split_value(quoted: &str) -> Option<(&str, &str)> {
    let is_curled = quoted.starts_with('“');
    let text = quoted.strip_prefix(['"', '“'])?;
    // Not every writer escapes the quotes in a name, and word processors curl them.
    for (at, sign) in text.match_indices([']', '\n']) {
        let value =
            text[..at].trim_end_matches(' ').strip_suffix(if is_curled { '”' } else { '"' });
        let is_escaped =
            |value: &str| value.bytes().rev().take_while(|&it| it == b'\\').count() % 2 == 1;
        match value {
            _ if sign == "\n" => break,
            Some(value) if !is_escaped(value) => return Some((value, &text[at + 1..])),
            _ => {}
        }
    }
    None
}

/// How a line below the tags begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    /// With their number, if they have one.
    Moves(Option<u16>),
    Comment,
    /// A variation, a mark or the result.
    Sign,
    Prose,
    /// A tag, a tree or a drawing.
    Other,
}

impl Start {
    fn of(line: &str) -> Start {
        let mut tokens = tokens(line).filter(|it| !matches!(it.kind, Kind::Sign('>' | '.')));
        let Some(first) = tokens.next() else { return Start::Comment };
        match (first.kind, tokens.next().map(|it| it.kind)) {
            (Kind::Sign('{' | ';' | '%'), _) => Start::Comment,
            (Kind::Sign('('), Some(Kind::Sign(';'))) => Start::Other,
            (Kind::Sign('(' | ')') | Kind::Mark | Kind::Result(_), _) => Start::Sign,
            (Kind::Sign('*'), None | Some(Kind::Sign('{') | Kind::Word)) => Start::Sign,
            (Kind::Number(number), None | Some(Kind::Moves | Kind::Mistyped | Kind::Pass)) => {
                Start::Moves(Some(number))
            }
            (Kind::Number(number), _) if first.text.ends_with('.') => Start::Moves(Some(number)),
            (Kind::Figure, Some(Kind::Moves | Kind::Mistyped)) => Start::Moves(None),
            (Kind::Moves | Kind::Mistyped | Kind::Pass, next) if next != Some(Kind::Word) => {
                Start::Moves(None)
            }
            (Kind::Moves | Kind::Mistyped | Kind::Pass | Kind::Word, _) => Start::Prose,
            _ => Start::Other,
        }
    }
}

#[derive(Default)]
struct PgnGame {
    builder: RecordBuilder,
    moves: Movetext,
    is_set_up: bool,
    /// Its writer ends each game's moves with the result, as the game before it or a `Site` tag shows.
    expects_result: bool,
}

impl PgnGame {
    /// A game without moves ends where its tags start over. Edax writes the date twice.
    fn read_tags(&mut self, lines: &mut Lines) {
        let mut first = None;
        loop {
            let mut ahead = *lines;
            ahead.skip_blank();
            let Some((name, value)) = take_next_tag(&mut ahead) else { return };
            if first.as_ref() == Some(&name) && !name.eq_ignore_ascii_case("date") {
                return;
            }
            take_tag(&mut self.builder, &name, value);
            self.expects_result |= name.eq_ignore_ascii_case("site");
            self.is_set_up |= name.eq_ignore_ascii_case("fen");
            first.get_or_insert(name);
            *lines = ahead;
        }
    }

    fn read_moves(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        loop {
            let mut ahead = *lines;
            ahead.skip_blank();
            let is_after_blank = ahead.rest.len() < lines.rest.len();
            let (mut tokens, Some(line)) = (tokens(ahead.rest), ahead.next()) else {
                return Ok(());
            };
            let is_movetext = match Start::of(line) {
                Start::Comment if line.starts_with('%') => {
                    *lines = ahead;
                    continue;
                }
                // A game in JSON may follow.
                Start::Comment => self.moves.stage != Stage::Closed || !json::has_game(line),
                _ if self.moves.stage == Stage::Closed || split_tag(line).is_some() => false,
                Start::Other => false,
                _ if self.moves.is_in_variation() => true,
                Start::Moves(number) => self.goes_on(line, number, is_after_blank),
                Start::Sign => true,
                Start::Prose if self.is_amid_moves(ahead, line, is_after_blank) => {
                    self.builder.remark(line);
                    *lines = ahead;
                    continue;
                }
                Start::Prose => false,
            };
            if !is_movetext {
                return Ok(());
            }
            self.moves.take_line(&mut tokens, &mut self.builder)?;
            lines.rest = tokens.rest();
        }
    }

    /// Where the result is left out, the next game may follow without tags.
    fn goes_on(&self, line: &str, number: Option<u16>, is_after_blank: bool) -> bool {
        let is_joined = || tokens(line).next().is_some_and(|it| it.squares().nth(1).is_some());
        let may_be_new = number.map_or_else(|| is_after_blank || is_joined(), |number| number == 1);
        self.moves.stage == Stage::Tags
            || !may_be_new
            || !plain::opens_game(line, self.builder.position())
    }

    /// Prose belongs to the game if its numbered moves go on below, or if it is a last line of its own.
    fn is_amid_moves(&self, mut below: Lines, line: &str, is_after_blank: bool) -> bool {
        let is_last = !is_after_blank && below.peek().is_none_or(|it| it.trim().is_empty());
        let first = if self.moves.stage == Stage::Tags { 1 } else { 2 };
        let mut starts =
            std::iter::from_fn(|| below.next_filled()).take(MOST_PROSE_LINES).map(Start::of);
        is_last && !plain::has_record(line)
            || matches!(starts.find(|&it| it != Start::Prose), Some(Start::Moves(Some(number))) if number >= first)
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
        if self.moves.is_in_variation() {
            self.builder.fail_record(Fault::Bracket);
        }
        if self.is_cut_short(is_mid_line) {
            self.builder.fail_record(Fault::CutShort);
        } else if is_mid_line && self.stops_before_its_score() {
            self.builder.doubt(Fault::PerhapsCutShort);
        }
        settle_tags(&mut self.builder.record);
        self.builder
    }
}
