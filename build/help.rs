//! Checks the help of each language, embeds it in `manual`, and names its panels in `manual::topic`.

use std::path::Path;

use crate::ipf::{self, Book, Environment, IpfError, ParseFailure};
use crate::resource::art::FontArt;
use crate::source::{Source, emit, fail, fail_on};
use crate::text::Language;
use crate::{help_1994, menus};

const FOLDER: &str = "help";
const MASTER: &str = "othello.ipf";
/// `.im NAME.keys` includes a list of the accelerators in `resources/menus/NAME.ron`.
const KEYS_EXTENSION: &str = ".keys";

/// Returns the English help of the default face, which has every panel.
pub fn generate(languages: &[Language], font: &FontArt) -> Book {
    let mut helps: Vec<Help> = languages.iter().map(|it| Help::read(it, font)).collect();
    for help in &helps[1..] {
        for (english, book) in
            [(&helps[0].modern, &help.modern), (&helps[0].face_1994, &help.face_1994)]
        {
            let faults = ipf::differences(english, book);
            fail_on(faults.iter().map(|fault| format!("{}: {fault}", help.folder)));
        }
    }
    // The panels agree, so the outlines do. Each is worked out for the links that it checks.
    let outlines: Vec<_> = helps.iter().map(|it| help_1994::outline(&it.face_1994)).collect();
    emit("help_sources.rs", &format!("[{}]", String::from_iter(helps.iter().map(Help::code))));
    emit("outline_1994.rs", &format!("&{:?}", outlines[0]));
    emit("topics.rs", &topics(&helps[0].modern));
    helps.swap_remove(0).modern
}

/// The help of one language.
struct Help {
    folder: String,
    modern: Book,
    face_1994: Book,
    sources: Vec<(String, String)>,
}

impl Help {
    fn read(language: &Language, font: &FontArt) -> Help {
        let path = format!("{FOLDER}/{}", language.code);
        let mut folder = Folder { path, language, font, face: "modern", sources: Vec::new() };
        let modern = folder.parse();
        folder.face = "face_1994";
        let face_1994 = folder.parse();
        for source in Source::all(&folder.path, "ipf") {
            if !folder.sources.iter().any(|(name, _)| source.path.ends_with(name)) {
                fail(format_args!("{}:1: no .im line includes this file", source.path.display()));
            }
        }
        Help { folder: folder.path, modern, face_1994, sources: folder.sources }
    }

    fn code(&self) -> String {
        format!("&{:?},\n", self.sources)
    }
}

fn topics(book: &Book) -> String {
    let constants = book.panels.iter().filter_map(|panel| {
        let (name, res) = (panel.id.as_ref()?.to_uppercase(), panel.res?);
        Some(format!("#[doc = {:?}]\npub const {name}: u16 = {res};\n", panel.title))
    });
    constants.collect()
}

struct Folder<'a> {
    path: String,
    language: &'a Language,
    font: &'a FontArt,
    face: &'static str,
    /// The name and text of each file read so far.
    sources: Vec<(String, String)>,
}

impl Folder<'_> {
    fn reject(&self, error: &IpfError) -> ! {
        fail(format_args!("{}/{error}", self.path))
    }

    fn parse(&mut self) -> Book {
        let master = self.include(MASTER).unwrap_or_else(|cause| fail(cause));
        ipf::parse(MASTER, &master, self).unwrap_or_else(|ParseFailure { location, kind }| {
            self.reject(&IpfError { location, message: format!("{kind:?}") })
        })
    }
}

impl Environment for Folder<'_> {
    fn include(&mut self, name: &str) -> Result<String, String> {
        let text = match name.strip_suffix(KEYS_EXTENSION) {
            Some(table) => menus::key_list(table, &self.language.catalogue),
            None => {
                let path = Path::new(&self.path).join(name);
                std::fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?
            }
        };
        if self.sources.iter().all(|(known, _)| known != name) {
            self.sources.push((name.to_owned(), text.clone()));
        }
        let selected = ipf::for_face(&text, self.face);
        Ok(selected.unwrap_or_else(|fault| fail(format_args!("{}/{name}:{fault}", self.path))))
    }

    fn report(&mut self, error: IpfError) {
        self.reject(&error)
    }

    fn can_draw(&self, character: char) -> bool {
        self.font.glyphs.contains_key(&character)
    }
}
