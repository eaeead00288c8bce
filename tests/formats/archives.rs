//! Zip, gzip, bzip2 and tar archives, and folders.

use std::fs;
use std::io::{Cursor, Write};
use std::ops::ControlFlow;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use pm_othello::formats::exchange::archive::Archive;
use pm_othello::formats::exchange::{ArchiveError, Import, ReadError, wthor};
use pm_othello::io::game_file;
use zip::write::SimpleFileOptions;

use crate::{TIGER, check, line, records};

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut archive = GzEncoder::new(Vec::new(), Compression::fast());
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap()
}

pub fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut archive = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    archive.write_all(bytes).unwrap();
    archive.finish().unwrap()
}

fn players(name: &str) -> Vec<u8> {
    let mut file = [&[20, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], name.as_bytes()].concat();
    file.resize(16 + 20, 0);
    file
}

/// A line for each game, problem and error.
fn walk(path: &Path) -> Vec<String> {
    let (mut lines, mut last) = (Vec::new(), 0.0);
    for member in game_file::members(path).unwrap() {
        let name = member.name.clone();
        let outcome = member.read_each(&mut |found, done| {
            assert!((last..=1.0).contains(&done), "{done} after {last}");
            last = done;
            lines.push(match found {
                Ok(game) => format!("{name}: {} {}", game.line.transcript(), game.names.black),
                Err(problem) => problem.to_string(),
            });
            ControlFlow::Continue(())
        });
        lines.extend(outcome.err().map(|error| format!("{name}: {error}")));
    }
    lines
}

#[test]
fn every_game_file_of_an_archive_is_read_and_a_problem_names_its_file() {
    let inner = zip(&[("c.txt.gz", &gzip(b"f5f4\nf5a1\n"))]);
    let archive = zip(&[
        ("read me.txt", b"Our club's games."),
        ("a.txt", b"f5d6"),
        ("__MACOSX/._a.txt", b"\0\x05\x16\x07\nd3\n"),
        ("round 2\\b.sgf", b"(;GM[2];B[f5];W[f6])"),
        ("more.zip", &inner),
        ("old.rar", b"Rar!\x1a\x07\0"),
    ]);
    let illegal = "more.zip/c.txt.gz: game 2, move 2: a1 is not a legal move for White";
    let rar = "old.rar: it is packed with RAR; unpack it first, or pack it as zip, gzip or bzip2";
    check(&archive, &["f5d6", "f5f6", "f5f4", illegal, rar]);
    check([gzip(b"f5d6\n"), gzip(b"f5f6\n")].concat(), &["f5d6", "f5f6"]);
    check(zip(&[("read me.txt", b"Hello")]), &["no Othello game or position was found"]);
}

pub fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

#[test]
fn a_tar_archive_is_read_like_a_zip() {
    let games = wthor::write(&[line("f5")], 1994);
    let archive = tar(&[("1.wtb", &games), ("WTH.JOU", &players("Ann")), ("a.txt", b"d3c3")]);
    assert_eq!(records(gzip(&archive))[0].names.black, "Ann");
    check(&archive, &["f5", "d3c3"]);
    check(&archive[..5 * 512 + 2], &["f5", "a.txt: the archive is damaged or incomplete"]);
}

#[test]
fn a_damaged_or_locked_archive_says_so() {
    let damaged = "the archive is damaged or incomplete";
    for archive in [zip(&[("a.txt", TIGER.as_bytes())]), gzip(TIGER.as_bytes())] {
        check(&archive[..archive.len() - 12], &[damaged]);
    }
    let good = zip(&[("a.txt", TIGER.as_bytes()), ("b.txt", b"f5f6")]);
    let mut spoiled = good.clone();
    spoiled[30 + "a.txt".len() + 3] ^= 1;
    check(spoiled, &["f5f6", &format!("a.txt: {damaged}")]);
    let mut locked = good.clone();
    let directory = good.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    for flags in [6, directory + 8] {
        locked[flags] |= 1;
    }
    check(locked, &["f5f6", "a.txt: it is locked with a password; unpack it first"]);
}

#[test]
fn packed_files_may_be_joined_and_padded_but_not_followed_by_anything_else() {
    for pack in [gzip, bzip2] {
        let joined = [pack(b"f5d6\n"), pack(b"f5f6\n")].concat();
        check([&joined[..], &[0; 20_000]].concat(), &["f5d6", "f5f6"]);
        let damaged = "the archive is damaged or incomplete";
        check([&joined[..], b"more bytes than a header has"].concat(), &[damaged]);
        check(&joined[..joined.len() - 6], &[damaged]);
    }
}

