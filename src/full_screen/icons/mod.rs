//! The icons of the desktop: where they are, which is selected, and what keys and clicks do to them.
//!
//! At first the objects stand down the left, the Shredder at the bottom right, and minimized windows
//! along the bottom. The user can move any of them.

mod icon;
mod moving;

pub use self::icon::Icon;
use self::icon::{CELL, INDENT, PICTURE};
use self::moving::{MovingIcon, Outcome};
use super::command::DesktopCommand;
use crate::app::Window;
use crate::game::{DesktopIcon, IconPlaces};
use crate::gfx::{Color, Painter, Point, Rect};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;
use crate::text::{Phrase, desktop, game, speech};

/// Above the first icon.
const MARGIN: i32 = 12;
/// How far the pointer must go with a button held before a click becomes a drag.
const DRAG_DISTANCE: i32 = 4;
const COLUMN: [(DesktopIcon, Phrase); 5] = [
    (DesktopIcon::Othello, game::title),
    (DesktopIcon::Information, desktop::information),
    (DesktopIcon::MasterHelpIndex, desktop::help_index),
    (DesktopIcon::WindowList, desktop::window_list),
    (DesktopIcon::LeaveFullScreen, desktop::leave),
];

pub struct Icons {
    icons: Vec<Icon>,
    screen: Rect,
    /// Where the user has put those that are not in their first places.
    places: IconPlaces,
    has_unsaved_places: bool,
    /// Without a selected icon, Shift+F10 opens the desktop's own menu.
    selected: Option<DesktopIcon>,
    /// A button that is held on the selected icon, and where it went down.
    press: Option<(Button, Point)>,
    moving: Option<MovingIcon>,
}

/// What an input on the desktop asks of the window manager.
pub enum IconEvent {
    Run(DesktopCommand),
    /// Open the menu of the selected icon here, or the desktop's if none is selected.
    Menu(Point),
}

impl Icons {
    pub fn new(places: IconPlaces) -> Icons {
        Icons {
            icons: Vec::new(),
            screen: Rect::default(),
            places,
            has_unsaved_places: false,
            selected: Some(DesktopIcon::Othello),
            press: None,
            moving: None,
        }
    }

    /// Makes the icons afresh. A window that has just been minimized is selected.
    pub fn lay_out(&mut self, screen: Rect, minimized: &[(Window, String)]) {
        let (before, bottom) = (std::mem::take(&mut self.icons), screen.bottom() - CELL.height);
        self.screen = screen;
        for ((name, caption), row) in COLUMN.into_iter().zip(0..) {
            self.add(name, caption(), Point::new(INDENT, MARGIN + row * CELL.height));
        }
        let right = screen.right() - INDENT - PICTURE.width;
        self.add(DesktopIcon::Shredder, desktop::shredder(), Point::new(right, bottom));
        for (window, title) in minimized {
            let name = match window {
                Window::Game => DesktopIcon::MinimizedGame,
                Window::Help => DesktopIcon::MinimizedHelp,
            };
            let mut lefts = (0..screen.width).step_by(CELL.width as usize);
            let free = lefts.find(|&x| !self.has_icon_in(Rect::at(Point::new(x, bottom), CELL)));
            self.add(name, title, Point::new(free.unwrap_or(0) + INDENT, bottom));
            if !before.iter().any(|icon| icon.name == name) {
                self.selected = Some(name);
            }
        }
        if self.selected.is_some() && self.selected().is_none() {
            self.selected = Some(DesktopIcon::Othello);
        }
    }

    fn add(&mut self, name: DesktopIcon, caption: &str, first_place: Point) {
        let mut icon = Icon { name, caption: caption.to_owned(), corner: first_place };
        if let Some(&(x, y)) = self.places.get(&name) {
            icon.move_to(Point::new(x, y), self.screen);
        }
        self.icons.push(icon);
    }

    pub const fn places(&self) -> &IconPlaces {
        &self.places
    }

