//! Letters and games inside mail and HTML, and text in other scripts' encodings.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use pm_othello::formats::exchange::{self, Import, diagram};

use crate::{TIGER, check, letters, line, records};

pub fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let quartet = |three: &[u8]| {
        let bits = (0..3).fold(0, |all, at| all << 8 | usize::from(*three.get(at).unwrap_or(&0)));
        let digit = move |at: usize, count| {
            if at > count { '=' } else { char::from(DIGITS[bits >> (18 - 6 * at) & 63]) }
        };
        (0..4).map(|at| digit(at, three.len())).collect::<String>()
    };
    bytes.chunks(57).map(|row| row.chunks(3).map(quartet).collect::<String>() + "\r\n").collect()
}

fn quoted_printable(text: &str) -> String {
    let escaped = |byte: &u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(*byte).to_string()
        } else {
            format!("={byte:02X}")
        }
    };
    text.as_bytes()
        .chunks(23)
        .map(|row| row.iter().map(escaped).collect::<String>() + "=\r\n")
        .collect()
}

fn html(text: &str) -> String {
    let row = |line: &str| {
        format!(
            "<div dir=\"ltr\"><span>{}</span></div>",
            line.replace(' ', "&nbsp;").replace('[', "&#91;").replace('"', "&quot;")
        )
    };
    format!(
        "<html><head><style>p {{ color: #f5d6c3 }}</style></head>{}</html>",
        text.lines().map(row).collect::<String>()
    )
}

fn part(kind: &str, encoding: &str, body: &str) -> String {
    format!("Content-Type: {kind}\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n{body}")
}

fn multipart(kind: &str, parts: &[String]) -> String {
    let body: String = parts.iter().map(|part| format!("--edge\r\n{part}\r\n")).collect();
    format!(
        "Subject: Othello\r\nContent-Type: multipart/{kind};\r\n boundary=edge\r\n\r\n{body}--edge--\r\n"
    )
}

/// The text in each form in which it may arrive.
pub fn forms(text: &str) -> Vec<String> {
    let plain = part("text/plain; charset=utf-8", "base64", &base64(text.as_bytes()));
    let page = part("text/html; charset=utf-8", "quoted-printable", &quoted_printable(&html(text)));
    let attached =
        part("application/octet-stream; name=\"a.txt\"", "base64", &base64(text.as_bytes()));
    vec![
        format!("From: Ann <ann@example.org>\r\nMIME-Version: 1.0\r\n{plain}"),
        format!("From ann@example.org Mon Jan 15 15:30:00 2024\r\n{plain}"),
        format!("--edge\r\n{plain}"),
        part("message/rfc822", "7bit", &plain),
        multipart("mixed", &[part("text/plain", "7bit", "Hello"), attached]),
        multipart("alternative", &[plain, page.clone()]),
        page,
        html(text),
        format!("<pre>{text}</pre>"),
        format!("<p>{}</p>", text.replace('\n', "<br class=\"x\">")),
    ]
}

#[test]
fn a_letter_is_found_in_a_mails_source() {
    let mut letter = letters::sent_after(TIGER);
    letter.names.black = "Zoë".to_owned();
    for form in forms(&letter.to_string()) {
        let Ok(Import::Mail(mail)) = exchange::import_text(&form) else { panic!("{form}") };
        assert_eq!(mail.games(), [&letter], "{form}");
    }
}

#[test]
fn so_is_a_game_and_only_once() {
    let pgn = "[Event \"Club night\"]\n[Black \"Zoë\"]\n\n1. f5 d6 2. c3 d3 3. c4 *\n";
    for form in forms(pgn) {
        check(&form, &[TIGER]);
        assert_eq!(records(&form)[0].names.black, "Zoë", "{form}");
    }
    forms(&diagram::write_numbered(&line(TIGER))).iter().for_each(|form| check(form, &[TIGER]));
    check(
        "<table><tr><td>1</td><td>f5</td><td>d6</td></tr><tr><td>2</td><td>c3</td></tr></table>",
        &["f5d6c3"],
    );
}

#[test]
fn an_attached_archive_is_unpacked() {
    let packed = base64(&crate::archives::zip(&[("a.txt", b"f5d6\nf5a1")]));
    let mail = multipart("mixed", &[part("application/zip; name=ours.zip", "base64", &packed)]);
    check(mail, &["f5d6", "ours.zip/a.txt: game 2, move 2: a1 is not a legal move for White"]);
}

#[test]
fn an_older_encoding_is_told_from_the_text() {
    for (encoding, event, name) in [
        (SHIFT_JIS, "全日本選手権", "村上健"),
        (SHIFT_JIS, "オセロ大会", "能見"),
        (EUC_JP, "全日本オセロ選手権の決勝", "村上健"),
        (ISO_2022_JP, "全日本選手権", "村上健"),
        (GBK, "全国黑白棋锦标赛", "王小明"),
        (BIG5, "全國黑白棋錦標賽", "王小明"),
        (EUC_KR, "전국 오델로 선수권", "김민수"),
        (WINDOWS_1250, "Mistrzostwa Łodzi", "Paweł Wiśniewski"),
        (WINDOWS_1250, "Mistrovství České republiky", "Jiří Dvořák"),
        (WINDOWS_1252, "Open", "Müller"),
        (WINDOWS_1252, "Open", "José Núñez"),
        (WINDOWS_1251, "Чемпионат России", "Ольга"),
        (WINDOWS_1252, "Préqualif d'été à Besançon", "Søren Åkë"),
        (WINDOWS_1252, "Þórðarmót", "Jääskeläinen"),
    ] {
        let text = format!("[Event \"{event}\"]\n[Black \"{name}\"]\n1. f5 *");
        let game = records(encoding.encode(&text).0).remove(0);
        assert_eq!([game.event, game.names.black], [event, name], "{}", encoding.name());
    }
    check(SHIFT_JIS.encode("きのうの対局です\nＦ５Ｄ６Ｃ３").0, &["f5d6c3"]);
    let board =
        format!("{0}・・・○●・・・\r\n・・・●○・・・\r\n{0}黒番", "・・・・・・・・\r\n".repeat(3));
    assert_eq!(records(SHIFT_JIS.encode(&board).0)[0].line, Default::default());
}

#[test]
fn an_attachment_without_a_charset_is_decoded_once() {
    let pgn = WINDOWS_1252.encode("[Black \"Jürgen Müller\"]\n1. f5 *").0;
    let attached = part("text/plain; name=a.pgn", "base64", &base64(&pgn));
    let mail = multipart("mixed", &[part("text/plain", "7bit", "Hello"), attached]);
    for mail in [part("message/rfc822", "7bit", &mail), mail] {
        assert_eq!(records(mail)[0].names.black, "Jürgen Müller");
    }
}
