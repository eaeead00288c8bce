//! What the keyboard and the pointer do to a form.

use super::control::Control;
use super::{Form, FormEvent, Id, Moving, Role, WindowCommand};
use crate::gfx::{Point, Rect};
use crate::pm::control::{Response, RowText};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::menu::{Reaction, Status};
use crate::pm::tracking::{self, Step};

/// What a control needs to know of the form's surroundings.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    owner: Rect,
    rows: RowText<'a>,
}

impl Form {
    /// A form is modal: it takes every input. `rows` supplies its list, if that stores none.
    pub fn handle(&mut self, input: &Input, owner: Rect, rows: RowText) -> Option<FormEvent> {
        let around = Surroundings { owner, rows };
        if let Some(moving) = self.moving {
            self.continue_move(moving, input, owner);
            return None;
        }
        if let Some((index, ..)) = self.dropped_list(owner) {
            self.pointer_capture = None;
            return self.send(index, input, around).flatten();
        }
        match self.menu.handle(input, self.anchors(owner), &|_| Status::ENABLED) {
            Reaction::Ignored => {}
            Reaction::Handled | Reaction::Refused => return None,
            Reaction::Help(topic) => return Some(FormEvent::Help(topic)),
            Reaction::Run(WindowCommand::Move) => {
                self.moving = Some(Moving::ByKeys { from: self.shift });
                return None;
            }
            Reaction::Run(_) | Reaction::Close => return Some(FormEvent::Cancel),
        }
        match (self.filter, self.focused().map(Id), input) {
            (Some((field, list)), Some(focus), Input::Text(text) | Input::Composing(text))
                if focus == list && !text.trim().is_empty() =>
            {
                self.focus(field);
                self.send(field.0, &Input::key(Key::End), around);
            }
            (Some((field, list)), Some(focus), Input::KeyDown { key: Key::Down, .. })
                if focus == field =>
            {
                self.focus(list);
                return None;
            }
            _ => {}
        }
        match *input {
            Input::KeyDown { key, modifiers, repeat } => {
                self.handle_key(key, modifiers, repeat, input, around)
            }
            Input::Assist(Assist::Focus(at)) => {
                self.focus(Id(self.slot_at(at, owner).filter(|&it| self.is_tab_stop(it))?));
                None
            }
            Input::Text(_) | Input::Paste(_) | Input::Composing(_) | Input::Assist(_) => {
                self.send(self.focused()?, input, around).flatten()
            }
            _ => self.handle_pointer(input, around),
        }
    }

    fn continue_move(&mut self, moving: Moving, input: &Input, owner: Rect) {
        let (corner, middle) = (self.area(owner).origin(), owner.centered(self.size()).origin());
        match (moving, input, tracking::step(input)) {
            (Moving::Dragged { grip }, &Input::PointerMove { at }, _) => {
                self.shift = at - grip - middle;
            }
            (Moving::ByKeys { .. }, _, Some(Step::By(step))) => self.shift = corner + step - middle,
            (Moving::ByKeys { from }, _, Some(Step::Undo)) => {
                (self.shift, self.moving) = (from, None);
            }
            (_, Input::ButtonUp { .. }, _) | (_, _, Some(Step::Keep | Step::Undo)) => {
                self.moving = None;
            }
            _ => {}
        }
    }

    /// `None` if the control had no use for the input.
    fn send(
        &mut self,
        index: usize,
        input: &Input,
        around: Surroundings,
    ) -> Option<Option<FormEvent>> {
        let (id, area) = (Id(index), self.area_of(Id(index), around.owner));
        Some(match self.slots[index].control.handle(input, area, around.owner, around.rows) {
            Response::Ignored => return None,
            Response::Handled => None,
            Response::Pressed => self.click(index),
            Response::Changed => Some(FormEvent::Changed(id)),
            Response::Chosen if matches!(self.slots[index].control, Control::Notebook(_)) => {
                self.focus_on_page();
                None
            }
            Response::Chosen => Some(FormEvent::Chosen(id)),
            Response::Heading(column) => Some(FormEvent::Heading(id, column)),
            Response::Clicked(at) => Some(FormEvent::Clicked(id, at)),
            Response::Copy(text) => Some(FormEvent::Copy(id, text)),
            Response::Paste => Some(FormEvent::Paste),
        })
    }

    fn click(&self, index: usize) -> Option<FormEvent> {
        let slot = &self.slots[index];
        slot.is_enabled.then_some(match slot.role {
            Role::Ordinary => FormEvent::Pressed(Id(index)),
            Role::Cancel => FormEvent::Cancel,
            Role::Help => FormEvent::Help(self.topic_of(index)),
        })
    }

    fn handle_pointer(&mut self, input: &Input, around: Surroundings) -> Option<FormEvent> {
        let frame = self.frame(around.owner);
        let under = input.position().and_then(|at| self.slot_at(at, around.owner));
        let target = match *input {
            Input::ButtonDown { button: Button::Left, at, .. } if frame.title().contains(at) => {
                self.moving = Some(Moving::Dragged { grip: at - frame.area.origin() });
                None
            }
            Input::ButtonDown { button, .. } => {
                let index = under?;
                // Help leaves the focus where it was, as in 1994.
                if self.is_tab_stop(index) && self.slots[index].role != Role::Help {
                    self.focus = under;
                }
                if button == Button::Left {
                    self.pointer_capture = under;
                }
                under
            }
            Input::ButtonUp { button: Button::Left, .. } | Input::Deactivate => {
                self.pointer_capture.take()
            }
            Input::Wheel { .. } => under,
            _ => self.pointer_capture,
        };
        self.send(target?, input, around).flatten()
    }

