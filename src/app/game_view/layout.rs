//! Where everything lies in the client. Painting and hit-testing share this.

use super::board::Grid;
use super::{move_list, panel};
use crate::gfx::{Rect, Size};
use crate::session::Session;

const HEADING_HEIGHT: i32 = 22;
const INFORMATION_HEIGHT: i32 = 46;
const BUTTON: Size = Size::new(72, 28);
/// Between a panel and the window's edge.
const GAP: i32 = 8;
/// A player's panel with its margin and its shadow.
const PANEL_ROOM: i32 = panel::SIZE.width + GAP + panel::SHADOW;

pub fn first_size(session: &Session) -> Size {
    if session.is_classic() { Size::new(408, 446) } else { Size::new(640, 480) }
}

pub fn least_size(session: &Session) -> Size {
    let view = &session.settings().view;
    match session.is_classic() {
        true => Size::new(280, 318),
        false => Size::new(if view.panels && view.move_list { 640 } else { 560 }, 400),
    }
}

/// The 1994 face has only a board and a heading.
pub struct Layout {
    pub grid: Grid,
    pub heading: Rect,
    /// Black's and White's.
    pub panels: Option<[Rect; 2]>,
    pub moves: Option<Rect>,
    /// The strip along the bottom, which holds the message and the button.
    pub information: Rect,
    pub message: Rect,
    pub button: Option<Rect>,
}

impl Layout {
    pub fn new(client: Rect, session: &Session, is_turned: bool) -> Layout {
        if session.is_classic() {
            let grid = Grid::classic(client);
            let heading =
                Rect { y: grid.area.y - grid.block.height, height: grid.block.height, ..client };
            let (information, message) = Default::default();
            return Layout {
                grid,
                heading,
                panels: None,
                moves: None,
                information,
                message,
                button: None,
            };
        }
        let view = &session.settings().view;
        let (information, rest) = client.split_bottom(INFORMATION_HEIGHT);
        let (button, message) = information.split_right(BUTTON.width + GAP);
        let (moves, rest) = rest.split_right(if view.move_list { move_list::WIDTH } else { 0 });
        let (heading, stage) = rest.split_top(HEADING_HEIGHT);
        let room = if view.panels { PANEL_ROOM } else { GAP };
        let grid = Grid::square(stage.trim(room, 0, room - panel::SHADOW, 6), is_turned);
        // Each panel is halfway between the board and the edge, and level with the board's middle.
        let outline = grid.outline();
        let beside = |left, right| {
            let column = Rect::from_edges(left, grid.area.y, right, grid.area.bottom());
            column.centered(panel::SIZE).kept_within(stage)
        };
        let panels = [
            beside(stage.x + panel::SHADOW, outline.x),
            beside(outline.right(), stage.right() - panel::SHADOW),
        ];
        Layout {
            grid,
            heading,
            panels: view.panels.then_some(panels),
            moves: view.move_list.then_some(moves),
            information,
            message: message.trim(GAP, 3, GAP, 3),
            button: Some(button.trim(0, 0, GAP, 0).centered(BUTTON)),
        }
    }
}
