//! A screen reader that follows the changes, and asks for anything of anything.

use accesskit::{Action, ActionData};
use accesskit_consumer::{NodeRef, Tree, TreeChangeHandler};
use fastrand::Rng;
use pm_othello::pm::description::{Dialect, Publisher};

use super::events::{TEXTS, pick};
use crate::driver::Driver;
use crate::driver::listener::descendants;

#[derive(Default)]
pub struct ScreenReader {
    publisher: Publisher,
    tree: Option<Tree>,
}

impl ScreenReader {
    /// AccessKit panics at a tree that is malformed.
    pub fn follow(&mut self, driver: &mut Driver) -> &Tree {
        if let Some(news) = driver.announcements.drain(..).next_back() {
            self.publisher.announce(news);
        }
        let update = driver.tree_update(&mut self.publisher, Dialect::Native);
        let tree = match self.tree.take() {
            Some(mut tree) => {
                tree.update_and_process_changes(update, &mut Silent);
                tree
            }
            None => Tree::new(update, true),
        };
        self.tree.insert(tree)
    }

    /// The element may have gone since the tree was made.
    pub fn do_something(&self, driver: &mut Driver, rng: &mut Rng) {
        let Some(tree) = &self.tree else { return };
        let around_focus = tree.state().focus().and_then(|it| it.parent()).filter(|_| rng.bool());
        let nodes = descendants(around_focus.unwrap_or(tree.state().root()));
        let (action, data) = match rng.u32(..8) {
            0 => (Action::SetValue, Some(ActionData::Value(pick(&TEXTS, rng).into()))),
            1 => (Action::SetValue, Some(ActionData::NumericValue(rng.i32(-9..999).into()))),
            2 => (pick(&[Action::Expand, Action::Collapse, Action::Increment], rng), None),
            3 => (pick(&[Action::Focus, Action::ScrollIntoView], rng), None),
            _ => (Action::Click, None),
        };
        driver.ask(&pick(&nodes, rng), action, data);
    }
}

struct Silent;

impl TreeChangeHandler for Silent {
    fn node_added(&mut self, _: &NodeRef) {}
    fn node_updated(&mut self, _: &NodeRef, _: &NodeRef) {}
    fn focus_moved(&mut self, _: Option<&NodeRef>, _: Option<&NodeRef>) {}
    fn node_removed(&mut self, _: &NodeRef) {}
}
