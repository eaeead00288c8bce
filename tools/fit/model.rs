//! The evaluation in floating point, fitted by stochastic gradient descent on the squared error.
//! It follows `evaluation/network.rs` step by step.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use pm_othello::engine::pattern::evaluation::features::{
    FeatureTables, PATTERN_ENTRIES, PATTERNS, VECTORS,
};
use pm_othello::engine::pattern::evaluation::network::{LEAD_FACTOR, PATTERN_DIVISOR};
use pm_othello::engine::pattern::evaluation::weights::{
    CHANNELS, HEADER_BYTES, INPUTS, PATTERN_UNIT, PHASES, SIGNATURE, VECTOR_UNIT, Weights, phase,
};
use pm_othello::engine::pattern::quadrant_number;

use crate::hidden::{Hidden, Inputs, OUTPUT_DISCS, Units};
use crate::patterns::Patterns;
use crate::row::Row;
use crate::self_play::Sample;
use crate::vectors::Vectors;

/// Where the engine's bytes saturate: signed for a square and a corner, unsigned for a quadrant.
const MOST_SIGNED: f32 = 127.0 / VECTOR_UNIT as f32;
const MOST_UNSIGNED: f32 = 255.0 / VECTOR_UNIT as f32;
/// The hidden layer's last two inputs, for one disc.
const LEAD_INPUT: f32 = LEAD_FACTOR as f32 / VECTOR_UNIT as f32;
const PATTERN_INPUT: f32 = PATTERN_UNIT as f32 / (PATTERN_DIVISOR * VECTOR_UNIT) as f32;

/// The size of a step for each part of the model.
const HIDDEN_RATE: f32 = 0.001;
const PATTERN_RATE: f32 = 0.12;
const VECTOR_RATE: f32 = 0.12;
/// A vector or a pattern that is in more than this share of the samples takes smaller steps.
const COMMON_VECTOR: f32 = 0.01;
const COMMON_PATTERN: f32 = 0.002;
/// A greater error, in discs, counts as this one: it is most likely a later blunder's.
const MOST_ERROR: f32 = 12.0;
/// How many samples are enough to show how common each feature is, or how large the error.
const CENSUS: usize = 100_000;

#[derive(Clone)]
pub struct Model {
    vectors: Vectors,
    patterns: Patterns,
    hidden: Hidden,
}

/// What a sample uses of the model, and the results on the way, which the step back needs.
struct Trace {
    patterns: [usize; PATTERNS],
    /// For each empty square: its quadrant, its vectors and its result.
    squares: Vec<(usize, [usize; 4], Row)>,
    quadrants: [Quadrant; 4],
    inputs: Inputs,
    units: Units,
}

#[derive(Clone, Copy)]
struct Quadrant {
    vectors: [usize; 3],
    squares: Row,
    corner: Row,
    result: Row,
}

/// The share of a full step that each vector and pattern takes: the commoner, the smaller.
struct Rates {
    vectors: Vec<f32>,
    patterns: Vec<f32>,
}

impl Trace {
    const fn new() -> Trace {
        let quadrant =
            Quadrant { vectors: [0; 3], squares: Row::ZERO, corner: Row::ZERO, result: Row::ZERO };
        Trace {
            patterns: [0; PATTERNS],
            squares: Vec::new(),
            quadrants: [quadrant; 4],
            inputs: [0.0; INPUTS],
            units: Row::ZERO,
        }
    }
}

impl Model {
    pub fn new(rng: &mut Rng) -> Model {
        Model { vectors: Vectors::new(rng), patterns: Patterns::new(), hidden: Hidden::new(rng) }
    }

    /// The model that [`Model::to_bytes`] wrote, but for its rounding.
    pub fn from_weights(weights: Weights) -> Model {
        Model {
            vectors: Vectors::from_weights(weights),
            patterns: Patterns::from_weights(weights),
            hidden: Hidden::from_weights(weights),
        }
    }

    /// The value in discs.
    fn forward(&self, sample: &Sample, trace: &mut Trace) -> f32 {
        let (tables, board, empties) = (FeatureTables::get(), &sample.board, sample.empties());
        trace.patterns = tables.patterns(board).map(|entry| self.patterns.canonical(entry));
        trace.squares.clear();
        let lines = dispatch!(Level::baseline(), simd => tables.line_vectors(simd, board));
        for cell in board.empty_cells() {
            let vectors = lines.of_square(cell).map(|index| self.vectors.canonical(index.into()));
            trace.squares.push((quadrant_number(cell), vectors, Row::ZERO));
        }
        let mut sums = [Row::ZERO; 4];
        for (quadrant, vectors, result) in &mut trace.squares {
            *result = self.vectors.sum(*vectors).within(0.0, MOST_SIGNED);
            sums[*quadrant].add(result, 1.0);
        }
        let mut channels = Row::ZERO;
        for (number, quadrant) in trace.quadrants.iter_mut().enumerate() {
            let vectors = tables.corner_vectors(board, number).map(|it| self.vectors.canonical(it));
            let squares = sums[number].within(0.0, MOST_UNSIGNED);
            let corner = self.vectors.sum(vectors).within(-MOST_SIGNED, MOST_SIGNED);
            let mut result = corner;
            result.add(&squares, 1.0);
            *quadrant = Quadrant { vectors, squares, corner, result: result.within(0.0, f32::MAX) };
            channels.add(&quadrant.result, 1.0);
        }
        let patterns = self.patterns.sum(&trace.patterns, empties);
        trace.inputs[..CHANNELS].copy_from_slice(&channels.0);
        trace.inputs[CHANNELS] = LEAD_INPUT * board.lead() as f32;
        trace.inputs[CHANNELS + 1] = PATTERN_INPUT * patterns;
        let output;
        (trace.units, output) = self.hidden.forward(&trace.inputs, empties);
        patterns + OUTPUT_DISCS * output
    }

