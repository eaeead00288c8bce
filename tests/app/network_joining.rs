//! Finding a network game and getting into it: the two dialogs, announcements, and the code.

use pm_othello::app::Event;
use pm_othello::effect::{Answer, Invitation, NearbyGame, NetAnswer, NetError, NetOrder, Ticket};
use pm_othello::rules::Side;

use crate::driver::Driver;
use crate::driver::wire::Pair;

const HOST: usize = 0;
const GUEST: usize = 1;

/// The host has chosen the local network and White, and is called east.
fn hosting() -> Pair {
    let mut pair = Pair::new([Driver::new(), Driver::new()]);
    pair.copies[HOST].menu("Host...");
    pair.copies[HOST].expect("announced by a number");
    pair.keys(HOST, "e a s t Alt+y Right Alt+l Enter");
    pair
}

fn open_join(pair: &mut Pair) {
    pair.copies[GUEST].menu("Join...");
    pair.carry();
}

fn tell(driver: &mut Driver, ticket: Ticket, answer: NetAnswer) {
    driver.send(Event::Answer(Answer::Net(ticket, answer)));
}

/// A copy with the Join dialog open, and the ticket of its search.
fn searching() -> (Driver, Ticket) {
    let mut driver = Driver::new();
    driver.menu("Join...");
    let (ticket, order) = driver.net_orders.pop_front().unwrap();
    assert_eq!(order, NetOrder::Discover);
    (driver, ticket)
}

fn found(numbers: &[u16]) -> NetAnswer {
    let game = |&number| NearbyGame { number, address: ([10, 0, 0, 1], number).into() };
    NetAnswer::Found(numbers.iter().map(game).collect())
}

fn address_joined(driver: &Driver) -> Option<&str> {
    driver.net_orders.iter().find_map(|(_, order)| match order {
        NetOrder::Connect { address, .. } => Some(address.as_str()),
        _ => None,
    })
}

#[test]
fn a_guest_finds_the_game_and_types_only_the_code() {
    let mut pair = hosting();
    let number = pair.announced().unwrap().number;
    for text in ["192.168.1.20:1994", "10.0.0.5:1994", "AC34XY", &format!("game {number}.")] {
        pair.copies[HOST].expect(text);
    }
    open_join(&mut pair);
    pair.copies[GUEST].expect(&format!("Game {number} at 192.168.1.20:1994"));
    pair.keys(GUEST, "a c 3 4 x y Tab w e s t Enter");
    pair.copies[HOST].expect("You are connected with west.");
    assert_eq!(pair.copies[GUEST].game().lone_person(), Some(Side::Black));
    assert_eq!(pair.copies[GUEST].game().seats.white.name(), "east");
}

#[test]
fn a_game_is_announced_only_while_its_host_waits() {
    let mut pair = hosting();
    let game = pair.announced();
    assert!(game.is_some() && !pair.is_searching());
    open_join(&mut pair);
    assert!(pair.is_searching());
    pair.keys(GUEST, "a c 3 4 x y Enter");
    assert!(pair.announced().is_none() && !pair.is_searching());
    pair.replace(GUEST, &[]);
    assert_eq!(pair.announced(), game);
    open_join(&mut pair);
    pair.keys(HOST, "Esc");
    assert!(pair.announced().is_none() && !pair.is_listening());
    assert!(!pair.copies[GUEST].sees("192.168.1.20"));
    pair.keys(GUEST, "Esc");
    assert!(!pair.is_searching());
}

#[test]
fn by_default_a_game_is_open_to_this_computer_only_and_is_not_announced() {
    let mut pair = Pair::new([Driver::new(), Driver::new()]);
    pair.copies[HOST].menu("Host...");
    pair.keys(HOST, "Enter");
    pair.copies[HOST].expect("127.0.0.1:1994");
    assert!(pair.is_listening() && pair.announced().is_none());
    pair.keys(HOST, "Esc");
    open_join(&mut pair);
    pair.keys(GUEST, "x Enter");
    pair.copies[GUEST].expect("Select a game in the list");
    pair.keys(GUEST, "Enter 1 9 9 4 Enter");
    pair.copies[GUEST].expect("Connection refused");
}

