//! Any control, as a form holds it, and the typed handle by which a dialog finds it again.

use std::marker::PhantomData;

use crate::gfx::{Bitmap, Painter, Rect, Size};
use crate::pm::control::{
    Area, CheckBox, DropDown, EntryField, GroupBox, Label, ListBox, MultiLineField, Notebook,
    ProgressBar, PushButton, RadioGroup, Response, RowText, Slider, SpinButton, State, ValueSet,
};
use crate::pm::description::{Element, Role};
use crate::pm::input::Input;
use crate::pm::label;
use crate::pm::theme::Theme;
use crate::text::speech;

const LEAST_FIELD_WIDTH: i32 = 100;
const LEAST_LIST_ROWS: usize = 3;

/// Names a control of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub(super) usize);

/// An [`Id`] that remembers the kind of control, so that `form[handle]` has that type.
#[derive(Debug)]
pub struct Handle<T>(pub(super) Id, pub(super) PhantomData<T>);

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T> From<Handle<T>> for Id {
    fn from(handle: Handle<T>) -> Id {
        handle.0
    }
}

impl<T> PartialEq<Handle<T>> for Id {
    fn eq(&self, handle: &Handle<T>) -> bool {
        *self == handle.0
    }
}

/// A picture in colour, and in monochrome.
pub struct Picture(pub [&'static Bitmap; 2]);

/// One of the kinds of [`Control`].
pub trait ControlKind: Into<Control> {
    fn of(control: &Control) -> Option<&Self>;
    fn of_mut(control: &mut Control) -> Option<&mut Self>;
}

macro_rules! controls {
    ($($kind:ident),*) => {
        pub enum Control {
            $($kind($kind)),*
        }

        $(impl From<$kind> for Control {
            fn from(control: $kind) -> Control {
                Control::$kind(control)
            }
        }

        impl ControlKind for $kind {
            fn of(control: &Control) -> Option<&Self> {
                if let Control::$kind(it) = control { Some(it) } else { None }
            }

            fn of_mut(control: &mut Control) -> Option<&mut Self> {
                if let Control::$kind(it) = control { Some(it) } else { None }
            }
        })*
    };
}

controls!(
    Area,
    CheckBox,
    DropDown,
    EntryField,
    GroupBox,
    Label,
    ListBox,
    MultiLineField,
    Notebook,
    Picture,
    ProgressBar,
    PushButton,
    RadioGroup,
    Slider,
    SpinButton,
    ValueSet
);

impl Control {
    pub(super) fn takes_focus(&self) -> bool {
        use Control::{Area, GroupBox, Label, Picture, ProgressBar};
        !matches!(self, Area(_) | GroupBox(_) | Label(_) | Picture(_) | ProgressBar(_))
    }

    pub(super) const fn takes_text(&self) -> bool {
        matches!(self, Self::EntryField(_) | Self::MultiLineField(_))
    }

    /// Each mnemonic, in the order of a radio group's buttons or a notebook's tabs.
    pub(super) fn mnemonics(&self) -> Vec<Option<char>> {
        let labels = match self {
            Self::Label(it) if it.has_mnemonic_mark() => vec![it.text.as_str()],
            Self::GroupBox(it) => vec![it.title.as_str()],
            Self::CheckBox(it) => vec![it.label.as_str()],
            Self::PushButton(it) => vec![it.label()],
            Self::RadioGroup(it) => it.labels().collect(),
            Self::Notebook(it) => it.tabs().collect(),
            _ => Vec::new(),
        };
        labels.into_iter().map(label::mnemonic).collect()
    }

    pub(super) fn least_width(&self) -> i32 {
        match self {
            Self::Area(_) => 0,
            Self::CheckBox(it) => it.least_width(),
            Self::DropDown(it) => it.least_width(),
            Self::EntryField(_)
            | Self::MultiLineField(_)
            | Self::ProgressBar(_)
            | Self::Slider(_) => LEAST_FIELD_WIDTH,
            Self::GroupBox(it) => it.least_width(),
            Self::Label(it) => it.least_width(),
            Self::ListBox(it) => it.least_width(),
            Self::Notebook(it) => it.size_for(Size::default()).width,
            Self::Picture(Picture([picture, _])) => picture.size.width,
            Self::PushButton(it) => it.usual_width(),
            Self::RadioGroup(it) => it.least_size().width,
            Self::SpinButton(it) => it.least_width(),
            Self::ValueSet(it) => it.least_size().width,
        }
    }

    pub(super) fn least_height(&self, width: i32) -> i32 {
        match self {
            Self::Area(_) | Self::GroupBox(_) => 0,
            Self::CheckBox(_)
            | Self::DropDown(_)
            | Self::EntryField(_)
            | Self::ProgressBar(_)
            | Self::SpinButton(_) => EntryField::HEIGHT,
            Self::Label(it) => it.least_height(width),
            Self::ListBox(_) => ListBox::height_for(LEAST_LIST_ROWS),
            Self::MultiLineField(_) => MultiLineField::height_for(LEAST_LIST_ROWS),
            Self::Notebook(it) => it.size_for(Size::default()).height,
            Self::Picture(Picture([picture, _])) => picture.size.height,
            Self::PushButton(_) => PushButton::SIZE.height,
            Self::RadioGroup(it) => it.least_size().height,
            Self::Slider(it) => it.height(),
            Self::ValueSet(it) => it.least_size().height,
        }
    }

    /// The part of `cell` that the control takes: all of it, unless it would look wrong stretched.
    /// Then it lies at the left and halfway down, and is no smaller than `least`.
    pub(super) fn area_in(&self, cell: Rect, least: Size) -> Rect {
        let own = Size::new(self.least_width(), self.least_height(cell.width)).max(least);
        let size = match self {
            Self::Picture(_) | Self::SpinButton(_) => own,
            Self::DropDown(_)
            | Self::EntryField(_)
            | Self::ProgressBar(_)
            | Self::PushButton(_)
            | Self::Slider(_) => Size { width: cell.width, ..own },
            _ => cell.size(),
        };
        Rect { x: cell.x, ..cell.centered(size) }
    }

    /// Selects all of a field's text as it gets the focus, so that typing replaces it.
    pub(super) fn select_text(&mut self) {
        match self {
            Self::EntryField(it) => it.select_all(),
            Self::SpinButton(it) => it.set_value(it.value()),
            _ => {}
        }
    }

    pub(super) fn handle(
        &mut self,
        input: &Input,
        area: Rect,
        bounds: Rect,
        rows: RowText,
    ) -> Response {
        match self {
            Self::Area(it) => it.handle(input, area),
            Self::CheckBox(it) => it.handle(input, area),
            Self::DropDown(it) => it.handle(input, area, bounds),
            Self::EntryField(it) => it.handle(input, area),
            Self::ListBox(it) => it.handle(input, area, rows),
            Self::MultiLineField(it) => it.handle(input, area),
            Self::Notebook(it) => it.handle(input, area),
            Self::ValueSet(it) => it.handle(input, area),
            Self::PushButton(it) => it.handle(input, area),
            Self::RadioGroup(it) => it.handle(input, area),
            Self::Slider(it) => it.handle(input, area),
            Self::SpinButton(it) => it.handle(input, area),
            Self::GroupBox(_) | Self::Label(_) | Self::Picture(_) | Self::ProgressBar(_) => {
                Response::Ignored
            }
        }
    }

    /// `inside` is what a group box or a notebook holds.
    pub(super) fn describe(
        &self,
        area: Rect,
        bounds: Rect,
        state: State,
        rows: RowText,
        inside: Vec<Element>,
    ) -> Option<Element> {
        Some(match self {
            Self::Area(_) | Self::Picture(_) => Element::new(Role::Image, "", area),
            Self::CheckBox(it) => it.describe(area, state),
            Self::DropDown(it) => it.describe(area, bounds, state),
            Self::EntryField(it) => it.describe(area, state),
            Self::GroupBox(it) => it.describe(area, inside),
            Self::Label(it) => it.describe(area)?,
            Self::ListBox(it) => it.describe(area, state, rows),
            Self::MultiLineField(it) => it.describe(area, state),
            Self::Notebook(it) => it.describe(area, state, inside),
            Self::ProgressBar(it) => it.describe(area).named(speech::progress()),
            Self::PushButton(it) => it.describe(area, state),
            Self::RadioGroup(it) => it.describe(area, state),
            Self::Slider(it) => it.describe(area, state),
            Self::SpinButton(it) => it.describe(area, state),
            Self::ValueSet(it) => it.describe(area, state),
        })
    }

    pub(super) fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        area: Rect,
        state: State,
        rows: RowText,
    ) {
        match self {
            Self::Area(_) => {}
            Self::CheckBox(it) => it.paint(painter, theme, area, state),
            Self::DropDown(it) => it.paint(painter, theme, area, state),
            Self::EntryField(it) => it.paint(painter, theme, area, state),
            Self::GroupBox(it) => it.paint(painter, theme, area, state),
            Self::Label(it) => it.paint(painter, theme, area, state),
            Self::ListBox(it) => it.paint(painter, theme, area, state, rows),
            Self::Picture(Picture(pictures)) => {
                theme.paint_bitmap(painter, area.origin(), pictures[usize::from(theme.is_mono)]);
            }
            Self::MultiLineField(it) => it.paint(painter, theme, area, state),
            Self::Notebook(it) => it.paint(painter, theme, area, state),
            Self::ValueSet(it) => it.paint(painter, theme, area, state),
            Self::ProgressBar(it) => it.paint(painter, theme, area),
            Self::PushButton(it) => it.paint(painter, theme, area, state),
            Self::RadioGroup(it) => it.paint(painter, theme, area, state),
            Self::Slider(it) => it.paint(painter, theme, area, state),
            Self::SpinButton(it) => it.paint(painter, theme, area, state),
        }
    }
}
