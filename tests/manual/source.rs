//! IPF source.

use pm_othello::manual::{Alignment, Form, plain};

use crate::resaved::resaved;
use crate::{bold, index, lines, links, read, titles};

const SOURCE: &str = include_str!("fixtures/every-tag.ipf");

#[test]
fn headings_make_panels_and_an_index() {
    let book = read(SOURCE).unwrap();
    assert_eq!((book.title.as_str(), titles(&book)), ("Book", vec!["First", "Second", ""]));
    let kinds: Vec<_> = book.panels.iter().map(|it| (it.level, it.res, it.hidden)).collect();
    assert_eq!(kinds, [(1, Some(100), false), (2, Some(200), true), (0, None, false)]);
    assert_eq!(index(&book), [("Main", 0, false), ("Sub", 0, true)]);
}

#[test]
fn text_symbols_and_lists_are_laid_out() {
    let first = &read(SOURCE).unwrap().panels[0];
    let expected = [
        "First",
        "",
        "Note: Othello is bold: Grüße, onward and aside.",
        "Never run",
        &format!("{:36}Middle", ""),
        "",
        "Too deep for a panel",
        "",
        "1.  One",
        "    o Inner",
        "2.  Two",
        "",
        "Größe fits",
        "",
        "Lengthy",
        "      does not",
    ];
    assert_eq!(plain::panel(first).lines().collect::<Vec<_>>(), expected);
    assert_eq!(bold(first), ["bold", "Too deep for a panel"]);
}

#[test]
fn examples_keep_their_blanks_and_line_ends() {
    let second = &read(SOURCE).unwrap().panels[1];
    assert_eq!(lines(second)[..4], ["a   b", " c", "end", "Note: Mind this."]);
    let forms: Vec<Form> = second.paragraphs[..3].iter().map(|line| line.form).collect();
    assert_eq!(forms, [Form::Example, Form::Example, Form::Line(Alignment::Right)]);
}

#[test]
fn links_lead_to_panels_and_never_to_programs() {
    let book = read(SOURCE).unwrap();
    let expected =
        [("onward".into(), Some(1)), ("aside".into(), Some(2)), ("Never run".into(), None)];
    assert_eq!(links(&book.panels[0]), expected);
    assert_eq!(links(&book.panels[1]), [("First".into(), Some(0))]);
}

#[test]
fn what_is_unknown_is_worked_round() {
    let book =
        read(":userdoc.:h1.A\n:new x=1.b &what. :link reftype=hd res=9.c\n:euserdoc.").unwrap();
    assert_eq!(lines(&book.panels[0]), ["b &what. c"]);
}

#[test]
fn source_survives_an_editor() {
    let clean = read(SOURCE).unwrap();
    for (form, bytes) in resaved(SOURCE) {
        assert_eq!(read(bytes).as_ref(), Ok(&clean), "{form}");
    }
}

#[test]
fn source_that_is_not_unicode_is_in_code_page_850() {
    let cases: [(&[u8], &str); 5] = [
        (b"Gr\x81\xe1e an Ren\x82", "Grüße an René"),
        (b"S\x9bren p\x86 S\xc6o Tom\x82", "Søren på São Tomé"),
        (b"\xc9\xcd\xcb\xcd\xbb", "╔═╦═╗"),
        ("Grüße, Ольга".as_bytes(), "Grüße, Ольга"),
        (b"no \x1b[2Jtricks\x07", "no [2Jtricks"),
    ];
    for (bytes, text) in cases {
        let book = read([b":userdoc.\r\n:h1.A\r\n", bytes, b"\r\n:euserdoc.\r\n\x1a"].concat());
        assert_eq!(lines(&book.unwrap().panels[0]), [text]);
    }
}

#[test]
fn source_that_is_cut_short_or_has_no_panel_is_refused() {
    let refusal = |source: &str| read(source).unwrap_err().to_string();
    let cut = "help:3: the file is cut short: it ends before :euserdoc.";
    assert_eq!(refusal(":userdoc.\n:h1.A\n:p.Some te"), cut);
    assert_eq!(refusal(":userdoc.\n:euserdoc."), "help:2: the file has no panels");
}

#[test]
fn symbols_cannot_unfold_without_end() {
    let (text, uses) = ("x".repeat(1 << 20), "&big.".repeat(1000));
    let source = format!(":userdoc.\n.nameit symbol=big text='{text}'\n:h1.{uses}\n:euserdoc.");
    let refusal = read(source).unwrap_err().to_string();
    assert_eq!(refusal, "help:3: the text unfolds to more than the limit of 96 MiB");
}
