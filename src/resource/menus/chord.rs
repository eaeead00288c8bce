//! A key and its modifiers, written as a menu shows them: `Ctrl+N`, `Alt+F4`, `PgUp`.

use serde::Deserialize;

const MODIFIERS: [(&str, u8); 3] = [("Shift+", 1), ("Ctrl+", 2), ("Alt+", 4)];
const SPELLED_AS_IN_RUST: [&str; 11] =
    ["Left", "Right", "Up", "Down", "Home", "End", "Enter", "Tab", "Space", "Backspace", "Pause"];

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Chord {
    pub text: String,
    /// The bits of `pm::input::Modifiers`.
    pub modifiers: u8,
    /// A variant of `pm::input::Key`, as Rust spells it.
    pub key: String,
}

impl Chord {
    /// The text without the modifiers.
    pub fn key_text(&self) -> &str {
        split(&self.text).0
    }
}

fn split(text: &str) -> (&str, u8) {
    let (mut name, mut modifiers) = (text, 0);
    while let Some((prefix, bit)) = MODIFIERS.iter().find(|(it, _)| name.starts_with(it)) {
        (name, modifiers) = (&name[prefix.len()..], modifiers | bit);
    }
    (name, modifiers)
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Chord, String> {
        let (name, modifiers) = split(&text);
        let function_key = name.strip_prefix('F').and_then(|number| number.parse::<u8>().ok());
        let key = match (name, name.parse::<char>(), function_key) {
            (_, Ok(character), _) => format!("Char({:?})", character.to_ascii_lowercase()),
            (_, _, Some(number)) => format!("F({number})"),
            ("Ins", ..) => "Insert".to_owned(),
            ("Del", ..) => "Delete".to_owned(),
            ("PgUp", ..) => "PageUp".to_owned(),
            ("PgDn", ..) => "PageDown".to_owned(),
            ("Esc", ..) => "Escape".to_owned(),
            _ if SPELLED_AS_IN_RUST.contains(&name) => name.to_owned(),
            _ => return Err(format!("{text} is not a key")),
        };
        Ok(Chord { text, modifiers, key })
    }
}
