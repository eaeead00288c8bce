//! The flag that chooses a language.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::io::locale;
use crate::text::{self, LANGUAGES};

#[derive(Debug, clap::Args)]
pub struct LanguageFlag {
    /// The language of the window and the help. Without it, the one chosen in the settings, or else
    /// the system's
    #[arg(long = "language", value_name = "CODE", value_parser = codes(), ignore_case = true)]
    pub language: Option<&'static str>,
}

fn codes() -> impl TypedValueParser<Value = &'static str> {
    let known = LANGUAGES.iter().map(|it| PossibleValue::new(it.code));
    PossibleValuesParser::new(known).map(|code| text::first_known([code]).code)
}

/// Makes the system's language the one that this thread has when the user has chosen none.
pub fn follow_system_language() {
    text::set_system(text::first_known(locale::preferred()));
}
