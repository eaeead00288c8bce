//! What a file dialog is for, which decides its words and its types of file.

use crate::game::GameId;
use crate::manual::topic;
use crate::text::files;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    OpenGames,
    OpenOpenings,
    OpenHelp,
    SaveGame,
    SaveLetter,
    SaveText(String),
    OpenStore,
    MoveGame(GameId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Open,
    Save,
    Folder,
}

/// A name, and the extensions that it lists: all files, if there are none.
pub type FileType = (&'static str, &'static [&'static str]);

const ALL: FileType = (files::ALL_FILES, &[]);
const TEXT: FileType = (files::TEXT, &["txt"]);
const GAMES: FileType = (files::GAMES, &["txt", "csv", "ggf", "sgf", "pgn", "wtb", "obf", "eml"]);
const HELP: FileType = (files::HELP_FILES, &["hlp", "inf", "ipf", "txt"]);
const SAVED_GAMES: &[FileType] = &[
    (files::TRANSCRIPT, &["txt"]),
    (files::GGF, &["ggf"]),
    (files::SGF, &["sgf"]),
    (files::PGN, &["pgn"]),
    (files::PNG, &["png"]),
];

impl Purpose {
    pub const fn mode(&self) -> Mode {
        match self {
            Self::OpenGames | Self::OpenOpenings | Self::OpenHelp => Mode::Open,
            Self::SaveGame | Self::SaveLetter | Self::SaveText(_) => Mode::Save,
            Self::OpenStore | Self::MoveGame(_) => Mode::Folder,
        }
    }

    /// The title, the default button and the help panel.
    pub const fn words(&self) -> (&'static str, &'static str, u16) {
        match self {
            Self::OpenGames => (files::OPEN_TITLE, files::OPEN, topic::OPEN),
            Self::OpenOpenings => (files::OPENINGS_TITLE, files::OPEN, topic::BALANCED_START),
            Self::OpenHelp => (files::OPEN_TITLE, files::OPEN, topic::VIEWER_OPEN),
            Self::SaveGame => (files::SAVE_TITLE, files::SAVE, topic::SAVE_AS),
            Self::SaveLetter => (files::SAVE_TITLE, files::SAVE, topic::SEND_MOVE),
            Self::SaveText(_) => (files::SAVE_TITLE, files::SAVE, topic::VIEWER_COPY_TO_FILE),
            Self::OpenStore => (files::OPEN_STORE_TITLE, files::OPEN, topic::OPEN_STORE),
            Self::MoveGame(_) => (files::MOVE_TITLE, files::MOVE, topic::MOVE_TO_STORE),
        }
    }

    pub const fn types(&self) -> &'static [FileType] {
        match self {
            Self::OpenGames | Self::OpenOpenings => &[ALL, GAMES],
            Self::OpenHelp => &[HELP, ALL],
            Self::SaveGame => SAVED_GAMES,
            Self::SaveLetter | Self::SaveText(_) => &[TEXT],
            Self::OpenStore | Self::MoveGame(_) => &[(files::STORED_GAMES, &["ron"])],
        }
    }

    /// So that a file can be saved by mouse alone.
    pub fn suggestion(&self, game_number: u32) -> String {
        match self {
            Self::SaveGame => format!("game-{game_number}.txt"),
            Self::SaveLetter => format!("letter-{game_number}.txt"),
            Self::SaveText(_) => "help.txt".to_owned(),
            _ => String::new(),
        }
    }
}
