//! The progress bar: a ribbon that fills a sunken shaft from the left.

use super::FONT;
use crate::gfx::{Painter, Rect};
use crate::pm::description::{Element, Role};
use crate::pm::theme::Theme;
use crate::text;

#[derive(Clone, Debug)]
pub struct ProgressBar {
    pub value: i32,
    pub total: i32,
}

impl ProgressBar {
    /// An empty bar, which is full when its value reaches `total`.
    pub fn new(total: i32) -> Self {
        Self { value: 0, total }
    }

    /// The part of `whole` that is done.
    fn share(&self, whole: i32) -> i32 {
        let total = self.total.max(1);
        (i64::from(whole) * i64::from(self.value.clamp(0, total)) / i64::from(total)) as i32
    }

    /// Describes it for a screen reader. The owner adds the name.
    pub fn describe(&self, area: Rect) -> Element {
        Element::new(Role::ProgressIndicator, "", area).number(self.share(100), &(0..=100), 1)
    }

    /// A bar that is high enough also shows the percentage.
    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect) {
        painter.outline(area, theme.shadow);
        painter.bevel(area.inset(1), theme.shadow, theme.light);
        let shaft = area.inset(2);
        let (done, rest) = shaft.split_left(self.share(shaft.width));
        let percentage = text::percent(self.share(100));
        for (part, paper, ink) in
            [(done, theme.static_text, theme.selected_text), (rest, theme.face, theme.text)]
        {
            painter.fill(part, paper);
            if shaft.height >= FONT.ascent() {
                painter.clipped(part).centered_text(shaft.offset(0, 1), &percentage, FONT, ink);
            }
        }
    }
}
