//! Where everything lies in the client. Painting and hit-testing share this.

use super::board::Grid;
use super::panel;
use crate::gfx::{Rect, Size};
use crate::rules::Symmetry;
use crate::session::Session;

const HEADING_HEIGHT: i32 = 22;
const MESSAGE_LINE_HEIGHT: i32 = 46;
/// Between a part and the window's edge.
const GAP: i32 = 8;
/// What the board leaves free, for both panels or else for the notebook. It is the same for
/// either, so that opening the notebook does not shrink the board.
const SIDE_ROOM: i32 = 272;

pub fn first_size(session: &Session) -> Size {
    if session.is_1994() { Size::new(408, 446) } else { Size::new(640, 480) }
}

pub fn least_size(session: &Session) -> Size {
    if session.is_1994() { Size::new(280, 318) } else { Size::new(560, 400) }
}

/// The 1994 face has only a board and a heading.
pub struct ClientLayout {
    pub grid: Grid,
    pub heading: Rect,
    /// Black's and White's. Beside the notebook they are strips.
    pub panels: Option<[Rect; 2]>,
    pub notebook: Option<Rect>,
    pub message_line: Rect,
}

impl ClientLayout {
    pub fn new(
        client: Rect,
        session: &Session,
        symmetry: Symmetry,
        has_notebook: bool,
    ) -> ClientLayout {
        if session.is_1994() {
            let grid = Grid::of_1994(client);
            let heading =
                Rect { y: grid.area.y - grid.block.height, height: grid.block.height, ..client };
            let (panels, notebook, message_line) = Default::default();
            return ClientLayout { grid, heading, panels, notebook, message_line };
        }
        let has_panels = session.settings().view.panels;
        let (message_line, above) = client.split_bottom(MESSAGE_LINE_HEIGHT);
        let (heading, below) = above.split_top(HEADING_HEIGHT);
        let margin = if has_panels || has_notebook { SIDE_ROOM / 2 } else { GAP };
        let grid = Grid::square(below.trim(margin + 2, 0, margin - 2, 6), symmetry);
        if !has_notebook {
            let panels = has_panels.then(|| panels_beside(&grid, below, session));
            return ClientLayout { grid, heading, panels, notebook: None, message_line };
        }
        let grid = grid.shifted(above.x + 2 - grid.outline().x);
        let (board_side, column) = above.split_left(grid.outline().right() + GAP - above.x);
        let (column, pitch) = (column.trim(0, 6, 6, 6), panel::STRIP_HEIGHT + 3);
        let strip = |row| Rect { y: column.y + row * pitch, height: panel::STRIP_HEIGHT, ..column };
        ClientLayout {
            grid,
            heading: heading.intersection(board_side),
            panels: has_panels.then(|| [0, 1].map(strip)),
            notebook: Some(column.trim(0, if has_panels { 2 * pitch + 2 } else { 0 }, 0, 0)),
            message_line,
        }
    }
}

/// Each panel is halfway between the board and the edge, and level with the board's middle. Both
/// grow to hold a long name, where there is room.
fn panels_beside(grid: &Grid, room: Rect, session: &Session) -> [Rect; 2] {
    let (outline, top, bottom) = (grid.outline(), grid.area.y, grid.area.bottom());
    let columns = [
        Rect::from_edges(room.x + panel::SHADOW, top, outline.x, bottom),
        Rect::from_edges(outline.right(), top, room.right() - panel::SHADOW, bottom),
    ];
    let widest = columns[0].width.min(columns[1].width) - GAP;
    columns.map(|column| column.centered(panel::size(session.game(), widest)).kept_within(room))
}
