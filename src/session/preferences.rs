//! The settings in force, and what they mean for a new game. Flags hold for one run: they change
//! the settings in force, but never the stored ones.

use std::time::Duration;

use super::{Outbox, SessionEvent};
use crate::effect::{Effect, StoreOrder};
use crate::engine::Level;
use crate::game::{
    Clock, Ending, Face, Game, GameResult, Handicap, Library, Scheme, Seat, Settings,
};
use crate::rules::{BySide, Side};

/// What the command line's flags change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub face_1994: bool,
    pub scheme: Option<Scheme>,
    pub mute: bool,
    pub full_screen: bool,
    pub scale: Option<u8>,
    pub level: Option<Level>,
    pub language: Option<&'static str>,
}

pub struct Preferences {
    in_force: Settings,
    /// The flags that the user has not yet chosen against, and the settings that they hide.
    flags: Overrides,
    stored: Settings,
    /// Shown in place of the settings' scheme while the user tries it out.
    previewed_scheme: Option<Scheme>,
    /// The game on the board was a second loss in a row, and help is on offer.
    offers_help: bool,
}

impl Preferences {
    pub(super) fn new(stored: Settings, flags: Overrides) -> Preferences {
        let mut settings = stored.clone();
        if flags.face_1994 {
            settings.view.face = Face::Face1994;
        }
        if let Some(scheme) = flags.scheme {
            settings.view.set_scheme(scheme);
        }
        settings.sound.enabled &= !flags.mute;
        settings.view.full_screen |= flags.full_screen;
        settings.view.scale = flags.scale.or(settings.view.scale);
        if let Some(level) = flags.level {
            settings.change_levels(|_| level);
        }
        settings.language = flags.language.map(str::to_owned).or(settings.language);
        Preferences {
            in_force: settings,
            flags,
            stored,
            previewed_scheme: None,
            offers_help: false,
        }
    }

    pub const fn settings(&self) -> &Settings {
        &self.in_force
    }

