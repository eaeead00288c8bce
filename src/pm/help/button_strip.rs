//! The push buttons along the bottom of the help window. Those that do not fit start a new row.

use super::ViewerCommand;
use crate::gfx::{Painter, Rect};
use crate::pm::control::{PushButton, Response, State};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key, Modifiers};
use crate::pm::label;
use crate::pm::theme::Theme;
use crate::text::{Phrase, help};

const ROW_HEIGHT: i32 = 33;
const GAP: i32 = 3;
const FOR_ALL_HELP: [(Phrase, ViewerCommand); 4] = [
    (help::previous, ViewerCommand::Previous),
    (help::search_button, ViewerCommand::Search),
    (help::print_button, ViewerCommand::Print),
    (help::index_button, ViewerCommand::Index),
];
const FOR_A_STANDALONE_BOOK: [(Phrase, ViewerCommand); 3] = [
    (help::contents_button, ViewerCommand::Contents),
    (help::back, ViewerCommand::Back),
    (help::forward, ViewerCommand::Forward),
];

struct Button {
    label: Phrase,
    command: ViewerCommand,
    control: PushButton,
    area: Rect,
}

impl Button {
    fn state(&self, enabled: &[ViewerCommand]) -> State {
        if enabled.contains(&self.command) { State::Normal } else { State::Disabled }
    }
}

pub struct ButtonStrip {
    buttons: Vec<Button>,
    area: Rect,
}

impl ButtonStrip {
    pub fn new(is_standalone_book: bool) -> ButtonStrip {
        let more = FOR_A_STANDALONE_BOOK.into_iter().filter(|_| is_standalone_book);
        let button = |(label, command): (Phrase, ViewerCommand)| Button {
            label,
            command,
            control: PushButton::new(label()),
            area: Rect::default(),
        };
        let buttons = FOR_ALL_HELP.into_iter().chain(more).map(button).collect();
        ButtonStrip { buttons, area: Rect::default() }
    }

    /// Takes the bottom of `client`, and returns what is left above.
    pub fn lay_out(&mut self, client: Rect) -> Rect {
        let (mut x, mut rows) = (0, 1);
        for button in &mut self.buttons {
            button.control.set_label((button.label)());
            let (width, height) = (button.control.least_width(), PushButton::SIZE.height);
            if x > 0 && x + width > client.width {
                (x, rows) = (0, rows + 1);
            }
            button.area = Rect::new(x, rows * ROW_HEIGHT - height, width, height);
            x += width + GAP;
        }
        let (strip, above) = client.split_bottom(rows * ROW_HEIGHT);
        for button in &mut self.buttons {
            button.area = button.area.offset(strip.x, strip.y);
        }
        self.area = strip;
        above
    }

    /// The command of a button that the input presses, by mouse or by its mnemonic.
    pub fn handle(&mut self, input: &Input, enabled: &[ViewerCommand]) -> Option<ViewerCommand> {
        let mut buttons = self.buttons.iter_mut().filter(|it| enabled.contains(&it.command));
        if let Input::KeyDown { key: Key::Char(letter), modifiers: Modifiers::ALT, .. } = *input {
            let found = buttons.find(|it| label::mnemonic((it.label)()) == Some(letter));
            return found.map(|button| button.command);
        }
        input.position()?;
        buttons.find_map(|it| {
            (it.control.handle(input, it.area) == Response::Pressed).then_some(it.command)
        })
    }

    pub fn commands(&self) -> impl Iterator<Item = ViewerCommand> {
        self.buttons.iter().map(|button| button.command)
    }

    /// Describes the buttons for a screen reader. They never take the focus, since each is pressed
    /// by its mnemonic.
    pub fn describe(&self, enabled: &[ViewerCommand]) -> impl Iterator<Item = Element> {
        let describe = |it: &Button| it.control.describe(it.area, it.state(enabled)).on_focus([]);
        self.buttons.iter().map(describe)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, enabled: &[ViewerCommand]) {
        painter.fill(self.area, theme.face);
        for button in &self.buttons {
            painter.fill(button.area, theme.window);
            button.control.paint(painter, theme, button.area, button.state(enabled));
        }
    }
}
