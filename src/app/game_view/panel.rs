//! A player's panel: a little window whose title bar is lit while it is that side's turn.

use std::time::Duration;

use super::spoken_text;
use crate::app::board_style::BoardStyle;
use crate::app::words::level_name::level_name;
use crate::app::words::messages;
use crate::game::{Game, Seat};
use crate::gfx::{Color, Font, Painter, Rect, Size, bitmaps};
use crate::pm::control::ProgressBar;
use crate::pm::description::{Element, Role};
use crate::pm::frame::{self, TITLE_HEIGHT};
use crate::rules::{BySide, Move, Side};
use crate::session::{Mode, Session};
use crate::text::{self, game, speech, training};

const SIZE: Size = Size::new(108, 199);
/// With the gap below it.
const CLOCK_HEIGHT: i32 = 27;
pub const SHADOW: i32 = 4;
/// A panel folded beside the notebook.
pub const STRIP_HEIGHT: i32 = 22;
const TRAY: Size = Size::new(6, 5);
/// From one disc of the tray to the next.
const TRAY_PITCH: i32 = 15;

/// Wide enough for both players' names, as far as `widest` allows. Only a timed game has a clock.
pub fn size(game: &Game, widest: i32) -> Size {
    let width = |side| Font::SYSTEM.width(messages::player(&game.seats[side]));
    let width = (width(Side::Black).max(width(Side::White)) + 12).min(widest).max(SIZE.width);
    Size::new(width, SIZE.height + if game.clock.is_some() { CLOCK_HEIGHT } else { 0 })
}

/// A panel or a strip, in one phrase.
pub fn describe(area: Rect, side: Side, session: &Session) -> Element {
    let (game, turn) = (session.game(), session.turn());
    let seat = &game.seats[side];
    let who = match turn.attempt() {
        Some(attempt) if side == attempt.side() => Some(training::you().to_owned()),
        Some(_) => Some(training::opponent().to_owned()),
        None if turn.is_game_hidden() => None,
        None => Some(spoken_player(seat)),
    };
    let parts = [
        Some(BoardStyle::of(session).name(side).to_owned()),
        who,
        Some(speech::discs(session.shown().board.discs()[side])),
        game.time_left(side).filter(|_| !turn.is_game_hidden()).map(spoken_text::duration),
        has_turn(side, session).then(|| speech::to_move().to_owned()),
    ];
    Element::new(Role::Label, text::list(parts.into_iter().flatten()), area).keyed(side as usize)
}

pub fn spoken_player(seat: &Seat) -> String {
    text::list([messages::player(seat).to_owned()].into_iter().chain(kind_of_player(seat)))
}

fn has_turn(side: Side, session: &Session) -> bool {
    let is_open = *session.turn().mode() != Mode::Live || !session.game().is_over();
    session.shown().to_move == side && is_open
}

pub fn paint(painter: &mut Painter, style: BoardStyle, area: Rect, side: Side, session: &Session) {
    let (theme, game) = (style.theme, session.game());
    painter.fill(area.offset(SHADOW, SHADOW), style.scenery(Color::Black));
    painter.outline(area, Color::Black);
    let (title, body) = area.inset(1).split_top(TITLE_HEIGHT);
    paint_title(painter, style, title, side, session);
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
    painter.centered_text(
        take(13, 5),
        &kind_of_player(seat).unwrap_or_default(),
        Font::SMALL,
        theme.static_text,
    );
    paint_count(painter, style, take(25, 6), side, session);

    if let Some(left) = game.time_left(side) {
        let clock = take(CLOCK_HEIGHT - 5, 5);
        paint_well(painter, style, clock);
        painter.centered_text(clock.offset(0, 1), &reading(left), Font::SYSTEM, theme.text);
    }
    let place = take(10, 6);
    if let Some(bar) = progress(side, session) {
        bar.paint(painter, theme, place);
    }
    paint_tray(painter, style, rest, side, unplayed(session)[side]);
}

