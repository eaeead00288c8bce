//! The parsers of games. Whatever one accepts must read back the same once it is written.

use fastrand::Rng;
use pm_othello::formats::address;
use pm_othello::formats::exchange::{self, Format, Import, Record, wthor};
use pm_othello::formats::wire::Message;
use pm_othello::formats::{encoding, letter};

use super::{check_message, fuzz};
use crate::archives::{bzip2, gzip, tar, zip};
use crate::round_trips::as_ggf_holds_it;
use crate::{BLOCKED, START, json, letters, random, wire, wrapped};

fn generated(make: impl Fn(&mut Rng) -> Vec<u8>) -> Vec<Vec<u8>> {
    (0..24).map(|seed| make(&mut Rng::with_seed(seed))).collect()
}

fn written(format: Format) -> Vec<Vec<u8>> {
    generated(|rng| exchange::write(&[random::annotated(rng), random::record(rng)], format).into())
}

/// Our own files, and as many again in other programs' dialects.
fn with_dialects(format: Format, dialects: &[&str]) -> Vec<Vec<u8>> {
    let ours = written(format);
    let theirs: Vec<Vec<u8>> =
        dialects.iter().cycle().take(ours.len()).map(|&it| it.into()).collect();
    [ours, theirs].concat()
}

fn is_game_file(bytes: &[u8], format: Format) -> bool {
    let games = match exchange::import(bytes, || wthor::Names::new(bytes, bytes)) {
        Ok(Import::Games(games)) => games,
        Ok(Import::Mail(_)) => return false,
        Err(error) => {
            check_message(error);
            return false;
        }
    };
    games.problems.iter().for_each(check_message);
    for record in games.records.chunks(1).take(3) {
        let kept = |game: &Record| {
            let words = (game.names.clone(), game.event.clone(), game.date);
            let words = (format != Format::Transcript).then_some(words);
            let tree = format.holds_annotations().then(|| game.tree.clone());
            (*game.line.start(), game.line.transcript(), words, tree)
        };
        let game = if format == Format::Ggf { &as_ggf_holds_it(&record[0]) } else { &record[0] };
        let again = crate::records(exchange::write(record, format));
        assert_eq!(again.iter().map(kept).collect::<Vec<_>>(), [kept(game)]);
    }
    games.problems.is_empty()
}

#[test]
fn transcripts() {
    let dialects = [
        "Round 1, https://example.org/?g=f5d6c3\n1. F5 d6 (sharp) 2.\nC3 d3 3. c4 26-38\nBlack: f4",
        &format!("56 64 33\n{BLOCKED}--e3\nf5 f6\ne6 f4\n% note\n{START} X; F5:+0; D3:+0;"),
        "1|||||||||\n2|||||||||\n3|||3||||||\n4||||O|X||||\n5||||X|O|1|||\n6||||2|||||\n\
         7|||||||||\n8|||||||||\n",
        &format!("{}...OX...\n...XO...\n{0}White to move", "........\n".repeat(3)),
    ];
    let seeds = with_dialects(Format::Transcript, &dialects);
    fuzz("transcripts", &seeds, |bytes| is_game_file(bytes, Format::Transcript));
}

#[test]
fn tables_and_gtp_logs() {
    let seeds = [
        "Title\ndate,black,white,moves\n25/03/2024,\"Lee, A\",B,f5d6c3\n5 Mar 2024,\"C\nD\",E,d3,c5\n",
        &format!("Year;Transcript;Event\n45376;{BLOCKED};Open\n1711368000;{START} O;\n"),
        "clear_board\n=\n7 play b f5\n=7\ngenmove w\n= D6\nundo\n=\nplay w a1\n? no\nclear_board\n",
    ];
    fuzz("tables and GTP logs", &seeds.map(Vec::from), |bytes| is_game_file(bytes, Format::Pgn));
}

#[test]
fn json_and_drawn_boards() {
    let seeds = [
        json::QUEST.as_bytes(),
        json::EGAROUCID.as_bytes(),
        crate::other_programs::SENSEI.as_bytes(),
        crate::stored::GAME_3.as_bytes(),
        br#"[{"black": "A", "moves": ["f5", "d6"]}, {"kifu": "d3c3", "result": "0-1"}, "f5f6"]"#,
        include_bytes!("../fixtures/cases/blank-squares.txt"),
        include_bytes!("../fixtures/cases/two-boards.txt"),
        include_bytes!("../fixtures/cases/round-discs.txt"),
        include_bytes!("../fixtures/cases/link-setup.txt"),
        include_bytes!("../fixtures/cases/fen.fen"),
        include_bytes!("../fixtures/cases/move-per-row.csv"),
        include_bytes!("../fixtures/cases/mixed.txt"),
        include_bytes!("../fixtures/cases/shift-jis.txt"),
        "{a} 1. F-5! d6 (1... f6 {b\nc}) [é] 2. c3 $14 (or c5)\n(;GM[2];B[f5]TR[aa]BM[2]LB[bb:é])"
            .as_bytes(),
    ];
    fuzz("JSON and boards", &seeds.map(Vec::from), |bytes| is_game_file(bytes, Format::Sgf));
}

