//! Files at and beyond the stated limits.

use std::fs::File;

use pm_othello::formats::exchange::{self, ReadError};
use pm_othello::formats::letter::{self, LetterError};
use pm_othello::io::game_file;

use crate::{check, letters, records};

const TOO_DEEP: &str = "its variations are nested deeper than the limit of 1000";

#[test]
fn a_file_over_64_mib_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.txt");
    let length = (64 << 20) + 1;
    File::create(&path).unwrap().set_len(length as u64).unwrap();
    let refusal = game_file::load(&path).unwrap_err().to_string();
    assert_eq!(refusal, "the file is larger than the limit of 64 MiB");
    assert_eq!(exchange::read(&vec![0; length]), Err(ReadError::TooLarge));
}

#[test]
fn variations_nest_a_thousand_deep_and_no_deeper() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    check(format!("(;GM[2];B[f5]{})", nested(999)), &["f5"]);
    check(format!("(;GM[2];B[f5]{})", nested(1000)), &[TOO_DEEP]);
    check("(;".repeat(1_000_000), &[TOO_DEEP]);
    check(format!("[Event \"x\"]\n1. f5 {}", nested(1000).replace(';', "")), &["f5"]);
    check(format!("[Event \"x\"]\n1. f5 {}", "(".repeat(1001)), &[TOO_DEEP]);
}

#[test]
fn a_file_holds_a_million_records_at_most() {
    check("(;GM[1])".repeat(1_000_001), &["it holds more games than the limit of 1000000"]);
}

#[test]
fn a_name_is_cut_to_a_thousand_characters() {
    let file = format!("(;GM[2]PB[{}];B[f5])", "é".repeat(5000));
    assert_eq!(records(file)[0].names.black, "é".repeat(1000));
}

#[test]
fn a_message_holds_ten_thousand_letters_at_most() {
    let text = letters::sent_after("f5").to_string();
    let block = &text[text.find('[').unwrap()..];
    assert_eq!(letter::find(&block.repeat(10_001)), Err(LetterError::TooMany));
}
