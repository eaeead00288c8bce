//! The lines of network play.

use std::time::Duration;

use fastrand::Rng;
use pm_othello::formats::wire::{
    self, Code, MAX_LINE_BYTES, Message, Offer, ParseMessageError, Request, Welcome,
};
use pm_othello::game::Clock;
use pm_othello::rules::{Side, Square};

use crate::line;
use crate::random::{self, for_seeds};

/// One of each kind.
pub fn random_messages(rng: &mut Rng) -> Vec<Message> {
    let time = |rng: &mut Rng| Duration::from_millis(rng.u64(..999 * 60_000));
    let line = random::game(rng);
    let spent = (0..line.plies()).map(|_| time(rng)).collect();
    let clock = Clock { spent, turn: time(rng), ..Clock::new(rng.u32(1..=999), rng.u32(..=300)) };
    let welcome = Welcome {
        identity: rng.u64(..),
        host_side: random::side(rng),
        line,
        clock: rng.bool().then_some(clock),
        is_paused: rng.bool(),
        name: random::name(rng),
    };
    let offer = rng.choice([Offer::TakeBack, Offer::Pause, Offer::Resume, Offer::Rematch]).unwrap();
    let square = Square::from_index(rng.usize(..64)).unwrap();
    vec![
        Message::Join(Request {
            interrupted: rng.bool().then(|| rng.u64(..)),
            name: random::name(rng),
        }),
        Message::Welcome(welcome.into()),
        Message::Busy,
        Message::Move { ply: rng.usize(..120), square, spent: time(rng) },
        Message::Flag { loser: random::side(rng), ply: rng.usize(..120) },
        Message::Ask { offer, ply: rng.usize(..120) },
        Message::Resign { ply: rng.usize(..120) },
        Message::Accept,
        Message::Decline,
        Message::Withdraw,
        Message::Ping,
        Message::Bye,
    ]
}

#[test]
fn every_message_reads_back_from_one_short_line() {
    for_seeds(200, |rng| {
        for message in random_messages(rng) {
            let text = message.to_string();
            assert!(text.len() < MAX_LINE_BYTES / 2 && !text.contains('\n'), "{text}");
            assert_eq!(text.parse(), Ok(message));
        }
    });
}

#[test]
fn messages_are_spelled_as_the_docs_say() {
    let ms = Duration::from_millis;
    let clock = Some(Clock { spent: vec![ms(10), ms(20)], turn: ms(5), ..Clock::new(1, 3) });
    let (line, name) = (line("f5d6"), "Ann Lee".to_owned());
    let welcome =
        Welcome { identity: 255, host_side: Side::White, line, clock, is_paused: true, name };
    for (text, message) in [
        (
            "join 00000000000000ff Zoë",
            Message::Join(Request { interrupted: Some(255), name: "Zoë".into() }),
        ),
        (
            "game 00000000000000ff white paused 60000 3000 5 f5:10,d6:20 Ann Lee",
            Message::Welcome(welcome.into()),
        ),
        ("busy", Message::Busy),
        ("move 2 a1 1500", Message::Move { ply: 2, square: Square::A1, spent: ms(1500) }),
        ("ask takeback 3", Message::Ask { offer: Offer::TakeBack, ply: 3 }),
    ] {
        assert_eq!(message.to_string(), text);
        assert_eq!(text.parse(), Ok(message));
    }
}

#[test]
fn nonsense_is_no_message() {
    for text in [
        "",
        "GET / HTTP/1.1",
        "othello 1 join A - x",
        "join",
        "game ff black running 0 0 0 a1:0",
        "game ff black running 0 0 0 pass:0",
        "game ff green running 0 0 0 -",
        "game ff black 0 0 0 -",
        "move 0 f5",
        "move -1 f5 0",
        "move 0 i9 0",
        "move 0 f5 18446744073709551615",
        "move 0 f5 0 0",
        "resign now",
        "ping\nresign",
    ] {
        assert_eq!(text.parse::<Message>(), Err(ParseMessageError), "{text}");
    }
}

#[test]
fn a_greeting_of_any_version_tells_which_it_is() {
    assert_eq!(wire::greeting(), "othello 2\n");
    for (line, version) in [
        ("othello 2\n", Some(2)),
        ("othello 1 refuse protocol\n", Some(1)),
        ("othello 3 anything at all", Some(3)),
        ("othello one", None),
        ("GET / HTTP/1.1", None),
    ] {
        assert_eq!(wire::version_in_greeting(line), version, "{line}");
    }
}

#[test]
fn a_name_is_bounded_and_only_ever_text() {
    let join = |name: String| Message::Join(Request { interrupted: None, name });
    assert_eq!(join("a\nresign\x1b".into()).to_string(), "join - aresign");
    let long = format!("join - \x07{}", "é".repeat(500));
    assert_eq!(long.parse(), Ok(join("é".repeat(100))));
}

#[test]
fn a_code_is_read_as_people_type_it() {
    assert_eq!(" ac3-4 xy ".parse::<Code>().unwrap().to_string(), "AC34XY");
    for text in ["", " - ", "a\0", &"a".repeat(65)] {
        assert!(text.parse::<Code>().is_err(), "{text:?}");
    }
}
