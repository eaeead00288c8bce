//! Asks AT-SPI's registry which events the screen readers listen for. This is only for
//! `pm::description::old_orca`, and can go when that does.

use std::sync::{Arc, Mutex, Once, PoisonError};
use std::{env, thread};

use pm_othello::pm::description::{Dialect, dialect_of};
use zbus::blocking::connection::Builder;
use zbus::blocking::{Connection, Proxy};

use super::Waker;

static DIALECT: Mutex<Option<Dialect>> = Mutex::new(None);

/// `None` until [`watch`] has found out.
pub fn dialect() -> Option<Dialect> {
    *DIALECT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From the first call on, follows which events the screen readers have asked for.
pub fn watch(wake: &Waker) {
    static STARTED: Once = Once::new();
    let wake = Arc::clone(wake);
    let report = move |dialect| {
        let mut known = DIALECT.lock().unwrap_or_else(PoisonError::into_inner);
        if known.replace(dialect) != Some(dialect) {
            wake();
        }
    };
    let follow = move || {
        if follow_registry(&report).is_err() {
            report(Dialect::AtSpi);
        }
    };
    STARTED.call_once(|| _ = thread::spawn(follow));
}

fn follow_registry(report: &impl Fn(Dialect)) -> zbus::Result<()> {
    let address = match env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => {
            let (session, name) = (Connection::session()?, "org.a11y.Bus");
            Proxy::new(&session, name, "/org/a11y/bus", name)?.call("GetAddress", &())?
        }
    };
    let (bus, name) = (Builder::address(address.as_str())?.build()?, "org.a11y.atspi.Registry");
    let registry = Proxy::new(&bus, name, "/org/a11y/atspi/registry", name)?;
    let mut changes = registry.receive_all_signals()?;
    loop {
        let listeners: Vec<(String, String)> = registry.call("GetRegisteredEvents", &())?;
        report(dialect_of(&listeners));
        if changes.next().is_none() {
            return Ok(());
        }
    }
}
