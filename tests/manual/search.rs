//! Finding words in help.

use pm_othello::manual::Pattern;

#[test]
fn whole_words_are_found_in_any_case_with_a_star_for_any_part() {
    let text = "Marker, markers; the X-square. İ GRÖSSE";
    for (pattern, expected) in [
        ("marker", &["Marker"][..]),
        ("mark", &[]),
        ("MARK*", &["Marker", "markers"]),
        ("*r*s", &["markers"]),
        ("x square", &["X-square"]),
        ("grösse", &["GRÖSSE"]),
        (" ?! ", &[]),
    ] {
        let hits: Vec<&str> =
            Pattern::new(pattern).hits(text).into_iter().map(|hit| &text[hit]).collect();
        assert_eq!(hits, expected, "{pattern}");
    }
}
