//! The Go Text Protocol, version 2, as Quarry and GRhino use it for Othello.
//!
//! Some controllers send passes and some just skip the turn. So the game passes by itself, and a
//! spoken pass is only checked.

mod clock;

use std::io::{BufRead, Write};
use std::str::FromStr;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use self::clock::{Clock, Period};
use super::input::{self, InputLine};
use super::player::{ENGINE_NAME, Player};
use crate::cli::Failure;
use crate::engine::Value;
use crate::rules::{BySide, Line, Move, Position, Side, Square};

/// The text of a success or of a failure.
type Reply = Result<String, &'static str>;
type Handler = fn(&mut GtpState, &[&str]) -> Reply;

const DONE: Reply = Ok(String::new());
const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok(ENGINE_NAME.into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", |_, words| Ok(handler(exactly::<1>(words)?[0]).is_some().to_string())),
    ("list_commands", |_, _| Ok(command_names())),
    ("quit", |_, _| DONE),
    ("list_games", |_, _| Ok("Othello".into())),
    ("set_game", |_, words| set_game(words)),
    ("boardsize", GtpState::boardsize),
    ("clear_board", GtpState::clear_board),
    ("komi", |_, words| number::<f64>(exactly::<1>(words)?[0]).and(DONE)),
    ("play", GtpState::play),
    ("genmove", GtpState::genmove),
    ("reg_genmove", |game, words| Ok(spelled(game.think(side(exactly::<1>(words)?[0])?)?))),
    ("undo", GtpState::undo),
    ("time_settings", GtpState::time_settings),
    ("time_left", GtpState::time_left),
    ("final_score", GtpState::final_score),
    ("showboard", GtpState::showboard),
];

/// Answers commands until `quit` or the end of the input.
///
/// # Errors
/// If the input cannot be read or the output written. A bad command only gets its answer.
pub fn serve(player: Player, input: impl BufRead, out: &mut dyn Write) -> Result<(), Failure> {
    let mut game = GtpState {
        player,
        line: Line::default(),
        fresh_clock: Clock::default(),
        clocks: BySide::default(),
    };
    for line in input::lines(input) {
        let InputLine { text, overlong } = line?;
        let text = without_comment(&text);
        let words: Vec<_> = text.split_whitespace().collect();
        let (id, words) = match words.split_first() {
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", &words[..]),
            None => continue,
        };
        let reply = if overlong { Err("line too long") } else { game.execute(words) };
        match &reply {
            Ok(text) if text.is_empty() => write!(out, "={id}\n\n"),
            Ok(text) => write!(out, "={id} {text}\n\n"),
            Err(text) => write!(out, "?{id} {text}\n\n"),
        }?;
        out.flush()?;
        if reply.is_ok() && words[0] == "quit" {
            break;
        }
    }
    Ok(())
}

/// The protocol also drops control characters.
fn without_comment(line: &str) -> String {
    let kept = |symbol: &char| *symbol == '\t' || !symbol.is_control();
    line.chars().take_while(|&symbol| symbol != '#').filter(kept).collect()
}

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|command| command.0 == name).map(|command| command.1)
}

fn command_names() -> String {
    COMMANDS.iter().map(|command| command.0).collect::<Vec<_>>().join("\n")
}

fn set_game(words: &[&str]) -> Reply {
    if words.join(" ").eq_ignore_ascii_case("Othello") { DONE } else { Err("unsupported game") }
}

struct GtpState {
    player: Player,
    /// Never ends with a pass.
    line: Line,
    /// What each side starts a game with.
    fresh_clock: Clock,
    clocks: BySide<Clock>,
}

impl GtpState {
    fn execute(&mut self, words: &[&str]) -> Reply {
        let (name, arguments) = words.split_first().ok_or(SYNTAX_ERROR)?;
        handler(name).ok_or("unknown command")?(self, arguments)
    }

    /// The position with any forced pass made.
    fn position(&self) -> Position {
        self.line.end().play(Move::Pass).unwrap_or(*self.line.end())
    }

    fn boardsize(&mut self, words: &[&str]) -> Reply {
        let [size] = exactly(words)?;
        if number::<i64>(size)? == 8 { self.clear_board(&[]) } else { Err("unacceptable size") }
    }

