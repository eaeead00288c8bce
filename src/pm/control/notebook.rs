//! The notebook: a pile of pages in a spiral binding, with a major tab for each at the right.
//!
//! It paints an empty page. What is on the page belongs to its owner, who asks for
//! [`Notebook::page_area`].

use super::press::Press;
use super::{FONT, Response, State, draw};
use crate::gfx::{Bitmap, Color, Ink, Painter, Point, Rect, Size, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Button, Input, Key, Modifiers};
use crate::pm::label;
use crate::pm::theme::Theme;

/// From the notebook's left edge to the top page's.
const SPINE: i32 = 8;
const RING_WIDTH: i32 = 17;
const FIRST_RING: i32 = 8;
const RING_PITCH: i32 = 15;
/// Each back page lies this much lower and further right than the one before it.
const STEP: i32 = 3;
const USUAL_BACK_PAGES: i32 = 6;
const FIRST_TAB: i32 = 21;
const TAB_HEIGHT: i32 = 24;
const TAB_PITCH: i32 = 26;
/// From a tab's outline to its label.
const TAB_PADDING: i32 = 4;
const PAGE_BUTTON: i32 = 21;

#[derive(Clone, Debug)]
pub struct Notebook {
    /// `~` marks a tab's mnemonic.
    tabs: Vec<String>,
    page: usize,
    back_pages: i32,
    /// Shown left of the page buttons. Without it there are no buttons either.
    status: Option<String>,
    /// Of the buttons for the previous and the next page.
    presses: [Press; 2],
}

