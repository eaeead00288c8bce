//! What release 1.0.0 stored and sent when it was played in a real window. The fixtures are never edited.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use pm_othello::app::Event;
use pm_othello::effect::{Answer, NetAnswer, NetError, NetOrder, Ticket};
use pm_othello::engine::Level;
use pm_othello::game::{Game, Ruling, Seat};
use pm_othello::rules::{BySide, Side};

use crate::driver::{Driver, scratch};
use crate::{P, W};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/fixtures/release-1.0.0").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

fn game_file(number: u32) -> String {
    format!("data/games/game-{number:06}.ron")
}

/// Starts on the old data folder, at the game of that number.
fn at_game(number: u32) -> Driver {
    let root = scratch();
    fs::create_dir_all(root.path().join("data/games")).unwrap();
    for name in (1..=9).map(game_file).chain(["data/settings.ron".into()]) {
        fs::write(root.path().join(&name), text(&name)).unwrap();
    }
    let mut driver = Driver::start(root, &[]);
    for _ in number..9 {
        driver.keys("PgUp");
    }
    assert_eq!(driver.game().number, number);
    driver
}

#[test]
fn its_games_open_whole_and_their_files_stay_as_they_are() {
    let person = |name: &str| Seat::Person(name.into());
    let by_mail = |name: &str| Seat::Correspondent(name.into());
    let expected = [
        (person("Zoë"), person("Ben"), W, None),
        (person("Zoë"), person("Ben"), "f5d6c3", None),
        (
            person("Ann Lee"),
            person("Søren Ås"),
            "f5f6e6f4",
            Some(Ruling::Win { winner: Side::White }),
        ),
        (person(""), person(""), "d6", None),
        (person("Zoë"), Seat::Remote(String::new()), "c4e3f5", None),
        (person("East"), by_mail("Wèst"), &format!("{P}a3e3"), None),
        (
            by_mail("East"),
            person("Wèst"),
            "f5f4e3",
            Some(Ruling::Resignation { winner: Side::Black }),
        ),
        (
            person("Zoë"),
            Seat::Computer(Level::Master),
            "f5d6",
            Some(Ruling::Timeout { winner: Side::White }),
        ),
        (person("Zoë"), Seat::Computer(Level::Champion), "d3c3", None),
    ];
    let driver = at_game(1);
    let games: Vec<&Game> = driver.session().library().games().collect();
    assert_eq!(games.len(), expected.len());
    for (number, (black, white, moves, forfeit)) in (1..).zip(expected) {
        let game = games.iter().find(|game| game.number == number).unwrap();
        assert_eq!(game.seats, BySide::new(black, white));
        assert_eq!((game.line.transcript().as_str(), game.forfeit), (moves, forfeit));
        let on_disk = driver.data().join("..").join(game_file(number));
        assert_eq!(fs::read_to_string(on_disk).unwrap(), text(&game_file(number)));
    }
}

#[test]
fn its_games_go_on_where_they_stopped() {
    let mut undone = at_game(2);
    undone.keys("Ctrl+y Ctrl+y");
    assert_eq!(undone.transcript(), "f5d6c3d3c4");

    let imported = at_game(3);
    assert_eq!([&imported.game().event, &imported.game().date], ["Köln Open", "1994-01-28"]);
    assert_eq!(at_game(4).game().line.start().to_move, Side::White);

    let mut mailed = at_game(6);
    mailed.keys("Ctrl+z");
    assert_eq!(mailed.transcript(), format!("{P}a3e3"), "a move that was sent is final");

    // Black had used 594 ms on the first move and 4,858 on the second, of five minutes.
    let mut timed = at_game(9);
    timed.keys("Ctrl+r");
    timed.wait(2000);
    timed.keys("Ctrl+p");
    let Game { clock, line, .. } = timed.game();
    assert_eq!(clock.as_ref().unwrap().left(line, Side::Black), Duration::from_millis(292_548));
}

#[test]
fn its_settings_hold() {
    let driver = at_game(9);
    let settings = driver.session().settings();
    assert_eq!((settings.name.as_str(), settings.level), ("Zoë", Level::Champion));
    assert_eq!((settings.timed, settings.minutes, settings.champion_seconds), (true, 5, 7));
    let view = &settings.view;
    assert!(settings.keep_awake && !settings.sound.enabled && !view.panels);
    assert!(view.coordinates && view.legal_moves && view.move_list && view.background == 2);
    assert!(driver.session().preferences().scheme().is_one_bit());
}

#[test]
fn its_letters_are_answered_with_one_that_it_accepted() {
    let block = |letter: &str| letter[letter.find('[').unwrap()..].to_owned();
    let mut driver = Driver::new();
    for (number, answer) in (1..).zip(["c3", "b2", "a1", "d6", "c1a3e3"]) {
        driver.paste(&text(&format!("letters/sent-{number}.txt")));
        driver.play(answer);
        driver.keys("[Send move...] c");
    }
    assert_eq!(block(&driver.clipboard), block(&text("letters/accepted.txt")));
}

