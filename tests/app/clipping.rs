//! Nothing is cut short or covered at 640 x 480, in any language.
//!
//! The screen reader's tree says which words are where, and each must be found whole in the pixels.
//! Some of its names are for the ear alone, or are a user's long text. Those are told by English:
//! whatever can be read there must be legible in the other languages too.

use std::collections::{BTreeSet, HashMap};

use accesskit::Role;
use accesskit_consumer::{NodeRef, Tree};
use pm_othello::app::Window;
use pm_othello::gfx::{Font, Framebuffer, Rect, Size};
use pm_othello::text::{self, Catalogue, LANGUAGES, game, level, training};
use pm_othello::training::{LESSONS, MIDDLE_PUZZLES};

use crate::driver::Driver;
use crate::driver::listener::{descendants, name};
use crate::driver::tour::{Tour, menu_label, with_role};
use crate::{W, catalogue, sight};

const VGA: Size = Size::new(640, 480);
/// A button that is no wider bears a picture.
const WIDEST_PICTURE: i32 = 36;
/// These have their names painted on them.
const PAINTED: [Role; 10] = [
    Role::Button,
    Role::CheckBox,
    Role::ColumnHeader,
    Role::DefaultButton,
    Role::Dialog,
    Role::MenuItem,
    Role::MenuItemCheckBox,
    Role::RadioButton,
    Role::Status,
    Role::Tab,
];
/// These are named by a prompt beside them.
const PROMPTED: [Role; 7] = [
    Role::ComboBox,
    Role::ListBox,
    Role::MultilineTextInput,
    Role::RadioGroup,
    Role::Slider,
    Role::SpinButton,
    Role::TextInput,
];

/// The names of the board are for the ear, the help wraps and scrolls, and a menu's name lies
/// outside it.
const UNREAD: [Role; 7] = [
    Role::Menu,
    Role::Grid,
    Role::GridCell,
    Role::Document,
    Role::Paragraph,
    Role::Link,
    Role::TextRun,
];

/// What became of one name or value.
#[derive(Clone, Debug)]
struct Reading {
    role: Role,
    text: String,
    must_show: bool,
    is_legible: bool,
}

fn area(node: &NodeRef) -> Option<Rect> {
    let it = node.bounding_box()?;
    Some(Rect::from_edges(it.x0 as i32, it.y0 as i32, it.x1 as i32, it.y1 as i32))
}

#[derive(Default)]
struct Reader {
    /// A list for each screen.
    readings: Vec<Vec<Reading>>,
    /// By the name of the menu or dialog, the text and its place. Most screens repeat others.
    known: HashMap<(String, String, [i32; 4]), bool>,
}

impl Reader {
    /// Reads what lies on top.
    fn look(&mut self, driver: &Driver, tree: &Tree) {
        for size in driver.sizes.into_iter().flatten() {
            let title = with_role(tree, Role::Dialog).pop().map(|it| name(&it));
            assert_eq!(size.max(VGA), VGA, "{title:?} has made its window grow");
        }
        let top = [Role::Menu, Role::Dialog].into_iter().find_map(|it| with_role(tree, it).pop());
        let top = top.unwrap_or(tree.state().root());
        let headings = with_role(tree, Role::ColumnHeader);
        let headings: Vec<String> = headings.iter().map(|it| name(it) + ": ").collect();
        // They have their names beside them only in monochrome.
        let has_swatches = name(&top) == menu_label("Options/Background color");
        let (mut picture, mut readings) = (None, Vec::new());
        for node in descendants(top) {
            let role = node.role();
            let Some(own) = area(&node).filter(|_| !UNREAD.contains(&role)) else { continue };
            let is_painted = PAINTED.contains(&role) && own.width > WIDEST_PICTURE && !has_swatches;
            // A disabled control is halftoned, but a disabled choice of a menu is merely grey.
            let must_show = is_painted && (!node.is_disabled() || top.role() == Role::Menu);
            let place = place_of_name(role, own);
            let named = headings.iter().fold(name(&node), |name, it| name.replace(it, ""));
            let value = node.value().filter(|_| role == Role::ComboBox);
            let key = node.data().keyboard_shortcut().map(str::to_owned);
            for (text, place) in [(Some(named), place), (value.or(key), own)] {
                let Some(text) = text else { continue };
                let key = (name(&top), text.clone(), [place.x, place.y, place.width, place.height]);
                let is_known = self.known.get(&key).copied().filter(|&it| it || !must_show);
                let is_legible = is_known.unwrap_or_else(|| {
                    let picture = picture.get_or_insert_with(|| real_picture(driver));
                    // The message line drops an explanation's later sentences, which the Why page has.
                    let is_abridged =
                        role == Role::Status && driver.session().explanation().is_some();
                    let mut sentences =
                        text.split(". ").take(if is_abridged { 2 } else { usize::MAX });
                    sentences.all(|sentence| shows(picture, place, sentence))
                });
                self.known.insert(key, is_legible);
                readings.push(Reading { role, text, must_show, is_legible });
            }
        }
        self.readings.push(readings);
    }
}

