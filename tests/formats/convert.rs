//! `othello convert`, through the real program.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use pm_othello::formats::exchange::wthor;

use crate::binary::{Outcome, othello};
use crate::{BLOCKED, TIGER, letters, line};

fn convert(file: &Path, format: &str) -> Outcome {
    othello(&["convert", file.to_str().unwrap(), "--to", format], b"")
}

fn convert_input(input: &str, format: &str) -> Outcome {
    othello(&["convert", "-", "--to", format], input.as_bytes())
}

#[test]
fn games_pass_through_every_format_to_plain_transcripts() {
    let mut text = format!("1. F5 d6 2. C3 d3 3. C4\n{BLOCKED}--e3\n");
    for format in ["ggf", "SGF", "pgn", "transcript"] {
        let outcome = convert_input(&text, format);
        assert!(outcome.succeeded && outcome.errors.is_empty(), "{outcome:?}");
        text = outcome.out;
    }
    assert_eq!(text, format!("{TIGER}\n{BLOCKED}e3\n"));
}

#[test]
fn each_bad_record_is_one_line_and_the_good_ones_are_still_written() {
    let errors = "othello: standard input: game 1, move 2: a1 is not a legal move for White\n\
                  othello: standard input: game 3, move 3: h8 is not a legal move for Black\n";
    let expected = Outcome { succeeded: false, out: "f5f6\n".into(), errors: errors.into() };
    assert_eq!(convert_input("f5a1\nf5f6\nf5d6h8\n", "transcript"), expected);
}

#[test]
fn a_failure_is_one_line_that_names_file_and_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("picture.png"), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap();
    for (name, cause) in [
        ("picture.png", "no Othello game or position was found"),
        ("", "it is a directory, not a file"),
        ("missing.txt", "file"),
    ] {
        let path = folder.path().join(name);
        let Outcome { succeeded, out, errors } = convert(&path, "ggf");
        assert!(!succeeded && out.is_empty() && errors.lines().count() == 1, "{errors}");
        let said = errors.strip_prefix(&format!("othello: {}: ", path.display())).unwrap();
        assert!(said.contains(cause), "{errors}");
    }
}

#[test]
fn a_letter_converts_like_any_game() {
    let letter = letters::sent_after(TIGER).to_string();
    assert_eq!(convert_input(&letter, "transcript").out, format!("{TIGER}\n"));
}

#[test]
fn wthor_takes_its_names_from_the_files_beside_it_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.wtb");
    let mut games = wthor::write(&[line(TIGER)], 1994);
    let white_player = 16 + 4;
    games[white_player] = 9;
    fs::write(&path, games).unwrap();
    assert!(convert(&path, "ggf").out.contains("PC[?]DT[1994]PB[?]PW[?]"));

    let header = [20, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0];
    for (file, name, width) in [("wthor.jou", &b"Ren\xe9"[..], 20), ("WTH.TRN", b"Open", 26)] {
        let mut names = [&header, name].concat();
        names.resize(header.len() + width, 0);
        fs::write(folder.path().join(file), names).unwrap();
    }
    assert!(convert(&path, "ggf").out.contains("PC[Open]DT[1994]PB[René]PW[?]"));
    let refusal = convert(&folder.path().join("WTH.TRN"), "ggf").errors;
    assert!(refusal.contains("it is a WTHOR file of names"), "{refusal}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{TIGER}\n").repeat(10_000)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(["convert", "--to", "pgn"]).arg(file.path());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_format_without_variations_says_so_and_still_succeeds() {
    let sgf = "(;GM[2]PB[Ann];B[f5]C[good](;W[d6])(;W[f6]))";
    let pgn = convert_input(sgf, "pgn");
    assert!(
        pgn.errors.is_empty() && pgn.out.contains("1. f5 {good} 1... d6 (1... f6) *"),
        "{pgn:?}"
    );
    let errors = "othello: standard input: This format leaves out: variations, comments, names.\n";
    let expected = Outcome { succeeded: true, out: "f5d6\n".into(), errors: errors.into() };
    assert_eq!(convert_input(sgf, "transcript"), expected);
    assert!(convert_input(sgf, "ggf").errors.ends_with("out: variations, comments.\n"));
    assert!(convert_input("(;GM[2]PB[Ann];B[f5])", "transcript").errors.ends_with("out: names.\n"));
}
