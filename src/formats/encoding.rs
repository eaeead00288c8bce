//! Text as people really save it: in any common encoding, with any system's line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Enough of a file to tell UTF-16 by.
const SAMPLE_BYTES: usize = 4096;
const BYTE_ORDER_MARK: char = '\u{feff}';
/// Ctrl-Z, with which DOS and OS/2 editors end a file.
const END_OF_FILE: char = '\x1a';
const COLOR_CODE: &str = "\x1b[";
/// Japanese mail goes over to its own characters with this.
const JIS_CODE: &str = "\x1b$B";
/// Enough of the lines that are not ASCII to tell an older encoding by.
const LEGACY_SAMPLE_BYTES: usize = 16 << 10;
/// Where text is taken out of a file that is not text, a shorter run is there by chance.
const SHORTEST_READABLE_RUN: usize = 24;
/// A name or two cannot tell these from Windows-1252, which is far the commonest.
const OTHER_LATIN: [&str; 7] = [
    "windows-1250",
    "ISO-8859-2",
    "windows-1254",
    "windows-1257",
    "ISO-8859-13",
    "ISO-8859-4",
    "windows-1258",
];

/// The text in a file, as [`tidy`] leaves it. Never fails: bytes that are neither UTF-16 nor UTF-8
/// nor evidently in a script other than Latin are taken for Windows-1252, which includes Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    decode_declared(bytes, || None)
}

/// Like [`decode`], for a format that can name its encoding. The name is asked for only if the
/// bytes are not Unicode, since an editor that converts a file leaves it as it was.
pub fn decode_declared<'a>(bytes: &[u8], name: impl FnOnce() -> Option<&'a [u8]>) -> String {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = match (marked.or_else(|| unmarked_utf_16(bytes)), str::from_utf8(bytes)) {
        (None, Ok(text)) if text.contains(JIS_CODE) && text.is_ascii() => Some(ISO_2022_JP),
        (None, Ok(text)) => return tidy(text),
        (None, Err(_)) => {
            let declared =
                name().and_then(Encoding::for_label).filter(|it| it.is_ascii_compatible());
            declared.or_else(|| other_script(bytes))
        }
        (unicode, _) => unicode,
    };
    match encoding.filter(|&encoding| encoding != UTF_8) {
        Some(encoding) => tidy(&encoding.decode_with_bom_removal(bytes).0),
        None => tidy(&mostly_utf_8(bytes)),
    }
}

/// Shift JIS, GBK, Windows-1251 and the like.
fn other_script(bytes: &[u8]) -> Option<&'static Encoding> {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let from_first_sign =
        |line: &'_ [u8]| line.iter().position(|it| !it.is_ascii()).unwrap_or(0).saturating_sub(32);
    let sample: Vec<u8> = lines
        .flat_map(|line| &line[from_first_sign(line)..])
        .take(LEGACY_SAMPLE_BYTES)
        .copied()
        .collect();
    let (in_utf_8, stray) = sample.utf8_chunks().fold((0, 0), |(good, bad), chunk| {
        (
            good + chunk.valid().chars().filter(|it| !it.is_ascii()).count(),
            bad + chunk.invalid().len(),
        )
    });
    // In Latin script, a letter with an accent seldom has another as near as this.
    let is_dense =
        sample.windows(5).any(|near| near.iter().filter(|it| !it.is_ascii()).count() >= 3);
    if in_utf_8 >= stray || !is_dense {
        return None;
    }
    // A transcript has no words to go by, but its full-width squares give Shift JIS away.
    let is_square =
        |bytes: &[u8]| matches!(bytes, [0x82, 0x60..=0x67 | 0x81..=0x88, 0x82, 0x50..=0x57]);
    if sample.windows(4).any(is_square) {
        return Some(SHIFT_JIS);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    Some(detector.guess(None, Utf8Detection::Deny)).filter(|it| !OTHER_LATIN.contains(&it.name()))
}

/// Of a picture, a program or a word processor's file, only the long runs of text. Its other bytes
/// would now and then look like a move.
pub fn readable_parts(text: String) -> String {
    let is_noise = |symbol: char| symbol.is_control() && !matches!(symbol, '\n' | '\t' | '\x0c');
    let start = text.chars().take(SAMPLE_BYTES);
    if start.clone().filter(|&it| is_noise(it)).count() * 32 <= start.count().max(128) {
        return text;
    }
    let runs = text.split(is_noise).filter(|run| {
        run.split(|it: char| !it.is_ascii()).any(|ascii| ascii.len() >= SHORTEST_READABLE_RUN)
    });
    runs.flat_map(|run| [run, "\n"]).collect()
}

/// Ends every line with `\n`, and drops byte order marks, a terminal's color codes and a closing
/// Ctrl-Z.
pub fn tidy(text: &str) -> String {
    let padding = |symbol| matches!(symbol, END_OF_FILE | '\0');
    let end = text.trim_end_matches(|symbol| padding(symbol) || matches!(symbol, '\r' | '\n'));
    let text = text[end.len()..].find(padding).map_or(text, |at| &text[..end.len() + at]);
    let mut text = without_colors(text);
    if text.contains('\r') {
        let mut symbols = text.chars().peekable();
        let next = || match symbols.next()? {
            '\r' => symbols.next_if_eq(&'\n').or(Some('\n')),
            symbol => Some(symbol),
        };
        text = std::iter::from_fn(next).collect();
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
