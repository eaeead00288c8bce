//! Counts the events after which the program was in each state, to show where the monkey has been.

use std::collections::BTreeMap;
use std::fmt;

use accesskit::Role;
use accesskit_consumer::Tree;
use pm_othello::app::Window;
use pm_othello::game::Seat;
use pm_othello::session::{Mode, Session};
use pm_othello::text;
use pm_othello::training::Exercise;

use super::mode_entries::CLUB_FILE;
use crate::driver::Driver;
use crate::driver::listener::name;
use crate::driver::tour::with_role;

pub struct Seen<'a> {
    driver: &'a Driver,
    session: &'a Session,
    /// The titles of the open dialogs, which are known only when the screen reader has just looked.
    dialogs: Option<Vec<String>>,
}

impl Seen<'_> {
    fn exercise(&self) -> Option<&Exercise> {
        self.session.turn().attempt().map(|attempt| attempt.exercise())
    }

    fn has_dialog(&self, title: &str) -> bool {
        self.dialogs.iter().flatten().any(|it| it == title)
    }
}

type Test = fn(&Seen) -> bool;

pub const STATES: &[(&str, Test)] = &[
    ("any state", |_| true),
    ("a lesson", |it| matches!(it.exercise(), Some(Exercise::Lesson { .. }))),
    ("a puzzle", |it| matches!(it.exercise(), Some(Exercise::Puzzle(_)))),
    ("retrying a mistake", |it| matches!(it.exercise(), Some(Exercise::Mistake(_)))),
    ("practicing openings", |it| matches!(it.exercise(), Some(Exercise::Opening(_)))),
    ("Show me", |it| it.session.turn().demonstration().is_some()),
    ("a refused move of a scoresheet", |it| it.session.unplayed().is_some()),
    ("the deleted games", |it| it.has_dialog(text::overview::deleted_title())),
    ("a judged answer", |it| it.session.turn().attempt().is_some_and(|it| it.feedback().is_some())),
    ("looking back", |it| matches!(it.session.turn().mode(), Mode::Review(_))),
    ("a review under way", |it| it.session.engine().is_analyzing()),
    ("a reviewed game", |it| it.driver.game().review != Default::default()),
    ("an explanation", |it| it.session.engine().explanations().explanation().is_some()),
    ("the coach's offer", |it| it.session.engine().coach().offer().is_some()),
    ("a variation", |it| matches!(it.session.turn().mode(), Mode::Explore(_))),
    ("writing a comment", |it| it.has_dialog(text::details::comment_title())),
    ("a game with comments", |it| it.driver.game().tree.has_comments()),
    ("setting up", |it| it.session.turn().editor().is_some()),
    ("thinking without limit", |it| it.session.engine().thinking().is_on()),
    ("a file's list of games", |it| it.has_dialog(&text::files::games_in(CLUB_FILE))),
    ("a transfer under way", |it| it.session.open_library().transfer().is_some()),
    ("the Database dialog", |it| it.has_dialog(text::database::title())),
    ("a change to the database", |it| it.session.database().change().is_some()),
    ("games on the Games page", |it| {
        it.session.database().search.found().is_some_and(|found| !found.games.is_empty())
    }),
    ("a game of the database", |it| it.session.library().has_visitor()),
    ("the Overview", |it| it.has_dialog(text::library::overview())),
    ("a connection", |it| it.session.network().is_connected()),
    ("a game by mail", |it| it.driver.game().has_seat(Seat::is_correspondent)),
    ("the help window", |it| it.driver.sizes[Window::Help as usize].is_some()),
    ("full screen", |it| it.driver.app.is_full_screen()),
    ("windows", |it| !it.driver.app.is_full_screen()),
    ("monochrome", |it| it.session.preferences().scheme().is_one_bit()),
    ("the default face", |it| !it.session.is_1994()),
    ("the 1994 face", |it| it.session.is_1994()),
    ("English", |_| text::chosen().code == "en"),
    ("German", |_| text::chosen().code == "de"),
    ("a screen reader", |it| it.dialogs.is_some()),
];

#[derive(Default)]
pub struct Reach(BTreeMap<&'static str, u64>);

impl Reach {
    pub fn note(&mut self, driver: &Driver, heard: Option<&Tree>) {
        let dialogs = heard.map(|tree| with_role(tree, Role::Dialog).iter().map(name).collect());
        let seen = Seen { driver, session: driver.session(), dialogs };
        for (state, _) in STATES.iter().filter(|(_, holds)| holds(&seen)) {
            *self.0.entry(state).or_default() += 1;
        }
    }

    pub fn missed(&self) -> Vec<&'static str> {
        STATES.iter().map(|&(state, _)| state).filter(|it| !self.0.contains_key(it)).collect()
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (state, _) in STATES {
            writeln!(out, "{:>8} events in {state}", self.0.get(state).unwrap_or(&0))?;
        }
        Ok(())
    }
}
