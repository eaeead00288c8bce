//! An explanation in words: how the moves compare, why, and how the game should end.

use super::reason_text::Wording;
use crate::engine::coach::{LEAST_GAP, Pair};
use crate::engine::{Explanation, MoveValue, Standing, Value, Verdict};
use crate::rules::{BySide, Side, Square};
use crate::text::explain;

/// The parts of an explanation, each of whole sentences. Any but the first may be empty.
pub struct Parts {
    pub comparison: String,
    /// What the worse move does wrong.
    pub fault: String,
    /// What comes of that.
    pub sequel: String,
    pub forecast: String,
}

impl Parts {
    /// `names` are those of the discs on show.
    pub fn of(explanation: &Explanation, names: BySide<&str>) -> Parts {
        let Explanation { best, offered_corner, subject, .. } = *explanation;
        let mover = explanation.position.to_move;
        let forecast = forecast_after(explanation.subject_value(), mover, names);
        let without_reason = |comparison, forecast| Parts {
            comparison,
            fault: String::new(),
            sequel: String::new(),
            forecast,
        };
        let Some(rival) = explanation.rival else {
            return without_reason(explain::only_move(best.square, names[mover]), forecast);
        };
        let values = Pair { best, rival };
        let change = change_of_result(values).filter(|_| !explanation.is_about_best());
        if explanation.gap() < LEAST_GAP && change.is_none() {
            let other = if explanation.is_about_best() { rival } else { best };
            let is_equal = is_exact(values) && explanation.gap() == 0;
            let equal = if is_equal { explain::equal } else { explain::about_equal };
            return without_reason(equal(subject, other.square), forecast);
        }
        let (comparison, forecast) = match change {
            Some(change) => (change, String::new()),
            None if explanation.is_about_best() => (better(values, offered_corner), forecast),
            None => (worse(values, offered_corner), forecast),
        };
        let (fault, sequel) = match Wording::of(explanation, names) {
            Some(reason) => (reason.fault(), reason.sequel()),
            None => (explain::no_reason().to_owned(), String::new()),
        };
        Parts { comparison, fault, sequel, forecast }
    }

    /// Those that are not empty, in order.
    pub fn all(&self) -> Vec<&str> {
        let all = [&self.comparison, &self.fault, &self.sequel, &self.forecast];
        all.into_iter().map(String::as_str).filter(|it| !it.is_empty()).collect()
    }
}

/// The whole explanation. `names` are those of the discs on show.
pub fn describe(explanation: &Explanation, names: BySide<&str>) -> String {
    Parts::of(explanation, names).all().join(" ")
}

/// What a mistake cost, without the reason.
pub fn describe_mistake(verdict: &Verdict) -> String {
    let values = Pair { best: verdict.best, rival: verdict.played };
    change_of_result(values).unwrap_or_else(|| worse(values, None))
}

/// How the game should end, given the value for `side`.
pub fn describe_value(value: Value, side: Side, names: BySide<&str>) -> String {
    let (winner, discs) = (names[winner(value, side)], value.discs().abs());
    match (value.standing(), value.proved) {
        (Standing::Even, true) => explain::draws().to_owned(),
        (Standing::Even, false) => explain::even().to_owned(),
        (_, true) => explain::wins(winner, discs),
        (_, false) => explain::should_win(winner, discs),
    }
}

/// How the game should end after a move of `side`.
pub fn forecast_after(played: MoveValue, side: Side, names: BySide<&str>) -> String {
    let MoveValue { square, value } = played;
    let (winner, discs) = (names[winner(value, side)], value.discs().abs());
    match (value.standing(), value.proved) {
        (Standing::Even, true) => explain::draws_after(square),
        (Standing::Even, false) => explain::even_after(square),
        (_, true) => explain::wins_after(square, winner, discs),
        (_, false) => explain::should_win_after(square, winner, discs),
    }
}

fn winner(value: Value, side: Side) -> Side {
    if value.centidiscs > 0 { side } else { !side }
}

fn is_exact(values: Pair<MoveValue>) -> bool {
    values.best.value.proved && values.rival.value.proved
}

fn gap(values: Pair<MoveValue>) -> String {
    let discs = values.best.value.discs() - values.rival.value.discs();
    if is_exact(values) { explain::gap(discs) } else { explain::estimated_gap(discs) }
}

fn is_corner(square: Square) -> bool {
    Square::CORNERS.contains(&square)
}

fn better(values: Pair<MoveValue>, offered_corner: Option<Square>) -> String {
    let (Pair { best, rival }, gap) = (values.map(|it| it.square), gap(values));
    match offered_corner {
        _ if is_corner(rival) && !is_corner(best) => explain::better_than_corner(best, gap, rival),
        Some(corner) => explain::better_for_corner(best, corner, gap, rival),
        None => explain::better(best, gap, rival),
    }
}

fn worse(values: Pair<MoveValue>, offered_corner: Option<Square>) -> String {
    let (Pair { best, rival }, gap) = (values.map(|it| it.square), gap(values));
    match offered_corner {
        Some(corner) => explain::costs_for_corner(rival, gap, best, corner),
        None if is_corner(best) && !is_corner(rival) => explain::costs_a_corner(rival, gap, best),
        None => explain::costs(rival, gap, best),
    }
}

fn change_of_result(values: Pair<MoveValue>) -> Option<String> {
    let Pair { best, rival } = values.map(|it| it.square);
    let (margin, loss) = (values.best.value.discs(), -values.rival.value.discs());
    match (values.best.value.standing(), values.rival.value.standing()) {
        _ if !is_exact(values) => None,
        (Standing::Ahead, Standing::Even) => Some(explain::win_to_draw(rival, best, margin)),
        (Standing::Ahead, Standing::Behind) => {
            Some(explain::win_to_loss(rival, loss, best, margin))
        }
        (Standing::Even, Standing::Behind) => Some(explain::draw_to_loss(rival, loss, best)),
        _ => None,
    }
}
