//! What the engine has found out about the moves of a game. It is stored with the game.

use crate::engine::{PlayedMove, ReviewRequest, Standing, Thoroughness, Verdict};
use crate::rules::{Line, Side};

/// A smaller loss that is only estimated may be the estimate's error, and decides nothing.
const LEAST_DECISIVE_ESTIMATE: i32 = 6;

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

    /// How many moves a review of that thoroughness has yet to come to.
    pub fn unsettled(&self, line: &Line, wanted: Thoroughness) -> usize {
        let verdicts = self.verdicts(line);
        let next = |index: usize| verdicts.get(index + 1)?.as_ref();
        let is_settled =
            |index: usize| verdicts[index].is_some_and(|it| it.is_settled(wanted, next(index)));
        (0..verdicts.len()).filter(|&index| !is_settled(index)).count()
    }

    /// The thoroughness of the next review, if every move has had one and there is more to find.
    pub fn deeper(&self, line: &Line) -> Option<Thoroughness> {
        let verdicts = self.verdicts(line).into_iter();
        verdicts.map(|verdict| Some(verdict?.thoroughness)).min()??.deeper()
    }

    pub fn request(&self, line: &Line, thoroughness: Thoroughness) -> ReviewRequest {
        let moves = PlayedMove::all(line).map(|played| (played, self.verdict_on(&played)));
        ReviewRequest { moves: moves.collect(), thoroughness }
    }

    /// The discs that a side's mistakes cost, if the whole game has been reviewed. The first
    /// `given_plies` were nobody's choice.
    pub fn discs_lost(&self, line: &Line, side: Side, given_plies: usize) -> Option<i32> {
        let is_judged =
            |it: &Option<Verdict>| it.is_some_and(|it| it.thoroughness > Thoroughness::Glance);
        (self.is_complete(line) && self.verdicts(line).iter().all(is_judged)).then(|| {
            let own = self.mistakes(line).into_iter().filter(|it| it.side() == side);
            own.filter(|it| it.ply >= given_plies).map(|it| it.loss()).sum()
        })
    }

    /// Those of both sides, in the order of play. What only a glance has seen is left out.
    pub fn mistakes(&self, line: &Line) -> Vec<Verdict> {
        // Most games of a library have no review, and need not be replayed.
        if self.verdicts.is_empty() {
            return Vec::new();
        }
        let verdicts = self.verdicts(line).into_iter().flatten();
        verdicts.filter(|it| it.is_mistake() && it.thoroughness > Thoroughness::Glance).collect()
    }

    /// The last mistake that changed who is ahead, if the game ended as that left it. If it is only
    /// estimated, it must also be large, and no smaller than any later mistake of the same side.
    /// `None` until every move has been judged.
    pub fn decisive_mistake(&self, line: &Line) -> Option<Verdict> {
        let verdicts: Vec<Verdict> = self.verdicts(line).into_iter().collect::<Option<_>>()?;
        let (last, mistake) =
            (verdicts.last()?, verdicts.iter().rfind(|it| it.change_of_standing().is_some())?);
        let end =
            if last.side() == mistake.side() { last.played.value } else { -last.played.value };
        // An estimate of "about even" is no promise of a draw: the lead was still thrown away.
        let left = mistake.played.value.standing();
        let holds = end.standing() == left || left == Standing::Even && end.standing() < left;
        let later =
            verdicts.iter().filter(|it| it.ply > mistake.ply && it.side() == mistake.side());
        let least_loss = later.map(Verdict::loss).fold(LEAST_DECISIVE_ESTIMATE, i32::max);
        (holds && (mistake.is_exact() || mistake.loss() >= least_loss)).then_some(*mistake)
    }
}
