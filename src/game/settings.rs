//! What the user has chosen. These types are stored as they stand: a renamed field or variant
//! needs a new version of the settings file.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Clock, Handicap, Scheme, Seat};
use crate::engine::Level;
use crate::rules::BySide;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Who plays a new game.
    pub seats: BySide<Seat>,
    /// The level and the name last used, for when a computer or a person next takes a seat.
    pub level: Level,
    pub name: String,
    /// How many corners a person is given against the computer.
    pub handicap: u8,
    /// The level goes up after a win, and down after a loss.
    pub follows_results: bool,
    pub timed: bool,
    pub minutes: u32,
    /// What a side gains with each move.
    pub increment_seconds: u32,
    /// How long Champion thinks about a move.
    pub champion_seconds: u32,
    pub keep_awake: bool,
    /// A costly move is explained at once, and can be taken back.
    pub coach: bool,
    /// Help has been offered after two losses in a row, which is done only once.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_offered_help: bool,
    /// A code such as `de`. Without one, or with one that this release lacks, the system decides.
    pub language: Option<String>,
    pub sound: Sound,
    pub view: View,
    /// A help file to show in place of the program's own.
    pub help_file: Option<PathBuf>,
    /// The help file of the 1994 program, for the 1994 face to show.
    pub original_help_file: Option<PathBuf>,
    /// The user has gone back to the built-in help in the 1994 face. The file stays named.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub original_help_put_away: bool,
    /// Of the default face, and of the 1994 face.
    pub window: Option<Placement>,
    pub window_1994: Option<Placement>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub icon_places: IconPlaces,
    pub last_game: Option<Bookmark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub face: Face,
    /// Which of the next two is in use.
    pub monochrome: bool,
    /// The schemes last chosen of each kind.
    pub color_scheme: Scheme,
    pub one_bit_scheme: Scheme,
    /// An index into the 16-colour palette.
    pub background: u8,
    pub panels: bool,
    pub coordinates: bool,
    pub legal_moves: bool,
    /// A plus on the disc that was placed last.
    pub last_move: bool,
    /// A dash on each disc that the last move turned.
    pub turned_discs: bool,
    /// The discs that the move under the cursor would turn are drawn half turned.
    pub move_preview: bool,
    /// The notebook beside the board is open.
    pub move_list: bool,
    pub flip: FlipSpeed,
    /// Without one, the scale follows the display.
    pub scale: Option<u8>,
    pub native_frame: bool,
    pub full_screen: bool,
}

/// How discs turn over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FlipSpeed {
    Off,
    Quick,
    Slow,
}

impl FlipSpeed {
    pub const fn duration(self) -> Duration {
        Duration::from_millis(match self {
            FlipSpeed::Off => 0,
            FlipSpeed::Quick => 200,
            FlipSpeed::Slow => 650,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    Modern,
    /// The 1994 program and nothing else.
    #[serde(rename = "Classic")]
    Face1994,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    pub enabled: bool,
    /// From 0 to 100.
    pub volume: u8,
    pub silenced: BTreeSet<SoundEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SoundEvent {
    ProgramStart,
    ProgramEnd,
    NewGame,
    Placed,
    IllegalMove,
    Hint,
    Pass,
    Won,
    Lost,
    Draw,
}

/// The window when it is not maximized: its corner in the desktop's pixels, its size in ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
    pub maximized: bool,
}

/// An icon on the desktop of full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DesktopIcon {
    Othello,
    Information,
    MasterHelpIndex,
    WindowList,
    LeaveFullScreen,
    Shredder,
    MinimizedGame,
    MinimizedHelp,
}

/// Where the user has moved icons to: the x and y of each picture's top left, in the desktop's pixels.
pub type IconPlaces = BTreeMap<DesktopIcon, (i32, i32)>;

/// The game to show at start-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// Without one, the program's own store.
    pub store: Option<PathBuf>,
    pub number: u32,
}

impl Settings {
    pub const MINUTES: RangeInclusive<u32> = 1..=Clock::MAX_MINUTES;
    pub const INCREMENT_SECONDS: RangeInclusive<u32> = 0..=Clock::MAX_INCREMENT_SECONDS;
    pub const CHAMPION_SECONDS: RangeInclusive<u32> = 1..=600;
    pub const SCALES: RangeInclusive<u8> = 1..=8;

