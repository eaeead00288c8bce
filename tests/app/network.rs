//! Live play between two copies of the app. The tests of the binary do the same over TCP.

use pm_othello::formats::wire::Offer;
use pm_othello::rules::Side;

use crate::driver::wire::Pair;
use crate::driver::{Driver, scratch};
use crate::{P, W};

const HOST: usize = 0;
const GUEST: usize = 1;
const HOSTING: [&str; 4] = ["--host", "1994", "--code", "k7m-3px"];
const JOINING: [&str; 4] = ["--join", "localhost:1994", "--code", "K7M3PX"];

fn connected() -> Pair {
    let mut pair = Pair::new([Driver::with(&HOSTING), Driver::with(&JOINING)]);
    pair.carry();
    pair
}

/// Five minutes a side.
fn timed_and_waiting() -> Pair {
    let mut host = Driver::new();
    host.keys("[Settings...] Alt+t Tab 5 Enter");
    let mut pair = Pair::new([host.twin(&HOSTING), Driver::with(&JOINING)]);
    pair.carry();
    pair
}

fn start_clocks(pair: &mut Pair) {
    pair.keys(HOST, "Enter");
    pair.keys(GUEST, "y");
}

fn timed() -> Pair {
    let mut pair = timed_and_waiting();
    start_clocks(&mut pair);
    pair
}

#[track_caller]
fn assert_both_have(pair: &Pair, transcript: &str) {
    for copy in &pair.copies {
        assert_eq!(copy.transcript(), transcript);
        assert_eq!(copy.stored().last().unwrap(), transcript);
    }
}

#[test]
fn the_hosts_invitation_can_be_pasted_whole_in_either_language_and_field() {
    for (language, field) in [("en", "Alt+a"), ("de", "Alt+a"), ("de", "Alt+c")] {
        let host = Driver::with(&[&HOSTING[..], &["--language", language]].concat());
        let mut pair = Pair::new([host, Driver::new()]);
        pair.carry();
        pair.keys(HOST, "Enter");
        let quoted = pair.copies[HOST].clipboard.replace('\n', "\r\n> ");
        pair.copies[GUEST].clipboard = format!("At 19:30?\r\n> {quoted}\r\nSee you: later");
        // The copies share a thread, and so a language until each has had an event.
        pair.copies[GUEST].keys("Esc");
        pair.keys(GUEST, &format!("[Join...] {field} Ctrl+v w Enter"));
        assert!(pair.copies[GUEST].session().network().is_connected(), "{quoted}");
        assert_eq!(pair.copies[HOST].game().seats.white.name(), "w");
    }
}

#[test]
fn news_of_the_other_player_is_followed_by_whose_turn_it_is() {
    let mut pair = connected();
    pair.copies[HOST].expect("You are connected. You place the blue discs.");
    pair.copies[GUEST].expect("You are connected. Waiting for");
    pair.play("f5d6c3");
    pair.keys(HOST, "Ctrl+z");
    pair.keys(GUEST, "y");
    pair.copies[HOST].expect("Your opponent agrees. Red played d6. Your move.");
    pair.cut();
    assert!(!pair.copies[HOST].sees("agrees"));
}

#[test]
fn a_player_who_gave_no_name_is_your_opponent() {
    let mut pair = timed_and_waiting();
    pair.keys(HOST, "Enter");
    pair.copies[HOST].expect("Waiting for your opponent to agree to start the clocks...");
    pair.copies[GUEST].expect("Your opponent asks to start the clocks.");
    pair.keys(GUEST, "y");
    pair.copies[GUEST].expect("Waiting for your opponent to move.");
}

#[test]
fn the_buttons_of_an_interrupted_game_take_it_up_again() {
    let mut pair = connected();
    pair.play("f5d6");
    pair.replace(HOST, &[]);
    pair.keys(GUEST, "Esc");
    pair.copies[HOST].keys("F6 Enter Enter");
    pair.carry();
    pair.keys(HOST, "Enter");
    pair.copies[GUEST].clipboard = pair.copies[HOST].clipboard.clone();
    pair.copies[GUEST].click("Join");
    pair.keys(GUEST, "Ctrl+v Enter");
    pair.play("c3");
    assert_both_have(&pair, "f5d6c3");
}

