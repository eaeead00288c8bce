//! The colours of the game: which side is blue, and what becomes of it all in monochrome.

use crate::gfx::{Color, Font, Ink, Painter, Rect};
use crate::pm::theme::Theme;
use crate::rules::Side;
use crate::session::Session;
use crate::text::game;

/// Four pixels in 64: enough for a white disc to stand out from an empty square.
const MONO_SQUARE: [u8; 8] = [0x88, 0x00, 0x00, 0x00, 0x22, 0x00, 0x00, 0x00];

#[derive(Clone, Copy)]
pub struct BoardStyle {
    pub theme: &'static Theme,
    pub background: Color,
    blue: Side,
}

impl BoardStyle {
    /// Blue is Black, except that in 1994 the player was blue whoever began.
    pub fn of(session: &Session) -> BoardStyle {
        let view = &session.settings().view;
        let player = session.game().lone_person().filter(|_| session.is_classic());
        BoardStyle {
            theme: if view.monochrome { &Theme::MONO } else { &Theme::COLOR },
            background: Color::ALL[usize::from(view.background) % Color::ALL.len()],
            blue: player.unwrap_or(Side::Black),
        }
    }

    pub fn color(self, side: Side) -> Color {
        match (side == self.blue, self.theme.is_mono) {
            (true, false) => Color::Blue,
            (false, false) => Color::Red,
            (true, true) => Color::Black,
            (false, true) => Color::White,
        }
    }

    /// The name of a side's colour on the screen.
    pub fn name(self, side: Side) -> &'static str {
        match self.color(side) {
            Color::Blue => game::blue(),
            Color::Red => game::red(),
            Color::Black => game::black(),
            _ => game::white(),
        }
    }

    /// With the name that the rules and game files use, if that is another.
    pub fn full_name(self, side: Side) -> String {
        if self.theme.is_mono {
            side.to_string()
        } else {
            game::color_and_side(self.name(side), side)
        }
    }

    pub fn square(self) -> Ink {
        match self.theme.is_mono {
            true => Ink::dither(MONO_SQUARE, Color::Black, Color::White),
            false => Color::PaleGray.into(),
        }
    }

    pub fn paint_disc(self, painter: &mut Painter, bounds: Rect, side: Side) {
        painter.circle(bounds, self.color(side), Color::Black);
    }

    /// A line in the middle of `area`, on the background. No dither is a ground for text, so in
    /// monochrome it has a plaque.
    pub fn paint_caption(
        self,
        painter: &mut Painter,
        area: Rect,
        text: &str,
        font: Font,
        ink: Color,
    ) {
        if self.theme.is_mono {
            let plaque = area.centered(font.size(text)).trim(-3, -1, -4, -1);
            painter.fill(plaque, Color::White);
            painter.outline(plaque, Color::Black);
        }
        painter.centered_text(
            area,
            text,
            font,
            if self.theme.is_mono { Color::Black } else { ink },
        );
    }

    /// For captions.
    pub const fn ink_on_background(self) -> Color {
        if self.background.is_light() { Color::Black } else { Color::White }
    }
}
