//! Compiled help.

use pm_othello::manual::{Alignment, Form, Unreadable};

use crate::compiled_help::compiled_help;
use crate::{bold, index, lines, links, read, titles};

/// The file with the first occurrence of some bytes overwritten.
fn patched(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut file = compiled_help();
    let at = file.windows(old.len()).position(|bytes| bytes == old).unwrap();
    file[at..][..new.len()].copy_from_slice(new);
    file
}

#[test]
fn the_tables_give_panels_and_an_index() {
    let book = read(compiled_help()).unwrap();
    assert_eq!((book.title.as_str(), titles(&book)), ("Book", vec!["First", "Second", ""]));
    let in_contents: Vec<_> = book.panels.iter().map(|panel| panel.is_in_contents()).collect();
    assert_eq!((in_contents, book.panel_with_res(100)), (vec![true, false, false], Some(0)));
    assert_eq!(index(&book), [("Menus", 0, false), ("Pull", 1, true)]);
}

#[test]
fn words_are_spaced_styled_and_linked_by_their_codes() {
    let [first, second, footnote] = &read(compiled_help()).unwrap().panels[..] else { panic!() };
    assert_eq!((lines(first), bold(first)), (vec!["pull-down menu.", "• søn"], vec!["menu"]));
    assert_eq!(links(first), [("menu".into(), Some(1)), ("søn".into(), Some(2))]);
    assert_eq!(lines(second), ["pull  down", "menu", "pull", "First"]);
    assert_eq!(links(second), [("pull".into(), None), ("First".into(), Some(0))]);
    assert_eq!(footnote.paragraphs[0].form, Form::Line(Alignment::Center));
}

#[test]
fn the_code_page_is_the_one_that_the_file_names_or_else_850() {
    let footnote = |file: Vec<u8>| lines(&read(file).unwrap().panels[2]).concat();
    let named = |number: u16| patched(&850u16.to_le_bytes(), &number.to_le_bytes());
    assert_eq!([437, 850, 0].map(named).map(footnote), ["s¢n", "søn", "søn"]);

    let mut without_language = compiled_help();
    without_language[0x53..0x5b].copy_from_slice(&[0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0]);
    assert_eq!(footnote(without_language), "søn");
}

#[test]
fn a_file_cut_anywhere_is_said_to_be_cut_short() {
    let file = compiled_help();
    for end in 3..file.len() {
        assert!(matches!(read(&file[..end]), Err(Unreadable::CutShort(_))), "{end}");
    }
}

#[test]
fn damage_is_named() {
    for (file, cause) in [
        (patched(b"\xff\x03\x04\x02", b"\xff\x00"), "a record has no length"),
        (patched(b"\xff\x03\x04\x02", b"\xff\x01"), "an escape has no code"),
        (patched(b"\xfb\x07", b"\xfb\x70"), "a panel uses a word that it does not list"),
        (patched(b"\x06\x00\x07\x00", b"\x60"), "a word is not in the dictionary"),
        (patched(b"\x00\x00First", b"\x09"), "a panel's text is missing"),
        (patched(b"\x01\x00Pull", b"\x09"), "the index names a panel that is not there"),
    ] {
        assert_eq!(read(file).unwrap_err().to_string(), format!("the file is damaged: {cause}"));
    }
}
