//! Walking a record's whole tree, as the writers of SGF and PGN do.

use super::Record;
use crate::game::Tree;
use crate::rules::{Position, Side, Square};

/// A position of the tree, with what is needed to write the moves from it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    position: Position,
    /// The moves so far, passes included.
    pub ply: usize,
    /// How many discs of the main line are still to come, if this is on it.
    main_discs_left: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub side: Side,
    pub square: Square,
    /// The other side had to pass first.
    pub follows_pass: bool,
    pub to: Node<'a>,
}

impl<'a> Node<'a> {
    /// `whole` is the record's tree with its main line.
    pub fn root(record: &Record, whole: &'a Tree) -> Node<'a> {
        let main_discs_left = Some(record.line.squares().count());
        Node { tree: whole, position: *record.line.start(), ply: 0, main_discs_left }
    }

    pub fn comment(self) -> &'a str {
        &self.tree.comment
    }

    /// Every move from here is then a variation, though it comes first.
    pub fn ends_main_line(self) -> bool {
        self.main_discs_left == Some(0)
    }

    /// The moves from here, in their order.
    pub fn steps(self) -> Vec<Step<'a>> {
        let step = |(index, (square, tree)): (usize, &'a (Square, Tree))| {
            let direct = self.position.after(*square);
            let position = direct.or_else(|| self.position.passed().after(*square))?;
            let follows_pass = direct.is_none();
            let ply = self.ply + 1 + usize::from(follows_pass);
            let main_discs_left =
                self.main_discs_left.filter(|_| index == 0).and_then(|left| left.checked_sub(1));
            let to = Node { tree, position, ply, main_discs_left };
            Some(Step { side: !position.to_move, square: *square, follows_pass, to })
        };
        self.tree.branches.iter().enumerate().filter_map(step).collect()
    }
}
