//! All that the program asks of the outside world, and all that it hears back. Plain values, so
//! that tests can stand in for `io`.

mod database;
mod errors;
mod net;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::DateTime;

pub use self::database::{DatabaseAnswer, DatabaseFailure, DatabaseOrder, Unread, Unreads};
pub use self::errors::{FileOrderError, StoreError, StoreProblem};
pub use self::net::{Invitation, NearbyGame, NetAnswer, NetError, NetOrder};
use crate::engine::{Job, Report};
use crate::formats::exchange::Import;
use crate::formats::stored::ImportMarker;
use crate::game::{Game, GameId, Settings};
use crate::manual::Book;
use crate::training::Progress;

/// The time of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Since the program started. It never runs backwards.
    pub elapsed: Duration,
    /// Local time, in whole seconds.
    pub calendar: DateTime,
}

/// Ties an answer to its request, so that a late answer can be told from a wanted one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ticket(pub u64);

impl Ticket {
    /// `io` numbers the connections that it accepts from here up; the session stays below.
    pub const FIRST_ACCEPTED: Ticket = Ticket(1 << 63);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Engine(EngineOrder),
    Store(StoreOrder),
    Database(Ticket, DatabaseOrder),
    File(Ticket, FileOrder),
    Net(Ticket, NetOrder),
}

#[derive(Debug)]
pub enum Answer {
    Engine(Ticket, Report),
    Store(StoreAnswer),
    Database(Ticket, DatabaseAnswer),
    File(Ticket, Result<FileAnswer, FileOrderError>),
    Net(Ticket, NetAnswer),
}

/// Jobs run one at a time, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineOrder {
    Think(Ticket, Box<Job>),
    /// Ends a job early. A move that is stopped is still reported.
    Stop(Ticket),
}

/// The store that keeps the deleted games of every other. It lies beside the program's own.
pub fn deleted_store(home: &Path) -> PathBuf {
    home.with_file_name("deleted")
}

/// Writes are carried out, and answered, in the order given. A store is a folder of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreOrder {
    /// Writes the game under its number. It gets the next free number instead if that file holds
    /// anything but what this run last read or wrote for this game. A game that was in another
    /// store is removed from there once it is safe in this one.
    Save { store: PathBuf, game: Box<Game> },
    /// Removes the game's file, unless another copy of the program has changed it.
    Remove(GameId),
    /// Like `Save` for as many of the first games as a moment allows. The marker of their import is
    /// put in the store before them.
    SaveAll { store: PathBuf, games: Vec<Game>, import: Option<ImportMarker> },
    /// Like `Remove` for as many of the first games as a moment allows.
    RemoveAll(Vec<GameId>),
    /// Removes the marker.
    EndImport { store: PathBuf, marker: ImportMarker },
    /// Reads every game, except those that are `known` and whose files have not been written since.
    /// One whose file is as this run left it keeps its id; others get new ones.
    Scan { ticket: Ticket, store: PathBuf, known: Vec<GameId> },
    /// If the store has vanished in this run and is there again, writes those of its games whose
    /// files went with it.
    Refill { store: PathBuf, games: Vec<Arc<Game>> },
    /// Stores what this run has changed, and leaves the rest as other copies of the program left it.
    SaveSettings(Box<Settings>),
    /// Adds to the training progress that is stored.
    MergeProgress(Progress),
}

#[derive(Debug)]
pub enum StoreAnswer {
    Saved {
        id: GameId,
        store: PathBuf,
        number: u32,
    },
    NotSaved {
        id: GameId,
        store: PathBuf,
        cause: StoreError,
    },
    /// To `SaveAll` or `RemoveAll`: the number of each of the first games that is done, and why the
    /// next one is not, unless only the time was up.
    Batch {
        numbers: Vec<u32>,
        failure: Option<StoreError>,
    },
    Scanned {
        ticket: Ticket,
        found: ScannedStore,
    },
    NotScanned {
        ticket: Ticket,
        cause: StoreError,
    },
    /// Comes before the answer to the order that found it out. The notice is for the user.
    Vanished {
        store: PathBuf,
        notice: StoreProblem,
    },
    /// To `Refill`: the games that have been written with their numbers, and those that could not be.
    Refilled {
        store: PathBuf,
        numbers: Vec<(GameId, u32)>,
        failure: Option<(Vec<GameId>, StoreError)>,
    },
    /// With a removal, or with the settings.
    Problem(StoreProblem),
    /// What the file holds after a merge, unless it could not be written.
    Progress {
        stored: Option<Progress>,
        problems: Vec<StoreProblem>,
    },
}

impl StoreAnswer {
    /// What a write has to report, for when there is no window left to hear the answer itself.
    pub fn into_problems(self) -> Vec<StoreProblem> {
        match self {
            StoreAnswer::NotSaved { store, cause, .. }
            | StoreAnswer::Refilled { store, failure: Some((_, cause)), .. } => {
                vec![StoreProblem::NotWritten { path: store, cause }]
            }
            StoreAnswer::Vanished { notice: problem, .. } | StoreAnswer::Problem(problem) => {
                vec![problem]
            }
            StoreAnswer::Progress { problems, .. } => problems,
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, Default)]
pub struct ScannedStore {
    pub games: Vec<Game>,
    /// The known games that did not have to be read.
    pub unchanged: Vec<GameId>,
    /// The imports that were begun here and never ended.
    pub interrupted: Vec<ImportMarker>,
    /// Each is a file that was set aside or left unread.
    pub problems: Vec<StoreProblem>,
}

/// What was read from the data folder before the first frame.
#[derive(Clone, Debug, Default)]
pub struct Stored {
    /// The program's own store.
    pub home: PathBuf,
    pub settings: Settings,
    pub progress: Progress,
    /// The bookmarked game and its store, or else the last game of the program's own.
    pub last: Option<(PathBuf, Game)>,
    pub problems: Vec<StoreProblem>,
}

/// Work on files that the user names. A path may begin with `~`, the home folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileOrder {
    List(PathBuf),
    /// Unless it is there already. The answer is its listing.
    MakeFolder(PathBuf),
    ReadGames(PathBuf),
    /// The games in a text that is too long to be read between two frames.
    ReadText(String),
    ReadHelp(PathBuf),
    /// Unless it may replace a file, it answers [`FileAnswer::Exists`] where there is one.
    Write {
        path: PathBuf,
        bytes: Vec<u8>,
        may_replace: bool,
    },
}

#[derive(Debug)]
pub enum FileAnswer {
    Listing(Listing),
    Games(Import),
    Help(Book),
    Written,
    Exists,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// Absolute, with `~`, `.` and `..` resolved.
    pub folder: PathBuf,
    pub folders: Vec<OsString>,
    pub files: Vec<OsString>,
    /// The roots, the home folder and removable media.
    pub drives: Vec<PathBuf>,
}
