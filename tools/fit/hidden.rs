//! The hidden layer and the output while they are fitted.

use std::array::from_fn;

use fastrand::Rng;
use pm_othello::engine::pattern::evaluation::network::SHIFT;
use pm_othello::engine::pattern::evaluation::weights::{
    HIDDEN, HIDDEN_UNIT, INPUTS, PHASES, VECTOR_UNIT, Weights, phase,
};

use crate::row::Row;

pub type Units = Row<HIDDEN>;
pub type Inputs = [f32; INPUTS];

/// The output counts in this many discs, which keeps it near the size of the other numbers.
pub const OUTPUT_DISCS: f32 = 8.0;

/// The stored values that mean 1 in a bias, and in a weight of the output.
const SUM_UNIT: f32 = (VECTOR_UNIT * HIDDEN_UNIT) as f32;
const OUTPUT_UNIT: f32 = 100.0 * OUTPUT_DISCS * (1 << (2 * SHIFT)) as f32 / SUM_UNIT;

#[derive(Clone)]
struct Layer {
    rows: [Units; INPUTS],
    output: Units,
}

#[derive(Clone)]
pub struct Hidden {
    layers: Vec<Layer>,
    /// By the number of empty squares.
    biases: [Units; 64],
}

impl Hidden {
    /// All phases start alike, so that they come to read the vectors in the same way.
    pub fn new(rng: &mut Rng) -> Hidden {
        let rows = from_fn(|_| Row::random(0.15, rng));
        let layer = Layer { rows, output: Row::random(0.2, rng) };
        Hidden { layers: vec![layer; PHASES], biases: [Row::ZERO; 64] }
    }

    pub fn from_weights(weights: Weights) -> Hidden {
        let longs = |row: &[u8], unit: f32| {
            Row(from_fn(|index| i32::from_le_bytes(row.as_chunks().0[index]) as f32 / unit))
        };
        let layer = |phase: usize| {
            let [pairs @ .., output] = weights.layer(phase);
            let weight = |input: usize, unit: usize| {
                let stored = pairs[input / 2].as_chunks().0[2 * unit + input % 2];
                f32::from(i16::from_le_bytes(stored)) / HIDDEN_UNIT as f32
            };
            let rows = from_fn(|input| Row(from_fn(|unit| weight(input, unit))));
            Layer { rows, output: longs(output, OUTPUT_UNIT) }
        };
        let biases = from_fn(|empties| longs(weights.biases(empties), SUM_UNIT));
        Hidden { layers: (0..PHASES).map(layer).collect(), biases }
    }

    /// The hidden units, and the output.
    pub fn forward(&self, inputs: &Inputs, empties: usize) -> (Units, f32) {
        let (layer, mut units) = (&self.layers[phase(empties)], self.biases[empties]);
        for (row, &input) in layer.rows.iter().zip(inputs) {
            units.add(row, input);
        }
        let units = units.within(0.0, f32::INFINITY);
        (units, units.dot(&layer.output))
    }

    /// Changes the weights so that the output moves by `step`. Returns the gradient of the output
    /// with respect to each input.
    pub fn adjust(&mut self, inputs: &Inputs, units: &Units, empties: usize, step: f32) -> Inputs {
        let layer = &mut self.layers[phase(empties)];
        let slopes = layer.output.through(units, 0.0, f32::INFINITY);
        layer.output.add(units, step);
        self.biases[empties].add(&slopes, 8.0 * step);
        let mut input_slopes = [0.0; INPUTS];
        for ((row, &input), slope) in layer.rows.iter_mut().zip(inputs).zip(&mut input_slopes) {
            *slope = row.dot(&slopes);
            row.add(&slopes, step * input);
        }
        input_slopes
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        let long = |number: f32| (number.round() as i32).to_le_bytes();
        let short = |number: f32| ((number * HIDDEN_UNIT as f32).round() as i16).to_le_bytes();
        for layer in &self.layers {
            for [first, second] in layer.rows.as_chunks().0 {
                let pairs = first.0.into_iter().zip(second.0);
                bytes.extend(pairs.flat_map(|(a, b)| [short(a), short(b)]).flatten());
            }
            bytes.extend(layer.output.0.into_iter().flat_map(|weight| long(weight * OUTPUT_UNIT)));
        }
        for biases in self.biases {
            bytes.extend(biases.0.into_iter().flat_map(|bias| long(bias * SUM_UNIT)));
        }
    }
}
