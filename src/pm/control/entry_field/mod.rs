//! The entry field: one line of text in any script. Its caret does not blink, so that a window
//! that is left alone never has to wake.

mod line;

use self::line::Line;
use super::{FONT, Response, State, draw};
use crate::gfx::{Painter, Point, Rect};
use crate::pm::input::{Button, Input, Key, Modifiers};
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
            Input::KeyDown { key, modifiers, .. } => self.press(key, modifiers),
            Input::Text(ref text) | Input::Paste(ref text) => self.insert(text),
            Input::ButtonDown { button: Button::Left, at, clicks, modifiers }
                if area.contains(at) =>
            {
                let position = self.position_at(at, window);
                match clicks {
                    0 | 1 => {
                        self.line.move_caret(position, modifiers.contains(Modifiers::SHIFT));
                        self.drag = Some(at);
                    }
                    2 => self.line.select(self.line.word_around(position)),
                    _ => self.select_all(),
                }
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

    fn press(&mut self, key: Key, modifiers: Modifiers) -> Response {
        const CTRL: Modifiers = Modifiers::CTRL;
        const SHIFT: Modifiers = Modifiers::SHIFT;
        if modifiers.contains(Modifiers::ALT) {
            return Response::Ignored;
        }
        match (modifiers, key) {
            (CTRL, Key::Char('c') | Key::Insert) => self.copy(),
            (CTRL, Key::Char('x')) | (SHIFT, Key::Delete) => self.cut(),
            (CTRL, Key::Char('v')) | (SHIFT, Key::Insert) => Response::Paste,
            (CTRL, Key::Char('a' | '/')) => {
                self.select_all();
                Response::Handled
            }
            (_, Key::Backspace) => self.delete_towards(Key::Left, modifiers),
            (_, Key::Delete) => self.delete_towards(Key::Right, modifiers),
            (_, Key::Left | Key::Right | Key::Home | Key::End) => {
                self.line.move_caret(self.destination(key, modifiers), modifiers.contains(SHIFT));
                Response::Handled
            }
            // The character itself follows as text.
            (_, Key::Char(_) | Key::Space) if !modifiers.contains(CTRL) => Response::Handled,
            _ => Response::Ignored,
        }
    }

    /// Where Left, Right, Home or End takes the caret.
    fn destination(&self, key: Key, modifiers: Modifiers) -> usize {
        let (caret, selection) = (self.line.caret(), self.line.selection());
        let by_word = modifiers.contains(Modifiers::CTRL);
        let leaves_selection = modifiers.is_empty() && !selection.is_empty();
        match key {
            Key::Left if by_word => self.line.word_before(caret),
            Key::Left if leaves_selection => selection.start,
            Key::Left => self.line.letter_before(caret),
            Key::Right if by_word => self.line.word_after(caret),
            Key::Right if leaves_selection => selection.end,
            Key::Right => self.line.letter_after(caret),
            Key::Home => 0,
            _ => self.text().len(),
        }
    }

    fn delete_towards(&mut self, direction: Key, modifiers: Modifiers) -> Response {
        if self.line.selection().is_empty() {
            self.line.move_caret(self.destination(direction, modifiers), true);
        }
        self.replace_selection("")
    }

    /// Line breaks and tabs become spaces, except at the ends, and other control codes are dropped.
    fn insert(&mut self, text: &str) -> Response {
        let characters = text.trim_matches(char::is_control).chars();
        let spaced = characters.map(|c| if matches!(c, '\n' | '\t') { ' ' } else { c });
        let printable: String = spaced.filter(|c| !c.is_control()).take(self.limit).collect();
        if printable.is_empty() { Response::Handled } else { self.replace_selection(&printable) }
    }

    fn replace_selection(&mut self, text: &str) -> Response {
        Response::changed_if(self.line.replace_selection(text, self.limit))
    }

    fn copy(&self) -> Response {
        match self.line.selected_text() {
            "" => Response::Handled,
            selected => Response::Copy(selected.to_owned()),
        }
    }

    fn cut(&mut self) -> Response {
        let copied = self.copy();
        self.replace_selection("");
        copied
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

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        draw::field(painter, theme, area, state);
        self.paint_text(painter, theme, area, state);
        draw::gray_if_disabled(painter, theme, area, state);
    }

    /// Everything but the frame.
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
