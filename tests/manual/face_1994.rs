//! The help of the 1994 face: the original's panels, what the face itself has, and no more.

use pm_othello::ipf;
use pm_othello::manual::{self, Pattern, plain, topic};
use pm_othello::resource::label;
use pm_othello::resource::menus::{MenuTable, Row};

use crate::binary::othello;
use crate::built_in::ORIGINAL_PANELS;
use crate::{index, titles};

/// The rows that the game window has in the default face, and lacks in the 1994 face.
fn modern_rows() -> Vec<Row> {
    let table = MenuTable::parse(include_str!("../../resources/menus/game.ron")).unwrap();
    let [modern, face_1994] = ["modern", "face_1994"].map(|face| {
        let MenuTable { system, bar, .. } = table.set(face);
        system.iter().chain(&bar).flat_map(Row::with_descendants).cloned().collect::<Vec<_>>()
    });
    let is_shared = |row: &Row| {
        face_1994.iter().any(|it| it.run == row.run && (it.help == row.help || !it.run.is_empty()))
    };
    modern.into_iter().filter(|row| !is_shared(row)).collect()
}

#[test]
fn it_has_every_panel_of_1994_in_order() {
    let book = manual::built_in_1994();
    let originals = ORIGINAL_PANELS.map(|(level, _, title)| (level, title));
    let ours = book.panels.iter().map(|panel| (panel.level, panel.title.as_str()));
    assert_eq!(ours.filter(|panel| originals.contains(panel)).collect::<Vec<_>>(), originals);
}

#[test]
fn a_panel_whose_chapter_is_left_out_is_listed_under_the_menu_that_has_its_choice() {
    let book = manual::built_in_1994();
    for (id, menu) in
        [("background", "Help for Options"), ("monochrome", "Help for the system menu")]
    {
        let parent = book.parent(book.panel_with_id(id).unwrap()).unwrap();
        assert_eq!(book.panels[parent].title, menu);
    }
}

#[test]
fn it_has_no_panel_and_no_key_for_a_choice_that_the_face_lacks() {
    let book = manual::built_in_1994();
    let keys_help = plain::panel(&book.panels[book.panel_with_res(topic::KEYS).unwrap()]);
    let keys: Vec<&str> = keys_help.split([' ', ',', '\n']).collect();
    assert!(keys.contains(&"Ctrl+N") && keys.contains(&"Ctrl+H"));
    let rows = modern_rows();
    assert!(rows.len() > 30);
    for row in rows {
        let name = label::plain(&row.label);
        assert!(row.help.is_empty() || book.panel_with_id(&row.help).is_none(), "{name}");
        assert!(row.keys.iter().all(|key| !keys.contains(&key.text.as_str())), "{name}");
    }
}

#[test]
fn neither_its_text_nor_its_index_speaks_of_what_the_face_lacks() {
    let book = manual::built_in_1994();
    let lacking = "connect network mail clock* library champion review coach lesson* \
                   puzzle* handicap";
    for word in lacking.split_whitespace() {
        let pattern = Pattern::new(word);
        let panel = book.panels.iter().find(|panel| pattern.is_in(panel));
        assert_eq!(panel.map(|panel| &panel.title), None, "{word}");
        assert!(index(book).iter().all(|(text, ..)| pattern.hits(text).is_empty()), "{word}");
    }
    let scale = book.panel_with_id("scale").unwrap();
    assert!(index(book).contains(&("Scale", scale, false)));
}

#[test]
fn the_manual_command_prints_it() {
    let printed = othello(&["manual", "--1994", "--titles"], b"").out;
    assert_eq!(printed.lines().collect::<Vec<_>>(), titles(manual::built_in_1994()));
    assert!(printed.contains("Help for Hint\n") && !printed.contains("Library"));
}

#[test]
fn lines_for_one_face_are_comments_in_the_other() {
    let source = "a\n.* only modern\nb\n.* end only\nc\n";
    assert_eq!(ipf::for_face(source, "modern").unwrap(), source);
    assert_eq!(ipf::for_face(source, "face_1994").unwrap(), "a\n.*\n.*\n.* end only\nc\n");
    for (source, fault) in [
        ("a\n.* only modern\nb", "2: this block has no \".* end only\""),
        (".* only 1994", "1: the face is modern or face_1994"),
        (".* only modern\n.* only face_1994", "2: these blocks do not nest"),
        ("\n.* end only", "2: this ends no block"),
    ] {
        assert_eq!(ipf::for_face(source, "modern").unwrap_err().to_string(), fault);
    }
}
