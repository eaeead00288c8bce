//! The code pages of OS/2.

use oem_cp::code_table::{DECODING_TABLE_CP_MAP, DECODING_TABLE_CP850};
use oem_cp::code_table_type::TableType;

/// What a PC shows for the bytes below 0x20.
const LOW_GLYPHS: [char; 32] = [
    ' ', '☺', '☻', '♥', '♦', '♣', '♠', '•', '◘', '○', '◙', '♂', '♀', '♪', '♫', '☼', '►', '◄', '↕',
    '‼', '¶', '§', '▬', '↨', '↑', '↓', '→', '←', '∟', '↔', '▲', '▼',
];

#[derive(Clone, Copy)]
pub struct CodePage(&'static [char; 128]);

impl CodePage {
    pub const MULTILINGUAL: CodePage = CodePage(&DECODING_TABLE_CP850);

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

    fn letter(self, byte: u8) -> char {
        byte.checked_sub(0x80).map_or(char::from(byte), |upper| self.0[usize::from(upper)])
    }
}

/// Help in source or exported form names no code page. What is not Unicode is in 850, which OS/2
/// uses unless told otherwise. Lines come out ending in `\n`, and without a closing Ctrl-Z.
pub fn decode_text(bytes: &[u8]) -> String {
    let text = match encoding_rs::UTF_8.decode(bytes) {
        (unicode, _, false) => unicode,
        _ => bytes.iter().map(|&byte| CodePage::MULTILINGUAL.letter(byte)).collect(),
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\x1a', '\u{feff}'], "")
}
