//! What PGN's tags say of a game, in both directions. A tag that means nothing here is kept as it is.

use super::ruling;
use crate::formats::encoding::fold;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::text_value::{UNKNOWN, escape, escape_whole, unescape, unescaped};
use crate::formats::exchange::{
    Date, Fault, OtherGame, Record, Ruling, board_string, excerpt, fen,
};
use crate::game::Tags;
use crate::rules::{Position, Side};

const TERMINATION: &str = "Termination";
/// What is written for a termination that the game has no words of its own for.
const RESIGNATION: &str = "resignation";
const TIME_FORFEIT: &str = "time forfeit";
/// The tags that are the game itself. One of these names from another format must not pose as one.
const OWN_TAGS: [&str; 9] =
    ["event", "date", "black", "white", "result", "fen", "setup", "size", "boardsize"];

/// `value` is as it stands between the quotes.
pub fn take_tag(builder: &mut RecordBuilder, name: &str, value: &str) {
    let record = &mut builder.record;
    match name.to_ascii_lowercase().as_str() {
        "black" => record.names.black = unescape(value),
        "white" => record.names.white = unescape(value),
        "event" if !unescape(value).is_empty() => record.event = unescape(value),
        // Edax writes the date twice.
        "date" if record.date.is_none() => record.set_date(&unescape(value), None),
        "result" => record.ruling = ruling(&fold(value)),
        "size" | "boardsize" => builder.check_size(&fold(value)),
        "fen" => {
            let start = board_string::find(&fold(value)).map(|found| found.position);
            builder.set_up(start.unwrap_or_else(|| Err(Fault::NotASetUp(excerpt(value)))));
        }
        "event" | "date" | "setup" => {}
        other => {
            record.tags.add(name, &unescaped(value).collect::<String>());
            if other == "variant" {
                check_variant(builder, &fold(value));
            }
        }
    }
}

/// Draws what follows from the tags together, once the game has been read.
pub fn settle_tags(record: &mut Record) {
    if record.date.is_none() && record.unclear_date.is_empty() {
        record.date = record.tags.get("UTCDate").and_then(Date::parse_whole);
    }
    let (Some(words), Some(winner)) =
        (record.tags.get(TERMINATION), record.ruling.and_then(Ruling::winner))
    else {
        return;
    };
    record.ruling = termination(words, winner).or(record.ruling);
    if [RESIGNATION, TIME_FORFEIT].contains(&words) {
        record.tags.remove(TERMINATION);
    }
}

/// A winner's name may stand in these words, as in `Sometimes won by resignation`.
fn termination(words: &str, winner: Side) -> Option<Ruling> {
    let words = fold(words).to_ascii_lowercase();
    if words.contains("resign") {
        Some(Ruling::Resignation { winner })
    } else {
        let mut words = words.split(|it: char| !it.is_alphabetic());
        words.any(|word| word.starts_with("time")).then_some(Ruling::Timeout { winner })
    }
}

/// Variants such as XOT are ordinary games, but `10x10` and `anti` are not.
pub fn check_variant(builder: &mut RecordBuilder, variant: &str) {
    let variant = variant.to_lowercase();
    let size = variant.trim_start_matches(|it: char| it.is_alphabetic() || it == ' ');
    if variant.contains("anti") || variant.contains("misere") {
        builder.fail_whatever_else(Fault::OtherGame(OtherGame::Anti));
    } else if ["4", "6", "10", "12"].contains(&size.split('x').next().unwrap_or(size)) {
        builder.check_size(size);
    }
}

/// The seven tags that every game has, in their usual order, and then the others.
pub fn write_tags(record: &Record, result: &str) -> String {
    let mut text = String::new();
    let mut write = |name: &str, value: &str| text.extend(["[", name, " \"", value, "\"]\n"]);
    let mut others: Vec<_> = record.tags.iter().collect();
    let mut take = |name: &str| {
        let at = others.iter().position(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(escape_whole(others.remove(at).1, '"'))
    };
    let date = record.date_text(|date| {
        let part = |part: Option<i8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
        format!("{:04}.{}.{}", date.year(), part(date.month()), part(date.day()))
    });
    write("Event", &escape(&record.event, '"'));
    write(Tags::SITE, take(Tags::SITE).as_deref().unwrap_or(UNKNOWN));
    write("Date", &escape(date.as_deref().unwrap_or("????.??.??"), '"'));
    write(Tags::ROUND, take(Tags::ROUND).as_deref().unwrap_or("-"));
    write("Black", &escape(&record.names.black, '"'));
    write("White", &escape(&record.names.white, '"'));
    write("Result", result);
    // The file's own words for the end stay, unless the result has been changed since.
    let reason = record.ruling.filter(|ruling| !ruling.is_plain());
    let winner = record.result().and_then(Ruling::winner);
    let is_true = |words: &String| winner.and_then(|it| termination(words, it)) == reason;
    match (take(TERMINATION).filter(is_true), reason) {
        (Some(words), _) => write(TERMINATION, &words),
        (None, Some(Ruling::Timeout { .. })) => write(TERMINATION, TIME_FORFEIT),
        (None, Some(_)) => write(TERMINATION, RESIGNATION),
        (None, None) => {}
    }
    if *record.line.start() != Position::start() {
        write("SetUp", "1");
        write("FEN", &fen::write(record.line.start()));
    }
    for (name, value) in others {
        let is_own = OWN_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
        write(&[if is_own { "Other" } else { "" }, name].concat(), &escape_whole(value, '"'));
    }
    text
}