    pub fn forget_places(&mut self) {
        (self.places, self.has_unsaved_places) = (IconPlaces::new(), true);
    }

    /// The places for the settings to keep, if they have changed since this was last called.
    pub fn take_changed_places(&mut self) -> Option<IconPlaces> {
        std::mem::take(&mut self.has_unsaved_places).then(|| self.places.clone())
    }

    fn selected_index(&self) -> Option<usize> {
        self.icons.iter().position(|icon| Some(icon.name) == self.selected)
    }

    pub fn selected(&self) -> Option<&Icon> {
        self.selected_index().map(|index| &self.icons[index])
    }

    /// The window that the selected icon stands for, if it stands for one.
    pub fn selected_window(&self) -> Option<Window> {
        match self.selected()?.command() {
            DesktopCommand::Show(window) => Some(window),
            _ => None,
        }
    }

    pub const fn deselect(&mut self) {
        self.selected = None;
    }

    /// The picture and the caption of the icon that leaves full screen.
    pub fn exit_area(&self) -> Rect {
        let exit = self.icons.iter().find(|icon| icon.name == DesktopIcon::LeaveFullScreen);
        exit.map(Icon::area).unwrap_or_default()
    }

    pub fn has_icon_in(&self, area: Rect) -> bool {
        self.icons.iter().any(|icon| icon.overlaps(area))
    }

    /// Like [`Icons::has_icon_in`], but minimized windows do not count.
    pub fn has_object_in(&self, area: Rect) -> bool {
        self.icons.iter().any(|icon| !icon.is_minimized_window() && icon.overlaps(area))
    }

    pub fn handle(&mut self, input: &Input) -> Option<IconEvent> {
        match *input {
            Input::KeyDown { key, modifiers, repeat } => {
                self.handle_key(key, modifiers, repeat).map(IconEvent::Run)
            }
            Input::Assist(Assist::Row(index)) => {
                self.selected = Some(self.icons.get(index)?.name);
                None
            }
            _ => self.handle_pointer(input),
        }
    }

    /// OS/2 drags with the right button and other systems with the left, so here either does. An
    /// icon's menu therefore opens only when the right button comes up without a drag.
    fn handle_pointer(&mut self, input: &Input) -> Option<IconEvent> {
        match *input {
            Input::ButtonDown { button, at, clicks, .. } => {
                let under = self.icons.iter().rfind(|it| it.area().contains(at)).map(|it| it.name);
                let was_selected = std::mem::replace(&mut self.selected, under) == under;
                self.press = None;
                match (under, button) {
                    (None, Button::Right) => return Some(IconEvent::Menu(at)),
                    (None, _) => {}
                    (Some(_), Button::Left) if clicks == 2 && was_selected => {
                        return Some(IconEvent::Run(DesktopCommand::OpenIcon));
                    }
                    (Some(_), _) => self.press = Some((button, at)),
                }
            }
            Input::PointerMove { at } => {
                let (button, from) = self.press?;
                if (at.x - from.x).abs().max((at.y - from.y).abs()) >= DRAG_DISTANCE {
                    let mut moving = MovingIcon::dragged(self.selected()?.clone(), button, from);
                    moving.handle(input, self.screen);
                    (self.press, self.moving) = (None, Some(moving));
                }
            }
            Input::ButtonUp { button, at } => {
                self.press.take_if(|(held, _)| *held == button)?;
                return (button == Button::Right).then_some(IconEvent::Menu(at));
            }
            _ => {}
        }
        None
    }

