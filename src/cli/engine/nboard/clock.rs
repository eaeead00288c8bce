//! The clocks of a GGF game: what each side began with, less the times noted with its moves.

use std::time::Duration;

use crate::rules::{BySide, Side};

/// Increments and grace periods are left unspent. The default is an untimed game.
#[derive(Clone, Copy, Default)]
pub struct Clocks(BySide<Option<Duration>>);

impl Clocks {
    pub fn of_game(ggf: &str) -> Clocks {
        let mut clocks = Clocks::default();
        for (before, value) in ggf.split(']').filter_map(|property| property.split_once('[')) {
            let main = || duration(value.split(['/', ',']).next()?).filter(|time| !time.is_zero());
            match before.trim_start_matches(|symbol: char| !symbol.is_ascii_uppercase()) {
                "TI" => clocks.0 = BySide::from_fn(|_| main()),
                "TB" => clocks.0.black = main(),
                "TW" => clocks.0.white = main(),
                "B" => clocks.charge(Side::Black, value),
                "W" => clocks.charge(Side::White, value),
                _ => {}
            }
        }
        clocks
    }

    /// Takes off the time of a move written as `F5/eval/seconds`, if it has one.
    pub fn charge(&mut self, side: Side, written: &str) {
        let spent = written.split('/').nth(2).and_then(duration).unwrap_or_default();
        self.0[side] = self.0[side].map(|left| left.saturating_sub(spent));
    }

    pub fn left(&self, side: Side) -> Option<Duration> {
        self.0[side]
    }
}

/// Reads seconds, `minutes:seconds` or `hours:minutes:seconds`.
fn duration(text: &str) -> Option<Duration> {
    let add = |sum: f64, part: &str| Some(60.0 * sum + part.trim().parse::<f64>().ok()?);
    Duration::try_from_secs_f64(text.split(':').try_fold(0.0, add)?).ok()
}
