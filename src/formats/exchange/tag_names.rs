//! What GGF and SGF call the tags that a game keeps under their names in PGN.

use super::Format;
use crate::game::Tags;

/// The name in PGN, in GGF and in SGF. It is empty where a format has no such property.
const NAMES: [(&str, &str, &str); 23] = [
    (Tags::SITE, "", "PC"),
    (Tags::ROUND, "", "RO"),
    ("BlackElo", "RB", "BR"),
    ("WhiteElo", "RW", "WR"),
    // FlyOrDie's names, which come back as the two above.
    ("BlackRating", "RB", "BR"),
    ("WhiteRating", "RW", "WR"),
    (Tags::TIME_CONTROL, "TI", "TM"),
    ("BlackTimeControl", "TB", ""),
    ("WhiteTimeControl", "TW", ""),
    ("Overtime", "", "OT"),
    ("Annotator", "", "AN"),
    ("BlackTeam", "", "BT"),
    ("WhiteTeam", "", "WT"),
    ("GameName", "", "GN"),
    ("GameType", "TY", ""),
    ("Opening", "", "ON"),
    ("Rules", "", "RU"),
    ("Source", "", "SO"),
    ("Copyright", "", "CP"),
    ("EnteredBy", "", "US"),
    ("Komi", "KM", "KM"),
    ("BlackKomi", "KB", ""),
    ("WhiteKomi", "KW", ""),
];
/// The properties that are the game itself, or that describe its file. None of them is a tag.
const OWN_PROPERTIES: &str = "GM FF CA AP ST SZ BO AB AW AE PL IP B W C GC N PB PW EV DT RE";

/// The tag that keeps a property's value. A property that has no name in PGN keeps its own, after
/// that of its format, as in `SGF_XY`.
pub fn tag_of(property: &str, format: Format) -> Option<String> {
    let known = NAMES.iter().find(|&&(_, ggf, sgf)| match format {
        Format::Ggf => ggf == property,
        _ => sgf == property,
    });
    match known {
        Some((tag, ..)) => Some((*tag).to_owned()),
        None => is_foreign(property).then(|| format!("{}{property}", prefix(format))),
    }
}

/// The property in which GGF or SGF holds a tag, if it has one.
pub fn property_of(tag: &str, format: Format) -> Option<&str> {
    match NAMES.iter().find(|(name, ..)| name.eq_ignore_ascii_case(tag)) {
        Some(&(_, ggf, sgf)) => {
            Some(if format == Format::Ggf { ggf } else { sgf }).filter(|it| !it.is_empty())
        }
        None => tag.strip_prefix(prefix(format)).filter(|it| is_foreign(it)),
    }
}

/// Whether it is a property that this program only carries along.
pub fn is_foreign(property: &str) -> bool {
    !property.is_empty()
        && property.bytes().all(|letter| letter.is_ascii_uppercase())
        && !OWN_PROPERTIES.split(' ').any(|own| own == property)
}

fn prefix(format: Format) -> &'static str {
    if format == Format::Ggf { "GGF_" } else { "SGF_" }
}
