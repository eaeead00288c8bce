//! Whether each command is enabled, and whether it has a check mark. This is asked when a menu is
//! drawn, and again before the command runs. `rules.rs` says in which modes a command works at all.

use super::command::Command;
use super::exercise_commands;
use super::rules::Rule;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::{self, GameView};
use crate::app::help_window::HelpWindow;
use crate::engine::Level;
use crate::formats::wire::Offer;
use crate::pm::chrome::Chrome;
use crate::pm::menu::Status;
use crate::rules::{Symmetry, Unplayable};
use crate::session::{Demonstration, NetworkState, Session, mail};

/// What a command's status depends on, besides the frame of its own window.
#[derive(Clone, Copy)]
pub struct CommandStatus<'a> {
    pub session: &'a Session,
    pub game_view: &'a GameView,
    pub help: &'a HelpWindow,
}

impl CommandStatus<'_> {
    pub fn of(self, command: Command, chrome: &Chrome<Command>) -> Status {
        let status = self.whatever_the_mode(command, chrome);
        let fits_mode = Rule::of(command).works_in(self.session.turn().mode());
        Status { is_enabled: status.is_enabled && fits_mode, ..status }
    }

    fn whatever_the_mode(self, command: Command, chrome: &Chrome<Command>) -> Status {
        use Command::*;
        let CommandStatus { session, help, .. } = self;
        let (turn, settings, network) = (session.turn(), session.settings(), session.network());
        let (view, level) = (&settings.view, session.preferences().level(turn.game));
        let (when, check) = (Status::enabled_if, |is_on| Status::ENABLED.checked_if(is_on));
        // Kept from 1994: some choices are greyed while that program's opponent thinks.
        let is_free = !session.is_1994() || session.engine().thought_progress().is_none();
        let may_ask = |offer| !network.is_connected() || session.can_ask(offer);
        match command {
            Window(command) => chrome.status(command),
            New => when(is_free),
            Hint | Explain => when(is_free && turn.can_hint()),
            MoveNow => when(turn.is_computers_turn()),
            Start | Pause | Resume => when(
                command == game_view::clock_command(session)
                    && turn.can_pause()
                    && may_ask(if command == Pause { Offer::Pause } else { Offer::Resume }),
            ),
            Resign => when(turn.resigner().is_some()),
            ReplaceMove => when(session.replaceable_move().is_some()),
            FindSlip => when(session.unplayed().is_some()),
            Undo => when(session.can_undo()),
            Redo => when(turn.can_redo()),
            FinishSetUp => when(Unplayable::find(&session.shown()).is_none()),
            LegalMoves => check(view.legal_moves),

            Upright => check(self.game_view.symmetry == Symmetry::Identity),
            Monochrome => check(view.monochrome),
            FullScreen => check(view.full_screen),
            Face1994 => check(session.is_1994()),
            PreviousGame => when(session.library().previous().is_some()),
            NextGame => when(session.library().next().is_some()),
            HomeStore => when(!session.open_library().is_at_home()),
            Delete => when(!session.library().has_visitor()),
            KeepVisitor | EndVisit => when(session.library().has_visitor()),
            WalkBack | FirstPosition => when(
                turn.demonstration().map_or(turn.shown().discs() > 0, Demonstration::can_go_back),
            ),
            WalkForward => when(turn.demonstration().is_some() || turn.can_walk_forward()),
            ShowMe => when(session.explanation().is_some_and(|it| it.lines.is_some())),
            LastPosition => when(turn.is_reviewing()),
            Variation(command) => when(command.is_possible(turn)),
            Notebook => check(view.move_list),
            MoveValues => {
                when(turn.may_ask_engine()).checked_if(session.engine().thinking().is_on())
            }
            Think | StopThinking => when(turn.may_ask_engine()),
            Analyze => when(turn.can_review_game()),
            CancelAnalysis => when(session.engine().is_analyzing()),
            NextMistake => when(turn.nearest_mistakes().1.is_some()),
            PreviousMistake => when(turn.nearest_mistakes().0.is_some()),
            ExplainMove => when(turn.can_explain_move()),
            Coach => check(settings.coach),
            TakeBackCostlyMove => when(session.engine().coach().offer().is_some()),
            SetUp | Lessons | Puzzles | RetryMistakes | PracticeOpenings => {
                when(exercise_commands::can_start(session))
            }
            PlayOut => when(turn.attempt().is_some_and(|it| it.is_opening())),
            Host | Join => when(network.state() == NetworkState::Idle),
            Rematch => when(session.can_ask(Offer::Rematch)),
            Answer(_) => when(network.question().is_some()),
            WithdrawOffer => when(network.awaited_offer().is_some()),
            Disconnect => when(network.state() != NetworkState::Idle),
            SendMove => when(mail::letter(turn.game).is_some()),
            SetLevel(wanted) => when(is_free && !(wanted == Level::Champion && level.is_1994()))
                .checked_if(level.to_modern() == wanted),
            // The levels without a name, and those of 1994, are chosen only there.
            Ladder => check(level.name().is_none() || level.is_1994()),
            StartAs(side) => {
                let seats = session.preferences().new_game_seats();
                when(!(seats[side].is_person() && seats[!side].is_computer()))
            }
            Sound => check(settings.sound.enabled),
            Background(color) => check(BoardStyle::of(session).background == color),
            Viewer(command) => when(help.viewer().is_some_and(|viewer| viewer.can(command))),
            RememberHelpFile => {
                when(help.file().is_some()).checked_if(help.is_remembered(settings))
            }
            BuiltInHelp => when(
                help.file().is_some()
                    || settings.help_file.is_some()
                    || help.uses_original(settings),
            ),
            BalancedStart | StartFromList | Open | SaveAs | Copy | CopyPosition | Paste
            | Overview | DeletedGames | Duplicate | OpenStore | MailGame | Settings | HelpIndex
            | Topic(_) | ProductInformation | OpenHelpFile | ChooseOriginalHelp | CopyAs(_)
            | Comment | GameDetails | CancelSetUp | TurnBoard | TurnBy(_) | ReadOut(_)
            | Openings | GamesPage | Database | Lesson(_) | NextExercise | LeaveExercise
            | Results | EnterGame | EndShowMe => Status::ENABLED,
        }
    }
}
