//! Othello Quest's record of a game, as its server gives it out.

use std::borrow::Cow;
use std::fmt::Write;

use serde::Deserialize;

use super::{Fields, field, play};
use crate::formats::encoding::fold;
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Fault, Ruling, excerpt, move_notes, one_line, pgn};
use crate::game::Tags;
use crate::rules::{Move, Side, Square};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Position<'a> {
    /// The squares of a given opening.
    start_pos: Option<String>,
    size: Option<u8>,
    #[serde(borrow)]
    moves: Vec<Entry<'a>>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    #[serde(rename = "m", borrow, default)]
    square: Cow<'a, str>,
    #[serde(rename = "t")]
    milliseconds: Option<f64>,
    /// Why the game ends here, as in `LOSE:RESIGN`.
    #[serde(rename = "s")]
    status: Option<String>,
}

#[derive(Deserialize)]
struct Player {
    id: Option<String>,
    name: Option<String>,
    #[serde(rename = "oldR")]
    rating: Option<f64>,
}

/// `None` unless the object has this layout.
pub fn read(fields: &Fields) -> Option<Result<RecordBuilder, Fault>> {
    fields.get("position")?.get().starts_with('{').then(|| game(fields))
}

fn game(fields: &Fields) -> Result<RecordBuilder, Fault> {
    let text = |name| field::<Option<String>>(fields, name).map(Option::unwrap_or_default);
    let Position { start_pos, size, moves } = field(fields, "position")?;
    let (mut builder, mut notes) = (RecordBuilder::default(), String::new());
    let opening = start_pos.unwrap_or_default();
    for square in Square::parse_joined(&opening).map_err(|_| Fault::NotASetUp(excerpt(&opening)))? {
        builder.play(Move::Place(square));
        move_notes::begin(&mut notes, Move::Place(square));
    }
    for Entry { square, milliseconds, status } in moves {
        if !square.is_empty()
            && let Some(played) = play(&square, &mut builder)
        {
            move_notes::begin(&mut notes, played);
            _ = milliseconds.map(|time| write!(notes, "//{}", time / 1000.0));
        }
        status.inspect(|status| end(status, &mut builder));
    }
    let kind = fold(&text("gtype")?).into_owned();
    pgn::check_variant(&mut builder, &kind);
    if !kind.is_empty() && !kind.starts_with("reversi") {
        builder.check_game(&kind);
    }
    builder.check_size(&size.unwrap_or(8).to_string());

    let record = &mut builder.record;
    record.set_date(&text("created")?, None);
    let players = field::<Option<Vec<Player>>>(fields, "players")?.unwrap_or_default();
    for (side, Player { id, name, rating }) in Side::BOTH.into_iter().zip(players) {
        record.names[side] = one_line(name.or(id).unwrap_or_default().chars());
        rating.inspect(|rating| record.tags.add(&format!("{side}Elo"), &rating.to_string()));
    }
    let clock = field::<Option<f64>>(fields, "tcb")?;
    clock.inspect(|time| record.tags.add(Tags::TIME_CONTROL, &(time / 1000.0).to_string()));
    record.tags.add("GameId", &text("id")?);
    move_notes::keep(notes, &mut record.tags);
    Ok(builder)
}

/// `LOSE` and `WIN` are said of the side to move. A finished board speaks for itself.
fn end(status: &str, builder: &mut RecordBuilder) {
    let Some(mover) = builder.position().filter(|it| !it.is_over()).map(|it| it.to_move) else {
        return;
    };
    let (winner, cause) = match status.split_once(':') {
        Some(("LOSE", cause)) => (!mover, cause),
        Some(("WIN", cause)) => (mover, cause),
        _ => return builder.comment(status),
    };
    builder.record.ruling = Some(match cause {
        "RESIGN" => Ruling::Resignation { winner },
        "TIMEUP" => Ruling::Timeout { winner },
        _ => {
            builder.record.tags.add("Termination", &cause.to_lowercase());
            Ruling::Win { winner }
        }
    });
}
