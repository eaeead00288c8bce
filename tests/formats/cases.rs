//! Small files as people and programs write them, with their right results in `EXPECTED.tsv`.

use std::fs;
use std::path::Path;

use pm_othello::formats::exchange::{self, Format};

use crate::binary::othello;

#[test]
fn each_case_gives_its_games_and_has_a_problem_only_where_one_is_due() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/fixtures/cases");
    let list = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    assert_eq!(list.lines().count(), folder.read_dir().unwrap().count());
    let found = |name: &str| {
        let games = exchange::read(&fs::read(folder.join(name)).unwrap()).unwrap_or_default();
        let transcripts = exchange::write(&games.records, Format::Transcript);
        let status = u8::from(!games.problems.is_empty());
        format!("{name}\t{status}\t{}", transcripts.trim_end().replace('\n', " "))
    };
    let rows = list.lines().skip(1).map(|row| (found(row.split('\t').next().unwrap()), row));
    let wrong: Vec<_> = rows.filter(|(found, expected)| found != expected).collect();
    assert_eq!(wrong, []);
}

/// The columns are the file, its main lines, what its PGN must also hold, and what a message must name.
#[test]
fn each_typed_case_gives_its_games_details_and_messages() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/fixtures/typed");
    let list = fs::read_to_string(folder.join("EXPECTED.tsv")).unwrap();
    assert_eq!(list.lines().count(), folder.read_dir().unwrap().count());
    let is_wrong = |row: &&str| {
        let [name, lines, held, named] = row.split('\t').collect::<Vec<_>>()[..] else {
            return true;
        };
        let convert = |format| {
            othello(&["convert", folder.join(name).to_str().unwrap(), "--to", format], b"")
        };
        let (transcripts, pgn) = (convert("transcript").out, convert("pgn"));
        let has_games = transcripts.split_whitespace().eq(lines.split_whitespace())
            && held.split(" & ").all(|part| pgn.out.contains(part));
        !match named {
            "or a message" => has_games || !pgn.errors.is_empty(),
            _ => has_games && pgn.errors.contains(named) && pgn.succeeded != lines.is_empty(),
        }
    };
    assert_eq!(list.lines().skip(1).filter(is_wrong).collect::<Vec<_>>(), [""; 0]);
}
