//! Tells the forms of help file apart by their content.

use super::{Book, ForeignFormat, IncludeError, Unreadable, code_page, compiled, export};
use crate::ipf::{self, Environment};

/// The first bytes of each.
const FOREIGN: [(&[u8], ForeignFormat); 4] = [
    (b"?_\x03\0", ForeignFormat::WindowsHelp),
    (b"ITSF", ForeignFormat::HtmlHelp),
    (b"LN\x02\0", ForeignFormat::QuickHelp),
    (b"%PDF", ForeignFormat::Pdf),
];

/// Reads compiled help, IPF source or a viewer's text export. `name` is only for messages, and
/// `include` fetches a file that source asks for, or says why not.
///
/// # Errors
/// If the bytes are none of the three, or too damaged to give a book.
pub fn read(
    name: &str,
    bytes: &[u8],
    include: impl FnMut(&str) -> Result<Vec<u8>, IncludeError>,
) -> Result<Book, Unreadable> {
    if bytes.is_empty() {
        return Err(Unreadable::Empty);
    }
    if compiled::is_compiled(bytes) {
        return compiled::read(bytes);
    }
    if let Some(&(_, kind)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Unreadable::Foreign(kind));
    }
    let text = code_page::decode_text(bytes);
    if !export::opens_with_heading(&text) && is_source(&text) {
        ipf::parse(name, &text, &mut Includes(include)).map_err(Unreadable::Source)
    } else {
        export::read(&text)
    }
}

fn is_source(text: &str) -> bool {
    const OPENING: &[u8] = b":userdoc.";
    text.as_bytes().windows(OPENING.len()).any(|window| window.eq_ignore_ascii_case(OPENING))
}

struct Includes<F>(F);

impl<F: FnMut(&str) -> Result<Vec<u8>, IncludeError>> Environment<IncludeError> for Includes<F> {
    fn include(&mut self, name: &str) -> Result<String, IncludeError> {
        self.0(name).map(|bytes| code_page::decode_text(&bytes))
    }
}
