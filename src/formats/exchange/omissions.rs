//! What a format cannot hold of a record.

use std::collections::BTreeSet;

use super::{Format, Record, Ruling, ggf, move_notes, sgf};
use crate::game::Tree;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Variations,
    Comments,
    Names,
    /// Signs in a name or event that the format cannot escape.
    NameSigns,
    Event,
    Date,
    /// One that the moves do not show.
    Result,
    /// The format has only the margin.
    Score,
    /// The game was won without a score, which the format can only write as 64 to 0.
    NoScore,
    /// The values and times of moves.
    MoveNotes,
    /// By its name in PGN.
    Tag(String),
}

/// Each kind once, however many records lose it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions(pub BTreeSet<Omission>);

impl Omissions {
    pub fn of(records: &[Record], format: Format) -> Omissions {
        Omissions(records.iter().flat_map(|record| omitted(record, format)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn omitted(record: &Record, format: Format) -> impl Iterator<Item = Omission> {
    let (tree, is_bare) = (&record.tree, format == Format::Transcript);
    let loses_tree = !format.holds_annotations() && !tree.is_empty();
    let has_names = !record.names.black.is_empty() || !record.names.white.is_empty();
    let has_score = matches!(record.ruling, Some(Ruling::Score(_)));
    let words = [&record.names.black, &record.names.white, record.occasion()];
    let changes_names = format == Format::Ggf && !words.iter().all(|it| ggf::holds_name(it));
    let is_lost = move |&tag: &(&str, &str)| match format {
        Format::Transcript => true,
        Format::Ggf => !ggf::holds_tag(record, tag),
        Format::Sgf => !sgf::holds_tag(record, tag),
        Format::Pgn => false,
    };
    let notes_are_of = move_notes::format_of(&record.tags.on_moves);
    [
        (Omission::Variations, loses_tree && has_variations(tree, record)),
        (Omission::Comments, loses_tree && tree.text_bytes() > 0),
        (Omission::Names, is_bare && has_names),
        (Omission::NameSigns, changes_names),
        (Omission::Event, is_bare && !record.event.is_empty()),
        (Omission::Date, is_bare && (record.date.is_some() || !record.unclear_date.is_empty())),
        (Omission::Result, is_bare && record.ruling.is_some()),
        (
            Omission::NoScore,
            format == Format::Ggf && matches!(record.ruling, Some(Ruling::Win { .. })),
        ),
        (Omission::Score, matches!(format, Format::Ggf | Format::Sgf) && has_score),
        (Omission::MoveNotes, notes_are_of.is_some_and(|own| own != format)),
    ]
    .into_iter()
    .filter_map(|(omission, is_lost)| is_lost.then_some(omission))
    .chain(record.tags.iter().filter(is_lost).map(|(name, _)| Omission::Tag(name.to_owned())))
}

fn has_variations(tree: &Tree, record: &Record) -> bool {
    tree.with_line(&record.line).nodes() > record.line.squares().count()
}
