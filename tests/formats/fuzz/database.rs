//! A damaged database, and the files that are added to one.

use std::fs;
use std::ops::ControlFlow;

use fastrand::Rng;
use pm_othello::database::{Filter, Query};
use pm_othello::effect::Unread;
use pm_othello::formats::exchange::{self, Format, wthor};
use pm_othello::io::database::{Database, Watcher};
use pm_othello::io::game_file;
use tempfile::TempDir;

use super::{FEW_INPUTS, check_message, fuzz_with};
use crate::archives::{gzip, tar, zip};
use crate::{TIGER, line, random};

const DATABASE: &[u8] = include_bytes!("../fixtures/database-1.sqlite");

fn scratch() -> TempDir {
    tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap()
}

struct Patient;

impl Watcher for Patient {
    fn goes_on(&mut self, _: f64) -> bool {
        true
    }

    fn report(&mut self, unread: Unread) {
        check_message(unread);
    }
}

/// Does all that can be done with a database, and returns whether all of it worked.
fn is_usable(database: &Database, new_games: &std::path::Path) -> bool {
    let search = |moves, player: &str| {
        let filter = Filter { player: player.into(), ..Filter::default() };
        database.search(&Query { position: *line(moves).end(), filter, rows: 0..9 }).err()
    };
    let write = |record| {
        exchange::write(&[record], Format::Sgf);
        ControlFlow::<()>::Continue(())
    };
    let contents = database.contents();
    let first_source = contents.iter().flat_map(|it| it.sources.first()).map(|it| it.path.clone());
    let errors = [
        search(TIGER, ""),
        search("f5f6e6", ""),
        search("", "ann"),
        database.visit(None, &Filter::default(), write).err(),
        database.add(&[new_games.into()], &mut Patient).err(),
        database.remove(&first_source.collect::<Vec<_>>(), &mut Patient).err(),
        contents.err(),
    ];
    errors.iter().flatten().for_each(check_message);
    errors.iter().all(Option::is_none)
}

/// SQLite would see at once that bytes had moved. So an input is a list of changes in place: two
/// bytes for which of the bytes in use, and one for the bits to turn. The seeds turn none.
#[test]
fn a_damaged_file() {
    let (folder, mut rng) = (scratch(), Rng::with_seed(0));
    let (database, new_games) = (Database::in_folder(folder.path()), folder.path().join("new.txt"));
    fs::write(&new_games, "f5d6c3d3c4b3").unwrap();
    let is_near_content = |&at: &usize| DATABASE[at..].iter().take(4).any(|&byte| byte != 0);
    let used: Vec<usize> = (0..DATABASE.len()).filter(is_near_content).collect();
    let seeds: Vec<_> = (0..8).map(|_| vec![rng.u8(..), rng.u8(..), 0]).collect();
    fuzz_with(FEW_INPUTS / 2, "the database", &seeds, |changes| {
        let mut file = DATABASE.to_vec();
        for &[low, high, bits] in changes.as_chunks().0.iter().take(4) {
            file[used[usize::from(u16::from_le_bytes([low, high])) % used.len()]] ^= bits;
        }
        fs::write(database.path(), file).unwrap();
        is_usable(&database, &new_games)
    });
}

/// The database reads an archive a member at a time, which Open does not.
#[test]
fn archives_to_add() {
    let (folder, mut rng) = (scratch(), Rng::with_seed(0));
    let games = wthor::write(&[random::game(&mut rng)], 1994);
    let files: [(&str, &[u8]); 3] =
        [("a/b.txt", b"f5d6c3"), ("c.gz", &gzip(b"(;GM[2];B[f5])")), ("d.wtb", &games)];
    let seeds = [zip(&files), tar(&files), gzip(&tar(&files)), gzip(b"f5d6\nd3c3\n")];
    let path = folder.path().join("games");
    fuzz_with(FEW_INPUTS, "archives for the database", &seeds, |bytes| {
        fs::write(&path, bytes).unwrap();
        let Ok(members) = game_file::members(&path).map_err(check_message) else { return false };
        let mut games = 0;
        for member in members {
            let read = member.read_each(&mut |found, _| {
                games += usize::from(found.map_err(check_message).is_ok());
                ControlFlow::Continue(())
            });
            read.unwrap_or_else(check_message);
        }
        games > 0
    });
}
