//! The framed window inside the help window. It fills the workspace unless it is minimized.

use crate::gfx::{Font, Painter, Rect, Size, bitmaps};
use crate::pm::chrome::{TitleButtons, WindowCommand};
use crate::pm::description::{Element, Role};
use crate::pm::frame::{self, Border, Frame, Style, TITLE_HEIGHT, TitleButton};
use crate::pm::input::{Input, Key, Modifiers};
use crate::pm::menu::{Anchors, MenuBar, Reaction, Status};
use crate::pm::theme::Theme;

include!(concat!(env!("OUT_DIR"), "/topic_menus.rs"));

const BUTTONS: &[TitleButton] = &[TitleButton::Minimize, TitleButton::Maximize];
const PAGE: Style = Style { icon: Some([&bitmaps::PAGE; 2]), buttons: BUTTONS };
const LIST: Style = Style { icon: Some([&bitmaps::PAGE_LIST; 2]), buttons: BUTTONS };

#[derive(Clone, Copy, PartialEq, Eq)]
enum WindowState {
    Restored,
    Minimized,
    Maximized,
}

#[derive(Clone, Copy)]
pub struct Content<'a> {
    pub title: &'a str,
    pub is_list: bool,
    pub is_active: bool,
}

pub struct TopicWindow {
    state: WindowState,
    menu: MenuBar<WindowCommand>,
    buttons: TitleButtons,
}

impl WindowState {
    fn status(self, command: WindowCommand) -> Status {
        Status::enabled_if(self.after(command) != Some(self))
    }

    fn after(self, command: WindowCommand) -> Option<WindowState> {
        match command {
            WindowCommand::Restore => Some(WindowState::Restored),
            WindowCommand::Minimize => Some(WindowState::Minimized),
            WindowCommand::Maximize => Some(WindowState::Maximized),
            WindowCommand::Move
            | WindowCommand::Size
            | WindowCommand::Close
            | WindowCommand::WindowList => None,
        }
    }
}

impl TopicWindow {
    pub fn new() -> TopicWindow {
        let (menu, buttons) = (MenuBar::new(&TOPIC), TitleButtons::default());
        TopicWindow { state: WindowState::Restored, menu, buttons }
    }

    pub fn is_minimized(&self) -> bool {
        self.state == WindowState::Minimized
    }

    pub fn reveal(&mut self) {
        if self.is_minimized() {
            self.state = WindowState::Restored;
        }
    }

    fn frame(&self, workspace: Rect) -> Frame {
        let border =
            if self.state == WindowState::Maximized { Border::Hidden } else { Border::Sizing };
        Frame { area: workspace, border, style: PAGE }
    }

    pub fn body(&self, workspace: Rect) -> Rect {
        self.frame(workspace).body()
    }

    /// A minimized window is its system-menu button, at the bottom left.
    fn anchors(&self, workspace: Rect) -> Anchors {
        let corner = workspace.origin().offset(8, workspace.height - TITLE_HEIGHT - 8);
        let system_button = match self.state {
            WindowState::Minimized => Rect::at(corner, Size::new(TITLE_HEIGHT, TITLE_HEIGHT)),
            _ => self.frame(workspace).system_button(),
        };
        Anchors { bar: Rect::default(), system_button, bounds: workspace, names_swatches: false }
    }

    /// Handles the system menu and the title bar's buttons. Close is only returned, for the viewer
    /// to carry out.
    pub fn handle(&mut self, input: &Input, workspace: Rect) -> Reaction<WindowCommand> {
        let state = self.state;
        let reaction =
            match self.menu.handle(input, self.anchors(workspace), &|it| state.status(it)) {
                Reaction::Ignored if *input == Input::chord(Modifiers::ALT, Key::Char('-')) => {
                    self.menu.toggle_system_menu();
                    Reaction::Handled
                }
                Reaction::Ignored if self.is_minimized() => match *input {
                    Input::KeyDown { key: Key::Enter, .. } => Reaction::Run(WindowCommand::Restore),
                    _ => Reaction::Ignored,
                },
                Reaction::Close if self.is_minimized() => Reaction::Run(WindowCommand::Restore),
                Reaction::Ignored => self.buttons.handle(input, &self.frame(workspace)),
                reaction => reaction,
            };
        if let Reaction::Run(command) = reaction {
            self.state = state.after(command).unwrap_or(state);
        }
        reaction
    }

    /// Describes the window for a screen reader. `body` is its content, which is left out while it
    /// is minimized.
    pub fn describe(&self, workspace: Rect, title: &str, body: Option<Element>) -> Vec<Element> {
        let anchors = self.anchors(workspace);
        let inside = match self.state {
            WindowState::Minimized => {
                let icon = Element::new(Role::Button, title, anchors.system_button);
                vec![icon.focused_if(true).on_click([Input::key(Key::Enter)])]
            }
            _ => body.into_iter().chain(self.frame(workspace).describe()).collect(),
        };
        let inside = inside.into_iter().map(|it| it.covered_if(self.menu.is_in_use()));
        inside.chain([self.menu.layout(anchors).describe(&|it| self.state.status(it))]).collect()
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        workspace: Rect,
        content: Content,
        paint_body: impl FnOnce(&mut Painter),
    ) {
        let (painter, anchors) = (&mut painter.clipped(workspace), self.anchors(workspace));
        let button = anchors.system_button;
        if self.is_minimized() {
            painter.fill(workspace, theme.workspace);
            let name = Rect::at(
                button.origin().offset(TITLE_HEIGHT + 4, 1),
                Font::SYSTEM.size(content.title),
            );
            painter.fill(name.trim(-1, 0, -2, 0), theme.selection);
            painter.text(name.origin(), content.title, Font::SYSTEM, theme.selected_text);
            painter.outline(button.inset(-1), theme.shadow);
        } else {
            let pressed = self.buttons.pressed();
            self.frame(workspace).paint(painter, theme, content.title, content.is_active, pressed);
            paint_body(painter);
        }
        let style = if content.is_list { LIST } else { PAGE };
        frame::paint_system_button(painter, theme, button, style, self.menu.is_in_use());
        self.menu
            .layout(anchors)
            .paint_menus(painter, theme, &|command| self.state.status(command));
    }
}
