//! Compiles `resources/text/en/` into the English catalogue, and each of its files into a module
//! of `text` with a function for each phrase. Other parts of the build add their own words to it.

use crate::resource::art::FontArt;
use crate::resource::text::{self, Phrase};
use crate::source::{Source, emit, fail};

/// The English catalogue, while it is being collected.
pub struct Catalogue<'a> {
    font: &'a FontArt,
    names: Vec<String>,
    phrases: Vec<String>,
}

impl<'a> Catalogue<'a> {
    pub fn new(font: &'a FontArt) -> Self {
        Catalogue { font, names: Vec::new(), phrases: Vec::new() }
    }

    /// Adds words that are written in `source` instead of `resources/text/`, and returns the Rust
    /// for a `text::Phrase` that looks them up. A name that is added again keeps its first place.
    pub fn add(&mut self, source: &Source, name: String, words: &str) -> String {
        if let Some(missing) = self.font.first_missing(words) {
            let line = source.text.lines().position(|line| line.contains(missing)).unwrap_or(0) + 1;
            let path = source.path.display();
            fail(format_args!("{path}:{line}: the system font has no {missing:?}"));
        }
        let known = self.names.iter().position(|known| *known == name);
        let index = known.unwrap_or_else(|| self.push(name, words.to_owned()));
        format!("|| crate::text::phrase({index})")
    }

    fn push(&mut self, name: String, words: String) -> usize {
        self.names.push(name);
        self.phrases.push(words);
        self.phrases.len() - 1
    }

    /// Adds the files of `resources/text/en/`, and writes the whole catalogue.
    pub fn generate(mut self) {
        let mut code = String::new();
        for source in Source::all("resources/text/en", "ron") {
            code += &format!("pub mod {} {{\n", source.name());
            for phrase in source.parse(|source| text::parse(source, self.font)) {
                let index = self.push(format!("{}/{}", source.name(), phrase.key), entry(&phrase));
                code += &function(&phrase, index);
            }
            code += "}\n";
        }
        let Catalogue { names, phrases, .. } = self;
        code +=
            &format!("pub static ENGLISH: Catalogue = Catalogue {{ phrases: &{phrases:?} }};\n");
        emit("text.rs", &code);
        emit("phrase_names.rs", &format!("&{names:?}"));
    }
}

/// A phrase without placeholders is shown as it stands, so its braces are not doubled.
fn entry(Phrase { template, placeholders, .. }: &Phrase) -> String {
    match placeholders.is_empty() {
        true => template.replace("{{", "{").replace("}}", "}"),
        false => template.clone(),
    }
}

fn function(Phrase { key, placeholders, .. }: &Phrase, index: usize) -> String {
    if placeholders.is_empty() {
        return format!("pub fn r#{key}() -> &'static str {{ super::phrase({index}) }}\n");
    }
    let list = |item: fn(&String) -> String| placeholders.iter().map(item).collect::<String>();
    let parameters = list(|name| format!("r#{name}: impl std::fmt::Display, "));
    let values = list(|name| format!("({name:?}, &r#{name}), "));
    format!("pub fn r#{key}({parameters}) -> String {{ super::fill({index}, &[{values}]) }}\n")
}