fn real_picture(driver: &Driver) -> Framebuffer {
    let is_open = driver.sizes[driver.active as usize].is_some();
    driver.picture_of(if is_open { driver.active } else { Window::Game })
}

/// Word by word and in one font, since the text may be wrapped or set in columns.
fn shows(picture: &Framebuffer, place: Rect, text: &str) -> bool {
    let words = text.split_whitespace().map(|word| word.trim_end_matches([',', '.', ':']));
    let words = words.filter(|word| word.contains(char::is_alphanumeric));
    sight::fonts().into_iter().any(|font| {
        let read_on = |rest: Rect, word| {
            let (found, _) = sight::find_within(picture, rest, word, font).next()?;
            Some(rest.trim(0, found.y - rest.y, 0, 0))
        };
        words.clone().try_fold(place.inset(-1), read_on).is_some()
    })
}

/// Where a node's name is painted.
fn place_of_name(role: Role, own: Rect) -> Rect {
    const ROW: i32 = 26;
    match role {
        Role::Dialog | Role::Window => Rect { height: ROW, ..own },
        _ if PROMPTED.contains(&role) => Rect::from_edges(0, own.y - ROW, own.right(), own.y + ROW),
        _ => own,
    }
}

/// Each text that is clipped in one of the languages, of which the first is English.
fn clipped(
    languages: impl IntoIterator<Item = &'static Catalogue>,
    tour: impl Fn(&mut Tour<&mut dyn FnMut(&Driver, &Tree)>),
) -> BTreeSet<String> {
    let read = |language| {
        let mut reader = Reader::default();
        text::set_system(language);
        tour(&mut Tour::new(&mut |driver: &Driver, tree: &Tree| reader.look(driver, tree)));
        reader.readings
    };
    let all: Vec<_> = languages.into_iter().map(read).collect();
    let mut clipped = BTreeSet::new();
    for screens in &all {
        assert_eq!(screens.len(), all[0].len(), "the tour has gone another way than in English");
        for (screen, english) in screens.iter().zip(&all[0]) {
            for (place, it) in screen.iter().enumerate().filter(|(_, it)| !it.is_legible) {
                let twin = english.get(place).filter(|twin| twin.role == it.role);
                if it.must_show || twin.is_some_and(|twin| twin.is_legible) {
                    clipped.insert(format!("{:?} {}", it.role, it.text));
                }
            }
        }
    }
    clipped
}

#[track_caller]
fn check(tour: impl Fn(&mut Tour<&mut dyn FnMut(&Driver, &Tree)>)) {
    let clipped = clipped(&LANGUAGES, tour);
    assert!(clipped.is_empty(), "{clipped:#?}");
}

/// Against a computer whose moves are given, in the scheme whose sides have the longer names.
fn after(moves: &str, keys: &str) -> Driver {
    let mut driver = Driver::scripted(&["--scheme", "tournament", "--level", "advanced"]);
    driver.play(moves);
    driver.keys(keys);
    driver
}

#[test]
fn every_menu_dialog_and_page_of_the_game_window() {
    check(|tour| tour.walk(|| after("f5d6", "Home")));
}

#[test]
fn every_menu_and_dialog_of_the_help_window() {
    check(|tour| tour.walk(|| after("", "F1")));
}

