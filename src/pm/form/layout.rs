//! Where a form's controls go, worked out from the text that they show.
//!
//! A [`Layout`] is a tree of rows and columns whose leaves are controls. Widths are measured first,
//! since the height of wrapped text depends on them. Every number given here is a minimum, so that
//! longer words make a dialog larger and are never cut.

use super::Id;
use crate::gfx::Size;
use crate::pm::label;

/// Between the items of a row or a column, unless [`Layout::gap`] says otherwise.
const GAP: i32 = 6;
/// Between a group box's frame and what it holds: left, top (for the title), right and bottom.
const GROUP_PADDING: [i32; 4] = [10, 20, 10, 10];

/// A control, or an arrangement of controls. A control's handle converts to one.
pub struct Layout {
    pub(super) content: Content,
    /// Left, top, right and bottom.
    pub(super) margins: [i32; 4],
    /// The least size, not counting the margins.
    pub(super) least: Size,
}

pub(super) enum Content {
    Control(Id),
    /// Becomes a label when the form is laid out.
    Prompt {
        text: String,
        field: Id,
    },
    /// Becomes a group box when the form is laid out.
    Title(String),
    Series(Series),
    /// A group box or a notebook, and what lies in it.
    Framed {
        frame: Box<Layout>,
        inside: Box<Layout>,
    },
    /// The pages of a notebook. They share one place, and one shows at a time.
    Pages(Vec<Layout>),
}

/// A row or a column.
pub(super) struct Series {
    pub is_row: bool,
    pub items: Vec<Item>,
    next_gap: i32,
    pub least_prompt_width: i32,
}

pub(super) struct Item {
    /// At the left of `layout`. In a column, all prompts are equally wide.
    pub prompt: Option<Layout>,
    pub layout: Layout,
    pub gap_before: i32,
    pub is_stretched: bool,
}

impl<T: Into<Id>> From<T> for Layout {
    fn from(control: T) -> Layout {
        Layout::new(Content::Control(control.into()))
    }
}

impl Layout {
    fn new(content: Content) -> Layout {
        Layout { content, margins: [0; 4], least: Size::default() }
    }

    /// One control, so that it can be given margins or a least size.
    pub fn of(control: impl Into<Id>) -> Layout {
        control.into().into()
    }

    /// Items one below another, each as wide as the column.
    pub fn column() -> Layout {
        Layout::series(false)
    }

    /// Items side by side, from the left.
    pub fn row() -> Layout {
        Layout::series(true)
    }

    fn series(is_row: bool) -> Layout {
        let series = Series { is_row, items: Vec::new(), next_gap: GAP, least_prompt_width: 0 };
        Layout::new(Content::Series(series))
    }

    /// A prompt whose mnemonic leads to `field`, and which is greyed with it, wherever that lies.
    pub fn prompt(text: &str, field: impl Into<Id>) -> Layout {
        Layout::new(Content::Prompt { text: text.to_owned(), field: field.into() })
    }

    /// A notebook with `inside` on its top page. What is to differ from page to page goes in
    /// [`Layout::pages`].
    pub fn notebook(notebook: impl Into<Id>, inside: Layout) -> Layout {
        let (frame, inside) = (Box::new(Layout::of(notebook)), Box::new(inside));
        Layout::new(Content::Framed { frame, inside })
    }

    /// A layout for each tab of the form's notebook. Only that of the top page shows.
    pub fn pages(pages: impl IntoIterator<Item = Layout>) -> Layout {
        Layout::new(Content::Pages(pages.into_iter().collect()))
    }

    pub fn at_least(self, width: i32, height: i32) -> Layout {
        Layout { least: Size::new(width, height), ..self }
    }

    /// Sets the empty space on each side. A negative margin lets it reach into the space around it.
    pub fn margins(self, left: i32, top: i32, right: i32, bottom: i32) -> Layout {
        Layout { margins: [left, top, right, bottom], ..self }
    }

    /// Adds an item at its own size.
    pub fn with(self, item: impl Into<Layout>) -> Layout {
        self.push(None, item.into(), false)
    }

    /// Adds an item that takes a share of the room that is left over.
    pub fn stretched(self, item: impl Into<Layout>) -> Layout {
        self.push(None, item.into(), true)
    }

    /// Adds a field with a prompt at its left. The prompt belongs to the first control in `field`.
    pub fn prompted(self, text: &str, field: impl Into<Layout>) -> Layout {
        let field = field.into();
        let prompt = field.first_control().map(|control| Layout::prompt(text, control));
        self.push(prompt, field, false)
    }

    /// Adds `right`, with `left` in the place of a prompt.
    pub fn pair(self, left: impl Into<Layout>, right: impl Into<Layout>) -> Layout {
        self.push(Some(left.into()), right.into(), false)
    }

    /// Adds a group box round `inside`.
    pub fn group(self, title: &str, inside: Layout) -> Layout {
        self.framed(Layout::new(Content::Title(title.to_owned())), inside)
    }

    /// As [`Layout::group`], with a group box that the dialog has added, to change its title later.
    pub fn framed(self, group_box: impl Into<Layout>, inside: Layout) -> Layout {
        let frame = Box::new(group_box.into());
        let inside = Box::new(Layout { margins: GROUP_PADDING, ..inside });
        self.with(Layout::new(Content::Framed { frame, inside }))
    }

    /// Sets the gap before each item that is added from now on.
    pub fn gap(self, gap: i32) -> Layout {
        self.change_series(|series| series.next_gap = gap)
    }

    /// Sets the least distance from the start of a prompt to its field.
    pub fn prompts_at_least(self, width: i32) -> Layout {
        self.change_series(|series| series.least_prompt_width = width)
    }

    /// Leaves room for the widest of `prompts`. Give several columns the same list, and their
    /// fields line up.
    pub fn prompts_as_wide_as(self, prompts: &[&str]) -> Layout {
        let widest = prompts.iter().map(|prompt| label::width(prompt)).fold(0, i32::max);
        self.prompts_at_least(widest + 2 * GAP)
    }

    fn push(self, prompt: Option<Layout>, layout: Layout, is_stretched: bool) -> Layout {
        self.change_series(|series| {
            let gap_before = if series.items.is_empty() { 0 } else { series.next_gap };
            series.items.push(Item { prompt, layout, gap_before, is_stretched });
        })
    }

    /// Anything but a row or a column becomes the first item of a new column.
    fn change_series(mut self, change: impl FnOnce(&mut Series)) -> Layout {
        let Content::Series(series) = &mut self.content else {
            return Layout::column().with(self).change_series(change);
        };
        change(series);
        self
    }

    fn first_control(&self) -> Option<Id> {
        match &self.content {
            Content::Control(id) => Some(*id),
            Content::Series(series) => series.items.iter().find_map(|it| it.layout.first_control()),
            Content::Framed { inside, .. } => inside.first_control(),
            Content::Prompt { .. } | Content::Title(_) | Content::Pages(_) => None,
        }
    }
}
