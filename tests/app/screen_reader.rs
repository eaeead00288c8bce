//! The windows as a screen reader finds them, and what its actions do.

use accesskit::{Action, ActionData, Role, Toggled};
use accesskit_consumer::{NodeRef, Tree};
use pm_othello::engine::Level;
use pm_othello::text::{self, about, details, files, help, level, library, net, settings};

use crate::W;
use crate::driver::Driver;
use crate::driver::listener::{descendants, find, name};
use crate::driver::tour::{Tour, with_role};

/// What only holds other elements.
const NAMELESS: [Role; 6] =
    [Role::GenericContainer, Role::MenuBar, Role::Row, Role::TabList, Role::TextRun, Role::ListBox];

fn is_named(node: &NodeRef) -> bool {
    match node.role() {
        // The list of a drop-down is a part of it.
        Role::ListBox if node.parent().is_some_and(|it| it.role() != Role::ComboBox) => {}
        role if NAMELESS.contains(&role) => return true,
        _ => {}
    }
    !name(node).trim().is_empty() && !name(node).contains('~')
}

fn check_names(_: &Driver, tree: &Tree) {
    let all = descendants(tree.state().root());
    let names = || all.iter().map(name).collect::<Vec<_>>();
    assert!(!tree.state().focus().unwrap().is_root(), "nothing has the focus, among {:?}", names());
    if let Some(node) = all.iter().find(|it| !is_named(it)) {
        let owners = std::iter::successors(node.parent(), NodeRef::parent).map(|it| name(&it));
        panic!("a {:?} has no name, in {:?}", node.role(), owners.collect::<Vec<_>>());
    }
}

#[test]
fn no_control_of_any_dialog_or_page_lacks_a_name_in_any_language() {
    for language in text::LANGUAGES.iter() {
        let start = |keys: &str| {
            let mut driver = Driver::scripted(&["--language", language.code]);
            driver.play("f5d6");
            driver.keys(keys);
            driver
        };
        let mut tour = Tour::new(check_names);
        tour.walk(|| start("Home"));
        tour.walk(|| start("F1"));
        let mut driver = start("Home");
        driver.paste(&format!("{W}\n\nf5d6c3\n"));
        tour.visit(&mut driver);
        let titles = tour.titles;
        for title in [
            settings::title(),
            level::title(),
            library::overview(),
            net::host_title(),
            details::comment_title(),
            files::new_folder_title(),
            help::search_title(),
            about::title(),
        ] {
            assert!(titles.contains(title), "the walk missed {title:?}, in {titles:?}");
        }
    }
}

#[test]
fn the_board_is_a_table_of_named_squares_which_play_themselves() {
    for flags in [&[][..], &["--1994"], &["--full-screen"]] {
        let mut driver = Driver::scripted(flags);
        let tree = driver.tree();
        let rows: Vec<Vec<String>> = (find(&tree, Role::Grid, "Board").children())
            .map(|row| row.children().map(|cell| name(&cell)).collect())
            .collect();
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [8; 8]);
        assert_eq!(rows[4][2..6], ["c5, empty", "d5, Blue", "e5, Red", "f5, legal move"]);
        driver.activate(Role::GridCell, "f5, legal move");
        assert_eq!(driver.transcript(), "f5");
        assert_eq!(driver.focus(), (Role::GridCell, "f5, Blue".to_owned()));
    }
}

#[test]
fn an_element_lies_where_it_is_painted() {
    let mut driver = Driver::new();
    driver.menu("Level...");
    let (tree, spot) = (driver.tree(), driver.spot("Cancel"));
    let area = find(&tree, Role::Button, "Cancel").bounding_box().unwrap();
    assert!(area.contains(accesskit::Point::new(spot.x.into(), spot.y.into())), "{area:?}");
}

