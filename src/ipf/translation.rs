//! Whether a translated book has the panels of the English one.

use super::{Book, Panel};

/// A sentence for each panel that is missing, surplus or out of place. The program asks for panels
/// by number, and keeps the reader's place when the language changes, so all must agree.
pub fn differences(english: &Book, translation: &Book) -> Vec<String> {
    let lacking = |book: &Book, other: &Book| -> Vec<String> {
        let named = book.panels.iter().filter(|panel| panel.id.is_some() || panel.res.is_some());
        let is_in_other = |panel: &Panel| other.panels.iter().any(|it| name(it) == name(panel));
        named.filter(|panel| !is_in_other(panel)).map(describe).collect()
    };
    let missing = lacking(english, translation).into_iter().map(|it| format!("{it} is missing"));
    let surplus = lacking(translation, english).into_iter();
    let mut found: Vec<_> =
        missing.chain(surplus.map(|it| format!("English has no {it}"))).collect();
    let shape = |book: &Book, place: usize| {
        book.panels.get(place).map(|panel| (name(panel), panel.level, panel.hidden))
    };
    let mut places = 0..english.panels.len().max(translation.panels.len());
    if found.is_empty()
        && let Some(place) = places.find(|&it| shape(english, it) != shape(translation, it))
    {
        let at = |book: &Book| book.panels.get(place).map_or("the end".to_owned(), describe);
        found.push(format!("{} stands where English has {}", at(translation), at(english)));
    }
    found
}

fn name(panel: &Panel) -> String {
    let res = panel.res.map(|res| format!(" res={res}"));
    let id = panel.id.as_ref().map(|id| format!(" id={id}"));
    res.into_iter().chain(id).collect()
}

fn describe(panel: &Panel) -> String {
    format!("panel :h{}{}.{}", panel.level, name(panel), panel.title)
}
