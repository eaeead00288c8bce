//! Messages that no honest copy can have sent, and some that only look so.

use pm_othello::effect::NetOrder;

use crate::driver::Driver;
use crate::driver::wire::Pair;

const HOST: usize = 0;
const GUEST: usize = 1;

/// Five minutes a side, with the host as Black.
fn playing(moves: &str) -> Pair {
    let mut host = Driver::new();
    host.keys("[Settings...] Alt+t Tab 5 Enter");
    let guest = Driver::with(&["--join", "localhost:1994", "--code", "a"]);
    let mut pair = Pair::new([host.twin(&["--host", "1994", "--code", "a"]), guest]);
    pair.carry();
    pair.keys(HOST, "Enter");
    pair.keys(GUEST, "y");
    pair.play(moves);
    pair
}

/// The guest's next ping carries this line instead.
fn send_to_host(pair: &mut Pair, line: &str) {
    pair.copies[GUEST].wait(3000);
    let (ticket, _) = pair.copies[GUEST].net_orders.pop_front().unwrap();
    pair.copies[GUEST].net_orders.push_front((ticket, NetOrder::Send(line.to_owned())));
    pair.carry();
}

#[test]
fn a_ply_that_cannot_be_ends_the_connection_and_not_the_game() {
    for (moves, line) in [
        ("", "resign 99"),
        ("", "resign 1"),
        ("f5d6c3", "resign 1"),
        ("f5", "flag white 99"),
        ("f5d6", "flag white 2"),
        ("f5", "ask pause 7"),
        ("f5d6", "ask takeback 0"),
        ("f5", "move 99 d6 0"),
    ] {
        let mut pair = playing(moves);
        send_to_host(&mut pair, line);
        let host = &pair.copies[HOST];
        assert!(!host.session().network().is_connected(), "{line}");
        assert_eq!((host.transcript().as_str(), host.game().forfeit), (moves, None), "{line}");
    }
}

#[test]
fn a_resignation_may_cross_a_move_or_the_consent_to_a_take_back() {
    let mut pair = playing("f5d6c3");
    send_to_host(&mut pair, "resign 2");
    assert!(pair.copies[HOST].game().forfeit.is_some());
    assert_eq!(pair.copies[HOST].transcript(), "f5d6");

    let mut pair = playing("f5d6c3");
    pair.keys(GUEST, "Ctrl+z");
    pair.keys(HOST, "y");
    send_to_host(&mut pair, "resign 3");
    assert!(pair.copies[HOST].game().forfeit.is_some());
}

#[test]
fn a_guest_who_is_new_to_a_timed_game_cannot_move_before_the_clocks_start() {
    let mut host = Driver::new();
    host.menu("Host...");
    host.keys("Alt+y Right Alt+t Enter");
    let mut pair = Pair::new([host, Driver::new()]);
    pair.carry();
    pair.replace(GUEST, &["--join", "1994", "--code", "AC34XY"]);
    assert!(pair.copies[HOST].session().turn().is_paused());
    send_to_host(&mut pair, "move 0 f5 0");
    assert_eq!(pair.copies[HOST].transcript(), "");
    pair.copies[HOST].expect("against the rules");
}
