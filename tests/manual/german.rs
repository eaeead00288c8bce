//! The German help of the 1994 face.

use pm_othello::manual::{self, Book};
use pm_othello::text;

use crate::{index, titles};

fn help_1994() -> &'static Book {
    text::in_language(text::first_known(["de"]), manual::built_in_1994)
}

#[test]
fn its_panels_have_the_titles_of_the_german_edition() {
    let titles = titles(help_1994());
    assert_eq!(titles[..4], ["Über Othello", "Spielverlauf", "Anmerkung", "Copyright"]);
    let labels = "Spiel, Neu, Hinweis, Optionen, Anfänger, Fortgeschrittener, Meister, \
        Spieler beginnt, Computer beginnt, Hintergrundfarbe, Ton, Hilfe, Hilfeindex, \
        Erweiterte Hilfe, Hilfe für Tasten, Hilfe für Hilfefunktion, Produktinformation";
    for label in labels.split(", ") {
        assert!(titles.contains(&format!("Hilfe für {label}").as_str()), "{label}");
    }
}

#[test]
fn its_index_has_an_umlaut_with_the_plain_letter() {
    let index = index(help_1994());
    let place = |text| index.iter().position(|entry| entry.0 == text).expect(text);
    assert!(place("Tasten") < place("Über Othello"));
    assert!(place("Über Othello") < place("Vollbild"));
}