#[test]
fn one_of_several_games_is_picked_by_mouse_or_keyboard() {
    let picks: [fn(&mut Driver); 3] = [
        |driver| driver.double_click_at(driver.spot("Game 222")),
        |driver| driver.keys("Alt+g Down Enter"),
        |driver| driver.keys("Alt+g End Up Alt+c"),
    ];
    for pick in picks {
        let (mut driver, search) = searching();
        tell(&mut driver, search, found(&[111, 222, 333]));
        pick(&mut driver);
        // The choice outlasts a change in the list.
        tell(&mut driver, search, found(&[100, 111, 222]));
        driver.keys("x Enter");
        assert_eq!(address_joined(&driver), Some("10.0.0.1:222"));
    }
}

#[test]
fn a_game_that_turns_up_replaces_neither_a_typed_address_nor_the_game_on_offer() {
    let (mut driver, search) = searching();
    driver.keys("Alt+a");
    driver.type_text("fd00::7");
    tell(&mut driver, search, found(&[111]));
    driver.keys("Tab x Enter");
    assert_eq!(address_joined(&driver), Some("[fd00::7]:1994"));

    let (mut driver, search) = searching();
    tell(&mut driver, search, found(&[222]));
    tell(&mut driver, search, found(&[111, 222]));
    driver.keys("x Enter");
    assert_eq!(address_joined(&driver), Some("10.0.0.1:222"));
}

#[test]
fn both_players_are_told_when_discovery_fails() {
    let (mut guest, search) = searching();
    tell(&mut guest, search, NetAnswer::Closed(NetError::NoDiscovery));
    guest.expect("Games cannot be looked for.");

    let mut pair = Pair::new([Driver::with(&["--host", "0.0.0.0:1994"]), Driver::new()]);
    pair.carry_one(HOST);
    let host = &mut pair.copies[HOST];
    let (announcement, _) = host.net_orders.pop_front().unwrap();
    tell(host, announcement, NetAnswer::Closed(NetError::NoDiscovery));
    host.expect("cannot be announced");
    host.expect("192.168.1.20:1994");
}

#[test]
fn a_wrong_code_is_told_to_both_and_the_right_one_works_after_it() {
    let mut pair = hosting();
    open_join(&mut pair);
    pair.keys(GUEST, "x Enter");
    pair.copies[GUEST].expect("did not accept the code");
    pair.copies[HOST].expect("A caller gave a wrong code.");
    pair.replace(GUEST, &["--join", "1994", "--code", "AC34XY"]);
    pair.wait(1);
    pair.copies[GUEST].expect("You are connected with east.");
}

#[test]
fn a_code_that_an_old_guest_has_sent_in_clear_lets_nobody_in() {
    let mut host = Driver::with(&["--host", "1994"]);
    let (listener, _) = host.net_orders.pop_front().unwrap();
    tell(&mut host, listener, NetAnswer::Accepted(Ticket::FIRST_ACCEPTED));
    tell(&mut host, Ticket::FIRST_ACCEPTED, NetAnswer::Closed(NetError::Version(1)));
    host.expect("same release");
    assert!(host.net_orders.contains(&(listener, NetOrder::Close)));
}

#[test]
fn guesses_are_checked_one_at_a_time_and_a_second_apart() {
    let mut host = Driver::with(&["--host", "1994"]);
    let (listener, _) = host.net_orders.pop_front().unwrap();
    let addresses = vec![([127, 0, 0, 1], 1994).into()];
    let invitation = Invitation { addresses, code: "a".parse().unwrap() };
    tell(&mut host, listener, NetAnswer::Listening(invitation));
    let callers: Vec<_> = (0..9).map(|it| Ticket(Ticket::FIRST_ACCEPTED.0 + it)).collect();
    for &caller in &callers {
        tell(&mut host, listener, NetAnswer::Accepted(caller));
        tell(&mut host, caller, NetAnswer::ProofOffered);
    }
    assert_eq!(host.net_orders.pop_back(), Some((callers[8], NetOrder::Close)), "one too many");
    // Hanging up during the check is no way round the delay.
    let ends = [NetError::WrongCode, NetError::ClosedByPeer].into_iter().cycle();
    for (&caller, end) in callers[..8].iter().zip(ends) {
        assert_eq!(Vec::from_iter(host.net_orders.drain(..)), [(caller, NetOrder::CheckProof)]);
        tell(&mut host, caller, NetAnswer::Closed(end));
        host.wait(999);
        assert!(host.net_orders.is_empty());
        host.wait(1);
    }
}
