//! A menu that opens at a point.

use super::command::DesktopCommand;
use crate::gfx::{Painter, Point, Rect, Size};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key};
use crate::pm::menu::{Anchors, MenuBar, Menus, Reaction, StatusOf};
use crate::pm::theme::Theme;
use crate::text::speech;

pub struct PopUp {
    menu: MenuBar<DesktopCommand>,
    anchors: Anchors,
}

impl PopUp {
    pub fn new(menus: &'static Menus<DesktopCommand>, at: Point, screen: Rect) -> PopUp {
        let mut menu = MenuBar::new(menus);
        menu.toggle_system_menu();
        let (bar, system_button) = (Rect::default(), Rect::at(at, Size::default()));
        PopUp {
            menu,
            anchors: Anchors { bar, system_button, bounds: screen, names_swatches: false },
        }
    }

    pub const fn is_open(&self) -> bool {
        self.menu.is_in_use()
    }

    pub fn handle(
        &mut self,
        input: &Input,
        status: StatusOf<DesktopCommand>,
    ) -> Option<DesktopCommand> {
        // A system menu would close and leave its button highlighted, but this has no button.
        if *input == Input::key(Key::Escape) {
            self.menu.close();
        }
        match self.menu.handle(input, self.anchors, status) {
            Reaction::Run(command) => Some(command),
            Reaction::Help(topic) => Some(DesktopCommand::Help(topic)),
            _ => None,
        }
    }

    pub fn describe(&self, status: StatusOf<DesktopCommand>) -> Option<Element> {
        Some(
            self.menu
                .layout(self.anchors)
                .describe_open(status)?
                .named(speech::desktop())
                .focused_if(true),
        )
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, status: StatusOf<DesktopCommand>) {
        self.menu.layout(self.anchors).paint_menus(painter, theme, status);
    }
}
