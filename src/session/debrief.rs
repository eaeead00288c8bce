//! What the person can learn from a reviewed game: the few mistakes that mattered most, and the
//! habit behind them. It is worked out from the review, and never stored.

use std::cmp::Reverse;

use super::Turn;
use crate::engine::coach::Theme;
use crate::engine::{Thoroughness, Verdict};
use crate::game::{Game, Settings};
use crate::rules::Side;

const MOST_TELLING: usize = 3;
/// A lead of this many discs counts as half of a certain win.
const HALF_WON: i32 = 40;
/// So much of an estimated loss may be the estimate's error. Leaving it out keeps the small slips of
/// the opening from crowding out real blunders.
const DOUBT: i32 = 2;

/// The kind of mistake that harmed the person most, and how often it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub theme: Theme,
    pub count: usize,
}

#[derive(Default)]
pub struct Debrief {
    side: Option<Side>,
    /// Those of `side`, the most telling first.
    mistakes: Vec<Verdict>,
    /// The review will not change unless it is made deeper, so the mistakes are worth explaining.
    is_settled: bool,
    /// The mistakes that the engine has explained. It finds no kind for some.
    themes: Vec<(Verdict, Option<Theme>)>,
}

/// How much of the mover's chances a move gave away. Ten discs mean more in a close game than in
/// one that is long lost.
fn harm(verdict: &Verdict) -> i32 {
    let chances = |discs: i32| 1000 * discs / (discs.abs() + HALF_WON);
    let doubt = if verdict.is_exact() { 0 } else { DOUBT };
    chances(verdict.best.value.discs() - doubt) - chances(verdict.played.value.discs())
}

/// The side of the one person here, or else the side that has the user's name.
fn own_side(game: &Game, settings: &Settings) -> Option<Side> {
    let named = game.seats.find(|seat| seat.is_person() && seat.name() == settings.name);
    game.lone_person().or(named.filter(|_| !settings.name.is_empty()))
}

impl Debrief {
    /// Whose mistakes these are. `None` if the game is not one person's.
    pub const fn side(&self) -> Option<Side> {
        self.side
    }

    /// At most three mistakes, in the order of play.
    pub fn telling(&self) -> Vec<Verdict> {
        let mut telling: Vec<_> = self.mistakes.iter().copied().take(MOST_TELLING).collect();
        telling.sort_by_key(|mistake| mistake.ply);
        telling
    }

    pub fn theme_of(&self, mistake: &Verdict) -> Option<Theme> {
        self.themes.iter().find(|(verdict, _)| verdict == mistake)?.1
    }

    /// A kind that recurs comes before one that does not. `None` until every mistake is explained.
    pub fn habit(&self) -> Option<Habit> {
        let weigh = |theme| {
            let of_kind = self.mistakes.iter().filter(|it| self.theme_of(it) == Some(theme));
            (Habit { theme, count: of_kind.clone().count() }, of_kind.map(harm).sum::<i32>())
        };
        let found = Theme::ALL.into_iter().map(weigh).filter(|(habit, _)| habit.count > 0);
        let (habit, _) = found.max_by_key(|&(habit, harm)| (habit.count > 1, harm))?;
        (self.is_settled && self.unexplained().is_none()).then_some(habit)
    }

    /// There is work to do only while the notebook is open, which is where the debrief shows.
    pub(super) fn follow(&mut self, turn: Turn, settings: &Settings) {
        let game = turn.game;
        self.side = own_side(game, settings);
        self.mistakes.clear();
        if self.side.is_none() || !settings.view.move_list {
            return;
        }
        let is_own = |it: &Verdict| Some(it.side()) == self.side && it.ply >= game.opening_plies;
        let verdicts = game.review.verdicts(&game.line).into_iter().flatten();
        self.mistakes = verdicts.filter(|it| it.is_mistake() && is_own(it)).collect();
        let decisive = game.review.decisive_mistake(&game.line);
        self.mistakes.sort_by_key(|it| Reverse((Some(*it) == decisive, harm(it))));
        self.is_settled = game.review.unsettled(&game.line, Thoroughness::Reviewed) == 0;
        self.themes.retain(|(verdict, _)| self.mistakes.contains(verdict));
    }

    /// The mistake whose kind the engine is to find next.
    pub(super) fn unexplained(&self) -> Option<Verdict> {
        let is_new = |it: &Verdict| self.themes.iter().all(|(verdict, _)| verdict != it);
        self.mistakes.iter().copied().find(is_new).filter(|_| self.is_settled)
    }

    pub(super) fn add(&mut self, mistake: Verdict, theme: Option<Theme>) {
        self.themes.push((mistake, theme));
    }
}
