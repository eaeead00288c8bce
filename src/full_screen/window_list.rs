//! The Window List: a row for the desktop, and one for each of the program's windows.

use super::command::{DesktopCommand, LIST_FRAME};
use crate::app::Window;
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect, Size};
use crate::manual::topic;
use crate::pm::chrome::{Chrome, WindowCommand};
use crate::pm::control::{Extent, ScrollBar};
use crate::pm::description::{Element, Role};
use crate::pm::frame::{BORDER, Style, TitleButton};
use crate::pm::input::{Assist, Button, Input, Key};
use crate::pm::menu::{Reaction, Status};
use crate::text::desktop;

pub const SMALLEST_SIZE: Size = Size::new(190, 110);
const STYLE: Style = Style { icon: None, buttons: &[TitleButton::Hide, TitleButton::Maximize] };
const ROW_HEIGHT: i32 = 18;
const MARGIN: i32 = 6;
const SCROLL_BAR_WIDTH: i32 = 14;

/// The window that a row stands for. `None` is the desktop.
pub type Row = Option<Window>;

pub struct WindowList {
    pub chrome: Chrome<DesktopCommand>,
    rows: Vec<(Row, String)>,
    selected: usize,
    /// What was active when the list opened.
    pub opened_from: Row,
}

/// Wide enough for the longest of the usual rows.
pub fn first_size() -> Size {
    let row = Font::SYSTEM.width(desktop::icon_view()) + 2 * (BORDER + MARGIN) + SCROLL_BAR_WIDTH;
    Size::new((row + MARGIN).max(232), 150)
}

impl WindowList {
    pub fn new(windows: Vec<(Window, String)>, opened_from: Row) -> WindowList {
        let mut chrome = Chrome::new(&LIST_FRAME, STYLE, first_size());
        chrome.is_full_screen = true;
        let mut list = WindowList { chrome, rows: Vec::new(), selected: 0, opened_from };
        list.set_windows(windows);
        list.selected = list.rows.iter().position(|(row, _)| *row == opened_from).unwrap_or(0);
        list
    }

    pub fn set_windows(&mut self, windows: Vec<(Window, String)>) {
        self.rows = vec![(None, desktop::icon_view().to_owned())];
        self.rows.extend(windows.into_iter().map(|(window, title)| (Some(window), title)));
        self.selected = self.selected.min(self.rows.len() - 1);
    }

    pub fn selected(&self) -> Row {
        self.rows[self.selected].0
    }

    /// Where a menu that is asked for by keyboard opens.
    pub fn menu_point(&self) -> Point {
        self.row_area(self.selected).center()
    }

    fn row_area(&self, index: usize) -> Rect {
        let column = self.chrome.client().trim(MARGIN, MARGIN, SCROLL_BAR_WIDTH + MARGIN, 0);
        Rect { y: column.y + index as i32 * ROW_HEIGHT, height: Font::SYSTEM.height(), ..column }
    }

    /// Points count from the window's top left.
    pub fn handle(&mut self, input: &Input) -> Option<DesktopCommand> {
        let close = DesktopCommand::ListFrame(WindowCommand::Close);
        match self.chrome.handle_title_bar(input) {
            Reaction::Ignored => {}
            Reaction::Run(WindowCommand::Minimize) => return Some(close),
            Reaction::Run(command) => return Some(DesktopCommand::ListFrame(command)),
            _ => return None,
        }
        let chrome = self.chrome.clone();
        match self.chrome.handle_menus(input, &|command| status(&chrome, command)) {
            Reaction::Ignored if *input == Input::key(Key::Escape) => Some(close),
            Reaction::Ignored => self.handle_rows(input),
            Reaction::Run(command) => Some(command),
            Reaction::Help(topic) => Some(DesktopCommand::Help(topic)),
            Reaction::Close => Some(close),
            Reaction::Handled | Reaction::Refused => None,
        }
    }

    fn handle_rows(&mut self, input: &Input) -> Option<DesktopCommand> {
        let (count, last) = (self.rows.len(), self.rows.len() - 1);
        match *input {
            Input::ButtonDown { button, at, clicks, .. } => {
                let index = (0..count).find(|&it| self.row_area(it).inset(-1).contains(at))?;
                let was_selected = std::mem::replace(&mut self.selected, index) == index;
                let is_chosen = button == Button::Left && clicks == 2 && was_selected;
                return is_chosen.then_some(DesktopCommand::ShowSelected);
            }
            Input::Assist(Assist::Row(index)) => self.selected = index.min(last),
            Input::KeyDown { key, repeat, .. } => match key {
                Key::Enter if !repeat => return Some(DesktopCommand::ShowSelected),
                Key::Delete if !repeat => return Some(DesktopCommand::CloseSelected),
                Key::F(1) => return Some(DesktopCommand::Help(topic::WINDOW_LIST)),
                Key::Up => self.selected = self.selected.saturating_sub(1),
                Key::Down => self.selected = last.min(self.selected + 1),
                Key::Home | Key::PageUp => self.selected = 0,
                Key::End | Key::PageDown => self.selected = last,
                Key::Char(letter) => {
                    let mut onward = (1..=count).map(|step| (self.selected + step) % count);
                    self.selected =
                        onward.find(|&it| self.rows[it].1.to_lowercase().starts_with(letter))?;
                }
                _ => {}
            },
            _ => {}
        }
        None
    }

    pub fn describe(&self) -> Element {
        let rows = self.rows.iter().enumerate().map(|(index, (_, title))| {
            Element::new(Role::ListBoxOption, title, self.row_area(index))
                .keyed(title)
                .item(index)
                .selected(index == self.selected)
                .focused_if(index == self.selected)
                .chosen_as_row(index)
        });
        let (title, status) = (desktop::window_list(), |it| status(&self.chrome, it));
        let list = Element::new(Role::ListBox, title, self.chrome.client());
        let list = list.counting(self.rows.len()).with(rows);
        self.chrome.describe(title, &status, vec![list], Vec::new())
    }

    pub fn paint(&self, painter: &mut Painter) {
        let (theme, client, font) = (self.chrome.theme, self.chrome.client(), Font::SYSTEM);
        painter.fill(client, theme.window);
        for (index, (_, title)) in self.rows.iter().enumerate() {
            let (area, is_selected) = (self.row_area(index), index == self.selected);
            if is_selected {
                painter.fill(area, theme.selection);
                painter.outline(area, Ink::halftone(Color::White));
            }
            let ink = if is_selected { theme.selected_text } else { theme.text };
            painter.text(
                area.origin().offset(1, 0),
                &font.shorten(title, area.width - 2),
                font,
                ink,
            );
        }
        // Every row fits in the smallest window, so the bar is always greyed.
        let extent = Extent { total: self.rows.len(), page: self.rows.len(), position: 0, line: 1 };
        ScrollBar::vertical().paint(painter, theme, client.split_right(SCROLL_BAR_WIDTH).0, extent);
        self.chrome.paint(painter, desktop::window_list(), true, &|it| status(&self.chrome, it));
    }
}

fn status(chrome: &Chrome<DesktopCommand>, command: DesktopCommand) -> Status {
    match command {
        DesktopCommand::ListFrame(command) => chrome.status(command),
        _ => Status::ENABLED,
    }
}
