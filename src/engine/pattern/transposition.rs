//! The transposition table, shared by the threads without locks.
//!
//! An entry is two words: the data, and the key xor the data. If two threads write an entry at
//! once, its words no longer fit together and it matches no key. This is Hyatt and Mann's lockless
//! hashing.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::INFINITY;
use super::board::Cell;
use super::probcut::Selectivity;

/// Stands for the best move where none is known.
pub(super) const NO_CELL: Cell = 64;

/// Four entries, which fill a cache line.
const BUCKET_WORDS: usize = 8;
const BUCKET_BYTES: usize = 8 * BUCKET_WORDS;

/// How thorough a search is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    pub depth: u8,
    pub selectivity: Selectivity,
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub lower: i32,
    pub upper: i32,
    pub best: Cell,
    pub effort: Effort,
}

impl Entry {
    /// The entry for a score that a search in the window from `alpha` to `beta` returned. It
    /// records whether the score is exact, or only a bound.
    pub fn new(score: i32, alpha: i32, beta: i32, best: Cell, effort: Effort) -> Entry {
        Entry {
            lower: if score > alpha { score } else { -INFINITY },
            upper: if score < beta { score } else { INFINITY },
            best,
            effort,
        }
    }

    /// The score to return without searching, if the entry is thorough enough and its bounds
    /// decide the window.
    #[inline(always)]
    pub fn cutoff_score(&self, effort: Effort, alpha: i32, beta: i32) -> Option<i32> {
        if self.effort.depth < effort.depth || self.effort.selectivity < effort.selectivity {
            None
        } else if self.lower >= beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }

    /// What is known after this result, given an earlier one for the same position.
    fn merged_with(mut self, old: Entry) -> Entry {
        if self.lower == -INFINITY && old.best != NO_CELL {
            // A search that fails low has no reliable best move, so the old one is kept.
            self.best = old.best;
        }
        if old.effort > self.effort {
            return old;
        }
        if old.effort == self.effort && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        self
    }

    /// The age and the depth come highest, so the smallest word is the entry to replace.
    fn pack(self, age: u8) -> u64 {
        let ([a, b], [c, d]) =
            ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        u64::from_le_bytes([
            a,
            b,
            c,
            d,
            self.best,
            self.effort.selectivity.0,
            self.effort.depth,
            age,
        ])
    }

    #[inline(always)]
    fn unpack(word: u64) -> Entry {
        let [a, b, c, d, best, selectivity, depth, _] = word.to_le_bytes();
        Entry {
            lower: i16::from_le_bytes([a, b]).into(),
            upper: i16::from_le_bytes([c, d]).into(),
            best,
            effort: Effort { depth, selectivity: Selectivity(selectivity) },
        }
    }
}

#[derive(Default)]
pub(super) struct TranspositionTable {
    words: Vec<AtomicU64>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
    age: u8,
}

impl TranspositionTable {
    /// An empty table. It takes real memory only as it fills, since the system supplies zeroed
    /// pages on first use.
    pub fn new(bytes: usize) -> TranspositionTable {
        TranspositionTable::of(vec![0; bytes / 8].into_iter().map(AtomicU64::new).collect())
    }

    /// An empty table that is sure to be filled. A fresh page that is read before it is written
    /// is mapped twice, and the second time holds up every thread, so these are written first.
    pub fn resident(bytes: usize) -> TranspositionTable {
        // For a zero that it can see, the compiler asks for fresh pages and writes nothing.
        let zero = std::hint::black_box(0);
        TranspositionTable::of((0..bytes / 8).map(|_| AtomicU64::new(zero)).collect())
    }

    fn of(words: Vec<AtomicU64>) -> TranspositionTable {
        let start = words.as_ptr().addr().wrapping_neg() % BUCKET_BYTES / 8;
        TranspositionTable { start, buckets: words.len() / BUCKET_WORDS - 1, words, age: 0 }
    }

    pub fn bytes(&self) -> usize {
        8 * self.words.len()
    }

    /// Makes all that is stored so far the first to be replaced.
    pub fn start_generation(&mut self) {
        match self.age.checked_add(1) {
            Some(age) => self.age = age,
            None => *self = TranspositionTable::new(self.bytes()),
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.start + index * BUCKET_WORDS..][..BUCKET_WORDS].as_chunks().0
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let word = data.load(Relaxed);
            (check.load(Relaxed) ^ word == key).then(|| Entry::unpack(word))
        })
    }

    pub fn store(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut chosen, mut least) = (&bucket[0], u64::MAX);
        for slot in bucket {
            let word = slot[1].load(Relaxed);
            if slot[0].load(Relaxed) ^ word == key {
                (chosen, entry) = (slot, entry.merged_with(Entry::unpack(word)));
                break;
            }
            if word < least {
                (chosen, least) = (slot, word);
            }
        }
        let word = entry.pack(self.age);
        chosen[0].store(key ^ word, Relaxed);
        chosen[1].store(word, Relaxed);
    }
}