#[test]
fn archives_and_mail() {
    let files: [(&str, &[u8]); 2] = [("a/b.txt", b"f5d6c3"), ("c.gz", &gzip(b"(;GM[2];B[f5])"))];
    let mut seeds = vec![zip(&files), tar(&files), gzip(&tar(&files)), bzip2(b"f5d6c3")];
    let text = "[Event \"Club night\"]\n[Black \"Zoë\"]\n\n1. f5 d6 2. c3 d3 3. c4 *\n";
    seeds.extend(wrapped::forms(text).into_iter().map(Vec::from));
    fuzz("archives and mail", &seeds, |bytes| is_game_file(bytes, Format::Pgn));
}

#[test]
fn ggf() {
    let dialect =
        format!("1 (;GM[Othello]DT[20240325]TY[8kr4]RE[-2.87:r]BO[8 {START} O]W[E3/1/2];)");
    fuzz("GGF", &with_dialects(Format::Ggf, &[&dialect]), |bytes| is_game_file(bytes, Format::Ggf));
}

#[test]
fn sgf() {
    let dialect = "(;GaMe[2]CA[Shift_JIS]AB[aa:bb]AE[a1]RE[B+1,5]C[a\\\n\\]];B[fe]BL[5](;W[df])(;W[ff]XY[1]))";
    let with_tags =
        "(;GM[2]DT[1996-05,06]RO[3]TM[60]XY[a][b]IP[8/8/8/3pP3/3Pp3/8/8/8[Pp] w];B[fe])";
    fuzz("SGF", &with_dialects(Format::Sgf, &[dialect, with_tags]), |bytes| {
        is_game_file(bytes, Format::Sgf)
    });
}

#[test]
fn pgn() {
    let dialect = "[Event “a”][Size \"8\"][Round \"3\"][Date \"3 May 94 10:15\"]\n1. f5 {b\nc} d6 (1... f6 (f4)) ; d\n2. c3 1/2-1/2\n1. d3 *";
    fuzz("PGN", &with_dialects(Format::Pgn, &[dialect]), |bytes| is_game_file(bytes, Format::Pgn));
}

#[test]
fn wthor() {
    let seeds = generated(|rng| wthor::write(&[random::game(rng), random::game(rng)], 1994));
    fuzz("WTHOR", &seeds, |bytes| is_game_file(bytes, Format::Ggf));
}

/// Gives a damaged block the right check code, so that what lies behind the check is tried too.
fn resealed(text: &str) -> Option<String> {
    let (body, _) = text.split_once('[')?.1.rsplit_once(";\ncheck")?;
    let code = crc32fast::hash(body.replace(char::is_whitespace, "").to_lowercase().as_bytes());
    Some(format!("[{body};check:{code:08x}]"))
}

#[test]
fn letters() {
    let is_mail = |text: &str| {
        let Ok(Some(mail)) = letter::find(text).map_err(check_message) else { return false };
        for letter in mail.games() {
            assert_eq!(letter::find(&letter.to_string()).unwrap().unwrap().games(), [letter]);
            let mut line = letter.line.clone();
            line.split_off(line.plies().saturating_sub(1));
            let (identity, local) = (letter.identity, !letter.sender);
            let game = letter::StoredGame { identity, line: &line, local, has_ended: false };
            let news = mail.judge(game).map_or(Vec::new(), |answer| answer.moves);
            news.into_iter().for_each(|played| line.play(played).unwrap());
        }
        true
    };
    let seeds = generated(|rng| letters::random_letter(rng).to_string().into());
    fuzz("letters", &seeds, |bytes| {
        let text = encoding::decode(bytes);
        is_mail(&text) | resealed(&text).is_some_and(|text| is_mail(&text))
    });
}

#[test]
fn wire_messages() {
    let messages = (0..4).flat_map(|seed| wire::random_messages(&mut Rng::with_seed(seed)));
    let seeds: Vec<Vec<u8>> = messages.map(|message| message.to_string().into()).collect();
    fuzz("wire messages", &seeds, |bytes| {
        let message = String::from_utf8_lossy(bytes).parse::<Message>();
        message.inspect(|it| assert_eq!(it.to_string().parse().as_ref(), Ok(it))).is_ok()
    });
}

#[test]
fn addresses_and_invitations() {
    let seeds =
        ["Join me.\nAddress: 192.168.1.7:1994\nCode: K7M3PX", "[::1]:80 Code: a-b", "a.b:7"];
    fuzz("addresses and invitations", &seeds.map(Vec::from), |bytes| {
        let text = String::from_utf8_lossy(bytes);
        // Join reads again what an invitation has put in its fields.
        if let Some((address, code)) = address::find_invitation(&text) {
            assert_eq!(address::parse(&address.to_string()), Ok(address.to_string()));
            assert_eq!(code.to_string().parse(), Ok(code));
            return true;
        }
        let Ok(address) = address::parse(&text) else { return false };
        let (host, port) = address.rsplit_once(':').unwrap();
        assert!(!host.is_empty() && host.bytes().all(|it| it.is_ascii_graphic()), "{host:?}");
        assert!(port.parse::<u16>().is_ok(), "{port:?}");
        true
    });
}