#[test]
fn passes_are_announced_and_nobody_moves_out_of_turn() {
    let mut pair = connected();
    pair.copies[GUEST].place("d3");
    pair.carry();
    assert_both_have(&pair, "");
    pair.play(P);
    assert_both_have(&pair, P);
    pair.copies[HOST].expect("You must pass.");
    pair.copies[GUEST].expect("Blue must pass. Your move.");
}

#[test]
fn hints_and_values_are_off_until_the_game_is_over() {
    let mut pair = connected();
    pair.keys(HOST, "Ctrl+h Ctrl+u");
    assert!(
        pair.copies[HOST].session().engine().hint().is_none()
            && pair.copies[HOST].session().engine().values().is_empty()
    );
    pair.play(W);
    pair.keys(HOST, "Ctrl+Left Ctrl+h");
    pair.copies[HOST].expect("Hint:");
}

#[test]
fn details_and_comments_leave_a_network_game_as_both_have_it() {
    let mut pair = connected();
    pair.play("f5");
    let seats = pair.copies[0].game().seats.clone();
    pair.keys(0, "Ctrl+i Alt+f Alt+s x Alt+r End Enter Ctrl+j y Ctrl+Enter");
    pair.play("d6");
    assert_both_have(&pair, "f5d6");
    let [ours, theirs] = [0, 1].map(|copy| pair.copies[copy].game());
    assert_eq!((&ours.seats, ours.event.as_str(), ours.forfeit), (&seats, "x", None));
    assert_eq!([ours, theirs].map(|game| game.tree.text_bytes()), [1, 0]);
}

#[test]
fn a_take_back_needs_consent() {
    let mut pair = connected();
    pair.play("f5d6c3");
    pair.keys(GUEST, "Ctrl+z");
    pair.keys(HOST, "n");
    pair.copies[GUEST].expect("does not agree");
    pair.keys(GUEST, "Ctrl+z");
    pair.keys(GUEST, "Esc");
    assert!(!pair.copies[HOST].sees("Do you agree?"));
    assert_both_have(&pair, "f5d6c3");
    pair.keys(GUEST, "Ctrl+z");
    pair.keys(HOST, "y");
    assert_both_have(&pair, "f5");
}

#[test]
fn an_offer_that_crosses_a_move_is_declined() {
    let mut pair = connected();
    pair.play("f5");
    pair.copies[HOST].keys("Ctrl+z");
    pair.copies[GUEST].place("d6");
    pair.carry();
    assert_both_have(&pair, "f5d6");
    pair.play("c3");
    assert_both_have(&pair, "f5d6c3");
}

#[test]
fn an_agreed_pause_stops_both_clocks_and_a_flag_ends_both_games() {
    let mut pair = timed();
    pair.wait(10);
    pair.keys(GUEST, "Ctrl+p");
    pair.keys(HOST, "y");
    pair.wait(400);
    pair.copies.iter().for_each(|copy| copy.expect("4:50"));
    pair.keys(HOST, "Ctrl+r");
    pair.keys(GUEST, "y");
    pair.wait(291);
    pair.copies.iter().for_each(|copy| copy.expect("Blue has run out of time."));
}

#[test]
fn a_resignation_is_followed_by_a_rematch_with_the_colours_changed() {
    let mut pair = connected();
    pair.play("f5d6");
    pair.keys(GUEST, "[Resign] y");
    pair.copies[HOST].expect("Red has resigned.");
    pair.keys(GUEST, "[Rematch]");
    pair.keys(HOST, "y");
    assert_eq!(pair.copies[GUEST].game().lone_person(), Some(Side::Black));
    pair.play("c4");
    pair.copies.iter().for_each(|copy| assert_eq!(copy.stored(), ["f5d6", "c4"]));
}

#[test]
fn after_either_side_is_killed_the_game_goes_on_with_its_clocks() {
    let mut pair = timed();
    pair.wait(20);
    pair.play("f5");
    pair.wait(7);
    pair.play("d6");
    pair.replace(GUEST, &JOINING);
    start_clocks(&mut pair);
    pair.play("c3");
    pair.replace(HOST, &HOSTING);
    pair.copies[GUEST].expect("The game is kept as it stood.");
    pair.keys(GUEST, "Enter [Join...] k 7 m 3 p x Enter");
    start_clocks(&mut pair);
    pair.play("d3");
    assert_both_have(&pair, "f5d6c3d3");
    pair.copies.iter().for_each(|copy| {
        assert!(copy.sees("4:40") && copy.sees("4:53") && copy.stored().len() == 1)
    });
}

