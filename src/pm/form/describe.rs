//! A form as a screen reader finds it. A prompt is no element of its own, but its field's name.

use super::control::Control;
use super::{Form, Id, Slot};
use crate::gfx::Rect;
use crate::pm::control::RowText;
use crate::pm::description::{Element, Role};
use crate::pm::menu::Status;
use crate::text::speech;

impl Form {
    /// Gives a screen reader a name for a control that has no prompt of its own. An area or a
    /// picture without such a name is left out of the description.
    pub fn set_name(&mut self, id: impl Into<Id>, name: impl Into<String>) {
        self.slot_mut(id).name = Some(name.into());
    }

    pub fn describe(&self, owner: Rect, rows: RowText) -> Element {
        let menu = self.menu.layout(self.anchors(owner)).describe(&|_| Status::ENABLED);
        let dropped = self.dropped_list(owner).map(|(index, ..)| index);
        let is_covered = dropped.is_some() || self.menu.is_in_use();
        let describe = |index: usize, inside| {
            let (slot, area) = (&self.slots[index], self.area_of(Id(index), owner));
            let state = self.state_of(index, true);
            let element = slot.control.describe(area, owner, state, rows, inside)?;
            let element = self.with_name(element, index)?.keyed(index);
            Some(element.covered_if(is_covered && !self.holds(index, dropped)))
        };
        let controls = self.describe_inside(None, &describe);
        Element::new(Role::Dialog, &self.title, self.area(owner))
            .keyed(self.serial)
            .set(accesskit::Node::set_modal)
            .focused_if(true)
            .with(controls)
            .with([menu.covered_if(dropped.is_some())])
    }

    /// What lies directly in a group box or on the notebook's page, or else in the form itself.
    fn describe_inside(
        &self,
        frame: Option<usize>,
        describe: &dyn Fn(usize, Vec<Element>) -> Option<Element>,
    ) -> Vec<Element> {
        let is_inside = |&index: &usize| {
            let is_prompt = self.slots[index].field.is_some();
            !is_prompt && self.shows(Id(index)) && self.frame_of(index) == frame
        };
        let mut inside: Vec<usize> = (0..self.slots.len()).filter(is_inside).collect();
        inside.sort_by_key(|&index| (self.slots[index].area.bottom(), self.slots[index].area.x));
        let with_contents = |index| describe(index, self.describe_inside(Some(index), describe));
        inside.into_iter().filter_map(with_contents).collect()
    }

    /// The smallest group box or notebook round a control.
    fn frame_of(&self, index: usize) -> Option<usize> {
        let area = self.slots[index].area;
        let is_round = |&(frame, slot): &(usize, &Slot)| {
            matches!(slot.control, Control::GroupBox(_) | Control::Notebook(_))
                && self.shows(Id(frame))
                && slot.area != area
                && slot.area.intersection(area) == area
        };
        let frames = self.slots.iter().enumerate().filter(is_round);
        frames.min_by_key(|(_, slot)| slot.area.height).map(|(frame, _)| frame)
    }

    /// Whether a control is `inner`, or a frame round it.
    fn holds(&self, index: usize, inner: Option<usize>) -> bool {
        std::iter::successors(inner, |&it| self.frame_of(it)).any(|it| it == index)
    }

    fn with_name(&self, element: Element, index: usize) -> Option<Element> {
        let prompt = self.slots.iter().find_map(|slot| match &slot.control {
            Control::Label(prompt) if slot.field == Some(Id(index)) => Some(&prompt.text),
            _ => None,
        });
        let slot = &self.slots[index];
        Some(match (slot.name.as_ref().or(prompt), &slot.control) {
            (None, Control::Area(_) | Control::Picture(_)) => return None,
            (None, Control::RadioGroup(_)) => {
                match self.frame_of(index).map(|it| &self.slots[it]) {
                    // The group box has said its title already.
                    Some(Slot { control: Control::GroupBox(_), .. }) => {
                        element.set(|node| node.set_role(Role::GenericContainer))
                    }
                    _ => element,
                }
            }
            (None, _) => element,
            (Some(name), Control::Label(value)) => {
                let element = element.labeled(name);
                let name = speech::headed(element.name(), &value.text);
                element.named(name)
            }
            (Some(name), _) => element.labeled(name),
        })
    }
}
