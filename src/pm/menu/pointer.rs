//! Working the menus by mouse: with a click at each step, or by press, drag and release.
//!
//! As in Presentation Manager, the highlight follows the pointer only while the button is down.

use super::{Anchors, ItemKind, MenuBar, MenuLayout, Reaction, StatusOf, TopItem, run};
use crate::gfx::Point;
use crate::pm::input::{Assist, Button, Input};

#[derive(Clone, Copy)]
enum Target {
    TopItem(TopItem),
    /// `row` is `None` on a separator.
    Menu {
        depth: usize,
        row: Option<usize>,
    },
}

impl<C: Copy> MenuBar<C> {
    pub(super) fn point(
        &mut self,
        input: &Input,
        anchors: Anchors,
        status: StatusOf<C>,
    ) -> Reaction<C> {
        let target = input.position().and_then(|at| target_at(at, &self.layout(anchors)));
        match *input {
            Input::ButtonDown { button, clicks, .. } => {
                self.is_alt_alone = false;
                self.press(target.filter(|_| button == Button::Left), clicks)
            }
            Input::PointerMove { .. } if self.is_dragging => {
                self.track(target);
                Reaction::Handled
            }
            Input::ButtonUp { button: Button::Left, .. } if self.is_dragging => {
                self.is_dragging = false;
                self.track(target);
                self.release(target, status)
            }
            Input::Assist(Assist::Focus(at)) => {
                self.highlight(target_at(at, &self.layout(anchors)))
            }
            _ => Reaction::Ignored,
        }
    }

    /// Goes to an item without opening it.
    fn highlight(&mut self, target: Option<Target>) -> Reaction<C> {
        match target {
            Some(Target::TopItem(top)) => (self.top, self.path) = (Some(top), Vec::new()),
            Some(Target::Menu { depth, row }) => {
                self.path.truncate(depth);
                self.path.push(row);
            }
            None => return Reaction::Ignored,
        }
        Reaction::Handled
    }

    fn press(&mut self, target: Option<Target>, clicks: u8) -> Reaction<C> {
        let is_open = |top| self.top == Some(top) && !self.path.is_empty();
        match target {
            Some(Target::TopItem(TopItem::System)) if clicks == 2 && is_open(TopItem::System) => {
                return Reaction::Close;
            }
            None if !self.is_in_use() => return Reaction::Ignored,
            None => self.close(),
            Some(Target::TopItem(top)) if is_open(top) => self.close(),
            Some(_) => {
                self.is_dragging = true;
                self.track(target);
            }
        }
        Reaction::Handled
    }

    fn track(&mut self, target: Option<Target>) {
        match target {
            Some(Target::TopItem(top)) => self.open(top, Some(0)),
            Some(Target::Menu { depth, row }) => {
                self.path.truncate(depth);
                self.path.push(row);
                if row.is_some_and(|row| !self.items(depth)[row].children().is_empty()) {
                    self.path.push(None);
                }
            }
            None => {
                if let Some(row) = self.path.last_mut() {
                    *row = None;
                }
            }
        }
    }

    /// A release away from the menus is the way to give up a drag.
    fn release(&mut self, target: Option<Target>, status: StatusOf<C>) -> Reaction<C> {
        match target {
            Some(Target::Menu { depth, row: Some(row) }) => {
                if let ItemKind::Choice(command) = self.items(depth)[row].kind {
                    return run(command, status);
                }
            }
            Some(_) => {}
            None => self.close(),
        }
        Reaction::Handled
    }
}

fn target_at<C>(at: Point, layout: &MenuLayout<C>) -> Option<Target> {
    let mut innermost_first = layout.popups.iter().enumerate().rev();
    if let Some((depth, popup)) = innermost_first.find(|(_, popup)| popup.area.contains(at)) {
        let row = popup.rows().position(|(it, area)| area.contains(at) && !it.is_separator());
        return Some(Target::Menu { depth, row });
    }
    let on_button = layout.anchors.system_button.contains(at).then_some(TopItem::System);
    let on_bar = layout.bar.iter().position(|(_, area)| area.contains(at)).map(TopItem::Bar);
    on_button.or(on_bar).map(Target::TopItem)
}
