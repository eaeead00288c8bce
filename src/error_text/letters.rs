//! Letters that cannot be read, or that do not continue their game.

use super::move_name;
use crate::formats::letter::{LetterError, MAX_LETTERS, Refusal};
use crate::text::game_error as text;

display!(LetterError, |error| match error {
    LetterError::Damaged => text::letter_damaged().into(),
    LetterError::Newer(version) => text::letter_newer(version),
    LetterError::TooMany => text::too_many_letters(MAX_LETTERS),
});

display!(Refusal, |refusal| match *refusal {
    Refusal::OwnLetter => text::own_letter().into(),
    Refusal::Repeated => text::repeated_letter().into(),
    Refusal::Stale => text::old_letter().into(),
    Refusal::Rewrites { number, stored, sent } =>
        text::letter_changes_move(number, move_name(stored), move_name(sent)),
    Refusal::OtherStart => text::letter_changes_start().into(),
    Refusal::PlaysOurMove { number, sent } => text::letter_plays_your_move(number, move_name(sent)),
    Refusal::GameEnded => text::letter_after_end().into(),
    Refusal::OtherGame => text::letter_of_other_game().into(),
    Refusal::Unreadable(cause) => text::letter_unreadable(cause),
});
