//! The readers of help. Whatever one accepts must be a book that the viewer can trust.

use pm_othello::manual::{self, Book, Paragraph, Pattern, plain};

use super::compiled_help::compiled_help;
use super::{check_message, fuzz};

const SOURCE: &str = include_str!("../../manual/fixtures/every-tag.ipf");
const EXPORT: &str = include_str!("../../manual/fixtures/export.txt");

fn is_help(bytes: &[u8]) -> bool {
    let include = |name: &str| match name {
        "part.ipf" => Ok(b":h1.Part\n:p.Text\n".to_vec()),
        _ => Err(manual::IncludeError::OutsideFolder),
    };
    manual::read("help", bytes, include)
        .map(|book| check_book(&book))
        .map_err(check_message)
        .is_ok()
}

fn check_book(book: &Book) {
    let is_panel = |number: usize| number < book.panels.len();
    assert!(is_panel(0) && book.index.iter().all(|entry| is_panel(entry.panel)));
    let pattern = Pattern::new("t*e *");
    for panel in &book.panels {
        assert!(panel.links.iter().filter_map(|link| link.target).all(is_panel));
        for paragraph in &panel.paragraphs {
            check_paragraph(paragraph, panel.links.len());
            assert!(
                pattern.hits_in(paragraph).into_iter().all(|hit| paragraph.text.get(hit).is_some())
            );
        }
    }
    assert!(!plain::book(book).contains(|symbol: char| symbol.is_control() && symbol != '\n'));
}

fn check_paragraph(Paragraph { text, spans, label, .. }: &Paragraph, links: usize) {
    let mut covered = 0;
    for span in spans {
        assert!(span.range.start == covered && text.is_char_boundary(covered));
        assert!(!span.range.is_empty() && span.link.is_none_or(|link| link < links));
        covered = span.range.end;
    }
    assert!(covered == text.len() && text.is_char_boundary(*label));
}

#[test]
fn ipf_source() {
    fuzz("IPF source", &[SOURCE.into()], is_help);
}

#[test]
fn compiled() {
    fuzz("compiled help", &[compiled_help()], is_help);
}

#[test]
fn exported_text() {
    let printed =
        plain::book(&manual::read("help", SOURCE.as_bytes(), |_| Ok(Vec::new())).unwrap());
    fuzz("exported help", &[EXPORT.into(), printed.into()], is_help);
}
