//! Announcing a game on the local network, and finding those of others, by mDNS. The port for it
//! is open only while one of the two goes on.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::Receiver;
use std::{env, thread};

use mdns_sd::{ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::LINGER;
use crate::effect::{NearbyGame, NetError};
use crate::formats::address;
use crate::io::entropy;

const SERVICE: &str = "_pm-othello._tcp.local.";
/// The key of the one entry in the TXT record.
const NUMBER: &str = "game";
/// Far more than a club has, and a bound on what a flood of announcements can fill.
const MAX_GAMES: usize = 200;

/// Dropping it withdraws whatever was announced, and closes the port.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Daemon, NetError> {
        if env::var_os("OTHELLO_NO_DISCOVERY").is_some_and(|value| !value.is_empty()) {
            return Err(NetError::NoDiscovery);
        }
        ServiceDaemon::new().map(Daemon).map_err(failed)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(ended) = self.0.shutdown() {
            let _ = ended.recv_timeout(LINGER);
        }
    }
}

fn failed(_: mdns_sd::Error) -> NetError {
    NetError::NoDiscovery
}

/// Announces the game until the sender of `closed` is dropped.
pub fn announce(
    number: u16,
    addresses: &[SocketAddr],
    closed: &Receiver<()>,
) -> Result<(), NetError> {
    let port = addresses.first().ok_or(NetError::NoDiscovery)?.port();
    let addresses: Vec<IpAddr> = addresses.iter().map(SocketAddr::ip).collect();
    // A computer is often named after its owner, so the records get a random name instead.
    let name = format!("othello-{:016x}", entropy());
    let (host, text) = (format!("{name}.local."), [(NUMBER, number)]);
    let mut service =
        ServiceInfo::new(SERVICE, &name, &host, &addresses[..], port, &text[..]).map_err(failed)?;
    // No other computer has that name, so the game need not wait to find out.
    service.set_requires_probe(false);

    let daemon = Daemon::start()?;
    // Otherwise it would wake every few seconds to look for new interfaces.
    daemon.0.set_ip_check_interval(0).map_err(failed)?;
    daemon.0.register(service).map_err(failed)?;
    let _ = closed.recv();
    Ok(())
}

/// Reports the games whenever they change, until the sender of `closed` is dropped.
pub fn search(
    report: impl Fn(Vec<NearbyGame>) + Send,
    closed: &Receiver<()>,
) -> Result<(), NetError> {
    let daemon = Daemon::start()?;
    let events = daemon.0.browse(SERVICE).map_err(failed)?;
    thread::scope(|scope| {
        scope.spawn(move || follow(events.into_iter(), report));
        let _ = closed.recv();
        // The events end with the daemon.
        drop(daemon);
    });
    Ok(())
}

fn follow(events: impl Iterator<Item = ServiceEvent>, report: impl Fn(Vec<NearbyGame>)) {
    let mut games = HashMap::new();
    for event in events {
        let has_changed = match event {
            ServiceEvent::ServiceResolved(service) if games.len() < MAX_GAMES => {
                game_of(&service).is_some_and(|it| games.insert(service.fullname, it) != Some(it))
            }
            ServiceEvent::ServiceRemoved(_, name) => games.remove(&name).is_some(),
            _ => false,
        };
        if has_changed {
            let mut sorted: Vec<NearbyGame> = games.values().copied().collect();
            sorted.sort();
            report(sorted);
        }
    }
}

fn game_of(service: &ResolvedService) -> Option<NearbyGame> {
    let number = service.get_property_val_str(NUMBER)?.parse().ok()?;
    let address = address::likeliest(service.addresses.iter().map(ScopedIp::to_ip_addr))?;
    Some(NearbyGame { number, address: SocketAddr::new(address, service.port) })
}
