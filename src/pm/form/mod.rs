//! A dialog's frame and controls. Tab, arrows, mnemonics, Enter, Esc and F1 are done here, once.
//!
//! A dialog adds its controls and then gives the form a [`Layout`], from which the form's size
//! follows. A form lies in the middle of the window that owns it, until it is moved.

mod control;
mod describe;
mod input;
mod layout;
mod placement;

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::atomic::{AtomicU64, Ordering};

use self::control::{Control, ControlKind};
pub use self::control::{Handle, Id, Picture};
pub use self::layout::Layout;
use super::chrome::WindowCommand;
use super::control::{ListBox, MultiLineField, Notebook, PushButton, RowText, State};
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

static FORMS_MADE: AtomicU64 = AtomicU64::new(0);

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
    /// The focused entry field has copied or cut this text, which belongs on the clipboard.
    Copy(Id, String),
    Paste,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Ordinary,
    Cancel,
    Help,
}

/// A control, and what the form knows of it.
struct Slot {
    control: Control,
    /// From the top left of the form's client.
    area: Rect,
    /// The one page of the form's notebook on which it shows.
    page: Option<usize>,
    /// The control to which a prompt belongs.
    field: Option<Id>,
    /// For a screen reader, in place of a prompt.
    name: Option<String>,
    is_enabled: bool,
    role: Role,
    topic: Option<u16>,
}

impl Slot {
    fn new(control: Control) -> Slot {
        Slot {
            control,
            area: Rect::default(),
            page: None,
            field: None,
            name: None,
            is_enabled: true,
            role: Role::Ordinary,
            topic: None,
        }
    }
}

/// How the form is being moved.
#[derive(Clone, Copy)]
enum Moving {
    Dragged { grip: Point },
    ByKeys { from: Point },
}

pub struct Form {
    /// Tells a screen reader this form from one that has just closed in its place.
    serial: u64,
    title: String,
    client: Size,
    topic: u16,
    /// For each page of its notebook.
    page_topics: Vec<u16>,
    /// From the middle of the owner.
    shift: Point,
    slots: Vec<Slot>,
    /// Without one, or if that cannot have it, the focus is on the first control that can.
    focus: Option<usize>,
    /// The control in which the left button went down.
    pointer_capture: Option<usize>,
    menu: MenuBar<WindowCommand>,
    moving: Option<Moving>,
    /// The push buttons along the bottom.
    button_row: Vec<Id>,
    /// An entry field, and the list that it filters.
    filter: Option<(Id, Id)>,
}

impl Form {
    /// `topic` is its help panel. It has no size until [`Form::lay_out`].
    pub fn new(title: impl Into<String>, topic: u16) -> Form {
        Form::sized(title, Size::default(), topic)
    }

    /// For a form whose owner does the measuring, and places controls with [`Form::add_at`].
    pub fn sized(title: impl Into<String>, client: Size, topic: u16) -> Form {
        Form {
            serial: FORMS_MADE.fetch_add(1, Ordering::Relaxed),
            title: title.into(),
            client,
            topic,
            page_topics: Vec::new(),
            shift: Point::ZERO,
            slots: Vec::new(),
            focus: None,
            pointer_capture: None,
            menu: MenuBar::new(&DIALOG),
            moving: None,
            button_row: Vec::new(),
            filter: None,
        }
    }

    /// Controls are added in the order in which Tab visits them.
    pub fn add<T: ControlKind>(&mut self, control: T) -> Handle<T> {
        self.add_at(control, Rect::default())
    }

    pub fn add_at<T: ControlKind>(&mut self, control: T, area: Rect) -> Handle<T> {
        self.slots.push(Slot { area, ..Slot::new(control.into()) });
        Handle(Id(self.slots.len() - 1), PhantomData)
    }

