//! What a window holds, told to a screen reader.
//!
//! Whatever has a `paint` has a `describe`, which takes the same area and state and returns an
//! [`Element`]. An element also holds the inputs that work it, so that a screen reader's action takes
//! the same way through the program as the keyboard and the pointer do.

mod old_orca;
mod publisher;
mod request;
mod text;
mod tree;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

pub use accesskit::Role;
use accesskit::{HasPopup, Node};

pub use self::old_orca::dialect_of;
pub use self::publisher::{Audience, Publisher};
pub use self::text::{Run, Text};
pub use self::tree::Dialect;
use super::control::State;
use super::input::{Assist, Input, Key};
use super::label;
use crate::gfx::{Point, Rect};

#[derive(Clone, Debug)]
pub struct Element {
    /// Its role, and the properties that need no more work before they are published.
    node: Node,
    name: String,
    /// Tells it from its siblings. Those of one role and key are told apart by their order.
    key: u64,
    /// `None` while it is scrolled out of sight.
    area: Option<Rect>,
    has_focus: bool,
    /// A menu or a dialog takes the input in its place.
    is_covered: bool,
    on_click: Vec<Input>,
    on_focus: Vec<Input>,
    text: Option<Text>,
    children: Vec<Element>,
}

impl Element {
    pub fn new(role: Role, name: impl Into<String>, area: impl Into<Option<Rect>>) -> Element {
        Element {
            node: Node::new(role),
            name: name.into(),
            key: 0,
            area: area.into(),
            has_focus: false,
            is_covered: false,
            on_click: Vec::new(),
            on_focus: Vec::new(),
            text: None,
            children: Vec::new(),
        }
    }

    /// Static text, unless there is none.
    pub fn label(text: &str, area: Rect) -> Option<Element> {
        (!text.trim().is_empty()).then(|| Element::new(Role::Label, text, area))
    }

    /// An element that can take the focus, and that is activated by a click in its middle.
    pub fn control(role: Role, area: Rect, state: State) -> Element {
        Element::new(role, "", area)
            .on_focus([Assist::Focus(area.center()).into()])
            .clicked_at(area.center())
            .in_state(state)
    }

    /// Sets its name from a label or a prompt, without marks that are only for the eye, such as the
    /// `~` of a mnemonic.
    pub fn labeled(mut self, label: &str) -> Element {
        if let Some(letter) = label::mnemonic(label) {
            self.node.set_access_key(letter.to_uppercase().to_string());
        }
        self.named(label::plain(label).trim_end_matches([':', '.', ' ']))
    }

    pub fn named(self, name: impl Into<String>) -> Element {
        Element { name: name.into(), ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Tells it from its siblings. When the key changes, the screen reader takes it for a new
    /// element, and reads it out if it has the focus.
    pub fn keyed(self, key: impl Hash) -> Element {
        Element { key: hash(key), ..self }
    }

    /// Marks it as focused or disabled. Disabling it disables everything inside it too.
    pub fn in_state(mut self, state: State) -> Element {
        if state == State::Disabled {
            self.visit(&mut |element| element.node.set_disabled());
        }
        self.focused_if(state == State::Focused)
    }

    /// If several elements claim the focus, the last has it, as the last to be painted is on top.
    pub fn focused_if(self, has_focus: bool) -> Element {
        Element { has_focus, ..self }
    }

    /// The element in this one that has the focus, if any.
    pub fn focused(&self) -> Option<&Element> {
        self.children.iter().rev().find_map(Element::focused).or(self.has_focus.then_some(self))
    }

    /// Marks it as lying beneath a menu or a dialog. It can still be read, but has no focus and
    /// takes no actions.
    pub fn covered_if(mut self, is_covered: bool) -> Element {
        if is_covered {
            self.visit(&mut |element| (element.has_focus, element.is_covered) = (false, true));
        }
        self
    }

    /// Takes the focus from everything in it, for when the keyboard is in another window. It still
    /// takes actions.
    pub fn without_focus(mut self) -> Element {
        self.visit(&mut |element| element.has_focus = false);
        self
    }

    /// Sets the inputs that are sent when a screen reader activates it.
    pub fn on_click(self, inputs: impl Into<Vec<Input>>) -> Element {
        Element { on_click: inputs.into(), ..self }
    }

    pub fn clicked_at(self, at: Point) -> Element {
        self.on_click([Input::press(at), Input::release(at)])
    }

    /// Makes it a row of a list, or a link: a screen reader focuses it by going to that row, and
    /// activates it with Enter.
    pub fn chosen_as_row(self, row: usize) -> Element {
        let go_to = Input::from(Assist::Row(row));
        self.on_focus([go_to.clone()]).on_click([go_to, Input::key(Key::Enter)])
    }

    /// The inputs that bring the keyboard to it.
    pub fn on_focus(self, inputs: impl Into<Vec<Input>>) -> Element {
        Element { on_focus: inputs.into(), ..self }
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Element>) -> Element {
        self.children.extend(children);
        self
    }

    pub fn with_text(self, text: Text) -> Element {
        Element { text: Some(text), ..self }
    }

    /// Moves its area and those of its children. Points in their inputs are not moved, so they
    /// still count from the window that was described.
    pub fn shifted(mut self, by: Point) -> Element {
        self.visit(&mut |element| {
            let runs = element.text.iter_mut().flat_map(|text| &mut text.runs);
            for area in element.area.iter_mut().chain(runs.filter_map(|run| run.area.as_mut())) {
                *area = area.offset(by.x, by.y);
            }
        });
        self
    }

    pub fn checked(self, is_checked: bool) -> Element {
        self.set(|node| node.set_toggled(is_checked.into()))
    }

    pub fn selected(self, is_selected: bool) -> Element {
        self.set(|node| node.set_selected(is_selected))
    }

    pub fn expanded(self, is_expanded: bool) -> Element {
        self.set(|node| node.set_expanded(is_expanded))
    }

    pub fn opening_menu(self, is_open: bool) -> Element {
        self.expanded(is_open).set(|node| node.set_has_popup(HasPopup::Menu))
    }

    pub fn value(self, value: &str) -> Element {
        self.set(|node| node.set_value(value))
    }

    pub fn number(self, value: i32, range: &RangeInclusive<i32>, step: i32) -> Element {
        self.set(|node| {
            node.set_numeric_value(value.into());
            node.set_min_numeric_value((*range.start()).into());
            node.set_max_numeric_value((*range.end()).into());
            node.set_numeric_value_step(step.into());
        })
    }

    /// Says which item of its list it is, from 0. The parent gives the [count](Element::counting).
    pub fn item(self, index: usize) -> Element {
        self.set(|node| node.set_position_in_set(index))
    }

    pub fn counting(self, items: usize) -> Element {
        self.set(|node| node.set_size_of_set(items))
    }

    /// Sets any AccessKit property that has no method here.
    pub fn set(mut self, change: impl FnOnce(&mut Node)) -> Element {
        change(&mut self.node);
        self
    }

    fn visit(&mut self, change: &mut impl FnMut(&mut Element)) {
        change(self);
        for child in &mut self.children {
            child.visit(change);
        }
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
