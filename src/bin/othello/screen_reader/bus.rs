//! The two things that are asked of D-Bus beside AccessKit: whether the session bus answers at all,
//! and which kind of screen reader listens.

use std::sync::{Arc, Mutex, Once, PoisonError, mpsc};
use std::time::Duration;
use std::{env, thread};

use futures_lite::StreamExt;
use futures_lite::future::block_on;
use pm_othello::pm::description::Dialect;
use zbus::connection::Builder;
use zbus::{Connection, Proxy};

use super::Waker;

const SESSION_BUS: &str = "DBUS_SESSION_BUS_ADDRESS";
/// A working bus answers in a millisecond or two.
const PATIENCE: Duration = Duration::from_millis(100);

static DIALECT: Mutex<Option<Dialect>> = Mutex::new(None);

/// Runs `start_sdl`, and hides from it a session bus that does not answer. SDL connects on the
/// calling thread, and would wait for ever. AccessKit is still shown the bus, which may only be slow.
///
/// # Safety
/// The program must have started no other thread, since the environment may be changed.
pub unsafe fn guard<T>(start_sdl: impl FnOnce() -> T) -> T {
    if !hangs() {
        return start_sdl();
    }
    let address = env::var_os(SESSION_BUS);
    // SAFETY: the one other thread waits on a socket, and SDL's video starts none.
    unsafe {
        env::set_var(SESSION_BUS, "disabled:");
        let started = start_sdl();
        match address {
            Some(address) => env::set_var(SESSION_BUS, address),
            None => env::remove_var(SESSION_BUS),
        }
        started
    }
}

/// A bus that is missing or refuses does so at once, which does no harm.
fn hangs() -> bool {
    let Ok(bus) = Builder::session() else { return false };
    let (sender, ended) = mpsc::channel();
    let _ = thread::Builder::new()
        .spawn(move || sender.send(block_on(bus.internal_executor(false).build()).is_ok()));
    ended.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout)
}

/// `None` until [`watch_listeners`] has found out.
pub fn dialect() -> Option<Dialect> {
    *DIALECT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From the first call on, follows which events the screen readers have asked for.
pub fn watch_listeners(wake: &Waker) {
    static STARTED: Once = Once::new();
    let wake = Arc::clone(wake);
    let report = move |dialect| {
        let mut known = DIALECT.lock().unwrap_or_else(PoisonError::into_inner);
        if known.replace(dialect) != Some(dialect) {
            wake();
        }
    };
    let watch = move || {
        if block_on(follow_registry(&report)).is_err() {
            report(Dialect::AtSpi);
        }
    };
    STARTED.call_once(|| _ = thread::spawn(watch));
}

async fn follow_registry(report: &impl Fn(Dialect)) -> zbus::Result<()> {
    let address = match env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => {
            let (session, name) = (Connection::session().await?, "org.a11y.Bus");
            Proxy::new(&session, name, "/org/a11y/bus", name).await?.call("GetAddress", &()).await?
        }
    };
    let (bus, name) =
        (Builder::address(address.as_str())?.build().await?, "org.a11y.atspi.Registry");
    let registry = Proxy::new(&bus, name, "/org/a11y/atspi/registry", name).await?;
    let mut changes = registry.receive_all_signals().await?;
    loop {
        let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &()).await?;
        report(dialect_of(&listeners));
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}

/// Only an old Orca listens for new descriptions and not for announcements. A listener is a client
/// of the bus, and an event.
fn dialect_of(listeners: &[(String, String)]) -> Dialect {
    let clients_of = |event: &str| -> Vec<&String> {
        listeners.iter().filter(|(_, it)| it.contains(event)).map(|(client, _)| client).collect()
    };
    let hearing = clients_of("Announcement");
    let is_old = clients_of("Description").iter().any(|client| !hearing.contains(client));
    if is_old { Dialect::OldOrca } else { Dialect::AtSpi }
}
