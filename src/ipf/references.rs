//! Collects the names of panels, and the links and index entries that refer to them. A link may
//! lead to a later panel, so all are resolved once the whole source has been read.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;

use super::builder::BookBuilder;
use super::environment::{IpfError, Location};
use crate::resource::language::sort_key;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Name {
    Res(u16),
    /// In lower case.
    Id(String),
}

impl Name {
    pub fn id(id: &str) -> Name {
        Name::Id(id.to_lowercase())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Res(res) => write!(formatter, "res={res}"),
            Name::Id(id) => write!(formatter, "id={id}"),
        }
    }
}

#[derive(Debug)]
pub struct UnresolvedLink {
    pub location: Location,
    pub panel: usize,
    pub link: usize,
    pub target: Name,
}

#[derive(Debug)]
pub struct UnresolvedEntry {
    pub location: Location,
    pub panel: usize,
    pub is_subentry: bool,
    /// A main entry's own name, or the name of a subentry's main entry.
    pub name: Option<Name>,
}

#[derive(Debug, Default)]
pub struct References {
    panels: HashMap<Name, usize>,
    pub links: Vec<UnresolvedLink>,
    pub entries: Vec<(UnresolvedEntry, String)>,
}

impl References {
    /// # Errors
    /// If the name is taken; it keeps its first meaning.
    pub fn define(&mut self, name: Name, panel: usize) -> Result<(), String> {
        match self.panels.entry(name) {
            Entry::Occupied(taken) => Err(format!("{} is used twice", taken.key())),
            Entry::Vacant(free) => {
                free.insert(panel);
                Ok(())
            }
        }
    }

    /// Gives each link its target, writes the index, and reports whatever refers to nothing.
    pub fn resolve(self, builder: &mut BookBuilder, mut report: impl FnMut(IpfError)) {
        for UnresolvedLink { location, panel, link, target } in self.links {
            match self.panels.get(&target) {
                Some(&target) => builder.set_link_target(panel, link, target),
                None => report(location.error(format!("dead link: no panel has {target}"))),
            }
        }

        let mut entries = self.entries;
        entries.sort_by_cached_key(|(_, text)| sort_key(text.trim()));
        let (subentries, main): (Vec<_>, Vec<_>) =
            entries.iter().partition(|(entry, _)| entry.is_subentry);
        let mut families: Vec<Vec<_>> = main.iter().map(|&entry| vec![entry]).collect();
        let named = main.iter().enumerate();
        let family_of: HashMap<_, _> =
            named.filter_map(|(family, (entry, _))| Some((entry.name.as_ref()?, family))).collect();
        for subentry @ (entry, _) in subentries {
            match entry.name.as_ref().and_then(|name| family_of.get(name)) {
                Some(&family) => families[family].push(subentry),
                None => report(entry.location.error("the refid of this :i2. names no :i1.")),
            }
        }
        for (entry, text) in families.into_iter().flatten() {
            builder.add_index_entry(text, entry.panel, entry.is_subentry);
        }
    }
}
