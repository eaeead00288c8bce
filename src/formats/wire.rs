//! The messages of network play: one line of UTF-8 each, which `io` encrypts. `docs/protocols.md`
//! describes them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::game::{Clock, MAX_NAME_CHARS};
use crate::rules::{Line, Side, Square};

pub const VERSION: u32 = 2;
pub const DEFAULT_PORT: u16 = 1994;
/// The longest message, a whole game with its times and a name, is about half of this.
pub const MAX_LINE_BYTES: usize = 4096;
pub const MAX_LINES_PER_SECOND: u32 = 200;

/// The one line that each end sends in clear.
pub fn greeting() -> String {
    format!("othello {VERSION}\n")
}

/// Every version begins its first line with the same word and its own number.
pub fn version_in_greeting(line: &str) -> Option<u32> {
    line.strip_prefix("othello ")?.split_whitespace().next()?.parse().ok()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The guest's first line.
    Join(Request),
    /// The host's first line, to a guest who is let in.
    Welcome(Box<Welcome>),
    /// The host's only line to a guest who comes when the seat is taken.
    Busy,
    /// `ply` counts the moves before this one, passes included. Passes are never sent.
    Move {
        ply: usize,
        square: Square,
        spent: Duration,
    },
    /// The game ended after `ply` moves, whatever move may have crossed this message.
    Resign {
        ply: usize,
    },
    /// Likewise, because that side's time is up.
    Flag {
        loser: Side,
        ply: usize,
    },
    /// Gets exactly one `Accept` or `Decline`, and the asker does not move until then.
    Ask {
        offer: Offer,
        ply: usize,
    },
    Accept,
    Decline,
    /// Asks for a `Decline`, if the answer is not yet on its way.
    Withdraw,
    Ping,
    Bye,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// The identity of the interrupted game that the guest has on the board, if there is one.
    pub interrupted: Option<u64>,
    pub name: String,
}

/// The game as the host has it. It starts from the standard position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Welcome {
    pub identity: u64,
    pub host_side: Side,
    pub line: Line,
    pub clock: Option<Clock>,
    /// The game waits until the players agree to resume it.
    pub is_paused: bool,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TakeBack,
    Pause,
    Resume,
    Rematch,
}

const SIDES: [(&str, Side); 2] = [("black", Side::Black), ("white", Side::White)];
const STATES: [(&str, bool); 2] = [("paused", true), ("running", false)];
const OFFERS: [(&str, Offer); 4] = [
    ("takeback", Offer::TakeBack),
    ("pause", Offer::Pause),
    ("resume", Offer::Resume),
    ("rematch", Offer::Rematch),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMessageError;

/// The secret that the two players share. It is never sent. Case, spaces and hyphens do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseCodeError;

impl Code {
    pub const MAX_CHARS: usize = 64;

    pub fn random(rng: &mut fastrand::Rng) -> Code {
        // Nothing here is mistaken for something else when read aloud or from a screen.
        const ALPHABET: &[u8] = b"ACDEFGHJKMNPQRTUVWXY34679";
        Code((0..6).map(|_| char::from(ALPHABET[rng.usize(..ALPHABET.len())])).collect())
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Code, ParseCodeError> {
        let code = text.replace(|symbol: char| symbol.is_whitespace() || symbol == '-', "");
        let fits = (1..=Code::MAX_CHARS).contains(&code.chars().count());
        if fits && !code.contains(char::is_control) {
            Ok(Code(code.to_ascii_uppercase()))
        } else {
            Err(ParseCodeError)
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Message::Join(Request { interrupted, name }) => {
                let game = interrupted.map_or("-".to_owned(), |it| format!("{it:016x}"));
                write!(f, "join {game} {}", plain_name(name))
            }
            Message::Welcome(welcome) => write!(f, "game {welcome}"),
            Message::Busy => f.write_str("busy"),
            Message::Move { ply, square, spent } => {
                write!(f, "move {ply} {square} {}", spent.as_millis())
            }
            Message::Resign { ply } => write!(f, "resign {ply}"),
            Message::Flag { loser, ply } => write!(f, "flag {} {ply}", word(&SIDES, loser)),
            Message::Ask { offer, ply } => write!(f, "ask {} {ply}", word(&OFFERS, offer)),
            Message::Accept => f.write_str("accept"),
            Message::Decline => f.write_str("decline"),
            Message::Withdraw => f.write_str("withdraw"),
            Message::Ping => f.write_str("ping"),
            Message::Bye => f.write_str("bye"),
        }
    }
}

impl fmt::Display for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clock = self.clock.clone().unwrap_or(Clock::new(0, 0));
        let timed = self.line.moves().iter().enumerate().map(|(ply, played)| {
            format!("{played}:{}", clock.spent.get(ply).map_or(0, Duration::as_millis))
        });
        let moves = timed.collect::<Vec<_>>().join(",");
        write!(
            f,
            "{:016x} {} {} {} {} {} {} {}",
            self.identity,
            word(&SIDES, &self.host_side),
            word(&STATES, &self.is_paused),
            clock.allowance.as_millis(),
            clock.increment.as_millis(),
            clock.turn.as_millis(),
            if moves.is_empty() { "-" } else { &moves },
            plain_name(&self.name)
        )
    }
}