#[test]
fn a_zip_with_an_unusual_method_is_not_called_damaged() {
    let good = zip(&[("a.txt", TIGER.as_bytes()), ("b.txt", b"f5f6")]);
    let directory = good.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    // Shrink, Implode, Deflate64, LZMA, Zstandard, xz and PPMd.
    for method in [1, 6, 9, 14, 93, 95, 98] {
        let mut unusual = good.clone();
        (unusual[8], unusual[directory + 10]) = (method, method);
        check(unusual, &["f5f6", "a.txt: it is packed by an unusual method; unpack it first"]);
    }
}

#[test]
fn workbooks_and_documents_are_refused_with_what_to_save_them_as() {
    let workbook = "it is a workbook; save the sheet with the games as CSV";
    let document = "it is a word processor's file or a PDF; save it as plain text";
    let either = "it is a workbook or a word processor's file; save it as CSV or as plain text";
    let open_document = |kind: &str| {
        let kind = format!("application/vnd.oasis.opendocument.{kind}");
        zip(&[("mimetype", kind.as_bytes()), ("content.xml", b"f5d6")])
    };
    for (file, refusal) in [
        (zip(&[("xl/workbook.xml", b"f5d6")]), workbook),
        (open_document("spreadsheet"), workbook),
        (zip(&[("word/document.xml", b"f5d6")]), document),
        (open_document("text"), document),
        (b"{\\rtf1 f5d6}".to_vec(), document),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1 f5d6".to_vec(), either),
    ] {
        check(file, &[refusal]);
    }
    let sheet = open_document("spreadsheet");
    let among_games = zip(&[("a.txt", b"f5d6"), ("manual.pdf", b"%PDF-1.4"), ("b.ods", &sheet)]);
    check(among_games, &["f5d6", &format!("b.ods: {workbook}")]);
}

#[test]
fn unpacking_stops_at_the_limits() {
    let spaces = [b' '; 3000];
    let archive = zip(&[("a", &spaces), ("b", &spaces), ("c", &spaces)]);
    let files = Archive::open(Cursor::new(archive), 5000).unwrap();
    let sizes: Vec<_> = files.map(|file| file.bytes.map(|bytes| bytes.len())).collect();
    assert_eq!(sizes, [Ok(3000), Err(ArchiveError::TooLarge { limit: 5000 })]);
    let too_large = "unpacked, it is larger than the limit of 64 MiB";
    check(gzip(&vec![0; 1 << 20]).repeat(65), &[too_large]);
    let nested = |depth| (0..depth).fold(b"f5".to_vec(), |inner, _| gzip(&inner));
    check(nested(4), &["f5"]);
    check(nested(5), &["archives lie inside one another deeper than the limit of 4"]);
}

#[test]
fn wthor_games_take_the_nearest_names() {
    let games = wthor::write(&[line("f5")], 1994);
    let archive = zip(&[
        ("old/1.wtb", &games),
        ("new/1.wtb", &games),
        ("new/wthor.jou", &players("New")),
        ("old/WTH.JOU", &players("Old")),
    ]);
    let blacks: Vec<_> = records(archive).into_iter().map(|game| game.names.black).collect();
    assert_eq!(blacks, ["Old", "New"]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1994.zip");
    fs::write(&path, zip(&[("1.wtb", &games)])).unwrap();
    fs::write(folder.path().join("WTHOR.JOU"), players("Beside")).unwrap();
    assert_eq!(walk(&path), ["1.wtb: f5 Beside"]);
    let Ok(Import::Games(loaded)) = game_file::load(&path) else { panic!("no games") };
    assert_eq!(loaded.records[0].names.black, "Beside");
}

#[test]
fn a_folder_is_walked_in_order_and_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("b")).unwrap();
    for (name, bytes) in [
        ("a.txt", b"f5a1\nf5d6\n".to_vec()),
        (".hidden", b"f5d6\n".to_vec()),
        ("b/1.wtb", wthor::write(&[line("f5"), line("d3")], 1994)),
        ("c.txt.gz", gzip(b"f5f6")),
        ("d.zip", b"PK\x03\x04".to_vec()),
        ("notes.txt", b"Hello".to_vec()),
        ("WTH.JOU", players("Ann")),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let expected = [
        "a.txt: game 1, move 2: a1 is not a legal move for White",
        "a.txt: f5d6 ",
        "b/1.wtb: f5 Ann",
        "b/1.wtb: d3 Ann",
        "c.txt.gz: f5f6 ",
        "d.zip: the archive is damaged or incomplete",
    ];
    assert_eq!(walk(folder.path()), expected);
    assert_eq!(walk(&folder.path().join("notes.txt")), [": no Othello game or position was found"]);
    let first = game_file::members(folder.path()).unwrap().next().unwrap();
    let outcome = first.read_each(&mut |_, _| ControlFlow::Break(()));
    assert_eq!(outcome, Err(ReadError::Canceled.into()));
}
