//! A window's border and title bar: where their parts are, and how they look.

use crate::gfx::{Bitmap, Font, Painter, Point, Rect, Size, bitmaps};
use crate::pm::description::{Element, Role};
use crate::pm::theme::Theme;
use crate::text::speech;

pub const BORDER: i32 = 4;
pub const TITLE_HEIGHT: i32 = 18;
/// From the left of the title to its text.
const TITLE_MARGIN: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Sizing,
    Dialog,
    /// No border, as on a maximized window.
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TitleButton {
    Minimize,
    /// Stands in place of Minimize on a window that leaves no icon, such as the Window List.
    Hide,
    Maximize,
}

/// What a window has on its title bar.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// For the system-menu button: in colour, and in monochrome. Without one it shows a chevron.
    pub icon: Option<[&'static Bitmap; 2]>,
    pub buttons: &'static [TitleButton],
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub area: Rect,
    pub border: Border,
    pub style: Style,
}

impl Frame {
    fn title_bar(&self) -> Rect {
        self.inside().split_top(TITLE_HEIGHT).0
    }

    fn inside(&self) -> Rect {
        self.area.inset(if self.border == Border::Hidden { 0 } else { BORDER })
    }

    /// All that is below the title bar.
    pub fn body(&self) -> Rect {
        self.inside().split_top(TITLE_HEIGHT).1
    }

    pub fn system_button(&self) -> Rect {
        self.title_bar().split_left(TITLE_HEIGHT).0
    }

    /// The part of the title bar between its buttons.
    pub fn title(&self) -> Rect {
        self.title_bar().trim(TITLE_HEIGHT, 0, TITLE_HEIGHT * self.style.buttons.len() as i32, 0)
    }

    pub fn buttons(&self) -> impl Iterator<Item = (TitleButton, Rect)> + use<> {
        let title = self.title();
        let first = Rect::new(title.right(), title.y, TITLE_HEIGHT, TITLE_HEIGHT);
        let places = (0..).map(move |index| first.offset(index * TITLE_HEIGHT, 0));
        self.style.buttons.iter().copied().zip(places)
    }

    /// The buttons at the right of the title.
    pub fn describe(&self) -> impl Iterator<Item = Element> + use<> {
        let border = self.border;
        self.buttons().map(move |(button, area)| {
            let name = match (button, border) {
                (TitleButton::Minimize, _) => speech::minimize(),
                (TitleButton::Hide, _) => speech::hide(),
                (TitleButton::Maximize, Border::Hidden) => speech::restore(),
                (TitleButton::Maximize, _) => speech::maximize(),
            };
            Element::new(Role::Button, name, area).keyed(button as u8).clicked_at(area.center())
        })
    }

    /// Paints all but the system-menu button, whose look depends on its menu.
    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        title: &str,
        is_active: bool,
        pressed: Option<TitleButton>,
    ) {
        self.paint_border(painter, theme, is_active);
        paint_title(painter, theme, self.title(), title, is_active);
        for (button, area) in self.buttons() {
            let mark = match (button, self.border) {
                (TitleButton::Minimize, _) => &bitmaps::MINIMIZE,
                (TitleButton::Hide, _) => &bitmaps::HIDE,
                (TitleButton::Maximize, Border::Hidden) => &bitmaps::RESTORE,
                (TitleButton::Maximize, _) => &bitmaps::MAXIMIZE,
            };
            let face = paint_button(painter, theme, area, pressed == Some(button));
            painter.bitmap(face.centered(mark.size).origin(), mark);
        }
    }

    fn paint_border(&self, painter: &mut Painter, theme: &Theme, is_active: bool) {
        let (outer, inner) = (self.area, self.area.inset(BORDER - 1));
        let fill = match self.border {
            Border::Hidden => return,
            _ if !is_active => theme.face,
            Border::Sizing => theme.active_border,
            Border::Dialog => theme.active_dialog_border,
        };
        (1..BORDER).for_each(|depth| painter.outline(outer.inset(depth), fill));
        painter.outline(outer, theme.shadow);
        if self.border == Border::Sizing {
            painter.hline(outer.x, outer.y, outer.width, theme.edge);
            painter.vline(outer.x, outer.y, outer.height - 1, theme.edge);
            painter.outline(inner, theme.edge);
            painter.hline(inner.x, inner.y, inner.width, theme.shadow);
            painter.vline(inner.x, inner.y, inner.height - 1, theme.shadow);
        } else if theme.is_mono {
            painter.outline(inner, theme.shadow);
        }
    }
}

/// A title bar without its buttons.
pub fn paint_title(painter: &mut Painter, theme: &Theme, area: Rect, title: &str, is_active: bool) {
    let ink = if is_active {
        painter.fill(area, theme.active_title);
        theme.active_title_text
    } else {
        paint_raised(painter, theme, area);
        theme.inactive_title_text
    };
    painter.fill(area.split_bottom(1).0, theme.shadow);
    let title = Font::SYSTEM.shorten(title, area.width - TITLE_MARGIN - 2);
    painter.clipped(area).text(area.origin().offset(TITLE_MARGIN, 1), &title, Font::SYSTEM, ink);
}

/// A strip that stands out, such as the action bar.
pub fn paint_raised(painter: &mut Painter, theme: &Theme, area: Rect) {
    painter.fill(area, theme.shadow);
    painter.fill(area.trim(0, 0, 1, 1), theme.light);
    painter.hline(area.x, area.y, area.width, theme.light);
    painter.fill(area.inset(1), theme.face);
    if theme.is_mono {
        painter.pixel(Point::new(area.right() - 1, area.y), theme.shadow);
    }
}

pub fn paint_system_button(
    painter: &mut Painter,
    theme: &Theme,
    area: Rect,
    style: Style,
    is_down: bool,
) {
    let face = paint_button(painter, theme, area, is_down);
    match style.icon {
        Some(icons) => {
            // With an icon, the button's corners are square.
            if !is_down {
                paint_raised(painter, theme, area);
            }
            let icon = icons[usize::from(theme.is_mono)];
            painter.clipped(area.inset(1)).bitmap(face.centered(icon.size).origin(), icon);
        }
        None => painter.bitmap(face.centered(Size::new(8, 6)).origin(), &bitmaps::SYSTEM_MENU),
    }
    if is_down && theme.is_mono {
        painter.invert(area.inset(1));
    }
}

/// Paints an empty title-bar button, and returns the place for its mark.
pub fn paint_button(painter: &mut Painter, theme: &Theme, area: Rect, is_down: bool) -> Rect {
    let face = super::control::draw::small_button(painter, theme, area, is_down);
    if theme.is_mono {
        painter.outline(area.trim(-1, -1, 0, 0), theme.shadow);
    }
    face
}
