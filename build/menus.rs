//! Compiles each table of `resources/menus/` into statics, and into the list of keys for the help.
//! The labels go into the text catalogue.

use crate::resource::ipf::Book;
use crate::resource::label;
use crate::resource::menus::{Chord, MenuTable, Row};
use crate::source::{Source, emit, fail};
use crate::text::Catalogue;

const FOLDER: &str = "resources/menus";
/// The `id` of the help panel for a system menu in which no choice is highlighted.
pub const SYSTEM_MENU_PANEL: &str = "system_menu";

pub fn generate(help: &Book, catalogue: &mut Catalogue) {
    for source in Source::all(FOLDER, "ron") {
        let table = source.parse(MenuTable::parse);
        let mut compiler = Compiler { source: &source, help, catalogue };
        let sets: String = table.sets.iter().map(|set| compiler.set(&table, set)).collect();
        emit(&format!("{}_menus.rs", source.name()), &sets);
    }
}

pub fn tables() -> Vec<MenuTable> {
    Source::all(FOLDER, "ron").iter().map(|source| source.parse(MenuTable::parse)).collect()
}

/// The accelerators of a table's menus as an IPF list, each linked to its panel. The system menu's
/// usual keys are left out, since the help lists them by hand.
pub fn key_list(name: &str) -> String {
    let table = Source::read(format!("{FOLDER}/{name}.ron")).parse(MenuTable::parse);
    let list = |set: &String| {
        let MenuTable { system, bar, .. } = table.set(set);
        let menus = bar.iter().chain(system.iter().filter(|row| !row.only.is_empty()));
        let entries: String = menus.flat_map(Row::with_descendants).filter_map(key_entry).collect();
        match table.sets.len() {
            1 => entries,
            _ => format!(".* only {set}\n{entries}.* end only\n"),
        }
    };
    let lists: String = table.sets.iter().map(list).collect();
    format!(":dl compact break=all tsize=4.\n{lists}:edl.\n")
}

fn key_entry(row: &Row) -> Option<String> {
    let keys: Vec<&str> = row.keys.iter().map(|chord| chord.text.as_str()).collect();
    let (keys, label) = (keys.join(" or "), label::plain(&row.label));
    let (panel, label) = (&row.help, label.trim_end_matches('.'));
    let entry =
        format!(":dt.:hp2.{keys}:ehp2.\n:dd.:link reftype=hd refid={panel}.{label}:elink.\n");
    (!row.keys.is_empty()).then_some(entry)
}

struct Compiler<'a, 'font> {
    source: &'a Source,
    help: &'a Book,
    catalogue: &'a mut Catalogue<'font>,
}

impl Compiler<'_, '_> {
    /// The module that includes this names its command type `Command`.
    fn set(&mut self, table: &MenuTable, name: &str) -> String {
        let MenuTable { system, bar, .. } = table.set(name);
        let window = format!("menus/{}", self.source.name());
        let system = self.items(&system, 0, &format!("{window}/System"));
        let bar = self.items(&bar, 0, &window);
        let system_topic = self.topic(&Row { help: SYSTEM_MENU_PANEL.into(), ..Row::default() });
        format!(
            "pub static {}: crate::pm::menu::Menus<Command> = crate::pm::menu::Menus {{\n\
             system: {system},\nsystem_topic: {system_topic},\nbar: {bar} }};\n",
            name.to_uppercase()
        )
    }

    /// `path` names the menu in the catalogue, as in `menus/game/Options`.
    fn items(&mut self, rows: &[Row], menu_topic: u16, path: &str) -> String {
        let items: String = rows.iter().map(|row| self.item(row, menu_topic, path)).collect();
        format!("&[{items}]")
    }

    fn item(&mut self, row: &Row, menu_topic: u16, menu_path: &str) -> String {
        let Row { label, run, repeats, .. } = row;
        let path = format!("{menu_path}/{label}");
        let topic = if row.help.is_empty() { menu_topic } else { self.topic(row) };
        let kind = match (label.is_empty(), run.is_empty()) {
            (true, _) => "Separator".to_owned(),
            (_, true) => format!("Menu({})", self.items(&row.rows, topic, &path)),
            (_, false) => format!("Choice(Command::{run})"),
        };
        let label = match label.as_str() {
            "" => "|| \"\"".to_owned(),
            words => self.catalogue.add(self.source, path, words),
        };
        let swatch = match row.swatch.as_str() {
            "" => "None".to_owned(),
            color => format!("Some(crate::gfx::Color::{color})"),
        };
        let keys: String = row.keys.iter().map(accelerator).collect();
        format!(
            "crate::pm::menu::Item {{ label: {label}, kind: crate::pm::menu::Kind::{kind}, \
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
