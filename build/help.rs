//! Checks `help/`, embeds it in `manual`, and names its panels in `manual::topic`.

use std::path::Path;

use crate::resource::art::FontArt;
use crate::resource::ipf::{self, Book, Environment, IpfError, ParseFailure};
use crate::source::{Source, emit, fail};
use crate::{classic_help, menus};

const FOLDER: &str = "help/en";
const MASTER: &str = "othello.ipf";
/// `.im NAME.keys` includes a list of the accelerators in `resources/menus/NAME.ron`.
const KEYS_EXTENSION: &str = ".keys";

/// Returns the help of the default face, which has every panel.
pub fn generate(font: &FontArt) -> Book {
    let mut folder = Folder { font, face: "modern", sources: Vec::new() };
    let book = folder.parse();
    folder.face = "classic";
    let outline = classic_help::outline(&folder.parse());
    for source in Source::all(FOLDER, "ipf") {
        if !folder.sources.iter().any(|(name, _)| source.path.ends_with(name)) {
            fail(format_args!("{}:1: no .im line includes this file", source.path.display()));
        }
    }
    emit("help_sources.rs", &format!("&{:?}", folder.sources));
    emit("classic_outline.rs", &format!("&{outline:?}"));
    emit("topics.rs", &topics(&book));
    book
}

fn topics(book: &Book) -> String {
    let constants = book.panels.iter().filter_map(|panel| {
        let (name, res) = (panel.id.as_ref()?.to_uppercase(), panel.res?);
        Some(format!("#[doc = {:?}]\npub const {name}: u16 = {res};\n", panel.title))
    });
    constants.collect()
}

fn reject(error: &IpfError) -> ! {
    fail(format_args!("{FOLDER}/{error}"))
}

struct Folder<'a> {
    font: &'a FontArt,
    face: &'static str,
    /// The name and text of each file read so far.
    sources: Vec<(String, String)>,
}

impl Folder<'_> {
    fn parse(&mut self) -> Book {
        let master = self.include(MASTER).unwrap_or_else(|cause| fail(cause));
        ipf::parse(MASTER, &master, self).unwrap_or_else(|ParseFailure { location, kind }| {
            reject(&IpfError { location, message: format!("{kind:?}") })
        })
    }
}

impl Environment for Folder<'_> {
    fn include(&mut self, name: &str) -> Result<String, String> {
        let text = match name.strip_suffix(KEYS_EXTENSION) {
            Some(table) => menus::key_list(table),
            None => {
                let path = Path::new(FOLDER).join(name);
                std::fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?
            }
        };
        if self.sources.iter().all(|(known, _)| known != name) {
            self.sources.push((name.to_owned(), text.clone()));
        }
        let selected = ipf::for_face(&text, self.face);
        Ok(selected.unwrap_or_else(|fault| fail(format_args!("{FOLDER}/{name}:{fault}"))))
    }

    fn report(&mut self, error: IpfError) {
        reject(&error)
    }

    fn can_draw(&self, character: char) -> bool {
        self.font.glyphs.contains_key(&character)
    }
}
