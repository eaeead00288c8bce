//! Compiles `resources/text/en/` into the English catalogue, and each of its files into a module
//! of `text` with a function for each phrase.

use crate::resource::art::FontArt;
use crate::resource::text::{self, Phrase};
use crate::source::{Source, emit};

pub fn generate(font: &FontArt) {
    let (mut code, mut catalogue) = (String::new(), Vec::new());
    for source in Source::all("resources/text/en", "ron") {
        code += &format!("pub mod {} {{\n", source.name());
        for phrase in source.parse(|source| text::parse(source, font)) {
            code += &function(&phrase, catalogue.len());
            catalogue.push(entry(phrase));
        }
        code += "}\n";
    }
    code += &format!("pub static ENGLISH: Catalogue = Catalogue {{ phrases: &{catalogue:?} }};\n");
    emit("text.rs", &code);
}

/// A phrase without placeholders is shown as it stands, so its braces are not doubled.
fn entry(Phrase { template, placeholders, .. }: Phrase) -> String {
    if placeholders.is_empty() { template.replace("{{", "{").replace("}}", "}") } else { template }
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
