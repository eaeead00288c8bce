//! Working the menus by keyboard.

use super::{Item, ItemKind, MenuBar, Reaction, StatusOf, TopItem, run};
use crate::pm::input::{Input, Key, Modifiers};
use crate::pm::label;

const NONE: Modifiers = Modifiers::empty();
const ALT: Modifiers = Modifiers::ALT;
const SHIFT: Modifiers = Modifiers::SHIFT;

impl<C: Copy> MenuBar<C> {
    /// Opens the system menu, or leaves it.
    pub fn toggle_system_menu(&mut self) {
        if self.is_system_menu_in_use() {
            self.close()
        } else {
            self.open(TopItem::System, Some(0))
        }
    }

    /// What the input does as a shortcut key.
    pub fn accelerate(&self, input: &Input, status: StatusOf<C>) -> Reaction<C> {
        let menus = [self.menus.bar, self.menus.system];
        match menus.into_iter().find_map(|items| with_key(items, input)) {
            Some((item, _)) if is_repeat(input) && !item.repeats => Reaction::Handled,
            Some((_, command)) if status(command).is_enabled => Reaction::Run(command),
            Some(_) => Reaction::Handled,
            None => Reaction::Ignored,
        }
    }

    pub(super) fn key(&mut self, input: &Input, status: StatusOf<C>) -> Reaction<C> {
        let (key, modifiers) = match *input {
            Input::KeyUp { key: Key::Alt } if std::mem::take(&mut self.is_alt_alone) => {
                return self.toggle_bar();
            }
            Input::KeyDown { key: Key::Alt, repeat: true, .. } => return Reaction::Ignored,
            Input::KeyDown { key, modifiers, .. } => (key, modifiers),
            Input::Text(_) if !self.is_in_use() => return self.accelerate(input, status),
            _ => return Reaction::Ignored,
        };
        self.is_alt_alone = key == Key::Alt && (modifiers - ALT).is_empty();
        let is_arrow = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
        match (modifiers, key) {
            _ if is_repeat(input) && !is_arrow => self.accelerate(input, status),
            (NONE, Key::F(10)) => self.toggle_bar(),
            (ALT, Key::Space) | (SHIFT, Key::Escape) => {
                self.toggle_system_menu();
                Reaction::Handled
            }
            (NONE | SHIFT | ALT, Key::Char(letter)) if self.is_in_use() => {
                self.type_mnemonic(letter, modifiers == ALT, status)
            }
            (ALT, Key::Char(letter)) => self.open_by_mnemonic(letter),
            (NONE, _) if self.is_in_use() => match self.navigate(key, status) {
                Reaction::Ignored => self.accelerate(input, status),
                reaction => reaction,
            },
            _ => self.accelerate(input, status),
        }
    }

    fn toggle_bar(&mut self) -> Reaction<C> {
        if self.is_in_use() {
            self.close();
        } else if !self.menus.bar.is_empty() {
            self.top = Some(TopItem::Bar(0));
        }
        Reaction::Handled
    }

    fn open_by_mnemonic(&mut self, letter: char) -> Reaction<C> {
        let Some(index) = with_mnemonic(self.menus.bar, letter) else { return Reaction::Ignored };
        self.open(TopItem::Bar(index), Some(0));
        Reaction::Handled
    }

    /// Alt may still be held from opening the pull-down, so the pull-down's letters come first.
    fn type_mnemonic(&mut self, letter: char, has_alt: bool, status: StatusOf<C>) -> Reaction<C> {
        if let Some(depth) = self.path.len().checked_sub(1) {
            if let Some(row) = with_mnemonic(self.items(depth), letter) {
                self.path[depth] = Some(row);
                return self.enter(status);
            } else if !has_alt {
                return Reaction::Refused;
            }
        }
        match self.open_by_mnemonic(letter) {
            Reaction::Ignored => Reaction::Refused,
            opened => opened,
        }
    }

    fn navigate(&mut self, key: Key, status: StatusOf<C>) -> Reaction<C> {
        let opens_cascade = matches!(self.path.last(), Some(Some(_)))
            && self.highlighted().is_some_and(|item| !item.children().is_empty());
        match (key, self.path.len()) {
            (Key::F(1), _) => {
                return Reaction::Help(
                    self.highlighted().map_or(self.menus.system_topic, |it| it.topic),
                );
            }
            (Key::Escape, 0) => self.close(),
            (Key::Escape, _) | (Key::Left, 2..) => _ = self.path.pop(),
            (Key::Up | Key::Down | Key::Enter, 0) => self.path.push(Some(0)),
            (Key::Enter, _) => return self.enter(status),
            (Key::Right, _) if opens_cascade => self.path.push(Some(0)),
            (Key::Left, _) => self.step_along_bar(self.menus.bar.len()),
            (Key::Right, _) => self.step_along_bar(1),
            (Key::Up | Key::Down | Key::Home | Key::End, open @ 1..) => self.step(key, open - 1),
            _ => return Reaction::Ignored,
        }
        Reaction::Handled
    }

    fn enter(&mut self, status: StatusOf<C>) -> Reaction<C> {
        let item = self.highlighted().filter(|_| matches!(self.path.last(), Some(Some(_))));
        match item.map(|item| &item.kind) {
            Some(&ItemKind::Choice(command)) => return run(command, status),
            Some(ItemKind::Menu(_)) => self.path.push(Some(0)),
            _ => self.step(Key::Home, self.path.len() - 1),
        }
        Reaction::Handled
    }

    /// Goes rightwards round the bar, of which the system menu is the first stop.
    fn step_along_bar(&mut self, steps: usize) {
        let stop = if let Some(TopItem::Bar(index)) = self.top { index + 1 } else { 0 };
        let stop = (stop + steps) % (self.menus.bar.len() + 1);
        let top = stop.checked_sub(1).map_or(TopItem::System, TopItem::Bar);
        if self.path.is_empty() { self.top = Some(top) } else { self.open(top, Some(0)) }
    }

    fn step(&mut self, key: Key, depth: usize) {
        let (items, current) = (self.items(depth), self.path[depth]);
        let rows = || (0..items.len()).filter(|&row| !items[row].is_separator());
        self.path[depth] = match key {
            Key::Down => rows().find(|&row| Some(row) > current).or(rows().next()),
            Key::Up => rows().rfind(|&row| Some(row) < current).or(rows().next_back()),
            Key::Home => rows().next(),
            _ => rows().next_back(),
        };
    }
}

fn is_repeat(input: &Input) -> bool {
    matches!(input, Input::KeyDown { repeat: true, .. })
}

fn with_mnemonic<C>(items: &[Item<C>], letter: char) -> Option<usize> {
    items.iter().position(|item| label::mnemonic(item.label()) == Some(letter))
}

fn with_key<C: Copy>(items: &'static [Item<C>], input: &Input) -> Option<(&'static Item<C>, C)> {
    items.iter().find_map(|item| match item.kind {
        ItemKind::Choice(command) => {
            item.keys.iter().any(|key| key.matches(input)).then_some((item, command))
        }
        _ => with_key(item.children(), input),
    })
}
