//! One game: a line of play, who plays it, and its clock. Board, score and result are derived.

use std::cmp::Ordering;
use std::time::Duration;

use jiff::civil::DateTime;

use super::{Aids, Clock, End, Handicap, Review, Ruling, Seat, Tags, Tree};
use crate::engine::Level;
use crate::rules::{BySide, IllegalMove, Line, Move, Position, Side, Symmetry};

/// Names a game for one run. It is not stored: a game's number can change, when another copy of
/// the program has taken it or the game moves to another store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: GameId,
    pub number: u32,
    /// Shared by both players' copies of a game played over the network or by mail.
    pub identity: u64,
    /// Local time.
    pub created: DateTime,
    pub seats: BySide<Seat>,
    /// The main line, by which clocks, results, the network and mail go.
    pub line: Line,
    /// The variations and comments, with the moves that lead to them.
    pub tree: Tree,
    /// How many of the first plies were given, and not played here.
    pub opening_plies: usize,
    /// How many of the first plies came from a file or were entered. Undo walks back through them,
    /// and another move there begins a variation.
    pub recorded_plies: usize,
    /// How many plies the correspondent knows of, in a game by mail.
    pub mailed_plies: usize,
    /// The correspondent also knows what no move would tell: that the game exists, and any forfeit.
    pub is_state_mailed: bool,
    /// The moves that Redo would bring back, in the order of play.
    pub undone: Vec<Move>,
    /// What Redo would bring back after those.
    pub undone_forfeit: Option<Ruling>,
    pub clock: Option<Clock>,
    /// An end that the board does not show.
    pub forfeit: Option<Ruling>,
    /// How the game had ended, when its end was first taken back.
    pub first_end: Option<Box<End>>,
    pub aids: Aids,
    /// Where and when it was played, as its file had them or as they were typed; else empty.
    pub event: String,
    pub date: String,
    /// All else that its file said of it.
    pub tags: Tags,
    /// It came from a file, the clipboard, the database or a scoresheet, so `created` is not when it
    /// was played.
    pub is_imported: bool,
    pub review: Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// `margin` is the difference in discs on the board.
    Won {
        winner: Side,
        margin: u8,
    },
    Draw,
    Ruled(Ruling),
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Won { winner, .. } => Some(winner),
            Outcome::Draw => None,
            Outcome::Ruled(ruling) => ruling.winner(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    New,
    Unfinished,
    Finished,
}

impl Game {
    /// An untimed game without a number yet.
    pub fn new(identity: u64, created: DateTime, seats: BySide<Seat>, line: Line) -> Game {
        Game {
            id: GameId(identity),
            number: 0,
            identity,
            created,
            seats,
            line,
            tree: Tree::default(),
            opening_plies: 0,
            recorded_plies: 0,
            mailed_plies: 0,
            is_state_mailed: false,
            undone: Vec::new(),
            undone_forfeit: None,
            clock: None,
            forfeit: None,
            first_end: None,
            aids: Aids::default(),
            event: String::new(),
            date: String::new(),
            tags: Tags::default(),
            is_imported: false,
            review: Review::default(),
        }
    }

    /// Where the 1994 program began when the computer started: the player keeps d5 and e4, so the
    /// side that moves first has the other two.
    pub fn mirrored_start() -> Position {
        Symmetry::MirrorLeftRight.position(&Position::start())
    }

    /// The game begins as one that this program starts by itself does.
    pub fn has_usual_start(&self) -> bool {
        [Position::start(), Game::mirrored_start()].contains(self.line.start())
            || self.handicap().is_some()
    }

    pub fn handicap(&self) -> Option<Handicap> {
        Handicap::of(self.line.start())
    }

    /// The line as other programs can read it: one from the mirrored start is mirrored back.
    pub fn standard_line(&self) -> Line {
        Game::standardized(&self.line)
    }

    /// The same for any line of a game.
    pub fn standardized(line: &Line) -> Line {
        let from_mirror = *line.start() == Game::mirrored_start();
        let mirrored = |square| Symmetry::MirrorLeftRight.square(square);
        from_mirror
            .then(|| Line::from_squares(Position::start(), line.squares().map(mirrored)).ok())
            .flatten()
            .unwrap_or_else(|| line.clone())
    }

    /// The tree that goes with [`standard_line`](Self::standard_line).
    pub fn standard_tree(&self) -> Tree {
        let from_mirror = *self.line.start() == Game::mirrored_start();
        self.tree.mapped(if from_mirror { Symmetry::MirrorLeftRight } else { Symmetry::Identity })
    }

    /// The event, or for a game that has none, the site.
    pub fn occasion(&self) -> &str {
        self.tags.occasion(&self.event)
    }

    pub const fn position(&self) -> &Position {
        self.line.end()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(forfeit) = self.forfeit {
            return Some(Outcome::Ruled(forfeit));
        }
        self.position().is_over().then(|| {
            let discs = self.position().board.discs();
            let margin = discs.black.abs_diff(discs.white);
            match discs.black.cmp(&discs.white) {
                Ordering::Greater => Outcome::Won { winner: Side::Black, margin },
                Ordering::Less => Outcome::Won { winner: Side::White, margin },
                Ordering::Equal => Outcome::Draw,
            }
        })
    }

