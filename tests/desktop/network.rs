//! Live play over TCP, on loopback only.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant};

use pm_othello::rules::Side;

use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, replay};

const CODE: &str = "K7M3PX";

fn free_port() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string()
}

fn host(desktop: &Desktop, port: &str) -> Process {
    let process = desktop.play(&["--host", port, "--code", CODE]);
    desktop.expect(&format!("127.0.0.1:{port}"));
    process
}

#[test]
fn two_copies_play_a_whole_game_with_a_pass_and_a_kill_in_it() {
    let (desktops, port) = ([Desktop::start(PROGRAM), Desktop::start(PROGRAM)], free_port());
    let join = || {
        let guest = desktops[1].play(&["--join", &format!("127.0.0.1:{port}"), "--code", CODE]);
        desktops.iter().for_each(|desktop| desktop.expect("You are connected"));
        guest
    };
    let _host = host(&desktops[0], &port);
    let mut guest = join();
    let (opening, mut played) = ("d3c3b3b2b1a1f5d6d7c1", String::new());
    while !replay(&played).end().is_over() {
        if played.len() == 40 {
            drop(guest);
            desktops[0].expect("hung up");
            guest = join();
        }
        let mut position = *replay(&played).end();
        if position.must_pass() {
            desktops[usize::from(position.to_move == Side::White)].expect("You must pass.");
            position.to_move = !position.to_move;
        }
        let first = position.legal_squares().next().unwrap().to_string();
        let square = opening.get(played.len()..played.len() + 2).unwrap_or(&first);
        desktops[usize::from(position.to_move == Side::White)].type_square(square);
        played += square;
        until("both copies to store the move", || {
            desktops.iter().all(|it| it.transcript() == played).then_some(())
        });
    }
    assert_eq!(desktops[0].games(), desktops[1].games());
    assert_eq!(desktops[0].games()[0][1], "finished");
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn new(port: &str) -> Client {
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Client(BufReader::new(stream))
    }

    fn send(mut self, bytes: impl AsRef<[u8]>) -> Client {
        // The host may hang up before it has all been written.
        let _ = self.0.get_mut().write_all(bytes.as_ref());
        self
    }

    fn joined(port: &str, name: &str) -> Client {
        let mut client = Client::new(port).send(format!("othello 1 join {CODE} - {name}\n"));
        let mut welcome = String::new();
        client.0.read_line(&mut welcome).unwrap();
        assert!(welcome.starts_with("othello 1 game "), "{welcome}");
        client
    }

    /// All that the host says before it hangs up.
    fn read_to_end(self) -> Vec<String> {
        let is_timeout = |error: &std::io::Error| error.kind() == std::io::ErrorKind::WouldBlock;
        let lines = self
            .0
            .lines()
            .inspect(|line| assert!(!line.as_ref().is_err_and(is_timeout), "still connected"));
        lines.map_while(Result::ok).filter(|line| line != "ping").collect()
    }
}

#[test]
fn a_client_without_the_code_learns_nothing_and_cannot_hold_the_seat() {
    let (desktop, port) = (Desktop::start(PROGRAM), free_port());
    let _host = host(&desktop, &port);
    let silent = Client::new(&port);
    let before = desktop.games();
    for nonsense in [
        &b"GET / HTTP/1.0\r\n"[..],
        b"move 0 f5 0\n",
        b"\xff\xfe\x00\n",
        b"othello 2 join K7M3PX\n",
    ] {
        assert_eq!(Client::new(&port).send(nonsense).read_to_end(), ["othello 1 refuse protocol"]);
    }
    desktop.expect("version 2");
    assert!(Client::new(&port).send([b'x'; 10_000]).read_to_end().is_empty());

    let start = Instant::now();
    let guessers = ["A", "B", "C"]
        .map(|guess| Client::new(&port).send(format!("othello 1 join {guess} - x\n")));
    for guesser in guessers {
        assert_eq!(guesser.read_to_end(), ["othello 1 refuse code"]);
    }
    assert!(start.elapsed() >= Duration::from_secs(2), "wrong guesses are slowed");
    assert_eq!(desktop.games(), before);

    let _silent_too = Client::new(&port);
    let _guest = Client::joined(&port, "~guest\x1b[2J");
    desktop.expect("You are connected with ~guest[2J.");
    let second = Client::new(&port).send(format!("othello 1 join {CODE} - x\n"));
    assert_eq!(second.read_to_end(), ["othello 1 refuse busy"]);
    assert!(silent.read_to_end().is_empty());
}

#[test]
fn a_guest_who_breaks_the_rules_is_turned_away_with_the_game_whole() {
    let (desktop, port) = (Desktop::start(PROGRAM), free_port());
    let _host = host(&desktop, &port);
    let guest = Client::joined(&port, "guest");
    desktop.expect("You are connected");
    guest.send("move 0 f5 0\n").read_to_end();
    desktop.expect("against the rules");
    let guest = Client::joined(&port, "guest");
    desktop.expect("You are connected");
    desktop.type_square("f5");
    until("the move", || (desktop.transcript() == "f5").then_some(()));
    guest.send("bye\n").read_to_end();
    for (offence, message) in [
        ("move 1 a1 0\n".to_owned(), "against the rules"),
        ("accept\n".to_owned(), "no Othello message"),
        ("move 7 d6 0\n".to_owned(), "against the rules"),
        ("flag black 1\n".to_owned(), "no Othello message"),
        ("ping\n".repeat(5000), "too fast"),
        ("x".repeat(5000), "too long"),
    ] {
        Client::joined(&port, "guest").send(offence).read_to_end();
        desktop.expect(message);
        assert_eq!(desktop.games(), [["1", "unfinished", "4", "1", "f5"]]);
    }
    desktop.xdotool("key Escape");
    until("the port to close", || TcpStream::connect(format!("127.0.0.1:{port}")).err());
}
