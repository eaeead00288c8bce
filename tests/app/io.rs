//! The real host's threads, which the driver stands in for elsewhere.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pm_othello::effect::{Answer, Effect, EngineOrder, StoreAnswer, StoreOrder, Ticket};
use pm_othello::engine::{Job, Level, MoveRequest, Report};
use pm_othello::formats::exchange::Record;
use pm_othello::game::Game;
use pm_othello::io::Io;
use pm_othello::io::store::{folder, home_store};
use pm_othello::rules::{Line, Position};

use crate::driver::scratch;

fn start(data: &std::path::Path) -> (Io, Receiver<()>) {
    let (wake, woken) = mpsc::channel();
    (Io::start(data.to_owned(), move || _ = wake.send(())).0, woken)
}

fn next_answer(io: &Io, woken: &Receiver<()>) -> Answer {
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    io.next_answer().unwrap()
}

#[test]
fn a_move_overtakes_a_long_import_and_finishing_waits_for_all_of_it() {
    const GAMES: u32 = 500;
    let data = scratch();
    let ((mut io, woken), store) = (start(data.path()), home_store(data.path()));
    // While the test holds the lock, the orders pile up behind the first.
    let lock = folder::lock(&store).unwrap();
    for number in (1..=GAMES).chain([GAMES]) {
        let game = Game {
            number,
            ..Record::from(Line::default()).into_game(number.into(), Default::default())
        };
        io.order(Effect::Store(StoreOrder::Save { store: store.clone(), game: Box::new(game) }));
    }
    io.order(Effect::Store(StoreOrder::Scan(Ticket(1), store.clone())));
    drop(lock);
    let is_last =
        |answer| matches!(answer, Answer::Store(StoreAnswer::Saved { number: GAMES, .. }));
    assert!((0..2).any(|_| is_last(next_answer(&io, &woken))));
    let scanned =
        std::iter::repeat_with(|| next_answer(&io, &woken)).find_map(|answer| match answer {
            Answer::Store(StoreAnswer::Scanned { games, .. }) => Some(games.len()),
            _ => None,
        });
    assert_eq!(scanned, Some(GAMES as usize), "a scan finds the games that are not yet written");
    io.finish();
    assert_eq!(folder::numbers(&store).unwrap(), Vec::from_iter(1..=GAMES));
}

#[test]
fn a_search_that_is_stopped_still_gives_its_move() {
    let data = scratch();
    let (mut io, woken) = start(data.path());
    let position = Position::start();
    let (level, move_time) = (Level::Champion, Duration::from_secs(600));
    let job = Job::Move(MoveRequest { position, level, seed: 1, move_time, time_left: None });
    io.order(Effect::Engine(EngineOrder::Think(Ticket(7), Box::new(job))));
    io.order(Effect::Engine(EngineOrder::Stop(Ticket(7))));
    loop {
        if let Answer::Engine(Ticket(7), Report::Move(square)) = next_answer(&io, &woken) {
            return assert!(position.is_legal(square));
        }
    }
}
