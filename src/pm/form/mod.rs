//! A dialog's frame and controls. Tab, arrows, mnemonics, Enter, Esc and F1 are done here, once.
//!
//! A form lies in the middle of the window that owns it, until it is moved. Its controls' places
//! count from the top left of its client.

mod control;
mod input;

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use self::control::{Control, Kind};
pub use self::control::{Handle, Id, Picture};
use super::chrome::WindowCommand as Command;
use super::control::{Label, ListBox, PushButton, RowText, State};
use super::frame::{self, BORDER, Border, Frame, Style, TITLE_HEIGHT};
use super::input::Key;
use super::menu::{Anchors, MenuBar, Status};
use super::theme::Theme;
use super::tracking;
use crate::gfx::{Painter, Point, Rect, Size};
use crate::text::button;

include!(concat!(env!("OUT_DIR"), "/dialog_menus.rs"));

const STYLE: Style = Style { icon: None, buttons: &[] };
/// Between the client's edge and the controls.
pub const MARGIN: i32 = 8;
const BUTTON_GAP: i32 = 6;

/// What the user did to a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormEvent {
    Pressed(Id),
    Changed(Id),
    /// A row of a list was double-clicked, or Enter was pressed on it.
    Chosen(Id),
    Heading(Id, usize),
    Clicked(Id, Point),
    /// A key that the control with the focus did not want.
    Key(Id, Key),
    Cancel,
    Help(u16),
    /// The entry field with the focus has this for the clipboard, and may have changed.
    Copy(Id, String),
    Paste,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Ordinary,
    Cancel,
    Help,
}

struct Slot {
    control: Control,
    area: Rect,
    is_enabled: bool,
    role: Role,
    topic: Option<u16>,
}

/// How the form is being moved.
#[derive(Clone, Copy)]
enum Moving {
    Dragged { grip: Point },
    ByKeys { from: Point },
}

pub struct Form {
    title: String,
    client: Size,
    topic: u16,
    /// From the middle of the owner.
    shift: Point,
    slots: Vec<Slot>,
    /// Without one, or if that cannot have it, the focus is on the first control that can.
    focus: Option<usize>,
    /// The control in which the left button went down.
    pointer_capture: Option<usize>,
    menu: MenuBar<Command>,
    moving: Option<Moving>,
    /// Where the next button of the bottom row goes.
    next_button_x: i32,
}

impl Form {
    pub fn new(title: impl Into<String>, client: Size, topic: u16) -> Form {
        Form {
            title: title.into(),
            client,
            topic,
            shift: Point::ZERO,
            slots: Vec::new(),
            focus: None,
            pointer_capture: None,
            menu: MenuBar::new(&DIALOG),
            moving: None,
            next_button_x: MARGIN,
        }
    }

    /// Controls are added in the order in which Tab visits them.
    pub fn add<T: Kind>(&mut self, control: T, area: Rect) -> Handle<T> {
        let (control, role) = (control.into(), Role::Ordinary);
        self.slots.push(Slot { control, area, is_enabled: true, role, topic: None });
        Handle(Id(self.slots.len() - 1), PhantomData)
    }

    /// Adds a control with a prompt at its left, which begins at `prompt_x`.
    pub fn add_prompted<T: Kind>(
        &mut self,
        prompt: &str,
        prompt_x: i32,
        control: T,
        area: Rect,
    ) -> Handle<T> {
        self.add(Label::new(prompt), Rect::from_edges(prompt_x, area.y, area.x, area.bottom()));
        self.add(control, area)
    }

    /// Adds a push button to the row along the bottom, which fills from the left.
    pub fn add_button(&mut self, button: PushButton) -> Handle<PushButton> {
        let size =
            Size { width: button.least_width().max(PushButton::SIZE.width), ..PushButton::SIZE };
        let corner = Point::new(self.next_button_x, self.client.height - MARGIN - size.height);
        self.next_button_x += size.width + BUTTON_GAP;
        self.add(button, Rect::at(corner, size))
    }

    /// Ends the bottom row with Cancel and Help.
    pub fn add_cancel_and_help(&mut self) {
        self.add_ending(button::cancel());
    }

    /// Ends the bottom row with a button that does what Esc does, and Help.
    pub fn add_ending(&mut self, label: &str) {
        let cancel = self.add_button(PushButton::new(label));
        self.cancel_with(cancel);
        let help = self.add_button(PushButton::new(button::help()));
        self.help_with(help);
    }

    /// Makes a button do what Esc does.
    pub fn cancel_with(&mut self, button: Handle<PushButton>) {
        self.slot_mut(button).role = Role::Cancel;
    }

    /// Makes a button open the form's help panel.
    pub fn help_with(&mut self, button: Handle<PushButton>) {
        self.slot_mut(button).role = Role::Help;
    }

    /// Gives a control a help panel other than the form's.
    pub fn set_topic(&mut self, id: impl Into<Id>, topic: u16) {
        self.slot_mut(id).topic = Some(topic);
    }

    /// The prompt before a control is greyed with it.
    pub fn enable(&mut self, id: impl Into<Id>, is_enabled: bool) {
        let Id(index) = id.into();
        self.slots[index].is_enabled = is_enabled;
        if let Some(Slot { control: Control::Label(prompt), is_enabled: prompt_is, .. }) =
            self.slots[..index].last_mut()
            && prompt.text.contains('~')
            && prompt.has_mnemonic_mark()
        {
            *prompt_is = is_enabled;
        }
    }

