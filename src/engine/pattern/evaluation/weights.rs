//! The fitted weights, read in place from the bytes that `tools/fit` writes.
//!
//! A signature that ends in the format's version is padded to 64 bytes. Then come the vectors, a
//! [`Layer`] for each phase, the hidden units' biases for each number of empty squares, and the
//! patterns' weights for each phase. Numbers are signed and little-endian.

use super::features::{PATTERN_ENTRIES, VECTORS};

pub const PHASES: usize = 6;
/// The numbers in a vector.
pub const CHANNELS: usize = 16;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// The hidden layer reads the channels, then the lead in discs and the patterns' sum.
pub const INPUTS: usize = CHANNELS + 2;

/// The weights are stored as fixed-point numbers. These units are the stored values that mean 1 in
/// a vector, 1 in a weight of the hidden layer, and one disc in a pattern's weight.
pub const VECTOR_UNIT: i32 = 32;
pub const HIDDEN_UNIT: i32 = 256;
pub const PATTERN_UNIT: i32 = 10;

pub const SIGNATURE: &[u8] = b"Othello weights 2\n";
pub const HEADER_BYTES: usize = 64;

/// Four bytes for each hidden unit, which hold one `i32` or two `i16`.
pub type HiddenRow = [u8; 4 * HIDDEN];
/// For each pair of inputs, every hidden unit's two `i16` weights; then the output's `i32` ones.
pub type Layer = [HiddenRow; INPUTS / 2 + 1];

const LAYERS: usize = HEADER_BYTES + VECTORS * CHANNELS;
const BIASES: usize = LAYERS + PHASES * size_of::<Layer>();
const PATTERN_TABLES: usize = BIASES + 64 * size_of::<HiddenRow>();
const BYTES: usize = PATTERN_TABLES + PHASES * PATTERN_ENTRIES;

/// Which set of weights applies with so many empty squares. Phase 0 is the end of the game.
#[inline(always)]
pub fn phase(empties: usize) -> usize {
    (empties.saturating_sub(6) / 8).min(PHASES - 1)
}

#[derive(Clone, Copy)]
pub struct Weights<'a>(&'a [u8; BYTES]);

/// So that no vector lies across two cache lines.
#[repr(align(64))]
struct Aligned([u8; BYTES]);

static FITTED: Aligned = Aligned(*include_bytes!("../../../../resources/weights.bin"));

impl<'a> Weights<'a> {
    pub const FITTED: Weights<'static> = Weights(&FITTED.0);

    /// `None` if the bytes are of another version or length.
    pub fn from_bytes(bytes: &'a [u8]) -> Option<Weights<'a>> {
        bytes.try_into().ok().filter(|_| bytes.starts_with(SIGNATURE)).map(Weights)
    }

    #[inline(always)]
    pub fn vector(self, index: usize) -> &'a [u8; CHANNELS] {
        &self.0[HEADER_BYTES..LAYERS].as_chunks().0[index]
    }

    #[inline(always)]
    pub fn layer(self, phase: usize) -> &'a Layer {
        &self.0[LAYERS..BIASES].as_chunks().0.as_chunks().0[phase]
    }

    #[inline(always)]
    pub fn biases(self, empties: usize) -> &'a HiddenRow {
        &self.0[BIASES..PATTERN_TABLES].as_chunks().0[empties % 64]
    }

    #[inline(always)]
    pub fn patterns(self, phase: usize) -> &'a [u8; PATTERN_ENTRIES] {
        &self.0[PATTERN_TABLES..].as_chunks().0[phase]
    }
}
