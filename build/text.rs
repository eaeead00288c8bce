//! Compiles each file of `resources/text/` into a module of `text`: a constant for each plain
//! phrase, and a function for each that has placeholders.

use crate::resource::art::FontArt;
use crate::resource::text::{self, Phrase};
use crate::source::{Source, emit};

pub fn generate(font: &FontArt) {
    let module = |source: &Source| {
        let phrases = source.parse(|source| text::parse(source, font));
        let items: String = phrases.iter().map(item).collect();
        format!("pub mod {} {{\n{items}}}\n", source.name())
    };
    emit("text.rs", &Source::all("resources/text", "ron").iter().map(module).collect::<String>());
}

fn item(Phrase { key, template, placeholders }: &Phrase) -> String {
    if placeholders.is_empty() {
        let text = template.replace("{{", "{").replace("}}", "}");
        return format!("pub const {}: &str = {text:?};\n", key.to_uppercase());
    }
    let parameters: String =
        placeholders.iter().map(|name| format!("r#{name}: impl std::fmt::Display, ")).collect();
    format!("pub fn r#{key}({parameters}) -> String {{ format!({template:?}) }}\n")
}
