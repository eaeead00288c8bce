//! The desktop as a screen reader finds it, and what its actions do there.

use accesskit::ActionRequest;

use super::WindowManager;
use crate::app::Window;
use crate::full_screen::exit_button;
use crate::full_screen::stack::WindowId;
use crate::pm::description::{Element, Role};
use crate::pm::tracking;
use crate::text::game;

impl WindowManager {
    /// The icons come first, then the windows from the bottom up, and last what lies over them all.
    pub fn describe(&self, describe_app: impl Fn(Window) -> Element) -> Element {
        let (screen, active) = (self.stack.screen(), self.stack.active());
        let windows = self.stack.visible().map(|(id, area)| {
            let window = match (id, &self.list) {
                (WindowId::App(window), _) => describe_app(window).keyed(window as usize),
                (WindowId::List, Some(list)) => list.describe().keyed(Window::BOTH.len()),
                (WindowId::List, None) => Element::new(Role::Window, "", None),
            };
            let window = window.shifted(area.origin()).set(|node| node.set_role(Role::Pane));
            if active == Some(id) { window } else { window.without_focus() }
        });
        let beneath = [self.icons.describe(screen, active.is_none())].into_iter().chain(windows);
        let beneath = beneath.chain(self.exit_button().map(exit_button::describe));
        let is_moving = self.tracking.is_some() || self.icons.is_moving();
        let is_covered = self.pop_up.is_some() || self.question.is_some() || is_moving;
        let instructions = Element::label(&tracking::title(None), screen).filter(|_| is_moving);
        Element::new(Role::Window, game::title(), screen)
            .with(beneath.map(|it| it.covered_if(is_covered)))
            .with(self.pop_up.as_ref().and_then(|it| it.describe(&|command| self.status(command))))
            .with(self.question.as_ref().map(|it| it.describe(screen)))
            .with(instructions.map(|it| it.focused_if(true)))
    }

    /// Does what a screen reader asks of an element of `description`. The element's window comes to
    /// the front first, as it would at a click.
    pub fn operate(&mut self, description: &Element, request: &ActionRequest) {
        let inputs = description.inputs_for(request);
        let Some(child) = description.child_holding(request).filter(|_| !inputs.is_empty()) else {
            return;
        };
        let window = child.checked_sub(1).and_then(|index| self.stack.visible().nth(index));
        if child == 0 || window.is_some() {
            self.stack.activate(window.map(|(id, _)| id));
            self.app.report(&self.stack, self.focus.has_keyboard);
        }
        for input in inputs {
            match window {
                Some((id, _)) => self.deliver(id, input),
                None => self.on_input(input),
            }
        }
    }
}
