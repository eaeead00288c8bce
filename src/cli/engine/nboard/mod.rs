//! The NBoard protocol, version 2.
//!
//! Commands are carried out in order on the calling thread. Another reads ahead, so that `ping`
//! and `quit` can stop whatever was asked for before them.

mod clock;

use std::io::{BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use self::clock::Clocks;
use super::input::{self, InputLine, MAX_LINE_BYTES};
use super::player::{ENGINE_NAME, Player};
use crate::cli::Failure;
use crate::engine::pattern::Limit;
use crate::engine::{Job, MoveValue, Report, ReviewRequest, Value};
use crate::formats::exchange;
use crate::rules::{Line, Move, Side};

/// How many lines may wait their turn.
const BACKLOG: usize = 256;
/// For the value that goes with a move. Most levels have none of their own in discs, and the top
/// ones have just left theirs in the table.
const VALUING_TIME: Duration = Duration::from_millis(3);
/// With so few empty squares, solving takes no longer.
const SOLVED_EMPTIES: u8 = 10;

/// Answers commands until `quit` or the end of the input.
///
/// # Errors
/// If the input cannot be read or the output written. A bad command only gets a `status` line.
pub fn serve(
    player: Player,
    input: impl BufRead + Send + 'static,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (sender, commands) = mpsc::sync_channel(BACKLOG);
    let read_ahead = move || {
        let mut stop = Arc::new(AtomicBool::new(false));
        for line in input::lines(input) {
            if line.as_ref().is_ok_and(|line| matches!(first_word(&line.text).0, "ping" | "quit")) {
                std::mem::take(&mut stop).store(true, Ordering::Relaxed);
            }
            if sender.send((line, Arc::clone(&stop))).is_err() {
                break;
            }
        }
    };
    thread::Builder::new()
        .spawn(read_ahead)
        .map_err(|error| Failure::new(format!("cannot start a thread: {error}")))?;

    let mut game = NboardState { player, line: Line::default(), clocks: Clocks::default(), out };
    for (line, stop) in commands {
        let InputLine { text, overlong } = line?;
        let outcome = match first_word(&text) {
            ("quit", _) => break,
            _ if overlong => Err(Failure::new(format!("a line is over {MAX_LINE_BYTES} bytes"))),
            (command, rest) => game.execute(command, rest, &stop),
        };
        match outcome {
            Err(Failure::Message(cause)) => say(game.out, &format!("status Error: {cause}")),
            other => other,
        }?;
    }
    Ok(())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn say(out: &mut dyn Write, line: &str) -> Result<(), Failure> {
    writeln!(out, "{}", line.trim_end())?;
    Ok(out.flush()?)
}

struct NboardState<'a> {
    player: Player,
    line: Line,
    clocks: Clocks,
    out: &'a mut dyn Write,
}

impl NboardState<'_> {
    fn execute(&mut self, command: &str, rest: &str, stop: &AtomicBool) -> Result<(), Failure> {
        match (command, first_word(rest)) {
            ("nboard", _) => {
                say(self.out, &format!("set myname {}", ENGINE_NAME.replace(' ', "-")))
            }
            ("set", ("depth", depth)) => {
                let depth = count(depth, "set depth")?.try_into().unwrap_or(u8::MAX);
                self.player.engine.searcher().cap_depth(depth);
                Ok(())
            }
            ("set", ("game", ggf)) => self.set_game(ggf),
            ("move", _) => self.play(rest),
            ("go", _) => self.thinking(|game| game.go(stop)),
            ("hint", (moves, _)) => {
                let moves = count(moves, "hint")?;
                self.thinking(|game| game.hint(moves, stop))
            }
            ("analyze", _) => self.thinking(|game| game.analyze(stop)),
            ("ping", (number, _)) => say(self.out, &format!("pong {number}")),
            ("learn", _) => say(self.out, "learned"),
            // Version 1 sends a move without the word.
            _ if is_move(command) => self.play(command),
            _ => Ok(()),
        }
    }

    fn set_game(&mut self, ggf: &str) -> Result<(), Failure> {
        let games = exchange::read_text(ggf).map_err(Failure::new)?;
        if let Some(problem) = games.problems.first() {
            return Err(Failure::new(problem));
        }
        self.line = games.records.into_iter().next().unwrap_or_default().line;
        self.clocks = Clocks::of_game(ggf);
        Ok(())
    }

    /// A forced pass may be spoken or left out.
    fn play(&mut self, written: &str) -> Result<(), Failure> {
        match move_name(written).parse().map_err(Failure::new)? {
            Move::Pass => self.line.play(Move::Pass),
            Move::Place(square) => self.line.place(square),
        }
        .map_err(Failure::new)?;
        self.clocks.charge(!self.line.end().to_move, written);
        Ok(())
    }

    /// Follows a search with the effort that it took, and clears the status line.
    fn thinking(
        &mut self,
        search: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (began, before) = (Instant::now(), self.player.engine.searcher().nodes());
        search(self)?;
        let nodes = self.player.engine.searcher().nodes() - before;
        say(self.out, &format!("nodestats {nodes} {:.3}", began.elapsed().as_secs_f64()))?;
        say(self.out, "status")
    }

    fn go(&mut self, stop: &AtomicBool) -> Result<(), Failure> {
        let (position, began) = (*self.line.end(), Instant::now());
        let request = self.player.request(position, self.clocks.left(position.to_move));
        let chosen = self.player.choose(&request, stop);
        let after = position.play(chosen).unwrap_or(position.passed());
        let (searcher, go_on) = (self.player.engine.searcher(), AtomicBool::new(false));
        let limit = match after.board.empties() {
            empties @ ..=SOLVED_EMPTIES => Limit::Depth(empties.max(1)),
            _ => Limit::Time(VALUING_TIME),
        };
        let value = -searcher.position_value(&after, limit, &go_on);
        let seconds = began.elapsed().as_secs_f64();
        say(self.out, &format!("=== {}/{}/{seconds:.3}", spelled(chosen), in_discs(value)))
    }

    /// Lists the best `moves` after each pass of a search at full strength.
    fn hint(&mut self, moves: usize, stop: &AtomicBool) -> Result<(), Failure> {
        let passed = self.line.end().play(Move::Pass).ok();
        let position = passed.unwrap_or(*self.line.end());
        if position.is_over() {
            return say(self.out, &search_line(Move::Pass, Value::at_end(&position), 0));
        }
        let (limit, mut outcome) = (Limit::Time(self.player.move_time), Ok(()));
        let wanted = if passed.is_some() { 1 } else { moves };
        self.player.engine.searcher().leaders(&position, wanted, limit, stop, |values, depth| {
            let line = |&MoveValue { square, value }: &MoveValue| match passed {
                Some(_) => search_line(Move::Pass, -value, depth),
                None => search_line(Move::Place(square), value, depth),
            };
            outcome = values.iter().try_for_each(|each| say(self.out, &line(each)));
        });
        outcome
    }

    /// Values each position of the game for Black, as NBoard plots it, the last one first.
    fn analyze(&mut self, stop: &AtomicBool) -> Result<(), Failure> {
        let (request, mut verdicts) = (ReviewRequest::of(&self.line), Vec::new());
        self.player.engine.run(&Job::Review(request), stop, &mut |report| {
            if let Report::Verdict(verdict) = report {
                verdicts.push(verdict);
            }
        });
        if stop.load(Ordering::Relaxed) {
            return Ok(());
        }
        let limit = Limit::Time(self.player.move_time);
        let mut value = self.player.engine.searcher().position_value(self.line.end(), limit, stop);
        for ply in (0..=self.line.plies()).rev() {
            let verdict = verdicts.iter().rfind(|verdict| verdict.ply == ply);
            value = verdict.map_or(value, |verdict| verdict.best.value);
            let is_blacks = self.line.position_at(ply).to_move == Side::Black;
            let for_black = if is_blacks { value } else { -value };
            say(self.out, &format!("analysis {ply} {}", in_discs(for_black)))?;
            value = -value;
        }
        Ok(())
    }
}

/// Without the value and time that may follow.
fn move_name(written: &str) -> &str {
    written.split(['/', ' ']).next().unwrap_or(written)
}

fn is_move(written: &str) -> bool {
    move_name(written).parse::<Move>().is_ok()
}

fn count(word: &str, command: &str) -> Result<usize, Failure> {
    let number = word.parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| Failure::new(format!("{command} needs a whole number from 1")))
}

fn search_line(first: Move, value: Value, depth: u8) -> String {
    let depth = if value.proved { "100%".to_owned() } else { depth.to_string() };
    format!("search {} {} 0 {depth}", spelled(first), in_discs(value))
}

fn in_discs(value: Value) -> String {
    format!("{:.2}", f64::from(value.centidiscs) / 100.0)
}

fn spelled(chosen: Move) -> String {
    chosen.square().map_or_else(|| "PA".into(), |square| square.to_string().to_uppercase())
}
