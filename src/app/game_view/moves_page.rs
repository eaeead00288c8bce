//! The notebook's Moves page: the list, with the opening's name above it and a slider below.

use super::notebook::Page;
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::engine::{PlayedMove, Verdict};
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{Column, ListBox, Response, Slider, State};
use crate::pm::input::{Input, Key};
use crate::rules::{Move, Side};
use crate::session::Session;
use crate::text::review;

/// Between two columns of the list.
const COLUMN_GAP: i32 = 10;

/// The first row is the start; each move, a pass too, has one after it.
pub struct MovesPage {
    list: ListBox,
    slider: Slider,
    /// The width of the column that names the sides, which depends on their colours.
    side_width: i32,
}

/// The heading, the list and the slider.
fn parts(area: Rect) -> (Rect, Rect, Rect) {
    let (heading, rest) = area.trim(2, 3, 4, 4).split_top(Font::SYSTEM.height() + 3);
    let (slider, list) = rest.split_bottom(Slider::HEIGHT);
    (heading, list.trim(0, 0, 0, 4), slider)
}

fn discs_in(moves: &[Move]) -> usize {
    moves.iter().filter(|&&played| played != Move::Pass).count()
}

impl MovesPage {
    pub fn new() -> MovesPage {
        MovesPage { list: ListBox::supplied(1), slider: Slider::new(0..=0, 0), side_width: 0 }
    }

    fn fit_columns(&mut self, style: BoardStyle) {
        let names = Side::BOTH.map(|side| style.name(side)).into_iter().chain([review::start()]);
        let width = names.map(|name| Font::SYSTEM.width(name)).max().unwrap_or(0) + COLUMN_GAP;
        if std::mem::replace(&mut self.side_width, width) != width {
            let number = Column::new("", Font::SYSTEM.width("00") + COLUMN_GAP + 4).right();
            let square = Column::new("", 0).with_room_for([review::pass(), "h8"]);
            let (side, loss) = (Column::new("", width), Column::new("", 0).right());
            self.list = ListBox::supplied(1).columns([number, side, square, loss]);
        }
    }
}

impl Page for MovesPage {
    fn follow(&mut self, session: &Session) {
        self.fit_columns(BoardStyle::of(session));
        let (shown, game) = (session.turn().shown(), session.game());
        let row = shown.moves().iter().rposition(|&it| it != Move::Pass).map_or(0, |ply| ply + 1);
        self.list.set_count(game.line.plies() + 1);
        // Selecting scrolls, which would undo the user's own scrolling.
        if self.list.selection() != Some(row) {
            self.list.select(row);
        }
        self.slider.set_range(0..=game.placed_discs() as i32);
        self.slider.set_value(shown.discs() as i32);
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let ((_, list, slider), discs) = (parts(area), session.turn().shown().discs());
        let discs = match *input {
            // By discs, since the row of a pass shows the same position as the one above it.
            Input::KeyDown { key: Key::Up | Key::Left, .. } => discs.saturating_sub(1),
            Input::KeyDown { key: Key::Down | Key::Right, .. } => discs + 1,
            Input::Wheel { at, notches } if area.contains(at) => {
                discs.saturating_add_signed(notches as isize)
            }
            Input::Text(_) => return None,
            _ if self.list.handle(input, list, ListBox::STORED) == Response::Changed => {
                discs_in(session.game().line.moves().get(..self.list.selection()?)?)
            }
            Input::KeyDown { .. } => return None,
            _ if self.slider.handle(input, slider) == Response::Changed => {
                self.slider.value() as usize
            }
            _ => return None,
        };
        Some(Action::Show(discs))
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, (heading, list, slider)) = (style.theme, parts(area));
        let title = super::status_text::opening(session).unwrap_or_default();
        let font =
            if Font::SYSTEM.width(title) > heading.width { Font::SMALL } else { Font::SYSTEM };
        painter.centered_text(
            heading,
            &font.shorten(title, heading.width),
            font,
            theme.static_text,
        );
        let state = if is_focused { State::Focused } else { State::Normal };
        self.list.paint(painter, theme, list, state, &|row| row_text(row, style, session));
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
        Move::Place(square) => {
            let played = PlayedMove { ply, position: game.line.position_at(ply), square };
            let mistake = game.review.verdict_on(&played).filter(Verdict::is_mistake);
            let loss = mistake.map(|it| (-it.loss()).to_string()).unwrap_or_default();
            format!("{}\t{side}\t{square}\t{loss}", discs_in(&moves[..row]))
        }
    }
}
