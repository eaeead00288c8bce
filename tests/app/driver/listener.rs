//! What a screen reader finds and does. The tree is read by AccessKit's own consumer, which
//! panics at one that is malformed.

use accesskit::{Action, ActionData, ActionRequest, Role, TreeUpdate};
use accesskit_consumer::{NodeRef, Tree};
use pm_othello::app::Window;
use pm_othello::pm::description::{Audience, Dialect, Publisher};

use super::{Driver, now};

pub fn name(node: &NodeRef) -> String {
    if node.label_comes_from_value() { node.value() } else { node.label() }.unwrap_or_default()
}

/// The node and all that is in it, in order.
pub fn descendants<'a>(node: NodeRef<'a>) -> Vec<NodeRef<'a>> {
    [node].into_iter().chain(node.children().flat_map(descendants)).collect()
}

/// The last of that role and name, which is the one on top.
#[track_caller]
pub fn find<'a>(tree: &'a Tree, role: Role, wanted: &str) -> NodeRef<'a> {
    let all = descendants(tree.state().root());
    let names: Vec<String> = all.iter().filter(|it| it.role() == role).map(name).collect();
    let found = all.into_iter().rfind(|it| it.role() == role && name(it) == wanted);
    found.unwrap_or_else(|| panic!("no {role:?} is named {wanted:?}, among {names:?}"))
}

impl Driver {
    /// The real window that has the keyboard.
    fn heard_window(&self) -> Window {
        if self.app.window(self.active).is_some() { self.active } else { Window::Game }
    }

    pub fn tree_update(&self, publisher: &mut Publisher, dialect: Dialect) -> TreeUpdate {
        let audience = Audience { dialect, scale: 1.0, has_keyboard: true };
        publisher.update(&self.app.describe(self.heard_window()), audience)
    }

    pub fn tree(&self) -> Tree {
        Tree::new(self.tree_update(&mut Publisher::default(), Dialect::Native), true)
    }

    /// The role and the name of what has the focus.
    pub fn focus(&self) -> (Role, String) {
        let tree = self.tree();
        let node = tree.state().focus().unwrap();
        (node.role(), name(&node))
    }

    pub fn ask(&mut self, node: &NodeRef, action: Action, data: Option<ActionData>) {
        let (target_node, target_tree) = node.locate();
        let request = ActionRequest { action, target_tree, target_node, data };
        let requests = self.app.operate(now(self.time), self.heard_window(), &request);
        let answers: Vec<_> = requests.into_iter().flat_map(|it| self.handle_request(it)).collect();
        for event in answers.into_iter().chain([pm_othello::app::Event::Tick]) {
            self.send(event);
        }
    }

    #[track_caller]
    pub fn act_on(&mut self, role: Role, name: &str, action: Action, data: Option<ActionData>) {
        self.ask(&find(&self.tree(), role, name), action, data);
    }

    /// Does an element's default action.
    #[track_caller]
    pub fn activate(&mut self, role: Role, name: &str) {
        self.act_on(role, name, Action::Click, None);
    }

    /// All that has been announced since the last call.
    pub fn heard(&mut self) -> String {
        std::mem::take(&mut self.announcements).join(" ")
    }
}
