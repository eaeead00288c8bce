//! The weights while they are fitted, by stochastic gradient descent on the squared error.
//!
//! A weight is a part common to the whole game plus a part that varies smoothly with the number
//! of empty squares, so a filling that is rare in one phase learns from the others. Fillings that
//! are mirror images share a weight.

use fastrand::Rng;
use pm_othello::engine::search::evaluation::{
    COUNT_UNIT, COUNTS, Features, PATTERN_UNIT, PHASES, SHAPES, TABLE_ENTRIES, Weights, phase,
};

use crate::self_play::Sample;

/// The common part, then the varying part's value at 0, 9, 18 and so on empty squares.
const PARTS: usize = 8;
const KNOT_SPACING: f32 = 9.0;

type Parts = [f32; PARTS];

/// How often one fit goes through the samples. Each fit starts from the weights of the last.
const EPOCHS: usize = 3;
/// Each part is pulled toward zero as if by this many samples, so rare fillings stay modest.
const RIDGE: Parts = [6.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0, 15.0];
/// The share of an error that one step of a weight corrects, at most.
const COUNT_RATE: f64 = 0.001;
const PATTERN_RATE: f32 = 0.005;
/// A filling that occurs more often than this takes smaller steps.
const COMMON: f32 = 200.0;

/// How much of each part goes into the weight at this stage of the game.
fn blend(empties: f32) -> Parts {
    let place = (empties / KNOT_SPACING).min(PARTS as f32 - 2.0) + 1.0;
    std::array::from_fn(
        |part| if part == 0 { 1.0 } else { (1.0 - (part as f32 - place).abs()).max(0.0) },
    )
}

fn dot(a: &Parts, b: &Parts) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Parts, parts: &Parts, factor: f32) {
    sum.iter_mut().zip(parts).for_each(|(sum, part)| *sum += factor * part);
}

pub struct Model {
    counts: [Parts; COUNTS.len()],
    patterns: Vec<Parts>,
    /// For each entry of the tables, the lesser of itself and its mirror image.
    canonical: Vec<u32>,
}

impl Model {
    pub fn new() -> Model {
        let mut canonical = Vec::new();
        for shape in SHAPES {
            let start = canonical.len();
            canonical.extend((0..shape.fillings()).map(|filling| {
                let moved = |(from, &to): (usize, &usize)| {
                    filling / 3usize.pow(from as u32) % 3 * 3usize.pow(to as u32)
                };
                (start + filling.min(shape.mirror.iter().enumerate().map(moved).sum())) as u32
            }));
        }
        Model {
            counts: Default::default(),
            patterns: vec![Parts::default(); TABLE_ENTRIES],
            canonical,
        }
    }

    fn features(&self, sample: &Sample) -> Features {
        let mut features = Features::new(&sample.board);
        features.entries.iter_mut().for_each(|entry| *entry = self.canonical[*entry as usize]);
        features
    }

    fn predict(&self, features: &Features, blend: &Parts) -> f32 {
        let mut sum = Parts::default();
        for (parts, &count) in self.counts.iter().zip(&features.counts) {
            add(&mut sum, parts, count.into());
        }
        features
            .entries
            .iter()
            .for_each(|&entry| add(&mut sum, &self.patterns[entry as usize], 1.0));
        dot(&sum, blend)
    }

    pub fn fit(&mut self, samples: &mut [Sample], rng: &mut Rng) {
        let rates = LearningRates::new(samples.iter().map(|sample| self.features(sample)));
        let blends: [Parts; 64] = std::array::from_fn(|empties| blend(empties as f32));
        let steps = EPOCHS * samples.len();
        let mut steps_left = steps;
        for _ in 0..EPOCHS {
            rng.shuffle(samples);
            for sample in &*samples {
                let decay = steps_left as f32 / steps as f32;
                steps_left -= 1;
                let (features, blend) =
                    (self.features(sample), &blends[usize::from(sample.empties)]);
                let error = sample.value - self.predict(&features, blend);
                for (index, &count) in features.counts.iter().enumerate() {
                    add(
                        &mut self.counts[index],
                        blend,
                        decay * rates.counts[index] * error * f32::from(count),
                    );
                }
                for entry in features.entries {
                    let (rate, rarity) = rates.patterns[entry as usize];
                    let parts = &mut self.patterns[entry as usize];
                    for part in 0..PARTS {
                        let pull = error * blend[part] - RIDGE[part] * rarity * parts[part];
                        parts[part] += decay * rate * pull;
                    }
                }
            }
        }
    }

    /// The root of the mean squared error in each phase.
    pub fn errors(&self, samples: &[Sample]) -> [f64; PHASES] {
        let mut sums = [(0.0, 0.0); PHASES];
        for sample in samples {
            let error =
                sample.value - self.predict(&self.features(sample), &blend(sample.empties.into()));
            let (squares, count) = &mut sums[phase(sample.empties.into())];
            *squares += f64::from(error * error);
            *count += 1.0;
        }
        sums.map(|(squares, count): (f64, f64)| (squares / count).sqrt())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        Weights::to_bytes(|index| {
            let span: Vec<_> = (1..60).filter(|&empties| phase(empties) == index).collect();
            let blend = blend(span[span.len() / 2] as f32);
            let stored = |parts: &Parts, unit: i32| (dot(parts, &blend) * unit as f32).round();
            let patterns = self.canonical.iter().map(|&entry| &self.patterns[entry as usize]);
            (
                self.counts.map(|parts| stored(&parts, COUNT_UNIT) as i16),
                patterns.map(|parts| stored(parts, PATTERN_UNIT) as i8).collect(),
            )
        })
    }
}

/// How large a step each weight takes: the more often and the larger its feature, the smaller.
struct LearningRates {
    counts: [f32; COUNTS.len()],
    /// With each goes one over the number of times that the filling occurs.
    patterns: Vec<(f32, f32)>,
}

impl LearningRates {
    fn new(samples: impl ExactSizeIterator<Item = Features>) -> LearningRates {
        let size = samples.len() as f64;
        let mut squares = [1.0; COUNTS.len()];
        let mut seen = vec![0u32; TABLE_ENTRIES];
        for Features { counts, entries } in samples {
            squares
                .iter_mut()
                .zip(counts)
                .for_each(|(sum, count)| *sum += f64::from(count * count));
            entries.iter().for_each(|&entry| seen[entry as usize] += 1);
        }
        let rate = |times: f32| (PATTERN_RATE / (1.0 + times / COMMON).sqrt(), 1.0 / times);
        LearningRates {
            counts: squares.map(|sum| (COUNT_RATE * size / sum) as f32),
            patterns: seen.into_iter().map(|times| rate(times.max(1) as f32)).collect(),
        }
    }
}
