//! The addresses that people type, and those that a host shows.

use pm_othello::formats::address::{self, Interface};

#[test]
fn an_address_reaches_the_resolver_as_it_was_meant() {
    for (typed, host, port) in [
        (" 7 ", "127.0.0.1", 7),
        ("den.local", "den.local", 1994),
        ("192.168.1.20 : 80", "192.168.1.20", 80),
        ("fd00::7", "fd00::7", 1994),
        ("[fd00::7]", "fd00::7", 1994),
        ("[fd00::7]:80", "fd00::7", 80),
        ("fe80::7%eth0", "fe80::7%eth0", 1994),
        ("[fe80::7%3]:80", "fe80::7%3", 80),
    ] {
        assert_eq!(address::split(&address::parse(typed).unwrap()), (host, port), "{typed}");
    }
}

/// An interface is `NAME ADDRESS`, and then `down` or `tunnel` if it is.
fn shown(bound: &str, interfaces: &[&str]) -> Vec<String> {
    let interface = |line: &&str| {
        let words: Vec<&str> = line.split(' ').collect();
        Interface {
            name: words[0].to_owned(),
            address: words[1].parse().unwrap(),
            is_up: !words.contains(&"down"),
            is_tunnel: words.contains(&"tunnel"),
        }
    };
    let all = address::to_join(bound.parse().unwrap(), interfaces.iter().map(interface).collect());
    all.iter().map(|it| it.ip().to_string()).collect()
}

#[test]
fn a_host_shows_the_addresses_that_are_up_with_the_likeliest_first() {
    let laptop = [
        "lo 127.0.0.1",
        "docker0 172.17.0.1 down",
        "virbr0 192.168.122.1",
        "tun0 10.8.0.2 tunnel",
        "eth0 169.254.3.4",
        "wlan0 fd00::7",
        "wlan0 172.20.1.5",
    ];
    assert_eq!(
        shown("0.0.0.0:1", &laptop),
        ["172.20.1.5", "169.254.3.4", "10.8.0.2", "192.168.122.1"]
    );
    assert_eq!(shown("0.0.0.0:1", &laptop[..2]), ["127.0.0.1"]);
    assert_eq!(shown("[::]:1", &["lo ::1", "eth0 fe80::7", "eth0 fd00::7"]), ["fd00::7"]);
}

#[test]
fn an_announcement_cannot_point_a_guest_at_the_guests_own_loopback() {
    let likeliest = |all: &[&str]| address::likeliest(all.iter().map(|it| it.parse().unwrap()));
    assert_eq!(likeliest(&["127.0.0.1", "::1", "0.0.0.0"]), None);
    assert_eq!(likeliest(&["fd00::7", "127.0.0.1", "10.0.0.7"]), "10.0.0.7".parse().ok());
}
