//! Which of the processor's vector instructions the search uses.

use fearless_simd::Level;

/// Chosen when the program runs, so one binary suits every processor. All give the same values.
#[derive(Clone, Copy)]
pub struct Instructions(pub(super) Level);

impl Instructions {
    /// Those that every processor of this kind has.
    pub const PLAIN: Instructions = Instructions(Level::baseline());

    pub fn widest() -> Instructions {
        Instructions(Level::new())
    }

    /// Runs `work`, which is compiled twice: with AVX2 for processors that have it, and without.
    /// Only code that is inlined into `work` gets the wider instructions.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.0.as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        plainly(work)
    }
}

/// Kept out of line, or each copy for AVX2 would hold the plain copies of all that it calls.
#[inline(never)]
fn plainly<T>(work: impl FnOnce() -> T) -> T {
    work()
}