/// The same in one row, without the tray.
pub fn paint_strip(
    painter: &mut Painter,
    style: BoardStyle,
    area: Rect,
    side: Side,
    session: &Session,
) {
    let (theme, game, font) = (style.theme, session.game(), Font::SYSTEM);
    painter.outline(area, Color::Black);
    let longest = Side::BOTH.map(|side| font.width(style.name(side))).into_iter().max();
    let (title, body) = area.inset(1).split_left(longest.unwrap_or(0) + 28);
    painter.fill(title, theme.face);
    paint_title(painter, style, title, side, session);
    frame::paint_raised(painter, theme, body);

    let mut rest = body.trim(6, 2, 4, 2);
    let attempt = session.turn().attempt();
    if let Some(left) = game.time_left(side).filter(|_| !session.turn().is_game_hidden()) {
        let clock = rest.split_right(font.width(&reading(left)).max(font.width("00:00"))).0;
        painter.centered_text(clock, &reading(left), font, theme.text);
        rest = rest.trim(0, 0, clock.width + 6, 0);
    }
    let (count, name) = rest.split_right(count_width(rest.height, side, session));
    paint_count(painter, style, count, side, session);
    let (seat, name) = (&game.seats[side], name.trim(0, 0, 4, 0));
    if let Some(attempt) = attempt {
        let who = if side == attempt.side() { training::you() } else { training::opponent() };
        painter.text(name.origin(), &font.shorten(who, name.width), font, theme.text);
    } else if let Some(bar) = progress(side, session) {
        bar.paint(painter, theme, name.trim(0, 3, 0, 3));
    } else if !session.turn().is_game_hidden() {
        let text = seat.level().map_or_else(|| messages::player(seat).into(), level_name);
        painter.text(name.origin(), &font.shorten(&text, name.width), font, theme.text);
    }
}

fn paint_title(
    painter: &mut Painter,
    style: BoardStyle,
    area: Rect,
    side: Side,
    session: &Session,
) {
    let has_turn = has_turn(side, session);
    frame::paint_title(painter, style.theme, area, style.name(side), has_turn);
    if has_turn {
        // In monochrome a black title bar alone could be taken for the side's colour.
        let corner = area.split_right(18).0.centered(bitmaps::TURN.size).origin();
        painter.recolored_bitmap(corner, &bitmaps::TURN, |_| style.theme.active_title_text);
    }
}

/// How far the computer is with that side's move.
fn progress(side: Side, session: &Session) -> Option<ProgressBar> {
    let is_thinking =
        session.turn().is_computers_turn() && session.game().position().to_move == side;
    let value = session.engine().thought_progress().unwrap_or(100).into();
    is_thinking.then_some(ProgressBar { value, total: 100 })
}

/// What the name does not say already.
fn kind_of_player(seat: &Seat) -> Option<String> {
    match seat {
        Seat::Person(_) => None,
        Seat::Computer(level) => Some(level_name(*level)),
        Seat::Remote(_) => Some(game::over_the_network().to_owned()),
        Seat::Correspondent(_) => Some(game::by_mail().to_owned()),
    }
}

/// The tournament score follows in brackets, once the game is over and it differs.
fn count(side: Side, session: &Session) -> String {
    let shown = session.shown();
    let (discs, score) = (shown.board.discs()[side], shown.board.tournament_score()[side]);
    match shown.is_over() && score != discs && session.turn().editor().is_none() {
        true => game::discs_and_score(discs, score),
        false => discs.to_string(),
    }
}

/// With a disc of that diameter before the number.
fn count_width(diameter: i32, side: Side, session: &Session) -> i32 {
    let font = Font::SYSTEM.bold();
    diameter + 6 + font.width(&count(side, session)).max(font.width("00"))
}

fn paint_count(painter: &mut Painter, style: BoardStyle, row: Rect, side: Side, session: &Session) {
    let width = count_width(row.height, side, session);
    let (disc, number) = row.centered(Size::new(width, row.height)).split_left(row.height);
    style.paint_disc(painter, disc, side);
    let (text, drop) = (count(side, session), 2 * (row.height % 2));
    painter.centered_text(number.trim(6, drop, 0, 0), &text, Font::SYSTEM.bold(), style.theme.text);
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
