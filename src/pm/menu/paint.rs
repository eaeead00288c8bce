//! How the menus look. A highlight is a sunken box, or reverse video in monochrome.

use super::layout::{BAR_MARGIN, LABEL_INDENT, Popup, SWATCH, SWATCH_TO_NAME};
use super::{Item, ItemKind, MenuLayout, Status, StatusOf, TopItem};
use crate::gfx::{Font, Painter, Point, Rect, bitmaps};
use crate::pm::control::draw::stencil;
use crate::pm::theme::Theme;
use crate::pm::{frame, label};

impl<C: Copy> MenuLayout<C> {
    pub fn paint_bar(&self, painter: &mut Painter, theme: &Theme) {
        frame::paint_raised(painter, theme, self.anchors.bar);
        for (index, &(item, area)) in self.bar.iter().enumerate() {
            let cell = area.origin().offset(BAR_MARGIN, 1);
            if self.top != Some(TopItem::Bar(index)) {
                label::paint(painter, cell, item.label(), theme.text);
                continue;
            }
            let hollow = area.trim(2, 1, 1, 1);
            paint_highlight(painter, theme, hollow);
            if !self.popups.is_empty() && !theme.is_mono {
                painter.hline(hollow.x + 1, hollow.bottom() - 1, hollow.width - 2, theme.face);
                painter.pixel(Point::new(hollow.x, hollow.bottom() - 1), theme.shadow);
            }
            if !theme.is_mono {
                painter.hline(hollow.x, hollow.y, hollow.width, theme.shadow);
            }
            label::paint(painter, cell.offset(1, 1), item.label(), theme.menu_highlight_text);
        }
    }

    /// The open menus, which go over everything else.
    pub fn paint_menus(&self, painter: &mut Painter, theme: &Theme, status: StatusOf<C>) {
        for (depth, popup) in self.popups.iter().enumerate() {
            let area = popup.area;
            painter.fill(area, theme.face);
            painter.outline(area, theme.shadow);
            painter.vline(area.x + 1, area.y + 1, area.height - 2, theme.light);
            if depth == 0 && self.top != Some(TopItem::System) && !theme.is_mono {
                // The outline is open below the bar's item, so that the two are one shape.
                let item = self.top_area();
                painter.hline(item.x + 2, area.y, item.width - 3, theme.face);
                painter.pixel(Point::new(area.x + 1, area.y), theme.light);
            }
            for (index, (item, place)) in popup.rows().enumerate() {
                let status = match item.kind {
                    ItemKind::Choice(command) => status(command),
                    _ => Status::ENABLED,
                };
                let is_highlighted = popup.highlighted == Some(index);
                Row { popup, item, place, status, is_highlighted }.paint(painter, theme);
            }
        }
    }
}

fn paint_highlight(painter: &mut Painter, theme: &Theme, area: Rect) {
    painter.fill(area, theme.menu_highlight);
    if !theme.is_mono {
        painter.outline(area, theme.light);
        painter.hline(area.x, area.y, area.width, theme.shadow);
        painter.vline(area.x, area.y, area.height - 1, theme.shadow);
    }
}

struct Row<'a, C: 'static> {
    popup: &'a Popup<C>,
    item: &'a Item<C>,
    place: Rect,
    status: Status,
    is_highlighted: bool,
}

impl<C> Row<'_, C> {
    fn paint(&self, painter: &mut Painter, theme: &Theme) {
        let Row { item, place, is_highlighted, .. } = *self;
        if item.is_separator() {
            return painter.hline(place.x + 4, place.y + 3, place.width - 7, theme.shadow);
        }
        if is_highlighted {
            paint_highlight(painter, theme, place.trim(3, 0, 2, 0));
        }
        let ink = match (is_highlighted, self.status.is_enabled) {
            (true, true) => theme.menu_highlight_text,
            (true, false) => theme.menu_highlight_disabled_text,
            (false, true) => theme.text,
            (false, false) => theme.disabled_text,
        };
        let corner = place.origin().offset(is_highlighted.into(), is_highlighted.into());
        let cell = corner.offset(LABEL_INDENT, 0);
        match item.swatch {
            Some(color) => {
                let swatch = Rect::at(cell.offset(0, 5), SWATCH);
                painter.fill(swatch, theme.area_ink(color));
                painter.outline(swatch.inset(-1), ink);
                if theme.is_mono {
                    label::paint(painter, cell.offset(SWATCH_TO_NAME, 0), item.label(), ink);
                }
            }
            None => label::paint(painter, cell, item.label(), ink),
        }
        if let Some(key) = item.keys.first() {
            painter.text(corner.offset(self.popup.keys_indent, 0), &key.name(), Font::SYSTEM, ink);
        }
        if self.status.is_checked {
            stencil(painter, corner.offset(5, 5), &bitmaps::MENU_CHECK, ink);
        }
        if !item.children().is_empty() {
            stencil(painter, corner.offset(place.width - 17, 3), &bitmaps::MENU_ARROW, ink);
        }
    }
}
