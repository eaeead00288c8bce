//! Text as people really save it: in any common encoding, with any system's line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Enough of a file to tell UTF-16 by.
const SAMPLE_BYTES: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl-Z, with which DOS and OS/2 editors end a file.
const END_OF_FILE: char = '\x1a';
const COLOR_CODE: &str = "\x1b[";

/// The text in a file, as [`tidy`] leaves it. Never fails: bytes that are neither UTF-16 nor UTF-8
/// are taken for Windows-1252, which includes Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    decode_declared(bytes, || None)
}

/// Like [`decode`], for a format that can name its encoding. The name is asked for only if the
/// bytes are not Unicode, since an editor that converts a file leaves it as it was.
pub fn decode_declared<'a>(bytes: &[u8], name: impl FnOnce() -> Option<&'a [u8]>) -> String {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or_else(|| unmarked_utf_16(bytes)).or_else(|| {
        let name = str::from_utf8(bytes).is_err().then(name)??;
        Encoding::for_label(name).filter(|encoding| encoding.is_ascii_compatible())
    });
    match encoding.filter(|&encoding| encoding != UTF_8) {
        Some(encoding) => tidy(&encoding.decode_with_bom_removal(bytes).0),
        None => tidy(&mostly_utf_8(bytes)),
    }
}

/// Ends every line with `\n`, and drops byte order marks, a terminal's color codes and a closing
/// Ctrl-Z.
pub fn tidy(text: &str) -> String {
    let padding = |symbol| matches!(symbol, END_OF_FILE | '\0');
    let end = text.trim_end_matches(|symbol| padding(symbol) || matches!(symbol, '\r' | '\n'));
    let text = text[end.len()..].find(padding).map_or(text, |at| &text[..end.len() + at]);
    // Files that were joined have marks in the middle too.
    without_colors(text).replace("\r\n", "\n").replace('\r', "\n").replace(BYTE_ORDER_MARK, "")
}

fn without_colors(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once(COLOR_CODE) else { return text.into() };
    let later = rest.split(COLOR_CODE).map(|part| {
        let after_numbers = part.trim_start_matches(|symbol| matches!(symbol, '0'..='9' | ';'));
        after_numbers.strip_prefix(['m', 'K']).unwrap_or(part)
    });
    std::iter::once(first).chain(later).collect()
}

/// The ASCII character that a full-width one, or a typesetter's space or dash, stands for.
/// This is for notation; names should keep their spelling.
pub fn fold_char(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '、' => ',',
        _ => symbol,
    }
}

/// Applies [`fold_char`] throughout.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(fold_char).collect() }
}

/// One stray byte, or an older file joined on, does not spoil the letters of the rest.
fn mostly_utf_8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}

/// In UTF-16 the high byte of an ASCII character is 0x00 and that of a full-width one 0xFF.
/// Other text has next to none of either.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let is_high = |byte: u8| matches!(byte, 0x00 | 0xff);
    let mostly = |high: usize| {
        let telling = units.clone().filter(|unit| is_high(unit[high]) && !is_high(unit[1 - high]));
        telling.count() * 3 > units.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(high, _)| mostly(high)).map(|(_, it)| it)
}
