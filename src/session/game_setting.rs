//! The settings that concern the game on the board as well as new ones. Each is stored, may begin
//! the game again, and is then applied to it as far as the game allows.

use super::{Deferred, Gameplay, OpenLibrary, Outbox, Play, Preferences, SessionEvent};
use crate::engine::Level;
use crate::game::{Clock, Face, Game, Seat};
use crate::rules::BySide;

pub enum GameSetting {
    /// Holds at once, for every computer in this game and in new ones.
    Level(Level),
    /// New players take over this game as well as new ones.
    Seats(BySide<Seat>),
    /// So many corners. It holds for this game if that is untouched.
    Handicap(u8),
    /// Holds for this game if that stands at its start.
    Time {
        timed: bool,
        minutes: u32,
        increment_seconds: u32,
    },
    Face(Face),
}

impl GameSetting {
    pub(super) fn store(&self, preferences: &mut Preferences, game: &Game, outbox: &mut Outbox) {
        match *self {
            GameSetting::Level(level) => preferences.set_level(level, outbox),
            GameSetting::Seats(ref seats) => preferences.set_seats(seats, game, outbox),
            GameSetting::Handicap(corners) => {
                preferences.change(|settings| settings.handicap = corners, outbox);
            }
            GameSetting::Time { timed, minutes, increment_seconds } => {
                let time = (timed, minutes, increment_seconds);
                preferences
                    .change(|it| (it.timed, it.minutes, it.increment_seconds) = time, outbox);
            }
            GameSetting::Face(face) => preferences.change(|it| it.view.face = face, outbox),
        }
    }

    /// Whether a new game has to take the place of this one, once the setting is stored.
    pub(super) fn needs_new_game(&self, preferences: &Preferences, game: &Game) -> bool {
        match self {
            GameSetting::Level(_) | GameSetting::Time { .. } => false,
            GameSetting::Face(Face::Face1994) => !can_go_on_in_1994(game),
            GameSetting::Seats(_) | GameSetting::Handicap(_) | GameSetting::Face(Face::Modern) => {
                game.is_untouched()
                    && game.opening_plies == 0
                    && game.handicap() != preferences.new_game_handicap()
            }
        }
    }

    /// Changes the game on the board, or reports that the setting waits for the next. `is_new` is
    /// whether that game has been begun for this setting.
    pub(super) fn apply(self, is_new: bool, gameplay: Gameplay) {
        let Gameplay { library, play, preferences, outbox, now } = gameplay;
        let deferred = match self {
            GameSetting::Level(level) => {
                library.reseat(library.game().seats_with_levels(|_| level));
                let plays_next = preferences.new_game_seats().find(Seat::is_computer).is_some();
                let holds =
                    library.game().can_reseat() && library.game().has_seat(Seat::is_computer);
                (!holds).then_some(Deferred::Level { level, plays_next })
            }
            GameSetting::Seats(seats) => {
                library.reseat(seats);
                (!library.game().can_reseat()).then_some(Deferred::Players)
            }
            GameSetting::Handicap(_) => (!is_new).then_some(Deferred::Handicap),
            GameSetting::Time { .. } => apply_time(preferences, library, play),
            GameSetting::Face(face) => {
                if face == Face::Face1994 {
                    play.begin_anew(now, false);
                }
                library
                    .reseat(library.game().seats_with_levels(|it| preferences.level_in_face(it)));
                None
            }
        };
        if let Some(deferred) = deferred {
            outbox.report(SessionEvent::SettingDeferred(deferred));
        }
    }
}

/// In the 1994 face a game goes on only if that program could have played it.
fn can_go_on_in_1994(game: &Game) -> bool {
    game.lone_person().is_some()
        && game.has_seat(Seat::is_computer)
        && game.handicap().is_none()
        && game.clock.is_none()
        && !game.is_over()
        && !game.is_untouched()
}

fn apply_time(
    preferences: &Preferences,
    library: &mut OpenLibrary,
    play: &mut Play,
) -> Option<Deferred> {
    let game = library.game();
    let clock = preferences.new_game_clock(&game.seats);
    if game.clock.as_ref().map(Clock::unused) == clock {
        return None;
    }
    if !game.can_change_clock() {
        return Some(Deferred::Clock);
    }
    play.set_paused(clock.is_some());
    library.edit_game().clock = clock;
    None
}
