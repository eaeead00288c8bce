//! A player's panel: a little window whose title bar is lit while it is that side's turn.

use std::time::Duration;

use crate::app::board_style::BoardStyle;
use crate::app::level_name::level_name;
use crate::app::messages;
use crate::game::Seat;
use crate::gfx::{Color, Font, Painter, Rect, Size, bitmaps};
use crate::pm::control::ProgressBar;
use crate::pm::frame::{self, TITLE_HEIGHT};
use crate::rules::{BySide, Move, Side};
use crate::session::Session;
use crate::text::game;

pub const SIZE: Size = Size::new(108, 226);
pub const SHADOW: i32 = 4;
const TRAY: Size = Size::new(6, 5);
/// From one disc of the tray to the next.
const TRAY_PITCH: i32 = 15;

pub fn paint(painter: &mut Painter, style: BoardStyle, area: Rect, side: Side, session: &Session) {
    let (theme, game, shown) = (style.theme, session.game(), session.shown());
    painter.fill(area.offset(SHADOW, SHADOW), theme.area_ink(Color::Black));
    painter.outline(area, Color::Black);
    let (title, body) = area.inset(1).split_top(TITLE_HEIGHT);
    let has_turn = shown.to_move == side && (session.turn().is_reviewing() || !game.is_over());
    frame::paint_title(painter, theme, title, style.name(side), has_turn);
    if has_turn {
        // In monochrome a black title bar alone could be taken for the side's colour.
        let corner = title.split_right(18).0.centered(bitmaps::TURN.size).origin();
        painter.recolored_bitmap(corner, &bitmaps::TURN, |_| theme.active_title_text);
    }
    frame::paint_raised(painter, theme, body);

    let mut rest = body.trim(6, 4, 6, 6);
    let mut take = |height, gap| {
        let row = rest.split_top(height).0;
        rest = rest.trim(0, height + gap, 0, 0);
        row
    };
    let seat = &game.seats[side];
    let name = take(16, 0).trim(-4, 0, -4, 0);
    painter.centered_text(
        name,
        &Font::SYSTEM.shorten(messages::player(seat), name.width),
        Font::SYSTEM,
        theme.text,
    );
    painter.centered_text(take(13, 5), &kind_of_player(seat), Font::SMALL, theme.static_text);
    paint_count(painter, style, take(25, 6), side, session);

    let clock = take(22, 5);
    paint_well(painter, style, clock);
    match game.time_left(side) {
        Some(left) => {
            painter.centered_text(clock.offset(0, 1), &reading(left), Font::SYSTEM, theme.text)
        }
        None => painter.centered_text(clock, game::untimed(), Font::SMALL, theme.static_text),
    }
    let progress = take(10, 6);
    if session.turn().is_computers_turn() && game.position().to_move == side {
        let value = session.engine().thought_progress().unwrap_or(100).into();
        ProgressBar { value, total: 100 }.paint(painter, theme, progress);
    }
    paint_tray(painter, style, rest, side, unplayed(session)[side]);
}

fn kind_of_player(seat: &Seat) -> String {
    match seat {
        Seat::Person(_) => game::at_this_computer().to_owned(),
        Seat::Computer(level) => level_name(*level),
        Seat::Remote(_) => game::over_the_network().to_owned(),
        Seat::Correspondent(_) => game::by_mail().to_owned(),
    }
}

/// The tournament score follows in brackets, once the game is over and it differs.
fn paint_count(painter: &mut Painter, style: BoardStyle, row: Rect, side: Side, session: &Session) {
    let shown = session.shown();
    let (discs, score) = (shown.board.discs()[side], shown.board.tournament_score()[side]);
    let text = match shown.is_over() && score != discs {
        true => game::discs_and_score(discs, score),
        false => discs.to_string(),
    };
    let font = Font::SYSTEM.bold();
    let width = row.height + 6 + font.width(&text).max(font.width("00"));
    let (disc, number) = row.centered(Size::new(width, row.height)).split_left(row.height);
    style.paint_disc(painter, disc, side);
    painter.centered_text(number.trim(6, 2, 0, 0), &text, font, style.theme.text);
}

/// Rounded up, so that 0:00 shows only when the time has run out.
fn reading(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn paint_well(painter: &mut Painter, style: BoardStyle, area: Rect) {
    painter.bevel(area, style.theme.shadow, style.theme.edge);
}

fn paint_tray(painter: &mut Painter, style: BoardStyle, area: Rect, side: Side, discs: i32) {
    paint_well(painter, style, area);
    let rack = area.centered(Size::new(TRAY.width * TRAY_PITCH - 2, TRAY.height * TRAY_PITCH - 2));
    for slot in Rect::from(TRAY).points().take(discs as usize) {
        let corner =
            rack.origin().offset(slot.x * TRAY_PITCH, (TRAY.height - 1 - slot.y) * TRAY_PITCH);
        style.paint_disc(
            painter,
            Rect::at(corner, Size::new(TRAY_PITCH - 2, TRAY_PITCH - 2)),
            side,
        );
    }
}

/// The sides share the empty squares at the start. One that runs out, after the other's passes,
/// takes from the other's tray.
fn unplayed(session: &Session) -> BySide<i32> {
    let (game, moves) = (session.game(), session.turn().shown().moves());
    let (start, empties) = (game.line.start(), i32::from(session.shown().board.empties()));
    BySide::from_fn(|side| {
        let share = (i32::from(start.board.empties()) + i32::from(side == start.to_move)) / 2;
        let placed =
            (0..moves.len()).filter(|&ply| moves[ply] != Move::Pass && game.side_at(ply) == side);
        (share - placed.count() as i32).clamp(0, empties)
    })
}
