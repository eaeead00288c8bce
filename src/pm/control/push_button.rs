//! The push button.

use super::press::Press;
use super::{FONT, Response, State, draw};
use crate::gfx::{Bitmap, Painter, Rect, Size};
use crate::pm::description::{Element, Role};
use crate::pm::input::Input;
use crate::pm::label;
use crate::pm::theme::Theme;

#[derive(Clone, Debug)]
pub struct PushButton {
    label: String,
    picture: Option<&'static Bitmap>,
    is_default: bool,
    press: Press,
}

impl PushButton {
    /// The usual size: 50 x 14 dialog units.
    pub const SIZE: Size = Size::new(75, 28);

    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), picture: None, is_default: false, press: Press::Up }
    }

    /// Shows `picture` in place of the label, which still names the button and gives its mnemonic.
    pub fn picture(self, picture: &'static Bitmap) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Makes this the button that Enter presses.
    pub fn as_default(self) -> Self {
        Self { is_default: true, ..self }
    }

    pub fn is_default(&self) -> bool {
        self.is_default
    }

    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn set_label(&mut self, label: impl Into<String>) {
        self.label = label.into();
    }

    /// The narrowest that the button can be.
    pub fn least_width(&self) -> i32 {
        self.face_size().width + 15
    }

    /// The width that buttons with words share, or more if this one's words need it.
    pub fn usual_width(&self) -> i32 {
        self.least_width().max(if self.picture.is_some() { 0 } else { Self::SIZE.width })
    }

    fn face_size(&self) -> Size {
        let text = || Size::new(label::width(&self.label), FONT.height());
        self.picture.map_or_else(text, |picture| picture.size)
    }

    pub fn handle(&mut self, input: &Input, area: Rect) -> Response {
        self.press.track_with_space(input, area)
    }

    pub fn describe(&self, area: Rect, state: State) -> Element {
        let role = if self.is_default { Role::DefaultButton } else { Role::Button };
        Element::control(role, area, state).labeled(&self.label)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, area: Rect, state: State) {
        self.paint_as(painter, theme, area, state, self.is_default);
    }

    /// Paints it with or without the black ring of the default button. A dialog decides that, since
    /// the ring moves to whichever button has the focus.
    pub fn paint_as(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        area: Rect,
        state: State,
        is_default: bool,
    ) {
        if is_default {
            painter.fill(area.trim(1, 0, 1, 0), theme.text);
            painter.fill(area.trim(0, 1, 0, 1), theme.text);
            painter.fill(area.inset(1), theme.shadow);
        }
        painter.fill(area.trim(2, 1, 2, 1), theme.shadow);
        painter.fill(area.trim(1, 2, 1, 2), theme.shadow);

        let is_down = self.press.is_down();
        let (upper, lower) =
            if is_down { (theme.shadow, theme.light) } else { (theme.light, theme.shadow) };
        painter.fill(area.inset(2), lower);
        painter.fill(area.trim(2, 2, 3, 3), upper);
        painter.hline(area.x + 2, area.y + 2, area.width - 4, upper);
        painter.fill(area.inset(3), theme.face);

        let face = area.centered(self.face_size()).offset(is_down.into(), is_down.into());
        let mut inside = painter.clipped(area.inset(2));
        match self.picture {
            Some(picture) => theme.paint_bitmap(&mut inside, face.origin(), picture),
            None => label::paint(&mut inside, face.origin(), &self.label, theme.text),
        }
        if state == State::Focused && theme.is_mono {
            inside.invert(area.trim(4, 4, 5, 5));
        } else if state == State::Focused {
            let margin = if self.picture.is_some() { -2 } else { -1 };
            draw::focus_dots(&mut inside, theme, face.inset(margin));
        }
        draw::gray_if_disabled(painter, theme, area, state);
    }
}
