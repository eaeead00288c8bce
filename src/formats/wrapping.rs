//! Taking text out of what mail and the web wrap it in: MIME, HTML and Base64.

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::html::add_html_token;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MimeHeaders, PartType};

use super::encoding;

/// How much of a text is looked at to tell whether it is wrapped. A mail's headers can be long.
const START_BYTES: usize = 64 << 10;
/// Mail inside mail is followed so deep.
const MOST_FORWARDS: usize = 8;
/// Mail programs wrap Base64 at 60 to 76 characters.
const SHORTEST_BASE64: usize = 40;
const HTML_SIGNS: [&str; 8] =
    ["<html", "<!doctype html", "<body", "<div", "<p>", "<br", "<pre", "<table"];
/// Tags that part neither words nor lines.
const INLINE_TAGS: [&str; 13] =
    ["a", "b", "i", "u", "em", "strong", "span", "font", "wbr", "code", "tt", "small", "mark"];

/// The text of a mail, or a file that is attached to it.
pub struct Part {
    /// Empty for the text.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The parts of a mail with MIME headers, or of each mail in a mailbox.
pub fn mail_parts(bytes: &[u8]) -> Option<Vec<Part>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let is_mailbox = bytes.starts_with(b"From ");
    // A part that was copied out of a mail's source may begin with its boundary.
    let skipped = usize::from(is_mailbox || bytes.starts_with(b"--"));
    let lines = bytes[..bytes.len().min(START_BYTES)].split_inclusive(|&byte| byte == b'\n');
    let first_length: usize = lines.clone().take(skipped).map(<[u8]>::len).sum();
    let is_header = |line: &&[u8]| {
        let name = line.split(|&byte| byte == b':').next().unwrap_or(line);
        let is_name = name.len() < line.len()
            && name.iter().all(|&it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        is_name || line.starts_with(b" ") || line.starts_with(b"\t")
    };
    let is_mime = |line: &[u8]| line.to_ascii_lowercase().starts_with(b"content-t");
    lines.skip(skipped).take_while(is_header).any(is_mime).then_some(())?;
    let mut parts = Vec::new();
    let mut add =
        |mail: &[u8]| MessageParser::new().parse(mail).map(|it| add_parts(&it, 0, &mut parts));
    if is_mailbox {
        MessageIterator::new(bytes).flatten().for_each(|mail| _ = add(mail.contents()));
    } else {
        add(&bytes[first_length..])?;
    }
    Some(parts)
}

/// Of a text that is there both plain and as HTML, only the plain one is taken.
fn add_parts(mail: &Message, depth: usize, parts: &mut Vec<Part>) {
    let attached = mail.attachments.iter().filter(|id| !mail.text_body.contains(id));
    for part in mail.text_body.iter().chain(attached).filter_map(|&id| mail.part(id)) {
        let name = part.attachment_name().unwrap_or_default().replace(char::is_control, "?");
        match &part.body {
            PartType::Message(inner) if depth < MOST_FORWARDS => add_parts(inner, depth + 1, parts),
            PartType::Html(html) => parts.push(Part { name, bytes: text_of_html(html).into() }),
            _ => parts.push(Part { name, bytes: part.contents().to_vec() }),
        }
    }
}

/// What a web page, or a text with Base64 in it, says. `None` if it is neither.
pub fn unwrapped(text: &str) -> Option<String> {
    let start = &text.as_bytes()[..text.len().min(START_BYTES)];
    let start = String::from_utf8_lossy(start).to_ascii_lowercase();
    let is_page =
        start.trim_start().starts_with('<') && HTML_SIGNS.iter().any(|it| start.contains(it));
    let decoded = without_base64(text, &start);
    if is_page || start.matches("<br").nth(1).is_some() {
        // Quoted-printable breaks lines anywhere, in tags too.
        let html = if start.contains("=3d") { text.replace("=\n", "") } else { text.to_owned() };
        Some(encoding::tidy(&text_of_html(&html)))
    } else {
        decoded.map(|inner| {
            if inner.contains("<br") || inner.contains("</") { text_of_html(&inner) } else { inner }
        })
    }
}

/// Whether it begins as a web page does.
pub fn is_page(text: &str) -> bool {
    text.trim_start().starts_with('<')
}

/// The text with each block of Base64 that holds text decoded. A transcript is made of the same
/// characters, but does not decode to text.
fn without_base64(text: &str, start: &str) -> Option<String> {
    let bare =
        |line: &'_ str| -> String { line.trim_start_matches(['>', ' ']).trim_end().to_owned() };
    let is_code = |line: &str| {
        !line.is_empty()
            && line.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it))
    };
    let opens = |line: &str| {
        let head = bare(line);
        head.len() >= SHORTEST_BASE64
            && is_code(&head)
            && decode_text(&head[..SHORTEST_BASE64]).is_some()
    };
    text.lines().take(start.lines().count()).any(opens).then_some(())?;
    let (mut plain, mut lines) = (String::new(), text.lines().peekable());
    while let Some(line) = lines.next() {
        if !opens(line) {
            plain.extend([line, "\n"]);
            continue;
        }
        let (mut code, width) = (bare(line), bare(line).len());
        // The first line that is shorter is the last.
        while code.len().is_multiple_of(width)
            && !code.ends_with('=')
            && let Some(next) = lines.next_if(|next| is_code(&bare(next)))
        {
            code += &bare(next);
        }
        let bytes = base64_decode(code.as_bytes());
        plain.extend([bytes.map_or(code, |bytes| encoding::decode(&bytes)), "\n".to_owned()]);
    }
    Some(plain)
}

