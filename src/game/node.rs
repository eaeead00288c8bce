//! Finding one's way in a game: the main line and the variations, seen as one tree.

use super::{Game, Seat};
use crate::rules::{Line, Move, Square};

/// A position in a game's tree.
#[derive(Clone)]
pub struct Node<'a> {
    pub game: &'a Game,
    /// The squares that lead to it.
    pub path: Vec<Square>,
}

impl<'a> Node<'a> {
    pub const fn new(game: &'a Game, path: Vec<Square>) -> Node<'a> {
        Node { game, path }
    }

    /// The position after the first `discs` of the path.
    pub fn ancestor(&self, discs: usize) -> Node<'a> {
        Node::new(self.game, self.path[..discs.min(self.path.len())].to_vec())
    }

    pub fn child(&self, square: Square) -> Node<'a> {
        Node::new(self.game, [&self.path[..], &[square]].concat())
    }

    /// How many discs of the path are on the main line.
    pub fn main_line_discs(&self) -> usize {
        self.game.line.squares().zip(&self.path).take_while(|(main, here)| main == *here).count()
    }

    pub fn is_on_main_line(&self) -> bool {
        self.main_line_discs() == self.path.len()
    }

    pub fn is_in_game(&self) -> bool {
        self.is_on_main_line() || self.game.tree.get(&self.path).is_some()
    }

    /// The moves that go on from here, the main one first.
    pub fn next_moves(&self) -> Vec<Square> {
        let main = self.game.line.squares().nth(self.path.len()).filter(|_| self.is_on_main_line());
        let branches = self.game.tree.get(&self.path).into_iter().flat_map(|it| &it.branches);
        main.into_iter().chain(branches.map(|it| it.0).filter(|&it| Some(it) != main)).collect()
    }

    pub fn comment(&self) -> &'a str {
        self.game.tree.get(&self.path).map_or("", |node| &node.comment)
    }

    /// Back along the path, or forward along its main continuation, as far as there is one. The
    /// main line ends where the game does, whatever has been tried from there.
    pub fn walked(&self, discs: isize) -> Node<'a> {
        let mut node = self.ancestor(self.path.len().saturating_add_signed(discs));
        let end = if self.is_on_main_line() { self.game.placed_discs() } else { usize::MAX };
        while node.path.len() < self.path.len().saturating_add_signed(discs).min(end)
            && let Some(&next) = node.next_moves().first()
        {
            node.path.push(next);
        }
        node
    }

    /// With the pass that follows the last disc, if one does.
    pub fn line(&self) -> Line {
        let mut line = Line::new(*self.game.line.start());
        _ = self.path.iter().try_for_each(|&square| line.place(square));
        _ = line.play(Move::Pass);
        line
    }

    /// The first move of the variation that this position is in.
    pub fn variation_start(&self) -> Option<Node<'a>> {
        let left_at = self.main_line_discs();
        let starts = |&discs: &usize| {
            discs == left_at || self.ancestor(discs).next_moves().first() != Some(&self.path[discs])
        };
        Some(self.ancestor((left_at..self.path.len()).rfind(starts)? + 1))
    }

    /// Where Next variation and Previous variation go: to another move in place of the last one. If
    /// that has no alternative, to one for the next move, or else for the nearest earlier move.
    pub fn alternative(&self, is_backwards: bool) -> Option<Node<'a>> {
        let here = self.path.len();
        let forks = here.checked_sub(1).into_iter().chain((0..=here).rev());
        forks.map(|discs| self.ancestor(discs)).find_map(|fork| {
            let moves = fork.next_moves();
            let taken = self.path.get(fork.path.len());
            // A move that was tried from the game's last position is an alternative by itself.
            if taken.is_none() && moves.len() == 1 && fork.is_games_end() {
                return Some(fork.child(moves[0]));
            }
            let index = moves.iter().position(|it| Some(it) == taken).unwrap_or(0);
            let step = if is_backwards { moves.len().saturating_sub(1) } else { 1 };
            (moves.len() > 1).then(|| fork.child(moves[(index + step) % moves.len()]))
        })
    }

    pub fn is_games_end(&self) -> bool {
        self.is_on_main_line() && self.path.len() == self.game.placed_discs()
    }

    /// The main line of a game with someone elsewhere is not ours to change.
    pub fn can_promote(&self) -> bool {
        self.variation_start().is_some_and(|start| {
            start.path.len() > self.main_line_discs() + 1 || !self.game.has_seat(Seat::is_distant)
        })
    }
}
