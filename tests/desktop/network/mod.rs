//! Live play over TCP. All of it is on loopback, but for `discovery`, which makes its own network.

mod cipher;
mod discovery;
mod peer;
mod relay;

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Duration;
use std::{fs, thread};

use pm_othello::effect::{NetAnswer, NetError};
use pm_othello::rules::Side;

use self::peer::Peer;
use self::relay::{Relay, unchanged};
use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, replay};

const CODE: &str = "K7M3PX";
const OTHER_RELEASE: &str = "Both players need the same release";

fn host(desktop: &Desktop) -> (Process, SocketAddr) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let process = desktop.play(&["--mute", "--host", &address.port().to_string(), "--code", CODE]);
    desktop.expect(&address.to_string());
    (process, address)
}

fn join(desktop: &Desktop, address: SocketAddr) -> Process {
    desktop.play(&["--mute", "--join", &address.to_string(), "--code", CODE])
}

/// A guest without a window, who has been welcomed.
fn seated(address: SocketAddr, name: &str) -> Peer {
    let mut guest = Peer::guest(address, CODE);
    assert_eq!(guest.next(), NetAnswer::Connected);
    guest.send(&format!("join - {name}"));
    let welcome = guest.next();
    assert!(matches!(&welcome, NetAnswer::Line(it) if it.starts_with("game ")), "{welcome:?}");
    guest
}

/// Counts how often any thread of the program wakes in the time between two pings, once it has settled.
#[track_caller]
fn expect_asleep(process: &Process, allowed: u64) {
    let wakings = || process.status_figure("voluntary_ctxt_switches:", usize::MAX);
    thread::sleep(Duration::from_secs(5));
    let before = wakings();
    thread::sleep(Duration::from_secs(3));
    let count = wakings().saturating_sub(before);
    println!("it woke {count} times");
    assert!(count <= allowed, "it woke {count} times");
}

