//! Finds the keys that choose a menu item by its label, so that a test survives a change of menu.

use once_cell::sync::Lazy;
use pm_othello::resource::label;
use pm_othello::resource::menus::{MenuTable, Row};

static GAME_MENUS: Lazy<MenuTable> =
    Lazy::new(|| MenuTable::parse(include_str!("../../resources/menus/game.ron")).unwrap());

/// The path of each item, such as `Options > Level...`, with the keys that reach it in English.
fn paths(rows: &[Row], path: &str, keys: &str) -> Vec<(String, String)> {
    let below = |row: &Row| {
        let mnemonic = label::mnemonic(&row.label)?.to_ascii_lowercase();
        let path = format!("{path} > {}", label::plain(&row.label));
        let keys = format!("{keys}{mnemonic}");
        let mut found = paths(&row.rows, &path, &format!("{keys} "));
        found.push((path, keys));
        Some(found)
    };
    rows.iter().filter_map(below).flatten().collect()
}

/// `item` is a label, with as many of the menus above it as it takes to be the only one.
#[track_caller]
pub fn keys_for(item: &str, is_1994: bool) -> String {
    let menus = GAME_MENUS.set(if is_1994 { "face_1994" } else { "modern" });
    let mut found = paths(&menus.bar, "", "Alt+");
    found.extend(paths(&menus.system, " > System", "Shift+Esc "));
    found.retain(|(path, _)| path.ends_with(&format!(" > {item}")));
    assert!(found.len() == 1, "{item:?} should be one menu item, and is {found:?}");
    found.remove(0).1
}
