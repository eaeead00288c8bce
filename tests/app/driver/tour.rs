//! Opens every menu, dialog and page. The way is found from the screen reader's tree, so it needs no
//! language, and takes in whatever is added to the menus.

use std::collections::BTreeSet;

use accesskit::{Action, Role};
use accesskit_consumer::{NodeRef, Tree};
use pm_othello::pm::label;
use pm_othello::text;

use super::Driver;
use super::listener::{descendants, name};

pub fn with_role(tree: &Tree, role: Role) -> Vec<NodeRef<'_>> {
    descendants(tree.state().root()).into_iter().filter(|it| it.role() == role).collect()
}

fn open_menus(driver: &mut Driver, path: &[usize]) -> Tree {
    for (depth, &index) in path.iter().enumerate() {
        let tree = driver.tree();
        driver.ask(&menu_items(&tree, depth)[index], Action::Click, None);
    }
    driver.tree()
}

/// Those of the bar, or of the menu that is open at that depth.
fn menu_items(tree: &Tree, depth: usize) -> Vec<NodeRef<'_>> {
    let menus = [&with_role(tree, Role::MenuBar)[..1], &with_role(tree, Role::Menu)].concat();
    menus[depth].children().collect()
}

/// What the chosen language calls a row of the game window's menus, such as `Game/New`.
pub fn menu_label(path: &str) -> String {
    let key = format!("menus/game/{path}");
    let place = text::NAMES.iter().position(|name| *name == key).expect(&key);
    label::plain(text::chosen().phrase(place)).trim_end_matches('.').to_owned()
}

impl Driver {
    /// Goes through the game window's menus by the English path, in whatever language they are.
    #[track_caller]
    pub fn select(&mut self, path: &[&str]) {
        for depth in 1..=path.len() {
            let wanted = menu_label(&path[..depth].join("/"));
            let tree = self.tree();
            let items = menu_items(&tree, depth - 1);
            let item = items.iter().find(|it| name(it) == wanted);
            self.ask(item.expect(&wanted), Action::Click, None);
        }
    }
}

pub struct Tour<F> {
    /// Is shown each screen.
    look: F,
    /// Of the dialogs that have been seen.
    pub titles: BTreeSet<String>,
}

impl<F: FnMut(&Driver, &Tree)> Tour<F> {
    pub fn new(look: F) -> Self {
        Tour { look, titles: BTreeSet::new() }
    }

    /// The window as it is, and with each of its tabs on top.
    pub fn visit(&mut self, driver: &mut Driver) {
        let first = driver.tree();
        self.titles.extend(with_role(&first, Role::Dialog).iter().map(name));
        (self.look)(driver, &first);
        for tab in with_role(&first, Role::Tab) {
            driver.ask(&tab, Action::Click, None);
            (self.look)(driver, &driver.tree());
        }
    }

    /// Opens each menu below `path`, and returns the way to each choice.
    pub fn menus(&mut self, driver: &mut Driver, path: &[usize]) -> Vec<Vec<usize>> {
        let tree = open_menus(driver, path);
        (self.look)(driver, &tree);
        for _ in 0..path.len() + usize::from(!path.is_empty()) {
            driver.keys("Esc");
        }
        let mut found = Vec::new();
        for (index, item) in menu_items(&tree, path.len()).iter().enumerate() {
            let path = [path, &[index]].concat();
            found.extend(if item.has_popup().is_some() {
                self.menus(driver, &path)
            } else {
                vec![path]
            });
        }
        found
    }

    /// Opens all that the menus lead to, and all that a button there leads to.
    pub fn walk(&mut self, start: impl Fn() -> Driver) {
        // The system menu comes first, and holds no dialog.
        for path in self.menus(&mut start(), &[]).into_iter().filter(|path| path[0] > 0) {
            let open = || {
                let mut driver = start();
                open_menus(&mut driver, &path);
                driver
            };
            let mut driver = open();
            let (tree, known) = (driver.tree(), self.titles.len());
            self.visit(&mut driver);
            let is_new = self.titles.len() > known;
            for index in 0..if is_new { dialog_buttons(&tree).len() } else { 0 } {
                let mut driver = open();
                let tree = driver.tree();
                driver.ask(&dialog_buttons(&tree)[index], Action::Click, None);
                self.visit(&mut driver);
            }
        }
    }
}

fn dialog_buttons(tree: &Tree) -> Vec<NodeRef<'_>> {
    let inside = with_role(tree, Role::Dialog).pop().into_iter().flat_map(|it| it.children());
    inside.filter(|it| it.role() == Role::Button).collect()
}
