//! A game file reads the same however it was saved.

use pm_othello::formats::exchange::{self, Format, Record};

use crate::random::{self, for_seeds};
use crate::records;
use crate::resaved::resaved;
use crate::samples::sample;

/// Changes that may alter a name, but no move.
fn retyped(text: &str) -> [(&'static str, String); 6] {
    let widen = |symbol: char| match symbol {
        'a'..='z' | 'A'..='Z' | '0'..='9' => char::from_u32(u32::from(symbol) + 0xfee0).unwrap(),
        _ => symbol,
    };
    [
        ("capitals", text.to_uppercase()),
        ("small letters", text.to_lowercase()),
        ("full width", text.chars().map(widen).collect()),
        ("a title", format!("My games, 2024 (best of)\n========\n\n{text}")),
        ("blank lines", text.replace('\n', "\n\n")),
        ("indented", text.replace('\n', "\n  ")),
    ]
}

fn check_resaved(text: &str) {
    let clean = exchange::read(text.as_bytes()).unwrap();
    assert!(!clean.records.is_empty());
    for (form, bytes) in resaved(text) {
        assert_eq!(exchange::read(&bytes).as_ref(), Ok(&clean), "{form}:\n{text}");
    }
}

fn check_retyped(text: &str) {
    let lines = |text: &str| {
        let games = exchange::read_text(text).ok()?;
        let lines: Vec<_> = games.records.into_iter().map(|game| game.line).collect();
        Some((lines, games.problems.len()))
    };
    for (form, changed) in retyped(text) {
        assert!(lines(&changed) == lines(text), "{form}:\n{changed}");
    }
}

#[test]
fn what_we_write_survives_an_editor() {
    for_seeds(20, |rng| {
        let games = [random::record(rng), random::record(rng)];
        // FEN tells the sides apart by case, so games from a set-up position cannot be retyped.
        let usual = games.clone().map(|game| Record { line: random::game(rng), ..game });
        for format in Format::ALL {
            check_resaved(&exchange::write(&games, format));
            check_retyped(&exchange::write(&usual, format));
        }
    });
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_text_sample_survives_an_editor() {
    for kind in ["transcript", "pgn", "ggf", "sgf", "obf", "gtp", "nboard"] {
        for file in sample("games").join(kind).read_dir().unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap().replace('\r', "");
            check_resaved(&text);
            check_retyped(&text);
        }
    }
}

fn black_names(file: &[u8]) -> Vec<String> {
    records(file).into_iter().map(|game| game.names.black).collect()
}

#[test]
fn sgf_is_read_in_the_encoding_that_it_names_unless_it_was_converted() {
    // The second byte of 能 is that of a backslash.
    assert_eq!(black_names(b"(;GM[2]CA[Shift_JIS]PB[\x94\x5c];B[f5])"), ["能"]);
    assert_eq!(black_names("(;GM[2]CA[Shift_JIS]PB[能];B[f5])".as_bytes()), ["能"]);
}
