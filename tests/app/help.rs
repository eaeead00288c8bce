//! The help window.

#[path = "../support/compiled_help.rs"]
mod compiled_help;

use std::fs;

use pm_othello::app::{Event, Window};
use pm_othello::gfx::{Color, Font, Point, Size};
use pm_othello::manual::{self, Panel};
use pm_othello::pm::input::Input;
use pm_othello::pm::label;
use pm_othello::text::help;

use crate::driver::Driver;
use crate::samples::sample;

const OTHER_BOOK: &str = ":userdoc.\n:h1.First\n:p.One.\n:h1 res=2111.Their new\n:p.Two.\n:h1.Help for Hint\n:p.Three.\n:euserdoc.\n";

/// The title of the panel or list on show, which Copy gives first.
fn title(driver: &mut Driver) -> String {
    assert_eq!(driver.active, Window::Help);
    driver.keys("Ctrl+Ins");
    driver.clipboard.lines().next().unwrap().to_owned()
}

fn in_help() -> Driver {
    let mut driver = Driver::new();
    driver.keys("F1");
    driver
}

#[test]
fn every_panel_is_reached_by_keyboard_and_every_link_followed() {
    let book = manual::built_in();
    let mut driver = in_help();
    driver.keys("Ctrl+c Ctrl+* Home");
    for panel in &book.panels {
        driver.keys("Enter");
        assert_eq!(title(&mut driver), panel.title);
        for link in &panel.links {
            driver.keys("Tab");
            // The others begin lessons.
            if let Some(target) = link.target {
                driver.keys("Enter");
                assert_eq!(title(&mut driver), book.panels[target].title);
                driver.keys("Esc");
            }
        }
        driver.keys("Esc Down");
    }
}

#[test]
fn every_title_fits_the_window_as_it_opens() {
    let too_long = |panel: &&Panel| Font::SYSTEM.width(&panel.title) > 380 - 16 - 54 - 12;
    for language in &pm_othello::text::LANGUAGES {
        let book = pm_othello::text::in_language(language, manual::built_in);
        let titles: Vec<_> = book.panels.iter().filter(too_long).map(|it| &it.title).collect();
        assert!(titles.is_empty(), "{titles:?}");
    }
}

#[test]
fn f1_opens_the_panel_for_a_choice_a_dialog_or_its_control() {
    for (keys, wanted) in [
        ("F1", "About Othello"),
        ("Enter F1", "The game window"),
        ("F10 F1", "Help for Game"),
        ("Alt+o Down F1", "Help for Advanced"),
        ("[Settings...] Alt+l Tab F1", "Help for Background color"),
        ("Shift+Esc Down F1", "Help for Move"),
        ("[Product information...] F1", "Help for OK"),
        ("[Product information...] Tab Enter", "Help for Product information dialog"),
        ("[Settings...] F1", "Choosing the players"),
        ("[Settings...] Shift+Tab F1", "Help for Settings"),
        ("[Help index]", "Index"),
        ("[General help]", "About Othello"),
        ("[Keys help]", "Keys help"),
        ("[Using help]", "Using help"),
        ("F1 Ctrl+s F1", "Help for Search"),
    ] {
        let mut driver = Driver::new();
        driver.keys(keys);
        assert_eq!(title(&mut driver), wanted, "{keys}");
    }
}

#[test]
fn links_and_buttons_work_by_mouse() {
    let mut driver = in_help();
    driver.input(Input::Wheel { at: Point::new(100, 100), notches: 100 });
    driver.click("Copyright notice");
    driver.expect("MIT");
    driver.click("Previous");
    driver.expect("Related information:");
    driver.click("Index");
    driver.double_click_at(driver.spot("C-squares"));
    assert_eq!(title(&mut driver), "X-squares and C-squares");
}

#[test]
fn esc_walks_back_and_then_closes_only_help() {
    let mut driver = in_help();
    driver.keys("Tab Enter Esc");
    assert_eq!(title(&mut driver), "About Othello");
    for keys in ["Esc", "F1 Alt+F4", "F1 F3"] {
        driver.keys(keys);
        assert!(
            driver.app.window(Window::Help).is_none()
                && !driver.has_quit
                && driver.active == Window::Game
        );
    }
}

#[test]
fn alt_f6_switches_windows_and_the_game_goes_on() {
    let mut driver = in_help();
    driver.keys("Alt+F6");
    driver.place("f5");
    driver.keys("Alt+F6");
    assert_eq!(
        (driver.transcript().as_str(), title(&mut driver).as_str()),
        ("f5", "About Othello")
    );
}

