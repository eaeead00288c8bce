//! Reads which labels outside the menus are on show together, and so need different mnemonics. The
//! list is `resources/text/mnemonics.ron`, which explains its own syntax.

use std::collections::{BTreeMap, BTreeSet};

use super::phrases::{self, Phrase};
use super::{Catalogue, Group, TextKind};
use crate::resource::Fault;

impl Catalogue {
    /// Adds the groups that `source` lists. The phrases that it does not name form one more group
    /// for each file.
    ///
    /// # Errors
    /// If it names a text or a group that is not there.
    pub fn add_groups(&mut self, source: &str) -> Result<(), Fault> {
        let mut named: BTreeMap<String, Vec<Group>> = BTreeMap::new();
        for Phrase { key, words, line } in phrases::parse(source)? {
            let groups = self.read_group(&words, &named);
            named.insert(
                key,
                groups.map_err(|word| Fault::new(line, format!("{word} is unknown")))?,
            );
        }
        let groups: Vec<Group> = named.into_values().flatten().collect();
        let listed: BTreeSet<usize> = groups.iter().flat_map(|it| it.labels.clone()).collect();
        let mut rest: BTreeMap<&str, Group> = BTreeMap::new();
        for (place, entry) in self.entries.iter().enumerate() {
            if entry.kind == TextKind::Phrase && !listed.contains(&place) {
                rest.entry(&entry.file).or_default().labels.push(place);
            }
        }
        let rest: Vec<Group> = rest.into_values().collect();
        self.groups.extend(groups.into_iter().chain(rest));
        Ok(())
    }

    /// A group for each way to choose among the alternatives, or else the word that is unknown.
    fn read_group(
        &self,
        words: &str,
        earlier: &BTreeMap<String, Vec<Group>>,
    ) -> Result<Vec<Group>, String> {
        let (mut groups, mut file) = (vec![Group::default()], "");
        for word in words.split_whitespace() {
            let label = |key: &str| {
                let name = [file, key].concat();
                let labels = vec![self.find(&name).ok_or(name)?];
                Ok::<_, String>(Group { labels, ..Group::default() })
            };
            let choices = if word.ends_with('/') {
                file = word;
                continue;
            } else if let Some(names) = word.strip_prefix('@') {
                let named: Option<Vec<_>> =
                    names.split('|').map(|it| earlier.get(it).cloned()).collect();
                named.ok_or(word)?.concat()
            } else if word == "all" {
                vec![Group { needs_mnemonics: true, ..Group::default() }]
            } else if let Some(keys) = word.strip_prefix("keys=") {
                vec![Group { taken_keys: keys.to_owned(), ..Group::default() }]
            } else {
                word.split('|').map(label).collect::<Result<_, _>>()?
            };
            groups =
                groups.iter().flat_map(|it| choices.iter().map(|more| join(it, more))).collect();
        }
        Ok(groups)
    }
}

fn join(one: &Group, other: &Group) -> Group {
    Group {
        labels: [&one.labels[..], &other.labels].concat(),
        taken_keys: one.taken_keys.clone() + &other.taken_keys,
        needs_mnemonics: one.needs_mnemonics || other.needs_mnemonics,
    }
}
