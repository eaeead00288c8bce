//! Compiles `resources/text/` into a catalogue for each language, and each English file into a
//! module of `text` with a function for each phrase.

use std::fs;

use crate::resource::Fault;
use crate::resource::art::FontArt;
use crate::resource::language::{Catalogue, Entry, TextKind, template};
use crate::source::{Source, emit, fail_on};

const FOLDER: &str = "resources/text";
const ENGLISH: &str = "en";

pub struct Language {
    /// The name of its folders, such as `de`.
    pub code: String,
    pub catalogue: Catalogue,
}

/// The English phrases and the names of the openings. Other parts of the build add their words.
pub fn english() -> Catalogue {
    let (mut catalogue, folder) = (Catalogue::default(), format!("{FOLDER}/{ENGLISH}"));
    for source in Source::all(&folder, "ron") {
        source.parse(|text| catalogue.add_phrases(&folder, &source.name(), text));
    }
    let source = Source::read("resources/openings.ron");
    for (name, _) in source.parse(|text| Ok(ron::from_str::<Vec<(String, String)>>(text)?)) {
        catalogue.add(Entry {
            file: "opening_names".to_owned(),
            line: Fault::line_of(&source.text, &format!("{name:?}")),
            key: name.clone(),
            kind: TextKind::Name,
            words: name,
            path: source.path.display().to_string(),
        });
    }
    catalogue
}

/// Loads and checks the catalogue of every language. English is first in the result.
pub fn languages(mut english: Catalogue, font: &FontArt) -> Vec<Language> {
    Source::read(format!("{FOLDER}/mnemonics.ron")).parse(|text| english.add_groups(text));
    fail_on(english.faults(font));
    let folders = fs::read_dir(FOLDER).into_iter().flatten().flatten();
    let mut codes: Vec<String> = folders
        .filter(|folder| folder.path().is_dir())
        .map(|folder| folder.file_name().to_string_lossy().into_owned())
        .collect();
    codes.sort_by_key(|code| (code != ENGLISH, code.clone()));
    let catalogue = |code: &str| match code {
        ENGLISH => english.clone(),
        _ => translate(&english, &format!("{FOLDER}/{code}"), font),
    };
    codes.into_iter().map(|code| Language { catalogue: catalogue(&code), code }).collect()
}

fn translate(english: &Catalogue, folder: &str, font: &FontArt) -> Catalogue {
    let named = |source: Source| (source.name_below(folder), source.text);
    let files: Vec<_> = Source::all(folder, "ron").into_iter().map(named).collect();
    english.translate(folder, &files, font).unwrap_or_else(|faults| {
        fail_on(faults);
        unreachable!("a translation that is refused has a fault")
    })
}

/// The Rust for a `text::Phrase` that looks up the entry at `place`.
pub fn lookup(place: usize) -> String {
    format!("|| crate::text::phrase({place})")
}

pub fn generate(languages: &[Language]) {
    let english = &languages[0].catalogue;
    let placed: Vec<(usize, &Entry)> = english.entries.iter().enumerate().collect();
    let mut code = String::new();
    for file in placed.chunk_by(|(_, one), (_, next)| one.file == next.file) {
        let ((first, entry), count) = (file[0], file.len());
        let function = |&(place, entry): &(usize, &Entry)| function(english, entry, place);
        code += &match entry.kind {
            TextKind::Phrase => {
                format!(
                    "pub mod {} {{\n{}}}\n",
                    entry.file,
                    String::from_iter(file.iter().map(function))
                )
            }
            TextKind::Name => {
                format!(
                    "const OPENING_NAMES: std::ops::Range<usize> = {first}..{};\n",
                    first + count
                )
            }
            TextKind::Label(_) | TextKind::Prose => String::new(),
        };
    }
    let catalogues: String = languages.iter().map(catalogue).collect();
    let count = languages.len();
    code += &format!(
        "/// English comes first.\npub static LANGUAGES: [Catalogue; {count}] = [{catalogues}];\n"
    );
    emit("text.rs", &code);
    let names: Vec<String> = english.entries.iter().map(Entry::name).collect();
    emit("phrase_names.rs", &format!("&{names:?}"));
}

fn catalogue(Language { code, catalogue }: &Language) -> String {
    let (mut words, mut bounds) = (String::new(), vec![0]);
    for entry in &catalogue.entries {
        // A phrase without placeholders is shown as it stands, so its braces are not doubled.
        words += &match catalogue.placeholders(entry).is_empty() {
            true => template::fill(&entry.words, |_| String::new(), |_| 0),
            false => entry.words.clone(),
        };
        bounds.push(words.len());
    }
    format!("Catalogue {{ code: {code:?}, words: {words:?}, bounds: &{bounds:?} }},\n")
}

fn function(english: &Catalogue, entry: &Entry, place: usize) -> String {
    let (key, placeholders) = (&entry.key, english.placeholders(entry));
    if placeholders.is_empty() {
        return format!("pub fn r#{key}() -> &'static str {{ super::phrase({place}) }}\n");
    }
    let list = |item: fn(&&str) -> String| placeholders.iter().map(item).collect::<String>();
    let parameters = list(|name| format!("r#{name}: impl std::fmt::Display, "));
    let values = list(|name| format!("({name:?}, &r#{name}), "));
    format!("pub fn r#{key}({parameters}) -> String {{ super::fill({place}, &[{values}]) }}\n")
}
