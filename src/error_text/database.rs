//! What can go wrong with the reference database.

use crate::database::DatabaseError;
use crate::effect::{DatabaseFailure, Unread};
use crate::formats::exchange::wthor::{MissingNames, NAME_FILES};
use crate::text::database as text;

display!(DatabaseError, |error| match error {
    DatabaseError::File(cause) => cause.to_string(),
    DatabaseError::InUse => text::in_use().into(),
    DatabaseError::Newer(version) => text::newer(version),
    DatabaseError::Damaged => text::damaged().into(),
    DatabaseError::UnknownSource => text::unknown_source().into(),
    DatabaseError::Canceled => text::was_canceled().into(),
});

display!(MissingNames, |missing| {
    let [[players, _], [tournaments, _]] = NAME_FILES;
    match (missing.players, missing.tournaments) {
        (true, true) => text::without_names(players, tournaments),
        (true, false) => text::without_players(players),
        (false, true) => text::without_events(tournaments),
        (false, false) => String::new(),
    }
});

display!(DatabaseFailure, |failure| text::at_path(failure.path.display(), &failure.cause));

display!(Unread, |unread| {
    let (path, cause) = match unread {
        Unread::Record(path, problem) => (path, problem.to_string()),
        Unread::File(path, cause) => (path, cause.to_string()),
    };
    text::at_path(path.to_string_lossy().replace(char::is_control, "?"), cause)
});
