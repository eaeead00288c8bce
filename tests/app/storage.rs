//! Nothing is lost: damaged files, newer files, a full disk, and two copies on one library.

use std::fs;

use pm_othello::engine::Level;
use pm_othello::game::Face;

use crate::driver::Driver;

#[test]
fn settings_are_remembered_but_flags_are_not() {
    let mut driver = Driver::with(&["--mono", "--mute", "--level", "master", "--scale", "3"]);
    driver.keys("[Settings...] Alt+r Alt+l Alt+k Home Down Enter");
    driver.restart(&["--1994"]);
    driver.restart(&[]);
    let settings = driver.session().settings();
    assert!(!settings.view.coordinates && settings.view.background == 1);
    assert!(!settings.view.monochrome && settings.sound.enabled && settings.view.scale.is_none());
    assert_eq!((settings.level, settings.view.face), (Level::Beginner, Face::Modern));
    assert_eq!(driver.game().seats.white.level(), Some(Level::Beginner));
}

#[test]
fn damaged_settings_are_set_aside_and_reported() {
    let driver = Driver::new();
    fs::write(driver.data().join("settings.ron"), "(version: 1, settings: (level: Gr").unwrap();
    let mut driver = driver.twin(&[]);
    driver.expect("settings.ron.damaged");
    assert!(
        fs::read_to_string(driver.data().join("settings.ron.damaged")).unwrap().ends_with("Gr")
    );
    driver.keys("Enter");
    driver.place("f5");
    assert_eq!(driver.stored(), ["f5"]);
}

#[test]
fn a_damaged_game_is_set_aside_by_name_and_the_rest_open() {
    let mut driver = Driver::two_people();
    driver.place("f5");
    driver.keys("Ctrl+n");
    driver.place("c4");
    let path = driver.data().join("games/game-000002.ron");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("\"c4\"", "\"a1\"")).unwrap();
    let driver = driver.twin(&[]);
    driver.expect("game-000002.ron.damaged");
    assert!(path.with_extension("ron.damaged").exists());
    assert_eq!(driver.transcript(), "f5");
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    const NEWER: &str = "(version: 99, novelty: true)";
    let driver = Driver::two_people();
    let paths = ["settings.ron", "games/game-000001.ron"].map(|name| driver.data().join(name));
    paths.iter().for_each(|path| fs::write(path, NEWER).unwrap());
    let mut driver = driver.twin(&[]);
    driver.expect("newer version");
    driver.keys("Esc Esc [Monochrome]");
    driver.place("f5");
    driver.restart(&[]);
    assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), [NEWER; 2]);
    assert_eq!((driver.transcript().as_str(), driver.game().number), ("f5", 2));
}

