//! The edits to a game's tree, and undoing them. The main line is the game's
//! own `line`; its `tree` holds the rest.

use super::{Mode, Turn};
use crate::game::{Correction, Game, Node, Tree, TreeLimit};
use crate::rules::{Line, Position, Square};

/// How many promotions, deletions and replacements can be undone. Each keeps a copy of the game.
const MOST_UNDONE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariationCommand {
    /// Explores from the position on show, even if it is the game's last.
    TryMoves,
    /// The engine's best move is played in the tree.
    Reply,
    /// Goes to where the main line was left.
    MainLine,
    Previous,
    Next,
    Promote,
    Delete,
    /// Starts a game against the computer from the position on show.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeEdit {
    Promoted,
    /// The variation has become the main line.
    MadeMainLine,
    Deleted,
    /// A move has been replaced. This is the first later move that is then illegal, if any is.
    Replaced(Option<Square>),
    Undone,
    /// Nothing was changed.
    Refused(TreeLimit),
}

impl VariationCommand {
    pub fn is_possible(self, turn: Turn) -> bool {
        let Some(node) = turn.node().filter(|_| !turn.game.is_network_game()) else { return false };
        let has_move = !turn.shown().position().is_over();
        match self {
            VariationCommand::TryMoves => has_move && *turn.mode() == Mode::Live,
            VariationCommand::Reply => has_move && turn.is_reviewing(),
            VariationCommand::MainLine => matches!(turn.mode(), Mode::Explore(_)),
            VariationCommand::Previous | VariationCommand::Next => {
                node.alternative(false).is_some()
            }
            VariationCommand::Promote => node.can_promote(),
            VariationCommand::Delete => !node.is_on_main_line(),
            VariationCommand::PlayOn => has_move,
        }
    }
}

struct UndoEntry {
    before: Game,
    path: Vec<Square>,
}

/// What an edit leads to.
pub struct Edited {
    /// The path of the position to show next.
    pub show: Vec<Square>,
    pub news: Option<TreeEdit>,
}

#[derive(Default)]
pub struct Variations {
    edits: Vec<UndoEntry>,
    /// The moves tried since the last of those, which Undo takes back one by one.
    tried: Vec<Vec<Square>>,
    /// The engine's move is wanted here.
    wanted_reply: Option<Position>,
    /// Moves of a scoresheet that were refused at the end of this main line.
    pub(super) unplayed: Option<(Line, Vec<Square>)>,
}

impl Variations {
    /// Adds moves that are legal one after the other.
    pub(super) fn add(&mut self, game: &mut Game, path: &[Square]) -> Result<(), TreeLimit> {
        let missing = (1..=path.len()).filter(|&discs| game.tree.get(&path[..discs]).is_none());
        if game.tree.nodes() + missing.count() > Tree::MAX_NODES {
            return Err(TreeLimit::Nodes);
        }
        game.tree.insert(path);
        self.tried.push(path.to_vec());
        Ok(())
    }

    /// The game itself has changed, which is then what Undo is about.
    pub(super) fn forget_edits(&mut self) {
        self.edits.clear();
    }

    fn remember(&mut self, before: Game, path: &[Square]) {
        self.tried.clear();
        self.edits.push(UndoEntry { before, path: path.to_vec() });
        self.edits.drain(..self.edits.len().saturating_sub(MOST_UNDONE));
    }

    /// Puts the variation before its alternatives. If one of them is the main line, the two change
    /// places, and the result and the clocks go by the new one.
    pub(super) fn promote(&mut self, game: &mut Game, path: &[Square]) -> Option<Edited> {
        let (node, before) = (Node::new(game, path.to_vec()), game.clone());
        let (start, left_at) = (node.variation_start()?.path, node.main_line_discs());
        let is_main = start.len() == left_at + 1;
        if is_main {
            game.forget_undone();
        }
        let mut whole = game.tree.with_line(&game.line);
        whole.make_first(&start);
        if is_main {
            let plies = super::Shown::after_discs(&game.line, left_at).moves().len();
            game.replace_moves(plies, whole.first_line().skip(left_at));
        }
        game.tree = whole.without_line(&game.line);
        self.remember(before, path);
        let news = if is_main { TreeEdit::MadeMainLine } else { TreeEdit::Promoted };
        Some(Edited { show: path.to_vec(), news: Some(news) })
    }

    pub(super) fn delete(&mut self, game: &mut Game, path: &[Square]) -> Option<Edited> {
        let (mut start, before) =
            (Node::new(game, path.to_vec()).variation_start()?.path, game.clone());
        remove(game, &start);
        self.remember(before, path);
        start.pop();
        Some(Edited { show: start, news: Some(TreeEdit::Deleted) })
    }

    /// Replaces a move of the main line, and shows where the game then stands.
    pub(super) fn correct(
        &mut self,
        game: &mut Game,
        path: &[Square],
        correction: &Correction,
    ) -> Option<Edited> {
        let mut corrected = game.clone();
        corrected.correct(correction);
        if let Err(limit) = corrected.tree.check_limits() {
            return Some(Edited { show: path.to_vec(), news: Some(TreeEdit::Refused(limit)) });
        }
        self.remember(std::mem::replace(game, corrected), path);
        let news = TreeEdit::Replaced(correction.left_over.first().copied());
        Some(Edited { show: game.line.squares().collect(), news: Some(news) })
    }

    /// The move on show has just been tried, and nothing hangs on it yet.
    fn is_last_tried(&self, node: &Node) -> bool {
        self.tried.last() == Some(&node.path)
            && !node.is_on_main_line()
            && node.game.tree.get(&node.path).is_some_and(Tree::is_empty)
    }

    pub fn can_undo(&self, node: &Node) -> bool {
        self.is_last_tried(node) || !self.edits.is_empty()
    }

    /// Takes back the move that was just tried, or else the last promotion or deletion. What has
    /// been added since that stays.
    pub(super) fn undo(&mut self, game: &mut Game, path: &[Square]) -> Option<Edited> {
        if self.is_last_tried(&Node::new(game, path.to_vec())) {
            let mut path = self.tried.pop()?;
            remove(game, &path);
            path.pop();
            return Some(Edited { show: path, news: None });
        }
        let UndoEntry { before, path } = self.edits.pop()?;
        let mut whole = before.tree.with_line(&before.line);
        whole.merge(game.tree.with_line(&game.line));
        if before.line != game.line {
            game.restore_moves(before);
        }
        game.tree = whole.without_line(&game.line);
        Some(Edited { show: path, news: Some(TreeEdit::Undone) })
    }

    pub(super) const fn want_reply(&mut self, position: Position) {
        self.wanted_reply = Some(position);
    }

    /// The engine's advice, if it is the reply that is wanted in the position being looked at.
    pub(super) fn take_reply(
        &mut self,
        shown: Option<Position>,
        advice: Option<Square>,
    ) -> Option<Square> {
        self.wanted_reply.take_if(|it| Some(*it) != shown);
        self.wanted_reply.take_if(|_| advice.is_some()).and(advice)
    }
}

fn remove(game: &mut Game, path: &[Square]) {
    game.tree.remove(path);
    game.tree = std::mem::take(&mut game.tree).without_line(&game.line);
}

pub(super) fn set_comment(game: &mut Game, path: &[Square], text: String) -> Result<(), TreeLimit> {
    let mut tree = game.tree.clone();
    tree.insert(path).comment = text;
    tree.check_limits()?;
    game.tree = tree.without_line(&game.line);
    Ok(())
}
