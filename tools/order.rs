//! Learns the order in which the solver tries moves. `make engine-data` runs it.
//!
//! It walks down the trees that the solver would search, and solves every move of the positions
//! there. Then it lowers what they would cost if moves were drawn with odds that rise with their scores.

#[allow(dead_code, reason = "only the positions are needed")]
#[path = "../tests/support/self_play.rs"]
mod self_play;

use std::sync::atomic::AtomicBool;
use std::thread;

use fastrand::Rng;
use pm_othello::engine::pattern::move_order::{
    self, EDGE_LINES, FEATURES, LEAD, MOVES, Prospect, TABLES,
};
use pm_othello::engine::pattern::trials::{Trial, trials};
use pm_othello::engine::pattern::{Limit, SearchBoard, Searcher};

/// So many walks record positions with these numbers of empty squares.
const WALKS: [(usize, [usize; 2]); 3] = [(120_000, [7, 9]), (120_000, [9, 12]), (16_000, [13, 16])];
/// Where a search tries several moves, a walk follows each so often: above the positions that it
/// records, and among them.
const BRANCHING: [f32; 2] = [0.22, 0.45];
/// A fixed number, so that the walks are the same on any machine.
const THREADS: usize = 8;
const EPOCHS: usize = 3;
const RATE: f32 = 0.2;
/// A stored weight of so much multiplies a move's odds by e.
const UNIT: f32 = 512.0;

/// A position that some move refutes.
struct Sample {
    cells: Vec<u8>,
    trials: Vec<Trial>,
}

struct Walker {
    rng: Rng,
    recorded: [usize; 2],
    samples: Vec<Sample>,
}

impl Walker {
    /// From an ending, against a bar near its value, as in a proof of that value.
    fn walk_ending(&mut self) {
        let position = self_play::self_play_position(self.rng.u8(20..=24), &mut self.rng);
        let value =
            Searcher::new(1).position_value(&position, Limit::Depth(4), &AtomicBool::new(false));
        let bar = value.discs() + self.rng.i32(-4..4);
        self.walk(SearchBoard::new(&position), bar);
    }

    fn walk(&mut self, board: SearchBoard, bar: i32) {
        let cells: Vec<u8> = board.empty_cells().collect();
        if cells.len() < self.recorded[0] {
            return;
        }
        let solves = cells.len() <= self.recorded[1];
        let trials = trials(board, bar, solves);
        let refutation = trials.iter().position(|it| it.refutes);
        let tried = &trials[..refutation.map_or(trials.len(), |index| index + 1)];
        for trial in tried {
            if tried.len() == 1 || self.rng.f32() < BRANCHING[usize::from(solves)] {
                self.walk(trial.after, -bar - 1);
            }
        }
        if solves && refutation.is_some() && trials.len() > 1 {
            self.samples.push(Sample { cells, trials });
        }
    }
}

fn samples(walks: usize, recorded: [usize; 2], rng: &mut Rng) -> Vec<Sample> {
    let share = |rng: Rng| {
        let mut walker = Walker { rng, recorded, samples: Vec::new() };
        (0..walks / THREADS).for_each(|_| walker.walk_ending());
        walker.samples
    };
    thread::scope(|scope| {
        let threads = [(); THREADS].map(|()| rng.fork()).map(|rng| scope.spawn(move || share(rng)));
        threads.into_iter().flat_map(|thread| thread.join().expect("play is legal")).collect()
    })
}

/// A weight is a sum of parts, which lets a rare feature learn from those like it. One part is the
/// same in both tables. An empty square also has parts that only ask who can play there.
fn parts(table: usize, feature: usize) -> impl Iterator<Item = usize> {
    let own = (1 + table) * FEATURES;
    let who_can_play =
        usize::from(!feature.is_multiple_of(16)) + 2 * usize::from(feature % 256 >= 16);
    let (parts, count) = match feature {
        ..MOVES => ([feature, own + feature / 256 * 256 + who_can_play, own + 4 + who_can_play], 3),
        MOVES..EDGE_LINES | LEAD.. => ([feature, own + feature, 0], 2),
        _ => ([feature, 0, 0], 1),
    };
    parts.into_iter().take(count)
}

/// Each part with the sum of the squares of its slopes so far, by which Adagrad shrinks its steps.
struct Model(Vec<(f32, f32)>);

impl Model {
    fn weight(&self, table: usize, feature: usize) -> f32 {
        parts(table, feature).map(|part| self.0[part].0).sum()
    }