    /// Changes the settings and stores them.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Settings), outbox: &mut Outbox) {
        let before = self.in_force.clone();
        change(&mut self.in_force);
        if self.in_force != before {
            outbox
                .order(Effect::Store(StoreOrder::SaveSettings(Box::new(self.settings_to_store()))));
        }
    }

    /// The settings in force, with the stored value wherever a flag still holds.
    fn settings_to_store(&mut self) -> Settings {
        let Preferences { in_force, flags, stored, .. } = self;
        flags.face_1994 &= in_force.view.face == Face::Face1994;
        flags.scheme.take_if(|scheme| in_force.view.scheme() != *scheme);
        flags.mute &= !in_force.sound.enabled;
        flags.full_screen &= in_force.view.full_screen;
        flags.scale.take_if(|scale| in_force.view.scale != Some(*scale));
        flags.level.take_if(|level| in_force.level != *level);
        flags.language.take_if(|code| in_force.language.as_deref() != Some(code));

        let mut settings = in_force.clone();
        if flags.face_1994 {
            settings.view.face = stored.view.face;
        }
        if flags.scheme.is_some() {
            settings.view.color_scheme = stored.view.color_scheme;
            settings.view.one_bit_scheme = stored.view.one_bit_scheme;
            settings.view.monochrome = stored.view.monochrome;
        }
        if flags.mute {
            settings.sound.enabled = stored.sound.enabled;
        }
        if flags.full_screen {
            settings.view.full_screen = stored.view.full_screen;
        }
        if flags.language.is_some() {
            settings.language.clone_from(&stored.language);
        }
        if flags.scale.is_some() {
            settings.view.scale = stored.view.scale;
        }
        if let Some(level) = flags.level {
            settings.change_levels(|it| if it == level { stored.level } else { it });
            if in_force.seats == stored.seats.clone().map(|seat| seat.map_level(|_| level)) {
                settings.seats = stored.seats.clone();
            }
        }
        settings
    }

    /// The 1994 face is showing.
    pub fn is_1994(&self) -> bool {
        self.in_force.view.face == Face::Face1994
    }

    /// The scheme on the screen. In colour, the 1994 face has only its own.
    pub fn scheme(&self) -> Scheme {
        let scheme = self.previewed_scheme.unwrap_or(self.in_force.view.scheme());
        if self.is_1994() && !scheme.is_one_bit() { Scheme::Color } else { scheme }
    }

    pub(super) const fn preview_scheme(&mut self, scheme: Option<Scheme>) {
        self.previewed_scheme = scheme;
    }

    /// How long discs take to turn over. In 1994 they took no time.
    pub fn flip_time(&self) -> Duration {
        if self.is_1994() { Duration::ZERO } else { self.in_force.view.flip.duration() }
    }

    /// Who would play a new game. The 1994 face has one person, and the 1994 opponent.
    pub fn new_game_seats(&self) -> BySide<Seat> {
        let seats = &self.in_force.seats;
        if self.is_1994() {
            let is_second = seats.black.is_computer() && seats.white.is_person();
            let person = if is_second { Side::White } else { Side::Black };
            self.against_computer(person).map(|seat| seat.map_level(Level::to_1994))
        } else {
            seats.clone()
        }
    }

    /// Returns the handicap for a new game. Only a person who plays the computer gets one, and
    /// never in the 1994 face, because that program had none.
    pub(super) fn new_game_handicap(&self) -> Option<Handicap> {
        let (seats, corners) = (&self.in_force.seats, self.in_force.handicap);
        let side = seats.find(Seat::is_person).filter(|&side| seats[!side].is_computer())?;
        (corners > 0 && !self.is_1994()).then_some(Handicap { side, corners })
    }

    /// Whether an untouched game has other players or another handicap than a new game would get.
    /// The flags of an earlier run can cause that, so such a game is replaced at start-up.
    pub(super) fn is_outdated(&self, game: &Game) -> bool {
        game.is_untouched()
            && game.opening_plies == 0
            && (game.seats != self.new_game_seats() || game.handicap() != self.new_game_handicap())
    }

    /// Follow my results, for a game that has just ended. The next level is reckoned from the
    /// game's, so an end that is taken back and reached again counts once.
    pub(super) fn follow_result(&mut self, library: &Library, outbox: &mut Outbox) {
        let game = library.current();
        let result =
            GameResult::of(game).filter(|_| self.in_force.follows_results && game.is_over());
        let next =
            |it: GameResult| Some((it.level, it.next_level(&GameResult::all(library.games()))?));
        let Some((played, next)) = result.and_then(next) else {
            return;
        };
        // An old game that is finished late says nothing about the level reached since.
        let numbers = played.number().zip(self.in_force.level.number());
        if numbers.is_some_and(|(a, b)| a.abs_diff(b) <= 1) && next != self.in_force.level {
            self.set_level(next, outbox);
            outbox.report(SessionEvent::LevelFollowed(next));
        }
    }

    /// Offers help if the game on the board has just ended as a person's second loss in a row.
    pub(super) fn follow_losses(&mut self, library: &Library, outbox: &mut Outbox) {
        let game = library.current();
        if !game.is_over() || self.in_force.was_offered_help || self.is_1994() {
            return;
        }
        let Some(last) = GameResult::of(game).filter(|it| it.ending == Ending::Lost) else {
            return;
        };
        let mut others = GameResult::all(library.games()).into_iter();
        let before = others.rfind(|it| it.game != last.game && it.player == last.player);
        if before.is_some_and(|it| it.ending == Ending::Lost) {
            self.offers_help = true;
            self.change(|settings| settings.was_offered_help = true, outbox);
        }
    }

    pub const fn offers_help(&self) -> bool {
        self.offers_help
    }

    pub(super) const fn end_offer_of_help(&mut self) {
        self.offers_help = false;
    }

    pub(super) fn new_game_clock(&self, seats: &BySide<Seat>) -> Option<Clock> {
        let by_mail = seats.find(Seat::is_correspondent).is_some();
        let timed = self.in_force.timed && !by_mail && !self.is_1994();
        timed.then(|| self.in_force.clock())
    }

    pub(super) fn against_computer(&self, person: Side) -> BySide<Seat> {
        BySide::from_fn(|side| match side == person {
            true => Seat::Person(self.in_force.name.clone()),
            false => Seat::Computer(self.in_force.level),
        })
    }

    /// The level that the menu shows: that game's computer's, or else the next game's.
    pub fn level(&self, game: &Game) -> Level {
        let playing = game.seats.black.level().or(game.seats.white.level());
        playing.filter(|_| !game.is_over()).unwrap_or(match self.is_1994() {
            true => self.in_force.level.to_1994(),
            false => self.in_force.level,
        })
    }

    pub(super) fn set_level(&mut self, level: Level, outbox: &mut Outbox) {
        // A level chosen in the 1994 face is stored as its modern namesake, so that leaving the
        // face brings back the modern opponent.
        let stays_modern = self.is_1994() && !self.in_force.level.is_1994();
        let stored = if stays_modern { level.to_modern() } else { level };
        self.change(|settings| settings.change_levels(|_| stored), outbox);
    }

    /// The players of `game` are to be `seats`, and so are those of new games, unless this only
    /// corrects the names in a game that came from elsewhere.
    pub(super) fn set_seats(&mut self, seats: &BySide<Seat>, game: &Game, outbox: &mut Outbox) {
        let kinds = |seats: &BySide<Seat>| seats.clone().map(|it| (it.level(), it.is_person()));
        let playing = kinds(&game.seats);
        let is_correction = kinds(seats) == playing && kinds(&self.in_force.seats) != playing;
        if !(is_correction && game.can_reseat()) {
            self.change(|settings| settings.set_seats(seats.clone()), outbox);
        }
    }

    /// What a computer's level becomes when the face has changed.
    pub(super) fn level_in_face(&self, level: Level) -> Level {
        let chosen = self.in_force.level;
        match level {
            _ if self.is_1994() => level.to_1994(),
            _ if chosen.is_1994() => level,
            _ if level == chosen.to_1994() => chosen,
            _ => level.to_modern(),
        }
    }
}
