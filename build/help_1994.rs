//! Chooses the panels that the 1994 face shows: the original's, and those for what the face has.
//!
//! A new panel stays out unless a menu of that face names it, or it is added to [`UNNAMED`].

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::ipf::Book;
use crate::menus::{self, SYSTEM_MENU_PANEL};
use crate::resource::menus::Row;
use crate::source::fail;

/// The `res` numbers of the panels that the 1994 program had.
const ORIGINAL: RangeInclusive<u16> = 2100..=3999;
/// Panels that the face needs and no menu row names. Each comes with the panel that it is listed
/// under, should its own chapter be left out.
const UNNAMED: [(&str, &str); 12] = [
    (SYSTEM_MENU_PANEL, ""),
    ("viewer", ""),
    ("viewer_keys", ""),
    ("file_dialog", "viewer_open"),
    ("new_folder", "viewer_open"),
    ("storage", "face_1994"),
    ("look_page", "settings"),
    ("scheme", "settings"),
    ("scale", "settings"),
    ("native_frame", "settings"),
    ("sound_dialog", "settings"),
    ("language_page", "settings"),
];

/// Each chosen panel of `book` with its level, in the order of the contents.
pub fn outline(book: &Book) -> Vec<(usize, u8)> {
    let parents = choose_panels(book);
    let mut outline = Vec::new();
    list_children(&parents, None, 1, &mut outline);
    for &(panel, _) in &outline {
        let mut targets = book.panels[panel].links.iter().filter_map(|link| link.target);
        if let Some(target) = targets.find(|target| !parents.contains_key(target)) {
            fail(format_args!(
                "help: {:?} is shown in the 1994 face, but links to {:?}, which is not. \
                 Put the link between the lines \".* only modern\" and \".* end only\".",
                book.panels[panel].title, book.panels[target].title
            ));
        }
    }
    outline
}

/// Each chosen panel, and the one that it is listed under.
fn choose_panels(book: &Book) -> BTreeMap<usize, Option<usize>> {
    let originals = (0..book.panels.len())
        .filter(|&panel| book.panels[panel].res.is_some_and(|res| ORIGINAL.contains(&res)));
    let mut chosen: BTreeMap<_, _> = originals.map(|panel| (panel, None)).collect();
    let unnamed = UNNAMED.map(|(id, parent)| (id.to_owned(), parent.to_owned()));
    for (id, parent) in named_by_menus().into_iter().chain(unnamed) {
        let Some(panel) = book.panel_with_id(&id) else {
            fail(format_args!("help: the 1994 face needs a panel with id={id}"))
        };
        chosen.entry(panel).or_insert(book.panel_with_id(&parent).filter(|&it| it != panel));
    }
    let parent = |panel: usize, otherwise| match book.parent(panel) {
        Some(own) if !chosen.contains_key(&own) => otherwise,
        own => own,
    };
    chosen.iter().map(|(&panel, &otherwise)| (panel, parent(panel, otherwise))).collect()
}

/// The panel of each row in the face's menus, with the panel of the menu that the row is on.
fn named_by_menus() -> Vec<(String, String)> {
    let mut named = Vec::new();
    let mut add = |rows: &[Row], menu: &str| {
        let rows = rows.iter().flat_map(Row::with_descendants).filter(|row| !row.help.is_empty());
        named.extend(rows.map(|row| (row.help.clone(), menu.to_owned())));
    };
    for table in menus::tables() {
        for set in table.sets.iter().filter(|&set| set != "modern") {
            let menus = table.set(set);
            add(&menus.system, SYSTEM_MENU_PANEL);
            for menu in &menus.bar {
                add(std::slice::from_ref(menu), &menu.help);
            }
        }
    }
    named
}

/// Panels that were moved here from another chapter come after the parent's own.
fn list_children(
    parents: &BTreeMap<usize, Option<usize>>,
    parent: Option<usize>,
    level: u8,
    outline: &mut Vec<(usize, u8)>,
) {
    let mut children: Vec<usize> =
        parents.iter().filter(|&(_, &its)| its == parent).map(|(&panel, _)| panel).collect();
    children.sort_by_key(|&panel| Some(panel) < parent);
    for panel in children {
        outline.push((panel, level));
        list_children(parents, Some(panel), level + 1, outline);
    }
}
