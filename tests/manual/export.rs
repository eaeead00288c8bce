//! The text that a viewer exports, and that we print.

use pm_othello::manual::{self, Book, plain};

use crate::compiled_help::compiled_help;
use crate::resaved::resaved;
use crate::{bold, lines, links, read, titles, words};

const EXPORT: &str = include_str!("fixtures/export.txt");

/// Prints a book, and checks that the print has its titles, its contents and its words.
pub fn check_reads_back(book: &Book) {
    let again = read(plain::book(book)).unwrap();
    assert_eq!(titles(&again), titles(book));
    for (read, printed) in again.panels.iter().zip(&book.panels) {
        let depth = |panel: &manual::Panel| panel.is_in_contents().then_some(panel.level);
        assert_eq!((depth(read), words(read)), (depth(printed), words(printed)));
    }
}

#[test]
fn headings_links_and_keys_are_recovered_from_one_line() {
    let book = read(EXPORT).unwrap();
    assert_eq!(titles(&book), ["Start", "Keys", "Keys in use", "Aside"]);
    let places: Vec<_> = book.panels.iter().map(|panel| (panel.level, panel.hidden)).collect();
    assert_eq!(places, [(1, false), (2, false), (3, false), (1, true)]);
    assert_eq!(links(&book.panels[0]), [("Keys in use".into(), Some(2)), ("Keys".into(), Some(1))]);
    let keys = &book.panels[1];
    assert_eq!(bold(keys), ["GAME KEYS", "Arrow keys", "Enter, Return", "Ctrl+N"]);
    assert_eq!(lines(keys)[1..4], ["Arrow keys", "Move about.", "Enter, Return"]);
}

#[test]
fn an_export_survives_an_editor_and_os2s_code_pages() {
    let clean = read(EXPORT).unwrap();
    let in_code_page = EXPORT.chars().map(|letter| match letter {
        '═' => 0xcd,
        'é' => 0x82,
        ascii => ascii as u8,
    });
    let others = [
        ("code page 437 or 850", in_code_page.collect()),
        ("a title", format!("Exported help\n\n{EXPORT}").into()),
        ("no-break spaces", EXPORT.replace(' ', "\u{a0}").into()),
    ];
    for (form, bytes) in resaved(EXPORT).into_iter().chain(others) {
        assert_eq!(read(bytes).as_ref(), Ok(&clean), "{form}");
    }
}

#[test]
fn what_we_print_reads_back() {
    check_reads_back(manual::built_in());
    check_reads_back(&read(compiled_help()).unwrap());
    check_reads_back(&read(include_str!("fixtures/every-tag.ipf")).unwrap());
}

#[test]
fn a_printed_list_of_related_panels_reads_back_as_links() {
    let book = manual::built_in();
    assert_eq!(links(&read(plain::book(book)).unwrap().panels[0]), links(&book.panels[0]));
}
