//! What the desktop's commands do, and what it does at a window's request.

use super::WindowManager;
use crate::app::{Event, Window};
use crate::full_screen::command::DesktopCommand;
use crate::full_screen::icons::Icon;
use crate::full_screen::shut_down::ShutDownQuestion;
use crate::full_screen::stack::WindowId;
use crate::full_screen::tracking_frame::TrackingFrame;
use crate::full_screen::window_list::{self, WindowList};
use crate::manual::topic;
use crate::pm::chrome::{WindowCommand, WindowRequest, Zone};
use crate::pm::menu::Status;

impl WindowManager {
    /// The window of the Window List's selected row.
    fn selected(&self) -> Option<WindowId> {
        self.list.as_ref()?.selected().map(WindowId::App)
    }

    pub(super) fn status(&self, command: DesktopCommand) -> Status {
        Status::enabled_if(match command {
            DesktopCommand::MinimizeSelected => {
                self.selected().is_some_and(|id| !self.stack.is_minimized(id))
            }
            DesktopCommand::CloseSelected => self.selected().is_some(),
            DesktopCommand::CloseIcon => self.icons.selected_window().is_some(),
            DesktopCommand::ArrangeIcons => !self.icons.places().is_empty(),
            DesktopCommand::Tile | DesktopCommand::Cascade => {
                self.stack.visible().any(|(id, _)| id != WindowId::List)
            }
            _ => true,
        })
    }

    pub(super) fn run(&mut self, command: DesktopCommand) {
        match (command, self.selected()) {
            (DesktopCommand::WindowList, _) => self.open_list(),
            (DesktopCommand::Tile, _) => self.stack.tile(),
            (DesktopCommand::Cascade, _) => self.stack.cascade(),
            (DesktopCommand::Help(topic), _) => self.app.outbox.push(Event::ShowHelp(topic)),
            (DesktopCommand::HelpIndex, _) => self.app.outbox.push(Event::ShowHelpIndex),
            (DesktopCommand::LeaveFullScreen, _) => self.app.outbox.push(Event::ToggleFullScreen),
            (DesktopCommand::ShutDown, _) => self.question = Some(ShutDownQuestion::new()),
            (DesktopCommand::DeletedGames, _) => {
                self.stack.activate(Some(WindowId::App(Window::Game)));
                self.app.outbox.push(Event::ShowDeletedGames);
            }
            (DesktopCommand::ArrangeIcons, _) => self.icons.forget_places(),
            (DesktopCommand::OpenIcon, _) => {
                if let Some(icon) = self.icons.selected() {
                    self.run(icon.command());
                }
            }
            (DesktopCommand::IconHelp, _) => {
                let topic = self.icons.selected().map_or(topic::DESKTOP, Icon::topic);
                self.run(DesktopCommand::Help(topic));
            }
            (DesktopCommand::MoveIcon, _) => self.icons.start_move_by_keys(),
            (DesktopCommand::CloseIcon, _) => {
                if let Some(window) = self.icons.selected_window() {
                    self.close(WindowId::App(window));
                }
            }
            (DesktopCommand::Show(window), _) => self.stack.activate(Some(WindowId::App(window))),
            (DesktopCommand::ShowSelected, Some(id)) => self.stack.activate(Some(id)),
            (DesktopCommand::ShowSelected, None) => self.show_desktop(),
            (DesktopCommand::MinimizeSelected, Some(id)) => self.stack.minimize(id),
            (DesktopCommand::CloseSelected, Some(id)) => self.close(id),
            (DesktopCommand::MinimizeSelected | DesktopCommand::CloseSelected, None) => {}
            (DesktopCommand::ListFrame(WindowCommand::Close), _) => self.close(WindowId::List),
            (DesktopCommand::ListFrame(command), _) => {
                if let Some(request) = self.list.as_mut().and_then(|it| it.chrome.run(command)) {
                    self.apply_request(WindowId::List, request);
                }
            }
        }
    }

    fn open_list(&mut self) {
        if !self.stack.is_open(WindowId::List) {
            self.list = Some(WindowList::new(self.app.titles(), self.active_app_window()));
            self.stack.keep_open(
                WindowId::List,
                window_list::first_size(),
                window_list::SMALLEST_SIZE,
            );
        }
    }

    /// Gives the desktop the keyboard. Windows that hide an icon are minimized, since the keys
    /// would otherwise work on what cannot be seen.
    fn show_desktop(&mut self) {
        self.stack.activate(None);
        let hiding = self.stack.visible().filter(|&(_, area)| self.icons.has_object_in(area));
        for (id, _) in hiding.collect::<Vec<_>>() {
            self.stack.minimize(id);
        }
    }

    pub(super) fn close(&mut self, id: WindowId) {
        match id {
            WindowId::App(window) => {
                // The game may have a question to ask first.
                if window == Window::Game {
                    self.stack.activate(Some(id));
                }
                self.app.outbox.push(Event::Close(window));
            }
            WindowId::List => {
                let back = self.list.as_ref().and_then(|list| list.opened_from).map(WindowId::App);
                self.stack.close(id);
                if back.is_none_or(|back| !self.stack.is_minimized(back)) {
                    self.stack.activate(back);
                }
            }
        }
    }

    pub(super) fn apply_request(&mut self, id: WindowId, request: WindowRequest) {
        match request {
            WindowRequest::Minimize => self.stack.minimize(id),
            WindowRequest::Maximize => self.stack.set_maximized(id, true),
            WindowRequest::Restore => self.stack.set_maximized(id, false),
            WindowRequest::TrackMove => {
                self.tracking = TrackingFrame::new(&self.stack, id, Zone::Title, None);
            }
            WindowRequest::TrackSize => {
                let corner = Zone::Edge { across: 1, down: 1 };
                self.tracking = TrackingFrame::new(&self.stack, id, corner, None);
            }
            WindowRequest::WindowList => self.open_list(),
            WindowRequest::Resize(size) => self.stack.resize(id, size),
            // Only a real window is moved step by step.
            WindowRequest::MoveBy(_) => {}
        }
    }
}