    /// Adds a push button to the row along the bottom, which fills from the left.
    pub fn add_button(&mut self, button: PushButton) -> Handle<PushButton> {
        let button = self.add(button);
        self.button_row.push(button.into());
        button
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

    /// Places the controls of `body`, and below them those of [`Form::add_button`]. The form
    /// becomes as large as they need.
    pub fn lay_out(&mut self, body: Layout) {
        let mut whole = Layout::column().stretched(body);
        if !self.button_row.is_empty() {
            let buttons = self.button_row.iter().fold(Layout::row(), |row, &it| row.with(it));
            whole = whole.gap(MARGIN).with(buttons);
        }
        let whole = whole.margins(MARGIN, MARGIN, MARGIN, MARGIN);
        self.client = placement::place(&whole, &self.title, &mut self.slots);
    }

    /// What is typed in the list then goes to the field, and Down leads from the field to the list.
    pub fn filter_with(&mut self, field: impl Into<Id>, list: impl Into<Id>) {
        self.filter = Some((field.into(), list.into()));
    }

    /// Makes a button do what Esc does.
    pub fn cancel_with(&mut self, button: Handle<PushButton>) {
        self.slot_mut(button).role = Role::Cancel;
    }

    /// Makes a button open the help panel of the form, or of its own page.
    pub fn help_with(&mut self, button: Handle<PushButton>) {
        self.slot_mut(button).role = Role::Help;
    }

    /// Gives a control a help panel other than the form's.
    pub fn set_topic(&mut self, id: impl Into<Id>, topic: u16) {
        self.slot_mut(id).topic = Some(topic);
    }

    /// Gives each page of the notebook a help panel other than the form's.
    pub fn set_page_topics(&mut self, topics: impl IntoIterator<Item = u16>) {
        self.page_topics = topics.into_iter().collect();
    }

    /// The control's own help panel, or else its page's, or else the form's.
    fn topic_of(&self, index: usize) -> u16 {
        let slot = &self.slots[index];
        let of_page = slot.page.and_then(|page| self.page_topics.get(page).copied());
        slot.topic.or(of_page).unwrap_or(self.topic)
    }

    /// Enables or disables a control, and its prompt with it.
    pub fn enable(&mut self, id: impl Into<Id>, is_enabled: bool) {
        self.slot_mut(id).is_enabled = is_enabled;
    }

    /// Gives a control the focus. If it is on a page of the notebook, that page comes to the top.
    pub fn focus(&mut self, id: impl Into<Id>) {
        let Id(index) = id.into();
        self.focus = Some(index);
        self.slots[index].control.select_text();
        if let Some(page) = self.slots[index].page
            && let Some(notebook) =
                self.slots.iter_mut().find_map(|it| Notebook::of_mut(&mut it.control))
        {
            notebook.turn_to(page);
        }
    }

    fn slot_mut(&mut self, id: impl Into<Id>) -> &mut Slot {
        &mut self.slots[id.into().0]
    }

    /// The form's one notebook, with its slot.
    fn notebook(&self) -> Option<(usize, &Notebook)> {
        self.slots
            .iter()
            .enumerate()
            .find_map(|(index, it)| Some((index, Notebook::of(&it.control)?)))
    }

    /// Whether a control is in sight: it is on the notebook's top page, or on no page at all.
    pub fn shows(&self, id: impl Into<Id>) -> bool {
        let page = self.slots[id.into().0].page;
        page.is_none() || page == self.notebook().map(|(_, notebook)| notebook.page())
    }

    fn is_enabled(&self, index: usize) -> bool {
        let Id(index) = self.slots[index].field.unwrap_or(Id(index));
        self.slots[index].is_enabled
    }

    /// Whether Tab stops at a control.
    fn is_tab_stop(&self, index: usize) -> bool {
        self.is_enabled(index) && self.shows(Id(index)) && self.slots[index].control.takes_focus()
    }

    fn focused(&self) -> Option<usize> {
        let (start, count) = (self.focus.unwrap_or(0), self.slots.len());
        (start..start + count).map(|index| index % count).find(|&index| self.is_tab_stop(index))
    }

    fn state_of(&self, index: usize, is_active: bool) -> State {
        match self.is_enabled(index) {
            false => State::Disabled,
            true if is_active && self.focused() == Some(index) => State::Focused,
            true => State::Normal,
        }
    }

    /// The button that Enter presses: the one with the focus, or else the default.
    fn enter_button(&self) -> Option<usize> {
        let is_button = |&index: &usize| PushButton::of(&self.slots[index].control).is_some();
        self.focused().filter(is_button).or_else(|| Some(self.default_button()?.0))
    }

    /// The default push button, unless it is greyed.
    pub fn default_button(&self) -> Option<Id> {
        let is_default =
            |slot: &Slot| PushButton::of(&slot.control).is_some_and(PushButton::is_default);
        self.slots.iter().position(|slot| slot.is_enabled && is_default(slot)).map(Id)
    }

    /// The size of the whole form, with its border and title bar.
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

    /// Where the entry field is that has the focus, if one has.
    pub fn focused_field(&self, owner: Rect) -> Option<Rect> {
        let is_field = |&index: &usize| self.slots[index].control.takes_text();
        self.focused().filter(is_field).map(|index| self.area_of(Id(index), owner))
    }

    /// Whether the pointer is over a field that takes text.
    pub fn is_over_text(&self, at: Point, owner: Rect) -> bool {
        self.slots.iter().enumerate().any(|(index, slot)| {
            let area = self.area_of(Id(index), owner);
            let text = match slot.control {
                Control::MultiLineField(_) => MultiLineField::without_bar(area),
                _ => area,
            };
            slot.control.takes_text() && self.is_tab_stop(index) && text.contains(at)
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

    /// `paint_areas` draws what the form's owner draws itself. Lists and menus open over that.
    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        owner: Rect,
        is_active: bool,
        rows: RowText,
        paint_areas: impl FnOnce(&mut Painter),
    ) {
        let area = self.area(owner);
        self.paint_window(&mut painter.within(area), theme, is_active, rows);
        paint_areas(painter);
        if let Some((_, list, area)) = self.dropped_list(owner) {
            // In colour an open list has no dots; in monochrome the focus is what reverses its row.
            let state = State::focused_if(theme.is_mono);
            list.paint(painter, theme, area, state, ListBox::STORED);
        }
        self.menu.layout(self.anchors(owner)).paint_menus(painter, theme, &|_| Status::ENABLED);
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
        let enter_button = self.enter_button();
        // A notebook comes first, since it paints the page on which the others lie.
        let notebook = self.notebook().map(|(index, _)| index);
        let others = (0..self.slots.len()).filter(|&it| Some(it) != notebook && self.shows(Id(it)));
        for index in notebook.into_iter().chain(others) {
            let (slot, state) = (&self.slots[index], self.state_of(index, is_active));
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

impl<T: ControlKind> Index<Handle<T>> for Form {
    type Output = T;

    fn index(&self, handle: Handle<T>) -> &T {
        T::of(&self.slots[handle.0.0].control).expect("a handle is used with its own form")
    }
}

impl<T: ControlKind> IndexMut<Handle<T>> for Form {
    fn index_mut(&mut self, handle: Handle<T>) -> &mut T {
        T::of_mut(&mut self.slot_mut(handle).control).expect("a handle is used with its own form")
    }
}