#[test]
fn a_move_lost_with_the_connection_is_sent_again() {
    let mut pair = connected();
    pair.play("f5");
    pair.copies[GUEST].place("d6");
    pair.replace(GUEST, &JOINING);
    assert_both_have(&pair, "f5d6");
}

#[test]
fn a_lost_move_is_sent_again_although_the_clocks_wait() {
    let mut pair = timed();
    pair.play("f5");
    pair.copies[GUEST].place("d6");
    pair.replace(GUEST, &JOINING);
    assert_both_have(&pair, "f5d6");
    assert!(pair.copies.iter().all(|copy| copy.session().turn().is_paused()));
    start_clocks(&mut pair);
    pair.play("c3");
    assert_both_have(&pair, "f5d6c3");
}

/// The fixtures are the two copies of a timed game that was played with protocol 1.
#[test]
fn a_game_that_release_1_1_0_left_interrupted_goes_on() {
    let files = [
        (include_str!("../formats/fixtures/network-1.1.0-host.ron"), HOSTING),
        (include_str!("../formats/fixtures/network-1.1.0-guest.ron"), JOINING),
    ];
    let mut pair = Pair::new(files.map(|(game, flags)| {
        let root = scratch();
        std::fs::create_dir_all(root.path().join("data/games")).unwrap();
        std::fs::write(root.path().join("data/games/game-000001.ron"), game).unwrap();
        Driver::start(root, &flags)
    }));
    pair.carry();
    start_clocks(&mut pair);
    pair.play("d3");
    assert!(pair.copies.iter().all(|copy| copy.stored() == ["f5d6c3d3"]));
    assert_eq!(pair.copies[HOST].game().clock, pair.copies[GUEST].game().clock);
}

#[test]
fn a_peer_that_falls_silent_is_given_up() {
    let mut pair = connected();
    pair.play("f5");
    pair.copies[GUEST].wait(16_000);
    pair.copies[GUEST].expect("stopped answering");
}

#[test]
fn leaving_the_game_asks_before_it_ends_the_connection() {
    let mut pair = connected();
    pair.play("f5");
    pair.keys(HOST, "Ctrl+n Enter");
    assert!(pair.copies[GUEST].session().network().is_connected());
    pair.keys(HOST, "Ctrl+n y");
    pair.copies[GUEST].expect("The other player has left.");
    assert!(!pair.is_listening());
}

/// Moves, offers, answers and resignations cross on the wire in every order.
#[test]
fn two_honest_copies_always_agree_however_their_messages_cross() {
    const KEYS: [&str; 9] =
        ["Ctrl+z", "Ctrl+p", "Ctrl+r", "y", "y", "n", "Esc", "Ctrl+Left", "Ctrl+End"];
    for seed in 0..200 {
        let (mut rng, mut pair) = (fastrand::Rng::with_seed(seed), timed());
        for step in 0..400 {
            let copy = &mut pair.copies[rng.usize(..2)];
            let legal: Vec<_> = copy.game().position().legal_squares().collect();
            let is_free = copy
                .session()
                .network()
                .question()
                .or(copy.session().network().awaited_offer())
                .is_none();
            match (rng.u32(..100), rng.choice(legal)) {
                (0..35, Some(square)) => copy.place(&square.to_string()),
                // A greyed choice would leave its menu open, where a later N begins a new game.
                (35, _) if is_free && copy.session().turn().resigner().is_some() => {
                    copy.keys("[Resign] y")
                }
                (36..42, _) if is_free => copy.keys("[Rematch] Esc Esc Esc"),
                (42..48, _) if is_free && copy.session().can_ask(Offer::Rematch) => {
                    copy.menu("Rematch")
                }
                (48..52, _) => pair.wait(rng.u64(..60)),
                _ => copy.keys(KEYS[rng.usize(..KEYS.len())]),
            }
            while rng.bool() && pair.carry_one(rng.usize(..2)) {}
            if step % 10 == 0 {
                pair.carry();
                let [host, guest] = pair.copies.each_ref().map(|it| {
                    let (game, session) = (it.game(), it.session());
                    (
                        session.network().is_connected(),
                        game.identity,
                        &game.line,
                        game.forfeit,
                        session.turn().is_paused(),
                    )
                });
                assert!(host.0 && host == guest, "seed {seed}, step {step}:\n{host:?}\n{guest:?}");
            }
        }
    }
}

