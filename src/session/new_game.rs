//! Making games that are not yet in the library. Each gets a random identity and the present date.

use fastrand::Rng;

use super::Preferences;
use crate::effect::Now;
use crate::formats::exchange::Record;
use crate::game::{Clock, Game, Seat};
use crate::rules::{BySide, Line, Move, Position, Side};

/// The two sources of chance.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    /// Decides the computer's play, and can be given so that a game repeats.
    pub play: u64,
    /// For what must not repeat: games' identities, and their numbers on the local network.
    pub entropy: u64,
}

/// How a new game begins, if not as usual.
pub enum GivenStart {
    /// The game is as the settings have it, but the computer leaves the first move to the person.
    SetUp(Position),
    /// After this opening, untimed, with the person moving for both sides.
    Study(Box<Line>),
    /// Untimed, with the person entering the moves of both sides from a scoresheet.
    Entered,
    /// As the settings have it, but with these first moves.
    Opening(Box<Line>),
    /// One game by mail, whoever the settings have playing new games.
    ByMail(BySide<Seat>),
}

pub struct NewGames {
    entropy: Rng,
}

impl NewGames {
    pub const fn new(entropy: Rng) -> NewGames {
        NewGames { entropy }
    }

    /// An untimed game.
    pub fn with(&mut self, seats: BySide<Seat>, line: Line, now: Now) -> Game {
        Game::new(self.entropy.u64(..), now.calendar, seats, line)
    }

    /// A game as the settings have it.
    pub fn as_preferred(&mut self, preferences: &Preferences, now: Now) -> Game {
        let seats = preferences.new_game_seats();
        let is_mirrored = preferences.is_1994() && seats.white.is_person();
        let line = match preferences.new_game_handicap() {
            Some(handicap) => Line::new(handicap.start()),
            None if is_mirrored => Line::new(Game::mirrored_start()),
            None => Line::default(),
        };
        Game { clock: preferences.new_game_clock(&seats), ..self.with(seats, line, now) }
    }

    pub fn at(&mut self, start: GivenStart, preferences: &Preferences, now: Now) -> Game {
        match start {
            GivenStart::SetUp(position) => {
                let mut game =
                    Game { line: Line::new(position), ..self.as_preferred(preferences, now) };
                if game.lone_person() == Some(!position.to_move) && game.has_seat(Seat::is_computer)
                {
                    std::mem::swap(&mut game.seats.black, &mut game.seats.white);
                }
                game
            }
            GivenStart::Study(opening) => {
                let seats = BySide::from_fn(|_| Seat::Person(String::new()));
                Game { opening_plies: opening.plies(), ..self.with(seats, *opening, now) }
            }
            GivenStart::Entered => {
                let seats = BySide::from_fn(|_| Seat::Person(String::new()));
                Game { is_imported: true, ..self.with(seats, Line::default(), now) }
            }
            GivenStart::Opening(opening) => {
                let opening_plies = opening.plies();
                Game { opening_plies, line: *opening, ..self.as_preferred(preferences, now) }
            }
            GivenStart::ByMail(seats) => self.with(seats, Line::default(), now),
        }
    }

    pub fn imported(&mut self, record: Record, now: Now) -> Game {
        let mut game = record.into_game(self.entropy.u64(..), now.calendar);
        // Made on the board, a forced pass would count as playing on in the game.
        if game.forfeit.is_none() {
            _ = game.play(Move::Pass);
        }
        game.recorded_plies = game.line.plies();
        game
    }

    /// A copy with an identity of its own, in which distant players' moves can be tried here.
    pub fn duplicate(&mut self, original: &Game, now: Now) -> Game {
        let seats = original.seats.clone().map(|seat| match seat {
            Seat::Remote(name) | Seat::Correspondent(name) => Seat::Person(name),
            local => local,
        });
        Game {
            tree: original.tree.clone(),
            undone: original.undone.clone(),
            undone_forfeit: original.undone_forfeit,
            clock: original.clock.clone(),
            forfeit: original.forfeit,
            recorded_plies: original.recorded_plies,
            first_end: original.first_end.clone(),
            aids: original.aids,
            event: original.event.clone(),
            date: original.date.clone(),
            tags: original.tags.clone(),
            is_imported: original.is_imported,
            review: original.review.clone(),
            ..self.with(seats, original.line.clone(), now)
        }
    }

    /// An untimed game against the computer from the end of that line, with the person on `side`.
    pub fn playing_on(
        &mut self,
        line: Line,
        side: Side,
        preferences: &Preferences,
        now: Now,
    ) -> Game {
        let seats = preferences.against_computer(side);
        Game { opening_plies: line.plies(), ..self.with(seats, line, now) }
    }

    /// Both copies of the program derive the same game. Adding one to the identity changes the
    /// host's side in it, as the colours change over.
    pub fn rematch(&mut self, last: &Game, now: Now) -> Game {
        let seats = BySide::new(last.seats.white.clone(), last.seats.black.clone());
        Game {
            identity: last.identity.wrapping_add(1),
            clock: last.clock.as_ref().map(Clock::unused),
            ..self.with(seats, Line::default(), now)
        }
    }
}