#[test]
fn the_contents_expand_and_collapse() {
    let mut driver = in_help();
    driver.resize(Window::Help, Size::new(380, 700));
    driver.keys("Ctrl+c");
    driver.click_at(Point::new(15, driver.spot("Help for Game").y - 2));
    driver.expect("Help for Hint");
    driver.keys(&format!("Down - {}+", "Down ".repeat(10)));
    assert!(
        !driver.sees("Help for Hint")
            && driver.sees("Help for Keys help")
            && !driver.sees("Help for OK")
    );
    driver.keys("*");
    driver.expect("Help for OK");
    driver.keys("Ctrl+-");
    assert!(!driver.sees("Help for Keys help"));
}

#[test]
fn search_finds_words_in_this_section_in_all_and_in_the_index() {
    let mut driver = in_help();
    let search = |driver: &mut Driver, text, scope| {
        driver.keys("Ctrl+s");
        driver.type_text(text);
        driver.keys(&format!("Alt+{scope} Enter"));
    };
    search(&mut driver, "DIAG*", 't');
    assert!(driver.picture().pixels().contains(&Color::Red));
    search(&mut driver, "wansch", 'a');
    driver.keys("Enter");
    assert_eq!(title(&mut driver), "Copyright notice");
    search(&mut driver, "*squares", 'i');
    assert!(driver.sees("C-squares") && driver.sees("X-squares") && !driver.sees("Corners"));
    search(&mut driver, "zugzwang", 'a');
    driver.expect("No matches");
}

#[test]
fn search_looks_in_all_sections_at_first() {
    let mut driver = in_help();
    driver.keys("F9 Ctrl+s");
    driver.type_text("monochrome");
    driver.keys("Enter Ctrl+Ins");
    assert!(
        driver.clipboard.contains("\nAbout Othello\n") && driver.clipboard.contains("\nNote\n")
    );
}

#[test]
fn a_letter_in_the_index_goes_to_its_main_entries() {
    let mut driver = in_help();
    let source = ":userdoc.\n:h1.Fruit\n:i1 id=a.Apples\n:h1.Kind\n:i2 refid=a.Cox\n\
                  :h1.One\n:i1.Cherries\n:h1.Two\n:i1.Currants\n:euserdoc.\n";
    fs::write(driver.file("fruit.ipf"), source).unwrap();
    driver.send(Event::Dropped(Window::Help, driver.file("fruit.ipf")));
    driver.keys("Ctrl+i");
    for wanted in ["One", "Two", "One"] {
        driver.keys("c Enter");
        assert_eq!(title(&mut driver), wanted);
        driver.keys("Esc");
    }
}

#[test]
fn alt_with_its_letter_does_what_a_click_on_each_button_does() {
    for language in ["en", "de"] {
        let in_first_panel = || {
            let mut driver = Driver::with(&["--language", language]);
            driver.keys("F1");
            open_book(&mut driver);
            driver.keys("Enter");
            driver
        };
        // Starting the program chooses the language of the labels.
        in_first_panel();
        let labels = [
            help::previous(),
            help::search_button(),
            help::print_button(),
            help::index_button(),
            help::contents_button(),
            help::back(),
            help::forward(),
        ];
        for label in labels {
            let (mut clicked, mut typed) = (in_first_panel(), in_first_panel());
            if label == help::back() {
                clicked.click(&label::plain(help::forward()));
                typed.click(&label::plain(help::forward()));
            }
            let before = typed.picture();
            clicked.click(&label::plain(label));
            typed.keys(&format!("Alt+{}", label::mnemonic(label).unwrap()));
            assert!(typed.picture() != before && typed.picture() == clicked.picture(), "{label}");
        }
    }
}

#[test]
fn viewed_pages_are_listed_latest_first() {
    let mut driver = in_help();
    driver.keys("Tab Enter F9 Ctrl+h Ctrl+Ins");
    assert_eq!(
        driver.clipboard,
        "Viewed Pages\n\nKeys in the help window\nPlaying the game\nAbout Othello\n"
    );
}

#[test]
fn text_reflows_to_the_window() {
    let mut driver = in_help();
    let rest = "each red on one face";
    let narrow = crate::sight::find(&driver.picture(), "red on one")[0].0.y;
    driver.resize(Window::Help, Size::new(900, 400));
    assert!(driver.spot(rest).y < narrow);
}

#[test]
fn copy_to_file_and_print_write_text() {
    let mut driver = in_help();
    driver.keys("Ctrl+f Enter Alt+p Alt+a Enter a l l Enter");
    let [one, all] =
        ["help.txt", "all.txt"].map(|name| fs::read_to_string(driver.file(name)).unwrap());
    assert!(
        one.starts_with("About Othello\n") && !one.contains("Wansch") && all.contains("Wansch")
    );
}

