//! A page of the notebook that is a title, a text and one button: an exercise's, or the Why page.

use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::button_row::is_mnemonic;
use crate::app::game_view::notebook::Page;
use crate::app::words::exercise_text;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{Extent, PushButton, Response, ScrollBar, State};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Input, Key};
use crate::session::Session;
use crate::text::training;

const MARGIN: i32 = 4;
const LINES_PER_NOTCH: isize = 3;

#[derive(Default)]
pub struct Content {
    pub title: String,
    pub text: String,
    /// A text that is too long may be set in the small font, so that it need not scroll.
    pub may_shrink: bool,
    pub label: &'static str,
    /// What the button does.
    pub command: Option<Command>,
}

/// What an exercise is about, and the way back to the game.
pub fn of_exercise(session: &Session) -> Content {
    let (title, text) =
        session.turn().attempt().map(|it| exercise_text::page(it.exercise())).unwrap_or_default();
    let (label, command) = (training::leave(), Some(Command::LeaveExercise));
    Content { title, text, may_shrink: true, label, command }
}

pub struct TextPage {
    source: fn(&Session) -> Content,
    content: Content,
    /// The first line that shows.
    top: usize,
    bar: ScrollBar,
    button: PushButton,
}

/// The page's parts in one area.
struct Parts<'a> {
    title: Rect,
    text: Rect,
    /// Empty if all the text shows.
    bar: Rect,
    button: Rect,
    font: Font,
    lines: Vec<&'a str>,
    extent: Extent,
}

impl TextPage {
    pub fn new(source: fn(&Session) -> Content) -> TextPage {
        TextPage {
            source,
            content: Content::default(),
            top: 0,
            bar: ScrollBar::vertical(),
            button: PushButton::new(""),
        }
    }

    fn parts(&self, area: Rect) -> Parts<'_> {
        let (button, above) = area.inset(MARGIN).split_bottom(PushButton::SIZE.height);
        let (title, body) = above.trim(0, 0, 0, MARGIN).split_top(Font::SYSTEM.height() + MARGIN);
        let rows = |font: Font| (body.height / font.height()).max(1) as usize;
        let fits = |font: Font| font.wrap(&self.content.text, body.width).len() <= rows(font);
        let font =
            if fits(Font::SYSTEM) || !self.content.may_shrink { Font::SYSTEM } else { Font::SMALL };
        let (bar, text) = body.split_right(if fits(font) { 0 } else { ScrollBar::THICKNESS });
        let lines = font.wrap(&self.content.text, text.width - bar.width.min(MARGIN));
        let extent = Extent { total: lines.len(), page: rows(font), position: self.top, line: 1 };
        let extent = Extent { position: extent.moved(0), ..extent };
        Parts { title, text, bar, button, font, lines, extent }
    }
}

impl Page for TextPage {
    fn follow(&mut self, session: &Session) {
        let content = (self.source)(session);
        if content.text != self.content.text {
            self.top = 0;
        }
        self.button.set_label(content.label);
        self.content = content;
    }

    fn handle(&mut self, input: &Input, area: Rect, _: &Session) -> Option<Action> {
        let Parts { bar, button, extent, .. } = self.parts(area);
        let is_enter = matches!(input, Input::KeyDown { key: Key::Enter, repeat: false, .. });
        if is_enter
            || is_mnemonic(input, self.content.label)
            || self.button.handle(input, button) == Response::Pressed
        {
            return self.content.command.map(Action::from);
        }
        let page = extent.page as isize;
        let top = match *input {
            Input::Wheel { at, notches } if area.contains(at) => {
                Some(extent.moved(notches as isize * LINES_PER_NOTCH))
            }
            Input::KeyDown { key: Key::Up, .. } => Some(extent.moved(-1)),
            Input::KeyDown { key: Key::Down, .. } => Some(extent.moved(1)),
            Input::KeyDown { key: Key::PageUp, .. } => Some(extent.moved(-page)),
            Input::KeyDown { key: Key::PageDown, .. } => Some(extent.moved(page)),
            _ if bar.width == 0 => None,
            _ => self.bar.handle(input, bar, extent),
        };
        self.top = top.unwrap_or(self.top);
        None
    }

    fn describe(&self, area: Rect, is_focused: bool, _: &Session) -> Vec<Element> {
        let Parts { title, text, button, .. } = self.parts(area);
        let state = State::focused_if(is_focused);
        // The keyboard comes only to the button, so the text is read on the way there.
        let group = Element::new(Role::Group, &self.content.title, area)
            .set(|node| node.set_description(self.content.text.as_str()))
            .with(Element::label(&self.content.title, title))
            .with(Element::label(&self.content.text, text))
            .with([self.button.describe(button, state)]);
        vec![group]
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        _: &Session,
    ) {
        let Parts { title, text, bar, button, font, lines, extent } = self.parts(area);
        let (theme, bold) = (style.theme, Font::SYSTEM.bold());
        painter.text(
            title.origin(),
            &bold.shorten(&self.content.title, title.width),
            bold,
            theme.text,
        );
        for (row, line) in (0..).zip(lines.iter().skip(extent.position).take(extent.page)) {
            painter.text(text.origin().offset(0, row * font.height()), line, font, theme.text);
        }
        if bar.width > 0 {
            self.bar.paint(painter, theme, bar, extent);
        }
        let state = State::focused_if(is_focused);
        self.button.paint_as(painter, theme, button, state, is_focused);
    }
}