    fn handle_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    ) -> Option<DesktopCommand> {
        let (count, current) = (self.icons.len(), self.selected_index());
        let last = count.checked_sub(1)?;
        let mut onward = (1..=count).map(|step| (current.unwrap_or(last) + step) % count);
        let index = match key {
            Key::Enter if !repeat => return Some(DesktopCommand::OpenIcon),
            Key::Escape if !repeat => return Some(DesktopCommand::Show(Window::Game)),
            Key::F(1) => return Some(DesktopCommand::IconHelp),
            Key::F(7) if modifiers == Modifiers::ALT => return Some(DesktopCommand::MoveIcon),
            Key::Space if current.is_some() => {
                self.deselect();
                return None;
            }
            Key::Tab if modifiers == Modifiers::SHIFT => (current.unwrap_or(0) + last) % count,
            Key::Tab => onward.next()?,
            Key::Up => self.nearest_towards(0, -1)?,
            Key::Down => self.nearest_towards(0, 1)?,
            Key::Left => self.nearest_towards(-1, 0)?,
            Key::Right => self.nearest_towards(1, 0)?,
            Key::Home | Key::Space => 0,
            Key::End => last,
            Key::Char(letter) => {
                onward.find(|&it| self.icons[it].caption.to_lowercase().starts_with(letter))?
            }
            _ => return None,
        };
        self.selected = Some(self.icons[index].name);
        None
    }

    /// The next icon in a direction, with a preference for those that are in line with the selected
    /// one. Beyond the last, it goes round to the far side.
    fn nearest_towards(&self, dx: i32, dy: i32) -> Option<usize> {
        let Some(from) = self.selected() else { return Some(0) };
        let ranked = self.icons.iter().enumerate().filter_map(|(index, icon)| {
            let Point { x, y } = icon.corner - from.corner;
            let (ahead, aside) = (x * dx + y * dy, (x * dy + y * dx).abs());
            (ahead != 0).then_some((ahead < 0, ahead + 2 * aside, index))
        });
        ranked.min().map(|(.., index)| index)
    }

    pub const fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    pub fn start_move_by_keys(&mut self) {
        self.moving = self.selected().cloned().map(MovingIcon::by_keys);
    }

    pub fn cancel_move(&mut self) {
        (self.press, self.moving) = (None, None);
    }

    /// Takes every input while an icon is being moved. One that is dropped on a window or on another
    /// icon stays where it was. `is_bare` says whether no window is at a point.
    pub fn continue_move(&mut self, input: &Input, is_bare: impl Fn(Point) -> bool) {
        let Some(mut moving) = self.moving.take() else { return };
        match moving.handle(input, self.screen) {
            Outcome::Continues => self.moving = Some(moving),
            Outcome::Canceled => {}
            Outcome::Dropped => {
                let (Icon { name, corner, .. }, area) = (&moving.icon, moving.icon.picture_area());
                let is_taken = self.icons.iter().any(|it| it.name != *name && it.overlaps(area));
                if is_bare(area.center()) && !is_taken {
                    self.places.insert(*name, (corner.x, corner.y));
                    self.has_unsaved_places = true;
                }
            }
        }
    }

    pub fn describe(&self, screen: Rect, is_active: bool) -> Element {
        let icons = self.icons.iter().enumerate().map(|(index, icon)| {
            let is_selected = self.selected == Some(icon.name);
            let name = match icon.is_minimized_window() {
                true => &speech::minimized(&icon.caption),
                false => &icon.caption,
            };
            Element::new(Role::ListBoxOption, name, icon.area())
                .keyed(name)
                .item(index)
                .selected(is_selected)
                .focused_if(is_active && is_selected)
                .chosen_as_row(index)
        });
        Element::new(Role::ListBox, speech::desktop(), screen)
            .counting(self.icons.len())
            .focused_if(is_active && self.selected.is_none())
            .with(icons)
    }

    /// The selection shows only while the desktop has the keyboard.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, is_active: bool) {
        painter.fill(painter.clip(), theme.area_ink(Color::PaleGray));
        for icon in &self.icons {
            icon.paint(painter, theme, is_active && self.selected == Some(icon.name));
        }
    }

    /// The icon that is being moved, which goes over the windows.
    pub fn paint_moving(&self, painter: &mut Painter, theme: &Theme) {
        if let Some(moving) = &self.moving {
            moving.paint(painter, theme);
        }
    }
}
