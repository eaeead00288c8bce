//! The fitted weights, read in place from the bytes that `examples/fit` writes.
//!
//! After a signature that ends in the format's version, each phase has a little-endian `i16` for
//! each count and then an `i8` for each entry of the pattern tables.

use super::features::{COUNTS, Features, TABLE_ENTRIES};

pub const PHASES: usize = 10;
/// A count's weight is in this many parts of a disc.
pub const COUNT_UNIT: i32 = 1600;
/// A pattern's weight is in this many parts of a disc.
pub const PATTERN_UNIT: i32 = 10;

const SIGNATURE: &[u8] = b"Othello weights 1\n";
const PHASE_BYTES: usize = 2 * COUNTS.len() + TABLE_ENTRIES;

/// The phases run from the end of the game to its start.
#[inline(always)]
pub fn phase(empties: usize) -> usize {
    (empties.saturating_sub(3) / 5).min(PHASES - 1)
}

#[derive(Clone, Copy)]
pub struct Weights<'a>(&'a [[u8; PHASE_BYTES]]);

#[derive(Clone, Copy)]
pub(super) struct PhaseWeights<'a>(&'a [u8; PHASE_BYTES]);

/// An array and not a reference, whose bytes the compiler would copy to each place that uses them.
static FITTED: [u8; FITTED_FILE.len()] = *FITTED_FILE.first_chunk().unwrap();
const FITTED_FILE: &[u8] = include_bytes!("../../../../resources/weights.bin");

impl<'a> Weights<'a> {
    pub const FITTED: Weights<'static> =
        Weights::from_bytes(&FITTED).expect("resources/weights.bin should fit the features");

    /// `None` if the bytes are of another version or length.
    pub const fn from_bytes(bytes: &'a [u8]) -> Option<Weights<'a>> {
        if bytes.len() != SIGNATURE.len() + PHASES * PHASE_BYTES {
            return None;
        }
        let (signature, phases) = bytes.split_at(SIGNATURE.len());
        let version = SIGNATURE.len() - 2;
        if signature[version] == SIGNATURE[version] {
            Some(Weights(phases.as_chunks().0))
        } else {
            None
        }
    }

    /// The stored form of the weights of counts and patterns that each phase is given.
    pub fn to_bytes(of_phase: impl Fn(usize) -> ([i16; COUNTS.len()], Vec<i8>)) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        for (counts, patterns) in (0..PHASES).map(of_phase) {
            bytes.extend(counts.into_iter().flat_map(i16::to_le_bytes));
            bytes.extend(patterns.into_iter().map(i8::cast_unsigned));
        }
        bytes
    }

    #[inline(always)]
    pub(super) fn of_phase(self, empties: usize) -> PhaseWeights<'a> {
        PhaseWeights(&self.0[phase(empties)])
    }

    /// The evaluation in hundredths of a disc.
    #[inline(always)]
    pub(in crate::engine::search) fn score(self, features: &Features, empties: usize) -> i32 {
        let weights = self.of_phase(empties);
        let counts = features.counts.iter().enumerate().map(|(i, &count)| weights.count(i, count));
        counts.sum::<i32>() + weights.patterns(&features.entries)
    }
}

impl PhaseWeights<'_> {
    #[inline(always)]
    pub fn count(self, index: usize, count: i16) -> i32 {
        let weight = i16::from_le_bytes([self.0[2 * index], self.0[2 * index + 1]]);
        (i32::from(weight) * i32::from(count)) >> (COUNT_UNIT / 100).ilog2()
    }

    #[inline(always)]
    pub fn patterns(self, entries: &[u32]) -> i32 {
        let table = &self.0[2 * COUNTS.len()..];
        let weight = |&entry: &u32| i32::from(table[entry as usize].cast_signed());
        entries.iter().map(weight).sum::<i32>() * (100 / PATTERN_UNIT)
    }
}
