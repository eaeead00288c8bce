//! Help files that cannot be shown.

use super::{mebibytes, quoted};
use crate::ipf::{
    DEEPEST_INCLUDE, FailureKind, IncludeFailure, MEMORY_LIMIT, MOST_INCLUDES, ParseFailure,
};
use crate::manual::{Damage, ForeignFormat, IncludeError, Part, Unreadable};
use crate::text::help_error as text;

display!(Unreadable, |error| match error {
    Unreadable::Empty => text::empty().into(),
    Unreadable::Foreign(ForeignFormat::WindowsHelp) => text::windows_help().into(),
    Unreadable::Foreign(ForeignFormat::HtmlHelp) => text::html_help().into(),
    Unreadable::Foreign(ForeignFormat::QuickHelp) => text::quick_help().into(),
    Unreadable::Foreign(ForeignFormat::Pdf) => text::pdf().into(),
    Unreadable::Unknown => text::unknown().into(),
    Unreadable::CutShort(part) => text::cut_short(part),
    Unreadable::Damaged(damage) => text::damaged(damage),
    Unreadable::TooMuchText => too_much_text(),
    Unreadable::Source(ParseFailure { location, kind }) =>
        format!("{}:{}: {kind}", location.file, location.line),
});

display!(Part, |part| match part {
    Part::Header => text::header(),
    Part::LanguageRecord => text::language_record(),
    Part::Dictionary => text::dictionary(),
    Part::TextTable => text::text_table(),
    Part::ResTable => text::res_table(),
    Part::Contents => text::contents(),
    Part::Index => text::index(),
    Part::PanelText => text::panel_text(),
    Part::PanelWordList => text::panel_word_list(),
});

display!(Damage, |damage| match damage {
    Damage::NoPanels => text::no_panels(),
    Damage::RecordWithoutLength => text::record_without_length(),
    Damage::EscapeWithoutCode => text::escape_without_code(),
    Damage::MissingText => text::missing_text(),
    Damage::UnlistedWord => text::unlisted_word(),
    Damage::UnknownWord => text::unknown_word(),
    Damage::IndexWithoutPanel => text::index_without_panel(),
});

display!(FailureKind<IncludeError>, |kind| match kind {
    FailureKind::CutShort => text::source_cut_short().into(),
    FailureKind::NoPanels => text::source_without_panels().into(),
    FailureKind::TooMuchText => too_much_text(),
    FailureKind::Include { name, cause } => text::cannot_include(quoted(name), cause),
});

display!(IncludeFailure<IncludeError>, |failure| match failure {
    IncludeFailure::Loop => text::include_loop().into(),
    IncludeFailure::TooDeep => text::includes_too_deep(DEEPEST_INCLUDE),
    IncludeFailure::TooMany => text::too_many_includes(MOST_INCLUDES),
    IncludeFailure::Unavailable(cause) => cause.to_string(),
});

display!(IncludeError, |error| match error {
    IncludeError::File(cause) => cause.to_string(),
    IncludeError::OutsideFolder => text::outside_folder().into(),
    IncludeError::NoFolder => text::no_folder().into(),
    IncludeError::TooLargeTogether { limit } => text::too_large_together(mebibytes(*limit)),
});

fn too_much_text() -> String {
    text::too_much_text(mebibytes(MEMORY_LIMIT as u64))
}
