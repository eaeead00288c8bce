//! One icon of the desktop: its picture and caption, and what it opens.

use crate::app::Window;
use crate::full_screen::command::DesktopCommand;
use crate::game::DesktopIcon;
use crate::gfx::{Bitmap, Color, Font, Ink, Painter, Point, Rect, Size, bitmaps};
use crate::manual::topic;
use crate::pm::theme::Theme;

/// The room that an icon with two lines of caption takes in a row or a column of them.
pub const CELL: Size = Size::new(112, 68);
pub const PICTURE: Size = Size::new(32, 32);
/// From the left of a cell to its picture.
pub const INDENT: i32 = (CELL.width - PICTURE.width) / 2;
/// How far the mark of selection reaches beyond the picture.
const HALO: i32 = 3;
/// From the top of a picture to its caption.
const CAPTION_DROP: i32 = 38;
const FONT: Font = Font::SMALL;
/// The slanted strokes behind an object that is in use.
const HATCH: [u8; 8] = [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80];

#[derive(Clone)]
pub struct Icon {
    pub name: DesktopIcon,
    pub caption: String,
    /// The top left of the picture.
    pub corner: Point,
}

impl Icon {
    /// What Open does.
    pub const fn command(&self) -> DesktopCommand {
        match self.name {
            DesktopIcon::Othello | DesktopIcon::MinimizedGame => DesktopCommand::Show(Window::Game),
            DesktopIcon::Information => DesktopCommand::Help(topic::DESKTOP),
            DesktopIcon::MasterHelpIndex => DesktopCommand::HelpIndex,
            DesktopIcon::WindowList => DesktopCommand::WindowList,
            DesktopIcon::LeaveFullScreen => DesktopCommand::LeaveFullScreen,
            DesktopIcon::Shredder => DesktopCommand::DeletedGames,
            DesktopIcon::MinimizedHelp => DesktopCommand::Show(Window::Help),
        }
    }

    /// Its help panel.
    pub const fn topic(&self) -> u16 {
        match self.name {
            DesktopIcon::WindowList => topic::WINDOW_LIST,
            DesktopIcon::LeaveFullScreen => topic::FULL_SCREEN,
            _ => topic::DESKTOP_ICONS,
        }
    }

    pub const fn is_minimized_window(&self) -> bool {
        matches!(self.name, DesktopIcon::MinimizedGame | DesktopIcon::MinimizedHelp)
    }

    const fn picture(&self, theme: &Theme) -> &'static Bitmap {
        match self.name {
            DesktopIcon::Othello | DesktopIcon::MinimizedGame if theme.is_mono => {
                &bitmaps::ICON_MONO
            }
            DesktopIcon::Othello | DesktopIcon::MinimizedGame => &bitmaps::ICON,
            DesktopIcon::Information => &bitmaps::DESKTOP_INFORMATION,
            DesktopIcon::MasterHelpIndex | DesktopIcon::MinimizedHelp => &bitmaps::DESKTOP_HELP,
            DesktopIcon::WindowList => &bitmaps::DESKTOP_LIST,
            DesktopIcon::LeaveFullScreen => &bitmaps::DESKTOP_EXIT,
            DesktopIcon::Shredder => &bitmaps::DESKTOP_SHREDDER,
        }
    }

    /// Goes to `corner`, or as near to it as leaves the picture and the caption on the screen.
    pub fn move_to(&mut self, corner: Point, screen: Rect) {
        // The settings file may hold any number.
        self.corner = Point::new(corner.x.clamp(0, screen.width), corner.y.clamp(0, screen.height));
        let area = self.area();
        self.corner = self.corner + area.kept_within(screen).origin() - area.origin();
    }

    /// Where its menu opens when that is asked for by keyboard.
    pub const fn menu_point(&self) -> Point {
        self.corner.offset(PICTURE.width + HALO + 1, PICTURE.height / 2)
    }

    /// The caption as one or two lines, each with its place.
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

    pub const fn picture_area(&self) -> Rect {
        Rect::at(self.corner, PICTURE).inset(-HALO)
    }

    /// The picture and the caption.
    pub fn area(&self) -> Rect {
        self.caption_lines().into_iter().fold(self.picture_area(), |area, (_, line)| {
            let (left, right) = (area.x.min(line.x), area.right().max(line.right()));
            Rect::from_edges(left, area.y, right, line.bottom())
        })
    }

    pub fn overlaps(&self, area: Rect) -> bool {
        !self.area().intersection(area).is_empty()
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, is_selected: bool) {
        if is_selected {
            painter.fill(self.picture_area(), theme.selection);
        } else if self.name == DesktopIcon::Othello {
            let paper = if theme.is_mono { Color::White } else { Color::PaleGray };
            painter.fill(self.picture_area(), Ink::dither(HATCH, Color::Black, paper));
        }
        self.paint_picture(painter, theme);
        for (line, place) in self.caption_lines() {
            paint_caption(painter, theme, &line, place.origin(), is_selected);
        }
    }

    pub fn paint_picture(&self, painter: &mut Painter, theme: &Theme) {
        theme.paint_bitmap(painter, self.corner, self.picture(theme));
    }

    /// Writes `note` where the caption would be, on one line that stays on the screen.
    pub fn paint_note(&self, painter: &mut Painter, theme: &Theme, note: &str) {
        let row =
            Rect::at(self.corner.offset(0, CAPTION_DROP), Size::new(PICTURE.width, FONT.height()));
        let place = row.centered(FONT.size(note)).kept_within(painter.clip().inset(HALO));
        paint_caption(painter, theme, note, place.origin(), true);
    }
}

fn paint_caption(painter: &mut Painter, theme: &Theme, line: &str, at: Point, is_selected: bool) {
    let (paper, ink) = match is_selected {
        true => (theme.selection, theme.selected_text),
        false => (theme.face, theme.text),
    };
    painter.fill(Rect::at(at, FONT.size(line)).trim(-HALO, 0, -HALO, 0), paper);
    painter.text(at, line, FONT, ink);
}
