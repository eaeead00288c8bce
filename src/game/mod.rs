//! What outlives a run: games, the library that holds them, and the settings.

mod clock;
mod details;
mod handicap;
mod library;
mod node;
mod one_game;
mod results;
mod review;
mod ruling;
mod scheme;
mod scoresheet;
mod seat;
mod settings;
mod tags;
mod take_back;
mod tree;

pub use clock::Clock;
pub use details::{Details, FixedResult};
pub use handicap::Handicap;
pub use library::Library;
pub use node::Node;
pub use one_game::{Game, GameId, Outcome, Stage};
pub use results::{Aids, Ending, GameResult, Tally};
pub use review::Review;
pub use ruling::Ruling;
pub use scheme::{ParseSchemeError, Scheme};
pub use scoresheet::{Correction, Scoresheet};
pub use seat::{MAX_NAME_CHARS, Seat};
pub use settings::{
    Bookmark, DesktopIcon, Face, FlipSpeed, IconPlaces, Placement, Settings, Sound, SoundEvent,
    View,
};
pub use tags::Tags;
pub use take_back::End;
pub use tree::{Tree, TreeLimit};
