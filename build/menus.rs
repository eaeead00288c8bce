//! Compiles each table of `resources/menus/` into statics, and into the list of keys for the help.

use crate::resource::ipf::Book;
use crate::resource::label;
use crate::resource::menus::{Chord, Row, Table};
use crate::source::{Source, emit, fail};

const FOLDER: &str = "resources/menus";

pub fn generate(help: &Book) {
    for source in Source::all(FOLDER, "ron") {
        let table = source.parse(Table::parse);
        let compiler = Compiler { source: &source, help };
        let sets: String = table.sets.iter().map(|set| compiler.set(&table, set)).collect();
        emit(&format!("{}_menus.rs", source.name()), &sets);
    }
}

/// The accelerators of a table's menus as an IPF list, each linked to its panel.
pub fn key_list(name: &str) -> String {
    let table = Source::read(format!("{FOLDER}/{name}.ron")).parse(Table::parse);
    let mut list = String::from(":dl compact break=all tsize=4.\n");
    for row in table.bar.iter().flat_map(Row::with_descendants) {
        let keys: Vec<&str> = row.keys.iter().map(|chord| chord.text.as_str()).collect();
        if !keys.is_empty() {
            let (keys, label) = (keys.join(" or "), label::plain(&row.label));
            list += &format!(
                ":dt.:hp2.{keys}:ehp2.\n:dd.:link reftype=hd refid={}.{}:elink.\n",
                row.help,
                label.trim_end_matches('.')
            );
        }
    }
    list + ":edl.\n"
}

struct Compiler<'a> {
    source: &'a Source,
    help: &'a Book,
}

impl Compiler<'_> {
    /// The module that includes this names its command type `Command`.
    fn set(&self, table: &Table, name: &str) -> String {
        let Table { system, bar, .. } = table.set(name);
        let [system, bar] = [system, bar].map(|rows| self.items(&rows, 0));
        format!(
            "pub static {}: crate::pm::menu::Menus<Command> = crate::pm::menu::Menus {{\n\
             system: {system},\nbar: {bar} }};\n",
            name.to_uppercase()
        )
    }

    fn items(&self, rows: &[Row], menu_topic: u16) -> String {
        format!("&[{}]", rows.iter().map(|row| self.item(row, menu_topic)).collect::<String>())
    }

    fn item(&self, row: &Row, menu_topic: u16) -> String {
        let Row { label, run, repeats, .. } = row;
        let topic = if row.help.is_empty() { menu_topic } else { self.topic(row) };
        let kind = match (label.is_empty(), run.is_empty()) {
            (true, _) => "Separator".to_owned(),
            (_, true) => format!("Menu({})", self.items(&row.rows, topic)),
            (_, false) => format!("Choice(Command::{run})"),
        };
        let swatch = match row.swatch.as_str() {
            "" => "None".to_owned(),
            color => format!("Some(crate::gfx::Color::{color})"),
        };
        let keys: String = row.keys.iter().map(accelerator).collect();
        format!(
            "crate::pm::menu::Item {{ label: {label:?}, kind: crate::pm::menu::Kind::{kind}, \
             keys: &[{keys}], repeats: {repeats}, topic: {topic}, swatch: {swatch} }},\n"
        )
    }

    fn topic(&self, row: &Row) -> u16 {
        let panel = self.help.panels.iter().find(|panel| panel.id.as_ref() == Some(&row.help));
        panel.and_then(|panel| panel.res).unwrap_or_else(|| {
            let fault = row.fault(&self.source.text, format!("no help panel has id={}", row.help));
            fail(format_args!("{}:{fault}", self.source.path.display()))
        })
    }
}

fn accelerator(Chord { text, modifiers, key }: &Chord) -> String {
    format!(
        "crate::pm::menu::Accelerator {{ text: {text:?}, key: crate::pm::input::Key::{key}, \
         modifiers: crate::pm::input::Modifiers::from_bits_retain({modifiers}) }},"
    )
}