#[test]
fn a_full_disk_is_reported_once_and_the_moves_are_stored_when_there_is_room() {
    let mut driver = Driver::two_people();
    driver.disk_fault = Some(std::io::ErrorKind::StorageFull);
    driver.place("f5");
    driver.expect("No space left on device");
    driver.keys("Enter");
    driver.play("d6c3");
    driver.keys("Ctrl+n Alt+F4");
    driver.expect("will be lost");
    driver.keys("Esc");
    driver.disk_fault = None;
    driver.place("c4");
    assert_eq!(driver.stored(), ["f5d6c3", "c4"]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let root = crate::driver::scratch();
    fs::write(root.path().join("data"), "a file where the folder should be").unwrap();
    let mut driver = Driver::start(root, &[]);
    // Windows has no such error, and gives that of a path that is missing or taken.
    driver.expect(if cfg!(windows) { "cannot be" } else { "Not a directory" });
    driver.keys("Esc Esc Esc Esc");
    driver.place("f5");
    driver.wait(1000);
    assert_eq!(driver.count(), (3, 3));
}

#[test]
fn two_copies_never_overwrite_each_others_games() {
    let mut first = Driver::two_people();
    first.place("f5");
    let mut second = first.twin(&[]);
    first.place("d6");
    second.place("f6");
    assert_eq!(first.stored(), ["f5d6", "f5f6"]);
    second.expect("It is now game 2.");
    for (copy, square) in [(&mut first, "c4"), (&mut second, "e6")] {
        copy.keys("Ctrl+n");
        copy.place(square);
    }
    assert_eq!(first.stored(), ["f5d6", "f5f6", "c4", "e6"]);
    first.keys("Ctrl+l");
    first.expect("4 games");
}

#[test]
fn a_copy_does_not_delete_a_game_that_the_other_has_played_on() {
    let mut first = Driver::two_people();
    first.place("f5");
    let mut second = first.twin(&[]);
    first.place("d6");
    second.menu("Library > Delete");
    assert_eq!(first.stored(), ["f5d6", ""]);
}

#[test]
fn a_line_that_the_other_copy_has_undone_is_kept_under_a_new_number() {
    let mut first = Driver::two_people();
    first.place("f5");
    let mut second = first.twin(&[]);
    second.keys("Ctrl+z");
    second.place("d3");
    first.keys("Ctrl+l");
    assert_eq!(first.stored(), ["d3", "f5"]);
}

#[test]
fn a_flag_does_not_change_the_opponent_of_a_game_that_is_only_looked_at() {
    let mut driver = Driver::scripted(&[]);
    driver.menu("Champion");
    driver.play("f5d6");
    for flags in [&["--1994"][..], &["--level", "beginner"], &[]] {
        driver.restart(flags);
    }
    assert_eq!(driver.game().seats.white.level(), Some(Level::Champion));
}

#[test]
fn two_copies_each_store_only_the_settings_that_they_changed() {
    let mut first = Driver::new();
    let mut second = first.twin(&[]);
    let before = first.session().settings().clone();
    first.keys("[Settings...] Alt+r Enter");
    second.menu("Monochrome");
    first.keys("Alt+F4");
    second.restart(&[]);
    let view = &second.session().settings().view;
    assert_eq!((view.coordinates, view.monochrome), (!before.view.coordinates, true));
}

#[cfg(unix)]
#[test]
fn a_new_data_folder_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let driver = Driver::new();
    assert_eq!(driver.data().metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

fn with_three_games() -> Driver {
    let mut driver = Driver::two_people();
    for square in ["f5", "c4"] {
        driver.place(square);
        driver.keys("Ctrl+n");
    }
    driver.place("d3");
    driver
}

#[test]
fn a_data_folder_that_vanishes_is_reported_and_filled_again_whatever_finds_it_out() {
    let finds: [fn(&mut Driver); 3] =
        [|it| it.keys("Ctrl+n"), |it| it.keys("Ctrl+l"), |it| it.menu("Monochrome")];
    for find_out in finds {
        let mut driver = with_three_games();
        let seats = driver.session().settings().seats.clone();
        fs::remove_dir_all(driver.data()).unwrap();
        find_out(&mut driver);
        driver.expect("disappeared.");
        assert_eq!(driver.stored()[..3], ["f5", "c4", "d3"]);
        assert_eq!(driver.session().library().games().count(), driver.stored().len());
        assert_eq!(driver.successor().session().settings().seats, seats);
    }
}

#[test]
fn closing_stores_the_games_of_a_store_that_has_vanished() {
    let mut driver = with_three_games();
    fs::remove_dir_all(driver.data().join("games")).unwrap();
    driver.keys("Alt+F4");
    assert_eq!(driver.stored(), ["f5", "c4", "d3"]);
}

#[test]
fn a_data_folder_that_another_copy_has_made_anew_takes_no_game_away() {
    let mut first = with_three_games();
    fs::rename(first.data(), first.file("moved")).unwrap();
    let mut second = first.twin(&[]);
    second.place("e6");
    first.keys("Ctrl+l");
    first.expect("disappeared.");
    let mut stored = first.stored();
    stored.sort();
    assert_eq!(stored, ["c4", "d3", "e6", "f5"]);
}

#[test]
fn closing_waits_for_save_as_and_stays_open_if_that_fails() {
    for (name, is_written) in [("game.txt", true), ("missing/game.txt", false)] {
        let mut driver = with_three_games();
        driver.menu("Save as...");
        driver.holds_files = true;
        driver.type_text(name);
        driver.keys("Enter");
        driver.send(pm_othello::app::Event::Close(pm_othello::app::Window::Game));
        driver.expect("still saving");
        assert!(!driver.has_quit);
        driver.release_files();
        assert_eq!((driver.has_quit, driver.file(name).exists()), (is_written, is_written));
        assert!(is_written || driver.sees("cannot") && !driver.sees("still saving"));
    }
}