    pub fn focus(&mut self, id: impl Into<Id>) {
        let Id(index) = id.into();
        self.focus = Some(index);
        self.slots[index].control.select_text();
    }

    fn slot_mut(&mut self, id: impl Into<Id>) -> &mut Slot {
        &mut self.slots[id.into().0]
    }

    fn is_stop(&self, index: usize) -> bool {
        self.slots[index].is_enabled && self.slots[index].control.takes_focus()
    }

    fn focused(&self) -> Option<usize> {
        let (start, count) = (self.focus.unwrap_or(0), self.slots.len());
        (start..start + count).map(|index| index % count).find(|&index| self.is_stop(index))
    }

    /// The button that Enter presses: the one with the focus, or else the default.
    fn enter_button(&self) -> Option<usize> {
        let button = |index: usize| PushButton::of(&self.slots[index].control);
        let mut enabled = (0..self.slots.len()).filter(|&index| self.slots[index].is_enabled);
        (self.focused().filter(|&index| button(index).is_some()))
            .or_else(|| enabled.find(|&index| button(index).is_some_and(PushButton::is_default)))
    }

    /// With the border and the title bar.
    pub const fn size(&self) -> Size {
        Size::new(self.client.width + 2 * BORDER, self.client.height + 2 * BORDER + TITLE_HEIGHT)
    }

    fn frame(&self, owner: Rect) -> Frame {
        let area = owner.centered(self.size()).offset(self.shift.x, self.shift.y);
        Frame { area: area.kept_within(owner), border: Border::Dialog, style: STYLE }
    }

    /// Where the whole form is in the window.
    pub fn area(&self, owner: Rect) -> Rect {
        self.frame(owner).area
    }

    /// Where a control is in the window.
    pub fn area_of(&self, id: impl Into<Id>, owner: Rect) -> Rect {
        let body = self.frame(owner).body();
        self.slots[id.into().0].area.offset(body.x, body.y)
    }

    pub fn takes_text(&self) -> bool {
        self.focused().is_some_and(|it| matches!(self.slots[it].control, Control::EntryField(_)))
    }

    /// Whether the pointer is over a field that takes text.
    pub fn is_over_text(&self, at: Point, owner: Rect) -> bool {
        self.slots.iter().enumerate().any(|(index, slot)| {
            matches!(slot.control, Control::EntryField(_))
                && slot.is_enabled
                && self.area_of(Id(index), owner).contains(at)
        })
    }

    fn anchors(&self, owner: Rect) -> Anchors {
        let system_button = self.frame(owner).system_button();
        Anchors { bar: Rect::default(), system_button, bounds: owner, names_swatches: false }
    }

    /// The drop-down list that is open, with its slot and its place in the window.
    fn dropped_list(&self, owner: Rect) -> Option<(usize, &ListBox, Rect)> {
        self.slots.iter().enumerate().find_map(|(index, slot)| {
            let Control::DropDown(drop_down) = &slot.control else { return None };
            let (list, area) = drop_down.open_list(self.area_of(Id(index), owner), owner)?;
            Some((index, list, area))
        })
    }

    /// `own` paints the form's areas, before anything that may lie over them.
    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        owner: Rect,
        is_active: bool,
        rows: RowText,
        own: impl FnOnce(&mut Painter),
    ) {
        let area = self.area(owner);
        self.paint_window(&mut painter.within(area), theme, is_active, rows);
        own(painter);
        if let Some((_, list, area)) = self.dropped_list(owner) {
            list.paint(painter, theme, area, State::Normal, ListBox::STORED);
        }
        self.menu.paint_menus(painter, theme, self.anchors(owner), &|_| Status::ENABLED);
        if let Some(Moving::ByKeys { .. }) = self.moving {
            tracking::paint(painter, area);
        }
    }

    /// Counts from the form's top left, so that dithers move with it.
    fn paint_window(&self, painter: &mut Painter, theme: &Theme, is_active: bool, rows: RowText) {
        let frame = Frame { area: self.size().into(), border: Border::Dialog, style: STYLE };
        let (body, is_down) = (frame.body(), self.menu.is_system_menu_in_use());
        frame.paint(painter, theme, &self.title, is_active, None);
        frame::paint_system_button(painter, theme, frame.system_button(), STYLE, is_down);
        painter.fill(body, theme.face);
        let (focused, enter_button) = (self.focused().filter(|_| is_active), self.enter_button());
        for (index, slot) in self.slots.iter().enumerate() {
            let state = match slot.is_enabled {
                false => State::Disabled,
                true if focused == Some(index) => State::Focused,
                true => State::Normal,
            };
            let area = slot.area.offset(body.x, body.y);
            match &slot.control {
                Control::PushButton(button) => {
                    button.paint_as(painter, theme, area, state, enter_button == Some(index));
                }
                control => control.paint(painter, theme, area, state, rows),
            }
        }
    }
}

impl<T: Kind> Index<Handle<T>> for Form {
    type Output = T;

    fn index(&self, handle: Handle<T>) -> &T {
        T::of(&self.slots[handle.0.0].control).expect("a handle is used with its own form")
    }
}

impl<T: Kind> IndexMut<Handle<T>> for Form {
    fn index_mut(&mut self, handle: Handle<T>) -> &mut T {
        T::of_mut(&mut self.slot_mut(handle).control).expect("a handle is used with its own form")
    }
}