#[test]
fn the_inner_window_minimizes_and_comes_back() {
    let mut driver = in_help();
    let before = driver.picture();
    driver.keys("Alt+- n");
    assert!(!driver.sees("two players"));
    driver.keys("Enter");
    assert!(driver.picture() == before);
}

#[test]
fn a_users_file_answers_f1_by_number_or_title_and_ours_does_the_rest() {
    let mut driver = in_help();
    fs::write(driver.file("other.ipf"), OTHER_BOOK).unwrap();
    driver.keys("Ctrl+o Alt+f Down Enter");
    assert_eq!(title(&mut driver), "First");
    for (keys, text) in [("F1", "Two."), ("h", "Three."), ("End F1", "give up the game")] {
        driver.keys("Alt+F6 Alt+g");
        driver.keys(if keys == "h" { "Down Down Down Down Down Down F1" } else { keys });
        driver.expect(text);
    }
}

#[test]
fn a_users_file_is_remembered_only_on_request() {
    let mut driver = in_help();
    let path = driver.file("other.ipf");
    fs::write(&path, OTHER_BOOK).unwrap();
    driver.restart(&["--help-file", path.to_str().unwrap()]);
    for (keys, wanted) in [
        ("Esc", "Help for New"),
        ("Ctrl+o Alt+f Down Enter Alt+v r", "Their new"),
        ("Alt+v b", "Help for New"),
    ] {
        driver.keys("F1");
        driver.keys(keys);
        driver.restart(&[]);
        driver.keys("Alt+g F1");
        assert_eq!(title(&mut driver), wanted, "{keys}");
        driver.keys("Alt+F4");
    }
}

#[test]
fn a_foreign_file_is_named_and_our_help_stays() {
    let mut driver = in_help();
    fs::write(driver.file("win.hlp"), b"?_\x03\0 and so on").unwrap();
    driver.send(Event::Dropped(Window::Help, driver.file("win.hlp")));
    driver.expect("Windows help");
    driver.keys("Enter");
    assert_eq!(title(&mut driver), "About Othello");
}

#[test]
#[cfg_attr(not(samples), ignore = "OTHELLO_SAMPLES is not set")]
fn every_panel_of_every_sample_can_be_shown() {
    let mut folders = vec![sample("help")];
    let mut shown = 0;
    while let Some(path) = folders.pop() {
        folders.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        let Ok(book) = pm_othello::io::help_file::load(&path) else { continue };
        let mut driver = in_help();
        fs::copy(&path, driver.file("book")).unwrap();
        driver.send(Event::Dropped(Window::Help, driver.file("book")));
        if driver.sees("cannot be shown") {
            // Its included files were not copied.
            continue;
        }
        driver.keys("Ctrl+c Ctrl+* Home");
        for panel in
            book.panels.iter().filter(|it| it.is_in_contents() && !it.title.is_empty()).take(40)
        {
            driver.keys("Enter Tab");
            assert_eq!(title(&mut driver), panel.title, "{}", path.display());
            driver.picture();
            driver.keys("Esc Down");
            shown += 1;
        }
    }
    assert!(shown > 50, "{shown}");
}

#[test]
fn the_1994_face_has_help_for_what_it_has_and_no_more() {
    let mut driver = Driver::with(&["--1994"]);
    driver.keys("[Keys help] Ctrl+Ins");
    assert!(driver.clipboard.contains("Ctrl+H") && !driver.clipboard.contains("Ctrl+L"));
    driver.keys("Ctrl+i Ctrl+Ins");
    assert!(driver.clipboard.contains("Hint") && !driver.clipboard.contains("Library"));
    driver.keys("Ctrl+s");
    driver.type_text("network");
    driver.keys("Enter");
    driver.expect("No matches");
    driver.keys("Enter Esc Alt+F6 Shift+Esc 1 [Help index] Ctrl+Ins");
    assert!(driver.clipboard.contains("Library"));
}

#[test]
fn the_dialog_of_a_dropped_file_has_its_help_in_the_1994_face_too() {
    let mut driver = Driver::with(&["--1994"]);
    fs::write(driver.file("two.txt"), "f5d6c3\nf5f6e6\n").unwrap();
    driver.send(Event::Dropped(Window::Game, driver.file("two.txt")));
    driver.keys("F1");
    assert_eq!(title(&mut driver), "Choosing games from a file");
    driver.keys("Ctrl+i Ctrl+Ins");
    assert!(driver.clipboard.contains("Hint") && !driver.clipboard.contains("Library"));
}

/// The compiled help of the other tests, marked as an `.INF` book, with its second panel not hidden.
fn open_book(driver: &mut Driver) {
    let mut book = compiled_help::compiled_help();
    let second = book.windows(3).position(|bytes| bytes == b"\x62\x01\x08").unwrap();
    (book[3], book[second]) = (0x01, 0x22);
    fs::write(driver.file("book.inf"), book).unwrap();
    driver.send(Event::Dropped(Window::Help, driver.file("book.inf")));
}

