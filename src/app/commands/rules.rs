//! The one table of where each command works, and whether it takes the game off the board.
//!
//! The match has no catch-all, so a new command does not build until it has a row here.

use bitflags::bitflags;

use super::command::Command;
use crate::session::{Mode, VariationCommand};

bitflags! {
    /// The modes of the board in which a command can be chosen. In the others it is greyed.
    #[derive(Clone, Copy)]
    struct Modes: u8 {
        /// The game is on show: its last position, an earlier one, or a variation.
        const GAME = 1;
        const EXERCISE = 2;
        const SET_UP = 4;
        const DEMONSTRATION = 8;
    }
}

pub struct Rule {
    modes: Modes,
    /// Another game comes to the board, or the connection ends. If that would lose something,
    /// `confirm.rs` asks first. A command that only opens a dialog does not leave the game.
    pub leaves_game: bool,
}

impl Rule {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub fn of(command: Command) -> Rule {
        use Command::*;
        let stays = |modes| Rule { modes, leaves_game: false };
        let leaves = |modes| Rule { modes, leaves_game: true };
        let (game, exercise, set_up) = (Modes::GAME, Modes::EXERCISE, Modes::SET_UP);
        match command {
            // These need the game to be on show.
            Duplicate | Delete | Variation(VariationCommand::PlayOn) => leaves(game),
            SaveAs | Explain | MoveNow | Start | Pause | Resume | Resign | Copy | CopyAs(_)
            | ReplaceMove | FindSlip | Comment | GameDetails | SetUp | GamesPage
            | FirstPosition | LastPosition | Variation(_) | Notebook | MoveValues | Think
            | StopThinking | Analyze | CancelAnalysis | NextMistake | PreviousMistake
            | ExplainMove | TakeBackCostlyMove | SendMove => stays(game),

            // Another game may end an exercise, but not take away a position that is half set up.
            New | BalancedStart | EnterGame | StartAs(_) | PreviousGame | NextGame | HomeStore
            | Disconnect | Face1994 => leaves(game | exercise),
            StartFromList | Openings | Hint | Overview | DeletedGames | OpenStore | Database
            | KeepVisitor | EndVisit | Coach | Lessons | Puzzles | RetryMistakes
            | PracticeOpenings | Results | Host | Join | Rematch | Answer(_) | WithdrawOffer
            | MailGame | Ladder => stays(game | exercise),

            Redo => stays(game | set_up),
            ShowMe => stays(game | exercise),
            WalkBack | WalkForward => stays(game | Modes::DEMONSTRATION),
            EndShowMe => stays(Modes::DEMONSTRATION),
            NextExercise | LeaveExercise => stays(exercise),
            PlayOut => leaves(exercise),
            FinishSetUp | CancelSetUp => stays(set_up),

            // These act on whatever the board shows.
            Undo | Open | Paste | CopyPosition | ReadOut(_) => stays(Modes::all()),
            // These concern the window, the settings and the help.
            Window(_) | LegalMoves | TurnBoard | TurnBy(_) | Upright | Monochrome | FullScreen
            | SetLevel(_) | Sound | Background(_) | Settings | HelpIndex | Topic(_) | Lesson(_)
            | ProductInformation | Viewer(_) | OpenHelpFile | ChooseOriginalHelp
            | RememberHelpFile | BuiltInHelp => stays(Modes::all()),
        }
    }

    pub const fn works_in(&self, mode: &Mode) -> bool {
        self.modes.contains(match mode {
            Mode::Live | Mode::Review(_) | Mode::Explore(_) => Modes::GAME,
            Mode::Exercise { .. } => Modes::EXERCISE,
            Mode::SetUp { .. } => Modes::SET_UP,
            Mode::Demonstration { .. } => Modes::DEMONSTRATION,
        })
    }
}
