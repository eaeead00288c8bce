//! What is said of a game besides its moves, under a table's heading or in a line such as
//! `Black: Ann`.

use super::columns::Heading;
use super::date::Order;
use super::diagram::side_named;
use super::notation::{self, Kind, is_among};
use super::record_builder::RecordBuilder;
use super::{Ruling, one_line};
use crate::formats::encoding::fold;
use crate::rules::{BySide, Side};

/// A line is searched for so many details.
const MOST_COLONS: usize = 12;

/// A line such as `Black: Ann` or `Black: Ann, White: Ben`, as headings and their values.
pub fn of_line(line: &str) -> Option<Vec<(Heading, &str)>> {
    line.bytes().any(|it| b":=\t".contains(&it) || !it.is_ascii()).then_some(())?;
    let mut parts = line.match_indices([':', '：', '=', '\t']).take(MOST_COLONS);
    let (at, colon) = parts.next()?;
    let mut heading = Heading::of(&line[..at]).filter(|it| it.is_detail())?;
    let (mut from, mut details) = (at + colon.len(), Vec::new());
    for (at, colon) in parts.take_while(move |_| heading != Heading::Comment) {
        // The next heading is the one or two words before the next colon.
        let mut gaps = line[from..at].rmatch_indices([' ', ',', ';']).map(|(gap, _)| from + gap);
        let next =
            [gaps.next(), gaps.next()].into_iter().rev().flatten().find_map(|gap| {
                Some((gap, Heading::of(&line[gap..at]).filter(|it| it.is_detail())?))
            });
        if let Some((gap, next)) = next.filter(|it| !value(&line[from..it.0]).is_empty()) {
            details.push((heading, value(&line[from..gap])));
            (heading, from) = (next, at + colon.len());
        }
    }
    details.push((heading, value(&line[from..])));
    Some(details)
}

fn value(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || ",;|*".contains(it))
}

/// Gives a game its details one by one.
#[derive(Default)]
pub struct Details {
    given: Vec<Heading>,
    discs: BySide<Option<u8>>,
    /// Which number of a date is the day, if other dates have shown it.
    order: Option<Order>,
}

impl Details {
    pub fn in_order(order: Option<Order>) -> Details {
        Details { order, ..Details::default() }
    }

    pub fn has(&self, heading: Heading) -> bool {
        self.given.contains(&heading)
    }

    /// Returns false if the value has no place in the record, so that the caller can keep it.
    pub fn give(&mut self, builder: &mut RecordBuilder, heading: Heading, value: &str) -> bool {
        if value.is_empty() {
            return true;
        } else if self.has(heading) {
            return false;
        }
        let record = &mut builder.record;
        match heading {
            Heading::Player(side) => record.names[side] = one_line(value.chars()),
            Heading::Event => record.event = one_line(value.chars()),
            Heading::Date => record.set_date(value, self.order),
            Heading::Tag(name) => record.tags.add(name, &one_line(value.chars())),
            Heading::Size => builder.check_size(&fold(value)),
            Heading::Result => {
                let Some(ruling) = result(&fold(value)) else { return value == "*" };
                record.ruling = Some(ruling);
            }
            Heading::Discs(side) => {
                self.discs[side] = fold(value).parse().ok().filter(|&discs| discs <= 64);
                match (self.discs.black, self.discs.white) {
                    _ if self.discs[side].is_none() => return false,
                    (Some(black), Some(white)) => {
                        record.ruling = notation::ruling(&format!("{black}-{white}"));
                    }
                    _ => {}
                }
            }
            _ => return false,
        }
        self.given.push(heading);
        true
    }
}

/// `40-24`, `draw`, `White wins`, `White won 40-24` or `Black resigned`.
fn result(text: &str) -> Option<Ruling> {
    let text = text.replace(" - ", "-");
    if let Some(ruling) = notation::ruling(&text) {
        return Some(ruling);
    }
    let (mut side, mut score, mut verb) = (None, None, "");
    for token in notation::tokens(&text) {
        match token.kind {
            Kind::Result(ruling) => score = ruling.score(),
            Kind::Word if is_among(token.text, "by on for auf") => {}
            Kind::Word if side.is_none() && side_named(token.text).is_some() => {
                side = side_named(token.text);
            }
            Kind::Word if verb.is_empty() => verb = token.text,
            Kind::Sign(_) => {}
            _ => return None,
        }
    }
    if is_among(verb, "draw drawn tie remis unentschieden") {
        return Some(Ruling::Margin(0));
    } else if is_among(verb, "resigns resigned") {
        return Some(Ruling::Resignation { winner: !side? });
    }
    let winner = side.filter(|_| verb.is_empty() || is_among(verb, "win wins won gewinnt"))?;
    let of_side = |score: BySide<u8>, side: Side| match side == winner {
        true => score.black.max(score.white),
        false => score.black.min(score.white),
    };
    let stated = |score| Ruling::stated(BySide::from_fn(|side| of_side(score, side)));
    Some(score.map_or(Ruling::Win { winner }, stated))
}
