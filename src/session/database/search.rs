//! The search that follows the board, for as long as the Games page is on top.

use crate::database::{Filter, Found, Query};
use crate::effect::{DatabaseFailure, DatabaseOrder, Ticket};
use crate::game::{GameId, Library};
use crate::session::library::OpenLibrary;
use crate::session::{Mode, Outbox, Preferences, Turn};

/// How many games are fetched at a time. Half of them fill the highest window.
const ROWS: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Database,
    Library,
}

impl Scope {
    pub(in crate::session) fn search(
        self,
        query: Query,
        library: &Library,
        outbox: &mut Outbox,
    ) -> Ticket {
        let order = match self {
            Scope::Library => DatabaseOrder::SearchLibrary(query.into(), library.snapshot()),
            Scope::Database => DatabaseOrder::Search(query.into()),
        };
        super::order(order, outbox)
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Question {
    query: Query,
    scope: Scope,
    /// For the library: its revision, and that of the game on the board.
    library: Option<(u64, (GameId, u64))>,
}

impl Question {
    /// The two differ at most in which games are listed.
    fn is_like(&self, other: &Question) -> bool {
        let (query, others) = (&self.query, &other.query);
        (self.scope, query.position, &query.filter)
            == (other.scope, others.position, &others.filter)
    }
}

#[derive(Default)]
pub struct GameSearch {
    scope: Scope,
    filter: Filter,
    is_page_wanted: bool,
    first_row: usize,
    /// `None` while the page does not show.
    asked: Option<Question>,
    ticket: Option<Ticket>,
    answer: Option<(Question, Result<Found, DatabaseFailure>)>,
    /// Counts the answers that were about other games than the one before.
    revision: u64,
}

impl GameSearch {
    pub const fn scope(&self) -> Scope {
        self.scope
    }

    pub const fn filter(&self) -> &Filter {
        &self.filter
    }

    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// The last answer, which stays on the page until the next one comes.
    pub fn answer(&self) -> Option<&Result<Found, DatabaseFailure>> {
        self.answer.as_ref().map(|(_, answer)| answer)
    }

    /// The page shows, and the last answer is about the position on the board.
    pub fn is_current(&self) -> bool {
        let both = self.asked.as_ref().zip(self.answer.as_ref());
        both.is_some_and(|(asked, (answered, _))| asked.is_like(answered))
    }

    /// What has been found for the position on the board.
    pub fn found(&self) -> Option<&Found> {
        self.answer().filter(|_| self.is_current())?.as_ref().ok()
    }

    /// Seeing what others played helps as a hint does.
    pub fn gives_advice(&self, turn: Turn) -> bool {
        let is_choosing = turn.is_persons_turn() && !matches!(turn.mode(), Mode::Review(_));
        is_choosing && self.found().is_some_and(|found| !found.moves.is_empty())
    }

    pub fn choose(&mut self, scope: Scope, filter: Filter) {
        (self.scope, self.filter) = (scope, filter);
    }

    pub const fn set_page_wanted(&mut self, is_wanted: bool) {
        self.is_page_wanted = is_wanted;
    }

    /// Fetches the games around this row.
    pub const fn list_from(&mut self, row: usize) {
        self.first_row = row.saturating_sub(ROWS / 4);
    }

    pub(super) fn ask_again(&mut self) {
        self.asked = None;
    }

    /// Keeps the search on the position on show while the Games page is open. Nothing is searched
    /// during a network game, where it would be advice, or while the game is hidden.
    pub fn sync(
        &mut self,
        turn: Turn,
        library: &OpenLibrary,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        let has_notebook = preferences.settings().view.move_list && !preferences.is_1994();
        if !(self.is_page_wanted && has_notebook && turn.may_ask_engine()) {
            (self.asked, self.ticket) = (None, None);
            return;
        }
        let (position, filter) = (turn.shown().position(), self.filter.clone());
        let mut question = Question {
            query: Query { position, filter, rows: 0..ROWS },
            scope: self.scope,
            library: (self.scope == Scope::Library)
                .then(|| (library.games().revision(), library.game_revision())),
        };
        if !self.answer.as_ref().is_some_and(|(answered, _)| answered.is_like(&question)) {
            self.first_row = 0;
        }
        question.query.rows = self.first_row..self.first_row + ROWS;
        if self.asked.as_ref() == Some(&question) {
            return;
        }
        let query = self.asked.insert(question).query.clone();
        self.ticket = Some(self.scope.search(query, library.games(), outbox));
    }

    pub(super) fn on_answer(&mut self, ticket: Ticket, answer: Result<Found, DatabaseFailure>) {
        if self.ticket.take_if(|awaited| *awaited == ticket).is_none() {
            return;
        }
        self.revision += u64::from(!self.is_current());
        self.answer = self.asked.clone().map(|question| (question, answer));
    }
}
