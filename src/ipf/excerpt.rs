//! A smaller book made from some of the panels of another.

use super::book::{Book, IndexEntry, Panel};
use crate::resource::language::sort_key;

impl Book {
    /// `outline` has the number and the new level of each panel to keep, in their new order.
    /// A link to any other panel becomes plain text.
    pub fn excerpt(&self, outline: &[(usize, u8)]) -> Book {
        let renumber = |old: usize| outline.iter().position(|&(panel, _)| panel == old);
        let panel = |&(old, level): &(usize, u8)| {
            let mut panel = Panel { level, ..self.panels[old].clone() };
            for link in &mut panel.links {
                link.target = link.target.and_then(renumber);
            }
            panel
        };

        // A subentry whose main entry is left out becomes a main entry itself.
        let mut groups: Vec<Vec<IndexEntry>> = Vec::new();
        for group in self.index.chunk_by(|_, next| next.is_subentry) {
            let kept = group.iter().filter_map(|entry| {
                Some(IndexEntry { panel: renumber(entry.panel)?, ..entry.clone() })
            });
            match renumber(group[0].panel) {
                Some(_) => groups.push(kept.collect()),
                None => groups.extend(kept.map(|it| vec![IndexEntry { is_subentry: false, ..it }])),
            }
        }
        groups.sort_by_cached_key(|group| sort_key(&group[0].text));

        let (panels, index) = (outline.iter().map(panel).collect(), groups.concat());
        Book { title: self.title.clone(), is_standalone: self.is_standalone, panels, index }
    }
}
