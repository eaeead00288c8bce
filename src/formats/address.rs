//! Network addresses as people type or paste them.

use std::net::{Ipv6Addr, SocketAddr};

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
    let (host, port) = match text.rsplit_once(':') {
        _ if text.parse::<Ipv6Addr>().is_ok() => return Ok(format!("[{text}]:{DEFAULT_PORT}")),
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

/// The address and the code in a host's invitation. It may be in any language, so the code is
/// known only as what follows the next label.
pub fn find_invitation(text: &str) -> Option<(SocketAddr, Code)> {
    let text = encoding::fold(text);
    let mut words = text.split_whitespace();
    let address = words.find_map(|word| word.parse().ok())?;
    words.find(|word| word.ends_with(':'))?;
    Some((address, words.next()?.parse().ok()?))
}
