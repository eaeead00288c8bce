//! A window's description and its news, as the tree that AccessKit hands to the system.

use std::collections::HashMap;

use accesskit::{Affine, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};

use super::{Element, hash};
use crate::gfx::Rect;
use crate::text::speech;

pub(super) const ROOT: NodeId = NodeId(0);

/// How the tree has to be put for the screen reader that listens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Windows and macOS, to which AccessKit passes on every property.
    Native,
    /// AT-SPI. AccessKit passes on no shortcut, fold or choice of a drop-down list there, so they
    /// go into descriptions.
    AtSpi {
        /// Older Orcas do not, but they read a new description of what has the focus.
        hears_announcements: bool,
    },
}

/// Keeps a window's latest announcement.
#[derive(Default)]
pub struct Publisher {
    announcement: String,
    /// How many there have been. Each is a new node, so that the same words can be said twice.
    count: u64,
    /// The node that has it as a description, for as long as that keeps the focus.
    carrier: Carrier,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Carrier {
    #[default]
    None,
    /// The announcement has yet to be published.
    Awaited,
    Node(NodeId),
}

impl Publisher {
    /// Takes the place of one that has not been published, since nobody listened.
    pub fn announce(&mut self, text: String) {
        self.announcement = text.replace(char::is_control, " ");
        (self.count, self.carrier) = (self.count + 1, Carrier::Awaited);
    }

    /// The whole tree, from which AccessKit works out what has changed. `scale` is the system's
    /// pixels to one of the program's.
    pub fn update(&mut self, window: &Element, scale: f64, dialect: Dialect) -> TreeUpdate {
        let mut update = TreeUpdate {
            nodes: Vec::new(),
            tree: Some(TreeInfo::new(ROOT)),
            tree_id: TreeId::ROOT,
            focus: ROOT,
        };
        let mut root = window.publish(ROOT, dialect, &mut update);
        root.set_transform(Affine::scale(scale));
        if self.count > 0 {
            let (id, mut node) = (NodeId(hash((Role::Log, self.count))), Node::new(Role::Label));
            node.set_value(self.announcement.as_str());
            node.set_label(self.announcement.as_str());
            node.set_live(Live::Polite);
            root.push_child(id);
            update.nodes.push((id, node));
        }
        update.nodes.push((ROOT, root));
        self.carrier = match self.carrier {
            Carrier::Awaited if dialect == (Dialect::AtSpi { hears_announcements: false }) => {
                Carrier::Node(update.focus)
            }
            Carrier::Node(id) if id == update.focus => Carrier::Node(id),
            _ => Carrier::None,
        };
        if let Carrier::Node(carrier) = self.carrier
            && let Some((_, node)) = update.nodes.iter_mut().find(|(id, _)| *id == carrier)
        {
            // A description is read only if it differs from the last.
            node.set_description(self.announcement.clone() + &" ".repeat(self.count as usize % 2));
        }
        update
    }
}

impl Element {
    /// An id is made from the way down to the element, so it lasts as long as that does.
    pub(super) fn children_with_ids(&self, id: NodeId) -> impl Iterator<Item = (NodeId, &Element)> {
        let mut counts = HashMap::<_, u32>::new();
        self.children.iter().map(move |child| {
            let kind = (child.node.role(), child.key);
            let count = counts.entry(kind).and_modify(|count| *count += 1).or_default();
            (NodeId(hash((id.0, kind, *count))), child)
        })
    }

    /// Adds all that is in the element to `update`, and returns its own node.
    fn publish(&self, id: NodeId, dialect: Dialect, update: &mut TreeUpdate) -> Node {
        let mut node = self.node.clone();
        // D-Bus ends a connection that sends a null character.
        let name = self.name.replace(char::is_control, " ");
        match node.role() {
            Role::Label => node.set_value(name),
            _ if name.is_empty() => {}
            _ => node.set_label(name),
        }
        if let Some(area) = self.area {
            node.set_bounds(bounds(area));
        }
        for action in self.actions() {
            node.add_action(action);
        }
        if self.has_focus {
            update.focus = id;
        }
        if let Some(text) = &self.text {
            let (runs, selection) = text.nodes(id);
            node.set_children(runs.iter().map(|&(id, _)| id).collect::<Vec<_>>());
            node.set_text_selection(selection);
            update.nodes.extend(runs);
        }
        for (id, child) in self.children_with_ids(id) {
            let mut child = child.publish(id, dialect, update);
            if dialect != Dialect::Native {
                put_for_at_spi(&mut child, self.node.role());
            }
            node.push_child(id);
            update.nodes.push((id, child));
        }
        node
    }
}

fn put_for_at_spi(node: &mut Node, parent: Role) {
    let description = match (node.role(), node.is_expanded()) {
        (Role::ComboBox, Some(false)) => node.value(),
        (Role::TreeItem, Some(true)) => Some(speech::expanded()),
        (Role::TreeItem, Some(false)) => Some(speech::collapsed()),
        _ => node.keyboard_shortcut(),
    };
    if let Some(description) = description.map(|it| it.replace(char::is_control, " ")) {
        node.set_description(description);
    }
    node.set_role(match node.role() {
        // There a choice that opens a menu is that menu.
        Role::MenuItem if node.has_popup().is_some() => Role::Menu,
        Role::Menu if parent == Role::MenuItem => Role::GenericContainer,
        // Orca leaves the focus for any list box whose selection changes, as the moves' does.
        Role::ListBox => Role::List,
        Role::ListBoxOption => Role::ListItem,
        role => role,
    });
}

pub(super) fn bounds(area: Rect) -> accesskit::Rect {
    accesskit::Rect::new(area.x.into(), area.y.into(), area.right().into(), area.bottom().into())
}
