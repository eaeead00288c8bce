//! A row of numbers: a vector of the network, or one number for each of its hidden units.

use std::array;

use fastrand::Rng;
use pm_othello::engine::pattern::evaluation::weights::CHANNELS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize = CHANNELS>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Row([0.0; N]);

    pub fn random(most: f32, rng: &mut Rng) -> Self {
        Row(array::from_fn(|_| most * (2.0 * rng.f32() - 1.0)))
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self, factor: f32) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own += factor * other;
        }
    }

    /// The dot product. It is summed in eight lanes by hand, since the compiler may not reorder the
    /// additions of floats to vectorize them.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (own, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                lanes[lane] += own[lane] * other[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = lanes;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline(always)]
    pub fn within(mut self, least: f32, most: f32) -> Self {
        for number in &mut self.0 {
            *number = number.clamp(least, most);
        }
        self
    }

    /// A gradient as it passes back through [`Row::within`], which gave `result`.
    #[inline(always)]
    pub fn through(mut self, result: &Self, least: f32, most: f32) -> Self {
        for (number, &result) in self.0.iter_mut().zip(&result.0) {
            *number = if (least < result) & (result < most) { *number } else { 0.0 };
        }
        self
    }
}