impl Notebook {
    /// Open at its first page, with an empty status line.
    pub fn new(tabs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            tabs: tabs.into_iter().map(Into::into).collect(),
            page: 0,
            back_pages: USUAL_BACK_PAGES,
            status: Some(String::new()),
            presses: [Press::Up; 2],
        }
    }

    /// For a narrow place: two back pages, and neither status line nor page buttons.
    pub fn compact(self) -> Self {
        Self { back_pages: 2, status: None, ..self }
    }

    pub fn page(&self) -> usize {
        self.page
    }

    /// Brings a page to the top, if there is such a page.
    pub fn turn_to(&mut self, page: usize) -> Response {
        let is_turned = page < self.tabs.len() && std::mem::replace(&mut self.page, page) != page;
        Response::changed_if(is_turned)
    }

    pub fn tabs(&self) -> impl Iterator<Item = &str> {
        self.tabs.iter().map(String::as_str)
    }

    /// Sets the text of the status line. A compact notebook gets its status line and page buttons
    /// back.
    pub fn set_status(&mut self, text: impl Into<String>) {
        self.status = Some(text.into());
    }

    /// The part of the top page that is free: clear of the rings and of the status line.
    pub fn page_area(&self, area: Rect) -> Rect {
        let [left, top, right, bottom] = self.page_margins();
        area.trim(left, top, right, bottom)
    }

    /// The smallest notebook that shows every tab, and whose page holds `page`.
    pub fn size_for(&self, page: Size) -> Size {
        let [left, top, right, bottom] = self.page_margins();
        let tabs = FIRST_TAB + TAB_PITCH * self.tabs.len() as i32 + self.pile_depth();
        Size::new(left + page.width + right, tabs.max(top + page.height + bottom))
    }

    /// The narrowest page whose status line shows `text` whole.
    pub fn page_width_for_status(text: &str) -> i32 {
        FONT.width(text) + 2 * (TAB_PADDING + PAGE_BUTTON + 1)
    }

    pub fn tab_area(&self, area: Rect, index: usize) -> Rect {
        let depth = (index.abs_diff(self.page) as i32).min(self.back_pages);
        let x = self.top_page(area).right() - 1 + STEP * depth;
        Rect::new(x, area.y + FIRST_TAB + TAB_PITCH * index as i32, self.tab_width(), TAB_HEIGHT)
    }

    /// Where the status line's text goes. It is empty in a compact notebook.
    pub fn status_area(&self, area: Rect) -> Rect {
        let [previous, _] = self.page_buttons(area);
        let left = area.x + RING_WIDTH + TAB_PADDING;
        Rect::from_edges(left, previous.y, previous.x - TAB_PADDING, previous.bottom())
    }

    fn page_margins(&self) -> [i32; 4] {
        let status = if self.status.is_some() { PAGE_BUTTON + 1 } else { 0 };
        [RING_WIDTH + 1, 1, self.tab_width() + self.pile_depth(), self.pile_depth() + status]
    }

    /// The room that the back pages take, to the right and below.
    fn pile_depth(&self) -> i32 {
        STEP * (self.back_pages + 1)
    }

    fn tab_width(&self) -> i32 {
        self.tabs().map(label::width).max().unwrap_or(0) + 2 * TAB_PADDING + 2
    }

    /// With its outline.
    fn top_page(&self, area: Rect) -> Rect {
        area.trim(SPINE, 0, self.tab_width() + self.pile_depth() - 2, self.pile_depth() - 1)
    }

    /// Empty in a compact notebook.
    fn page_buttons(&self, area: Rect) -> [Rect; 2] {
        let (page, side) = (self.top_page(area), self.status.as_ref().map_or(0, |_| PAGE_BUTTON));
        let next = Rect::new(page.right() - 2 - side, page.bottom() - 2 - side, side, side);
        [next.offset(-side - 1, 0), next]
    }

    /// The pages before and after the top one.
    fn neighbors(&self) -> [Option<usize>; 2] {
        [self.page.checked_sub(1), Some(self.page + 1).filter(|&next| next < self.tabs.len())]
    }

    /// Takes the pointer, and the keys that work while the focus is on a tab. It answers
    /// [`Response::Changed`] when a page has turned, and [`Response::Chosen`] to Enter, Space and
    /// Alt+Down, which ask for the focus to go into the page.
    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        let tab_at = |at| (0..self.tabs.len()).find(|&it| self.tab_area(area, it).contains(at));
        match (input, input.position().and_then(tab_at)) {
            (&Input::KeyDown { key, modifiers, .. }, _) => self.press_key(key, modifiers),
            (Input::ButtonDown { button: Button::Left, .. }, Some(tab)) => self.turn_to(tab),
            (&Input::Wheel { notches, .. }, Some(_)) => self.turn_one(notches > 0),
            _ => self.track_page_buttons(input, area),
        }
    }

    /// Takes the keys that work while the focus is in the page: Alt+PgUp, Alt+PgDn and Alt with a
    /// tab's mnemonic. It answers [`Response::Chosen`] to Alt+Up, which asks for the focus to go to
    /// the tab.
    pub fn handle_from_page(&mut self, input: &Input) -> Response {
        match *input {
            Input::KeyDown { key, modifiers: Modifiers::ALT, .. } => match key {
                Key::Up => Response::Chosen,
                Key::PageUp | Key::PageDown | Key::Char(_) => self.press_key(key, Modifiers::ALT),
                _ => Response::Ignored,
            },
            _ => Response::Ignored,
        }
    }

    fn press_key(&mut self, key: Key, modifiers: Modifiers) -> Response {
        let (count, is_alt) = (self.tabs.len().max(1), modifiers == Modifiers::ALT);
        match key {
            _ if modifiers.contains(Modifiers::CTRL) => Response::Ignored,
            Key::Down if is_alt => Response::Chosen,
            Key::Up if is_alt => Response::Handled,
            Key::Enter | Key::Space if !is_alt => Response::Chosen,
            Key::Up | Key::Left => self.turn_to((self.page + count - 1) % count),
            Key::Down | Key::Right => self.turn_to((self.page + 1) % count),
            Key::PageUp | Key::PageDown => self.turn_one(key == Key::PageDown),
            Key::Home => self.turn_to(0),
            Key::End => self.turn_to(count - 1),
            Key::Char(letter) => {
                let tab = self.tabs().position(|tab| label::mnemonic(tab) == Some(letter));
                tab.map_or(Response::Ignored, |tab| self.turn_to(tab))
            }
            _ => Response::Ignored,
        }
    }

    fn turn_one(&mut self, is_forward: bool) -> Response {
        self.turn_to(self.neighbors()[usize::from(is_forward)].unwrap_or(self.page))
    }

    fn track_page_buttons(&mut self, input: &Input, area: Rect) -> Response {
        for (index, button) in self.page_buttons(area).into_iter().enumerate() {
            match self.presses[index].track(input, button) {
                Response::Ignored => {}
                Response::Pressed => return self.turn_one(index == 1),
                other => return other,
            }
        }
        Response::Ignored
    }

    /// Describes it for a screen reader. `page` is what lies on the top page, and is described as
    /// part of that page's tab. Otherwise Orca would leave the focused control to speak of the
    /// newly selected tab.
    pub fn describe(&self, area: Rect, state: State, page: Vec<Element>) -> Element {
        let status = self.status.as_ref().and_then(|it| Element::label(it, self.status_area(area)));
        let is_in_use = state == State::Focused || page.iter().any(|it| it.focused().is_some());
        // For the same reason a compact notebook, which opens unasked, selects no tab until then.
        let shows_selection = is_in_use || self.status.is_some();
        let mut page = Some(page.into_iter().chain(status));
        let tabs = self.tabs.iter().enumerate().map(|(index, text)| {
            let is_top = index == self.page;
            Element::control(Role::Tab, self.tab_area(area, index), State::Normal)
                .labeled(text)
                .item(index)
                .selected(is_top && shows_selection)
                .focused_if(is_top && state == State::Focused)
                .with(page.take_if(|_| is_top).into_iter().flatten())
        });
        Element::new(Role::TabList, "", area).counting(self.tabs.len()).with(tabs)
    }

    /// Paints the binding, the pages and the tabs, but not the background between them and the edge
    /// of `area`. `Focused` means that the top page's tab has the focus.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        let (painter, page) = (&mut painter.clipped(area), self.top_page(area));
        self.paint_pages(painter, theme, page);
        let ring =
            if theme.is_mono { &bitmaps::NOTEBOOK_RING_MONO } else { &bitmaps::NOTEBOOK_RING };
        for y in
            (page.y + FIRST_RING..page.bottom() - ring.size.height).step_by(RING_PITCH as usize)
        {
            painter.bitmap(Point::new(area.x, y), ring);
        }
        for index in 0..self.tabs.len() {
            self.paint_tab(painter, theme, self.tab_area(area, index), index, state);
        }
        if let Some(status) = &self.status {
            let place = self.status_area(area);
            let corner = place.origin().offset(0, (place.height - FONT.height()) / 2);
            painter.text(corner, &FONT.shorten(status, place.width), FONT, theme.text);
            let arrows = [&bitmaps::PAGE_PREVIOUS, &bitmaps::PAGE_NEXT];
            for (index, button) in self.page_buttons(area).into_iter().enumerate() {
                let press = self.neighbors()[index].map(|_| self.presses[index]);
                paint_page_button(painter, theme, button, arrows[index], press);
            }
        }
    }

    fn paint_pages(&self, painter: &mut Painter, theme: &Theme, page: Rect) {
        let depth = STEP * self.back_pages;
        let last = page.offset(depth, depth);
        painter.fill(last.trim(0, 0, -2, -1), theme.shadow);
        for shift in (0..=depth).rev().step_by(STEP as usize) {
            let sheet = page.offset(shift, shift);
            painter.fill(sheet, theme.shadow);
            painter.fill(sheet.trim((shift == 0).into(), 1, 1, 1), theme.face);
        }
        // Seen from below, the spine is a slanted line that joins the corners of the pages.
        for row in 1..=depth + 1 {
            let (x, y) = (page.x + row - i32::from(row > depth / 2), page.bottom() - 1 + row);
            painter.hline(x, y, STEP, theme.shadow);
        }
    }

    fn paint_tab(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        tab: Rect,
        index: usize,
        state: State,
    ) {
        let (text, is_top) = (&self.tabs[index], index == self.page);
        painter.fill(tab, theme.shadow);
        painter.fill(tab.trim((!is_top).into(), 1, 1, 1), theme.face);
        let cell = Rect::new(tab.x + TAB_PADDING, tab.y + 4, label::width(text), FONT.height());
        let is_focused = is_top && state == State::Focused;
        draw::focusable_label(painter, theme, cell, text, is_focused);
    }
}

