//! A window's menu table: one row for each choice, with its label, command, keys and help panel.

mod chord;
mod labels;

use std::collections::BTreeSet;

use serde::Deserialize;

pub use self::chord::Chord;
pub use self::labels::{Labels, SYSTEM};
use super::{Fault, label};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MenuTable {
    /// The Rust type whose variants the rows name in `run`.
    #[serde(default)]
    pub commands: String,
    /// The names of the menu sets that are made from this table.
    pub sets: Vec<String>,
    pub system: Vec<Row>,
    #[serde(default)]
    pub bar: Vec<Row>,
}

/// A row with no label is a separator, and one with `rows` opens a menu.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    pub label: String,
    /// A variant of the window's command type, as Rust spells it.
    pub run: String,
    /// The first is shown beside the label.
    pub keys: Vec<Chord>,
    /// A key that is held runs the command again and again.
    pub repeats: bool,
    /// The `id` of a help panel. Without one, the row shares its menu's.
    pub help: String,
    /// The name of a colour to show in place of the label.
    pub swatch: String,
    /// The one set that has this row, unless all have.
    pub only: String,
    pub rows: Vec<Row>,
}

impl MenuTable {
    pub fn parse(source: &str) -> Result<MenuTable, Fault> {
        let table: MenuTable = ron::from_str(source)?;
        for set in &table.sets {
            table.set(set).check(source)?;
        }
        Ok(table)
    }

    /// The rows of one set.
    pub fn set(&self, name: &str) -> MenuTable {
        MenuTable {
            commands: self.commands.clone(),
            sets: vec![name.to_owned()],
            system: rows_of_set(&self.system, name),
            bar: rows_of_set(&self.bar, name),
        }
    }

    fn check(&self, source: &str) -> Result<(), Fault> {
        let mut keys = BTreeSet::new();
        [&self.system, &self.bar]
            .into_iter()
            .try_for_each(|rows| check_menu(source, rows, false, &mut keys))
    }
}

impl Row {
    /// The row and all that it opens.
    pub fn with_descendants(&self) -> Vec<&Row> {
        std::iter::once(self).chain(self.rows.iter().flat_map(Row::with_descendants)).collect()
    }

    /// A fault at the first line of `source` that has this row's label.
    pub fn fault(&self, source: &str, message: String) -> Fault {
        let line = Fault::line_of(source, &format!("{:?}", self.label));
        Fault::new(line, format!("{}: {message}", label::plain(&self.label)))
    }
}

fn rows_of_set(rows: &[Row], set: &str) -> Vec<Row> {
    let kept = rows.iter().filter(|row| row.only.is_empty() || row.only == set);
    kept.map(|row| Row { rows: rows_of_set(&row.rows, set), ..row.clone() }).collect()
}

fn check_menu(
    source: &str,
    rows: &[Row],
    shares_help: bool,
    keys: &mut BTreeSet<(u8, String)>,
) -> Result<(), Fault> {
    let mut mnemonics = BTreeSet::new();
    for row in rows.iter().filter(|row| !row.label.is_empty()) {
        let reject = |message: String| Err(row.fault(source, message));
        if let Some(taken) = label::mnemonic(&row.label).filter(|&it| !mnemonics.insert(it)) {
            return reject(format!("another choice of this menu has the mnemonic {taken}"));
        }
        if let Some(taken) = row.keys.iter().find(|it| !keys.insert((it.modifiers, it.key.clone())))
        {
            return reject(format!("another choice has the key {}", taken.text));
        }
        if row.run.is_empty() == row.rows.is_empty() {
            return reject("a row needs either a command or rows of its own".to_owned());
        }
        if row.help.is_empty() && !shares_help {
            return reject("it names no help panel".to_owned());
        }
        // Only the choices of a cascade may share a panel.
        let is_cascade = !row.rows.is_empty() && row.rows.iter().all(|it| it.help.is_empty());
        check_menu(source, &row.rows, is_cascade, keys)?;
    }
    Ok(())
}