    fn clear_board(&mut self, _: &[&str]) -> Reply {
        self.line = Line::default();
        self.clocks = BySide::from_fn(|_| self.fresh_clock);
        DONE
    }

    fn play(&mut self, words: &[&str]) -> Reply {
        let [color, vertex] = exactly(words)?;
        let (side, position) = (side(color)?, self.position());
        let Move::Place(square) = vertex.parse().map_err(|_| SYNTAX_ERROR)? else {
            return if position.board.can_move(side) { Err(ILLEGAL_MOVE) } else { DONE };
        };
        if side == position.to_move && self.line.place(square).is_ok() {
            DONE
        } else {
            Err(ILLEGAL_MOVE)
        }
    }

    fn genmove(&mut self, words: &[&str]) -> Reply {
        let side = side(exactly::<1>(words)?[0])?;
        let began = Instant::now();
        let chosen = self.think(side)?;
        if let Move::Place(square) = chosen {
            self.line.place(square).map_err(|_| ILLEGAL_MOVE)?;
            self.clocks[side].charge(began.elapsed());
        }
        Ok(spelled(chosen))
    }

    fn think(&mut self, side: Side) -> Result<Move, &'static str> {
        let position = self.position();
        if !position.board.can_move(side) {
            return Ok(Move::Pass);
        }
        if side != position.to_move {
            return Err("the other side is to move");
        }
        let mut request = self.player.request(position, self.clocks[side].sudden_death());
        if let Some(limit) = self.clocks[side].move_limit() {
            request.move_time = request.move_time.min(limit);
        }
        Ok(self.player.choose(&request, &AtomicBool::new(false)))
    }

    /// Takes back a disc; a pass is not a step.
    fn undo(&mut self, _: &[&str]) -> Reply {
        let kept = self.line.squares().count().checked_sub(1).ok_or("cannot undo")?;
        self.line = Line::from_squares(*self.line.start(), self.line.squares().take(kept))
            .map_err(|_| "cannot undo")?;
        DONE
    }

    fn time_settings(&mut self, words: &[&str]) -> Reply {
        let [main, time, moves] = exactly(words)?;
        self.fresh_clock = Clock::new(seconds(main)?, period(time, moves)?);
        self.clocks = BySide::from_fn(|_| self.fresh_clock);
        DONE
    }

    fn time_left(&mut self, words: &[&str]) -> Reply {
        let [color, time, moves] = exactly(words)?;
        self.clocks[side(color)?].set(period(time, moves)?);
        DONE
    }

    fn final_score(&mut self, _: &[&str]) -> Reply {
        if !self.line.end().is_over() {
            return Err("cannot score");
        }
        let for_black = Position { to_move: Side::Black, ..*self.line.end() };
        Ok(match Value::at_end(&for_black).discs() {
            0 => "0".into(),
            margin @ 1.. => format!("B+{margin}"),
            margin => format!("W+{}", -margin),
        })
    }

    fn showboard(&mut self, _: &[&str]) -> Reply {
        let position = self.position();
        let mut diagram = if position.is_over() {
            "Game over".to_owned()
        } else {
            format!("Next move: {}", position.to_move)
        };
        diagram += "\n    a b c d e f g h";
        for square in Square::all() {
            if square.column() == 0 {
                diagram += &format!("\n  {}", square.row() + 1);
            }
            diagram += match position.board.get(square) {
                Some(Side::Black) => " X",
                Some(Side::White) => " O",
                None => " .",
            };
        }
        Ok(diagram)
    }
}

fn spelled(chosen: Move) -> String {
    chosen.square().map_or_else(|| "pass".into(), |square| square.to_string().to_uppercase())
}

fn exactly<'a, const N: usize>(words: &[&'a str]) -> Result<[&'a str; N], &'static str> {
    words.try_into().map_err(|_| SYNTAX_ERROR)
}

fn side(color: &str) -> Result<Side, &'static str> {
    match color.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Side::Black),
        "w" | "white" => Ok(Side::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn number<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

/// A clock that has run out may be reported as negative.
fn seconds(word: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(number::<f64>(word)?.clamp(0.0, u32::MAX.into()))
        .map_err(|_| SYNTAX_ERROR)
}

fn period(time: &str, moves: &str) -> Result<Period, &'static str> {
    Ok(Period { time: seconds(time)?, moves: number(moves)? })
}
