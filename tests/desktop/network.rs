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
            desktops[0].expect("closed the connection");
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

struct Caller(BufReader<TcpStream>);

impl Caller {
    fn new(port: &str) -> Caller {
        let stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Caller(BufReader::new(stream))
    }

    fn say(mut self, bytes: impl AsRef<[u8]>) -> Caller {
        // The host may hang up before it has all been written.
        let _ = self.0.get_mut().write_all(bytes.as_ref());
        self
    }

    fn seated(port: &str, name: &str) -> Caller {
        let mut caller = Caller::new(port).say(format!("othello 1 join {CODE} - {name}\n"));
        let mut welcome = String::new();
        caller.0.read_line(&mut welcome).unwrap();
        assert!(welcome.starts_with("othello 1 game "), "{welcome}");
        caller
    }

    /// All that the host says before it hangs up.
    fn hear_out(self) -> Vec<String> {
        let is_timeout = |error: &std::io::Error| error.kind() == std::io::ErrorKind::WouldBlock;
        let lines = self
            .0
            .lines()
            .inspect(|line| assert!(!line.as_ref().is_err_and(is_timeout), "still connected"));
        lines.map_while(Result::ok).filter(|line| line != "ping").collect()
    }
}

#[test]
fn a_caller_without_the_code_learns_nothing_and_cannot_hold_the_seat() {
    let (desktop, port) = (Desktop::start(PROGRAM), free_port());
    let _host = host(&desktop, &port);
    let silent = Caller::new(&port);
    let before = desktop.games();
    for nonsense in [
        &b"GET / HTTP/1.0\r\n"[..],
        b"move 0 f5 0\n",
        b"\xff\xfe\x00\n",
        b"othello 2 join K7M3PX\n",
    ] {
        assert_eq!(Caller::new(&port).say(nonsense).hear_out(), ["othello 1 refuse protocol"]);
    }
    desktop.expect("version 2");
    assert!(Caller::new(&port).say([b'x'; 10_000]).hear_out().is_empty());

    let start = Instant::now();
    let guessers = ["A", "B", "C"]
        .map(|guess| Caller::new(&port).say(format!("othello 1 join {guess} - x\n")));
    for guesser in guessers {
        assert_eq!(guesser.hear_out(), ["othello 1 refuse code"]);
    }
    assert!(start.elapsed() >= Duration::from_secs(2), "wrong guesses are slowed");
    assert_eq!(desktop.games(), before);

    let _silent_too = Caller::new(&port);
    let _guest = Caller::seated(&port, "~guest\x1b[2J");
    desktop.expect("You are connected with ~guest[2J.");
    let second = Caller::new(&port).say(format!("othello 1 join {CODE} - x\n"));
    assert_eq!(second.hear_out(), ["othello 1 refuse busy"]);
    assert!(silent.hear_out().is_empty());
}

#[test]
fn a_guest_who_breaks_the_rules_is_turned_away_with_the_game_whole() {
    let (desktop, port) = (Desktop::start(PROGRAM), free_port());
    let _host = host(&desktop, &port);
    let guest = Caller::seated(&port, "guest");
    desktop.expect("You are connected");
    guest.say("move 0 f5 0\n").hear_out();
    desktop.expect("against the rules");
    let guest = Caller::seated(&port, "guest");
    desktop.expect("You are connected");
    desktop.type_square("f5");
    until("the move", || (desktop.transcript() == "f5").then_some(()));
    guest.say("bye\n").hear_out();
    for (offence, message) in [
        ("move 1 a1 0\n".to_owned(), "against the rules"),
        ("accept\n".to_owned(), "no Othello message"),
        ("move 7 d6 0\n".to_owned(), "against the rules"),
        ("flag black 1\n".to_owned(), "no Othello message"),
        ("ping\n".repeat(5000), "too fast"),
        ("x".repeat(5000), "too long"),
    ] {
        Caller::seated(&port, "guest").say(offence).hear_out();
        desktop.expect(message);
        assert_eq!(desktop.games(), [["1", "unfinished", "4", "1", "f5"]]);
    }
    desktop.xdotool("key Escape");
    until("the port to close", || TcpStream::connect(format!("127.0.0.1:{port}")).err());
}
