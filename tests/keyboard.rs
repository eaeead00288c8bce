//! Each platform's keys, by SDL's own names for them. The layouts are those of xkeyboard-config.

use pm_othello::gfx::{Framebuffer, Rect};
use pm_othello::pm::control::{EntryField, State};
use pm_othello::pm::input::{Input, Key, Modifiers};
use pm_othello::pm::keyboard::{Held, Keyboard, KeyboardLayout, Keystroke, Platform, cap_of};
use pm_othello::pm::theme::Theme;
use sdl2::keyboard::{Keycode, Mod, Scancode as At};

const PLATFORMS: [Platform; 3] = [Platform::Linux, Platform::Windows, Platform::MacOs];
const NONE: Modifiers = Modifiers::empty();
const CTRL: Modifiers = Modifiers::CTRL;
const ALT: Modifiers = Modifiers::ALT;
const SHIFT: Modifiers = Modifiers::SHIFT;

/// The four rows of the main block, without Shift. A space is a dead key.
type Caps = [&'static str; 4];
const US: Caps = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'\\", "zxcvbnm,./"];
const BRITISH: Caps = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'#", "zxcvbnm,./"];
const DVORAK: Caps = ["1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-\\", ";qjkxbmwvz"];
const GERMAN: Caps = ["1234567890ß ", "qwertzuiopü+", "asdfghjklöä#", "yxcvbnm,.-"];
const SPANISH: Caps = ["1234567890'¡", "qwertyuiop +", "asdfghjklñ ç", "zxcvbnm,.-"];
const PORTUGUESE: Caps = ["1234567890'«", "qwertyuiop+ ", "asdfghjklçº ", "zxcvbnm,.-"];
const SWEDISH: Caps = ["1234567890+ ", "qwertyuiopå ", "asdfghjklöä'", "zxcvbnm,.-"];
const SWISS: Caps = ["1234567890' ", "qwertzuiopü ", "asdfghjklöä$", "yxcvbnm,.-"];
const FRENCH: Caps = ["&é\"'(-è_çà)=", "azertyuiop $", "qsdfghjklmù*", "wxcvbn,;:!"];
/// As later versions of SDL report it.
const FRENCH_DIGITS: Caps = ["1234567890)=", FRENCH[1], FRENCH[2], FRENCH[3]];
const BELGIAN: Caps = ["&é\"'(§è!çà)-", "azertyuiop $", "qsdfghjklmùµ", "wxcvbn,;:="];
const CZECH: Caps = ["+ěščřžýáíé= ", "qwertzuiopú)", "asdfghjklů§ ", "yxcvbnm,.-"];
const HUNGARIAN: Caps = ["123456789öüó", "qwertzuiopőú", "asdfghjkléáű", "yxcvbnm,.-"];
const TURKISH: Caps = ["1234567890*-", "qwertyuıopğü", "asdfghjklşi,", "zxcvbnmöç."];
const JAPANESE: Caps = ["1234567890-^", "qwertyuiop@[", "asdfghjkl;:]", "zxcvbnm,./"];
const RUSSIAN: Caps = ["1234567890-=", "йцукенгшщзхъ", "фывапролджэ\\", "ячсмитьбю."];

/// The place where a US keyboard has this character.
fn at(us_cap: char) -> At {
    At::from_name(&us_cap.to_string()).unwrap()
}

struct Typist {
    keyboard: Keyboard,
    caps: Caps,
}

impl Typist {
    fn new(platform: Platform, caps: Caps) -> Typist {
        let mut typist = Typist { keyboard: Keyboard::new(platform), caps };
        let layout = KeyboardLayout::new(|place| cap_of(typist.code(At::from_i32(place.into())?)));
        typist.keyboard.set_layout(layout);
        typist
    }

    fn in_field(mut self) -> Typist {
        self.keyboard.set_in_field(true);
        self
    }

    fn code(&self, place: At) -> u32 {
        let (us, ours) = (US.concat(), self.caps.concat());
        match us.chars().zip(ours.chars()).find(|&(us_cap, _)| at(us_cap) == place) {
            Some((_, ' ')) => 0,
            Some((_, cap)) => cap.into(),
            None => Keycode::from_name(place.name()).map_or(0, |it| it.into_i32() as u32),
        }
    }

    fn stroke(&self, held: Mod, place: At) -> Keystroke {
        let code = match place {
            At::LAlt => Keycode::LAlt.into_i32() as u32,
            At::RAlt => Keycode::RAlt.into_i32() as u32,
            _ => self.code(place),
        };
        Keystroke { place: place as u16, code, held: Held::from_bits_truncate(held.bits()) }
    }

    fn press(&mut self, held: Mod, place: At) -> Vec<Input> {
        self.keyboard.key_down(self.stroke(held, place), false)
    }

    fn chord(&mut self, held: Mod, place: At) -> (Modifiers, Key) {
        match self.press(held, place)[0] {
            Input::KeyDown { key, modifiers, .. } => (modifiers, key),
            ref other => panic!("{other:?}"),
        }
    }

    fn typed(&mut self, held: Mod, place: At) -> String {
        match &self.press(held, place)[1..] {
            [Input::Text(text)] => text.clone(),
            _ => String::new(),
        }
    }

    /// Whether text that the system sends after this key reaches the field.
    fn passes_text(&mut self, held: Mod, place: At) -> bool {
        self.press(held, place);
        self.keyboard.text("@".into()) == Some(Input::Text("@".into()))
    }
}

#[test]
fn the_named_keys_are_the_same_everywhere() {
    for platform in PLATFORMS {
        for (place, key) in [
            (At::Return, Key::Enter),
            (At::KpEnter, Key::Enter),
            (At::Escape, Key::Escape),
            (At::Tab, Key::Tab),
            (At::Space, Key::Space),
            (At::Backspace, Key::Backspace),
            (At::Insert, Key::Insert),
            (At::Delete, Key::Delete),
            (At::Home, Key::Home),
            (At::End, Key::End),
            (At::PageUp, Key::PageUp),
            (At::PageDown, Key::PageDown),
            (At::Left, Key::Left),
            (At::Right, Key::Right),
            (At::Up, Key::Up),
            (At::Down, Key::Down),
            (At::Pause, Key::Pause),
            (At::F1, Key::F(1)),
            (At::F12, Key::F(12)),
            (At::KpPlus, Key::Char('+')),
            (At::KpMinus, Key::Char('-')),
            (At::KpMultiply, Key::Char('*')),
            (At::LAlt, Key::Alt),
            (At::LShift, Key::Other),
        ] {
            let chord = Typist::new(platform, US).chord(Mod::CAPSMOD, place);
            assert_eq!(chord, (NONE, key), "{platform:?} {place:?}");
        }
    }
}

#[test]
fn a_square_can_be_typed_on_any_layout() {
    for caps in [US, GERMAN, FRENCH, FRENCH_DIGITS, CZECH, RUSSIAN, JAPANESE] {
        let mut typist = Typist::new(Platform::Linux, caps);
        assert_eq!(typist.chord(Mod::NOMOD, At::F), (NONE, Key::Char('f')), "{caps:?}");
        for digit in '1'..='8' {
            assert_eq!(typist.chord(Mod::NOMOD, at(digit)), (NONE, Key::Char(digit)), "{caps:?}");
        }
    }
    assert_eq!(Typist::new(Platform::Linux, FRENCH).chord(Mod::NOMOD, At::Q).1, Key::Char('a'));
}

#[test]
fn the_signs_of_help_are_where_each_layout_has_them() {
    let (plain, shift, alt_gr) = (Mod::NOMOD, Mod::RSHIFTMOD, Mod::RALTMOD);
    for (caps, plus, minus, star) in [
        (US, (shift, '='), '-', (shift, '8')),
        (BRITISH, (shift, '='), '-', (shift, '8')),
        (DVORAK, (shift, ']'), '\'', (shift, '8')),
        (RUSSIAN, (shift, '='), '-', (shift, '8')),
        (GERMAN, (plain, ']'), '/', (shift, ']')),
        (SPANISH, (plain, ']'), '/', (shift, ']')),
        (PORTUGUESE, (plain, '['), '/', (shift, '[')),
        (SWEDISH, (plain, '-'), '/', (shift, '\\')),
        (SWISS, (shift, '1'), '/', (shift, '3')),
        (FRENCH, (shift, '='), '6', (plain, '\\')),
        (FRENCH_DIGITS, (shift, '='), '6', (plain, '\\')),
        (BELGIAN, (shift, '/'), '=', (shift, ']')),
        (CZECH, (plain, '1'), '/', (alt_gr, '/')),
        (HUNGARIAN, (shift, '3'), '/', (alt_gr, '/')),
        (TURKISH, (shift, '4'), '=', (plain, '-')),
        (JAPANESE, (shift, ';'), '-', (shift, '\'')),
    ] {
        let mut typist = Typist::new(Platform::Linux, caps);
        for ((held, us_cap), sign) in [(plus, '+'), ((plain, minus), '-'), (star, '*')] {
            assert_eq!(typist.typed(held, at(us_cap)), sign.to_string(), "{caps:?}");
            let chord = typist.chord(held | Mod::LCTRLMOD, at(us_cap));
            assert_eq!(chord, (CTRL, Key::Char(sign)), "{caps:?}");
        }
    }
}

#[test]
fn outside_a_field_the_text_comes_from_the_key() {
    for (caps, held, place, text) in [
        (US, Mod::NOMOD, At::G, "g"),
        (US, Mod::LSHIFTMOD, At::G, "G"),
        (US, Mod::CAPSMOD, At::G, "G"),
        (US, Mod::LSHIFTMOD, At::Semicolon, ":"),
        (US, Mod::NOMOD, At::Space, " "),
        (US, Mod::NUMMOD, At::Kp7, "7"),
        (US, Mod::NOMOD, At::Kp7, ""),
        (US, Mod::NOMOD, At::Return, ""),
        (US, Mod::LCTRLMOD, At::G, ""),
        (US, Mod::LALTMOD, At::G, ""),
        (GERMAN, Mod::LSHIFTMOD, At::Semicolon, "Ö"),
        (GERMAN, Mod::LSHIFTMOD, At::Num8, ""),
        (FRENCH, Mod::LSHIFTMOD, At::Num2, "2"),
        (RUSSIAN, Mod::NOMOD, At::N, "т"),
    ] {
        let mut typist = Typist::new(Platform::Linux, caps);
        assert_eq!(typist.typed(held, place), text, "{held:?} {place:?}");
        assert_eq!(typist.keyboard.text("late".into()), None);
        assert_eq!(typist.in_field().typed(held, place), "");
    }
}

#[test]
fn alt_gr_alone_is_not_the_alt_that_enters_the_action_bar() {
    for platform in [Platform::Linux, Platform::Windows] {
        for (caps, key) in [
            (US, Key::Alt),
            (DVORAK, Key::Alt),
            (RUSSIAN, Key::Alt),
            (JAPANESE, Key::Alt),
            (GERMAN, Key::Other),
            (FRENCH, Key::Other),
            (BRITISH, Key::Other),
        ] {
            let mut typist = Typist::new(platform, caps);
            assert_eq!(typist.chord(Mod::RALTMOD, At::RAlt).1, key, "{caps:?}");
            let release = typist.stroke(Mod::NOMOD, At::RAlt);
            assert_eq!(typist.keyboard.key_up(release), Input::KeyUp { key });
            assert_eq!(typist.chord(Mod::RALTMOD, At::G).0, ALT, "it still opens a menu");
        }
    }
}

#[test]
fn linux_types_with_alt_gr_and_keeps_alt_and_ctrl_for_commands() {
    let mut typist = Typist::new(Platform::Linux, GERMAN).in_field();
    assert_eq!(typist.chord(Mod::RALTMOD, At::Q), (NONE, Key::Char('q')));
    assert!(typist.passes_text(Mod::RALTMOD, At::Q) && typist.passes_text(Mod::MODEMOD, At::Q));
    assert!(!typist.passes_text(Mod::LALTMOD, At::Q) && !typist.passes_text(Mod::LCTRLMOD, At::Q));
    assert_eq!(typist.chord(Mod::LGUIMOD, At::N), (NONE, Key::Char('n')));
    assert_eq!(typist.chord(Mod::NOMOD, At::Kp4), (NONE, Key::Left));
    assert_eq!(typist.chord(Mod::NUMMOD, At::Kp4), (NONE, Key::Char('4')));
}

#[test]
fn windows_types_with_ctrl_and_alt_together() {
    let mut typist = Typist::new(Platform::Windows, GERMAN).in_field();
    let alt_gr = Mod::LCTRLMOD | Mod::RALTMOD;
    assert_eq!(typist.chord(alt_gr, At::V), (NONE, Key::Char('v')));
    assert!(typist.passes_text(alt_gr, At::Q));
    assert!(typist.passes_text(Mod::LCTRLMOD | Mod::LALTMOD, At::Q));
    assert!(!typist.passes_text(Mod::LALTMOD, At::Q));
    assert_eq!(typist.chord(Mod::NOMOD, At::Kp4), (NONE, Key::Left));
}

#[test]
fn a_mac_has_hint_and_move_now_on_keys_that_its_menu_leaves_free() {
    let mut typist = Typist::new(Platform::MacOs, US);
    assert_eq!(typist.chord(Mod::LGUIMOD, At::N), (CTRL, Key::Char('n')));
    assert_eq!(typist.chord(Mod::LGUIMOD | Mod::LSHIFTMOD, At::Z), (CTRL | SHIFT, Key::Char('z')));
    for letter in ['h', 'm'] {
        assert_eq!(typist.chord(Mod::LGUIMOD, at(letter)).1, Key::Other);
        for held in [Mod::LCTRLMOD, Mod::RGUIMOD | Mod::LSHIFTMOD] {
            assert_eq!(typist.chord(held, at(letter)), (CTRL, Key::Char(letter)));
        }
    }
    assert_eq!(typist.chord(Mod::LGUIMOD, At::Q).1, Key::Other);
}

#[test]
fn a_macs_keypad_gives_digits() {
    let mut typist = Typist::new(Platform::MacOs, US);
    assert_eq!(typist.chord(Mod::NOMOD, At::Kp4), (NONE, Key::Char('4')));
    assert_eq!(typist.typed(Mod::NOMOD, At::Kp0), "0");
}

#[test]
fn option_is_alt_on_a_mac_but_types_in_a_field() {
    for option in [Mod::LALTMOD, Mod::RALTMOD] {
        let mut typist = Typist::new(Platform::MacOs, GERMAN);
        assert_eq!(typist.chord(option, At::G), (ALT, Key::Char('g')));
        let mut typist = typist.in_field();
        assert_eq!(typist.chord(option, At::LAlt), (NONE, Key::Other));
        assert_eq!(typist.chord(option, At::L), (NONE, Key::Char('l')));
        assert!(typist.passes_text(option, At::L) && !typist.passes_text(Mod::LGUIMOD, At::L));
        assert_eq!(typist.chord(option | Mod::LCTRLMOD, At::L), (ALT, Key::Char('l')));
        assert_eq!(typist.chord(option, At::F4), (ALT, Key::F(4)));
        assert_eq!(typist.chord(option, At::Left), (CTRL, Key::Left));
        assert_eq!(typist.chord(Mod::LGUIMOD | Mod::LSHIFTMOD, At::Left), (SHIFT, Key::Home));
    }
}

#[test]
fn the_enter_that_ends_a_composition_on_a_mac_does_not_also_end_the_dialog() {
    let mut typist = Typist::new(Platform::MacOs, US).in_field();
    assert_eq!(typist.keyboard.composing("たい".into()), Some(Input::Composing("たい".into())));
    assert_eq!(typist.press(Mod::NOMOD, At::Return), []);
    assert_eq!(typist.keyboard.text("対".into()), Some(Input::Text("対".into())));
    assert_eq!(typist.press(Mod::NOMOD, At::Return), [Input::key(Key::Enter)]);
}

#[test]
fn a_field_shows_a_composition_underlined_and_keeps_only_what_is_typed() {
    let area = Rect::new(0, 0, 120, EntryField::HEIGHT);
    let picture = |field: &EntryField| {
        let mut picture = Framebuffer::new(area.size());
        field.paint(&mut picture.painter(), &Theme::MONO, area, State::Focused);
        picture
    };
    let mut field = EntryField::new("ab");
    field.handle(&Input::key(Key::End), area);
    let (before, mut typed) = (picture(&field), field.clone());
    typed.handle(&Input::Text("ka".into()), area);

    field.handle(&Input::Composing("ka".into()), area);
    let (composing, finished) = (picture(&field), picture(&typed));
    let unlike: Vec<_> =
        area.points().filter(|&at| composing.pixel(at) != finished.pixel(at)).collect();
    assert!(unlike.len() > 8 && unlike.iter().all(|at| at.y == unlike[0].y), "one line is added");
    assert_eq!(field.text(), "ab");

    field.handle(&Input::Composing(String::new()), area);
    assert!(picture(&field).pixels() == before.pixels());
    field.handle(&Input::Composing("k".into()), area);
    field.handle(&Input::Text("ka".into()), area);
    assert!(picture(&field).pixels() == finished.pixels());
}
