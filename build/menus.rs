//! Compiles each table of `resources/menus/` into statics, and into the list of keys for the help.
//! The labels go into the text catalogue.

use crate::ipf::Book;
use crate::resource::language::Catalogue;
use crate::resource::menus::{Chord, Labels, MenuTable, Row, SYSTEM};
use crate::source::{Source, emit, fail};
use crate::text;

const FOLDER: &str = "resources/menus";
/// The `id` of the help panel for a system menu in which no choice is highlighted.
pub const SYSTEM_MENU_PANEL: &str = "system_menu";

pub fn add_labels(catalogue: &mut Catalogue) {
    for source in Source::all(FOLDER, "ron") {
        let table = source.parse(MenuTable::parse);
        for set in &table.sets {
            Labels { table: &source.name(), set }.add(catalogue, &table, &source.text);
        }
    }
}

pub fn generate(help: &Book, catalogue: &Catalogue) {
    for source in Source::all(FOLDER, "ron") {
        let (table, name) = (source.parse(MenuTable::parse), source.name());
        let compile = |set: &String| {
            let labels = Labels { table: &name, set };
            Compiler { source: &source, help, catalogue, labels, commands: &table.commands }
                .set(&table)
        };
        emit(&format!("{name}_menus.rs"), &String::from_iter(table.sets.iter().map(compile)));
    }
}

pub fn tables() -> Vec<MenuTable> {
    Source::all(FOLDER, "ron").iter().map(|source| source.parse(MenuTable::parse)).collect()
}

/// The accelerators of a table's menus as an IPF list, in the language of `catalogue`.
pub fn key_list(name: &str, catalogue: &Catalogue) -> String {
    let table = Source::read(format!("{FOLDER}/{name}.ron")).parse(MenuTable::parse);
    let list = |set: &String| {
        let entries = Labels { table: name, set }.key_list(catalogue, &table);
        match table.sets.len() {
            1 => entries,
            _ => format!(".* only {set}\n{entries}.* end only\n"),
        }
    };
    let lists: String = table.sets.iter().map(list).collect();
    format!(":dl compact break=all tsize=4.\n{lists}:edl.\n")
}

struct Compiler<'a> {
    source: &'a Source,
    help: &'a Book,
    catalogue: &'a Catalogue,
    labels: Labels<'a>,
    commands: &'a str,
}

impl Compiler<'_> {
    fn set(&self, table: &MenuTable) -> String {
        let name = self.labels.set;
        let MenuTable { system, bar, .. } = table.set(name);
        let (system, bar) = (self.items(&system, 0, SYSTEM), self.items(&bar, 0, ""));
        let system_topic = self.topic(&Row { help: SYSTEM_MENU_PANEL.into(), ..Row::default() });
        format!(
            "pub static {}: crate::pm::menu::Menus<{}> = crate::pm::menu::Menus {{\n\
             system: {system},\nsystem_topic: {system_topic},\nbar: {bar} }};\n",
            name.to_uppercase(),
            self.commands
        )
    }

    /// `path` is the menu's key in the catalogue, such as `View/Scale`.
    fn items(&self, rows: &[Row], menu_topic: u16, path: &str) -> String {
        let items: String = rows.iter().map(|row| self.item(row, menu_topic, path)).collect();
        format!("&[{items}]")
    }

    fn item(&self, row: &Row, menu_topic: u16, menu_path: &str) -> String {
        let Row { label, run, repeats, .. } = row;
        let path = row.key(menu_path);
        let topic = if row.help.is_empty() { menu_topic } else { self.topic(row) };
        let kind = match (label.is_empty(), run.is_empty()) {
            (true, _) => "Separator".to_owned(),
            (_, true) => format!("Menu({})", self.items(&row.rows, topic, &path)),
            (_, false) => format!("Choice({}::{run})", self.commands),
        };
        let label = match label.as_str() {
            "" => "|| \"\"".to_owned(),
            _ => text::lookup(self.labels.place(self.catalogue, &path)),
        };
        let swatch = match row.swatch.as_str() {
            "" => "None".to_owned(),
            color => format!("Some(crate::gfx::Color::{color})"),
        };
        let keys: String = row.keys.iter().map(accelerator).collect();
        format!(
            "crate::pm::menu::Item {{ label: {label}, kind: crate::pm::menu::ItemKind::{kind}, \
             keys: &[{keys}], repeats: {repeats}, topic: {topic}, swatch: {swatch} }},\n"
        )
    }

    fn topic(&self, row: &Row) -> u16 {
        let panel = self.help.panel_with_id(&row.help);
        panel.and_then(|panel| self.help.panels[panel].res).unwrap_or_else(|| {
            let fault = row.fault(&self.source.text, format!("no help panel has id={}", row.help));
            fail(format_args!("{}:{fault}", self.source.path.display()))
        })
    }
}

fn accelerator(Chord { modifiers, key, .. }: &Chord) -> String {
    format!(
        "crate::pm::menu::Accelerator {{ key: crate::pm::input::Key::{key}, \
         modifiers: crate::pm::input::Modifiers::from_bits_retain({modifiers}) }},"
    )
}
