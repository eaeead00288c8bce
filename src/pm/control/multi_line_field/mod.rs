//! The multi-line entry field: text that wraps at words, with a scroll bar. Enter begins a new
//! line, so Ctrl+Enter is left to the dialog's default button.

mod rows;

use std::borrow::Cow;

use self::rows::Rows;
use super::entry_field::editing;
use super::entry_field::line::Line;
use super::{Extent, FONT, Response, ScrollBar, State, draw};
use crate::gfx::{Painter, Point, Rect};
use crate::pm::description::{Element, Role, Run};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;

/// From the frame's outside to the text.
const MARGIN: i32 = 3;
const ROWS_PER_NOTCH: isize = 3;
const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug)]
pub struct MultiLineField {
    /// All the text, line ends included.
    line: Line,
    limit: usize,
    /// Kept, since a long text is painted far more often than it changes.
    rows: Option<Rows>,
    top_row: usize,
    /// It does until the text is scrolled by the bar or the wheel.
    follows_caret: bool,
    /// Where the caret was before it began to go up and down.
    wanted_x: Option<i32>,
    /// Where the pointer is while it selects.
    drag: Option<Point>,
    /// An input method's unfinished text. It is shown at the caret, but is no part of the text.
    composition: String,
    bar: ScrollBar,
    /// The text before each edit. A run of typing is one edit.
    history: Vec<Line>,
    is_typing: bool,
}

impl MultiLineField {
    /// `limit` is the most characters that it takes.
    pub fn new(text: impl Into<String>, limit: usize) -> Self {
        Self {
            line: Line::new(text.into()),
            limit,
            rows: None,
            top_row: 0,
            follows_caret: true,
            wanted_x: None,
            drag: None,
            composition: String::new(),
            bar: ScrollBar::vertical(),
            history: Vec::new(),
            is_typing: false,
        }
    }

    pub const fn height_for(rows: usize) -> i32 {
        rows as i32 * FONT.height() + 2 * MARGIN
    }

    pub fn without_bar(area: Rect) -> Rect {
        area.split_right(ScrollBar::THICKNESS).1
    }

    pub fn text(&self) -> &str {
        self.line.text()
    }

    /// Deletes all the text. The user can undo that, like any other edit.
    pub fn clear(&mut self) {
        self.history.push(std::mem::replace(&mut self.line, Line::new(String::new())));
        (self.rows, self.is_typing) = (None, false);
    }

    pub fn is_full(&self) -> bool {
        self.text().chars().count() >= self.limit
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let rows = self.rows(area).into_owned();
        let extent = self.extent(&rows, area);
        self.top_row = extent.position;
        if let Input::Text(_) | Input::ButtonDown { .. } | Input::Deactivate = input {
            self.composition.clear();
        }
        let scrolled = match *input {
            Input::Wheel { at, notches } if area.contains(at) => {
                Some(extent.moved(notches as isize * ROWS_PER_NOTCH))
            }
            _ => self.bar.handle(input, area.split_right(ScrollBar::THICKNESS).0, extent),
        };
        if let Some(top_row) = scrolled {
            (self.top_row, self.follows_caret, self.rows) = (top_row, false, Some(rows));
            return Response::Handled;
        }
        let before = self.line.clone();
        let response = self.edit(input, &rows, area);
        let is_changed = before.text() != self.text();
        if is_changed || before.selection() != self.line.selection() {
            let types = is_changed && matches!(input, Input::Text(_));
            if is_changed && !(types && self.is_typing) && !is_undo(input) {
                self.history.push(before);
                self.history.drain(..self.history.len().saturating_sub(MOST_UNDONE));
            }
            (self.is_typing, self.follows_caret) = (types, true);
        }
        self.wanted_x.take_if(|_| is_changed);
        self.rows = Some(if is_changed { Rows::new(self.text(), rows.width) } else { rows });
        response
    }