#[test]
fn a_whole_timed_game_with_a_take_back_and_a_rejoin_tells_a_relay_nothing() {
    const NAMES: [&str; 2] = ["Eastern", "Western"];
    let desktops = NAMES.map(|name| {
        let desktop = Desktop::start(PROGRAM);
        let settings =
            format!("(version: 3, settings: (name: {name:?}, timed: true, minutes: 30))");
        fs::create_dir_all(desktop.data()).unwrap();
        fs::write(desktop.data().join("settings.ron"), settings).unwrap();
        desktop
    });
    let (_host, address) = host(&desktops[0]);
    let relay = Relay::start(address, unchanged(), unchanged());
    let ask = |asker: usize, keys: &str| {
        desktops[asker].xdotool(keys);
        desktops[1 - asker].expect("Do you agree?");
        desktops[1 - asker].xdotool("key y");
        desktops[asker].expect("Your opponent agrees.");
    };
    let start = || {
        let guest = join(&desktops[1], relay.address);
        desktops[0].expect("You are connected with Western. The clocks wait");
        desktops[1].expect("You are connected with Eastern. The clocks wait");
        ask(0, "key Return");
        guest
    };
    let expect_stored = |played: &str| {
        let is_stored = || desktops.iter().all(|it| it.transcript() == played).then_some(());
        until("both copies to store the game", is_stored);
    };

    let mut guest = start();
    desktops[0].type_square("f5");
    expect_stored("f5");
    ask(0, "key ctrl+z");
    expect_stored("");
    let (opening, mut played) = ("d3c3b3b2b1a1f5d6d7c1", String::new());
    while !replay(&played).end().is_over() {
        if played.len() == 40 {
            drop(guest);
            desktops[0].expect("hung up");
            guest = start();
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
        expect_stored(&played);
    }
    assert_eq!(desktops[0].games(), desktops[1].games());
    assert_eq!(desktops[0].games()[0][1], "finished");

    assert!(relay.has_seen("othello 2\n"));
    // A square by itself is so short that it turns up by chance in any random bytes.
    let line = replay(&played);
    let moves = line.moves().iter().enumerate().map(|(ply, it)| format!(" {ply} {it} "));
    for secret in
        [CODE, NAMES[0], NAMES[1], "move ", "takeback"].map(String::from).into_iter().chain(moves)
    {
        assert!(!relay.has_seen(&secret), "{secret}");
    }
}

#[test]
fn a_move_with_a_flipped_byte_ends_the_connection_and_leaves_the_game_as_it_was() {
    let desktop = Desktop::start(PROGRAM);
    let (_host, address) = host(&desktop);
    // The bit that would make the move f6 of the guest's second line into g6.
    let relay = Relay::start(address, cipher::flipping(cipher::FIRST_LINE + 1, 19), unchanged());
    let mut guest = seated(relay.address, "guest");
    desktop.expect("You are connected");
    desktop.type_square("f5");
    until("the move", || (desktop.transcript() == "f5").then_some(()));
    guest.send("move 1 f6 0");
    desktop.expect("a message was changed");
    assert_eq!(desktop.games(), [["1", "unfinished", "4", "1", "f5"]]);
}

#[test]
fn a_waiting_host_and_a_quiet_game_wake_only_for_their_pings() {
    let desktops = [Desktop::start(PROGRAM), Desktop::start(PROGRAM)];
    let (host, address) = host(&desktops[0]);
    expect_asleep(&host, 0);
    let _guest = join(&desktops[1], address);
    desktops[0].expect("You are connected");
    // A ping that is sent and one that is received each pass through two threads.
    expect_asleep(&host, 16);
}

/// All that the host says to these bytes before it hangs up.
fn answer_to(address: SocketAddr, bytes: &[u8]) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(bytes).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_caller_without_the_code_learns_nothing_and_cannot_hold_the_seat() {
    let desktop = Desktop::start(PROGRAM);
    let (_host, address) = host(&desktop);
    let before = desktop.games();
    for nonsense in
        [&b"GET / HTTP/1.0\r\n"[..], b"move 0 f5 0\n", b"\xff\xfe\x00\n", &[b'x'; 10_000], b""]
    {
        assert_eq!(answer_to(address, nonsense), "");
    }
    desktop.expect("no Othello message");
    assert_eq!(Peer::guest(address, "A").read_to_end(), (Vec::new(), NetError::WrongCode));
    desktop.expect("A caller gave a wrong code.");
    assert_eq!(desktop.games(), before);

    let _silent = TcpStream::connect(address).unwrap();
    let _guest = seated(address, "~guest\x1b[2J");
    desktop.expect("You are connected with ~guest[2J.");
    let mut second = Peer::guest(address, CODE);
    assert_eq!(second.next(), NetAnswer::Connected);
    second.send("join - x");
    assert_eq!(second.read_to_end().0, ["busy"]);
}

#[test]
fn a_guest_of_version_1_is_refused_and_the_code_that_it_gave_away_is_withdrawn() {
    let desktop = Desktop::start(PROGRAM);
    let (_host, address) = host(&desktop);
    assert_eq!(answer_to(address, b"othello 1 join K7M3PX - guest\n"), "othello 2\n");
    desktop.expect(OTHER_RELEASE);
    until("the host to stop waiting", || TcpStream::connect(address).err());
}

#[test]
fn a_host_of_version_1_hears_only_the_greeting() {
    let (desktop, old_host) = (Desktop::start(PROGRAM), TcpListener::bind("127.0.0.1:0").unwrap());
    let _guest = join(&desktop, old_host.local_addr().unwrap());
    old_host.set_nonblocking(true).unwrap();
    let (mut stream, _) = until("the guest", || old_host.accept().ok());
    stream.write_all(b"othello 1 refuse protocol\n").unwrap();
    desktop.expect(OTHER_RELEASE);
    let mut heard = String::new();
    stream.read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "othello 2\n");
}

#[test]
fn a_guest_who_breaks_the_rules_is_turned_away_with_the_game_whole() {
    let desktop = Desktop::start(PROGRAM);
    let (_host, address) = host(&desktop);
    let offend = |mut guest: Peer, line: &str, times: usize| {
        (0..times).for_each(|_| guest.send(line));
        guest.read_to_end();
    };
    offend(seated(address, "guest"), "move 0 f5 0", 1);
    desktop.expect("against the rules");
    let guest = seated(address, "guest");
    desktop.expect("You are connected");
    desktop.type_square("f5");
    until("the move", || (desktop.transcript() == "f5").then_some(()));
    offend(guest, "bye", 1);
    for (line, times, message) in [
        ("move 1 a1 0", 1, "against the rules"),
        ("accept", 1, "no Othello message"),
        ("move 7 d6 0", 1, "against the rules"),
        ("flag black 1", 1, "no Othello message"),
        ("ping", 5000, "too fast"),
    ] {
        offend(seated(address, "guest"), line, times);
        desktop.expect(message);
        assert_eq!(desktop.games(), [["1", "unfinished", "4", "1", "f5"]]);
    }
    desktop.xdotool("key Escape");
    until("the port to close", || TcpStream::connect(address).err());
}
