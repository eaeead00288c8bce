//! Setting up a game: who sits where, at what level, with what clock, in which face.

use super::{Session, SessionEvent};
use crate::engine::Level;
use crate::game::{Clock, Face, Game, Seat};
use crate::rules::{BySide, Line, Side};

impl Session {
    pub fn new_game(&mut self) {
        let game = self.starter_game();
        self.start(game);
    }

    /// A new game whose first moves are given.
    pub fn start_from(&mut self, opening: Line) {
        let game = Game { fixed: opening.plies(), line: opening, ..self.starter_game() };
        self.start(game);
    }

    /// One game by mail, whoever the settings have playing new games.
    pub fn start_by_mail(&mut self, seats: BySide<Seat>) {
        let game = self.blank_game(seats, Line::default());
        self.start(game);
    }

    fn start(&mut self, game: Game) {
        self.begin(game);
        self.paused = self.game().clock.is_some();
        self.cues.push(SessionEvent::NewGame);
    }

    /// A game as the settings have it.
    pub(super) fn starter_game(&mut self) -> Game {
        let seats = self.starter_seats();
        let mirrored = self.is_classic() && seats.white.is_person();
        let line = if mirrored { Line::new(Game::mirrored_start()) } else { Line::default() };
        Game { clock: self.starter_clock(&seats), ..self.blank_game(seats, line) }
    }

    pub fn start_from_one_of(&mut self, openings: &[Line]) {
        if let Some(opening) = self.play_rng.choice(openings) {
            self.start_from(opening.clone());
        }
    }

    pub(super) fn blank_game(&mut self, seats: BySide<Seat>, line: Line) -> Game {
        Game::new(self.entropy.u64(..), self.now.calendar, seats, line)
    }

    /// Who would play a new game. The 1994 face has one person, and the 1994 opponent.
    pub fn starter_seats(&self) -> BySide<Seat> {
        let seats = &self.settings.seats;
        if self.is_classic() {
            let second = seats.black.is_computer() && seats.white.is_person();
            let person = if second { Side::White } else { Side::Black };
            self.against_computer(person).map(|seat| seat.map_level(Level::to_1994))
        } else {
            seats.clone()
        }
    }

    fn starter_clock(&self, seats: &BySide<Seat>) -> Option<Clock> {
        let by_mail = seats.find(Seat::is_correspondent).is_some();
        let timed = self.settings.timed && !by_mail && !self.is_classic();
        timed.then(|| Clock::minutes(self.settings.minutes))
    }

    fn against_computer(&self, person: Side) -> BySide<Seat> {
        BySide::from_fn(|side| match side == person {
            true => Seat::Person(self.settings.name.clone()),
            false => Seat::Computer(self.settings.level),
        })
    }

    /// Player starts and Computer starts.
    pub fn start_against_computer(&mut self, person: Side) {
        let seats = self.against_computer(person);
        self.change_settings(|settings| settings.set_seats(seats));
        self.new_game();
    }

    /// The level that the menu shows: this game's computer's, or else the next game's.
    pub fn level(&self) -> Level {
        let seats = &self.game().seats;
        let playing = seats.black.level().or(seats.white.level());
        playing.filter(|_| !self.game().is_over()).unwrap_or(match self.is_classic() {
            true => self.settings.level.to_1994(),
            false => self.settings.level,
        })
    }

    /// Holds at once, for every computer in this game and in new ones.
    pub fn set_level(&mut self, level: Level) {
        // The 1994 face only borrows the setting: leaving it must not leave its opponent behind.
        let borrowed = self.is_classic() && !self.settings.level.is_1994();
        let stored = if borrowed { level.to_modern() } else { level };
        self.change_settings(|settings| settings.change_levels(|_| stored));
        self.change_game_levels(|_| level);
    }

    pub(super) fn change_game_levels(&mut self, change: impl Fn(Level) -> Level) {
        self.reseat(self.game().seats.clone().map(|seat| seat.map_level(&change)));
    }

    /// A finished game's players are history, and a network game's are not ours to change.
    pub fn can_reseat(&self) -> bool {
        !self.game().is_over() && !self.game().has_seat(Seat::is_remote)
    }

    fn reseat(&mut self, seats: BySide<Seat>) {
        if self.can_reseat() && self.game().seats != seats {
            let game = self.edit_game();
            game.clock.take_if(|_| seats.find(Seat::is_correspondent).is_some());
            game.seats = seats;
        }
    }

    /// New players take over this game as well as new ones. Correcting the names in a game that
    /// came from elsewhere changes that game alone.
    pub fn set_seats(&mut self, seats: BySide<Seat>) {
        let kinds = |seats: &BySide<Seat>| seats.clone().map(|it| (it.level(), it.is_person()));
        let playing = kinds(&self.game().seats);
        if !self.can_reseat() || kinds(&seats) != playing || kinds(&self.settings.seats) == playing
        {
            self.change_settings(|settings| settings.set_seats(seats.clone()));
        }
        self.reseat(seats);
    }

    /// A new time control holds for new games, and for this one if nobody has moved yet.
    pub fn set_time(&mut self, timed: bool, minutes: u32) {
        self.change_settings(|settings| (settings.timed, settings.minutes) = (timed, minutes));
        let (game, clock) = (self.game(), self.starter_clock(&self.game().seats));
        let allowance = |clock: &Option<Clock>| clock.as_ref().map(|clock| clock.allowance);
        if game.is_untouched() && allowance(&game.clock) != allowance(&clock) {
            self.paused = clock.is_some();
            self.edit_game().clock = clock;
        }
    }

    pub fn set_face(&mut self, face: Face) {
        self.change_settings(|settings| settings.view.face = face);
        if self.is_classic() {
            self.enter_classic_face();
        } else if !self.settings.level.is_1994() {
            let level = self.settings.level;
            self.change_game_levels(
                |it| if it == level.to_1994() { level } else { it.to_modern() },
            );
        }
    }

    /// The game goes on if the 1994 program could have played it; otherwise a new one begins.
    pub(super) fn enter_classic_face(&mut self) {
        let game = self.game();
        let fits = game.lone_person().is_some() && game.has_seat(Seat::is_computer);
        if fits && game.clock.is_none() && !game.is_over() && !game.is_untouched() {
            self.review = None;
            self.paused = false;
            self.change_game_levels(Level::to_1994);
        } else {
            self.new_game();
        }
    }
}
