//! What a file dialog is for, which decides its words and its types of file.

use crate::formats::exchange::Format;
use crate::game::GameId;
use crate::manual::topic;
use crate::text::{Phrase, database, files, help};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    OpenGames,
    OpenOpenings,
    OpenHelp,
    /// The help file of the 1994 program.
    OpenOriginalHelp,
    SaveGame,
    /// These games of the library, as one file.
    SaveGames(Vec<GameId>),
    SaveLetter,
    SaveText(String),
    OpenStore,
    MoveGames(Vec<GameId>),
    AddFileToDatabase,
    AddFolderToDatabase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Open,
    Save,
    Folder,
}

/// A name, and the extensions that it lists: all files, if there are none.
pub type FileType = (Phrase, &'static [&'static str]);

const ALL: FileType = (files::all_files, &[]);
const TEXT: FileType = (files::text, &["txt"]);
const GAMES: FileType = (
    files::games,
    &[
        "txt", "csv", "ggf", "sgf", "pgn", "wtb", "obf", "eml", "json", "fen", "zip", "gz", "bz2",
        "ron",
    ],
);
const HELP: FileType = (files::help_files, &["hlp", "inf", "ipf", "txt"]);
/// One for each of `Export::ALL`.
const SAVED_GAMES: &[FileType] = &[
    (files::transcript, &["txt"]),
    (files::ggf, &["ggf"]),
    (files::sgf, &["sgf"]),
    (files::pgn, &["pgn"]),
    (files::numbered_png, &["png"]),
    (files::png, &["png"]),
];

impl Purpose {
    pub const fn mode(&self) -> Mode {
        match self {
            Self::OpenGames
            | Self::OpenOpenings
            | Self::OpenHelp
            | Self::OpenOriginalHelp
            | Self::AddFileToDatabase => Mode::Open,
            Self::SaveGame | Self::SaveGames(_) | Self::SaveLetter | Self::SaveText(_) => {
                Mode::Save
            }
            Self::OpenStore | Self::MoveGames(_) | Self::AddFolderToDatabase => Mode::Folder,
        }
    }

    pub fn is_to_save(&self) -> bool {
        self.mode() == Mode::Save
    }

    /// The title, the default button and the help panel.
    pub fn words(&self) -> (&'static str, &'static str, u16) {
        match self {
            Self::OpenGames => (files::open_title(), files::open(), topic::OPEN),
            Self::OpenOpenings => (files::openings_title(), files::open(), topic::BALANCED_START),
            Self::OpenHelp => (files::open_title(), files::open(), topic::VIEWER_OPEN),
            Self::OpenOriginalHelp => (help::original_title(), files::open(), topic::ORIGINAL_HELP),
            Self::AddFileToDatabase => {
                (database::add_file_title(), database::add(), topic::DATABASE)
            }
            Self::AddFolderToDatabase => {
                (database::add_folder_title(), database::add(), topic::DATABASE)
            }
            Self::SaveGame | Self::SaveGames(_) => {
                (files::save_title(), files::save(), topic::SAVE_AS)
            }
            Self::SaveLetter => (files::save_title(), files::save(), topic::SEND_MOVE),
            Self::SaveText(_) => (files::save_title(), files::save(), topic::VIEWER_COPY_TO_FILE),
            Self::OpenStore => (files::open_store_title(), files::open(), topic::OPEN_STORE),
            Self::MoveGames(_) => (files::move_title(), files::move_button(), topic::MOVE_TO_STORE),
        }
    }

    /// A sentence for the top of the dialog, where its title cannot say which file is wanted.
    pub fn note(&self) -> Option<&'static str> {
        matches!(self, Self::OpenOriginalHelp).then(help::original_wanted)
    }

    pub const fn types(&self) -> &'static [FileType] {
        match self {
            Self::OpenGames | Self::OpenOpenings => &[ALL, GAMES],
            Self::AddFileToDatabase | Self::AddFolderToDatabase => &[ALL, GAMES],
            Self::OpenHelp | Self::OpenOriginalHelp => &[HELP, ALL],
            Self::SaveGame => SAVED_GAMES,
            Self::SaveGames(_) => SAVED_GAMES.split_at(Format::ALL.len()).0,
            Self::SaveLetter | Self::SaveText(_) => &[TEXT],
            Self::OpenStore | Self::MoveGames(_) => &[(files::stored_games, &["ron"])],
        }
    }

    /// Returns the file name that a save dialog offers, so that the user need not type one.
    pub fn suggestion(&self, game_number: u32) -> String {
        match self {
            Self::SaveGame => format!("{}.txt", files::suggested_game(game_number)),
            Self::SaveGames(_) => format!("{}.txt", files::suggested_games()),
            Self::SaveLetter => format!("{}.txt", files::suggested_letter(game_number)),
            Self::SaveText(_) => format!("{}.txt", files::suggested_help()),
            _ => String::new(),
        }
    }
}
