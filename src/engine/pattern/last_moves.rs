//! Solves the last few moves of the game, where sorting the moves would cost more than it saves.
//!
//! The number of empty squares is a constant of each function, so its loops are unrolled.

use super::board::{Flips, SearchBoard};
use super::empties::FewEmpties;
use super::endgame::EndgameSolver;

pub(super) const MOST_EMPTIES: usize = 6;
/// Below this, looking for stable discs costs more than searching.
const LEAST_EMPTIES_FOR_STABILITY: usize = 4;
/// Less than any margin.
pub(super) const NO_MOVE: i32 = -65;

impl EndgameSolver {
    /// Like [`EndgameSolver::solve`], for the first `count` squares of `few`.
    #[inline(always)]
    pub fn solve_few(
        &mut self,
        board: &SearchBoard,
        few: FewEmpties,
        count: usize,
        alpha: i32,
    ) -> i32 {
        match count {
            0 => board.lead(),
            1 => self.move_tables.last_margin(board, few.cell(0)),
            2 => self.solve_two(board, few, alpha),
            3 => self.solve_exactly::<3>(board, few, alpha),
            4 => self.solve_exactly::<4>(board, few, alpha),
            5 => self.solve_exactly::<5>(board, few, alpha),
            _ => self.solve_exactly::<MOST_EMPTIES>(board, few, alpha),
        }
    }

    #[inline(always)]
    fn solve_exactly<const N: usize>(
        &mut self,
        board: &SearchBoard,
        few: FewEmpties,
        alpha: i32,
    ) -> i32 {
        self.instructions.run(
            #[inline(always)]
            move || self.solve_unrolled::<N>(board, few, alpha),
        )
    }

    #[inline(always)]
    fn solve_unrolled<const N: usize>(
        &mut self,
        board: &SearchBoard,
        few: FewEmpties,
        alpha: i32,
    ) -> i32 {
        if N >= LEAST_EMPTIES_FOR_STABILITY
            && let Some(ceiling) = self.stability.cut(board, &few.cells()[..N], alpha)
        {
            return ceiling;
        }
        let best = self.best_of_few::<N>(board, few, alpha);
        if best != NO_MOVE { best } else { self.solve_blocked::<N>(board, few, alpha) }
    }

    #[inline(never)]
    fn solve_blocked<const N: usize>(
        &mut self,
        board: &SearchBoard,
        few: FewEmpties,
        alpha: i32,
    ) -> i32 {
        match self.best_of_few::<N>(&board.pass(), few, -alpha - 1) {
            NO_MOVE => board.final_margin(N),
            best => -best,
        }
    }

    /// Moves into odd quadrants come first.
    #[inline(always)]
    fn best_of_few<const N: usize>(
        &mut self,
        board: &SearchBoard,
        few: FewEmpties,
        alpha: i32,
    ) -> i32 {
        // A flag for each legal entry of the list, eight places higher if its quadrant is even.
        let mut queue = 0u32;
        let mut flips = [Flips::default(); 8];
        for (index, flips) in flips.iter_mut().enumerate().take(N) {
            let cell = few.cell(index);
            *flips = self.move_tables.flips(board, cell);
            queue |= u32::from(flips.any()) << (index + 8 * usize::from(!few.is_odd(cell)));
        }
        let mut best = NO_MOVE;
        while queue != 0 {
            let index = queue.trailing_zeros() as usize % 8;
            queue &= queue - 1;
            self.nodes += 1;
            let child = self.move_tables.play(board, few.cell(index), flips[index]);
            best = best.max(-self.solve_few(&child, few.without(index), N - 1, -alpha - 1));
            if best > alpha {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn solve_two(&mut self, board: &SearchBoard, few: FewEmpties, alpha: i32) -> i32 {
        let (first, second) = (few.cell(0), few.cell(1));
        let mut best = NO_MOVE;
        for (cell, last) in [(first, second), (second, first)] {
            let flips = self.move_tables.flips(board, cell);
            if flips.any() {
                self.nodes += 1;
                best = best.max(
                    -self.move_tables.last_margin(&self.move_tables.play(board, cell, flips), last),
                );
                if best > alpha {
                    break;
                }
            }
        }
        if best != NO_MOVE { best } else { self.solve_blocked::<2>(board, few, alpha) }
    }
}
