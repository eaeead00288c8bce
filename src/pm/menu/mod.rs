//! Action bar, pull-downs, cascades and the system menu, for any type of command.
//!
//! The tables are static, and their words are looked up in the text catalogue as they are needed.
//! Whether a choice is enabled or checked is asked whenever it matters.

mod accelerator;
mod describe;
mod keyboard;
mod layout;
mod paint;
mod pointer;

pub use self::accelerator::Accelerator;
pub use self::layout::{Anchors, BAR_HEIGHT, MenuLayout};
use super::input::Input;
use crate::gfx::{Color, Rect};
use crate::text::Phrase;

pub struct Menus<C: 'static> {
    pub system: &'static [Item<C>],
    /// The help for the system menu as a whole.
    pub system_topic: u16,
    pub bar: &'static [Item<C>],
}

pub struct Item<C: 'static> {
    pub label: Phrase,
    pub kind: ItemKind<C>,
    pub keys: &'static [Accelerator],
    pub repeats: bool,
    pub topic: u16,
    pub swatch: Option<Color>,
}

pub enum ItemKind<C: 'static> {
    Choice(C),
    Menu(&'static [Item<C>]),
    Separator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub is_enabled: bool,
    pub is_checked: bool,
    /// The choice is one that can have a check mark, whether or not it has one now.
    pub is_checkable: bool,
}

impl Status {
    pub const ENABLED: Status = Status::enabled_if(true);

    pub const fn enabled_if(is_enabled: bool) -> Status {
        Status { is_enabled, is_checked: false, is_checkable: false }
    }

    pub const fn checked_if(self, is_checked: bool) -> Status {
        Status { is_checked, is_checkable: true, ..self }
    }
}

pub type StatusOf<'a, C> = &'a dyn Fn(C) -> Status;

/// What became of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction<C> {
    /// The menus did not use it, so it goes on to the client.
    Ignored,
    Handled,
    /// It asked for something that is greyed or not there.
    Refused,
    Run(C),
    Help(u16),
    /// The system-menu button was double-clicked.
    Close,
}

/// A window's menus, and which of them are open.
#[derive(Clone)]
pub struct MenuBar<C: 'static> {
    menus: &'static Menus<C>,
    /// What is highlighted on the bar, while the menus are in use.
    top: Option<TopItem>,
    /// For each open menu, from the pull-down to the last cascade, its highlighted row.
    path: Vec<Option<usize>>,
    /// Alt is down, and no other key has been pressed since.
    is_alt_alone: bool,
    is_dragging: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TopItem {
    System,
    Bar(usize),
}

impl<C> Item<C> {
    pub fn label(&self) -> &'static str {
        (self.label)()
    }

    const fn is_separator(&self) -> bool {
        matches!(self.kind, ItemKind::Separator)
    }

    pub const fn children(&self) -> &'static [Item<C>] {
        if let ItemKind::Menu(items) = self.kind { items } else { &[] }
    }
}

impl<C: Copy> MenuBar<C> {
    pub const fn new(menus: &'static Menus<C>) -> Self {
        Self { menus, top: None, path: Vec::new(), is_alt_alone: false, is_dragging: false }
    }

    pub fn set_menus(&mut self, menus: &'static Menus<C>) {
        if !std::ptr::eq(self.menus, menus) {
            *self = Self::new(menus);
        }
    }

    pub const fn is_in_use(&self) -> bool {
        self.top.is_some()
    }

    pub fn is_system_menu_in_use(&self) -> bool {
        self.top == Some(TopItem::System)
    }

    pub fn close(&mut self) {
        *self = Self::new(self.menus);
    }

    pub fn layout(&self, anchors: Anchors) -> MenuLayout<C> {
        MenuLayout::new(self, anchors)
    }

    /// The height of an action bar of that width, with as many rows as its items need.
    pub fn bar_height(&self, width: i32) -> i32 {
        let places = layout::bar_places(self.menus.bar, Rect::new(0, 0, width, 0));
        places.last().map_or(0, |(_, place)| place.bottom())
    }

    /// What the items leave empty at the end of `bar`.
    pub fn spare_bar(&self, bar: Rect) -> Rect {
        let last = layout::bar_places(self.menus.bar, bar).last();
        last.map_or(bar, |(_, it)| Rect::from_edges(it.right(), it.y, bar.right(), it.bottom()))
    }

    /// While the menus are in use they take every input.
    pub fn handle(&mut self, input: &Input, anchors: Anchors, status: StatusOf<C>) -> Reaction<C> {
        let reaction = match *input {
            Input::Deactivate => {
                self.close();
                Reaction::Ignored
            }
            Input::KeyDown { .. } | Input::KeyUp { .. } | Input::Text(_) => self.key(input, status),
            Input::Activate | Input::Paste(_) | Input::Composing(_) => return Reaction::Ignored,
            _ => self.point(input, anchors, status),
        };
        match reaction {
            Reaction::Ignored if self.is_in_use() => Reaction::Handled,
            Reaction::Run(_) | Reaction::Help(_) | Reaction::Close => {
                self.close();
                reaction
            }
            _ => reaction,
        }
    }

    /// The items of the menu that is open at `depth`.
    fn items(&self, depth: usize) -> &'static [Item<C>] {
        let pull_down = match self.top {
            Some(TopItem::Bar(index)) => self.menus.bar[index].children(),
            _ => self.menus.system,
        };
        self.path[..depth].iter().flatten().fold(pull_down, |items, &row| items[row].children())
    }

    /// The innermost item that is highlighted.
    fn highlighted(&self) -> Option<&'static Item<C>> {
        let mut rows = self.path.iter().enumerate().rev();
        let in_menu = rows.find_map(|(depth, &row)| Some(&self.items(depth)[row?]));
        in_menu.or(match self.top? {
            TopItem::Bar(index) => Some(&self.menus.bar[index]),
            TopItem::System => None,
        })
    }

    fn open(&mut self, top: TopItem, row: Option<usize>) {
        (self.top, self.path) = (Some(top), vec![row]);
    }
}

fn run<C: Copy>(command: C, status: StatusOf<C>) -> Reaction<C> {
    if status(command).is_enabled { Reaction::Run(command) } else { Reaction::Refused }
}
