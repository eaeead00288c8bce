//! What a person does at the keyboard and with the mouse, and what they see.

use pm_othello::app::{Event, Window};
use pm_othello::engine::Report;
use pm_othello::gfx::{Color, Framebuffer, Point, Rect};
use pm_othello::pm::input::{Button, Input, Key, Modifiers};

use super::Driver;
use crate::{menu_keys, sight};

fn parse_key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        "Esc" => Key::Escape,
        "Tab" => Key::Tab,
        "Space" => Key::Space,
        "Backspace" => Key::Backspace,
        "Ins" => Key::Insert,
        "Del" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PgUp" => Key::PageUp,
        "PgDn" => Key::PageDown,
        "Left" => Key::Left,
        "Right" => Key::Right,
        "Up" => Key::Up,
        "Down" => Key::Down,
        "Alt" => Key::Alt,
        _ => name.parse().map(Key::Char).unwrap_or_else(|_| Key::F(name[1..].parse().unwrap())),
    }
}

impl Driver {
    pub fn input(&mut self, input: Input) {
        self.send(Event::Input(self.active, input));
    }

    /// Chooses an item of the game window's menus by its label, such as `Variation > Delete`.
    #[track_caller]
    pub fn menu(&mut self, item: &str) {
        self.keys(&menu_keys::keys_for(item, self.session().is_1994()));
    }

    /// Keys with spaces between, and menu items in brackets: `[Level...] Down Enter Ctrl+Shift+z`.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) {
        if let Some((before, rest)) = keys.split_once('[')
            && let Some((item, after)) = rest.split_once(']')
        {
            self.keys(before);
            self.menu(item);
            return self.keys(after);
        }
        for mut name in keys.split(' ').filter(|name| !name.is_empty()) {
            let mut modifiers = Modifiers::empty();
            while let Some((modifier, rest)) = name.split_once('+').filter(|(it, _)| !it.is_empty())
            {
                modifiers |= Modifiers::from_name(&modifier.to_uppercase()).unwrap();
                name = rest;
            }
            self.press(parse_key(name), modifiers);
        }
    }

    /// With the text that the key types, as a desktop sends it.
    pub fn press(&mut self, key: Key, modifiers: Modifiers) {
        let window = self.active;
        self.input(Input::chord(modifiers, key));
        match key {
            _ if !modifiers.is_empty() => {}
            Key::Char(character) => self.send(Event::Input(window, Input::Text(character.into()))),
            Key::Space => self.send(Event::Input(window, Input::Text(" ".into()))),
            _ => {}
        }
        self.input(Input::KeyUp { key });
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.input(Input::key(Key::Other));
            self.input(Input::Text(character.into()));
        }
    }

    pub fn paste(&mut self, text: &str) {
        text.clone_into(&mut self.clipboard);
        self.keys("Ctrl+v");
    }

    /// Types a square and presses Enter.
    pub fn place(&mut self, square: &str) {
        square.chars().for_each(|character| self.press(Key::Char(character), Modifiers::empty()));
        self.keys("Enter");
    }

    /// Plays each move: by keyboard for a person, and through the held engine for the computer.
    pub fn play(&mut self, transcript: &str) {
        for square in transcript.as_bytes().chunks(2).map(|it| str::from_utf8(it).unwrap()) {
            if self.session().turn().is_computers_turn() {
                let plies = self.game().line.plies();
                self.report(Report::Move(square.parse().unwrap()));
                while self.game().line.plies() == plies {
                    self.wait(100);
                }
            } else {
                self.place(square);
            }
        }
    }

    /// Makes the second player a person, in the settings.
    pub fn two_people() -> Driver {
        let mut driver = Driver::new();
        driver.keys("[Settings...] Alt+e Home Enter");
        driver
    }

    /// Against a computer whose moves the test gives.
    pub fn scripted(flags: &[&str]) -> Driver {
        Driver { holds_engine: true, ..Driver::with(flags) }
    }

    pub fn picture_of(&self, window: Window) -> Framebuffer {
        let mut picture =
            Framebuffer::new(self.sizes[window as usize].expect("the window is open"));
        self.app.paint(window, &mut picture);
        picture
    }

    pub fn picture(&self) -> Framebuffer {
        self.picture_of(self.active)
    }

    pub fn sees(&self, text: &str) -> bool {
        sight::reads(&self.picture(), text)
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        if !self.sees(text) {
            let path = format!("{}/unexpected.png", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, self.picture().to_png()).unwrap();
            panic!("{text:?} is not on the screen, which is saved as {path}");
        }
    }

    /// Where a label in black is, from the top down.
    #[track_caller]
    pub fn labels(&self, text: &str) -> Vec<Rect> {
        self.expect(text);
        let found = sight::find(&self.picture(), text).into_iter();
        found.filter(|&(_, color)| color == Color::Black).map(|(place, _)| place).collect()
    }

    /// Whether a choice of the open menu is greyed.
    #[track_caller]
    pub fn is_greyed(&self, label: &str) -> bool {
        self.expect(label);
        sight::find(&self.picture(), label).iter().any(|&(_, color)| color == Color::DarkGray)
    }

    pub fn click_at(&mut self, at: Point) {
        self.input(Input::PointerMove { at });
        self.input(Input::press(at));
        self.input(Input::release(at));
    }

    pub fn double_click_at(&mut self, at: Point) {
        self.click_at(at);
        self.input(Input::ButtonDown {
            button: Button::Left,
            at,
            clicks: 2,
            modifiers: Modifiers::empty(),
        });
        self.input(Input::release(at));
    }

    /// The lowest place with this text, as buttons are at the bottom.
    #[track_caller]
    pub fn spot(&self, text: &str) -> Point {
        self.expect(text);
        sight::find(&self.picture(), text).last().unwrap().0.center()
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.click_at(self.spot(text));
    }

    /// Clicks along a path through the menus.
    #[track_caller]
    pub fn choose(&mut self, path: &[&str]) {
        for label in path {
            self.click_at(self.labels(label)[0].center());
        }
    }

    pub fn square(&self, name: &str) -> Rect {
        sight::cell(sight::board(&self.picture()), name.parse().unwrap())
    }

    pub fn click_square(&mut self, name: &str) {
        self.click_at(self.square(name).center().offset(3, 2));
    }

    /// The colour of a square, off its middle where marks are.
    pub fn color_of(&self, name: &str) -> Color {
        self.picture().pixel(self.square(name).center().offset(7, 5)).unwrap()
    }
}
