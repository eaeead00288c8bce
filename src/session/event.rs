//! What has just happened. The app picks the words and the tune.

use std::path::PathBuf;

use super::{DatabaseEvent, DisconnectReason, TransferProgress, TreeEdit};
use crate::effect::{StoreError, StoreProblem};
use crate::engine::Level;
use crate::formats::letter;
use crate::formats::wire::Offer;
use crate::game::{GameId, Outcome};
use crate::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    NewGame,
    /// Another game, or an earlier or later position of this one, is on the board.
    PositionChanged,
    Placed,
    Passed,
    Ended(Outcome),
    /// The result has moved the level of the next game.
    LevelFollowed(Level),
    Refused(Refusal),
    Hinted(Square),
    /// The game has paused, for the person to think again about a costly move.
    CoachSpoke,
    /// There is feedback on the person's move in an exercise.
    ExerciseJudged {
        is_right: bool,
    },
    /// Setting up was canceled after a change. The position is kept for the next time.
    SetUpLaidAside,
    LibraryEdited(LibraryEdit),
    Database(DatabaseEvent),
    /// Games are going into or out of the library, for long enough to show how far that has come.
    LongTransfer,
    TreeEdited(TreeEdit),
    StoreFailed(StoreFailure),
    /// The other player is connected, and their game is on the board.
    Joined,
    /// The other player has made an offer.
    Asked,
    /// The other player's answer to our offer.
    Answered {
        offer: Offer,
        accepted: bool,
    },
    /// The connection failed or ended, and nothing is waiting for another.
    Disconnected(DisconnectReason),
    /// A letter has begun a game by mail.
    Invited,
    /// A setting has been stored, but does not change the game on the board.
    SettingDeferred(Deferred),
    LetterRefused {
        refusal: letter::Refusal,
        game: GameId,
    },
}

/// A setting that waits for another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deferred {
    /// The level does not apply to the game on the board. `plays_next` is false if the computer has
    /// no side in new games either.
    Level {
        level: Level,
        plays_next: bool,
    },
    Players,
    Handicap,
    Clock,
}

/// Why a disc was not placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Taken(Square),
    TurnsNothing(Square),
    Over,
    NotYourTurn,
    /// The exercise has had its answer, and waits for Try again or Next.
    Judged,
    /// The lines of an explanation are being played.
    Demonstrating,
    Paused,
    NotConnected,
    /// A network game cannot branch.
    Reviewing,
}

/// A change to the library, with the number of the game concerned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryEdit {
    /// A transfer has finished or been stopped. If it was of a single game, `number` is that game's
    /// number, so that the message can name it.
    Transferred {
        progress: TransferProgress,
        skipped: usize,
        number: u32,
    },
    /// The library has every game of an import. The number is that of the first.
    AlreadyThere {
        games: usize,
        number: u32,
    },
    /// An import has to wait until the store has been read, to know which games are new.
    ImportWaits,
    /// Play went on from an earlier position of this game, in a new one.
    Branched(u32),
    /// Another copy of the program had the number, so the game is now under this one.
    Renumbered(u32),
    StoreOpened {
        games: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreFailure {
    NotSaved {
        store: PathBuf,
        cause: StoreError,
    },
    /// The transfer waits to be tried again or stopped.
    Stalled {
        progress: TransferProgress,
        store: PathBuf,
        cause: StoreError,
    },
    /// An earlier run ended in the middle of an import from the file of that name.
    Interrupted {
        source: String,
        stored: Vec<GameId>,
        total: u64,
    },
    NotScanned {
        store: PathBuf,
        cause: StoreError,
    },
    Files(Vec<StoreProblem>),
}
