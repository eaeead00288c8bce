//! All that a menu or a shortcut key can ask for, and whether it may be asked for now.

use super::{App, Window};
use crate::engine::Level;
use crate::formats::wire::Offer;
use crate::game::Seat;
use crate::gfx::Color;
use crate::manual::topic;
use crate::pm::chrome::WindowCommand::{self, Close, Maximize, Minimize, Move, Restore, Size};
use crate::pm::help::Command::{
    self as ViewerCommand, Collapse, Contents, CopyText, CopyToFile, Index, Previous, Print,
    Search, Unfold, ViewedPages,
};
use crate::pm::help::Fold;
use crate::pm::menu::Status;
use crate::rules::Side;
use crate::session::NetworkState;

include!(concat!(env!("OUT_DIR"), "/game_menus.rs"));
include!(concat!(env!("OUT_DIR"), "/help_menus.rs"));

/// In the order of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Window(WindowCommand),

    New,
    BalancedStart,
    StartFromList,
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
    Paste,

    Panels,
    Coordinates,
    LegalMoves,
    TurnBoard,
    Monochrome,
    Scale(Option<u8>),
    NativeFrame,
    ClassicFace,

    Overview,
    PreviousGame,
    NextGame,
    Duplicate,
    Delete,
    MoveToStore,
    OpenStore,
    HomeStore,

    WalkBack,
    WalkForward,
    FirstPosition,
    LastPosition,
    MoveList,
    MoveValues,
    Analyze,

    Host,
    Join,
    Rematch,
    Disconnect,
    MailGame,
    SendMove,

    SetLevel(Level),
    Opponent1994,
    /// A new game against the computer, with the person on this side.
    StartAs(Side),
    Sound,
    SoundSettings,
    Background(Color),
    Preferences,

    HelpIndex,
    Topic(u16),
    ProductInformation,

    Viewer(ViewerCommand),
    OpenHelpFile,
    RememberHelpFile,
    BuiltInHelp,
}

impl App {
    pub(super) fn status(&self, window: Window, command: Command) -> Status {
        use Command::*;
        let (session, settings) = (&self.session, self.session.settings());
        let (view, level) = (&settings.view, session.level());
        let (when, check) = (Status::enabled_if, |is_on| Status::ENABLED.checked_if(is_on));
        // Kept from 1994: some choices are greyed while that program's opponent thinks.
        let is_free = !session.is_classic() || session.thought_progress().is_none();
        let may_ask = |offer| !session.is_connected() || session.can_ask(offer);
        match command {
            Window(command) => self.pane(window).chrome.status(command),
            New => when(is_free),
            Hint | Explain => when(is_free && session.can_hint()),
            MoveNow => when(session.is_computers_turn()),
            Start | Pause | Resume => when(
                command == super::game_view::clock_command(session)
                    && session.can_pause()
                    && may_ask(if command == Pause { Offer::Pause } else { Offer::Resume }),
            ),
            Resign => when(session.resigner().is_some()),
            Undo => {
                when(session.can_undo() && (session.is_reviewing() || may_ask(Offer::TakeBack)))
            }
            Redo => when(session.can_redo()),
            Panels => check(view.panels),
            Coordinates => check(view.coordinates),
            LegalMoves => check(view.legal_moves),
            TurnBoard => check(self.table.is_turned),
            Monochrome => check(view.monochrome),
            Scale(scale) => when(scale <= Some(self.largest_scale)).checked_if(view.scale == scale),
            NativeFrame => check(view.native_frame),
            ClassicFace => check(session.is_classic()),
            PreviousGame => when(session.library().previous().is_some()),
            NextGame => when(session.library().next().is_some()),
            HomeStore => when(!session.is_at_home()),
            WalkBack | FirstPosition => when(session.shown_discs() > 0),
            WalkForward | LastPosition => when(session.is_reviewing()),
            MoveList => check(view.move_list),
            MoveValues => when(session.may_consult()).checked_if(session.shows_values()),
            Analyze => when(session.may_consult() && session.placed_discs() > 0),
            Host | Join => when(session.network_state() == NetworkState::Idle),
            Rematch => when(session.can_ask(Offer::Rematch)),
            Disconnect => when(session.network_state() != NetworkState::Idle),
            SendMove => when(session.letter().is_some()),
            SetLevel(wanted) => when(is_free && !(wanted == Level::Champion && level.is_1994()))
                .checked_if(level.to_modern() == wanted),
            Opponent1994 => check(level.is_1994()),
            StartAs(side) => {
                let seats = session.starter_seats();
                when(!(Seat::is_person(&seats[side]) && seats[!side].is_computer()))
            }
            Sound => check(settings.sound.enabled),
            Background(color) => check(self.style().background == color),
            Viewer(command) => when(self.viewer.as_ref().is_some_and(|it| it.can(command))),
            RememberHelpFile => {
                when(self.help_file.is_some()).checked_if(self.remembers_help_file())
            }
            BuiltInHelp => when(self.help_file.is_some() || settings.help_file.is_some()),
            BalancedStart | StartFromList | Open | SaveAs | Copy | CopyPosition | Paste
            | Overview | Duplicate | Delete | MoveToStore | OpenStore | MailGame
            | SoundSettings | Preferences | HelpIndex | Topic(_) | ProductInformation
            | OpenHelpFile => Status::ENABLED,
        }
    }
}
