//! What the keyboard and the pointer do to a list box.

use unicode_normalization::UnicodeNormalization;

use super::{Hold, ListBox, ListLayout, Reveal, RowText};
use crate::gfx::{Point, Rect};
use crate::pm::control::Response;
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};

const ROWS_PER_NOTCH: isize = 3;

impl ListBox {
    pub fn handle(&mut self, input: &Input, area: Rect, supply: RowText) -> Response {
        let layout = ListLayout::new(self, area);
        self.top = self.extent(&layout).position;
        self.reveal = None;
        if self.scroll(input, area, supply) {
            return Response::Handled;
        }
        match *input {
            Input::KeyDown { key, modifiers, repeat } => match key {
                _ if modifiers.contains(Modifiers::ALT) => Response::Ignored,
                Key::Enter if !repeat && self.selection().is_some() => Response::Chosen,
                _ => self.handle_key(key, modifiers, &layout),
            },
            Input::Text(ref text) => self.search(text, supply),
            Input::Assist(Assist::Row(row)) => self.go_to(row, Modifiers::empty()),
            Input::ButtonDown { button, at, clicks, modifiers } if layout.body.contains(at) => {
                let response = self.click(button, at, clicks, modifiers, area);
                // A row that is cut off stays under the pointer, for a second click.
                self.reveal = None;
                response
            }
            Input::PointerMove { .. } | Input::Repeat => match self.held {
                Some(Hold::Rows(last)) => self.drag(input.position().unwrap_or(last), &layout),
                _ => Response::Ignored,
            },
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate => {
                let heading = input.position().and_then(|at| self.heading_at(at, area));
                match self.held.take() {
                    Some(Hold::Heading(column)) if heading == Some(column) => {
                        Response::Heading(column)
                    }
                    Some(_) => Response::Handled,
                    None => Response::Ignored,
                }
            }
            _ => Response::Ignored,
        }
    }

    /// Says whether the input was for the wheel or a scroll bar.
    fn scroll(&mut self, input: &Input, area: Rect, supply: RowText) -> bool {
        let layout = ListLayout::new(self, area);
        let extent = self.extent(&layout);
        let top = match *input {
            Input::Wheel { at, notches } if area.contains(at) => {
                Some(extent.moved(notches as isize * ROWS_PER_NOTCH))
            }
            _ => self.bar.handle(input, layout.bar, extent),
        };
        let left = self.scroll_sideways(input, area, supply);
        self.top = top.unwrap_or(self.top);
        self.left = left.unwrap_or(self.left);
        top.or(left).is_some()
    }

    fn scroll_sideways(&mut self, input: &Input, area: Rect, supply: RowText) -> Option<usize> {
        self.sideways_bar.as_ref()?;
        let extent = self.sideways_extent(area, supply);
        let place = ListLayout::new(self, area).sideways_bar;
        match input {
            Input::KeyDown { key: Key::Left, .. } => Some(extent.moved(-(extent.line as isize))),
            Input::KeyDown { key: Key::Right, .. } => Some(extent.moved(extent.line as isize)),
            _ => self.sideways_bar.as_mut()?.handle(input, place, extent),
        }
    }

    fn handle_key(&mut self, key: Key, modifiers: Modifiers, layout: &ListLayout) -> Response {
        let from_cursor = |distance: isize| {
            self.selection().map_or(0, |cursor| cursor.saturating_add_signed(distance))
        };
        let page = layout.page() as isize;
        let row = match key {
            Key::Up => from_cursor(-1),
            Key::Down => from_cursor(1),
            Key::PageUp => from_cursor(-page),
            Key::PageDown => from_cursor(page),
            Key::Home => 0,
            Key::End => usize::MAX,
            Key::Space if self.selection.is_multiple() && self.count > 0 => {
                return self.toggle(from_cursor(0));
            }
            Key::Space => from_cursor(0),
            Key::Char(character) if modifiers == Modifiers::CTRL => {
                return self.handle_ctrl_key(character);
            }
            // The letter itself follows as text.
            Key::Char(_) => return Response::Handled,
            _ => return Response::Ignored,
        };
        self.go_to(row, modifiers)
    }

    /// Ctrl with a character. A digit does what a click on that heading does.
    fn handle_ctrl_key(&mut self, character: char) -> Response {
        match character {
            'a' | '/' if self.selection.is_multiple() => self.select_all(),
            '\\' if self.selection.is_multiple() => self.deselect(),
            '1'..='9' => {
                let column = character as usize - '1' as usize;
                let is_headed = self.columns.get(column).is_some_and(|c| !c.heading.is_empty());
                return if is_headed { Response::Heading(column) } else { Response::Ignored };
            }
            _ => return Response::Ignored,
        }
        Response::Changed
    }

    fn go_to(&mut self, row: usize, modifiers: Modifiers) -> Response {
        let Some(last) = self.count.checked_sub(1) else { return Response::Handled };
        let row = row.min(last);
        let is_new = self.selection() != Some(row);
        self.reveal = Some(Reveal::AtEdge);
        if modifiers.contains(Modifiers::SHIFT) {
            self.selection.extend_to(row);
        } else if modifiers.contains(Modifiers::CTRL) {
            self.selection.move_cursor(row);
        } else {
            let was_alone = self.selected_rows().eq([row]);
            self.selection.select(row);
            return Response::changed_if(is_new || !was_alone);
        }
        Response::changed_if(is_new)
    }

    fn toggle(&mut self, row: usize) -> Response {
        self.selection.toggle(row);
        self.reveal = Some(Reveal::AtEdge);
        Response::Changed
    }

    /// Goes to the next row that starts with the typed letter, whatever its case or accent.
    fn search(&mut self, typed: &str, supply: RowText) -> Response {
        let start = self.selection().map_or(0, |cursor| cursor + 1);
        let found = initial(typed).and_then(|letter| {
            let mut rows = (start..self.count).chain(0..start);
            rows.find(|&index| initial(&self.row(index, supply).text) == Some(letter))
        });
        found.map_or(Response::Handled, |row| self.go_to(row, Modifiers::empty()))
    }

    fn heading_at(&self, point: Point, area: Rect) -> Option<usize> {
        self.headings(area).position(|(_, place)| place.contains(point))
    }

    fn click(
        &mut self,
        button: Button,
        at: Point,
        clicks: u8,
        modifiers: Modifiers,
        area: Rect,
    ) -> Response {
        let Some(row) = self.row_at(at, area) else {
            self.held =
                self.heading_at(at, area).filter(|_| button == Button::Left).map(Hold::Heading);
            return Response::Handled;
        };
        let adds = button == Button::Right || modifiers.contains(Modifiers::CTRL);
        if adds && self.selection.is_multiple() {
            self.toggle(row)
        } else if button != Button::Left {
            Response::Handled
        } else if clicks == 2 && self.selection() == Some(row) {
            Response::Chosen
        } else {
            self.held = Some(Hold::Rows(at));
            self.go_to(row, modifiers)
        }
    }

    /// Above or below the rows, each call scrolls by one.
    fn drag(&mut self, pointer: Point, layout: &ListLayout) -> Response {
        self.held = Some(Hold::Rows(pointer));
        let below_top = (pointer.y - layout.rows.y).div_euclid(layout.row_height) as isize;
        let row = self.top.saturating_add_signed(below_top.clamp(-1, layout.page() as isize));
        self.go_to(row, Modifiers::SHIFT)
    }
}

fn initial(text: &str) -> Option<char> {
    text.trim_start().nfd().next()?.to_lowercase().next()
}
