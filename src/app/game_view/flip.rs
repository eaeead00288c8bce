//! Discs turning over, as 1994 would have drawn it: a flat ellipse that narrows to its edge and
//! widens in the other colour. The game has moved on already; this only draws.

use std::time::Duration;

use super::board::Grid;
use crate::app::board_style::BoardStyle;
use crate::gfx::{Painter, Size};
use crate::rules::{Board, Position, Square};
use crate::session::Session;

/// Each frame's width in eighths of the disc, and whether the new face is up.
const FRAMES: [(i32, bool); 5] = [(6, false), (3, false), (1, true), (3, true), (6, true)];

#[derive(Default)]
pub struct Flip {
    /// The board that was on show after the last event.
    seen: Option<Board>,
    running: Option<Running>,
}

struct Running {
    turned: Vec<Square>,
    frame: usize,
    frame_time: Duration,
    next_frame_at: Duration,
}

/// The discs that a move turned, given the boards before and after it.
pub fn turned<'a>(before: &'a Board, after: &'a Board) -> impl Iterator<Item = Square> + 'a {
    Square::all().filter(|&it| before.get(it).is_some() && before.get(it) != after.get(it))
}

impl Flip {
    /// Starts when the board on show has gone forward by one disc, for whatever reason.
    pub fn follow(&mut self, session: &Session, now: Duration) {
        let (shown, board) = (session.turn().shown(), session.shown().board);
        let seen = self.seen.replace(board);
        if seen != Some(board) {
            let frame_time = session.preferences().flip_time() / FRAMES.len() as u32;
            let is_next = |before: &Position| Some(before.board) == seen && !frame_time.is_zero();
            self.running = shown.before_last_disc().filter(is_next).map(|before| Running {
                turned: turned(&before.board, &board).collect(),
                frame: 0,
                frame_time,
                next_frame_at: now + frame_time,
            });
        }
        while let Some(running) = self.running.as_mut().filter(|it| now >= it.next_frame_at) {
            running.frame += 1;
            running.next_frame_at += running.frame_time;
            self.running.take_if(|it| it.frame == FRAMES.len());
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.next_frame_at)
    }

    pub fn is_turning(&self, square: Square) -> bool {
        self.running.as_ref().is_some_and(|running| running.turned.contains(&square))
    }

    /// Goes over the board as it is after the move.
    pub fn paint(&self, painter: &mut Painter, style: BoardStyle, grid: &Grid, board: &Board) {
        let Some(running) = &self.running else { return };
        let (eighths, is_new_face) = FRAMES[running.frame];
        for (square, side) in running.turned.iter().filter_map(|&it| Some((it, board.get(it)?))) {
            let disc = grid.disc(square);
            // With the disc's own parity, so that it stays in the middle.
            let width = disc.width - (disc.width * (8 - eighths) / 16) * 2;
            grid.paint_empty_square(painter, style, square);
            let ellipse = disc.centered(Size { width, ..disc.size() });
            style.paint_disc(painter, ellipse, if is_new_face { side } else { !side });
        }
    }
}
