//! Where the items of the bar and of each open menu are. The figures are those of OS/2 2.1.

use super::{Item, MenuBar, TopItem};
use crate::gfx::{Font, Point, Rect, Size};
use crate::pm::label;

/// The height of each row of the action bar.
pub const BAR_HEIGHT: i32 = 20;
/// Either side of a label on the bar.
pub const BAR_MARGIN: i32 = 8;
pub const ROW_HEIGHT: i32 = 18;
const SEPARATOR_HEIGHT: i32 = 7;
/// From a menu's left outline to its labels.
pub const LABEL_INDENT: i32 = 17;
const GAP_BEFORE_KEYS: i32 = 20;
pub const SWATCH: Size = Size::new(16, 8);
/// From a swatch's left edge to its name.
pub const SWATCH_TO_NAME: i32 = SWATCH.width + 6;

/// The parts of the window against which the menus are placed.
#[derive(Clone, Copy, Debug)]
pub struct Anchors {
    /// Empty if the window has no action bar.
    pub bar: Rect,
    pub system_button: Rect,
    /// Open menus are kept within this.
    pub bounds: Rect,
    /// A swatch cannot show its colour in monochrome, so there it has its name beside it.
    pub names_swatches: bool,
}

/// An open pull-down or cascade.
pub struct Popup<C: 'static> {
    items: &'static [Item<C>],
    pub highlighted: Option<usize>,
    pub area: Rect,
    /// From the left outline to the accelerators.
    pub keys_indent: i32,
}

impl<C> Popup<C> {
    /// At the origin.
    fn new(items: &'static [Item<C>], highlighted: Option<usize>, names_swatches: bool) -> Self {
        let label_width = |item: &Item<C>| match item.swatch {
            Some(_) if names_swatches => SWATCH_TO_NAME + label::width(item.label()),
            Some(_) => SWATCH.width,
            None => label::width(item.label()),
        };
        let labels_end = LABEL_INDENT + items.iter().map(label_width).max().unwrap_or(0);
        let keys = items.iter().filter_map(|item| item.keys.first());
        let width = match keys.map(|key| Font::SYSTEM.width(&key.name())).max() {
            Some(widest) => labels_end + GAP_BEFORE_KEYS + widest + 11,
            None if items.iter().any(|item| !item.children().is_empty()) => labels_end + 21,
            None => labels_end + 12,
        };
        let height = items.iter().map(row_height).sum::<i32>() + 2;
        let area = Size::new(width, height).into();
        Self { items, highlighted, area, keys_indent: labels_end + GAP_BEFORE_KEYS }
    }

    /// Each item with its row, which is as wide as the whole menu.
    pub fn rows(&self) -> impl Iterator<Item = (&'static Item<C>, Rect)> + use<C> {
        self.items.iter().scan(self.area.trim(0, 1, 0, 0), |rest, item| {
            let row;
            (row, *rest) = rest.split_top(row_height(item));
            Some((item, row))
        })
    }
}

fn row_height<C>(item: &Item<C>) -> i32 {
    if item.is_separator() { SEPARATOR_HEIGHT } else { ROW_HEIGHT }
}

/// A window's menus as they stand, with the place of everything. Painting, describing and the
/// pointer all go by this.
pub struct MenuLayout<C: 'static> {
    pub(super) anchors: Anchors,
    pub(super) bar: Vec<(&'static Item<C>, Rect)>,
    pub(super) top: Option<TopItem>,
    /// From the pull-down to the last cascade.
    pub(super) popups: Vec<Popup<C>>,
}

impl<C: Copy> MenuLayout<C> {
    pub(super) fn new(menu: &MenuBar<C>, anchors: Anchors) -> Self {
        let bar = bar_places(menu.menus.bar, anchors.bar).collect();
        let mut layout = MenuLayout { anchors, bar, top: menu.top, popups: Vec::new() };
        for (depth, &highlighted) in menu.path.iter().enumerate() {
            let mut popup = Popup::new(menu.items(depth), highlighted, anchors.names_swatches);
            let corner = layout.next_corner(popup.area.width);
            popup.area = Rect::at(corner, popup.area.size()).kept_within(anchors.bounds);
            layout.popups.push(popup);
        }
        layout
    }

    /// The bar item or system button below which the pull-down opens.
    pub(super) fn top_area(&self) -> Rect {
        match self.top {
            Some(TopItem::Bar(index)) => self.bar[index].1,
            _ => self.anchors.system_button,
        }
    }

    /// Where a further menu of that width opens.
    fn next_corner(&self, width: i32) -> Point {
        let Some((_, row)) = self.popups.last().and_then(|it| it.rows().nth(it.highlighted?))
        else {
            let top = self.top_area();
            return Point::new(top.x, top.bottom() - 1);
        };
        let (on_right, on_left) = (row.right() - 1, row.x + 1 - width);
        let bounds = self.anchors.bounds;
        match (on_right + width <= bounds.right(), on_left >= bounds.x) {
            (true, _) => Point::new(on_right, row.y + 1),
            (false, true) => Point::new(on_left, row.y + 1),
            // It has to lie over its menu, but leaves its own row in sight.
            (false, false) => Point::new(on_right, row.bottom()),
        }
    }
}

/// Each item of the action bar with its place. One that does not fit begins a new row.
pub fn bar_places<C>(
    items: &'static [Item<C>],
    bar: Rect,
) -> impl Iterator<Item = (&'static Item<C>, Rect)> {
    items.iter().scan(bar.origin(), move |corner, item| {
        let width = label::width(item.label()) + 2 * BAR_MARGIN;
        if corner.x > bar.x && corner.x + width > bar.right() {
            *corner = Point::new(bar.x, corner.y + BAR_HEIGHT);
        }
        let place = Rect::at(*corner, Size::new(width, BAR_HEIGHT));
        corner.x += width;
        Some((item, place))
    })
}
