//! The help calls each label what the screen calls it.

use pm_othello::manual;
use pm_othello::text::{self, Catalogue, ENGLISH, LANGUAGES, NAMES};

use crate::bold;

/// As the help writes a label: without its mnemonic, dots, colon or remark in parentheses.
fn plain(label: &str) -> String {
    let label = label.split(" (").next().unwrap_or(label);
    label.replace('~', "").trim_end_matches(['.', ':']).to_owned()
}

/// What `language` calls the labels that English calls `name`.
fn translations(language: &Catalogue, english: &[String], name: &str) -> Vec<String> {
    let places = (0..english.len()).filter(|&place| english[place] == name);
    places.map(|place| plain(language.phrase(place))).collect()
}

#[test]
fn a_label_that_an_english_panel_names_is_named_by_its_translation() {
    let english: Vec<_> = (0..NAMES.len()).map(|place| plain(ENGLISH.phrase(place))).collect();
    let original = text::in_english(manual::built_in);
    let (mut checked, mut faults) = (0, Vec::new());
    for language in &LANGUAGES[1..] {
        let book = text::in_language(language, manual::built_in);
        for (original, panel) in original.panels.iter().zip(&book.panels) {
            let names = |panel| bold(panel).into_iter().flat_map(|it| it.split(", ")).map(plain);
            for name in names(original) {
                let labels = translations(language, &english, &name);
                if labels.is_empty() {
                    continue;
                }
                checked += 1;
                if !names(panel).any(|it| labels.contains(&it)) {
                    faults.push(format!("{}: {name} is one of {labels:?}", panel.title));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked > 200, "only {checked} labels were found");
}

#[test]
fn whatever_the_english_help_says_to_select_or_check_is_a_label() {
    let labels: Vec<_> = (0..NAMES.len()).map(|place| plain(ENGLISH.phrase(place))).collect();
    let mut checked = 0;
    for paragraph in manual::built_in().panels.iter().flat_map(|panel| &panel.paragraphs) {
        for span in paragraph.spans.iter().filter(|span| span.style.bold) {
            let before = paragraph.text[..span.range.start].to_lowercase();
            if ["select ", "check ", "leave "].iter().any(|verb| before.ends_with(verb)) {
                let name = &paragraph.text[span.range.clone()];
                assert!(labels.iter().any(|label| label == name), "{name}");
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "only {checked} labels were found");
}
