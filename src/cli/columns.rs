//! Output with tabs between its columns.

use std::borrow::Cow;

/// What makes a spreadsheet read a value as a formula, or as the start of a quotation.
const SPECIAL_STARTS: [char; 5] = ['=', '+', '-', '@', '"'];

/// Every column that holds users' text goes through this, so that it stays one column of text.
pub fn text_column(text: &str) -> Cow<'_, str> {
    let mark = if text.starts_with(SPECIAL_STARTS) { "'" } else { "" };
    if mark.is_empty() && !text.contains(char::is_control) {
        return text.into();
    }
    format!("{mark}{}", text.replace(char::is_control, "?")).into()
}
