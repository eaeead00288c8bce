//! The local date and time.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// A change of the system's time zone is noticed after this long at most.
const ZONE_LIFETIME: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Calendar {
    /// With the time at which it was read.
    zone: RefCell<Option<(TimeZone, Instant)>>,
}

impl Calendar {
    /// To the second.
    pub fn now(&self) -> DateTime {
        let mut known = self.zone.borrow_mut();
        known.take_if(|(_, read_at)| read_at.elapsed() > ZONE_LIFETIME);
        let (zone, _) = known.get_or_insert_with(|| (system_zone(), Instant::now()));
        let time = zone.to_datetime(Timestamp::now());
        time.with().subsec_nanosecond(0).build().unwrap_or(time)
    }
}

/// jiff would first list every zone on the disk to learn this one's name, which slows start-up.
fn system_zone() -> TimeZone {
    let is_in_file = cfg!(unix) && std::env::var_os("TZ").is_none();
    let file = is_in_file.then(|| std::fs::read("/etc/localtime").ok()).flatten();
    file.and_then(|it| TimeZone::tzif("Local", &it).ok()).unwrap_or_else(TimeZone::system)
}
