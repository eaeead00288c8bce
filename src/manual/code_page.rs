//! The code pages of OS/2, and a guess at which one a text file uses, since none says.

use oem_cp::code_table::{DECODING_TABLE_CP_MAP, DECODING_TABLE_CP437, DECODING_TABLE_CP850};
use oem_cp::code_table_type::TableType;

use crate::formats::encoding;

/// What a PC shows for the bytes below 0x20.
const LOW_GLYPHS: [char; 32] = [
    ' ', '☺', '☻', '♥', '♦', '♣', '♠', '•', '◘', '○', '◙', '♂', '♀', '♪', '♫', '☼', '►', '◄', '↕',
    '‼', '¶', '§', '▬', '↨', '↑', '↓', '→', '←', '∟', '↔', '▲', '▼',
];

#[derive(Clone, Copy)]
pub struct CodePage(&'static [char; 128]);

impl CodePage {
    pub const MULTILINGUAL: CodePage = CodePage(&DECODING_TABLE_CP850);
    const UNITED_STATES: CodePage = CodePage(&DECODING_TABLE_CP437);

    /// Code page 850 stands in for any that is unknown.
    pub fn numbered(number: u16) -> CodePage {
        match DECODING_TABLE_CP_MAP.get(&number) {
            Some(TableType::Complete(upper_half)) => CodePage(upper_half),
            _ => CodePage::MULTILINGUAL,
        }
    }

    /// For the words of a compiled file, in which every byte is a glyph.
    pub fn glyphs(self, bytes: &[u8]) -> String {
        let glyph = |&byte| LOW_GLYPHS.get(usize::from(byte)).copied().unwrap_or(self.letter(byte));
        bytes.iter().map(glyph).collect()
    }

    fn text(self, bytes: &[u8]) -> String {
        encoding::tidy(&bytes.iter().map(|&byte| self.letter(byte)).collect::<String>())
    }

    fn letter(self, byte: u8) -> char {
        byte.checked_sub(0x80).map_or(char::from(byte), |upper| self.0[usize::from(upper)])
    }
}

/// Unicode is taken as such. Anything else is read in code page 850, unless 437 or Windows' own
/// makes more sense of it.
pub fn decode_text(bytes: &[u8]) -> String {
    let as_modern = encoding::decode(bytes);
    let is_utf_16 = bytes.iter().take(64).filter(|&&byte| byte == 0).count() > 1;
    if is_utf_16 || bytes.starts_with("\u{feff}".as_bytes()) || str::from_utf8(bytes).is_ok() {
        return as_modern;
    }
    // Of equals, the last wins.
    [as_modern, CodePage::UNITED_STATES.text(bytes), CodePage::MULTILINGUAL.text(bytes)]
        .into_iter()
        .max_by_key(|text| plausibility(text))
        .unwrap_or_default()
}

/// How many characters beyond ASCII suit their neighbors.
fn plausibility(text: &str) -> usize {
    let is_rule = |character| matches!(character, '─'..='╬');
    let suits = |before: char, character: char, after: char| match character {
        'ß'..='ö' | 'ø'..='ÿ' => before.is_ascii_alphabetic() || after.is_ascii_alphabetic(),
        'À'..='Ö' | 'Ø'..='Þ' => !before.is_lowercase() && after.is_ascii_alphabetic(),
        '¢' | '¥' => before.is_ascii_digit() || after.is_ascii_digit(),
        '’' => before.is_ascii_alphabetic(),
        _ => is_rule(character) && (is_rule(before) || is_rule(after)),
    };
    let neighbors = text.chars().zip(text.chars().skip(1)).zip(text.chars().skip(2));
    neighbors.filter(|&((before, character), after)| suits(before, character, after)).count()
}
