//! Tells the forms of help file apart by their content.

use super::{Book, code_page, compiled, export};
use crate::resource::ipf::{self, Environment, IpfError, TooMuchText};

/// The first bytes of other systems' help files, which share the extension `.HLP` or the purpose.
const FOREIGN: [(&[u8], &str); 4] = [
    (b"?_\x03\0", "a Windows help file"),
    (b"ITSF", "a Windows HTML Help file"),
    (b"LN\x02\0", "a Microsoft QuickHelp file"),
    (b"%PDF", "a PDF document"),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is empty")]
    Empty,
    #[error("it is {0}, not OS/2 help")]
    Foreign(&'static str),
    #[error("it is not OS/2 help: neither a compiled file, IPF source nor exported text")]
    Unknown,
    #[error("the file is cut short or damaged: {0} runs past its end")]
    CutShort(&'static str),
    #[error("the file is damaged: {0}")]
    Damaged(&'static str),
    #[error(transparent)]
    TooMuchText(#[from] TooMuchText),
    #[error(transparent)]
    Source(#[from] IpfError),
}

/// Reads compiled help, IPF source or a viewer's text export. `name` is only for messages, and
/// `include` fetches a file that source asks for, or says why not.
///
/// # Errors
/// If the bytes are none of the three, or too damaged to give a book.
pub fn read(
    name: &str,
    bytes: &[u8],
    include: impl FnMut(&str) -> Result<Vec<u8>, String>,
) -> Result<Book, Unreadable> {
    if bytes.is_empty() {
        return Err(Unreadable::Empty);
    }
    if compiled::is_compiled(bytes) {
        return compiled::read(bytes);
    }
    if let Some((_, kind)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Unreadable::Foreign(kind));
    }
    let text = code_page::decode_text(bytes);
    if !export::opens_with_heading(&text) && is_source(&text) {
        Ok(ipf::parse(name, &text, &mut Includes(include))?)
    } else {
        export::read(&text)
    }
}

fn is_source(text: &str) -> bool {
    const OPENING: &[u8] = b":userdoc.";
    text.as_bytes().windows(OPENING.len()).any(|window| window.eq_ignore_ascii_case(OPENING))
}

struct Includes<F>(F);

impl<F: FnMut(&str) -> Result<Vec<u8>, String>> Environment for Includes<F> {
    fn include(&mut self, name: &str) -> Result<String, String> {
        self.0(name).map(|bytes| code_page::decode_text(&bytes))
    }
}
