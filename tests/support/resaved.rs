//! One text in the forms that editors and systems save it in.

/// Each form with its name. None changes what the text says.
pub fn resaved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        ("UTF-16LE", utf_16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf_16(&marked, u16::to_be_bytes)),
        ("byte order mark", marked.into()),
        ("Ctrl-Z", format!("{crlf}\x1a").into()),
        ("CRLF", crlf.into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last line end", text.trim_end().into()),
        ("empty lines around", format!("\n\n{text}\n\n").into()),
        ("trailing blanks", text.replace('\n', " \t\n").into()),
    ]
}
