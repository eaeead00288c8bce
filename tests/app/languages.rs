//! Choosing a language, what changes with it, and what does not.

use std::fs;

use accesskit::Role;
use pm_othello::app::Window;
use pm_othello::gfx::Size;
use pm_othello::text::{self, LANGUAGES, library};

use crate::driver::Driver;
use crate::driver::listener::name;
use crate::driver::tour::with_role;
use crate::{W, sight};

fn german() -> Driver {
    Driver::scripted(&["--language", "de"])
}

fn status(driver: &Driver) -> String {
    let message = name(&with_role(&driver.tree(), Role::Status)[0]);
    message.split_inclusive('.').next().unwrap().to_owned()
}

fn choose_in_settings(driver: &mut Driver, row: &str) {
    driver.active = Window::Game;
    driver.select(&["Options", "Settings"]);
    driver.activate(Role::Tab, &pm_othello::pm::label::plain(text::settings::language()));
    driver.activate(Role::ListBoxOption, row);
    driver.keys("Enter");
}

#[test]
fn a_locale_names_its_language_and_the_first_that_is_known_wins() {
    for (locales, code) in [
        (&["de_AT.UTF-8"][..], "de"),
        (&["DE-ch"], "de"),
        (&["de_DE@euro"], "de"),
        (&["", "tlh", "de", "en"], "de"),
        (&["en_GB", "de"], "en"),
        (&["den", "C.UTF-8"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(text::first_known(locales).code, code, "{locales:?}");
    }
}

#[test]
fn the_flag_comes_before_the_setting_and_the_setting_before_the_system() {
    const ENGLISH: &str = "You place the blue discs.";
    const GERMAN: &str = "Sie setzen die blauen Steine.";
    text::set_system(text::first_known(["de"]));
    let mut driver = Driver::new();
    assert_eq!(status(&driver), GERMAN);
    choose_in_settings(&mut driver, "English");
    assert_eq!(status(&driver), ENGLISH);
    driver.restart(&["--language", "de"]);
    assert_eq!(status(&driver), GERMAN);
    // Storing another setting does not store the flag.
    driver.select(&["View", "Legal moves"]);
    driver.restart(&[]);
    assert_eq!(status(&driver), ENGLISH);
    choose_in_settings(&mut driver, "As the system (Deutsch)");
    driver.restart(&[]);
    assert_eq!((status(&driver).as_str(), &driver.session().settings().language), (GERMAN, &None));
}

#[test]
fn a_language_of_another_release_is_kept_while_the_system_stands_in() {
    let driver = Driver::new();
    let file = "(version: 3, settings: (language: Some(\"tlh\")))";
    fs::write(driver.data().join("settings.ron"), file).unwrap();
    let mut driver = driver.twin(&[]);
    driver.keys("[Settings...] Enter");
    assert_eq!(status(&driver), "You place the blue discs.");
    assert_eq!(driver.session().settings().language.as_deref(), Some("tlh"));
}

#[test]
fn a_change_reaches_the_notebook_and_the_open_help_which_keeps_its_place() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    driver.keys("Ctrl+k Alt+g F1 Ctrl+i Ctrl+s");
    choose_in_settings(&mut driver, "Deutsch");
    for words in ["Spiel", "Züge", "Partie 1 - 28.01.1994 12:00", "Sie sind am Zug.", "Anfänger"]
    {
        driver.expect(words);
    }
    driver.active = Window::Help;
    for words in ["Othello-Hilfe", "Drucken...", "Index", "Duplizieren"] {
        driver.expect(words);
    }
    driver.keys("Esc");
    driver.expect("Hilfe für Neu");
}

#[test]
fn a_change_reaches_a_lesson_and_the_desktop() {
    let mut driver = Driver::with(&["--full-screen"]);
    driver.keys("[Lessons...] Enter");
    choose_in_settings(&mut driver, "Deutsch");
    driver.expect("Das Ziel und die Züge");
    driver.keys("Alt+F9");
    driver.expect("Fensterliste");
}

#[test]
fn numbers_plurals_and_dates_are_the_languages_own() {
    let noon = jiff::civil::date(1994, 1, 8).at(9, 5, 0, 0);
    let say = || {
        let games = [0, 1, 1001].map(|count| library::games(text::number(count)));
        let numbers = [text::number(-123_456), text::number(999)];
        [&games[..], &numbers, &[text::date_time(noon), text::month(noon.date())]]
            .concat()
            .join("; ")
    };
    assert_eq!(say(), "0 games; 1 game; 1,001 games; -123,456; 999; 1994-01-08 09:05; 1994-01");
    assert_eq!(
        text::in_language(text::first_known(["de"]), say),
        "0 Partien; 1 Partie; 1.001 Partien; -123.456; 999; 08.01.1994 09:05; 01.1994"
    );
}

#[test]
fn a_date_is_typed_and_shown_in_german_and_stored_as_ever() {
    let mut driver = german();
    driver.play("f5d6");
    driver.keys("Ctrl+i");
    driver.expect("28.01.1994");
    driver.keys("Tab Tab");
    driver.type_text("03.05.1993");
    driver.keys("Enter");
    assert_eq!(driver.game().date, "1993-05-03");
    driver.keys("Ctrl+i Tab Tab");
    driver.type_text("3. Mai 1994");
    driver.keys("Enter");
    assert_eq!(driver.game().date, "1994-05-03");
}

#[test]
fn a_proposed_file_name_and_the_overviews_score_are_german() {
    let mut driver = german();
    driver.play("f5d6");
    driver.keys("Ctrl+s Enter");
    assert!(driver.file("partie-1.txt").is_file());
    driver.keys("Ctrl+l");
    driver.expect("3:3");
}

#[test]
fn the_list_of_a_files_games_writes_a_score_as_german_does() {
    let mut driver = german();
    driver.paste("f5d6c3 26-38\nf5f6e6 40-24\n");
    driver.expect("26:38");
}

#[test]
fn what_is_stored_saved_or_copied_is_the_same_in_every_language() {
    let written = LANGUAGES.each_ref().map(|language| {
        let mut driver = Driver::scripted(&["--language", language.code]);
        driver.play(W);
        driver.holds_engine = false;
        driver.keys("Ctrl+a");
        let mut texts = Vec::new();
        for format in ["Board diagram", "Numbered diagram", "SGF", "PGN"] {
            driver.select(&["Edit", "Copy as", format]);
            texts.push(driver.clipboard.clone());
        }
        driver.keys("Ctrl+s");
        driver.type_text("a.sgf");
        let add_review = pm_othello::pm::label::plain(text::files::add_review());
        driver.activate(Role::CheckBox, &add_review);
        driver.keys("Enter");
        texts.push(fs::read_to_string(driver.file("a.sgf")).unwrap());
        let stored = fs::read_to_string(driver.data().join("games/game-000001.ron")).unwrap();
        texts.extend(stored.lines().filter(|line| !line.contains("identity")).map(str::to_owned));
        texts
    });
    assert!(written[0][4].contains("The game is about even."), "{}", written[0][4]);
    assert!(written.iter().all(|texts| *texts == written[0]), "{written:#?}");
}

#[test]
fn a_long_action_bar_wraps_and_its_second_row_works() {
    let lengthen = |name: &str, english: &str| match name {
        "menus/game/Game" => format!("{english} {}", "m".repeat(26)),
        _ => english.to_owned(),
    };
    text::set_system(crate::catalogue::made_up(lengthen));
    let mut driver = Driver::new();
    let board = sight::board(&driver.picture());
    assert_eq!(driver.labels("Help")[0].center().y, driver.labels("Edit")[0].center().y);
    driver.resize(Window::Game, Size::new(560, 480));
    assert_eq!(driver.labels("Help")[0].center().y, driver.labels("Edit")[0].center().y + 20);
    assert!(sight::board(&driver.picture()).y >= board.y + 20);
    driver.click("Help");
    driver.click("Product information...");
    driver.expect("PM Othello");
}

#[cfg(unix)]
#[test]
fn a_rare_error_of_the_system_is_translated_or_else_quoted() {
    use pm_othello::app::Event;
    use pm_othello::system_error::SystemError;

    let mut driver = german();
    std::os::unix::fs::symlink("loop.txt", driver.file("loop.txt")).unwrap();
    driver.send(Event::Dropped(Window::Game, driver.file("loop.txt")));
    driver.expect("Verknüpfungen");
    let unknown = SystemError::from(&std::io::Error::other("Level 2 halted"));
    assert_eq!(unknown.to_string(), "Das System meldet »Level 2 halted«");
    assert_eq!(text::in_english(|| unknown.to_string()), "Level 2 halted");
}
