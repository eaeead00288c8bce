//! The real host's threads, which the driver stands in for elsewhere.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use pm_othello::effect::{Answer, Effect, EngineOrder, FileOrder, StoreAnswer, StoreOrder, Ticket};
use pm_othello::engine::{Job, Level, MoveRequest, Report};
use pm_othello::formats::exchange::Record;
use pm_othello::formats::stored;
use pm_othello::game::Game;
use pm_othello::io::Io;
use pm_othello::io::store::{folder, home_store};
use pm_othello::rules::{Line, Position};

use crate::driver::scratch;

fn start(data: &std::path::Path) -> (Io, Receiver<()>) {
    let (wake, woken) = mpsc::channel();
    (Io::start(data.to_owned(), move || _ = wake.send(())).0, woken)
}

fn next_answer(io: &mut Io, woken: &Receiver<()>) -> Answer {
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    io.next_answer().unwrap()
}

fn game(number: u32) -> Game {
    Game { number, ..Record::from(Line::default()).into_game(number.into(), Default::default()) }
}

#[test]
fn a_batch_counts_only_what_is_stored_and_finishing_waits_for_a_move_behind_it() {
    let data = scratch();
    let ((mut io, woken), store) = (start(data.path()), home_store(data.path()));
    let games = (1..=100).map(game).collect();
    io.order(Effect::Store(StoreOrder::SaveAll { store: store.clone(), games, import: None }));
    io.order(Effect::Store(StoreOrder::Save { store: store.clone(), game: Box::new(game(101)) }));
    let Answer::Store(StoreAnswer::Batch { mut numbers, failure: None }) =
        next_answer(&mut io, &woken)
    else {
        panic!("the batch is answered first");
    };
    io.finish();
    assert_eq!(numbers, Vec::from_iter(1..=numbers.len().max(1) as u32));
    numbers.push(101);
    assert_eq!(folder::numbers(&store).unwrap(), numbers);
}

#[test]
fn a_second_scan_reads_only_the_files_that_have_changed() {
    let data = scratch();
    let ((mut io, woken), store) = (start(data.path()), home_store(data.path()));
    let write = |game: Game| {
        let text = stored::write_game(&game).unwrap();
        std::fs::write(folder::game_path(&store, game.number), text).unwrap();
    };
    let mut scan = |known| {
        io.order(Effect::Store(StoreOrder::Scan {
            ticket: Ticket(1),
            store: store.clone(),
            known,
        }));
        match next_answer(&mut io, &woken) {
            Answer::Store(StoreAnswer::Scanned { found, .. }) => found,
            other => panic!("{other:?}"),
        }
    };
    (1..=4).map(game).for_each(write);
    let ids: Vec<_> = scan(Vec::new()).games.iter().map(|game| game.id).collect();
    write(Game { event: "Changed".into(), ..game(2) });
    write(game(5));
    std::fs::remove_file(folder::game_path(&store, 3)).unwrap();
    let found = scan(ids.clone());
    assert_eq!(Vec::from_iter(found.games.iter().map(|game| game.number)), [2, 5]);
    assert_eq!(found.unchanged, [ids[0], ids[3]]);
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
        if let Answer::Engine(Ticket(7), Report::Move(square)) = next_answer(&mut io, &woken) {
            return assert!(position.is_legal(square));
        }
    }
}

#[test]
fn finishing_waits_for_the_users_files_and_returns_the_writes_that_failed() {
    let (data, bytes) = (scratch(), vec![b'x'; 1 << 22]);
    let (mut io, _woken) = start(&data.path().join("data"));
    for (number, name) in [(1, "game.txt"), (2, "missing/game.txt")] {
        let (path, bytes) = (data.path().join(name), bytes.clone());
        io.order(Effect::File(
            Ticket(number),
            FileOrder::Write { path, bytes, may_replace: false },
        ));
    }
    let problems: Vec<String> = io.finish().iter().map(ToString::to_string).collect();
    assert!(std::fs::read(data.path().join("game.txt")).unwrap() == bytes);
    assert!(matches!(&problems[..], [it] if it.contains("game.txt has failed")), "{problems:?}");
}