#[test]
fn the_focus_follows_the_keyboard() {
    let mut driver = Driver::scripted(&[]);
    driver.play("f5d6");
    for (keys, role, name) in [
        ("a 1 Right", Role::GridCell, "b1, empty"),
        ("Tab", Role::GridCell, "c3, legal move"),
        ("F10 Right", Role::MenuItem, "Edit"),
        ("Down Down", Role::MenuItem, "Redo"),
        ("Esc Esc Ctrl+k F6", Role::ListBoxOption, "2, Red, d6"),
        ("Tab", Role::Tab, "Moves"),
        ("F6", Role::Button, "Hint"),
        ("[Settings...]", Role::ComboBox, "First player"),
        ("Space Down", Role::ListBoxOption, settings::correspondent()),
        ("Esc Esc Esc F1", Role::Document, "The game window"),
    ] {
        driver.keys(keys);
        assert_eq!(driver.focus(), (role, name.to_owned()), "after {keys}");
    }
}

#[test]
fn a_focus_action_moves_the_keyboard_and_works_nothing() {
    let mut driver = Driver::scripted(&[]);
    driver.act_on(Role::Button, "Hint", Action::Focus, None);
    assert_eq!((driver.focus().0, driver.session().engine().awaits_hint()), (Role::Button, false));
    driver.act_on(Role::GridCell, "e6, legal move", Action::Focus, None);
    assert_eq!(driver.transcript(), "");
    driver.keys("Enter");
    assert_eq!(driver.transcript(), "e6");
}

#[test]
fn menus_have_states_and_keys_and_a_dialog_can_be_worked() {
    let mut driver = Driver::new();
    driver.activate(Role::MenuItem, "Edit");
    let tree = driver.tree();
    let undo = find(&tree, Role::MenuItem, "Undo");
    assert_eq!((undo.is_disabled(), undo.data().keyboard_shortcut()), (true, Some("Ctrl+Z")));
    driver.activate(Role::MenuItem, "Options");
    let toggled = |name| find(&driver.tree(), Role::MenuItemCheckBox, name).toggled();
    assert_eq!([toggled("Sound"), toggled("Master")], [Some(Toggled::True), Some(Toggled::False)]);

    driver.activate(Role::MenuItem, "Level");
    let tree = driver.tree();
    driver.ask(&with_role(&tree, Role::ListBoxOption)[8], Action::Click, None);
    driver.ask(&with_role(&tree, Role::SpinButton)[0], Action::Increment, None);
    driver.ask(&with_role(&tree, Role::CheckBox)[0], Action::Click, None);
    driver.activate(Role::DefaultButton, "OK");
    let (session, settings) = (driver.session(), driver.session().settings());
    assert_eq!(session.preferences().level(session.game()), Level::Master);
    assert_eq!((settings.handicap, settings.follows_results), (1, true));
}

#[test]
fn what_a_dialog_covers_cannot_be_worked() {
    let mut driver = Driver::new();
    driver.menu("Level...");
    let before = driver.picture();
    for cell in with_role(&driver.tree(), Role::GridCell) {
        driver.ask(&cell, Action::Click, None);
    }
    assert!(driver.picture().pixels() == before.pixels());
}

#[test]
fn an_entry_field_has_its_prompt_its_text_and_its_caret() {
    let mut driver = Driver::new();
    driver.keys("Ctrl+i");
    let text = Some(ActionData::Value("Köln Open".into()));
    driver.act_on(Role::TextInput, "Event", Action::SetValue, text);
    driver.keys("Ctrl+Left Shift+Right");
    let tree = driver.tree();
    let field = tree.state().focus().unwrap();
    assert_eq!((name(&field).as_str(), field.value().as_deref()), ("Event", Some("Köln Open")));
    assert_eq!(field.text_selection().unwrap().text(), "O");
    assert_eq!(field.text_selection_focus().unwrap().to_global_usv_index(), 6);

    let caret = field.text_position_from_global_usv_index(2).unwrap().to_degenerate_range();
    let selection = Some(ActionData::SetTextSelection(caret.to_text_selection()));
    driver.ask(&field, Action::SetTextSelection, selection);
    driver.type_text("-");
    assert_eq!(find(&driver.tree(), Role::TextInput, "Event").value().unwrap(), "Kö-ln Open");
}

