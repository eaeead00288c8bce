//! The windows on the desktop: where each is, which lies over which, and which is active.

use super::fit::{self, Displacement};
use crate::app::Window;
use crate::gfx::{Point, Rect, Size};
use crate::pm::frame::{BORDER, TITLE_HEIGHT};

/// Leaves the title of the window beneath in sight.
const CASCADE_STEP: i32 = BORDER + TITLE_HEIGHT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowId {
    App(Window),
    List,
}

const GAME: WindowId = WindowId::App(Window::Game);
const HELP: WindowId = WindowId::App(Window::Help);

struct Entry {
    id: WindowId,
    /// What the user has chosen. The window is larger for as long as `smallest` asks for that.
    chosen: Rect,
    first_size: Size,
    smallest: Size,
    is_maximized: bool,
    is_minimized: bool,
}

pub struct WindowStack {
    screen: Rect,
    /// The windows that are not minimized, from the back to the front.
    entries: Vec<Entry>,
    /// Without one, the desktop itself has the keyboard.
    active: Option<WindowId>,
    /// The game stands aside while help is open.
    moved_for_help: Displacement,
}

impl WindowStack {
    pub fn new(screen: Size) -> WindowStack {
        let (screen, moved_for_help) = (screen.into(), Displacement::default());
        WindowStack { screen, entries: Vec::new(), active: None, moved_for_help }
    }

    pub const fn screen(&self) -> Rect {
        self.screen
    }

    /// Changes the size of the screen, and puts every window where it would first open on such a
    /// screen.
    pub fn set_screen(&mut self, size: Size) {
        if size != self.screen.size() {
            self.screen = size.into();
            for id in [GAME, HELP, WindowId::List] {
                self.give_first_place(id);
            }
        }
    }

    fn entry(&self, id: WindowId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    fn change(&mut self, id: WindowId, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            change(entry);
        }
    }

    pub const fn active(&self) -> Option<WindowId> {
        self.active
    }

    pub fn is_open(&self, id: WindowId) -> bool {
        self.entry(id).is_some()
    }

    pub fn is_maximized(&self, id: WindowId) -> bool {
        self.entry(id).is_some_and(|entry| entry.is_maximized)
    }

    pub fn is_minimized(&self, id: WindowId) -> bool {
        self.entry(id).is_some_and(|entry| entry.is_minimized)
    }

    pub fn smallest(&self, id: WindowId) -> Size {
        self.entry(id).map(|entry| entry.smallest).unwrap_or_default()
    }

    /// Where an open window is, or would be if it were not minimized. It is all on the screen.
    pub fn area(&self, id: WindowId) -> Option<Rect> {
        let Entry { chosen, smallest, is_maximized, .. } = *self.entry(id)?;
        Some(if is_maximized { self.screen } else { fit::on_screen(chosen, smallest, self.screen) })
    }