    /// Moves the value that was traced toward one that is `step` greater, in units of the output.
    fn adjust(&mut self, trace: &Trace, step: f32, rates: &Rates) {
        let empties = trace.squares.len();
        let slopes = self.hidden.adjust(&trace.inputs, &trace.units, empties, HIDDEN_RATE * step);
        let pattern_slope = 1.0 + OUTPUT_DISCS * PATTERN_INPUT * slopes[CHANNELS + 1];
        for entry in trace.patterns {
            let rate = PATTERN_RATE * rates.patterns[entry];
            self.patterns.adjust(entry, empties, rate * pattern_slope * step);
        }
        let channel_slopes = Row(std::array::from_fn(|channel| slopes[channel]));
        let mut square_slopes = [Row::ZERO; 4];
        for (quadrant, square_slopes) in trace.quadrants.iter().zip(&mut square_slopes) {
            let slopes = channel_slopes.through(&quadrant.result, 0.0, f32::MAX);
            *square_slopes = slopes.through(&quadrant.squares, 0.0, MOST_UNSIGNED);
            let slopes = slopes.through(&quadrant.corner, -MOST_SIGNED, MOST_SIGNED);
            for index in quadrant.vectors {
                self.vectors.adjust(index, &slopes, VECTOR_RATE * rates.vectors[index] * step);
            }
        }
        for (quadrant, vectors, result) in &trace.squares {
            let slopes = square_slopes[*quadrant].through(result, 0.0, MOST_SIGNED);
            for &index in vectors {
                self.vectors.adjust(index, &slopes, VECTOR_RATE * rates.vectors[index] * step);
            }
        }
    }

    fn rates(&self, samples: &[Sample], rng: &mut Rng) -> Rates {
        let (mut vectors, mut patterns) = (vec![0.0; VECTORS], vec![0.0; PATTERN_ENTRIES]);
        let mut trace = Trace::new();
        for _ in 0..CENSUS {
            self.forward(&samples[rng.usize(..samples.len())], &mut trace);
            let of_squares = trace.squares.iter().flat_map(|(_, vectors, _)| *vectors);
            for index in of_squares.chain(trace.quadrants.iter().flat_map(|it| it.vectors)) {
                vectors[index] += 1.0;
            }
            for entry in trace.patterns {
                patterns[entry] += 1.0;
            }
        }
        let shares = |counts: Vec<f32>, common: f32| {
            let share = |count: f32| 1.0 / (1.0 + count / CENSUS as f32 / common).sqrt();
            counts.into_iter().map(share).collect()
        };
        Rates {
            vectors: shares(vectors, COMMON_VECTOR),
            patterns: shares(patterns, COMMON_PATTERN),
        }
    }

    /// Takes `steps` steps of gradient descent, each on a sample drawn at random. The step size
    /// starts at `pace` times the full size, and falls to zero.
    pub fn fit(&mut self, samples: &[Sample], steps: usize, pace: f32, rng: &mut Rng) {
        let (rates, mut trace) = (self.rates(samples, rng), Trace::new());
        let mut batch = Vec::new();
        for steps_left in (1..=steps).rev() {
            if batch.is_empty() {
                // Fetched together, they wait for memory at the same time.
                batch.extend((0..256).map(|_| samples[rng.usize(..samples.len())]));
            }
            let sample = batch.pop().expect("the batch was just filled");
            let error = sample.value - self.forward(&sample, &mut trace);
            let step = error.clamp(-MOST_ERROR, MOST_ERROR) / OUTPUT_DISCS;
            self.adjust(&trace, step * pace * steps_left as f32 / steps as f32, &rates);
        }
    }

    /// The root of the mean squared error in each phase.
    pub fn errors(&self, samples: &[Sample]) -> [f64; PHASES] {
        let (mut sums, mut trace) = ([(0.0, 0.0); PHASES], Trace::new());
        for sample in samples.iter().take(CENSUS) {
            let (squares, count) = &mut sums[phase(sample.empties())];
            *squares += f64::from(sample.value - self.forward(sample, &mut trace)).powi(2);
            *count += 1.0;
        }
        sums.map(|(squares, count): (f64, f64)| (squares / count).sqrt())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        bytes.resize(HEADER_BYTES, 0);
        self.vectors.write(&mut bytes);
        self.hidden.write(&mut bytes);
        self.patterns.write(&mut bytes);
        bytes
    }
}
