//! The messages of network play: one line of UTF-8 each. `docs/protocols.md` describes them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::game::{Clock, MAX_NAME_CHARS};
use crate::rules::{Line, Move, Side, Square};

pub const VERSION: u32 = 1;
pub const DEFAULT_PORT: u16 = 1994;
/// The longest message, a whole game with its times and a name, is about half of this.
pub const MAX_LINE_BYTES: usize = 4096;
pub const MAX_LINES_PER_SECOND: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The guest's first line.
    Join(Request),
    /// The host's first line, to a guest who is let in.
    Welcome(Box<Welcome>),
    /// The host's only line to anyone else.
    Refuse(Refusal),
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
    pub code: Code,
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
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Code,
    Busy,
    Protocol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TakeBack,
    Pause,
    Resume,
    Rematch,
}

const SIDES: [(&str, Side); 2] = [("black", Side::Black), ("white", Side::White)];
const REFUSALS: [(&str, Refusal); 3] =
    [("code", Refusal::Code), ("busy", Refusal::Busy), ("protocol", Refusal::Protocol)];
const OFFERS: [(&str, Offer); 4] = [
    ("takeback", Offer::TakeBack),
    ("pause", Offer::Pause),
    ("resume", Offer::Resume),
    ("rematch", Offer::Rematch),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WireError {
    Version(u32),
    Nonsense,
}

/// The word that lets a guest in. Case, spaces and hyphens do not count.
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
            Message::Join(Request { code, interrupted, name }) => {
                let game = interrupted.map_or("-".to_owned(), |it| format!("{it:016x}"));
                write!(f, "othello {VERSION} join {code} {game} {}", plain_name(name))
            }
            Message::Welcome(welcome) => write!(f, "othello {VERSION} game {welcome}"),
            Message::Refuse(why) => write!(f, "othello {VERSION} refuse {}", word(&REFUSALS, why)),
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
        let clock = self.clock.clone().unwrap_or(Clock::minutes(0));
        let timed = self.line.moves().iter().enumerate().map(|(ply, played)| {
            format!("{played}:{}", clock.spent.get(ply).map_or(0, Duration::as_millis))
        });
        let moves = timed.collect::<Vec<_>>().join(",");
        write!(
            f,
            "{:016x} {} {} {} {} {}",
            self.identity,
            word(&SIDES, &self.host_side),
            clock.allowance.as_millis(),
            clock.turn.as_millis(),
            if moves.is_empty() { "-" } else { &moves },
            plain_name(&self.name)
        )
    }
}

impl FromStr for Message {
    type Err = WireError;

    fn from_str(line: &str) -> Result<Message, WireError> {
        let mut words = Words(line);
        let message = match words.next() {
            "othello" => match words.parse().ok_or(WireError::Nonsense)? {
                VERSION => words.handshake(),
                other => return Err(WireError::Version(other)),
            },
            verb => words.message(verb),
        };
        message.filter(|_| words.0.is_empty()).ok_or(WireError::Nonsense)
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

    fn handshake(&mut self) -> Option<Message> {
        Some(match self.next() {
            "join" => Message::Join(self.request()?),
            "game" => Message::Welcome(Box::new(self.welcome()?)),
            "refuse" => Message::Refuse(self.among(&REFUSALS)?),
            _ => return None,
        })
    }

    fn request(&mut self) -> Option<Request> {
        let code = self.parse()?;
        let interrupted = match self.next() {
            "-" => None,
            identity => Some(u64::from_str_radix(identity, 16).ok()?),
        };
        Some(Request { code, interrupted, name: self.name() })
    }

    fn welcome(&mut self) -> Option<Welcome> {
        let identity = u64::from_str_radix(self.next(), 16).ok()?;
        let host_side = self.among(&SIDES)?;
        let (allowance, turn) = (milliseconds(self.next())?, milliseconds(self.next())?);
        let (mut line, mut spent) = (Line::default(), Vec::new());
        for timed in self.next().split(',').filter(|&timed| timed != "-") {
            let (played, time) = timed.split_once(':')?;
            line.play(if played == "pass" {
                Move::Pass
            } else {
                Move::Place(played.parse().ok()?)
            })
            .ok()?;
            spent.push(milliseconds(time)?);
        }
        let clock = (!allowance.is_zero()).then_some(Clock { allowance, spent, turn });
        Some(Welcome { identity, host_side, line, clock, name: self.name() })
    }

    fn message(&mut self, verb: &str) -> Option<Message> {
        Some(match verb {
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

/// No time in a game is longer than the longest allowance and a little grace.
fn milliseconds(word: &str) -> Option<Duration> {
    let time = Duration::from_millis(word.parse().ok()?);
    (time <= Clock::minutes(Clock::MAX_MINUTES + 1).allowance).then_some(time)
}

fn word<T: PartialEq>(table: &[(&'static str, T)], value: &T) -> &'static str {
    table.iter().find(|(_, entry)| entry == value).map_or("", |&(name, _)| name)
}

/// A name can neither end a line nor drive a terminal.
fn plain_name(name: &str) -> String {
    name.chars().filter(|symbol| !symbol.is_control()).take(MAX_NAME_CHARS).collect()
}
