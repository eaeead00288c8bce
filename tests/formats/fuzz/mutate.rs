//! Damage of the kinds that disks, editors and hands do.

use std::ops::Range;

use fastrand::Rng;

/// Bytes at which counts, offsets and encodings turn.
const EDGES: [u8; 9] = [0, 1, 2, 0x1a, 0x7f, 0x80, 0xc3, 0xfe, 0xff];
const PUNCTUATION: &[u8] = b"\n\r\t \"'()[]{}\\;:,.-=&%*/|+?>";
/// Characters of several bytes, to catch text that is cut by byte counts, and outsize numbers.
const WORDS: [&str; 10] =
    ["é", "İ", "ｆ５", "═══", "\u{a0}", "\u{feff}", "𝔸", "65536", "-128", "99999999999999999999"];

/// One of the seeds, with a few changes.
pub fn mutated(seeds: &[Vec<u8>], rng: &mut Rng) -> Vec<u8> {
    let mut input = pick(seeds, rng).clone();
    for _ in 0..*pick(&[1, 1, 2, 3, 5, 12], rng) {
        let place = stretch(&input, rng);
        let (point, byte) =
            (place.start..place.start, place.start..input.len().min(place.start + 1));
        let donor = pick(seeds, rng);
        let (replaced, new) = match rng.u8(..12) {
            0 => (byte, vec![rng.u8(..)]),
            1 => (byte, vec![*pick(&EDGES, rng)]),
            2 => (byte, vec![rng.alphanumeric() as u8]),
            3 => (byte.clone(), input[byte].iter().map(|old| old ^ 1 << rng.u8(..8)).collect()),
            4 => (place.clone(), vec![*pick(&EDGES, rng); place.len()]),
            5 => (point, vec![*pick(PUNCTUATION, rng)]),
            6 => (point, pick(&WORDS, rng).as_bytes().to_vec()),
            7 => (point, input[place].repeat(rng.usize(1..40))),
            8 => (point, donor[stretch(donor, rng)].to_vec()),
            9 => (place, donor[stretch(donor, rng)].to_vec()),
            10 => (place, Vec::new()),
            _ => (place.start..input.len(), Vec::new()),
        };
        input.splice(replaced, new);
    }
    input
}

fn pick<'a, T>(choices: &'a [T], rng: &mut Rng) -> &'a T {
    &choices[rng.usize(..choices.len())]
}

fn stretch(bytes: &[u8], rng: &mut Rng) -> Range<usize> {
    let (start, longest) = (rng.usize(..=bytes.len()), *pick(&[2, 8, 64], rng));
    start..bytes.len().min(start + rng.usize(1..=longest))
}
