//! Works out what a key types outside an entry field, where the system is not asked for text.
//!
//! SDL reports only the character that a key gives without Shift, called its *cap* here. The caps
//! are enough to recognize the family of the layout, and so to know which keys give the `+`, `-`
//! and `*` that the help window uses.

use super::place;

const US_PLAIN: &str = "1234567890-=[]\\;'`,./";
const US_SHIFTED: &str = "!@#$%^&*()_+{}|:\"~<>?";

/// Which of a key's characters is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Plain,
    Shift,
    AltGr,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Family {
    /// Also British, Russian, Dvorak, and whatever is not recognized.
    #[default]
    Us,
    /// Also Spanish, Italian, Portuguese and Croatian. Shift with the `+` key gives `*`.
    German,
    Nordic,
    Swiss,
    /// French and Belgian.
    Azerty,
    Czech,
    Hungarian,
    Turkish,
    Japanese,
}

#[derive(Clone, Debug, Default)]
pub struct KeyboardLayout {
    /// The place and the cap of each key of the main block that types a character.
    caps: Vec<(u16, char)>,
    family: Family,
}

impl KeyboardLayout {
    pub fn new(cap_at: impl Fn(u16) -> Option<char>) -> KeyboardLayout {
        let places = place::LETTERS.chain(place::DIGITS).chain(place::SIGNS);
        let places = places.filter(|&place| place != place::NON_US_HASH);
        let caps: Vec<_> = places.filter_map(|place| Some((place, cap_at(place)?))).collect();
        let family = match cap_at(place::MINUS) {
            _ if cap_at(place::Q) == Some('a') => Family::Azerty,
            _ if cap_at(place::APOSTROPHE) == Some(':') => Family::Japanese,
            Some('+') => Family::Nordic,
            Some('=') => Family::Czech,
            Some('*') => Family::Turkish,
            Some('ü') => Family::Hungarian,
            _ if caps.iter().any(|&(_, cap)| cap == '+') => Family::German,
            Some('\'') => Family::Swiss,
            _ => Family::Us,
        };
        KeyboardLayout { caps, family }
    }

    /// Whether the right Alt key is AltGr. This is wrong for a layout such as the Polish, which has
    /// AltGr but looks like the US one by its caps.
    pub fn has_alt_gr(&self) -> bool {
        let is_latin = self.caps.iter().any(|&(place, cap)| place == place::A && cap.is_ascii());
        is_latin && self.family != Family::Japanese && !self.has_us_caps()
    }

    fn has_us_caps(&self) -> bool {
        self.caps.iter().all(|&(_, cap)| cap.is_ascii_alphabetic() || US_PLAIN.contains(cap))
    }

    /// The `+`, `-` or `*` that a key gives, where that is not simply its cap.
    pub fn sign(&self, place: u16, level: Level) -> Option<char> {
        let with_cap = |wanted| self.caps.iter().find(|it| it.1 == wanted).map(|it| it.0);
        let shifted = |place| Some((place, Level::Shift));
        let over = |cap| with_cap(cap).and_then(shifted);
        let beside_minus = with_cap('-').map(|place| (place, Level::AltGr));
        let (plus, star) = match self.family {
            Family::Us => (over('='), shifted(place::digit(8))),
            Family::German => (None, over('+')),
            Family::Nordic => (None, shifted(place::BACKSLASH)),
            Family::Swiss => (shifted(place::digit(1)), shifted(place::digit(3))),
            Family::Azerty if with_cap('*').is_some() => (over('='), None),
            Family::Azerty => (over('='), shifted(place::RIGHT_BRACKET)),
            Family::Czech => (Some((place::digit(1), Level::Plain)), beside_minus),
            Family::Hungarian => (shifted(place::digit(3)), beside_minus),
            Family::Turkish => (shifted(place::digit(4)), None),
            Family::Japanese => (shifted(place::SEMICOLON), shifted(place::APOSTROPHE)),
        };
        // France has `-` on the 6, whose cap later versions of SDL report as the digit.
        let is_french = self.family == Family::Azerty && with_cap('*').is_some();
        let minus = is_french.then_some((place::digit(6), Level::Plain));
        let signs = [(plus, '+'), (star, '*'), (minus, '-')];
        signs.into_iter().find(|(key, _)| *key == Some((place, level))).map(|(_, sign)| sign)
    }

    /// What a key with that cap types, as far as it can be known. A letter is in lower case.
    pub fn character(&self, place: u16, cap: Option<char>, level: Level) -> Option<char> {
        let has_shifted_digits = matches!(self.family, Family::Azerty | Family::Czech);
        self.sign(place, level).or_else(|| match level {
            Level::Plain => cap,
            Level::Shift if has_shifted_digits && place::DIGITS.contains(&place) => {
                place::digit_at(place)
            }
            Level::Shift => match US_PLAIN.find(cap?) {
                Some(index) => US_SHIFTED.chars().nth(index).filter(|_| self.has_us_caps()),
                None => cap.filter(|cap| cap.is_alphabetic()),
            },
            Level::AltGr => None,
        })
    }
}
