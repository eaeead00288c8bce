//! Flags hold for one run: they change the settings in force, but never the stored ones.

use super::Session;
use crate::effect::{Effect, StoreOrder};
use crate::engine::Level;
use crate::game::{Face, Settings};

#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub classic: bool,
    pub monochrome: bool,
    pub mute: bool,
    pub scale: Option<u8>,
    pub level: Option<Level>,
}

/// The flags that the user has not yet chosen against, and the settings that they hide.
pub(super) struct Overridden {
    flags: Overrides,
    stored: Settings,
}

impl Overrides {
    pub(super) fn apply(self, settings: &mut Settings) -> Overridden {
        let stored = settings.clone();
        if self.classic {
            settings.view.face = Face::Classic;
        }
        settings.view.monochrome |= self.monochrome;
        settings.sound.enabled &= !self.mute;
        settings.view.scale = self.scale.or(settings.view.scale);
        if let Some(level) = self.level {
            settings.change_levels(|_| level);
        }
        Overridden { flags: self, stored }
    }
}

impl Overridden {
    /// The settings in force, with the stored value wherever a flag still holds.
    fn settings_to_store(&mut self, in_force: &Settings) -> Settings {
        let Overridden { flags, stored } = self;
        flags.classic &= in_force.view.face == Face::Classic;
        flags.monochrome &= in_force.view.monochrome;
        flags.mute &= !in_force.sound.enabled;
        flags.scale.take_if(|scale| in_force.view.scale != Some(*scale));
        flags.level.take_if(|level| in_force.level != *level);

        let mut settings = in_force.clone();
        if flags.classic {
            settings.view.face = stored.view.face;
        }
        if flags.monochrome {
            settings.view.monochrome = stored.view.monochrome;
        }
        if flags.mute {
            settings.sound.enabled = stored.sound.enabled;
        }
        if flags.scale.is_some() {
            settings.view.scale = stored.view.scale;
        }
        if let Some(level) = flags.level {
            settings.change_levels(|it| if it == level { stored.level } else { it });
            if in_force.seats == stored.seats.clone().map(|seat| seat.map_level(|_| level)) {
                settings.seats = stored.seats.clone();
            }
        }
        settings
    }
}

impl Session {
    /// Changes the settings and stores them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            let settings = self.overridden.settings_to_store(&self.settings);
            self.effects.push(Effect::Store(StoreOrder::SaveSettings(Box::new(settings))));
        }
    }
}