    /// The score that was stated for a game that stops early, or else the discs on the board.
    pub fn score(&self) -> BySide<u8> {
        self.forfeit.and_then(Ruling::score).unwrap_or_else(|| self.position().board.discs())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    pub fn stage(&self) -> Stage {
        if self.is_over() {
            Stage::Finished
        } else if self.line.plies() == 0 {
            Stage::New
        } else {
            Stage::Unfinished
        }
    }

    /// The seat whose turn it is, until the game is over.
    pub fn mover(&self) -> Option<&Seat> {
        (!self.is_over()).then(|| &self.seats[self.position().to_move])
    }

    /// Unless it is paused, a clock would run or the computer would move.
    pub fn goes_on_by_itself(&self) -> bool {
        self.clock.is_some() || self.mover().is_some_and(Seat::is_computer)
    }

    pub fn has_seat(&self, test: impl Fn(&Seat) -> bool) -> bool {
        self.seats.find(test).is_some()
    }

    /// The side of the one person at this keyboard, if there is exactly one.
    pub fn lone_person(&self) -> Option<Side> {
        self.seats.find(Seat::is_person).filter(|&side| !self.seats[!side].is_person())
    }

    /// The game is being played over the network, whether or not the other player is connected.
    pub fn is_network_game(&self) -> bool {
        self.has_seat(Seat::is_remote) && !self.is_over()
    }

    /// Notes the host's side in the lowest bit of the identity, which goes over the wire.
    pub fn set_host_side(&mut self, side: Side) {
        self.identity = self.identity & !1 | u64::from(side == Side::White);
    }

    /// Two players at one computer share a library, which then holds both their copies of a
    /// network game. This tells them apart.
    pub const fn is_hosts_copy(&self) -> bool {
        self.seats.white.is_person() == (self.identity & 1 == 1)
    }

    /// A finished game's players are history, and a network game's are not ours to change.
    pub fn can_reseat(&self) -> bool {
        !self.is_over() && !self.has_seat(Seat::is_remote)
    }

    /// Gives the sides to other players, and notes it if that changes a contest with the computer.
    pub fn reseat(&mut self, seats: BySide<Seat>) {
        let levels = |seats: &BySide<Seat>| seats.clone().map(|seat| seat.level());
        let is_own_game = self.has_seat(Seat::is_person) && self.awaits_first_own_move();
        self.aids.changed_players |= levels(&seats) != levels(&self.seats)
            && self.line.plies() > self.opening_plies
            && !is_own_game;
        self.seats = seats;
    }

    /// The seats, with each computer's level changed.
    pub fn seats_with_levels(&self, change: impl Fn(Level) -> Level) -> BySide<Seat> {
        self.seats.clone().map(|seat| seat.map_level(&change))
    }

    /// The first plies, which Undo leaves alone.
    pub fn fixed_plies(&self) -> usize {
        self.opening_plies.max(self.mailed_plies)
    }

    pub fn placed_discs(&self) -> usize {
        self.line.squares().count()
    }

    pub fn side_at(&self, ply: usize) -> Side {
        let first = self.line.start().to_move;
        if ply.is_multiple_of(2) { first } else { !first }
    }

    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.time_left_with(Duration::ZERO, side)
    }

    /// What the side would have left if it had been given `grace` more.
    pub fn time_left_with(&self, grace: Duration, side: Side) -> Option<Duration> {
        let clock = self.clock.as_ref()?;
        let granted = clock.granted(&self.line, side, self.opening_plies) + grace;
        Some(granted.saturating_sub(clock.used(&self.line, side)))
    }

    /// Nothing here is worth keeping: at most the computer has opened, and nobody has answered.
    pub fn is_untouched(&self) -> bool {
        let elsewhere = self.has_seat(Seat::is_distant);
        self.awaits_first_own_move()
            && self.has_usual_start()
            && !self.has_undone()
            && self.first_end.is_none()
            && self.recorded_plies == 0
            && self.tree.is_empty()
            && self.forfeit.is_none()
            && self.event.is_empty()
            && !elsewhere
    }

    /// A game can be given another clock at its start, also when it has been taken back there.
    pub fn can_change_clock(&self) -> bool {
        self.awaits_first_own_move() && !self.is_over() && !self.has_seat(Seat::is_distant)
    }

    /// The board holds at most the given opening, and the move with which a computer begins.
    fn awaits_first_own_move(&self) -> bool {
        let computer_opens = self.seats[self.side_at(self.fixed_plies())].is_computer();
        self.line.plies() <= self.fixed_plies() + usize::from(computer_opens)
    }

    /// # Errors
    /// If the move is illegal; the game is then unchanged.
    pub fn play(&mut self, attempt: Move) -> Result<(), IllegalMove> {
        let ply = self.line.plies();
        self.position().play(attempt)?;
        self.aids.take_backs |= self.has_undone() && self.has_seat(Seat::is_computer);
        self.forget_undone();
        self.line.play(attempt)?;
        if let Some(clock) = &mut self.clock {
            clock.end_turn(ply);
        }
        Ok(())
    }

    pub fn forfeit(&mut self, forfeit: Ruling) {
        self.forfeit = Some(forfeit);
        self.is_state_mailed = false;
        self.forget_undone();
    }
}
