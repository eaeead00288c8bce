//! The patterns' weights while they are fitted.
//!
//! A weight is a part common to the whole game plus a part that varies smoothly with the number
//! of empty squares, so a filling that is rare in one phase learns from the others. Fillings that
//! are mirror images share a weight.

use pm_othello::engine::pattern::evaluation::features::{PATTERN_ENTRIES, SHAPES};
use pm_othello::engine::pattern::evaluation::weights::{PATTERN_UNIT, PHASES, Weights, phase};

use crate::vectors::least_of_mirror_images;

/// In discs: the common part, then the varying part in the last, a middle and the first phase.
type Parts = [f32; 4];

#[derive(Clone)]
pub struct Patterns {
    weights: Vec<Parts>,
    canonical: Vec<u32>,
}

/// How much of each part goes into the weight in a phase.
fn blend(phase: usize) -> Parts {
    let place = 2.0 * phase as f32 / (PHASES - 1) as f32;
    [1.0, (1.0 - place).max(0.0), 1.0 - (place - 1.0).abs(), (place - 1.0).max(0.0)]
}

fn dot(a: Parts, b: Parts) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Patterns {
    pub fn new() -> Patterns {
        let mut canonical = Vec::new();
        for shape in SHAPES {
            let start = canonical.len();
            canonical.extend(least_of_mirror_images(shape).map(|least| (start + least) as u32));
        }
        Patterns { weights: vec![Parts::default(); PATTERN_ENTRIES], canonical }
    }

    pub fn from_weights(weights: Weights) -> Patterns {
        let mut patterns = Patterns::new();
        for (entry, parts) in patterns.weights.iter_mut().enumerate() {
            let discs = |phase: usize| {
                f32::from(weights.patterns(phase)[entry].cast_signed()) / PATTERN_UNIT as f32
            };
            *parts = [0.0, discs(0), 0.0, discs(PHASES - 1)];
            let middle = PHASES / 2;
            parts[2] = (discs(middle) - dot(*parts, blend(middle))) / blend(middle)[2];
        }
        patterns
    }

    pub fn canonical(&self, entry: u32) -> usize {
        self.canonical[entry as usize] as usize
    }

    pub fn sum(&self, entries: &[usize], empties: usize) -> f32 {
        let mut sum = Parts::default();
        for &entry in entries {
            sum = std::array::from_fn(|part| sum[part] + self.weights[entry][part]);
        }
        dot(sum, blend(phase(empties)))
    }

    pub fn adjust(&mut self, entry: usize, empties: usize, step: f32) {
        for (part, share) in self.weights[entry].iter_mut().zip(blend(phase(empties))) {
            *part += step * share;
        }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for blend in (0..PHASES).map(blend) {
            let discs =
                self.canonical.iter().map(|&entry| dot(self.weights[entry as usize], blend));
            let stored = |discs: f32| ((discs * PATTERN_UNIT as f32).round() as i8).cast_unsigned();
            bytes.extend(discs.map(stored));
        }
    }
}
