//! The engine's speed, on positions from games that it played against itself.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::figure;
use crate::cli::Failure;
use crate::cli::engine::cores;
use crate::engine::pattern::{CHAMPION_TIME, Searcher, perft};
use crate::engine::{Engine, Job, Level, MoveRequest, ReviewRequest};
use crate::rules::{Line, Position};

/// A transcript to a line. They are fixed, so that figures from different releases compare.
const GAMES: &str = include_str!("games.txt");
const ENDGAME_EMPTIES: u8 = 22;
/// Champion is too slow to be timed on every move of a game.
const CHAMPION_STRIDE: usize = 9;

static NEVER: AtomicBool = AtomicBool::new(false);

pub fn run(out: &mut dyn Write) -> Result<(), Failure> {
    let (leaves, time) = timed(|| perft(&Position::start(), 10));
    figure(out, "perft 10", &format!("{} for {leaves} leaves", milliseconds(time)))?;

    let games: Vec<_> = GAMES.lines().map(replay).collect();
    let is_endgame = |position: &Position| position.board.empties() == ENDGAME_EMPTIES;
    let endgames: Vec<_> =
        games.iter().filter_map(|game| game.positions().find(is_endgame)).collect();
    for (threads, name) in [(1, "one thread"), (2, "two threads")] {
        let mut searcher = Searcher::new(threads);
        let ((), time) =
            timed(|| endgames.iter().for_each(|at| _ = searcher.solve(at, &NEVER, |_| ())));
        let label = format!("{} endgames of {ENDGAME_EMPTIES} empties, {name}", endgames.len());
        let millions = searcher.nodes() / 1_000_000;
        figure(out, &label, &format!("{} for {millions} million nodes", milliseconds(time)))?;
    }

    let mut engine = Engine::new(cores());
    let turns: Vec<_> = games[0].positions().filter(|at| at.board.can_move(at.to_move)).collect();
    let delays = turns.iter().take(40).map(|&position| stop_delay(&mut engine, position));
    figure(
        out,
        "longest delay in stopping a search",
        &milliseconds(delays.max().unwrap_or_default()),
    )?;

    for level in Level::ALL {
        let stride = if level == Level::Champion { CHAMPION_STRIDE } else { 1 };
        let requests = turns.iter().step_by(stride).map(|&position| request(position, level, 0));
        let count = requests.len() as u32;
        let ((), time) =
            timed(|| requests.for_each(|asked| _ = engine.choose(&asked, &NEVER, &mut |_| ())));
        figure(out, &format!("mean time for a move, {level}"), &milliseconds(time / count))?;
    }

    let review = Job::Review(ReviewRequest::of(&games[0]));
    let ((), time) = timed(|| engine.run(&review, &NEVER, &mut |_| ()));
    figure(out, "analysis of a whole game", &milliseconds(time))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (work(), began.elapsed())
}

fn milliseconds(time: Duration) -> String {
    let count = 1000.0 * time.as_secs_f64();
    format!("{count:.*} ms", if count < 10.0 { 3 } else { 0 })
}

const fn request(position: Position, level: Level, seed: u64) -> MoveRequest {
    MoveRequest { position, level, seed, move_time: CHAMPION_TIME, time_left: None }
}

fn replay(transcript: &str) -> Line {
    Line::from_transcript(transcript).expect("the games are legal")
}

/// How long Champion goes on after it is told to stop in the middle of its thinking.
fn stop_delay(engine: &mut Engine, position: Position) -> Duration {
    const THINKING: Duration = Duration::from_millis(50);
    let (stop, asked) = (AtomicBool::new(false), request(position, Level::Champion, 0));
    thread::scope(|scope| {
        let search = scope.spawn(|| engine.choose(&asked, &stop, &mut |_| ()));
        thread::sleep(THINKING);
        stop.store(true, Ordering::Relaxed);
        timed(|| search.join()).1
    })
}
