//! Carrying out what the user asks of the game's tree, from the position on show.

use super::variations::{self, Edited, Variations};
use super::{Mode, OpenLibrary, Outbox, Play, SessionEvent, TreeEdit};
use crate::game::{Game, Node, TreeLimit};
use crate::rules::Square;

/// The parts that exploring changes, for the length of one command.
pub struct Explorer<'a> {
    pub(super) library: &'a mut OpenLibrary,
    pub(super) play: &'a mut Play,
    pub(super) outbox: &'a mut Outbox,
}

impl Explorer<'_> {
    fn node(&self) -> Option<Node<'_>> {
        self.play.mode().node(self.library.game())
    }

    /// On the main line or in a variation. Stepping back from a variation to the game's last
    /// position goes on exploring, or the next move tried would be a real one.
    pub fn show(&mut self, path: Vec<Square>) {
        let is_exploring = matches!(self.play.mode(), Mode::Explore(_));
        match Node::new(self.library.game(), path) {
            node if node.is_on_main_line() && !(is_exploring && node.is_games_end()) => {
                self.play.show(node.game, node.path.len(), self.outbox)
            }
            node => self.play.explore(node.line(), self.outbox),
        }
    }

    fn go(&mut self, to: impl FnOnce(Node) -> Option<Node>) {
        if let Some(path) = self.node().and_then(to).map(|node| node.path) {
            self.show(path);
        }
    }

    pub fn walk(&mut self, discs: isize) {
        self.go(|node| Some(node.walked(discs)));
    }

    pub(super) fn return_to_main_line(&mut self) {
        if let Some(discs) = self.node().map(|node| node.main_line_discs()) {
            self.play.show(self.library.game(), discs, self.outbox);
        }
    }

    pub(super) fn go_to_alternative(&mut self, is_backwards: bool) {
        self.go(|node| node.alternative(is_backwards));
    }

    pub(super) fn try_moves(&mut self) {
        if let Some(line) = self.node().map(|node| node.line()) {
            self.play.explore(line, self.outbox);
        }
    }

    /// Follows a legal move, which is added if it is new.
    pub fn play(&mut self, square: Square) {
        if let Some(path) = self.add(&[square]) {
            self.show(path);
            self.outbox.report(SessionEvent::Placed);
        }
    }

    /// Adds legal moves, and returns the path to their end.
    pub fn add(&mut self, squares: &[Square]) -> Option<Vec<Square>> {
        let path = [&self.node()?.path, squares].concat();
        if !Node::new(self.library.game(), path.clone()).is_in_game() {
            let added = self.play.variations.add(self.library.edit_game(), &path);
            self.report_limit(added)?;
        }
        Some(path)
    }

    pub fn set_comment(&mut self, path: &[Square], text: String) {
        if Node::new(self.library.game(), path.to_vec()).comment() != text {
            let stored = variations::set_comment(self.library.edit_game(), path, text);
            self.report_limit(stored);
        }
    }

    fn report_limit(&mut self, outcome: Result<(), TreeLimit>) -> Option<()> {
        let report = |limit| self.outbox.report(SessionEvent::TreeEdited(TreeEdit::Refused(limit)));
        outcome.map_err(report).ok()
    }

    /// The computer and the clocks do not go on by themselves from a new main line.
    pub(super) fn edit(
        &mut self,
        edit: impl FnOnce(&mut Variations, &mut Game, &[Square]) -> Option<Edited>,
    ) {
        let Some(path) = self.node().map(|node| node.path) else { return };
        let game = self.library.edit_game();
        let line = game.line.clone();
        let Some(Edited { show, news }) = edit(&mut self.play.variations, game, &path) else {
            return;
        };
        if game.line != line {
            self.play.set_paused(game.goes_on_by_itself());
            self.play.show(game, usize::MAX, self.outbox);
        }
        self.show(show);
        if let Some(news) = news {
            self.outbox.report(SessionEvent::TreeEdited(news));
        }
    }
}
