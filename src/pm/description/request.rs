//! Turning what a screen reader asks of an element into inputs.

use accesskit::{Action, ActionData, ActionRequest, NodeId, Role};

use super::Element;
use super::tree::ROOT;
use crate::pm::input::{Assist, Input};

impl Element {
    /// What the request means to the window that this describes. There are no inputs if its
    /// element has gone, is disabled or is covered.
    pub fn inputs_for(&self, request: &ActionRequest) -> Vec<Input> {
        let found = self.find(ROOT, request.target_node);
        let usable = found.filter(|it| !it.is_covered && it.actions().contains(&request.action));
        usable.and_then(|element| element.inputs(request)).unwrap_or_default()
    }

    /// Which of the window's children holds the element that the request is for.
    pub fn child_holding(&self, request: &ActionRequest) -> Option<usize> {
        self.children_with_ids(ROOT).position(|(id, it)| it.find(id, request.target_node).is_some())
    }

    fn find(&self, id: NodeId, wanted: NodeId) -> Option<&Element> {
        if id == wanted {
            return Some(self);
        }
        self.children_with_ids(id).find_map(|(id, child)| child.find(id, wanted))
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let role = self.node.role();
        let has_number = matches!(role, Role::Slider | Role::SpinButton);
        let is_expanded = self.node.is_expanded();
        let offers = [
            (Action::Click, !self.on_click.is_empty()),
            (Action::Focus, !self.on_focus.is_empty()),
            (Action::ScrollIntoView, !self.on_focus.is_empty()),
            (Action::Expand, is_expanded == Some(false)),
            (Action::Collapse, is_expanded == Some(true)),
            (Action::SetTextSelection, self.text.is_some()),
            (Action::SetValue, has_number || self.text.is_some() && role != Role::Document),
            (Action::Increment, has_number),
            (Action::Decrement, has_number),
        ];
        // The keyboard can come to a greyed choice of a menu, to ask for its help.
        let is_open = |action| {
            !self.node.is_disabled()
                || action == Action::Focus
                    && matches!(role, Role::MenuItem | Role::MenuItemCheckBox)
        };
        offers.into_iter().filter(|&(it, has)| has && is_open(it)).map(|(it, _)| it).collect()
    }

    fn inputs(&self, request: &ActionRequest) -> Option<Vec<Input>> {
        let stepped =
            |steps: f64| Some(self.node.numeric_value()? + steps * self.node.numeric_value_step()?);
        let edit = match (request.action, &request.data) {
            (Action::Expand | Action::Collapse, _) if self.node.role() == Role::TreeItem => {
                Assist::Unfold(request.action == Action::Expand)
            }
            (Action::Click | Action::Expand | Action::Collapse, _) => {
                return Some(self.on_click.clone());
            }
            (Action::ScrollIntoView, _) if self.area.is_some() => return None,
            (Action::Focus | Action::ScrollIntoView, _) => return Some(self.on_focus.clone()),
            (Action::Increment, _) => Assist::Number(stepped(1.0)? as i32),
            (Action::Decrement, _) => Assist::Number(stepped(-1.0)? as i32),
            (_, Some(ActionData::NumericValue(value))) => Assist::Number(value.round() as i32),
            (_, Some(ActionData::Value(text))) if self.node.numeric_value().is_some() => {
                Assist::Number(text.trim().parse().ok()?)
            }
            (_, Some(ActionData::Value(text))) => Assist::Text(text.to_string()),
            (_, Some(ActionData::SetTextSelection(selection))) => {
                let index = |position| self.text.as_ref()?.index_of(position, request.target_node);
                Assist::Select { anchor: index(selection.anchor)?, caret: index(selection.focus)? }
            }
            _ => return None,
        };
        let approach = self.on_focus.iter().filter(|_| !self.has_focus).cloned();
        Some(approach.chain([edit.into()]).collect())
    }
}
