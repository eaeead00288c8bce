//! What the engine has found out about the moves of a game. It is stored with the game.

use crate::engine::{PlayedMove, Standing, Verdict};
use crate::rules::Line;

/// A verdict holds for as long as its move is in the game, so a review survives Undo, Redo and
/// further play. Every question is asked about the game's line as it now stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// In the order of their plies, with at most one for each.
    verdicts: Vec<Verdict>,
}

impl Review {
    /// Replaces any verdict on another move at the same ply.
    pub fn insert(&mut self, verdict: Verdict) {
        match self.verdicts.binary_search_by_key(&verdict.ply, |it| it.ply) {
            Ok(index) => self.verdicts[index] = verdict,
            Err(index) => self.verdicts.insert(index, verdict),
        }
    }

    pub fn verdict_on(&self, played: &PlayedMove) -> Option<Verdict> {
        let index = self.verdicts.binary_search_by_key(&played.ply, |it| it.ply).ok()?;
        Some(self.verdicts[index]).filter(|verdict| verdict.played_move() == *played)
    }

    /// An entry for each disc placed: its verdict, if it has one yet.
    pub fn verdicts(&self, line: &Line) -> Vec<Option<Verdict>> {
        PlayedMove::all(line).map(|played| self.verdict_on(&played)).collect()
    }

    pub fn unjudged(&self, line: &Line) -> Vec<PlayedMove> {
        PlayedMove::all(line).filter(|played| self.verdict_on(played).is_none()).collect()
    }

    /// There are moves, and each has been judged.
    pub fn is_complete(&self, line: &Line) -> bool {
        !self.verdicts.is_empty() && line.plies() > 0 && self.unjudged(line).is_empty()
    }

    /// Those of both sides, in the order of play.
    pub fn mistakes(&self, line: &Line) -> Vec<Verdict> {
        // Most games of a library have no review, and need not be replayed.
        if self.verdicts.is_empty() {
            return Vec::new();
        }
        self.verdicts(line).into_iter().flatten().filter(Verdict::is_mistake).collect()
    }

    /// The last mistake that changed who is ahead, if the game ended as that left it. `None` until
    /// every move has been judged.
    pub fn decisive_mistake(&self, line: &Line) -> Option<Verdict> {
        let verdicts: Vec<Verdict> = self.verdicts(line).into_iter().collect::<Option<_>>()?;
        let (last, mistake) =
            (verdicts.last()?, verdicts.iter().rfind(|it| it.change_of_standing().is_some())?);
        let end =
            if last.side() == mistake.side() { last.played.value } else { -last.played.value };
        // An estimate of "about even" is no promise of a draw: the lead was still thrown away.
        let left = mistake.played.value.standing();
        let holds = end.standing() == left || left == Standing::Even && end.standing() < left;
        holds.then_some(*mistake)
    }
}
