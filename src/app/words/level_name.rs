//! What a level is called in the window.

use crate::engine::Level;
use crate::text::level as text;

/// `Master`, `Level 7`, `1994 Beginner`.
pub fn level_name(level: Level) -> String {
    match level {
        Level::Beginner => text::beginner().into(),
        Level::Advanced => text::advanced().into(),
        Level::Master => text::master().into(),
        Level::Champion => text::champion().into(),
        Level::Beginner1994 => text::beginner_1994().into(),
        Level::Advanced1994 => text::advanced_1994().into(),
        Level::Master1994 => text::master_1994().into(),
        numbered => text::numbered(numbered.number().unwrap_or_default()),
    }
}