    fn edit(&mut self, input: &Input, rows: &Rows, area: Rect) -> Response {
        match *input {
            Input::Composing(ref text) => {
                (self.composition, self.follows_caret) = (text.replace(char::is_control, ""), true);
                Response::Handled
            }
            _ if is_undo(input) => {
                let earlier = self.history.pop();
                Response::changed_if(earlier.map(|line| self.line = line).is_some())
            }
            Input::KeyDown { key, modifiers, .. } => self.press(key, modifiers, rows, area),
            Input::Text(ref text) | Input::Paste(ref text) => self.insert(text),
            Input::Assist(Assist::Text(ref text)) => {
                self.line = Line::new(String::new());
                self.insert(text);
                Response::Changed
            }
            Input::Assist(Assist::Select { anchor, caret }) => {
                editing::select(&mut self.line, anchor, caret)
            }
            Input::ButtonDown { button: Button::Left, at, clicks, modifiers }
                if area.contains(at) =>
            {
                let position = self.position_at(at, rows, area);
                editing::click(&mut self.line, position, clicks, modifiers);
                (self.drag, self.wanted_x) = ((clicks <= 1).then_some(at), None);
                Response::Handled
            }
            Input::PointerMove { .. } | Input::Repeat => {
                let Some(last) = self.drag else { return Response::Ignored };
                let at = input.position().unwrap_or(last);
                self.drag = Some(at);
                self.line.move_caret(self.position_at(at, rows, area), true);
                Response::Handled
            }
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate => {
                self.drag.take().map_or(Response::Ignored, |_| Response::Handled)
            }
            _ => Response::Ignored,
        }
    }

    fn press(&mut self, key: Key, modifiers: Modifiers, rows: &Rows, area: Rect) -> Response {
        let (caret, extent) = (self.line.caret(), self.extent(rows, area));
        let (row, page) = (rows.row_of(caret), extent.page as isize);
        let is_plain = !modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
        let wanted_x = self.wanted_x.take_if(|_| key != Key::Other);
        let destination = match key {
            Key::Enter if is_plain => return self.insert("\n"),
            Key::Home if is_plain => rows.span(row, &self.line).start,
            Key::End if is_plain => rows.end_of(row, &self.line),
            Key::Up | Key::Down | Key::PageUp | Key::PageDown if is_plain => {
                let direction = if matches!(key, Key::Up | Key::PageUp) { -1 } else { 1 };
                let pages = matches!(key, Key::PageUp | Key::PageDown);
                let distance = direction * if pages { page } else { 1 };
                self.top_row = extent.moved(if pages { distance } else { 0 });
                let x = wanted_x.unwrap_or_else(|| rows.x_of(caret, row, &self.line));
                self.wanted_x = Some(x);
                let target = row.saturating_add_signed(distance).min(rows.count() - 1);
                rows.position_at(x, target, &self.line)
            }
            _ => return editing::press(&mut self.line, key, modifiers),
        };
        self.line.move_caret(destination, modifiers.contains(Modifiers::SHIFT));
        self.follows_caret = true;
        Response::Handled
    }

    /// Any system's line ends are taken, and control codes other than tabs are dropped.
    fn insert(&mut self, text: &str) -> Response {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let is_text =
            |&it: &char| matches!(it, '\n' | '\t') || !it.is_control() && it != '\u{feff}';
        let printable: String = text.chars().filter(is_text).take(self.limit).collect();
        Response::changed_if(
            !printable.is_empty() && self.line.replace_selection(&printable, self.limit),
        )
    }

    /// A pointer above or below the field is one row beyond it, so that a drag scrolls.
    fn position_at(&self, pointer: Point, rows: &Rows, area: Rect) -> usize {
        let window = text_window(area);
        let below_top = (pointer.y - window.y).div_euclid(FONT.height()).clamp(-1, page(area));
        let row = self.top_row.saturating_add_signed(below_top as isize).min(rows.count() - 1);
        rows.position_at(pointer.x - window.x, row, &self.line)
    }