/// Stands in for the old release at the other end of a connection.
struct Recording {
    driver: Driver,
    connection: Ticket,
    listener: Option<Ticket>,
}

impl Recording {
    fn tell(&mut self, ticket: Ticket, answer: NetAnswer) {
        self.driver.send(Event::Answer(Answer::Net(ticket, answer)));
    }

    /// The next line that the program has sent, if any.
    fn heard(&mut self) -> Option<String> {
        loop {
            match self.driver.net_orders.pop_front()? {
                (_, NetOrder::Send(line)) => return Some(line),
                (ticket, NetOrder::Listen(address)) => {
                    self.listener = Some(ticket);
                    self.tell(ticket, NetAnswer::Listening(address));
                }
                (ticket, NetOrder::Connect(_)) => {
                    self.connection = ticket;
                    self.tell(ticket, NetAnswer::Connected);
                }
                (_, NetOrder::Close) => {}
            }
        }
    }

    fn say(&mut self, line: &str) {
        assert_eq!(self.heard(), None, "before {line}");
        let mut words: Vec<String> = line.split(' ').map(Into::into).collect();
        if let Some(listener) = self.listener.filter(|_| line.starts_with("othello 1 join")) {
            if words[4] != "-" {
                words[4] = format!("{:016x}", self.driver.game().identity);
            }
            self.connection = Ticket(self.connection.0 + 1);
            self.tell(listener, NetAnswer::Accepted(self.connection));
        }
        self.tell(self.connection, NetAnswer::Line(words.join(" ")));
    }

    /// Does what the user did to send that line.
    fn cause(&mut self, line: &str) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["move", _, square, _] => self.driver.place(square),
            ["ask", "takeback", _] => self.driver.keys("Ctrl+z"),
            ["ask", "pause", _] => self.driver.keys("Ctrl+p"),
            ["ask", "resume", "0"] => self.driver.keys("Ctrl+g"),
            ["ask", "resume", _] => self.driver.keys("Ctrl+r"),
            ["ask", "rematch", _] => self.driver.menu("Rematch"),
            ["accept"] => self.driver.keys("y"),
            ["decline"] => self.driver.keys("n"),
            ["withdraw"] => self.driver.keys("Esc"),
            ["resign", _] => self.driver.keys("[Resign] y"),
            ["bye"] => self.driver.send(Event::Terminate),
            _ => panic!("{line} was not sent"),
        }
    }
}

/// A line without what differs from run to run: times, and the identity that a host makes up.
fn gist(line: &str) -> String {
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["move", ply, square, _] => format!("move {ply} {square}"),
        ["othello", version, "game", _, side, allowance, _, moves, name] => {
            let moves: Vec<_> = moves.split(',').filter_map(|it| it.split(':').next()).collect();
            format!("othello {version} game {side} {allowance} {moves:?} {name}")
        }
        _ => line.to_owned(),
    }
}

/// The program is told what the old release said, and must say again what that one accepted.
fn replay(recording: &str, driver: Driver, flags: &[&str]) -> Driver {
    let driver = driver.twin(flags);
    let mut wire = Recording { driver, connection: Ticket::FIRST_ACCEPTED, listener: None };
    for entry in text(recording).lines() {
        match entry.split_once(": ").unwrap() {
            ("old", line) => wire.say(line),
            ("new", line) => {
                let sent = wire.heard().or_else(|| {
                    wire.cause(line);
                    wire.heard()
                });
                assert_eq!(sent.as_deref().map(gist), Some(gist(line)));
            }
            _ if wire.listener.is_some() => {
                wire.tell(wire.connection, NetAnswer::Closed(NetError::ClosedByPeer));
            }
            _ => wire.driver = wire.driver.twin(flags),
        }
    }
    wire.driver
}

/// Each recording has a whole timed game with take-backs, pauses and a reconnection, and two
/// rematches that end in resignations.
#[test]
fn it_plays_as_the_host_and_as_the_guest() {
    let mut host = Driver::new();
    host.keys("[More settings...] Alt+n");
    host.type_text("East");
    host.keys("Alt+t Tab 2 0 Enter");
    let host = replay("wire-new-hosts.txt", host, &["--host", "1994", "--code", "K7M3PX"]);
    let guest =
        replay("wire-old-hosts.txt", Driver::new(), &["--join", "1994", "--code", "K7M3PX"]);
    for driver in [host, guest] {
        let games = driver.stored_games(&driver.data().join("games"));
        let [whole, second, third] = &games[..] else { panic!("{games:?}") };
        assert_eq!(whole.line.end().board.discs(), BySide::new(18, 46));
        for (game, moves) in [(second, "d3c3b3"), (third, "d3c3")] {
            assert_eq!(game.line.transcript(), moves);
            assert_eq!(game.forfeit, Some(Ruling::Resignation { winner: Side::Black }));
        }
    }
}