    /// From the back to the front.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = (WindowId, Rect)> {
        let entries = self.entries.iter().filter(|entry| !entry.is_minimized);
        entries.filter_map(|entry| Some((entry.id, self.area(entry.id)?)))
    }

    pub fn window_at(&self, point: Point) -> Option<WindowId> {
        self.visible().rfind(|(_, area)| area.contains(point)).map(|(id, _)| id)
    }

    /// Whether any window hides a part of `area`. If the area is in the window `owner`, only those
    /// in front of that window count.
    pub fn covers(&self, area: Rect, owner: Option<WindowId>) -> bool {
        let above = self.visible().rev().take_while(|&(id, _)| Some(id) != owner);
        above.into_iter().any(|(_, window)| !window.intersection(area).is_empty())
    }

    /// Opens the window in front if it is new, and else only notes its smallest size.
    pub fn keep_open(&mut self, id: WindowId, first_size: Size, smallest: Size) {
        if !self.is_open(id) {
            let (chosen, is_maximized, is_minimized) = Default::default();
            self.entries.push(Entry {
                id,
                chosen,
                first_size,
                smallest,
                is_maximized,
                is_minimized,
            });
            self.give_first_place(id);
            self.activate(Some(id));
        }
        self.change(id, |entry| entry.smallest = smallest);
    }

    fn give_first_place(&mut self, id: WindowId) {
        let Some(&Entry { first_size, smallest, .. }) = self.entry(id) else { return };
        let mut area = self.screen.centered(first_size);
        if let (HELP, Some(game)) = (id, self.area(GAME)) {
            let places = fit::side_by_side(game, first_size, smallest, self.screen);
            if places.game != game {
                self.set_area(GAME, places.game);
            }
            (area, self.moved_for_help) =
                (places.help, Displacement { from: game, to: places.game });
        }
        self.change(id, |entry| entry.chosen = area);
    }

    pub fn close(&mut self, id: WindowId) {
        if !self.is_open(id) {
            return;
        }
        self.entries.retain(|entry| entry.id != id);
        if id == HELP {
            let moved = self.moved_for_help;
            self.change(GAME, |game| game.chosen = moved.undo(game.chosen));
        }
        self.pass_keyboard_on(id);
    }

    fn pass_keyboard_on(&mut self, from: WindowId) {
        if self.active == Some(from) {
            let front = self.visible().next_back();
            self.active = front.map(|(id, _)| id);
        }
    }

    /// Brings a window to the front, from its icon if need be. As in OS/2, the Window List closes
    /// as soon as something else is active.
    pub fn activate(&mut self, id: Option<WindowId>) {
        if id.is_some_and(|id| !self.is_open(id)) {
            return;
        }
        self.active = id;
        self.entries.retain(|entry| entry.id != WindowId::List || Some(entry.id) == id);
        self.entries.sort_by_key(|entry| Some(entry.id) == id);
        if let Some(id) = id {
            self.change(id, |entry| entry.is_minimized = false);
        }
    }

    /// Activates the next of the game, the help window and the desktop, as Alt+Esc does.
    pub fn activate_next(&mut self) {
        self.activate(match self.active {
            Some(GAME) => Some(HELP).filter(|&help| self.is_open(help)),
            Some(HELP) => None,
            None | Some(WindowId::List) => Some(GAME),
        });
    }

    pub fn set_area(&mut self, id: WindowId, area: Rect) {
        self.change(id, |entry| (entry.chosen, entry.is_maximized) = (area, false));
    }

    /// Around its middle.
    pub fn resize(&mut self, id: WindowId, size: Size) {
        self.change(id, |entry| entry.chosen = entry.chosen.centered(size));
    }

    pub fn set_maximized(&mut self, id: WindowId, is_maximized: bool) {
        self.change(id, |entry| entry.is_maximized = is_maximized);
    }

    pub fn minimize(&mut self, id: WindowId) {
        self.change(id, |entry| entry.is_minimized = true);
        self.pass_keyboard_on(id);
    }

    /// The game and help share the whole screen. They overlap only if it is too narrow for both.
    pub fn tile(&mut self) {
        self.close(WindowId::List);
        let shown = |id| self.entry(id).filter(|entry| !entry.is_minimized);
        let help_width = match (shown(GAME), shown(HELP)) {
            (Some(game), Some(help)) => {
                let spare = self.screen.width - game.smallest.width;
                (self.screen.width / 3).min(spare).max(help.smallest.width)
            }
            (None, Some(_)) => self.screen.width,
            (_, None) => 0,
        };
        let (help, game) = self.screen.split_right(help_width);
        for (id, area) in [(GAME, game), (HELP, help)] {
            if !self.is_minimized(id) {
                self.set_area(id, area);
            }
        }
    }

    /// The windows take their first sizes, each a step below and to the right of the one behind it.
    pub fn cascade(&mut self) {
        self.close(WindowId::List);
        let shown = self.entries.iter_mut().filter(|entry| !entry.is_minimized);
        for (entry, step) in shown.zip((0..).map(|index| index * CASCADE_STEP)) {
            let room = self.screen.trim(step, step, 0, 0);
            entry.chosen = Rect::at(room.origin(), entry.first_size.min(room.size()));
            entry.is_maximized = false;
        }
    }
}