/// Without a `press` the button is disabled.
fn paint_page_button(
    painter: &mut Painter,
    theme: &Theme,
    area: Rect,
    arrow: &Bitmap,
    press: Option<Press>,
) {
    let is_down = press.is_some_and(Press::is_down);
    let (upper, lower) =
        if is_down { (theme.shadow, theme.light) } else { (theme.light, theme.shadow) };
    painter.fill(area, theme.shadow);
    painter.fill(area.trim(1, 0, 1, 1), lower);
    painter.fill(area.trim(1, 0, 2, 1).split_top(2).0, upper);
    painter.fill(area.trim(1, 0, 2, 1).split_left(2).0, upper);
    painter.fill(area.trim(3, 2, 2, 3), theme.face);
    if theme.is_mono {
        painter.hline(area.x, area.y, area.width, theme.shadow);
    }
    let corner = area.origin().offset(6 + i32::from(is_down), 5 + i32::from(is_down));
    draw::stencil(painter, corner, arrow, theme.text);
    if press.is_none() {
        // The halftone begins at the button's second pixel.
        let shifted = area.trim(-1, 0, 0, 0);
        let white = Ink::halftone(Color::White);
        painter.within(shifted).fill(Rect::at(Point::new(1, 0), area.size()), white);
    }
}
