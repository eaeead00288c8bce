//! Writing PGN as PlayOK lays it out: Black first, `--` for a pass, the score as the result.

use super::fen;
use crate::formats::exchange::text_value::escape;
use crate::formats::exchange::{Date, Record, Ruling};
use crate::rules::{Move, Position, Side};

/// Six pairs stay within 80 columns.
const PAIRS_PER_LINE: usize = 6;

pub fn write(record: &Record) -> String {
    let result = result(record);
    let mut tags = vec![
        ("Event", escape(&record.event, '"')),
        ("Site", "?".to_owned()),
        ("Date", date(record.date)),
        ("Round", "-".to_owned()),
        ("Black", escape(&record.names.black, '"')),
        ("White", escape(&record.names.white, '"')),
        ("Result", result.clone()),
    ];
    match record.ruling {
        Some(Ruling::Resignation { .. }) => tags.push(("Termination", "resignation".to_owned())),
        Some(Ruling::Timeout { .. }) => tags.push(("Termination", "time forfeit".to_owned())),
        _ => {}
    }
    if *record.line.start() != Position::start() {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", fen::write(record.line.start()))]);
    }
    let tags: String = tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    format!("{tags}\n{}{result}\n\n", moves(record))
}

/// The numbered pairs, each followed by a space or a line end.
fn moves(record: &Record) -> String {
    let gap = (record.line.start().to_move == Side::White).then(|| "...".to_owned());
    let played = record.line.moves().iter().map(|played| match played {
        Move::Place(square) => square.to_string(),
        Move::Pass => "--".to_owned(),
    });
    let halves: Vec<String> = gap.into_iter().chain(played).collect();
    let numbered = |(pair, number): (&[String], usize)| {
        let end = if number % PAIRS_PER_LINE == 0 { '\n' } else { ' ' };
        format!("{number}. {}{end}", pair.join(" "))
    };
    halves.chunks(2).zip(1..).map(numbered).collect()
}

fn date(date: Option<Date>) -> String {
    let Some(date) = date else { return "????.??.??".to_owned() };
    let part = |part: Option<i8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
    format!("{:04}.{}.{}", date.year(), part(date.month()), part(date.day()))
}

fn result(record: &Record) -> String {
    match record.result() {
        None => "*".to_owned(),
        Some(score @ Ruling::Margin(_)) => score.score_text().unwrap_or_default(),
        Some(ruling) if ruling.winner() == Some(Side::Black) => "1-0".to_owned(),
        Some(_) => "0-1".to_owned(),
    }
}
