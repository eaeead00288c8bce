//! Turns a window's description into updates for AccessKit, and decides when an announcement is made.

use accesskit::{Affine, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};

use super::tree::ROOT;
use super::{Dialect, Element, hash, old_orca};

/// What the shell knows of a window, and of who listens.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    pub dialect: Dialect,
    /// The system's pixels to one of the program's.
    pub scale: f64,
    pub has_keyboard: bool,
}

#[derive(Default)]
pub struct Publisher {
    /// An announcement that has yet to be published.
    news: Option<String>,
    /// The last announcement that was published, and their number. Each is a new node, so that the same words
    /// can be said twice.
    announced: (String, u64),
    /// What had the focus in the last update, while the window had the keyboard.
    focus: Option<Focus>,
    is_behind: bool,
    has_published: bool,
    /// The news is from before the window was published, and waits until that has the keyboard.
    is_greeting: bool,
}

struct Focus {
    id: NodeId,
    name: String,
    script: old_orca::Script,
}

impl Publisher {
    /// Has the text said with the next update. It replaces any that is still waiting, as happens
    /// while nobody listens.
    pub fn announce(&mut self, text: String) {
        self.news = Some(text.replace(char::is_control, " "));
        self.is_greeting = !self.has_published;
    }

    /// Whether another update should follow at once. A screen reader interrupts itself to speak of
    /// a new focus, so an announcement is held back from an update that moves or renames the focus.
    pub const fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// The whole tree, from which AccessKit works out what has changed.
    pub fn update(&mut self, window: &Element, audience: Audience) -> TreeUpdate {
        let (is_old_orca, mut info) = (audience.dialect == Dialect::OldOrca, TreeInfo::new(ROOT));
        if is_old_orca {
            old_orca::pose_as_gtk(&mut info);
        }
        let tree = Some(info);
        let mut update = TreeUpdate { nodes: Vec::new(), tree, tree_id: TreeId::ROOT, focus: ROOT };
        let mut root = window.publish(ROOT, audience.dialect, &mut update);
        root.set_transform(Affine::scale(audience.scale));

        let id = audience.has_keyboard.then_some(update.focus);
        let has_moved = self.focus.as_ref().map(|focus| focus.id) != id;
        if has_moved {
            self.focus =
                id.map(|id| Focus { id, name: String::new(), script: old_orca::Script::default() });
        }
        let name = window.focused().map_or("", Element::name);
        let is_renamed = self
            .focus
            .as_mut()
            .is_some_and(|it| std::mem::replace(&mut it.name, name.into()) != name);
        // An old Orca reads the description with the focus, and would read a later one twice.
        self.is_behind = match is_old_orca {
            true => has_moved && window.focused().is_some_and(old_orca::needs_echo),
            false => (has_moved || is_renamed) && self.news.is_some(),
        };
        self.has_published = true;
        let is_due = !self.is_behind && (audience.has_keyboard || !self.is_greeting);
        let news = self.news.take_if(|_| is_due);
        if let Some(focus) = self.focus.as_mut().filter(|_| is_old_orca && !self.is_behind) {
            focus.script.update(window.focused(), news.as_deref());
        }
        if let Some(news) = news {
            self.announced = (news, self.announced.1 + 1);
        }

        if let Some((id, node)) = self.live_node() {
            root.push_child(id);
            update.nodes.push((id, node));
        }
        update.nodes.push((ROOT, root));
        if let Some(Focus { id, script, .. }) = &self.focus
            && let Some(description) = &script.description
            && let Some((_, node)) = update.nodes.iter_mut().find(|(it, _)| it == id)
        {
            node.set_description(description.as_str());
        }
        update
    }

    fn live_node(&self) -> Option<(NodeId, Node)> {
        let ((text, count), mut node) = (&self.announced, Node::new(Role::Label));
        node.set_value(text.as_str());
        node.set_label(text.as_str());
        node.set_live(Live::Polite);
        (*count > 0).then(|| (NodeId(hash((Role::Log, count))), node))
    }
}
