//! What a game's file said beyond the players, event, date and result: the site, round, ratings and
//! anything else. The program does nothing with these but show them and write them out again.

use serde::{Deserialize, Deserializer, Serialize};

/// Each tag has the name that PGN gives it, whatever format it came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tags {
    /// Names and values, in the order of the file.
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "read_named")]
    named: Vec<(String, String)>,
    /// Values and times of the main line's moves, a move to each line and in the spelling of the
    /// file: `d2/2.39/0.01` from GGF, or `d2BL[290]` from SGF. A pass is `--`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub on_moves: String,
}

impl Tags {
    pub const SITE: &str = "Site";
    pub const ROUND: &str = "Round";
    /// The time of day at which the game began.
    pub const TIME: &str = "Time";
    pub const TIME_CONTROL: &str = "TimeControl";

    /// Keeps the value on one line, and of the name only what PGN allows in one. A value that
    /// stands for "unknown" adds nothing.
    pub fn add(&mut self, name: &str, value: &str) {
        let name = name.replace(|it: char| !it.is_alphanumeric() && it != '_', "");
        let value = value.replace(char::is_control, " ");
        if !name.is_empty() && !matches!(value.trim(), "" | "?" | "-") {
            self.named.push((name, value.trim().to_owned()));
        }
    }

    /// The first value with this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn remove(&mut self, name: &str) {
        self.named.retain(|(own, _)| !own.eq_ignore_ascii_case(name));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.named.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The event, or for a game that has none, the site.
    pub fn occasion<'a>(&'a self, event: &'a str) -> &'a str {
        if event.is_empty() { self.get(Tags::SITE).unwrap_or_default() } else { event }
    }
}

/// A stored game may have been edited, so its tags are cleaned like any others.
fn read_named<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(String, String)>, D::Error> {
    let mut tags = Tags::default();
    for (name, value) in Vec::<(String, String)>::deserialize(source)? {
        tags.add(&name, &value);
    }
    Ok(tags.named)
}
