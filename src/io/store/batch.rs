//! Writing the files of many games at once. Each is synced as a lone game's is, but on several
//! threads, so that the file system serves them all with one wait for the disk.

use std::path::Path;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempPath;

use super::folder;
use crate::effect::StoreError;
use crate::formats::stored;
use crate::game::Game;
use crate::io::write;

/// Five times as fast as one on ext4. More gain nothing.
const THREADS: usize = 16;
/// No file of a batch is begun after this long, so that on a slow disk neither a move, nor Cancel,
/// nor the program's end waits for the whole of it.
pub const TIME_LIMIT: Duration = Duration::from_millis(250);

/// A game's file, synced but still under a temporary name. Dropping this removes it.
pub struct Written {
    pub file: TempPath,
    pub checksum: u32,
}

/// An outcome for each of the first games, and for at least one.
pub fn write_files(store: &Path, games: &[Game]) -> Vec<Result<Written, StoreError>> {
    let began = Instant::now();
    let queue = Mutex::new(games.iter().enumerate());
    let next = || {
        let mut queue = queue.lock().ok()?;
        let is_first = queue.len() == games.len();
        (is_first || began.elapsed() < TIME_LIMIT).then(|| queue.next())?
    };
    let work = || {
        let taken = std::iter::from_fn(next);
        taken.map(|(index, game)| (index, write_file(store, game))).collect::<Vec<_>>()
    };
    let mut outcomes = thread::scope(|scope| {
        // This thread does the work of any that the system will not start.
        let helpers: Vec<_> = (1..THREADS.min(games.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut outcomes = work();
        for helper in helpers {
            outcomes.extend(helper.join().unwrap_or_else(|it| std::panic::resume_unwind(it)));
        }
        outcomes
    });
    outcomes.sort_by_key(|&(index, _)| index);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}

fn write_file(store: &Path, game: &Game) -> Result<Written, StoreError> {
    let text = stored::write_game(game)?;
    let file = write::temporary(store, text.as_bytes(), &folder::game_path(store, game.number))?;
    Ok(Written { file, checksum: crc32fast::hash(text.as_bytes()) })
}
