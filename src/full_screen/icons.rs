//! The desktop itself: its objects down the left, and minimized windows along the bottom.

use super::command::DesktopCommand;
use crate::app::Window;
use crate::gfx::{Bitmap, Color, Font, Ink, Painter, Point, Rect, Size, bitmaps};
use crate::manual::topic;
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;
use crate::text::{desktop, game, speech};

const CELL: Size = Size::new(112, 68);
const MARGIN: i32 = 12;
const PICTURE: Size = Size::new(32, 32);
/// From the top of a picture to its caption.
const CAPTION_DROP: i32 = 38;
const FONT: Font = Font::SMALL;
/// The slanted strokes behind an object that is in use.
const HATCH: [u8; 8] = [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80];

struct Icon {
    picture: &'static Bitmap,
    caption: String,
    command: DesktopCommand,
    /// Of the picture.
    corner: Point,
    is_in_use: bool,
}

#[derive(Default)]
pub struct Icons {
    icons: Vec<Icon>,
    selected: usize,
}

impl Icons {
    /// Lays the icons out afresh. A window that has just been minimized is selected.
    pub fn arrange(&mut self, screen: Rect, minimized: &[(Window, String)], theme: &Theme) {
        let game_icon = if theme.is_mono { &bitmaps::ICON_MONO } else { &bitmaps::ICON };
        let objects = [
            (game_icon, game::title(), DesktopCommand::Show(Window::Game)),
            (
                &bitmaps::DESKTOP_INFORMATION,
                desktop::information(),
                DesktopCommand::Help(topic::DESKTOP),
            ),
            (&bitmaps::DESKTOP_HELP, desktop::help_index(), DesktopCommand::HelpIndex),
            (&bitmaps::DESKTOP_LIST, desktop::window_list(), DesktopCommand::WindowList),
            (&bitmaps::DESKTOP_EXIT, desktop::leave(), DesktopCommand::LeaveFullScreen),
        ];
        let left = (CELL.width - PICTURE.width) / 2;
        let objects = objects.into_iter().zip(0..).map(|((picture, caption, command), row)| Icon {
            picture,
            caption: caption.to_owned(),
            command,
            corner: Point::new(left, MARGIN + row * CELL.height),
            is_in_use: command == DesktopCommand::Show(Window::Game),
        });
        let windows = minimized.iter().zip(0..).map(|((window, title), column)| Icon {
            picture: if *window == Window::Game { game_icon } else { &bitmaps::DESKTOP_HELP },
            caption: title.clone(),
            command: DesktopCommand::Show(*window),
            corner: Point::new(left + column * CELL.width, screen.bottom() - CELL.height),
            is_in_use: false,
        });
        let before = std::mem::replace(&mut self.icons, objects.chain(windows).collect());
        let is_new = |icon: &Icon| {
            !before.iter().any(|it| (it.command, it.is_in_use) == (icon.command, icon.is_in_use))
        };
        let new = self.icons.iter().position(is_new);
        self.selected = new.unwrap_or(self.selected).min(self.icons.len() - 1);
    }

    /// The picture and the caption of the icon that leaves full screen.
    pub fn exit_area(&self) -> Rect {
        let exit = self.icons.iter().find(|icon| icon.command == DesktopCommand::LeaveFullScreen);
        exit.map(Icon::area).unwrap_or_default()
    }

    /// All the objects, without the minimized windows.
    pub fn column(&self) -> Rect {
        let exit = self.exit_area();
        Rect::from_edges(exit.x, 0, exit.right(), exit.bottom())
    }

    /// Where a menu that is asked for by keyboard opens.
    pub fn menu_point(&self) -> Point {
        self.icons.get(self.selected).map_or(Point::ZERO, |icon| icon.corner.offset(36, 16))
    }

