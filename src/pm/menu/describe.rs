//! The menus as a screen reader finds them: the bar, and whatever is open below it.

use super::layout::Popup;
use super::{Item, ItemKind, MenuLayout, Status, StatusOf, TopItem};
use crate::gfx::Rect;
use crate::pm::control::State;
use crate::pm::description::{Element, Role};
use crate::text::speech;

impl<C: Copy> MenuLayout<C> {
    /// The system menu and the action bar.
    pub fn describe(&self, status: StatusOf<C>) -> Element {
        let anchors = self.anchors;
        let system = (TopItem::System, speech::system_menu(), anchors.system_button);
        let bar = self.bar.iter().enumerate();
        let bar = bar.map(|(index, &(item, area))| (TopItem::Bar(index), item.label(), area));
        let items =
            [system].into_iter().chain(bar).enumerate().map(|(index, (top, label, area))| {
                let is_current = self.top == Some(top);
                let menu = self.describe_open(status).filter(|_| is_current);
                Element::control(Role::MenuItem, area, State::Normal)
                    .labeled(label)
                    .item(index)
                    .opening_menu(menu.is_some())
                    .focused_if(is_current)
                    .with(menu.map(|menu| menu.labeled(label)))
            });
        let area = if anchors.bar.is_empty() { anchors.system_button } else { anchors.bar };
        Element::new(Role::MenuBar, "", area).counting(self.bar.len() + 1).with(items)
    }

    /// The pull-down with its cascades, if one is open.
    pub fn describe_open(&self, status: StatusOf<C>) -> Option<Element> {
        let innermost_first = self.popups.iter().rev();
        innermost_first.fold(None, |cascade, popup| Some(describe_menu(popup, cascade, status)))
    }
}

fn describe_menu<C: Copy>(
    popup: &Popup<C>,

    mut cascade: Option<Element>,
    status: StatusOf<C>,
) -> Element {
    let rows: Vec<_> = popup.rows().enumerate().filter(|(_, (it, _))| !it.is_separator()).collect();
    let choices = rows.iter().enumerate().map(|(index, &(row, (item, area)))| {
        let is_highlighted = popup.highlighted == Some(row);
        let choice = match item.kind {
            ItemKind::Choice(command) => describe_choice(item, area, status(command)),
            _ => {
                let cascade = cascade.take_if(|_| is_highlighted);
                Element::control(Role::MenuItem, area, State::Normal)
                    .opening_menu(cascade.is_some())
                    .with(cascade.map(|menu| menu.labeled(item.label())))
            }
        };
        choice.labeled(item.label()).keyed(row).item(index).focused_if(is_highlighted)
    });
    Element::new(Role::Menu, "", popup.area).counting(rows.len()).with(choices)
}

fn describe_choice<C>(item: &Item<C>, area: Rect, status: Status) -> Element {
    let state = if status.is_enabled { State::Normal } else { State::Disabled };
    // A choice that opens a dialog is no switch, though it may show a mark.
    let is_switch = status.is_checkable && !item.label().ends_with("...");
    let choice = match is_switch || status.is_checked {
        true => Element::control(Role::MenuItemCheckBox, area, state).checked(status.is_checked),
        false => Element::control(Role::MenuItem, area, state),
    };
    match item.keys.first() {
        Some(key) => choice.set(|node| node.set_keyboard_shortcut(key.name())),
        None => choice,
    }
}
