//! The index of positions.
//!
//! A row for each position would cost more than a kilobyte a game. Instead, games are indexed in
//! blocks, by their numbers. For each number of discs, a block has a column with a hash of the board
//! that each of its games then shows: two bytes a position, whatever its orientation and whatever
//! moves led to it. A search scans one column of every block.
//!
//! So short a hash only finds candidates, and each is replayed to be sure. That would be slow for
//! an opening, which most games share. So a block is sorted by moves, and notes how far each game
//! goes the way of the one before it. One replay then settles a whole run of games.
//!
//! The hash and the layout of the bytes belong to the version of the schema.

use super::Outcome;
use super::target::replay;
use crate::rules::{Board, BySide, Position, Side, Square, Symmetry};

/// Fewer would mean more runs to replay in a search. More would mean more to index again when one
/// game is added.
pub const BLOCK_GAMES: u32 = 1 << 14;
/// In a column, for a game that never has that many discs.
const NO_POSITION: u16 = 0;
const ENTRY_BYTES: usize = 6;
const NAMES_BYTES: usize = 12;

/// Zobrist keys, for a black and a white disc on each square. Each is eight keys of 16 bits side by
/// side: those of the square's eight images. So one pass hashes the board in all orientations.
static KEYS: [[u128; 2]; 64] = {
    let mut keys = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 * 2 * 8 {
        let (square, side, image) = (index / 16, index / 8 % 2, index % 8);
        let from = Square::from_index(square).expect("there are 64 squares");
        let key = mix((2 * Symmetry::ALL[image].square(from).index() + side + 1) as u32) >> 16;
        keys[square][side] |= (key as u128) << (16 * image);
        index += 1;
    }
    keys
};

/// Two rounds of multiplying and shifting, after which each bit depends on all that were given.
const fn mix(number: u32) -> u32 {
    let number = number.wrapping_mul(0x9e37_79b1);
    let number = (number ^ number >> 15).wrapping_mul(0x85eb_ca6b);
    number ^ number >> 13
}

/// The same for all eight orientations, since turning a board only reorders their hashes.
fn hash(board: &Board) -> u16 {
    let mut hashes = 0;
    for square in Square::all() {
        let [black, white] = KEYS[square.index()];
        hashes ^= match board.get(square) {
            Some(Side::Black) => black,
            Some(Side::White) => white,
            None => 0,
        };
    }
    let mixed = (0..8).map(|image| mix(u32::from((hashes >> (16 * image)) as u16)));
    ((mixed.fold(0, u32::wrapping_add) >> 16) as u16).max(NO_POSITION + 1)
}

/// The numbers under which a game's names are stored.
#[derive(Clone, Copy, Debug)]
pub struct NameIds {
    pub players: BySide<u32>,
    pub event: u32,
}

/// What the index keeps of a game, so that a search need not read the game itself.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub number: u32,
    pub year: Option<i16>,
    pub outcome: Outcome,
}

pub struct IndexedGame {
    pub entry: Entry,
    pub names: NameIds,
    pub start: Position,
    pub squares: Vec<Square>,
}

/// A block as it is stored. Each list has the games in the same order, in little-endian bytes.
pub struct Block {
    /// The number within the block, the discs shared with the game before, the outcome, the year.
    pub entries: Vec<u8>,
    /// Black, White and the event.
    pub names: Vec<u8>,
    /// By the number of discs. One that no game has is empty.
    pub columns: Vec<Vec<u8>>,
}

/// How many discs are on the board when the two games part. Equal games never do.
fn shared_discs(one: &IndexedGame, other: &IndexedGame) -> u8 {
    let same = one.squares.iter().zip(&other.squares).take_while(|(a, b)| a == b).count();
    if one.start != other.start {
        0
    } else if one.squares == other.squares {
        u8::MAX
    } else {
        64 - one.start.board.empties() + same.min(64) as u8
    }
}

impl Block {
    /// The games' numbers all give the same quotient by [`BLOCK_GAMES`].
    pub fn new(mut games: Vec<IndexedGame>) -> Block {
        games.sort_by_cached_key(|game| (hash(&game.start.board), game.squares.clone()));
        let mut block =
            Block { entries: Vec::new(), names: Vec::new(), columns: vec![Vec::new(); 65] };
        for (row, game) in games.iter().enumerate() {
            let shared = row.checked_sub(1).map_or(0, |before| shared_discs(&games[before], game));
            let (Entry { number, year, outcome }, NameIds { players, event }) =
                (game.entry, game.names);
            block.entries.extend(((number % BLOCK_GAMES) as u16).to_le_bytes());
            block.entries.extend([shared, outcome.byte()]);
            block.entries.extend(year.unwrap_or(0).to_le_bytes());
            block
                .names
                .extend([players.black, players.white, event].map(u32::to_le_bytes).concat());

            let (mut position, mut squares) = (game.start, game.squares.iter());
            for column in &mut block.columns[usize::from(64 - game.start.board.empties())..] {
                column.resize(2 * games.len(), 0);
                column[2 * row..][..2].copy_from_slice(&hash(&position.board).to_le_bytes());
                let Some(&square) = squares.next() else { break };
                replay(&mut position, square);
            }
        }
        block
    }
}

/// A game of a block that may have reached a board.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub entry: Entry,
    /// Its place in the block's lists.
    pub row: usize,
    /// Games of one run have the same moves, as far as the one after the position.
    pub run: usize,
}

/// Every game of a block. Each is a run of its own.
pub fn entries(block: u32, entries: &[u8]) -> impl Iterator<Item = Candidate> {
    let rows = entries.as_chunks::<ENTRY_BYTES>().0.iter().enumerate();
    rows.map(move |(row, bytes)| Candidate { entry: entry(block, bytes), row, run: row })
}

/// The games of a block that may show the board. `column` is the one for its number of discs.
pub fn candidates(
    block: u32,
    entries: &[u8],
    column: &[u8],
    board: &Board,
) -> impl Iterator<Item = Candidate> {
    let (wanted, discs, mut run) = (hash(board).to_le_bytes(), 64 - board.empties(), 0);
    let rows = entries.as_chunks::<ENTRY_BYTES>().0.iter().zip(column.as_chunks::<2>().0);
    // The games of a run have the same hash, so its first is never passed over.
    rows.enumerate().filter(move |(_, (_, hash))| **hash == wanted).map(move |(row, (bytes, _))| {
        if bytes[2] <= discs {
            run = row;
        }
        Candidate { entry: entry(block, bytes), row, run }
    })
}

fn entry(block: u32, &[low, high, _, outcome, year_low, year_high]: &[u8; ENTRY_BYTES]) -> Entry {
    Entry {
        number: block.wrapping_mul(BLOCK_GAMES) | u32::from(u16::from_le_bytes([low, high])),
        year: Some(i16::from_le_bytes([year_low, year_high])).filter(|&year| year != 0),
        outcome: Outcome::from_byte(outcome),
    }
}

/// How many games a block has, given the length of its entries.
pub const fn game_count(entry_bytes: usize) -> usize {
    entry_bytes / ENTRY_BYTES
}

/// The names of the game in that row of a block.
pub fn names(names: &[u8], row: usize) -> Option<NameIds> {
    let ids = names.as_chunks::<NAMES_BYTES>().0.get(row)?.as_chunks::<4>().0;
    let id = |index: usize| u32::from_le_bytes(ids[index]);
    Some(NameIds { players: BySide::new(id(0), id(1)), event: id(2) })
}