    /// `usual` is the mean cost of a move with as many empty squares.
    fn learn(&mut self, sample: &Sample, usual: f32, rate: f32) {
        let table = move_order::table(sample.cells.len());
        let features = |trial: &Trial| {
            let estimate = if table == 0 { 0 } else { trial.estimate };
            let (mut prospect, mut seen) =
                ([Prospect::new(trial.cell, trial.after, estimate)], Vec::new());
            move_order::look_at(&sample.cells, &mut prospect, |_, feature, amount| {
                seen.push((feature, amount as f32))
            });
            seen
        };
        let features: Vec<_> = sample.trials.iter().map(features).collect();
        let score = |seen: &Vec<(usize, f32)>| {
            seen.iter().map(|&(it, amount)| amount * self.weight(table, it)).sum()
        };
        let (cost, slopes) =
            expected_cost(&sample.trials, &Vec::from_iter(features.iter().map(score)));
        for (seen, slope) in features.into_iter().zip(slopes) {
            // Large trees count for more, but the rare huge one must not outweigh all the others.
            let slope = slope / (cost * usual).sqrt();
            seen.into_iter().for_each(|(it, amount)| self.step(table, it, slope * amount, rate));
        }
    }

    fn step(&mut self, table: usize, feature: usize, slope: f32, rate: f32) {
        // A weight for each disc is multiplied by many, so it takes smaller steps.
        let rate = if feature >= LEAD { rate / 8.0 } else { rate };
        for part in parts(table, feature) {
            let (weight, squares) = &mut self.0[part];
            *squares += slope * slope;
            *weight -= rate * slope / squares.sqrt();
        }
    }
}

/// The nodes to expect until a move refutes, and how that changes with each move's score.
fn expected_cost(trials: &[Trial], scores: &[f32]) -> (f32, Vec<f32>) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = scores.iter().map(|score| (score - highest).max(-30.0).exp());
    let moves: Vec<_> =
        trials.iter().zip(odds).map(|(it, odds)| (it.refutes, it.nodes as f32, odds)).collect();
    let refuting: f32 = moves.iter().filter(|it| it.0).map(|it| it.2).sum();
    // One refutation is searched, and each other move that is drawn before all the refutations.
    let chance = |refutes: bool, odds: f32| odds / if refutes { refuting } else { refuting + odds };
    let (mut of_refuting, mut wasted, mut wasted_slope) = (0.0, 0.0, 0.0);
    for &(refutes, nodes, odds) in &moves {
        let chance = chance(refutes, odds);
        if refutes {
            of_refuting += nodes * chance;
        } else {
            wasted += nodes * chance;
            wasted_slope += nodes * chance * (1.0 - chance);
        }
    }
    let slope = |&(refutes, nodes, odds): &(bool, f32, f32)| {
        let chance = chance(refutes, odds);
        chance * if refutes { nodes - of_refuting - wasted_slope } else { nodes * (1.0 - chance) }
    };
    (of_refuting + wasted, moves.iter().map(slope).collect())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let output = std::env::args().nth(1).ok_or("usage: order FILE")?;
    let mut rng = Rng::with_seed(1994);
    let mut samples: Vec<_> = WALKS
        .into_iter()
        .flat_map(|(walks, recorded)| samples(walks, recorded, &mut rng))
        .collect();
    let mut costs = [(0.0, 0.0); 64];
    for Sample { cells, trials } in &samples {
        costs[cells.len()].0 += trials.iter().map(|it| f64::from(it.nodes)).sum::<f64>();
        costs[cells.len()].1 += trials.len() as f64;
    }
    let mut model = Model(vec![(0.0, 1.0); (1 + TABLES) * FEATURES]);
    let steps = EPOCHS * samples.len();
    for step in 0..steps {
        if step % samples.len() == 0 {
            rng.shuffle(&mut samples);
        }
        let sample = &samples[step % samples.len()];
        let (nodes, moves) = costs[sample.cells.len()];
        model.learn(sample, (nodes / moves) as f32, RATE * (1.0 - step as f32 / steps as f32));
    }
    println!("Learned the order of moves from {} positions.", samples.len());
    let stored = |index| (UNIT * model.weight(index / FEATURES, index % FEATURES)).round() as i16;
    let bytes: Vec<u8> = (0..TABLES * FEATURES).map(stored).flat_map(i16::to_le_bytes).collect();
    Ok(std::fs::write(output, bytes)?)
}
