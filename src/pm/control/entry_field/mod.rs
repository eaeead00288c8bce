//! The entry field: one line of text in any script. Its caret does not blink, so that a window
//! that is left alone never has to wake.

pub(super) mod editing;
pub(super) mod line;

use self::line::Line;
use super::{FONT, Response, State, draw};
use crate::gfx::{Painter, Point, Rect};
use crate::pm::description::{Element, Role, Run};
use crate::pm::input::{Assist, Button, Input};
use crate::pm::theme::Theme;

const USUAL_LIMIT: usize = 255;

#[derive(Clone, Debug)]
pub struct EntryField {
    line: Line,
    limit: usize,
    /// The pixels that had scrolled off to the left at the last input.
    scroll: i32,
    /// Where the pointer is while it selects.
    drag: Option<Point>,
    /// An input method's unfinished text. It is shown at the caret, but is no part of the line.
    composition: String,
}

impl EntryField {
    pub const HEIGHT: i32 = 22;

    pub fn new(text: impl Into<String>) -> Self {
        let line = Line::new(text.into());
        Self { line, limit: USUAL_LIMIT, scroll: 0, drag: None, composition: String::new() }
    }

    /// The most characters that can be typed or pasted.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn text(&self) -> &str {
        self.line.text()
    }

    pub fn set_text(&mut self, text: impl Into<String>) {
        self.line = Line::new(text.into());
        self.scroll = 0;
    }

    pub fn select_all(&mut self) {
        self.composition.clear();
        self.line.select(0..self.text().len());
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let window = text_window(area);
        self.scroll = self.scroll_to_caret(window);
        if let Input::Text(_) | Input::ButtonDown { .. } | Input::Deactivate = input {
            self.composition.clear();
        }
        match *input {
            Input::Composing(ref text) => {
                self.composition = text.replace(char::is_control, "");
                Response::Handled
            }
            Input::KeyDown { key, modifiers, .. } => editing::press(&mut self.line, key, modifiers),
            Input::Text(ref text) | Input::Paste(ref text) => self.insert(text),
            Input::Assist(Assist::Text(ref text)) => {
                self.set_text("");
                self.insert(text);
                Response::Changed
            }
            Input::Assist(Assist::Select { anchor, caret }) => {
                editing::select(&mut self.line, anchor, caret)
            }
            Input::ButtonDown { button: Button::Left, at, clicks, modifiers }
                if area.contains(at) =>
            {
                let position = self.position_at(at, window);
                editing::click(&mut self.line, position, clicks, modifiers);
                self.drag = (clicks <= 1).then_some(at);
                Response::Handled
            }
            Input::PointerMove { .. } | Input::Repeat => {
                let Some(last) = self.drag else { return Response::Ignored };
                let at = input.position().unwrap_or(last);
                self.drag = Some(at);
                self.line.move_caret(self.position_at(at, window), true);
                Response::Handled
            }
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate => {
                self.drag.take().map_or(Response::Ignored, |_| Response::Handled)
            }
            _ => Response::Ignored,
        }
    }

    /// Line breaks and tabs become spaces, except at the ends, and other control codes are dropped.
    fn insert(&mut self, text: &str) -> Response {
        let characters = text.trim_matches(char::is_control).chars();
        let spaced = characters.map(|c| if matches!(c, '\n' | '\t') { ' ' } else { c });
        let printable: String = spaced.filter(|c| !c.is_control()).take(self.limit).collect();
        Response::changed_if(
            !printable.is_empty() && self.line.replace_selection(&printable, self.limit),
        )
    }

    fn offset_of(&self, position: usize) -> i32 {
        FONT.width(&self.text()[..position])
    }

    /// The gap between letters that is nearest to the pointer.
    fn position_at(&self, pointer: Point, window: Rect) -> usize {
        let x = pointer.x - window.x + self.scroll;
        let before = FONT.fit(self.text(), x).len();
        let after = self.line.letter_after(before);
        if x - self.offset_of(before) < self.offset_of(after) - x { before } else { after }
    }

    /// The scroll nearest to the last one that shows the caret and wastes no room on the right.
    fn scroll_to_caret(&self, window: Rect) -> i32 {
        let caret = self.offset_of(self.line.caret());
        let overflow = FONT.width(self.text()) + 1 - window.width;
        self.scroll.min(overflow).min(caret).max(caret + 1 - window.width).max(0)
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let window = text_window(area);
        let row = window.offset(-self.scroll_to_caret(window), 0);
        let run = Run { start: 0, area: Some(row), continues_line: false };
        editing::describe(&self.line, Role::TextInput, area, state, vec![run])
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        draw::field(painter, theme, area, state);
        self.paint_text(painter, theme, area, state);
        draw::gray_if_disabled(painter, theme, area, state);
    }

    /// Paints the inside of the field, without its frame.
    pub(super) fn paint_text(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        area: Rect,
        state: State,
    ) {
        if state == State::Focused && !self.composition.is_empty() {
            return self.paint_composition(painter, theme, area);
        }
        let window = text_window(area);
        let mut painter = painter.clipped(window);
        let start = window.origin().offset(-self.scroll_to_caret(window), 0);
        painter.text(start, self.text(), FONT, theme.text);
        if state != State::Focused {
            return;
        }
        let selection = self.line.selection();
        let [left, right] =
            [selection.start, selection.end].map(|end| start.x + self.offset_of(end));
        if selection.is_empty() {
            painter.vline(left, window.y, window.height, theme.text);
        } else {
            let block = Rect::from_edges(left, window.y, right, window.bottom());
            painter.fill(block, theme.selection);
            painter.clipped(block).text(start, self.text(), FONT, theme.selected_text);
        }
    }

    /// The line as it would be with the composition typed, and that underlined.
    fn paint_composition(&self, painter: &mut Painter, theme: &Theme, area: Rect) {
        let mut typed = Self { composition: String::new(), ..self.clone() };
        typed.line.replace_selection(&self.composition, usize::MAX);
        typed.paint_text(painter, theme, area, State::Focused);
        let window = text_window(area);
        let start = window.x - typed.scroll_to_caret(window);
        let left = start + self.offset_of(self.line.selection().start);
        let right = start + typed.offset_of(typed.line.caret());
        painter.clipped(window).hline(left, window.bottom() - 1, right - left, theme.text);
    }
}

/// The part of a field in which text shows.
pub(super) fn text_window(area: Rect) -> Rect {
    Rect::new(area.x + 3, area.y + (area.height - FONT.height()) / 2, area.width - 6, FONT.height())
}
