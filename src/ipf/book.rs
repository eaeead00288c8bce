//! What a help file holds, whichever form it was read from.

use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// The title of the whole book, which many files leave empty.
    pub title: String,
    /// An `.INF` book, to be read on its own, rather than the help of a program.
    pub is_standalone: bool,
    /// In the order of the contents. A position in this list is a *panel number*.
    pub panels: Vec<Panel>,
    /// In the order of display.
    pub index: Vec<IndexEntry>,
}

impl Book {
    /// The number of the panel that a program asks for as `res`.
    pub fn panel_with_res(&self, res: u16) -> Option<usize> {
        self.panels.iter().position(|panel| panel.res == Some(res))
    }

    pub fn panel_with_id(&self, id: &str) -> Option<usize> {
        self.panels.iter().position(|panel| panel.id.as_deref() == Some(id))
    }

    /// The panel that `panel` is listed under in the contents.
    pub fn parent(&self, panel: usize) -> Option<usize> {
        let level = self.panels[panel].level;
        self.panels[..panel].iter().rposition(|earlier| (1..level).contains(&earlier.level))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub title: String,
    /// The heading's level from 1, or 0 for a footnote.
    pub level: u8,
    /// The number by which a program asks for the panel.
    pub res: Option<u16>,
    /// The name by which IPF source refers to the panel.
    pub id: Option<String>,
    /// Left out of the contents, but reached by links.
    pub hidden: bool,
    pub paragraphs: Vec<Paragraph>,
    /// In reading order.
    pub links: Vec<Link>,
}

impl Panel {
    pub fn is_in_contents(&self) -> bool {
        self.level > 0 && !self.hidden
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// A panel number. A link to a program or to another file has none, and is plain text.
    pub target: Option<usize>,
    /// The number that a `reftype=inform` link sends to the program whose help this is.
    pub inform: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IndexEntry {
    pub text: String,
    pub panel: usize,
    /// The entry is listed under the nearest main entry before it.
    pub is_subentry: bool,
}

/// Text up to a forced line end. Margins are counted in average characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paragraph {
    /// Free of control characters.
    pub text: String,
    /// The runs of one style or link, which together cover all the text.
    pub spans: Vec<Span>,
    pub form: Form,
    /// An empty line comes first.
    pub spaced: bool,
    /// Where the first line starts.
    pub margin: u8,
    /// The length in bytes of a bullet or term that hangs out to the left, with the blank after it.
    pub label: usize,
    /// Where the text after the label starts, and every later line.
    pub indent: u8,
}

impl Paragraph {
    /// The spans that reach into `range`, cut down to it.
    pub fn spans_in(&self, range: Range<usize>) -> impl Iterator<Item = Span> {
        let first = self.spans.partition_point(|span| span.range.end <= range.start);
        self.spans[first..].iter().take_while(move |span| span.range.start < range.end).map(
            move |span| Span {
                range: span.range.start.max(range.start)..span.range.end.min(range.end),
                ..*span
            },
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Wraps to the window.
    #[default]
    Flowing,
    /// One line, however long.
    Line(Alignment),
    /// One line in characters of equal width.
    Example,
    /// One row of a board diagram, written as `:cgraphic grid.`. Every second character is a
    /// square: `B` and `W` are a black and a white disc, `-` is empty, and any other character is
    /// shown on an empty square. A row starts with its number. The row of column letters starts
    /// with a blank.
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alignment {
    Left,
    Center,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// Bytes of the paragraph's text.
    pub range: Range<usize>,
    pub style: Style,
    /// A position among the panel's links.
    pub link: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub italic: bool,
    pub bold: bool,
    pub underlined: bool,
    pub color: Option<Color>,
}

impl Style {
    pub const BOLD: Style = Style { italic: false, bold: true, underlined: false, color: None };

    /// With the three lowest bits taken as italic, bold and underlined, as IPF numbers them.
    pub fn with_bits(self, bits: u8) -> Style {
        Style { italic: bits & 1 != 0, bold: bits & 2 != 0, underlined: bits & 4 != 0, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    Blue,
    Red,
    Pink,
}
