//! A menu table's labels as entries of the catalogue, and its keys as a list for the help.

use super::{Chord, MenuTable, Row};
use crate::resource::language::{Catalogue, Entry, Group, TextKind, template};
use crate::resource::{Fault, label};

/// The start of the key of each label on a system menu.
pub const SYSTEM: &str = "System";

/// Connects one set of menus, such as those of the 1994 face, with its labels in the catalogue.
pub struct Labels<'a> {
    /// The table's file name, without `.ron`.
    pub table: &'a str,
    pub set: &'a str,
}

impl Row {
    /// Its key in a translation, such as `Game/Save as`. `menu` is the key of the menu that it is
    /// on, which for the action bar is empty.
    pub fn key(&self, menu: &str) -> String {
        let (name, slash) = (label::plain(&self.label), if menu.is_empty() { "" } else { "/" });
        format!("{menu}{slash}{}", name.trim_end_matches('.'))
    }
}

impl Labels<'_> {
    fn file(&self) -> String {
        format!("menus/{}", self.table)
    }

    /// Adds the labels of `rows`, a table whose text is `source`.
    pub fn add(&self, catalogue: &mut Catalogue, rows: &MenuTable, source: &str) {
        let MenuTable { system, bar, .. } = rows.set(self.set);
        self.add_menu(catalogue, &system, SYSTEM, source);
        self.add_menu(catalogue, &bar, "", source);
    }

    fn add_menu(&self, catalogue: &mut Catalogue, rows: &[Row], menu: &str, source: &str) {
        let mut group = Group::default();
        for row in rows.iter().filter(|row| !row.label.is_empty()) {
            group.labels.push(catalogue.add(Entry {
                file: self.file(),
                key: row.key(menu),
                kind: TextKind::Label(self.set.to_owned()),
                words: row.label.clone(),
                path: format!("resources/{}.ron", self.file()),
                line: Fault::line_of(source, &format!("{:?}", row.label)),
            }));
            self.add_menu(catalogue, &row.rows, &row.key(menu), source);
        }
        catalogue.groups.push(group);
    }

    /// The place of a label that has been added.
    pub fn place(&self, catalogue: &Catalogue, key: &str) -> usize {
        let (file, kind) = (self.file(), TextKind::Label(self.set.to_owned()));
        let is_it = |it: &Entry| it.key == key && it.file == file && it.kind == kind;
        catalogue.entries.iter().position(is_it).expect("the table's labels have been added")
    }

    /// The accelerators as the entries of an IPF list, each linked to its panel. The system menu's
    /// usual keys are left out, since the help lists them by hand.
    pub fn key_list(&self, catalogue: &Catalogue, rows: &MenuTable) -> String {
        let MenuTable { mut system, bar, .. } = rows.set(self.set);
        system.retain(|row| !row.only.is_empty());
        self.key_entries(catalogue, &bar, "") + &self.key_entries(catalogue, &system, SYSTEM)
    }

    fn key_entries(&self, catalogue: &Catalogue, rows: &[Row], menu: &str) -> String {
        let mut list = String::new();
        for row in rows.iter().filter(|row| !row.label.is_empty()) {
            let either = |first, second| {
                key_name(catalogue, "either", &[("first", first), ("second", second)])
            };
            if let Some(keys) = row.keys.iter().map(|it| chord_name(catalogue, it)).reduce(either) {
                let words = &catalogue.entries[self.place(catalogue, &row.key(menu))].words;
                let (keys, name) =
                    (escape(&keys), escape(label::plain(words).trim_end_matches('.')));
                let link = format!(":link reftype=hd refid={}.{name}:elink.", row.help);
                list += &format!(":dt.:hp2.{keys}:ehp2.\n:dd.{link}\n");
            }
            list += &self.key_entries(catalogue, &row.rows, &row.key(menu));
        }
        list
    }
}

/// As `pm::menu::Accelerator` names it beside the label.
fn chord_name(catalogue: &Catalogue, chord: &Chord) -> String {
    let written = chord.key_text();
    let key = match chord.key.as_str() {
        key if key.starts_with("Char(") => written.to_owned(),
        key if key.starts_with("F(") => {
            key_name(catalogue, "function", &[("number", written[1..].into())])
        }
        key => key_name(catalogue, &key.replace("Page", "page_").to_lowercase(), &[]),
    };
    let held =
        ["Shift", "Alt", "Ctrl"].into_iter().filter(|it| chord.text.contains(&format!("{it}+")));
    held.fold(key, |key, it| {
        key_name(catalogue, &format!("with_{}", it.to_lowercase()), &[("key", key)])
    })
}

fn key_name(catalogue: &Catalogue, key: &str, values: &[(&str, String)]) -> String {
    let place = catalogue.find(&format!("key_name/{key}")).expect("each key of a chord has a name");
    let value_of = |name: &str| values.iter().filter(|it| it.0 == name).map(|it| &*it.1).collect();
    template::fill(&catalogue.entries[place].words, value_of, |_| 0)
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp.").replace(':', "&colon.")
}
