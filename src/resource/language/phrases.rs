//! A file of phrases: a RON map from a key to a string.

use std::fmt;

use serde::de::{Deserializer, Error, MapAccess, Visitor};

use crate::resource::Fault;

#[derive(Debug, PartialEq, Eq)]
pub struct Phrase {
    pub key: String,
    pub words: String,
    pub line: usize,
}

/// In the order of the file.
pub fn parse(source: &str) -> Result<Vec<Phrase>, Fault> {
    let mut reader = ron::Deserializer::from_str(source)?;
    let phrases = reader.deserialize_map(Phrases { source });
    Ok(phrases
        .and_then(|phrases| reader.end().map(|()| phrases))
        .map_err(|e| reader.span_error(e))?)
}

/// A map of serde's own would lose the order, and keep the second of two phrases in silence.
struct Phrases<'a> {
    source: &'a str,
}

impl<'de> Visitor<'de> for Phrases<'_> {
    type Value = Vec<Phrase>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map from keys to strings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut phrases: Vec<Phrase> = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            if phrases.iter().any(|known| known.key == key) {
                return Err(A::Error::custom(format!("{key} is defined twice")));
            }
            let line = Fault::line_of(self.source, &format!("\"{key}\":"));
            phrases.push(Phrase { key, words: map.next_value()?, line });
        }
        Ok(phrases)
    }
}
