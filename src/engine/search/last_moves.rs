//! The last few moves of the game, where the best order is not worth looking for.

use super::empties::Empties;
use super::lines::Lines;
use super::worker::Worker;

pub(super) const MOST_EMPTIES: usize = 6;

impl Worker<'_> {
    pub fn solve_last_moves(&mut self, lines: &Lines, empties: Empties<8>, alpha: i32) -> i32 {
        let mut best = -65;
        for odd in [true, false] {
            for (index, &cell) in empties.cells().iter().enumerate() {
                let flips = self.mover.flips(lines, cell);
                if empties.is_odd(cell) == odd && flips.any() {
                    self.nodes += 1;
                    let child = self.mover.play(lines, cell, flips);
                    best = best.max(-self.solve_last_moves(
                        &child,
                        empties.without(index as u8),
                        -alpha - 1,
                    ));
                    if best > alpha {
                        return best;
                    }
                }
            }
        }
        if best > -65 {
            best
        } else if self.mover.mobility(&lines.pass(), empties.cells()) == 0 {
            lines.final_margin(empties.count())
        } else {
            -self.solve_last_moves(&lines.pass(), empties, -alpha - 1)
        }
    }
}