/// The start of a text, perhaps cut within a character.
fn decode_text(code: &str) -> Option<()> {
    let bytes = base64_decode(code.as_bytes())?;
    let text = bytes.utf8_chunks().next()?.valid();
    let is_printable = !text.contains(|it: char| it.is_control() && !it.is_ascii_whitespace());
    (is_printable && text.len() + 3 >= bytes.len()).then_some(())
}

/// Keeps the lines, the cells of tables, and the spacing of preformatted text.
fn text_of_html(html: &str) -> String {
    let (mut text, mut hidden, mut is_preformatted) = (String::new(), None, false);
    let mut rest = html;
    while !rest.is_empty() {
        let tag_at = rest.match_indices('<').map(|(at, _)| at).find(|at| {
            rest[at + 1..].starts_with(|it: char| it.is_ascii_alphabetic() || "/!?".contains(it))
        });
        let (words, tag) = rest.split_at(tag_at.unwrap_or(rest.len()));
        if hidden.is_none() {
            add_words(words, is_preformatted, &mut text);
        }
        let end = if tag.starts_with("<!--") { "-->" } else { ">" };
        let inside;
        (inside, rest) = tag.split_once(end).unwrap_or((tag, ""));
        let is_closing = inside.starts_with("</");
        let name = inside.trim_start_matches(['<', '/']).split([' ', '/', '\n', '\t']).next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            _ if hidden.is_some() => hidden = hidden.filter(|open| !is_closing || *open != name),
            "style" | "script" | "title" if !is_closing => hidden = Some(name),
            "td" | "th" => text.extend(is_closing.then_some('\t')),
            "br" => text.push('\n'),
            _ if INLINE_TAGS.contains(&name.as_str()) || name.starts_with('!') => {}
            _ => {
                is_preformatted = if name == "pre" { !is_closing } else { is_preformatted };
                if text.ends_with('\t') && name == "tr" {
                    text.pop();
                }
                text.extend((!text.ends_with(['\n', '\t'])).then_some('\n'));
            }
        }
    }
    text
}

fn add_words(words: &str, is_preformatted: bool, text: &mut String) {
    for piece in words.split_inclusive(';') {
        let entity_at =
            piece.rfind('&').filter(|at| piece.ends_with(';') && piece.len() - at <= 12);
        let (plain, entity) = piece.split_at(entity_at.unwrap_or(piece.len()));
        for symbol in plain.chars() {
            match symbol {
                _ if is_preformatted || !symbol.is_ascii_whitespace() => text.push(symbol),
                _ if text.ends_with([' ', '\n', '\t']) => {}
                _ => text.push(' '),
            }
        }
        if !entity.is_empty() {
            add_html_token(text, entity.as_bytes(), false);
        }
    }
}
