//! Network addresses as people type or paste them, and which of a computer's own to tell them.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::encoding;
use super::wire::{Code, DEFAULT_PORT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseAddressError {
    Host,
    Port,
}

/// `ADDRESS:PORT`. A port alone is on this computer, and an address alone has the usual port.
///
/// # Errors
/// If either part is empty or malformed.
pub fn parse(text: &str) -> Result<String, ParseAddressError> {
    let text = encoding::fold(text);
    let text = text.trim();
    let is_ipv6 = text.split('%').next().is_some_and(|it| it.parse::<Ipv6Addr>().is_ok());
    let bracketed = format!("[{text}]");
    let (host, port) = match text.rsplit_once(':') {
        _ if is_ipv6 => (&bracketed[..], None),
        Some((host, port)) if !text.ends_with(']') => (host.trim(), Some(port.trim())),
        _ if !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit()) => {
            ("127.0.0.1", Some(text))
        }
        _ => (text, None),
    };
    let port: u16 =
        port.map_or(Ok(DEFAULT_PORT), str::parse).map_err(|_| ParseAddressError::Port)?;
    let is_allowed = |symbol: char| symbol.is_ascii_alphanumeric() || ".-_:[]%".contains(symbol);
    if host.is_empty() || !host.chars().all(is_allowed) {
        return Err(ParseAddressError::Host);
    }
    Ok(format!("{host}:{port}"))
}

/// The host and the port of what [`parse`] has returned, as the system's resolver takes them.
pub fn split(address: &str) -> (&str, u16) {
    let (host, port) = address.rsplit_once(':').unwrap_or((address, ""));
    (host.trim_matches(['[', ']']), port.parse().unwrap_or(DEFAULT_PORT))
}

/// The address and the code in a host's invitation. It may be in any language, so the code is
/// known only as what follows the next label.
pub fn find_invitation(text: &str) -> Option<(SocketAddr, Code)> {
    let text = encoding::fold(text);
    let mut words = text.split_whitespace();
    let address = words.find_map(|word| word.parse().ok())?;
    words.find(|word| word.ends_with(':'))?;
    Some((address, words.next()?.parse().ok()?))
}

/// One address of one of this computer's network interfaces.
#[derive(Clone, Debug)]
pub struct Interface {
    pub name: String,
    pub address: IpAddr,
    pub is_up: bool,
    /// It leads to one other computer only, as that of a VPN does.
    pub is_tunnel: bool,
}

impl Interface {
    /// Whether it is named like those that lead to containers and virtual machines.
    fn is_virtual(&self) -> bool {
        const PREFIXES: &str = "docker podman br- virbr lxc lxd cni veth vmnet vboxnet bridge";
        let name = self.name.to_lowercase();
        PREFIXES.split(' ').any(|prefix| name.starts_with(prefix))
            || ["virtualbox", "vmware"].iter().any(|maker| name.contains(maker))
    }
}

/// Where others can reach a socket that listens on every interface, the likeliest first. With no
/// network at all, that is this computer's loopback address.
pub fn to_join(bound: SocketAddr, mut interfaces: Vec<Interface>) -> Vec<SocketAddr> {
    // An IPv6 socket takes IPv4 too, except on Windows.
    let is_heard =
        |it: IpAddr| it.is_ipv4() == bound.is_ipv4() || bound.is_ipv6() && !cfg!(windows);
    interfaces.retain(|it| it.is_up && is_heard(it.address) && rank(it.address).is_some());
    interfaces.sort_by_key(|it| (it.is_virtual(), it.is_tunnel, rank(it.address)));
    let mut addresses: Vec<IpAddr> = interfaces.iter().map(|it| it.address).collect();
    if addresses.is_empty() {
        addresses.push(match bound {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    addresses.into_iter().map(|it| SocketAddr::new(it, bound.port())).collect()
}

/// Of another computer's addresses, the one to try.
pub fn likeliest(addresses: impl Iterator<Item = IpAddr>) -> Option<IpAddr> {
    addresses.filter_map(|it| Some((rank(it)?, it))).min().map(|(_, address)| address)
}

/// The lower, the likelier it is that of a home or office network. It is `None` if another computer
/// cannot use the address, or must also name an interface of its own to do so.
const fn rank(address: IpAddr) -> Option<u8> {
    match address {
        _ if address.is_loopback() || address.is_unspecified() || address.is_multicast() => None,
        IpAddr::V6(it) if it.is_unicast_link_local() => None,
        IpAddr::V6(_) => Some(4),
        IpAddr::V4(it) => Some(match it.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            // Containers are usually given this range.
            [172, 16..32, ..] => 3,
            // A computer gives itself one of these when no router answers.
            [169, 254, ..] => 5,
            _ => 2,
        }),
    }
}
