//! Diagrams as text.

use pm_othello::formats::exchange::diagram;

use crate::random::{self, for_seeds};
use crate::{line, records};

#[test]
fn a_diagram_has_its_coordinates() {
    let numbered = diagram::write_numbered(&line("f5d6c3"));
    let rows: Vec<&str> = numbered.lines().collect();
    assert_eq!(rows[0], "   a  b  c  d  e  f  g  h");
    assert_eq!(rows[5..7], ["5  -  -  -  X  O  1  -  -", "6  -  -  -  2  -  -  -  -"]);
    let position = diagram::write_position(line("f5").end());
    assert!(position.contains("\n5 - - - X X X - -\n") && position.ends_with("\nWhite to move\n"));
}

#[test]
fn both_diagrams_read_back() {
    for_seeds(200, |rng| {
        let line = random::any_line(rng);
        assert_eq!(records(diagram::write_numbered(&line)), [line.clone().into()]);
        assert_eq!(records(diagram::write_position(line.end()))[0].line.start(), line.end());
    });
}
