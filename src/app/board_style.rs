//! What each scheme looks like: its theme, its squares, and the colour and name of each side.

use crate::error_text::SideNames;
use crate::game::Scheme;
use crate::gfx::{Color, Font, Ink, Painter, Rect};
use crate::pm::theme::Theme;
use crate::rules::Side;
use crate::session::Session;
use crate::text::game;

/// Four pixels in 64: enough for a disc in the colour of the paper to stand out from a square.
const MONO_SQUARE: [u8; 8] = [0x88, 0x00, 0x00, 0x00, 0x22, 0x00, 0x00, 0x00];
/// One pixel in four, so that the board stands out from a background of dark green.
const GREEN_SQUARE: [u8; 8] = [0x88, 0x22, 0x88, 0x22, 0x88, 0x22, 0x88, 0x22];

static REVERSE: Theme = Theme::one_bit([255, 255, 255], [0, 0, 0]);
static AMBER: Theme = Theme::one_bit([255, 176, 0], [20, 12, 0]);
static GREEN: Theme = Theme::one_bit([64, 240, 80], [0, 20, 4]);
static PLASMA: Theme = Theme::one_bit([255, 100, 24], [48, 8, 0]);
static LCD: Theme = Theme::one_bit([28, 44, 44], [168, 188, 148]);

#[derive(Clone, Copy)]
pub struct BoardStyle {
    pub theme: &'static Theme,
    pub background: Color,
    scheme: Scheme,
    /// The side whose discs are blue or black.
    dark: Side,
    /// One bit without dithers, so that nothing competes with the discs. The 1994 face keeps them.
    pub is_plain: bool,
}

impl BoardStyle {
    pub const fn new(scheme: Scheme, background: Color) -> BoardStyle {
        let theme = match scheme {
            Scheme::Color | Scheme::Tournament => &Theme::COLOR,
            Scheme::Mono => &Theme::MONO,
            Scheme::Reverse => &REVERSE,
            Scheme::Amber => &AMBER,
            Scheme::Green => &GREEN,
            Scheme::Plasma => &PLASMA,
            Scheme::Lcd => &LCD,
        };
        BoardStyle { theme, background, scheme, dark: Side::Black, is_plain: theme.is_mono }
    }

    /// Blue is Black, except that in 1994 the player was blue whoever began.
    pub fn of(session: &Session) -> BoardStyle {
        let background = usize::from(session.settings().view.background) % Color::ALL.len();
        let player = session.game().lone_person().filter(|_| session.is_1994());
        let style = BoardStyle::new(session.preferences().scheme(), Color::ALL[background]);
        let is_plain = style.is_plain && !session.is_1994();
        BoardStyle { dark: player.unwrap_or(Side::Black), is_plain, ..style }
    }

    /// What a side's discs are painted with. On a screen that is light on dark, it is white that
    /// shows dark.
    pub fn color(self, side: Side) -> Color {
        match (side == self.dark) != self.theme.palette.is_light_on_dark() {
            true if self.scheme == Scheme::Color => Color::Blue,
            false if self.scheme == Scheme::Color => Color::Red,
            true => Color::Black,
            false => Color::White,
        }
    }

    /// The one name that a side has in the window: the colour of its discs.
    pub fn name(self, side: Side) -> &'static str {
        match side == self.dark {
            true if self.scheme == Scheme::Color => game::blue(),
            false if self.scheme == Scheme::Color => game::red(),
            true => game::black(),
            false => game::white(),
        }
    }

    /// Both names, for putting a file's faults and results into words.
    pub fn names(self) -> SideNames {
        Side::BOTH.map(|side| self.name(side))
    }

    /// The colour as it stands before "discs".
    pub fn adjective(self, side: Side) -> &'static str {
        match side == self.dark {
            true if self.scheme == Scheme::Color => game::blue_discs(),
            false if self.scheme == Scheme::Color => game::red_discs(),
            true => game::black_discs(),
            false => game::white_discs(),
        }
    }

    pub fn square(self) -> Ink {
        match self.scheme {
            Scheme::Color => Color::PaleGray.into(),
            Scheme::Tournament => Ink::dither(GREEN_SQUARE, Color::Green, Color::DarkGreen),
            _ if self.is_plain => Color::White.into(),
            _ => Ink::dither(MONO_SQUARE, Color::Black, Color::White),
        }
    }

    pub fn paint_disc(self, painter: &mut Painter, bounds: Rect, side: Side) {
        // A disc in the color of the paper is nothing but its rim, which must be as bold as a solid one.
        let rim = if self.is_plain { (bounds.width + 2) / 11 } else { 0 };
        if rim > 1 {
            painter.circle(bounds, Color::Black, Color::Black);
            painter.circle(bounds.inset(rim - 1), self.color(side), Color::Black);
        } else {
            painter.circle(bounds, self.color(side), Color::Black);
        }
    }

    /// The ink of a small mark for that side. In one bit it is solid, whichever side that is.
    pub fn mark(self, side: Side) -> Color {
        if self.theme.is_mono { Color::Black } else { self.color(side) }
    }

    /// The ink for the ground, a shadow or another area that only decorates.
    pub fn scenery(self, color: Color) -> Ink {
        if self.is_plain { Color::White.into() } else { self.theme.area_ink(color) }
    }

    /// A line in the middle of `area`, on the background. Text cannot be read on a dither, so
    /// where the background is one, the line gets a plain box.
    pub fn paint_caption(
        self,
        painter: &mut Painter,
        area: Rect,
        text: &str,
        font: Font,
        ink: Color,
    ) {
        if self.theme.is_mono && !self.is_plain {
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
