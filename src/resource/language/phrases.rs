//! Interface text: a RON map from a key to a string.
//!
//! `{name}` in a string is a placeholder, and `{{` and `}}` are braces.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::Fault;
use super::art::FontArt;

#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: String,
    /// As written, which is also how `format!` wants it.
    pub template: String,
    /// In the order of their first appearance.
    pub placeholders: Vec<String>,
}

/// Reads a file of phrases, all of which `font` must be able to draw.
pub fn parse(source: &str, font: &FontArt) -> Result<Vec<Phrase>, Fault> {
    let mut reader = ron::Deserializer::from_str(source)?;
    let phrases = reader.deserialize_map(Phrases { font });
    Ok(phrases
        .and_then(|phrases| reader.end().map(|()| phrases))
        .map_err(|e| reader.span_error(e))?)
}

/// Checks each phrase as it is read, so that RON knows the line of a fault.
struct Phrases<'a> {
    font: &'a FontArt,
}

impl<'de> Visitor<'de> for Phrases<'_> {
    type Value = Vec<Phrase>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map from keys to strings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut phrases = Vec::new();
        let mut keys = BTreeSet::new();
        while let Some(key) = map.next_key::<String>()? {
            if !keys.insert(key.clone()) {
                return Err(A::Error::custom(format!("{key} is defined twice")));
            }
            let template = map.next_value()?;
            phrases.push(Phrase::new(key, template, self.font).map_err(A::Error::custom)?);
        }
        Ok(phrases)
    }
}

impl Phrase {
    fn new(key: String, template: String, font: &FontArt) -> Result<Self, String> {
        check_name(&key)?;
        if let Some(missing) = font.first_missing(&template) {
            return Err(format!("the system font has no {missing:?}"));
        }
        let placeholders = placeholders(&template)?;
        Ok(Self { key, template, placeholders })
    }
}

fn placeholders(template: &str) -> Result<Vec<String>, String> {
    let mut names: Vec<String> = Vec::new();
    let mut rest = template;
    while let Some(brace) = rest.find(['{', '}']) {
        rest = &rest[brace..];
        if let Some(after) = rest.strip_prefix("{{").or_else(|| rest.strip_prefix("}}")) {
            rest = after;
            continue;
        }
        let placeholder = rest.strip_prefix('{').and_then(|inside| inside.split_once('}'));
        let (name, after) = placeholder.ok_or("a brace has no partner")?;
        check_name(name)?;
        if !names.iter().any(|known| known == name) {
            names.push(name.into());
        }
        rest = after;
    }
    Ok(names)
}

fn check_name(name: &str) -> Result<(), String> {
    let is_snake_case = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|next| matches!(next, 'a'..='z' | '0'..='9' | '_'));
    if is_snake_case { Ok(()) } else { Err(format!("{name:?} is not a name in snake_case")) }
}
