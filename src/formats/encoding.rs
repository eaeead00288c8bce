//! Text as people really save it: in any common encoding, with any system's line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, and this much of the lines that are not plain ASCII tells it all it needs.
const SAMPLE_BYTES: usize = 16 << 10;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl-Z, with which DOS and OS/2 editors end a file.
const END_OF_FILE: char = '\x1a';
const ESCAPE: u8 = 0x1b;
const COLOR_CODE: &str = "\x1b[";

/// The text in a file, as [`tidy`] leaves it. A byte order mark names its encoding, or else
/// chardetng does.
pub fn decode(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let telling = lines.filter(|line| !line.is_ascii() || line.contains(&ESCAPE));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    let mut room = SAMPLE_BYTES;
    for line in telling {
        let end = line.len().min(Encoding::ascii_valid_up_to(line) + room);
        detector.feed(&line[..end], false);
        room = room.saturating_sub(end);
        if room == 0 {
            break;
        }
    }
    detector.feed(&[], room > 0);
    decode_as(bytes, detector.guess(None, Utf8Detection::Allow))
}

/// The same for a file whose encoding is known, unless it has a byte order mark.
pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> String {
    tidy(&encoding.decode(bytes).0)
}

/// Whether it is no picture, program or the like, in which some bytes would look like a move.
pub fn is_text(decoded: &str) -> bool {
    let is_noise = |it: &char| it.is_ascii_control() && !it.is_ascii_whitespace();
    let start = decoded.chars().take(4096);
    start.clone().filter(is_noise).count() * 32 <= start.count().max(128)
}

/// Ends every line with `\n`, and drops byte order marks, a terminal's color codes and a closing
/// Ctrl-Z.
pub fn tidy(text: &str) -> String {
    let padding = |symbol| matches!(symbol, END_OF_FILE | '\0');
    let end = text.trim_end_matches(|symbol| padding(symbol) || matches!(symbol, '\r' | '\n'));
    let text = text[end.len()..].find(padding).map_or(text, |at| &text[..end.len() + at]);
    let mut text = without_colors(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // Files that were joined have marks in the middle too.
    if text.contains(BYTE_ORDER_MARK) {
        text.replace(BYTE_ORDER_MARK, "")
    } else {
        text.into_owned()
    }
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