fn in_a_book() -> Driver {
    let mut driver = in_help();
    open_book(&mut driver);
    driver
}

#[test]
fn a_book_opens_at_its_contents_and_is_read_with_back_and_forward() {
    assert!(!in_help().sees("Forward"));
    let mut driver = in_a_book();
    assert_eq!(title(&mut driver), "Contents");
    for (keys, wanted) in [
        ("Alt+f", "First"),
        ("Alt+b", "First"),
        ("Alt+f", "Second"),
        ("Alt+f", "Second"),
        ("Alt+t", "Contents"),
        ("Esc", "Second"),
    ] {
        driver.keys(keys);
        assert_eq!(title(&mut driver), wanted, "{keys}");
    }
    for (button, wanted) in [("Back", "First"), ("Forward", "Second"), ("Contents", "Contents")] {
        driver.click(button);
        assert_eq!(title(&mut driver), wanted, "{button}");
    }
}

#[test]
fn a_book_gives_the_window_its_title() {
    let mut driver = in_a_book();
    assert!(driver.sees("Book") && !driver.sees("Othello Help Window"));
    assert_eq!(driver.app.window(Window::Help).unwrap().title, "Book");
    driver.keys("Alt+v b");
    assert!(driver.sees("Othello Help Window") && !driver.sees("Forward"));
}

fn help_for_new(driver: &mut Driver) -> String {
    if driver.active == Window::Help {
        driver.keys("Alt+F6");
    }
    driver.keys("Alt+g F1");
    title(driver)
}

#[test]
fn the_originals_file_is_opened_from_the_game_window_and_serves_the_1994_face_from_then_on() {
    for (flags, menu) in [(&[][..], "[Original help file...]"), (&["--1994"], "Shift+Esc h")] {
        let mut driver = Driver::with(flags);
        fs::write(driver.file("othello.ipf"), OTHER_BOOK).unwrap();
        driver.keys(menu);
        driver.expect("OTHELLO.HLP");
        driver.keys("Alt+f Down Enter");
        assert_eq!(title(&mut driver), "First");
        let in_this_face = if flags.is_empty() { "Help for New" } else { "Their new" };
        assert_eq!(help_for_new(&mut driver), in_this_face);

        driver.restart(&["--1994"]);
        assert_eq!(help_for_new(&mut driver), "Their new");
        driver.keys("Alt+F6 Shift+Esc 1");
        assert_eq!(help_for_new(&mut driver), "Help for New");
        driver.keys("Alt+F6 [1994 face]");
        assert_eq!(help_for_new(&mut driver), "Their new");

        driver.keys("Alt+v b");
        driver.restart(&["--1994"]);
        assert_eq!(help_for_new(&mut driver), "Help for New");

        driver.restart(flags);
        if flags.is_empty() {
            driver.menu("1994 face");
        }
        driver.keys(menu);
        assert_eq!(title(&mut driver), "First", "it is still named, and opens with one choice");
        assert_eq!(help_for_new(&mut driver), in_this_face);
    }
}

#[test]
fn another_file_can_be_named_as_the_original_also_when_the_first_has_gone() {
    let mut driver = in_help();
    fs::write(driver.file("othello.ipf"), OTHER_BOOK).unwrap();
    driver.keys("Alt+v g Alt+f Down Enter");
    assert_eq!(title(&mut driver), "First");
    fs::rename(driver.file("othello.ipf"), driver.file("moved.ipf")).unwrap();
    driver.keys("Alt+F4 [Original help file...]");
    driver.expect("othello.ipf");
    driver.keys("Enter Alt+f Down Enter");
    assert_eq!(title(&mut driver), "First");
    assert_eq!(driver.session().settings().original_help_file, Some(driver.file("moved.ipf")));
}

#[test]
fn an_original_file_that_has_gone_is_reported_once_and_only_in_the_1994_face() {
    let mut driver = Driver::new();
    fs::write(driver.file("othello.ipf"), OTHER_BOOK).unwrap();
    driver.keys("[Original help file...] Alt+f Down Enter");
    fs::remove_file(driver.file("othello.ipf")).unwrap();
    driver.restart(&[]);
    assert!(!driver.sees("othello.ipf"));
    driver.menu("1994 face");
    driver.expect("othello.ipf");
    driver.keys("Enter");
    assert_eq!(help_for_new(&mut driver), "Help for New");
}

#[test]
fn an_open_help_window_follows_a_change_of_face() {
    let mut driver = Driver::new();
    driver.keys("Alt+l F1 Alt+F6 [1994 face] Alt+F6");
    assert_eq!(title(&mut driver), "About Othello");
}