#[test]
fn what_follows_a_finished_game() {
    check(|tour| {
        let mut driver = after(W, "Home");
        driver.holds_engine = false;
        for keys in ["Ctrl+a", "Ctrl+Up", "Ctrl+l", "Esc Ctrl+i"] {
            driver.keys(keys);
            tour.visit(&mut driver);
        }
        driver.keys("Esc");
        driver.select(&["Study", "Record"]);
        tour.visit(&mut driver);
        driver.keys("Esc");
        driver.paste(&format!("{W}\n\nf5d6c3\n"));
        tour.visit(&mut driver);
    });
}

#[test]
fn the_1994_face_in_its_smallest_window() {
    check(|tour| {
        let mut driver = Driver::scripted(&["--1994", "--mono"]);
        driver.resize(Window::Game, Size::new(1, 1));
        tour.visit(&mut driver);
        driver.play(W);
        tour.visit(&mut driver);
        driver.resize(Window::Game, VGA);
        driver.select(&["Options", "Background color"]);
        tour.visit(&mut driver);
        tour.menus(&mut Driver::with(&["--1994"]), &[]);
    });
}

#[test]
fn the_desktop_with_its_menu_and_window_list() {
    check(|tour| {
        let mut driver = Driver::with(&["--full-screen"]);
        for keys in ["Alt+F9", "Shift+F10", "Esc F10", "Esc Alt+F4", "Esc Ctrl+Esc", "Shift+F10"] {
            driver.keys(keys);
            tour.visit(&mut driver);
        }
    });
}

#[test]
fn every_lesson_and_all_that_it_says() {
    check(|tour| {
        let mut driver = after("", "Home");
        for (index, lesson) in LESSONS.iter().enumerate() {
            driver.select(&["Study", "Lessons"]);
            driver.keys(&format!("Home {}Enter", "Down ".repeat(index)));
            tour.visit(&mut driver);
            // After a wrong move the first button has another label.
            let wider = Font::SYSTEM.width(training::try_again())
                - Font::SYSTEM.width(training::show_answer());
            let room =
                area(&with_role(&driver.tree(), Role::Status)[0]).unwrap().width - wider.max(0);
            let puzzle = MIDDLE_PUZZLES.iter().find(|puzzle| puzzle.lesson == index);
            for task in lesson.tasks.iter().chain(puzzle.map(|puzzle| &puzzle.task)) {
                let right = task.right.iter().map(|it| training::right((it.text)()));
                let wrong = task.wrong.iter().map(|it| it.text).chain([task.otherwise]);
                let wrong = wrong.map(|words| training::gives_corner("h8", "h8", words()));
                let question = training::you_are(game::black(), (task.question)());
                for text in right.chain(wrong).chain([question]) {
                    assert!(Font::SMALL.wrap(&text, room).len() <= 3, "{text}");
                }
            }
        }
    });
}

#[test]
fn whatever_a_player_panel_may_say() {
    for language in &LANGUAGES {
        let driver = Driver::with(&["--language", language.code]);
        let tree = driver.tree();
        let panel =
            with_role(&tree, Role::Label).into_iter().find(|it| name(it).starts_with(game::blue()));
        let room = area(&panel.unwrap()).unwrap().width - 16;
        for phrase in [
            game::over_the_network,
            game::by_mail,
            level::beginner,
            level::advanced,
            level::beginner_1994,
            level::advanced_1994,
            level::master_1994,
        ] {
            assert!(Font::SMALL.width(phrase()) <= room, "{}", phrase());
        }
    }
}

#[test]
fn words_that_are_too_long_are_noticed() {
    let long = catalogue::made_up(|name, english| match name {
        "set_up/swap" | "set_up/tool" => format!("{english}_and_a_great_deal_more_besides"),
        _ => english.to_owned(),
    });
    let clipped =
        clipped([text::ENGLISH, long], |tour| tour.visit(&mut after("", "[A position...]")));
    for text in ["Button Swap_and", "A click places:_and"] {
        assert!(clipped.iter().any(|it| it.contains(text)), "{text} is not among {clipped:?}");
    }
}
