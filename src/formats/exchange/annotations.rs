//! The variations and comments of a record that is being read, gathered into a [`Tree`].
//!
//! A comment belongs to the last disc placed, so one on a pass joins the move before it. One that
//! opens a variation waits for that variation's first move.

use crate::game::{Tree, TreeLimit};
use crate::rules::{Line, Square};

/// While a record is read its tree holds the main line too, which does not count towards the limit.
const MOST_NODES: usize = Tree::MAX_NODES + 64;

#[derive(Debug, Default)]
pub struct Annotations {
    tree: Tree,
    /// Counted as they come, so that a record beyond a limit costs no more memory than one at it.
    nodes: usize,
    text_bytes: usize,
    /// Each takes time, even if it adds no move.
    variations: usize,
    /// From the start of a variation until its first move, the comments met so far.
    waiting: Option<String>,
}

impl Annotations {
    pub fn is_before_first_move(&self) -> bool {
        self.waiting.is_some()
    }

    /// What counts towards the limit for a whole file.
    pub fn size(&self) -> usize {
        self.nodes.max(self.variations)
    }

    pub fn begin_variation(&mut self) -> Result<(), TreeLimit> {
        self.waiting.get_or_insert_default();
        self.variations += 1;
        if self.variations > MOST_NODES { Err(TreeLimit::Nodes) } else { Ok(()) }
    }

    /// Gives any waiting comments to the end of `line`.
    pub fn stop_waiting(&mut self, line: &Line) -> Result<(), TreeLimit> {
        self.waiting.take().map_or(Ok(()), |text| self.comment(line, &text))
    }

    /// Several comments on one move are a line apart.
    pub fn comment(&mut self, line: &Line, text: &str) -> Result<(), TreeLimit> {
        if text.is_empty() {
            return Ok(());
        }
        let room = Tree::MAX_TEXT_BYTES.saturating_sub(self.text_bytes);
        let is_waiting = self.waiting.is_some();
        let comment = match &mut self.waiting {
            Some(waiting) => waiting,
            None => &mut insert(&mut self.tree, line, &mut self.nodes)?.comment,
        };
        let length_before = comment.len();
        if length_before > 0 {
            comment.push('\n');
        }
        comment.extend(text.chars().filter(|&it| is_text(it)).take(Tree::MAX_COMMENT_CHARS + 1));
        let added = comment.len() - length_before;
        if comment.len() > Tree::MAX_COMMENT_CHARS
            && comment.chars().count() > Tree::MAX_COMMENT_CHARS
        {
            return Err(TreeLimit::Comment);
        }
        self.text_bytes += if is_waiting { 0 } else { added };
        if added > room { Err(TreeLimit::Text) } else { Ok(()) }
    }

    /// Moves that are new go after their alternatives.
    pub fn add_moves(&mut self, line: &Line) -> Result<(), TreeLimit> {
        insert(&mut self.tree, line, &mut self.nodes).map(drop)
    }

    pub fn finish(self, main_line: &Line) -> Result<Tree, TreeLimit> {
        // A comment on the whole game needs no line to be sorted by.
        if self.tree.branches.is_empty() {
            return Ok(self.tree);
        }
        let tree = self.tree.with_line(main_line).without_line(main_line);
        tree.check_limits().map(|()| tree)
    }
}

/// Other control characters would steer a terminal, and make a file with them look like no text.
fn is_text(symbol: char) -> bool {
    !symbol.is_control() || matches!(symbol, '\n' | '\t')
}

fn insert<'a>(
    tree: &'a mut Tree,
    line: &Line,
    nodes: &mut usize,
) -> Result<&'a mut Tree, TreeLimit> {
    let step = |node: &'a mut Tree, square: Square| {
        let known = node.branches.iter().position(|branch| branch.0 == square);
        let at = known.unwrap_or_else(|| {
            *nodes += 1;
            // Most positions have one move, and a vector would make room for four.
            node.branches.reserve_exact(usize::from(node.branches.is_empty()));
            node.branches.push((square, Tree::default()));
            node.branches.len() - 1
        });
        &mut node.branches[at].1
    };
    let end = line.squares().fold(tree, step);
    if *nodes > MOST_NODES { Err(TreeLimit::Nodes) } else { Ok(end) }
}
