//! Everything that the app can do: a menu's command, or what the board, a dialog or another part
//! asks for, with its particulars. The parts return actions, and `execute.rs` carries them out.

use std::path::PathBuf;

use super::Request;
use super::commands::command::Command;
use super::dialogs::{Dialog, LevelChoice, Purpose, SettingsChange, Tag};
use super::export::Export;
use super::file_tasks::FileWrite;
use super::help_window::HelpFileRole;
use crate::database::FoundGame;
use crate::effect::{FileOrderError, Listing};
use crate::engine::{Level, Thoroughness};
use crate::formats::exchange::{Format, Record};
use crate::formats::letter::Mail;
use crate::game::{Correction, Details, GameId, Scheme, Seat, SoundEvent};
use crate::manual::Book;
use crate::pm::help::Scope;
use crate::rules::{Board, BySide, Line, Side, Square};
use crate::session::{
    Attention, DatabaseRequest, Edit, GivenStart, Hosting, Joining, LibraryCommand, PracticeLines,
};
use crate::training::Exercise;

pub enum Action {
    Command(Command),
    /// The user has answered any question that this would raise.
    Confirmed(Box<Action>),
    /// To be done once the computer has moved.
    AfterComputersMove(Box<Action>),
    Open(Box<Dialog>),
    CloseDialog(Tag),
    /// Shows a sentence below the board, until something else happens.
    Notify(String),
    /// The same, followed by how the game stands: for news of the other player.
    NotifyWithStatus(String),
    /// Unless the settings silence it.
    Sound(SoundEvent),
    /// Goes to the desktop as it is.
    Request(Request),
    /// From the game to the help window, or back.
    SwitchWindow,
    Quit,
    /// Tries again what the disk has refused, and quits once the store has answered for everything.
    FinishWriting,
    /// Closes the dialog in which something has been written, and keeps or drops that.
    EndWriting {
        keeps: bool,
        then_quits: bool,
    },

    /// The session's mode decides what it means.
    ClickSquare(Square),
    /// The user has pointed at another square, or turned to another page of the notebook.
    Attend(Attention),
    /// The position after this many discs.
    Show(usize),
    /// The position after these squares, on the main line or in a variation.
    ShowPath(Vec<Square>),
    /// By this many discs, along the line that is on show.
    Walk(isize),
    ExplainMove(Square),
    /// Reviews the game again, more thoroughly.
    ReviewDeeper(Thoroughness),
    Resign,
    /// For the position at the end of that path.
    SetComment(Vec<Square>, String),
    Correct(Box<Correction>),
    /// Plays pasted moves from the position on show.
    ContinueGame(Vec<Square>),
    SetDetails(Details),
    /// Changes the position that is being set up. A rotation or reflection refers to the board as
    /// it is seen on the screen, which may itself be turned.
    EditPosition(Edit),
    /// Adds these moves from the position on show as a variation.
    AddLine(Vec<Square>),
    /// The same, and makes the first of them.
    WalkLine(Vec<Square>),
    StartExercise(Exercise),
    /// With the side that the person plays.
    Practice(Box<PracticeLines>, Side),
    /// Begins a game against this level, which becomes the chosen one.
    PlayLevel(Level),

    Select(GameId),
    Library(LibraryCommand),
    /// From the file or clipboard of that name.
    Import(Vec<Record>, String),
    ReadLongPaste(String),
    StartFromOneOf(Vec<Line>),
    StartAt(GivenStart),
    /// About a board from the file or clipboard of that name.
    AskSideToMove(Box<Board>, String),

    Database(DatabaseRequest),
    /// Tries this move from the position on show, as a variation unless the game goes that way.
    FollowMove(Square),
    /// Puts a game that a search has found on the board.
    Study(Box<FoundGame>),

    Host(Hosting),
    Join(Joining),
    Disconnect,
    CopyInvitation(String),
    StartByMail(BySide<Seat>),
    Receive(Mail),
    CopyLetter,
    /// That game's letter has been written to a file.
    LetterSaved(GameId),

    ChooseLevel(LevelChoice),
    ApplySettings(Box<SettingsChange>),
    /// Shows a scheme without choosing it. `None` goes back to the chosen one.
    PreviewScheme(Option<Scheme>),
    /// Plays the event's tune at this volume, even if the settings silence it.
    Play(SoundEvent, u8),

    ChooseFile(Purpose),
    ListFolder(PathBuf),
    /// The file dialog then shows it.
    MakeFolder(PathBuf),
    /// For the file dialog that asked for it.
    ShowListing(Result<Listing, FileOrderError>),
    UseFile(Purpose, PathBuf),
    SaveGame {
        path: PathBuf,
        export: Export,
        adds_review: bool,
    },
    /// These games of the library, as one file.
    SaveGames(Vec<GameId>, PathBuf, Format),
    Overwrite(FileWrite),

    UseHelpFile(PathBuf, Box<Book>, HelpFileRole),
    CloseHelp,
    Search(String, Scope),
    Print(Scope),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Action::Command(command)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Action {
        Action::Open(Box::new(dialog))
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Action {
        Action::Request(request)
    }
}
