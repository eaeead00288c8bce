//! Taking text and files out of a mail, and text out of a web page.

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::html::html_to_text;
use mail_parser::decoders::quoted_printable::quoted_printable_decode;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Encoding, Message, MessageParser, MessagePart, MimeHeaders, PartType};

/// How much of a file is looked at to tell whether it is a mail. Its headers can be long.
const START_BYTES: usize = 64 << 10;
/// Mail inside mail is followed so deep.
const MOST_FORWARDS: usize = 8;
/// Tags that a page, or a piece copied from one, begins with.
const PAGE_TAGS: [&str; 12] =
    ["!doctype", "?xml", "!--", "html", "head", "meta", "body", "div", "span", "p", "pre", "table"];

/// The text of a mail, or a file that is attached to it.
pub struct Part {
    /// Empty for the text.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The parts of a mail with MIME headers, or of each mail in a mailbox.
pub fn mail_parts(bytes: &[u8]) -> Option<Vec<Part>> {
    let (bytes, parser) = (bytes.trim_ascii_start(), MessageParser::new());
    // A game's comment may quote a header, but no game begins as a header or a boundary does.
    bytes.first().filter(|&&first| first.is_ascii_alphabetic() || first == b'-')?;
    let start = parser.parse_headers(&bytes[..bytes.len().min(START_BYTES)])?;
    (start.content_type().is_some() || start.content_transfer_encoding().is_some()).then_some(())?;
    let mut parts = Vec::new();
    let mut add = |mail: &[u8]| parser.parse(mail).map(|it| add_parts(&it, 0, &mut parts));
    if bytes.starts_with(b"From ") {
        MessageIterator::new(bytes).flatten().for_each(|mail| _ = add(mail.contents()));
    } else {
        add(bytes)?;
    }
    Some(parts)
}

/// Of a text that is there both plain and as HTML, only the plain one is taken.
fn add_parts(mail: &Message, depth: usize, parts: &mut Vec<Part>) {
    let attached = mail.attachments.iter().filter(|id| !mail.text_body.contains(id));
    for part in mail.text_body.iter().chain(attached).filter_map(|&id| mail.part(id)) {
        let has_charset = part.content_type().is_some_and(|it| it.has_attribute("charset"));
        let bytes = match &part.body {
            PartType::Message(inner) if depth < MOST_FORWARDS => {
                add_parts(inner, depth + 1, parts);
                continue;
            }
            PartType::Html(html) => Some(text_of_page(html).into()),
            PartType::Text(_) if !has_charset => undecoded(mail, part),
            _ => None,
        };
        let name = part.attachment_name().unwrap_or_default().replace(char::is_control, "?");
        parts.push(Part { name, bytes: bytes.unwrap_or_else(|| part.contents().to_vec()) });
    }
}

/// The bytes that were attached. The parser's own copy takes text without a charset for UTF-8.
fn undecoded(mail: &Message, part: &MessagePart) -> Option<Vec<u8>> {
    let body = mail.raw_message.get(part.offset_body as usize..part.offset_end as usize)?;
    match part.encoding {
        Encoding::Base64 => base64_decode(body),
        Encoding::QuotedPrintable => quoted_printable_decode(body),
        Encoding::None => Some(body.to_vec()),
    }
}

pub fn is_page(text: &str) -> bool {
    text.trim_start().strip_prefix('<').is_some_and(|tag| PAGE_TAGS.contains(&&*tag_name(tag)))
}

/// `html_to_text` ends a line only at `<br>` and `</p>`. Moves, tables and diagrams depend on their
/// lines and columns, so those are spelled out for it first.
pub fn text_of_page(html: &str) -> String {
    let (mut spelled, mut is_preformatted) = (String::with_capacity(html.len()), false);
    for piece in html.split_inclusive('<') {
        let (tag, words) = piece.split_at(piece.find('>').map_or(0, |at| at + 1));
        let (name, is_closing) = (tag_name(tag.trim_start_matches('/')), tag.starts_with('/'));
        if name == "pre" {
            is_preformatted = !is_closing;
        }
        spelled += match (name.as_str(), is_closing) {
            ("td" | "th", true) => "/td>&#9;",
            ("div" | "tr" | "li" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6", true)
            | ("br" | "pre", _) => "br>",
            _ => tag,
        };
        if is_preformatted {
            spelled += &words.replace('\n', "<br>").replace(' ', "&#32;");
        } else {
            spelled += words;
        }
    }
    html_to_text(&spelled).replace("\t\n", "\n")
}

/// Of the tag that follows a `<`, in lower case.
fn tag_name(tag: &str) -> String {
    tag.split(['>', '/', ' ', '\n', '\t']).next().unwrap_or(tag).to_ascii_lowercase()
}
