//! Dividing a text among the readers, since one file may hold several formats.
//!
//! A name or comment in one format may look like the start of another. So the earliest start
//! decides, its reader says where it ends, and the search goes on from there. What lies between is
//! plain text.

use super::csv_table::CsvTable;
use super::lines::Lines;
use super::record_builder::RecordBuilder;
use super::{MAX_RECORDS, Output, ReadError, gtp_log, pgn, plain, properties, tree};
use crate::formats::encoding::fold;
use crate::rules::{Line, Position, Square};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Syntax {
    /// GGF or SGF.
    Tree,
    Pgn,
}

impl Syntax {
    const ALL: [Syntax; 2] = [Syntax::Tree, Syntax::Pgn];

    fn find_start(self, text: &str) -> Option<usize> {
        match self {
            Syntax::Tree => tree::find_start(text),
            Syntax::Pgn => pgn::find_start(text),
        }
    }
}

pub fn read(text: &str, games: &mut Output) -> Result<(), ReadError> {
    if has_too_many_games(text) {
        return Err(ReadError::TooManyGames);
    }
    let before = games.games();
    let mut reader = Reader { games, doubtful: None, is_nested: false };
    reader.read(text, &Syntax::ALL)?;
    let Reader { games, doubtful, .. } = reader;
    match doubtful {
        Some(builder) if games.games() == before => games.add(builder),
        _ => Ok(()),
    }
}

/// Whether any of it is GGF, SGF or PGN.
pub fn has_trees_or_tags(text: &str) -> bool {
    tree::find_start(text).or_else(|| pgn::find_start(text)).is_some()
}

/// Whether any of it is in a format that has names.
pub fn has_records(text: &str) -> bool {
    has_trees_or_tags(text) || CsvTable::find(text, text.len()).is_some()
}

/// Whether a line begins with GGF, SGF or PGN. `text` is all from that line on.
pub fn begins_record(line: &str, text: &str) -> bool {
    let indent = line.len() - line.trim_start().len();
    line[indent..].starts_with(['(', '[', '{']) && {
        let start = text.char_indices().nth(line.len() + 200).map_or(text, |(end, _)| &text[..end]);
        Syntax::ALL.iter().any(|syntax| syntax.find_start(start).is_some_and(|at| at <= indent))
    }
}

struct Reader<'a, 'b> {
    games: &'a mut Output<'b>,
    /// The first run of moves that was taken for prose. It is read after all if nothing else is.
    doubtful: Option<RecordBuilder>,
    /// The text is made from a part of the file, and so says nothing about progress.
    is_nested: bool,
}

impl Reader<'_, '_> {
    fn read(&mut self, text: &str, syntaxes: &[Syntax]) -> Result<(), ReadError> {
        // Each search is kept until it is overtaken, so that the text is searched only once.
        let find = |syntax: Syntax, at: usize| Some((at + syntax.find_start(&text[at..])?, syntax));
        let mut starts: Vec<_> = syntaxes.iter().filter_map(|&syntax| find(syntax, 0)).collect();
        let mut at = 0;
        while at < text.len() {
            starts.retain_mut(|start| {
                start.0 >= at || find(start.1, at).map(|next| *start = next).is_some()
            });
            let next = starts.iter().min().copied();
            let end = next.map_or(text.len(), |(start, _)| start);
            let table = CsvTable::find(&text[at..], end - at);
            let end = table.as_ref().map_or(end, |table| at + table.start);
            self.begin_part(at, end, text);
            self.read_plain(&text[at..end])?;
            self.begin_part(end, text.len(), text);
            let rest = match (table, next) {
                (Some(table), _) => table.read(self.games)?,
                (_, Some((_, Syntax::Tree))) => properties::read(&text[end..], self.games)?,
                (_, Some((_, Syntax::Pgn))) => pgn::read(&text[end..], self.games)?,
                (None, None) => "",
            };
            at = text.len() - rest.len();
        }
        Ok(())
    }

    fn begin_part(&mut self, start: usize, end: usize, text: &str) {
        if !self.is_nested {
            self.games.begin_part(start..end, text.len());
        }
    }

    fn read_nested(&mut self, text: &str) -> Result<(), ReadError> {
        let was_nested = std::mem::replace(&mut self.is_nested, true);
        self.games.hold_progress();
        self.read(text, &[Syntax::Tree, Syntax::Pgn])?;
        self.is_nested = was_nested;
        Ok(())
    }

    fn read_plain(&mut self, text: &str) -> Result<(), ReadError> {
        if text.trim_ascii().is_empty() {
            return Ok(());
        }
        let folded = fold(text);
        // Full-width brackets hide a record until they are folded.
        if folded.len() != text.len() && has_trees_or_tags(&folded) {
            return self.read_nested(&folded);
        }
        let log = gtp_log::find(&folded).unwrap_or(folded.len()..folded.len());
        plain::read(&folded[..log.start], self.games, &mut self.doubtful)?;
        gtp_log::read(&folded[log.clone()], self.games)?;
        plain::read(&folded[log.end..], self.games, &mut self.doubtful)
    }
}

/// Counts what can only be the start of a game, so that a file far beyond the limit is refused
/// without a million games being played through first.
fn has_too_many_games(text: &str) -> bool {
    if text.len() < 4 * MAX_RECORDS {
        return false;
    }
    let start = Position::start();
    let openings: Vec<String> = (start.legal_squares())
        .flat_map(|first| Square::all().map(move |second| [first, second]))
        .filter_map(|squares| Some(Line::from_squares(start, squares).ok()?.transcript()))
        .collect();
    let is_opening =
        |start: &[u8]| openings.iter().any(|it| it.as_bytes().eq_ignore_ascii_case(start));
    let opens = |line: &str| {
        let mut signs = line.trim_start_matches("1.").bytes().filter(|it| !b" ,-".contains(it));
        let mut cells = line.split([',', ';', '\t', '"']).filter_map(|it| it.as_bytes().get(..4));
        is_opening(&[0; 4].map(|none| signs.next().unwrap_or(none))) || cells.any(is_opening)
    };
    let mut lines = Lines::new(text);
    let mut transcripts = std::iter::from_fn(|| lines.next_filled()).filter(|line| opens(line));
    let exceeds = |start| text.matches(start).nth(MAX_RECORDS).is_some();
    let is_plain = || !has_trees_or_tags(text);
    exceeds("(;GM[")
        || exceeds("(;FF[")
        || exceeds("\n[Event \"")
        || transcripts.nth(MAX_RECORDS).is_some() && is_plain()
}
