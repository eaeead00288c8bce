//! The list of moves beside the board, with the opening's name above it and a slider below.

use crate::app::board_style::BoardStyle;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{Column, ListBox, Response, Slider, State};
use crate::pm::frame;
use crate::pm::input::Input;
use crate::rules::Move;
use crate::session::Session;
use crate::text::review;

pub const WIDTH: i32 = 136;

/// The first row is the start; each move, a pass too, has one after it.
pub struct MoveList {
    list: ListBox,
    slider: Slider,
}

/// The heading, the list and the slider.
fn parts(area: Rect) -> (Rect, Rect, Rect) {
    let (heading, rest) = area.trim(5, 4, 5, 4).split_top(Font::SYSTEM.height() + 2);
    let (slider, list) = rest.split_bottom(Slider::HEIGHT);
    (heading, list.trim(0, 0, 0, 4), slider)
}

fn discs_in(moves: &[Move]) -> usize {
    moves.iter().filter(|&&played| played != Move::Pass).count()
}

impl MoveList {
    pub fn new() -> MoveList {
        let columns = [Column::new("", 26).right(), Column::new("", 43), Column::new("", 0)];
        MoveList { list: ListBox::supplied(1).columns(columns), slider: Slider::new(0..=0, 0) }
    }

    pub fn follow(&mut self, session: &Session) {
        let row = session
            .turn()
            .shown()
            .moves()
            .iter()
            .rposition(|&it| it != Move::Pass)
            .map_or(0, |ply| ply + 1);
        self.list.set_count(session.game().line.plies() + 1);
        // Selecting scrolls, which would undo the user's own scrolling.
        if self.list.selection() != Some(row) {
            self.list.select(row);
        }
        self.slider.set_range(0..=session.game().placed_discs() as i32);
        self.slider.set_value(session.turn().shown().discs() as i32);
    }

    pub fn cancel_press(&mut self) {
        self.list.handle(&Input::Deactivate, Rect::default(), ListBox::STORED);
        self.slider.handle(&Input::Deactivate, Rect::default());
    }

    /// Takes the pointer only. Returns the number of discs in the position that it has chosen.
    pub fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<usize> {
        let (_, list, slider) = parts(area);
        if matches!(input, Input::Text(_)) {
            None
        } else if self.list.handle(input, list, ListBox::STORED) == Response::Changed {
            Some(discs_in(session.game().line.moves().get(..self.list.selection()?)?))
        } else {
            (self.slider.handle(input, slider) == Response::Changed)
                .then(|| self.slider.value() as usize)
        }
    }

    pub fn paint(&self, painter: &mut Painter, style: BoardStyle, area: Rect, session: &Session) {
        let (theme, (heading, list, slider)) = (style.theme, parts(area));
        frame::paint_raised(painter, theme, area);
        painter.fill(area.split_left(1).0, theme.edge);
        let title = super::status_text::opening(session).unwrap_or(review::moves());
        let font =
            if Font::SYSTEM.width(title) > heading.width { Font::SMALL } else { Font::SYSTEM };
        painter.centered_text(
            heading,
            &font.shorten(title, heading.width),
            font,
            theme.static_text,
        );
        self.list.paint(painter, theme, list, State::Normal, &|row| row_text(row, style, session));
        self.slider.paint(painter, theme, slider, State::Normal);
    }
}

fn row_text(row: usize, style: BoardStyle, session: &Session) -> String {
    let (game, moves) = (session.game(), session.game().line.moves());
    let Some(ply) = row.checked_sub(1).filter(|&ply| ply < moves.len()) else {
        return format!("\t{}", review::start());
    };
    let side = style.name(game.side_at(ply));
    match moves[ply] {
        Move::Pass => format!("\t{side}\t{}", review::pass()),
        Move::Place(square) => format!("{}\t{side}\t{square}", discs_in(&moves[..row])),
    }
}