    /// The control that takes the pointer at this point. Of a notebook, that is all but its page.
    fn slot_at(&self, at: Point, owner: Rect) -> Option<usize> {
        let takes_pointer = |&index: &usize| {
            let (slot, area) = (&self.slots[index], self.area_of(Id(index), owner));
            let is_over = match &slot.control {
                Control::Notebook(it) => area.contains(at) && !it.page_area(area).contains(at),
                Control::GroupBox(_) | Control::Label(_) => false,
                _ => area.contains(at),
            };
            is_over && slot.is_enabled && self.shows(Id(index))
        };
        (0..self.slots.len()).rfind(takes_pointer)
    }

    /// Moves the focus to the first control of the notebook's top page.
    pub fn focus_on_page(&mut self) {
        let is_on_page = |&it: &usize| self.slots[it].page.is_some() && self.is_tab_stop(it);
        if let Some(first) = (0..self.slots.len()).find(is_on_page) {
            self.focus(Id(first));
        }
    }

    fn handle_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        is_repeat: bool,
        input: &Input,
        around: Surroundings,
    ) -> Option<FormEvent> {
        let focused = self.focused();
        match key {
            Key::Escape | Key::Enter | Key::F(1) if is_repeat => return None,
            Key::Escape => return Some(FormEvent::Cancel),
            Key::F(1) => {
                return Some(FormEvent::Help(focused.map_or(self.topic, |it| self.topic_of(it))));
            }
            Key::Tab => return self.tab(modifiers.contains(Modifiers::SHIFT)),
            Key::Char(letter) if modifiers == Modifiers::ALT => return self.mnemonic(letter),
            Key::Up | Key::PageUp | Key::PageDown if modifiers == Modifiers::ALT => {
                if let Some((notebook, _)) = self.notebook() {
                    self.focus(Id(notebook));
                    return self.send(notebook, input, around).flatten();
                }
            }
            _ => {}
        }
        // On a tab too, Enter presses the default button.
        let is_for_control =
            key != Key::Enter || focused != self.notebook().map(|(index, _)| index);
        if is_for_control && let Some(event) = self.send(focused?, input, around) {
            return event;
        }
        match key {
            Key::Enter => self.click(self.enter_button()?),
            Key::Left | Key::Up => self.tab(true),
            Key::Right | Key::Down => self.tab(false),
            _ if is_repeat => None,
            Key::Char(letter) if !modifiers.contains(Modifiers::CTRL) => {
                self.mnemonic_without_alt(letter)
            }
            _ => Some(FormEvent::Key(Id(focused?), key)),
        }
    }

    fn tab(&mut self, is_backwards: bool) -> Option<FormEvent> {
        let (from, count) = (self.focused()?, self.slots.len());
        let step = if is_backwards { count - 1 } else { 1 };
        let mut others = (1..=count).map(|steps| (from + steps * step) % count);
        let next = others.find(|&index| self.is_tab_stop(index))?;
        self.focus(Id(next));
        None
    }

    /// Without Alt a letter also comes as text, so it must not lead to a field that would take it.
    fn mnemonic_without_alt(&mut self, letter: char) -> Option<FormEvent> {
        let (index, _) = self.find_mnemonic(letter)?;
        let leads_to_field =
            matches!(self.slots[index].control, Control::Label(_) | Control::Notebook(_));
        if leads_to_field || !self.shows(Id(index)) { None } else { self.mnemonic(letter) }
    }

    /// The slot, and the place among its labels. What shows comes first, then a notebook's tabs,
    /// and last what is on another page, though no push button is pressed unseen.
    fn find_mnemonic(&self, letter: char) -> Option<(usize, usize)> {
        let is_unseen_button = |index: usize| {
            !self.shows(Id(index)) && matches!(self.slots[index].control, Control::PushButton(_))
        };
        let usable =
            (0..self.slots.len()).filter(|&it| self.is_enabled(it) && !is_unseen_button(it));
        let found = usable.filter_map(|index| {
            let mnemonics = self.slots[index].control.mnemonics();
            Some((index, mnemonics.iter().position(|&it| it == Some(letter))?))
        });
        let notebook = self.notebook().map(|(index, _)| index);
        found.min_by_key(|&(index, _)| (!self.shows(Id(index)), Some(index) == notebook))
    }

    /// A prompt's mnemonic leads to its field, and a tab's into its page: to the control with
    /// the same mnemonic, or else to the first.
    fn mnemonic(&mut self, letter: char) -> Option<FormEvent> {
        let (index, place) = self.find_mnemonic(letter)?;
        let shows = self.shows(Id(index));
        let slot = &mut self.slots[index];
        let target = slot.field.unwrap_or(Id(index));
        let response = match &mut slot.control {
            Control::PushButton(_) => return self.click(index),
            Control::CheckBox(check_box) => check_box.toggle(),
            Control::RadioGroup(group) => group.select(place),
            Control::Notebook(notebook) => notebook.turn_to(place),
            _ => Response::Handled,
        };
        self.focus(target);
        if matches!(self.slots[index].control, Control::Notebook(_)) {
            match self.find_mnemonic(letter).filter(|&(same, _)| same != index) {
                Some((same, _)) => self.focus(self.slots[same].field.unwrap_or(Id(same))),
                None => self.focus_on_page(),
            }
        }
        (response == Response::Changed || !shows).then_some(FormEvent::Changed(Id(index)))
    }
}