#[test]
fn a_long_comment_is_whole_and_has_the_lines_that_are_painted() {
    let (mut driver, comment) = (Driver::new(), format!("{}\n\nEnd", "wörd ".repeat(200)));
    driver.keys("Ctrl+j");
    driver.paste(&comment);
    let tree = driver.tree();
    let field = tree.state().focus().unwrap();
    assert_eq!(field.document_range().text(), comment);
    assert_eq!(field.line_range_from_index(0).unwrap().text().trim_end().len() % 6, 5);
    let caret = field.text_selection_focus().unwrap().to_global_usv_index();
    assert_eq!(caret, comment.chars().count());
}

#[test]
fn help_is_read_by_paragraphs_and_its_links_work() {
    let mut driver = Driver::new();
    driver.keys("[Read out] F1");
    let line = |driver: &Driver| {
        let tree = driver.tree();
        let document = tree.state().focus().unwrap();
        let index = document.text_selection_focus().unwrap().to_line_index();
        document.line_range_from_index(index).unwrap().text()
    };
    assert!(line(&driver).starts_with("Select a choice of Read out to"));
    assert!(line(&driver).ends_with("a screen reader says it.\n"));
    driver.keys("Down");
    assert_eq!(line(&driver), "F2 The score.\n");
    driver.keys("Tab");
    assert_eq!(driver.focus(), (Role::Link, "screen reader".to_owned()));
    driver.activate(Role::Link, "screen reader");
    assert_eq!(driver.focus(), (Role::Document, "Playing with a screen reader".to_owned()));
}

#[test]
fn every_help_panel_can_be_read_and_a_diagram_is_a_list_of_discs() {
    let mut driver = Driver::new();
    driver.keys("F1 Ctrl+c Ctrl+* Home");
    let mut all = String::new();
    for entry in with_role(&driver.tree(), Role::TreeItem) {
        driver.ask(&entry, Action::Click, None);
        let tree = driver.tree();
        all += &find(&tree, Role::Document, &name(&entry)).document_range().text();
        assert!(descendants(tree.state().root()).iter().all(is_named), "{}", name(&entry));
        driver.keys("Esc");
    }
    assert!(all.contains("d4 Red, e4 Blue") && all.contains("Orca on Linux"));
}

#[test]
fn the_desktop_of_full_screen_is_described_and_works() {
    let mut driver = Driver::scripted(&["--full-screen"]);
    driver.keys("F1");
    assert_eq!(driver.focus().0, Role::Document);
    driver.activate(Role::GridCell, "f5, legal move");
    assert_eq!((driver.transcript().as_str(), driver.focus().0), ("f5", Role::GridCell));
    driver.keys("Ctrl+Esc");
    assert_eq!(driver.focus(), (Role::ListBoxOption, "Othello".to_owned()));
    driver.keys("Shift+F10");
    assert_eq!(driver.focus().0, Role::MenuItem);
    Tour::new(check_names).visit(&mut driver);
    driver.keys("Esc");
    driver.activate(Role::ListBoxOption, text::desktop::leave());
    assert!(!driver.app.is_full_screen());
}

#[test]
fn random_actions_leave_a_sound_tree() {
    let (mut random, mut driver) = (fastrand::Rng::with_seed(17), Driver::scripted(&[]));
    for _ in 0..400 {
        if driver.has_quit {
            driver = Driver::scripted(&[]);
        }
        let tree = driver.tree();
        let focus = tree.state().focus().unwrap();
        // Most actions are tried near the focus, where they are not covered.
        let near = std::iter::successors(Some(focus), NodeRef::parent).take(random.usize(2..6));
        let node = random.choice(descendants(near.last().unwrap())).unwrap();
        let (action, data) = match random.u8(..8) {
            0 => (Action::Focus, None),
            1 => (Action::SetValue, Some(ActionData::Value("\0é\n".repeat(99).into()))),
            2 => {
                (Action::SetValue, Some(ActionData::NumericValue(f64::from(random.i32(..)) * 2.0)))
            }
            3 => (Action::Collapse, None),
            _ => (Action::Click, None),
        };
        driver.ask(&node, action, data);
        assert!(descendants(driver.tree().state().root()).iter().all(is_named));
    }
}
