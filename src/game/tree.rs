//! A game's variations and comments. A position is named by its path: the squares played from the
//! start, without the passes. No path is longer than the board has squares, so recursion is safe.

use crate::rules::{Line, Square, Symmetry};

/// A position, and the moves that go on from it. The first of them is its main continuation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tree {
    /// On the move that led here. At the root it is on the whole game.
    pub comment: String,
    pub branches: Vec<(Square, Tree)>,
}

/// The limit that a tree exceeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeLimit {
    Nodes,
    Comment,
    Text,
}

impl Tree {
    pub const MAX_NODES: usize = 100_000;
    pub const MAX_COMMENT_CHARS: usize = 50_000;
    /// For all the comments together.
    pub const MAX_TEXT_BYTES: usize = 4 << 20;

    pub const fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.branches.is_empty()
    }

    fn index_of(&self, square: Square) -> Option<usize> {
        self.branches.iter().position(|(played, _)| *played == square)
    }

    pub fn get(&self, path: &[Square]) -> Option<&Tree> {
        path.iter().try_fold(self, |node, &square| Some(&node.branches[node.index_of(square)?].1))
    }

    /// The position at the end of the path. Moves that are new go after their alternatives. It is
    /// for the caller to see that they are legal.
    pub fn insert(&mut self, path: &[Square]) -> &mut Tree {
        path.iter().fold(self, |node, &square| {
            let index = node.index_of(square).unwrap_or_else(|| {
                node.branches.push((square, Tree::default()));
                node.branches.len() - 1
            });
            &mut node.branches[index].1
        })
    }

    /// Removes the last move of the path, with all that follows it.
    pub fn remove(&mut self, path: &[Square]) {
        if let Some((last, before)) = path.split_last().filter(|_| self.get(path).is_some()) {
            self.insert(before).branches.retain(|(square, _)| square != last);
        }
    }

    /// Puts the last move of the path before its alternatives.
    pub fn make_first(&mut self, path: &[Square]) {
        if let Some((last, before)) = path.split_last() {
            self.insert(path);
            self.insert(before).branches.sort_by_key(|(square, _)| square != last);
        }
    }

    /// Adds the other's moves after ours. Where both have a position, its comment is the other's.
    pub fn merge(&mut self, other: Tree) {
        self.comment = other.comment;
        for (square, branch) in other.branches {
            self.insert(&[square]).merge(branch);
        }
    }

    /// The squares along the main continuation, to its end.
    pub fn first_line(&self) -> impl Iterator<Item = Square> {
        std::iter::successors(self.branches.first(), |(_, node)| node.branches.first())
            .map(|it| it.0)
    }

    /// The whole game: this tree with every move of the line, each before its alternatives.
    pub fn with_line(&self, line: &Line) -> Tree {
        let mut whole = self.clone();
        line.squares().fold(&mut whole, |node, square| {
            node.make_first(&[square]);
            &mut node.branches[0].1
        });
        whole
    }

    /// Without the moves of the line that lead to neither a comment nor a variation.
    pub fn without_line(mut self, line: &Line) -> Tree {
        let mut path: Vec<Square> = line.squares().collect();
        while !path.is_empty() && self.get(&path).is_none_or(Tree::is_empty) {
            self.remove(&path);
            path.pop();
        }
        self
    }

    pub fn mapped(&self, symmetry: Symmetry) -> Tree {
        let branch =
            |(square, node): &(Square, Tree)| (symmetry.square(*square), node.mapped(symmetry));
        Tree { comment: self.comment.clone(), branches: self.branches.iter().map(branch).collect() }
    }

    /// Every comment, in the order of the branches.
    pub fn comments(&self) -> Vec<&str> {
        let own = (!self.comment.is_empty()).then_some(self.comment.as_str());
        own.into_iter().chain(self.branches.iter().flat_map(|(_, node)| node.comments())).collect()
    }

    /// How many moves it holds.
    pub fn nodes(&self) -> usize {
        self.branches.iter().map(|(_, node)| 1 + node.nodes()).sum()
    }

    /// Of all its comments.
    pub fn text_bytes(&self) -> usize {
        self.comment.len() + self.branches.iter().map(|(_, node)| node.text_bytes()).sum::<usize>()
    }

    pub fn has_comments(&self) -> bool {
        !self.comment.is_empty() || self.branches.iter().any(|(_, node)| node.has_comments())
    }

    fn has_too_long_comment(&self) -> bool {
        self.comment.chars().count() > Tree::MAX_COMMENT_CHARS
            || self.branches.iter().any(|(_, node)| node.has_too_long_comment())
    }

    /// # Errors
    /// With the first limit that is exceeded.
    pub fn check_limits(&self) -> Result<(), TreeLimit> {
        if self.nodes() > Tree::MAX_NODES {
            Err(TreeLimit::Nodes)
        } else if self.has_too_long_comment() {
            Err(TreeLimit::Comment)
        } else if self.text_bytes() > Tree::MAX_TEXT_BYTES {
            Err(TreeLimit::Text)
        } else {
            Ok(())
        }
    }
}
