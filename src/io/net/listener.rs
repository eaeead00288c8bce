//! The host's listening socket. The standard library cannot interrupt `accept`, so the thread waits
//! through mio for either a caller or the order to close.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::Duration;

use mio::{Events, Interest, Poll, Token, Waker};

use super::{Shared, Socket, connection};
use crate::effect::{Invitation, NetAnswer, NetError, Ticket};
use crate::formats::address::{self, Interface};
use crate::formats::wire::Code;
use crate::io::entropy;

/// Bounds the threads that a flood of callers can start before the session turns them away.
const PAUSE_AFTER_CALLER: Duration = Duration::from_millis(25);

/// Dropping it frees the port at once, and wakes the thread so that it ends.
pub struct Listener {
    socket: mio::net::TcpListener,
    waker: Arc<Waker>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.waker.wake();
    }
}

/// Accepts callers until the ticket is closed.
pub fn listen(
    shared: &Shared,
    ticket: Ticket,
    address: &str,
    code: Option<Code>,
) -> Result<(), NetError> {
    let socket = TcpListener::bind(address::split(address))?;
    socket.set_nonblocking(true)?;
    let addresses = addresses_to_join(socket.local_addr()?);
    let (mut socket, mut poll) = (mio::net::TcpListener::from_std(socket), Poll::new()?);
    poll.registry().register(&mut socket, Token(0), Interest::READABLE)?;
    // This thread keeps the waker too, since a wake-up is lost if the waker is gone before it is seen.
    let waker = Arc::new(Waker::new(poll.registry(), Token(1))?);
    match shared.sockets().get_mut(&ticket) {
        Some(it) => *it = Socket::Listener(Some(Listener { socket, waker: Arc::clone(&waker) })),
        None => return Ok(()),
    }
    // Each code has a seed of its own, so that nothing else which was drawn gives it away.
    let code = code.unwrap_or_else(|| Code::random(&mut fastrand::Rng::with_seed(entropy())));
    shared.report(ticket, NetAnswer::Listening(Invitation { addresses, code: code.clone() }));

    let mut events = Events::with_capacity(2);
    loop {
        let accepted = match shared.sockets().get(&ticket) {
            Some(Socket::Listener(Some(listener))) => listener.socket.accept(),
            _ => return Ok(()),
        };
        match accepted {
            Ok((stream, _)) => {
                let caller = Ticket(shared.next_accepted.fetch_add(1, Ordering::Relaxed));
                connection::answer(shared, ticket, caller, stream.into(), code.clone());
                thread::sleep(PAUSE_AFTER_CALLER);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => match poll
                .poll(&mut events, None)
            {
                Err(error) if error.kind() != ErrorKind::Interrupted => return Err(error.into()),
                _ => {}
            },
            // A caller who has already hung up is no reason to stop listening.
            Err(_) => thread::sleep(PAUSE_AFTER_CALLER),
        }
    }
}

fn addresses_to_join(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|it| Interface {
        address: it.ip(),
        is_up: it.is_oper_up(),
        is_tunnel: it.is_p2p(),
        name: it.name,
    });
    address::to_join(bound, interfaces.collect())
}
