//! A window's news, and when it is told.

use accesskit::{Affine, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};

use super::tree::ROOT;
use super::{Dialect, Element, Text, echo, hash};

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
    /// The last that was, and how many there have been. Each is a new node, so that the same words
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
    /// As it was last read to [`Dialect::OldOrca`].
    text: Option<Text>,
    /// What that Orca was last given to say here.
    description: Option<String>,
}

impl Publisher {
    /// Takes the place of one that has not been published, since nobody listened.
    pub fn announce(&mut self, text: String) {
        self.news = Some(text.replace(char::is_control, " "));
        self.is_greeting = !self.has_published;
    }

    /// The last update moved the focus or renamed it, and another should follow at once. A screen
    /// reader breaks off to speak of the focus, so news has to come after that.
    pub const fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// The whole tree, from which AccessKit works out what has changed.
    pub fn update(&mut self, window: &Element, audience: Audience) -> TreeUpdate {
        let tree = Some(tree_info(audience.dialect));
        let mut update = TreeUpdate { nodes: Vec::new(), tree, tree_id: TreeId::ROOT, focus: ROOT };
        let mut root = window.publish(ROOT, audience.dialect, &mut update);
        root.set_transform(Affine::scale(audience.scale));

        let id = audience.has_keyboard.then_some(update.focus);
        let has_moved = self.focus.as_ref().map(|focus| focus.id) != id;
        if has_moved {
            self.focus =
                id.map(|id| Focus { id, name: String::new(), text: None, description: None });
        }
        let name = window.focused().map_or("", Element::name);
        let is_renamed = self
            .focus
            .as_mut()
            .is_some_and(|it| std::mem::replace(&mut it.name, name.into()) != name);
        let is_old_orca = audience.dialect == Dialect::OldOrca;
        let field = window.focused().filter(|it| is_old_orca && needs_echo(it));
        // An old Orca reads the description with the focus, and would read a later one twice.
        self.is_behind = match is_old_orca {
            true => has_moved && field.is_some(),
            false => (has_moved || is_renamed) && self.news.is_some(),
        };
        self.has_published = true;
        let is_due = !self.is_behind && (audience.has_keyboard || !self.is_greeting);
        let news = self.news.take_if(|_| is_due);
        if let Some(focus) = self.focus.as_mut().filter(|_| is_old_orca && !self.is_behind) {
            focus.describe(field, news.as_deref());
        }
        if let Some(news) = news {
            self.announced = (news, self.announced.1 + 1);
        }

        if let Some((id, node)) = self.live_node() {
            root.push_child(id);
            update.nodes.push((id, node));
        }
        update.nodes.push((ROOT, root));
        if let Some(Focus { id, description: Some(description), .. }) = &self.focus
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

impl Focus {
    fn describe(&mut self, field: Option<&Element>, news: Option<&str>) {
        let echo = field.and_then(|field| {
            let text = field.text.as_ref()?;
            match self.text.replace(text.clone()) {
                Some(before) => echo::on_change(&before, text),
                None => echo::on_arrival(field, text),
            }
        });
        let mut words = echo.as_deref().into_iter().chain(news).collect::<Vec<_>>().join(" ");
        if !words.is_empty() {
            // A description is read only if it differs from the last.
            words += if self.description.as_ref() == Some(&words) { " " } else { "" };
            self.description = Some(words.replace(char::is_control, " "));
        }
    }
}

/// A spin button is read by its number.
fn needs_echo(element: &Element) -> bool {
    element.text.is_some() && element.node.role() != Role::SpinButton
}

/// An old Orca watches the keyboard itself only for GTK 4, and expects any other toolkit to pass it
/// each key, which AccessKit does not. Under another name none of Orca's own keys would work, not
/// even the one that stops it speaking.
fn tree_info(dialect: Dialect) -> TreeInfo {
    let mut info = TreeInfo::new(ROOT);
    if dialect == Dialect::OldOrca {
        info.toolkit_name = Some("GTK".to_owned());
        info.toolkit_version = Some("4 (really AccessKit)".to_owned());
    }
    info
}
