//! Addresses, codes and connections.

use crate::effect::NetError;
use crate::formats::address::ParseAddressError;
use crate::formats::wire::{Code, DEFAULT_PORT, ParseCodeError, VERSION};
use crate::text::{io_error as text, net};

display!(ParseAddressError, |error| match error {
    ParseAddressError::Host => text::bad_host(DEFAULT_PORT),
    ParseAddressError::Port => text::bad_port().into(),
});

display!(ParseCodeError, |_| text::bad_code(Code::MAX_CHARS));

display!(NetError, |error| match error {
    NetError::System(cause) => cause.to_string(),
    NetError::NameWithoutAddress => text::name_without_address().into(),
    NetError::ClosedByPeer => text::closed_by_peer().into(),
    NetError::TooManyLines => text::too_many_lines().into(),
    NetError::LineTooLong => text::line_too_long().into(),
    NetError::NotOthello => net::not_othello().into(),
    NetError::Version(version) => net::other_version(version, VERSION),
    NetError::WrongCode => net::wrong_code().into(),
    NetError::Altered => net::altered().into(),
    NetError::NoDiscovery => net::cannot_look().into(),
});
