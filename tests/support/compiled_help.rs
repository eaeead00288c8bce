//! A small compiled help file, laid out byte by byte.

const HEADER_BYTES: usize = 155;
/// In code page 850, the last is "søn"; in 437 it is "s¢n".
const WORDS: [&[u8]; 8] = [b"pull", b"-", b"down", b"menu", b".", b"\x07", b"  ", b"s\x9bn"];
const TEXTS: [&[u8]; 3] = [
    // "pull-down menu." with a bold link to panel 1, then a bullet with a link to the footnote.
    b"\xfc\x00\x01\xfc\x02\xff\x03\x04\x02\xff\x04\x05\x01\x00\xfc\x03\xff\x02\x08\xff\x03\x04\x00\x04\
      \xfa\x05\xff\x03\x02\x04\xff\x04\x07\x02\x00\x07\xff\x02\x08",
    // An example of two lines, a bitmap, a link to a program, and an automatic link to panel 0.
    b"\xff\x02\x0b\x00\x06\x02\xfd\x03\xff\x02\x0c\xff\x07\x0e\x01\x00\x00\x00\x00\
      \xff\x04\x10sh\x00\xff\x02\x08\xff\x06\x05\x00\x00\x40\x00",
    // A centered line.
    b"\xfb\x07",
];
/// The flags, the number of slots, any window data, the slots and the title.
const ENTRIES: [&[u8]; 3] =
    [b"\x81\x01\x00\x00First", b"\x62\x01\x08\x00\xaa\xaa\x01\x00Second", b"\x00\x01\x02\x00"];
/// A main entry with a sort key, and a subentry with a synonym.
const INDEX: &[u8] = b"\x07\x81\x00\x00\x00\x01aMenus\x04\x02\x01\x01\x00Pull\0\0\0\0";

/// Three panels: "First", with `res` 100; "Second", which is hidden; and a footnote.
pub fn compiled_help() -> Vec<u8> {
    let mut file = b"HSP\x10\x9b\x00\x02\x02".to_vec();
    file.resize(HEADER_BYTES, 0);
    let mut append = |bytes: &[u8]| {
        file.extend(bytes);
        ((file.len() - bytes.len()) as u32).to_le_bytes()
    };
    let counted = |bytes: &[u8]| [&[bytes.len() as u8 + 1], bytes].concat();
    let language = append(b"\x0a\x00\x00\x00\x00\x01\x01\x00\x52\x03");
    let word_list = append(&(0..WORDS.len() as u16).flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let slot = |text: &[u8]| {
        [&[0][..], &word_list, &[WORDS.len() as u8, text.len() as u8, 0], text].concat()
    };
    let slots = TEXTS.map(|text| append(&slot(text)));
    let entries = ENTRIES.map(|entry| append(&counted(entry)));
    let tables = [
        (0x08, 3, 0x12, append(entries.as_flattened())),
        (0x16, 1, 0x18, append(&[100, 0, 0, 0])),
        (0x22, 2, 0x24, append(INDEX)),
        (0x3e, 3, 0x40, append(slots.as_flattened())),
        (0x48, WORDS.len() as u8, 0x4a, append(&WORDS.map(counted).concat())),
        (0x57, 10, 0x53, language),
    ];
    for (count_at, count, offset_at, offset) in tables {
        file[count_at] = count;
        file[offset_at..][..4].copy_from_slice(&offset);
    }
    file[0x6b..][..4].copy_from_slice(b"Book");
    file
}
