//! Keeping SDL from a session bus that hangs. SDL connects as it starts, on the calling thread, and
//! would wait for ever.

use std::env;
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use rustix::net::{AddressFamily, SocketAddrUnix, SocketFlags, SocketType};
use zbus::address::transport::{Transport, UnixSocket};
use zbus::{Address, Message};

const ADDRESS: &str = "DBUS_SESSION_BUS_ADDRESS";
/// A working bus answers within a millisecond, unless the computer is very busy.
const TIMEOUT: Duration = Duration::from_millis(100);
/// The credentials are those of the socket.
const LOGIN: &[u8] = b"\0AUTH EXTERNAL\r\nDATA\r\nBEGIN\r\n";
/// How the name begins that the bus gives in answer to `Hello`.
const UNIQUE_NAME: &[u8] = b"\0:";

/// Runs `start_sdl`, and hides from it a bus that does not answer. AccessKit is still shown the bus,
/// which may only be slow.
///
/// # Safety
/// The program must have started no other thread, since the environment may be changed.
pub unsafe fn guard<T>(start_sdl: impl FnOnce() -> T) -> T {
    // A bus that is missing or refuses does so at once, which does no harm.
    if !greet().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
        return start_sdl();
    }
    let address = env::var_os(ADDRESS);
    // SAFETY: there is no other thread, and SDL's video starts none.
    unsafe {
        env::set_var(ADDRESS, "disabled:");
        let started = start_sdl();
        match address {
            Some(address) => env::set_var(ADDRESS, address),
            None => env::remove_var(ADDRESS),
        }
        started
    }
}

/// Logs in and says `Hello` in one go. zbus would take several turns and two threads to do the
/// same, which on a busy computer is long enough for a working bus to be taken for one that hangs.
fn greet() -> io::Result<()> {
    let (mut bus, start) = (connect()?, Instant::now());
    bus.write_all(&[LOGIN, hello().map_err(io::Error::other)?.data()].concat())?;
    bus.set_nonblocking(false)?;
    let (mut answer, mut part) = (Vec::<u8>::new(), [0; 512]);
    while !answer.windows(UNIQUE_NAME.len()).any(|it| it == UNIQUE_NAME) {
        let left = TIMEOUT.checked_sub(start.elapsed()).filter(|it| !it.is_zero());
        bus.set_read_timeout(Some(left.ok_or(ErrorKind::WouldBlock)?))?;
        match bus.read(&mut part)? {
            0 => break,
            length => answer.extend(&part[..length]),
        }
    }
    Ok(())
}

/// Does not wait, even for a bus that has stopped accepting.
fn connect() -> io::Result<UnixStream> {
    let address = Address::session().map_err(io::Error::other)?;
    let Transport::Unix(unix) = address.transport() else {
        return Err(ErrorKind::Unsupported.into());
    };
    let place = match unix.path() {
        UnixSocket::File(path) => SocketAddrUnix::new(path)?,
        #[cfg(target_os = "linux")]
        UnixSocket::Abstract(name) => SocketAddrUnix::new_abstract_name(name.as_encoded_bytes())?,
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    let flags = SocketFlags::NONBLOCK | SocketFlags::CLOEXEC;
    let socket = rustix::net::socket_with(AddressFamily::UNIX, SocketType::STREAM, flags, None)?;
    rustix::net::connect(&socket, &place)?;
    Ok(socket.into())
}

fn hello() -> zbus::Result<Message> {
    let name = "org.freedesktop.DBus";
    Message::method_call("/org/freedesktop/DBus", "Hello")?
        .destination(name)?
        .interface(name)?
        .build(&())
}
