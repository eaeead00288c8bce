//! A window's description, as the tree that AccessKit hands to the system.

use std::collections::HashMap;

use accesskit::{Node, NodeId, Role, TreeUpdate};

use super::{Element, hash};
use crate::gfx::Rect;
use crate::text::speech;

pub(super) const ROOT: NodeId = NodeId(0);

/// Which kind of screen reader listens. Each needs the tree in a slightly different form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Windows and macOS, to which AccessKit passes on every property.
    Native,
    /// Linux's AT-SPI. There AccessKit does not pass on shortcut keys, whether something is
    /// expanded, or the choice of a drop-down list, so those are put in the element's description.
    AtSpi,
    /// AT-SPI, read by Orca 44 or older, for which `old_orca.rs` does more.
    OldOrca,
}

impl Element {
    /// Each child with its id. An id is a hash of the path from the root, so an element keeps its
    /// id from one update to the next as long as that path is the same.
    pub(super) fn children_with_ids(&self, id: NodeId) -> impl Iterator<Item = (NodeId, &Element)> {
        let mut counts = HashMap::<_, u32>::new();
        self.children.iter().map(move |child| {
            let kind = (child.node.role(), child.key);
            let count = counts.entry(kind).and_modify(|count| *count += 1).or_default();
            (NodeId(hash((id.0, kind, *count))), child)
        })
    }

    /// Adds all that is in the element to `update`, and returns its own node.
    pub(super) fn publish(&self, id: NodeId, dialect: Dialect, update: &mut TreeUpdate) -> Node {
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
            // AccessKit has no table interface there, so Orca passes over a table's name.
            let is_wrapped = dialect != Dialect::Native && child.role() == Role::Grid;
            let wrapper = is_wrapped.then(|| group_round(id, &child));
            node.push_child(wrapper.as_ref().map_or(id, |&(id, _)| id));
            update.nodes.extend(wrapper.into_iter().chain([(id, child)]));
        }
        node
    }
}

fn group_round(id: NodeId, node: &Node) -> (NodeId, Node) {
    let mut group = Node::new(Role::Group);
    // Orca passes over a group that has the very name of its only child, too.
    group.set_label(speech::table(node.label().unwrap_or_default()));
    group.set_bounds(node.bounds().unwrap_or_default());
    group.push_child(id);
    (NodeId(hash((id.0, Role::Group))), group)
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
