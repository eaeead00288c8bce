//! All that a menu or a shortcut key can ask for, and the menus that `resources/menus/` compiles to.

use crate::app::export::Export;
use crate::app::game_view::Reading;
use crate::engine::Level;
use crate::formats::exchange::Format;
use crate::gfx::Color;
use crate::manual::topic;
use crate::pm::chrome::WindowCommand::{
    self, Close, Maximize, Minimize, Move, Restore, Size, WindowList,
};
use crate::pm::help::Fold;
use crate::pm::help::ViewerCommand::{
    self, Collapse, Contents, CopyText, CopyToFile, Index, Previous, Print, Search, Unfold,
    ViewedPages,
};
use crate::pm::input::Input;
use crate::pm::menu::{Item, MenuBar, Reaction, Status};
use crate::rules::{Side, Symmetry};
use crate::session::VariationCommand;

include!(concat!(env!("OUT_DIR"), "/game_menus.rs"));
include!(concat!(env!("OUT_DIR"), "/help_menus.rs"));

/// The 1994 face has no menu for Read out, but it has the keys.
pub fn read_out_key(input: &Input) -> Option<Command> {
    let status = |command| Status::enabled_if(matches!(command, Command::ReadOut(_)));
    match MenuBar::new(&MODERN).accelerate(input, &status) {
        Reaction::Run(command) => Some(command),
        _ => None,
    }
}

/// What the 1994 face's menu calls a background.
pub fn color_name(color: Color) -> &'static str {
    let swatches = FACE_1994.bar.iter().flat_map(Item::children).flat_map(Item::children);
    swatches.filter(|item| item.swatch == Some(color)).map(Item::label).next().unwrap_or_default()
}

/// Grouped by subject. `resources/menus/` says where each is on the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Window(WindowCommand),

    New,
    BalancedStart,
    StartFromList,
    Openings,
    Open,
    SaveAs,
    Hint,
    Explain,
    MoveNow,
    Start,
    Pause,
    Resume,
    Resign,

    Undo,
    Redo,
    Copy,
    CopyPosition,
    CopyAs(Export),
    Paste,
    ReplaceMove,
    /// Looks for the earlier slip that has made a move of a scoresheet illegal.
    FindSlip,
    EnterGame,
    Comment,
    GameDetails,
    SetUp,
    /// Like the next, it is a button of the message line.
    FinishSetUp,
    CancelSetUp,

    Notebook,
    LegalMoves,
    TurnBoard,
    /// Turns or mirrors the board from how it is seen now.
    TurnBy(Symmetry),
    Upright,
    ReadOut(Reading),
    Monochrome,
    FullScreen,
    Face1994,

    Overview,
    PreviousGame,
    NextGame,
    Duplicate,
    Delete,
    DeletedGames,
    /// Like the next, it is a button of the Overview.
    OpenStore,
    HomeStore,
    GamesPage,
    Database,
    /// Like the next, it is a button of the message line while a game of the database is on show.
    KeepVisitor,
    EndVisit,

    WalkBack,
    WalkForward,
    FirstPosition,
    LastPosition,
    Variation(VariationCommand),
    MoveValues,
    Think,
    /// A button of the Lines page.
    StopThinking,
    Analyze,
    CancelAnalysis,
    NextMistake,
    PreviousMistake,
    ExplainMove,

    ShowMe,
    EndShowMe,
    Coach,
    TakeBackCostlyMove,

    Lessons,
    Puzzles,
    RetryMistakes,
    PracticeOpenings,
    /// A button of the message line, while openings are practiced.
    PlayOut,
    /// From a link in the help, counting from 1.
    Lesson(u16),
    NextExercise,
    LeaveExercise,
    Results,

    Host,
    Join,
    Rematch,
    /// To the other player's offer. Like the next, it is a button of the message line.
    Answer(bool),
    WithdrawOffer,
    Disconnect,
    MailGame,
    SendMove,

    SetLevel(Level),
    Ladder,
    /// A new game against the computer, with the person on this side.
    StartAs(Side),
    Sound,
    Background(Color),
    Settings,

    HelpIndex,
    Topic(u16),
    ProductInformation,

    Viewer(ViewerCommand),
    /// In the help window, asks for any help file. In the game window, shows the original's.
    OpenHelpFile,
    ChooseOriginalHelp,
    RememberHelpFile,
    BuiltInHelp,
}
