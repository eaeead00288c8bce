//! The encrypted connection itself, between the sockets of two copies without their windows.

use std::net::TcpListener;
use std::sync::Arc;

use pm_othello::effect::{NetAnswer, NetError};

use super::CODE;
use super::peer::Peer;
use super::relay::{Edit, Relay, unchanged};

/// The greeting, the key exchange and the proof come before it.
pub const FIRST_LINE: usize = 3;

/// Flips one bit of that message, so many bytes before its end.
pub fn flipping(message: usize, before_end: usize) -> Edit {
    Arc::new(move |messages| {
        let mut last = messages[messages.len() - 1].clone();
        let at = last.len().saturating_sub(1 + before_end);
        last[at] ^= u8::from(messages.len() == message + 1);
        last
    })
}

/// A host and a guest that meet through a relay, which edits what one of them sends. That one is first.
fn sender_and_receiver(edit: Edit, is_hosts: bool) -> ([Peer; 2], [NetAnswer; 2]) {
    let (mut host, address) = Peer::host("127.0.0.1", CODE);
    let (to_host, to_guest) = if is_hosts { (unchanged(), edit) } else { (edit, unchanged()) };
    let mut guest = Peer::guest(Relay::start(address, to_host, to_guest).address, CODE);
    let (hosts, guests) = (host.next(), guest.next());
    if is_hosts { ([host, guest], [hosts, guests]) } else { ([guest, host], [guests, hosts]) }
}

#[test]
fn a_changed_repeated_or_reordered_line_ends_the_connection_unread() {
    let repeating: Edit = Arc::new(|all| all[(all.len() - 1).min(FIRST_LINE)].clone());
    let swapping: Edit = Arc::new(|all| match all.split_at_checked(FIRST_LINE + 1) {
        Some((_, [_])) => Vec::new(),
        Some((_, [second, third])) => [&third[..], second].concat(),
        _ => all[all.len() - 1].clone(),
    });
    // The last 16 bytes of a frame are its tag, and those before it the text.
    for edit in [flipping(FIRST_LINE + 1, 0), flipping(FIRST_LINE + 1, 17), repeating, swapping] {
        for is_hosts in [false, true] {
            let ([mut sender, mut receiver], opened) = sender_and_receiver(edit.clone(), is_hosts);
            assert_eq!(opened, [NetAnswer::Connected, NetAnswer::Connected]);
            ["one", "two", "three"].into_iter().for_each(|line| sender.send(line));
            assert_eq!(receiver.read_to_end(), (vec!["one".to_owned()], NetError::Altered));
        }
    }
}

#[test]
fn a_flipped_byte_in_any_step_of_the_opening_lets_nobody_in() {
    for message in 0..FIRST_LINE {
        for is_hosts in [false, true] {
            let (_peers, [_, receivers]) = sender_and_receiver(flipping(message, 1), is_hosts);
            assert!(matches!(receivers, NetAnswer::Closed(_)), "{message}: {receivers:?}");
        }
    }
}

#[test]
fn a_wrong_code_is_noticed_at_both_ends() {
    let (mut host, address) = Peer::host("127.0.0.1", CODE);
    let mut guest = Peer::guest(address, "K7M3PY");
    assert_eq!(host.next(), NetAnswer::Closed(NetError::WrongCode));
    assert_eq!(guest.next(), NetAnswer::Closed(NetError::WrongCode));
}

#[test]
fn a_host_is_reached_by_its_name_and_by_ipv6() {
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    let ways =
        [("127.0.0.1", "localhost")].into_iter().chain(has_ipv6.then_some(("[::1]", "[::1]")));
    for (listens_at, called) in ways {
        let (mut host, address) = Peer::host(listens_at, CODE);
        let mut guest = Peer::guest(format!("{called}:{}", address.port()), "k7m-3px");
        assert_eq!([host.next(), guest.next()], [NetAnswer::Connected, NetAnswer::Connected]);
    }
}