    fn rows(&self, area: Rect) -> Cow<'_, Rows> {
        // The caret needs a pixel after the last letter.
        let width = text_window(area).width - 1;
        match &self.rows {
            Some(rows) if rows.width == width => Cow::Borrowed(rows),
            _ => Cow::Owned(Rows::new(self.text(), width)),
        }
    }

    fn extent(&self, rows: &Rows, area: Rect) -> Extent {
        let (caret_row, page) = (rows.row_of(self.line.caret()), page(area) as usize);
        let position = match self.follows_caret {
            true => self.top_row.clamp((caret_row + 1).saturating_sub(page), caret_row),
            false => self.top_row,
        };
        let extent = Extent { total: rows.count(), page, position, line: 1 };
        Extent { position: position.min(extent.last_position()), ..extent }
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect, state: State) -> Element {
        let (rows, window) = (self.rows(area), text_window(area));
        let Extent { position, page, .. } = self.extent(&rows, area);
        let run = |row: usize| {
            let below_top = row.checked_sub(position).filter(|&it| it < page);
            let top = below_top.map(|it| window.y + it as i32 * FONT.height());
            let area = top.map(|y| Rect { y, height: FONT.height(), ..window });
            Run { start: rows.span(row, &self.line).start, area, continues_line: false }
        };
        let runs = (0..rows.count()).map(run).collect();
        editing::describe(&self.line, Role::MultilineTextInput, area, state, runs)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let mut shown = Cow::Borrowed(self);
        let mut composed = 0..0;
        if state == State::Focused && !self.composition.is_empty() {
            let typed = shown.to_mut();
            typed.line.replace_selection(&self.composition, usize::MAX);
            typed.rows = None;
            composed = self.line.selection().start..typed.line.caret();
        }
        let (line, rows) = (&shown.line, shown.rows(area));
        let extent = shown.extent(&rows, area);
        let (bar, body) = area.split_right(ScrollBar::THICKNESS);
        draw::field(painter, theme, body, State::Normal);
        self.bar.paint(painter, theme, bar, extent);
        draw::focus_frame(painter, theme, area, state);
        let window = text_window(area);
        let (selection, caret_row) = (line.selection(), rows.row_of(line.caret()));
        for (row, index) in (extent.position..rows.count()).zip(0..page(area)) {
            let (span, mut painter) = (rows.span(row, line), painter.clipped(window));
            let start = window.origin().offset(0, index * FONT.height());
            let x = |it: usize| start.x + rows.x_of(it.clamp(span.start, span.end), row, line);
            let (text, bottom) = (&line.text()[span.clone()], start.y + FONT.height());
            painter.text(start, text, FONT, theme.text);
            painter.hline(
                x(composed.start),
                bottom - 1,
                x(composed.end) - x(composed.start),
                theme.text,
            );
            if state == State::Focused && !selection.is_empty() {
                let block = Rect::from_edges(x(selection.start), start.y, x(selection.end), bottom);
                painter.fill(block, theme.selection);
                painter.clipped(block).text(start, text, FONT, theme.selected_text);
            } else if state == State::Focused && row == caret_row {
                painter.vline(x(line.caret()), start.y, FONT.height(), theme.text);
            }
        }
        draw::gray_if_disabled(painter, theme, area, state);
    }
}

fn is_undo(input: &Input) -> bool {
    let Input::KeyDown { key, modifiers, .. } = *input else { return false };
    [(Modifiers::CTRL, Key::Char('z')), (Modifiers::ALT, Key::Backspace)]
        .contains(&(modifiers, key))
}

fn text_window(area: Rect) -> Rect {
    MultiLineField::without_bar(area).inset(MARGIN)
}

/// How many rows show.
fn page(area: Rect) -> i32 {
    (text_window(area).height / FONT.height()).max(1)
}