    /// The clock with which a timed game begins.
    pub const fn clock(&self) -> Clock {
        Clock::new(self.minutes, self.increment_seconds)
    }

    pub fn set_seats(&mut self, seats: BySide<Seat>) {
        if let Some(level) = seats.black.level().or(seats.white.level()) {
            self.level = level;
        }
        if let Some(side) = seats.find(Seat::is_person) {
            self.name = seats[side].name().to_owned();
        }
        self.seats = seats;
    }

    /// Where the window of the face in use was.
    pub const fn placement(&self) -> Option<Placement> {
        match self.view.face {
            Face::Modern => self.window,
            Face::Face1994 => self.window_1994,
        }
    }

    pub const fn set_placement(&mut self, placement: Option<Placement>) {
        match self.view.face {
            Face::Modern => self.window = placement,
            Face::Face1994 => self.window_1994 = placement,
        }
    }

    pub fn change_levels(&mut self, change: impl Fn(Level) -> Level) {
        self.level = change(self.level);
        self.seats = self.seats.clone().map(|seat| seat.map_level(&change));
    }

    /// Brings values that were edited by hand back within their ranges.
    pub fn within_limits(mut self) -> Settings {
        fn clamp<T: Ord + Copy>(value: T, range: RangeInclusive<T>) -> T {
            value.clamp(*range.start(), *range.end())
        }
        self.minutes = clamp(self.minutes, Settings::MINUTES);
        self.increment_seconds = clamp(self.increment_seconds, Settings::INCREMENT_SECONDS);
        self.champion_seconds = clamp(self.champion_seconds, Settings::CHAMPION_SECONDS);
        self.handicap = self.handicap.min(Handicap::MOST_CORNERS);
        self.sound.volume = self.sound.volume.min(100);
        if self.view.color_scheme.is_one_bit() {
            self.view.color_scheme = Scheme::Color;
        }
        if !self.view.one_bit_scheme.is_one_bit() {
            self.view.one_bit_scheme = Scheme::Mono;
        }
        self.view.background = self.view.background.min(15);
        self.view.scale = self.view.scale.map(|scale| clamp(scale, Settings::SCALES));
        for window in [&mut self.window, &mut self.window_1994] {
            window.take_if(|it| {
                [it.x, it.y, it.width, it.height].iter().any(|it| it.unsigned_abs() > 100_000)
            });
        }
        self.seats = self.seats.map(|seat| match seat {
            Seat::Remote(name) => Seat::Person(name),
            other => other,
        });
        self
    }
}

impl View {
    pub const fn scheme(&self) -> Scheme {
        if self.monochrome { self.one_bit_scheme } else { self.color_scheme }
    }

    pub const fn set_scheme(&mut self, scheme: Scheme) {
        self.monochrome = scheme.is_one_bit();
        if self.monochrome {
            self.one_bit_scheme = scheme;
        } else {
            self.color_scheme = scheme;
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            seats: BySide::new(Seat::Person(String::new()), Seat::Computer(Level::Beginner)),
            level: Level::Beginner,
            name: String::new(),
            handicap: 0,
            follows_results: false,
            timed: false,
            minutes: 30,
            increment_seconds: 0,
            champion_seconds: 2,
            keep_awake: false,
            coach: false,
            was_offered_help: false,
            language: None,
            sound: Sound::default(),
            view: View::default(),
            help_file: None,
            original_help_file: None,
            original_help_put_away: false,
            window: None,
            window_1994: None,
            icon_places: IconPlaces::new(),
            last_game: None,
        }
    }
}

impl Default for View {
    fn default() -> View {
        const DARK_GREEN: u8 = 12;
        View {
            face: Face::Modern,
            monochrome: false,
            color_scheme: Scheme::Color,
            one_bit_scheme: Scheme::Mono,
            background: DARK_GREEN,
            panels: true,
            coordinates: true,
            legal_moves: true,
            last_move: true,
            turned_discs: false,
            move_preview: false,
            move_list: false,
            flip: FlipSpeed::Quick,
            scale: None,
            native_frame: false,
            full_screen: false,
        }
    }
}

impl Default for Sound {
    fn default() -> Sound {
        Sound { enabled: true, volume: 50, silenced: BTreeSet::new() }
    }
}