impl FromStr for Message {
    type Err = ParseMessageError;

    fn from_str(line: &str) -> Result<Message, ParseMessageError> {
        let mut words = Words(line);
        words.message().filter(|_| words.0.is_empty()).ok_or(ParseMessageError)
    }
}

/// What is left of a line.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn next(&mut self) -> &'a str {
        let (first, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        first
    }

    fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.next().parse().ok()
    }

    fn among<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        let wanted = self.next();
        table.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value)
    }

    fn name(&mut self) -> String {
        plain_name(std::mem::take(&mut self.0))
    }

    fn request(&mut self) -> Option<Request> {
        let interrupted = match self.next() {
            "-" => None,
            identity => Some(u64::from_str_radix(identity, 16).ok()?),
        };
        Some(Request { interrupted, name: self.name() })
    }

    fn welcome(&mut self) -> Option<Welcome> {
        let identity = u64::from_str_radix(self.next(), 16).ok()?;
        let (host_side, is_paused) = (self.among(&SIDES)?, self.among(&STATES)?);
        let mut time = || milliseconds(self.next());
        let (allowance, increment, turn) = (time()?, time()?, time()?);
        let (mut line, mut spent) = (Line::default(), Vec::new());
        for timed in self.next().split(',').filter(|&timed| timed != "-") {
            let (played, time) = timed.split_once(':')?;
            line.play(played.parse().ok()?).ok()?;
            spent.push(milliseconds(time)?);
        }
        let clock = (!allowance.is_zero()).then_some(Clock { allowance, increment, spent, turn });
        Some(Welcome { identity, host_side, line, clock, is_paused, name: self.name() })
    }

    fn message(&mut self) -> Option<Message> {
        Some(match self.next() {
            "join" => Message::Join(self.request()?),
            "game" => Message::Welcome(Box::new(self.welcome()?)),
            "busy" => Message::Busy,
            "move" => Message::Move {
                ply: self.parse()?,
                square: self.parse()?,
                spent: milliseconds(self.next())?,
            },
            "resign" => Message::Resign { ply: self.parse()? },
            "flag" => Message::Flag { loser: self.among(&SIDES)?, ply: self.parse()? },
            "ask" => Message::Ask { offer: self.among(&OFFERS)?, ply: self.parse()? },
            "accept" => Message::Accept,
            "decline" => Message::Decline,
            "withdraw" => Message::Withdraw,
            "ping" => Message::Ping,
            "bye" => Message::Bye,
            _ => return None,
        })
    }
}

/// No time in a game is longer than the longest allowance, an increment for every square, and a
/// little grace.
fn milliseconds(word: &str) -> Option<Duration> {
    let time = Duration::from_millis(word.parse().ok()?);
    let longest = Clock::new(Clock::MAX_MINUTES + 1, Clock::MAX_INCREMENT_SECONDS);
    (time <= longest.allowance + longest.increment * 64).then_some(time)
}

fn word<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> &'static str {
    table.iter().find(|(_, entry)| entry == value).map_or("", |&(name, _)| name)
}

/// Removes control characters, with which a name could drive a terminal that shows it.
fn plain_name(name: &str) -> String {
    name.chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME_CHARS).collect()
}
