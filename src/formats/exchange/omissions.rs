//! What a format cannot hold of a record.

use std::collections::BTreeSet;

use super::{Format, Record, Ruling, ggf};
use crate::game::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn has_annotations(&self) -> bool {
        self.0.contains(&Omission::Variations) || self.0.contains(&Omission::Comments)
    }
}

fn omitted(record: &Record, format: Format) -> impl Iterator<Item = Omission> {
    let (tree, is_bare) = (&record.tree, format == Format::Transcript);
    let loses_tree = !format.holds_annotations() && !tree.is_empty();
    let has_names = !record.names.black.is_empty() || !record.names.white.is_empty();
    let has_score = matches!(record.ruling, Some(Ruling::Score(_)));
    let words = [&record.names.black, &record.names.white, &record.event];
    let changes_names = format == Format::Ggf && !words.iter().all(|it| ggf::holds_name(it));
    [
        (Omission::Variations, loses_tree && has_variations(tree, record)),
        (Omission::Comments, loses_tree && tree.text_bytes() > 0),
        (Omission::Names, is_bare && has_names),
        (Omission::NameSigns, changes_names),
        (Omission::Event, is_bare && !record.event.is_empty()),
        (Omission::Date, is_bare && record.date.is_some()),
        (Omission::Result, is_bare && record.ruling.is_some()),
        (Omission::Score, matches!(format, Format::Ggf | Format::Sgf) && has_score),
    ]
    .into_iter()
    .filter_map(|(omission, is_lost)| is_lost.then_some(omission))
}

fn has_variations(tree: &Tree, record: &Record) -> bool {
    tree.with_line(&record.line).nodes() > record.line.squares().count()
}