    pub fn handle(&mut self, input: &Input) -> Option<DesktopCommand> {
        let count = self.icons.len();
        let last = count.checked_sub(1)?;
        match *input {
            Input::ButtonDown { button: Button::Left, at, clicks, .. } => {
                let index = self.icons.iter().position(|icon| icon.area().contains(at))?;
                let was_selected = std::mem::replace(&mut self.selected, index) == index;
                return (clicks == 2 && was_selected).then_some(self.icons[index].command);
            }
            Input::Assist(Assist::Row(index)) => self.selected = index.min(last),
            Input::KeyDown { key, modifiers, repeat } => match key {
                Key::Enter if !repeat => return Some(self.icons[self.selected].command),
                Key::Escape => return Some(DesktopCommand::Show(Window::Game)),
                Key::F(1) => return Some(DesktopCommand::Help(topic::DESKTOP)),
                Key::Tab if modifiers == Modifiers::SHIFT => {
                    self.selected = (self.selected + last) % count;
                }
                Key::Up | Key::Left => self.selected = (self.selected + last) % count,
                Key::Down | Key::Right | Key::Tab => self.selected = (self.selected + 1) % count,
                Key::Home => self.selected = 0,
                Key::End => self.selected = last,
                Key::Char(letter) => {
                    let mut onward = (1..=count).map(|step| (self.selected + step) % count);
                    self.selected = onward
                        .find(|&it| self.icons[it].caption.to_lowercase().starts_with(letter))?;
                }
                _ => {}
            },
            _ => {}
        }
        None
    }

    pub fn describe(&self, screen: Rect, is_active: bool) -> Element {
        let icons = self.icons.iter().enumerate().map(|(index, icon)| {
            let is_window = matches!(icon.command, DesktopCommand::Show(_)) && !icon.is_in_use;
            let name = if is_window { &speech::minimized(&icon.caption) } else { &icon.caption };
            Element::new(Role::ListBoxOption, name, icon.area())
                .keyed(name)
                .item(index)
                .selected(index == self.selected)
                .focused_if(is_active && index == self.selected)
                .chosen_as_row(index)
        });
        Element::new(Role::ListBox, speech::desktop(), screen)
            .counting(self.icons.len())
            .with(icons)
    }

    /// The selection shows only while the desktop has the keyboard.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, is_active: bool) {
        painter.fill(painter.clip(), theme.area_ink(Color::PaleGray));
        for (index, icon) in self.icons.iter().enumerate() {
            icon.paint(painter, theme, is_active && index == self.selected);
        }
    }
}

impl Icon {
    /// At most two, each with its place.
    fn caption_lines(&self) -> Vec<(String, Rect)> {
        let width = CELL.width - 8;
        let lines = FONT.wrap(&self.caption, width);
        let rest = self.caption[lines.first().map_or(0, |it| it.len())..].trim_start();
        let lines = lines.first().copied().into_iter().chain((!rest.is_empty()).then_some(rest));
        let place = |(line, row): (&str, i32)| {
            let line = FONT.shorten(line, width).into_owned();
            let top = self.corner.offset(0, CAPTION_DROP + row * FONT.height());
            let place = Rect::at(top, Size::new(PICTURE.width, FONT.height()));
            let place = place.centered(FONT.size(&line));
            (line, place)
        };
        lines.zip(0..).map(place).collect()
    }

    fn area(&self) -> Rect {
        let picture = Rect::at(self.corner, PICTURE).inset(-3);
        self.caption_lines().into_iter().fold(picture, |area, (_, line)| {
            let (left, right) = (area.x.min(line.x), area.right().max(line.right()));
            Rect::from_edges(left, area.y, right, line.bottom())
        })
    }

    fn paint(&self, painter: &mut Painter, theme: &Theme, is_selected: bool) {
        let ground = Rect::at(self.corner, PICTURE).inset(-3);
        if is_selected {
            painter.fill(ground, theme.selection);
        } else if self.is_in_use {
            let paper = if theme.is_mono { Color::White } else { Color::PaleGray };
            painter.fill(ground, Ink::dither(HATCH, Color::Black, paper));
        }
        theme.paint_bitmap(painter, self.corner, self.picture);
        let (paper, ink) = match is_selected {
            true => (theme.selection, theme.selected_text),
            false => (theme.face, theme.text),
        };
        for (line, place) in self.caption_lines() {
            painter.fill(place.trim(-3, 0, -3, 0), paper);
            painter.text(place.origin(), &line, FONT, ink);
        }
    }
}
