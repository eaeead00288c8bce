//! The dialogs of the reference database.

mod find;
mod progress;
mod sources;

pub use self::find::find_games;
pub use self::progress::database_progress;
pub use self::sources::database_sources;
