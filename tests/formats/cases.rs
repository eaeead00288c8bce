//! Small files as people and programs write them, with their right results in `EXPECTED.tsv`.

use std::fs;
use std::path::Path;

use pm_othello::formats::exchange::{self, Format};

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
