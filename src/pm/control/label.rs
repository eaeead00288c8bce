//! Static text, and the group box that it can head.

use super::{FONT, State, draw};
use crate::gfx::{Painter, Point, Rect};
use crate::pm::description::{Element, Role};
use crate::pm::label;
use crate::pm::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    /// Where something `width` wide starts in `area`.
    pub(super) fn start(self, area: Rect, width: i32) -> i32 {
        match self {
            Self::Left => area.x,
            Self::Center => area.x + (area.width - width) / 2,
            Self::Right => area.right() - width,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    align: Align,
    kind: LabelKind,
    /// Texts that it may show later, and so is measured for too.
    alternatives: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LabelKind {
    Prompt,
    Line,
    Paragraph,
}

impl Label {
    /// One line, halfway down its area, in which `~` marks a mnemonic.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            align: Align::Left,
            kind: LabelKind::Prompt,
            alternatives: Vec::new(),
        }
    }

    /// One line shown exactly as it is, for names and paths. It is shortened to fit.
    pub fn plain(text: impl Into<String>) -> Self {
        Self { kind: LabelKind::Line, ..Self::new(text) }
    }

    /// Text shown exactly as it is, in as many lines as its area holds.
    pub fn wrapped(text: impl Into<String>) -> Self {
        Self { kind: LabelKind::Paragraph, ..Self::new(text) }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// Makes it wide enough for each of `texts`. Use it for a label whose text will change.
    pub fn with_room_for(self, texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { alternatives: texts.into_iter().map(Into::into).collect(), ..self }
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.alternatives.iter().chain([&self.text]).map(String::as_str)
    }

    /// The narrowest that it can be. A wrapped label needs room only for its longest word.
    pub fn least_width(&self) -> i32 {
        let width = |text: &str| match self.kind {
            LabelKind::Prompt => label::width(text),
            LabelKind::Line => FONT.width(text),
            LabelKind::Paragraph => {
                text.split_whitespace().map(|it| FONT.width(it)).fold(0, i32::max)
            }
        };
        self.texts().map(width).fold(0, i32::max)
    }

    pub fn least_height(&self, width: i32) -> i32 {
        let lines =
            |text| if self.kind == LabelKind::Paragraph { FONT.wrap(text, width).len() } else { 1 };
        self.texts().map(lines).fold(1, usize::max) as i32 * FONT.height()
    }

    pub fn has_mnemonic_mark(&self) -> bool {
        self.kind == LabelKind::Prompt
    }

    /// `None` while it has no text.
    pub fn describe(&self, area: Rect) -> Option<Element> {
        match self.kind {
            LabelKind::Prompt => Element::label(&label::plain(&self.text), area),
            LabelKind::Line | LabelKind::Paragraph => Element::label(&self.text, area),
        }
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let mut painter = painter.clipped(area);
        let middle = area.y + (area.height - FONT.height()) / 2;
        match self.kind {
            LabelKind::Prompt => {
                let x = self.align.start(area, label::width(&self.text));
                label::paint(&mut painter, Point::new(x, middle), &self.text, theme.static_text);
            }
            LabelKind::Line => self.paint_line(&mut painter, theme, area, middle, &self.text),
            LabelKind::Paragraph => {
                let lines = FONT.wrap(&self.text, area.width);
                let room = (area.height / FONT.height()).max(1) as usize;
                for (row, line) in lines.iter().take(room).enumerate() {
                    let y = area.y + row as i32 * FONT.height();
                    let is_cut_short = row + 1 == room && lines.len() > room;
                    let line = if is_cut_short { &format!("{line}...") } else { *line };
                    self.paint_line(&mut painter, theme, area, y, line);
                }
            }
        }
        draw::gray_if_disabled(&mut painter, theme, area, state);
    }

    fn paint_line(&self, painter: &mut Painter, theme: &Theme, area: Rect, y: i32, line: &str) {
        let line = FONT.shorten(line, area.width);
        let x = self.align.start(area, FONT.width(&line));
        painter.text(Point::new(x, y), &line, FONT, theme.static_text);
    }
}

const TITLE_INDENT: i32 = 7;

/// An etched frame. Its area includes the title, through whose middle the top edge runs.
#[derive(Clone, Debug)]
pub struct GroupBox {
    pub title: String,
}

impl GroupBox {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into() }
    }

    pub fn least_width(&self) -> i32 {
        label::width(&self.title) + 2 * TITLE_INDENT
    }

    pub fn describe(&self, area: Rect, inside: Vec<Element>) -> Element {
        Element::new(Role::Group, "", area).labeled(&self.title).with(inside)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        draw::etched_frame(painter, theme, area.trim(0, FONT.height() / 2, 0, 0));
        if !self.title.is_empty() {
            let cell =
                Rect::new(area.x + TITLE_INDENT, area.y, label::width(&self.title), FONT.height());
            painter.fill(cell.trim(-1, 0, -2, 0), theme.face);
            label::paint(painter, cell.origin(), &self.title, theme.static_text);
            draw::gray_if_disabled(painter, theme, cell, state);
        }
    }
}