#[test]
fn a_guest_who_comes_back_learns_how_the_game_ended() {
    for (moves, last_keys, result) in
        [("f5d6", "[Resign] y", "Blue has resigned."), (&W[..16], "c 5 Enter", "You lost by 13.")]
    {
        let mut pair = connected();
        pair.play(moves);
        pair.copies[HOST].keys(last_keys);
        pair.replace(HOST, &HOSTING);
        pair.replace(GUEST, &JOINING);
        pair.keys(GUEST, "Ctrl+t");
        pair.copies[GUEST].expect(result);
    }
}

#[test]
fn an_analysis_on_one_side_does_not_pause_a_game_that_is_then_revived() {
    let mut pair = timed();
    pair.play(W);
    pair.keys(HOST, "Ctrl+a Esc Ctrl+z");
    pair.keys(GUEST, "y");
    pair.play("c5");
    assert_both_have(&pair, W);
}

#[test]
fn two_players_who_share_a_library_keep_their_sides() {
    let host = Driver::with(&HOSTING);
    let guest = host.twin(&JOINING);
    let mut pair = Pair::new([host, guest]);
    pair.carry();
    pair.play("f5d6c3");
    pair.replace(HOST, &HOSTING);
    pair.replace(GUEST, &JOINING);
    pair.play("d3");
    assert_eq!(pair.copies[HOST].game().lone_person(), Some(Side::Black));
    assert_eq!(pair.copies[HOST].stored(), ["f5d6c3d3"; 2]);
}

#[test]
fn the_clocks_start_only_when_both_players_are_ready() {
    let mut pair = timed_and_waiting();
    pair.wait(30);
    pair.keys(GUEST, "Enter");
    pair.wait(30);
    pair.copies
        .iter()
        .for_each(|copy| assert_eq!(copy.game().time_left(Side::Black), Some(minutes(5))));
    pair.copies[HOST].expect("asks to start the clocks");
    pair.copies[HOST].click("Yes");
    pair.carry();
    pair.wait(10);
    pair.copies.iter().for_each(|copy| copy.expect("4:50"));
}

fn minutes(count: u64) -> std::time::Duration {
    std::time::Duration::from_secs(60 * count)
}

#[test]
fn a_take_back_question_leaves_the_board_in_sight_and_costs_no_time() {
    let mut pair = timed();
    pair.play("f5");
    pair.keys(HOST, "Ctrl+z");
    pair.wait(60);
    let guest = &pair.copies[GUEST];
    assert!(guest.spot("Do you agree?").y > guest.square("a8").bottom());
    pair.copies
        .iter()
        .for_each(|copy| assert_eq!(copy.game().time_left(Side::White), Some(minutes(5))));
    pair.play("d6");
    assert_both_have(&pair, "f5d6");
    assert!(!pair.copies[GUEST].sees("Do you agree?"));
}

#[test]
fn the_invitation_can_be_copied_and_the_host_goes_on_waiting() {
    let mut pair = Pair::new([Driver::with(&HOSTING), Driver::new()]);
    pair.carry();
    pair.keys(HOST, "c");
    let copied = &pair.copies[HOST].clipboard;
    assert!(
        copied.contains("Address: 127.0.0.1:1994") && copied.contains("Code: K7M3PX"),
        "{copied}"
    );
    assert!(pair.is_listening());
    pair.copies[HOST].expect("Waiting for the other player");
}

#[test]
fn the_hosts_increment_holds_on_both_clocks_after_a_rejoin_and_in_a_rematch() {
    let mut pair = Pair::new([Driver::new(), Driver::new()]);
    pair.keys(HOST, "[Host...] Alt+t Tab 5 Tab 7 Enter");
    let joining = ["--join", "1994", "--code", "AC34XY"];
    pair.replace(GUEST, &joining);
    start_clocks(&mut pair);
    pair.wait(3);
    pair.play("f5d6");
    pair.replace(GUEST, &joining);
    pair.copies.iter().for_each(|copy| assert!(copy.sees("5:04") && copy.sees("5:07")));
    pair.keys(GUEST, "[Resign] y [Rematch]");
    pair.keys(HOST, "y");
    pair.play("c4");
    pair.copies.iter().for_each(|copy| assert!(copy.sees("5:07") && copy.sees("5:00")));
}
