//! The flags with which the window opens. They hold for one run.

use std::path::PathBuf;

use super::Failure;
use super::language::LanguageFlag;
use super::terminal::warn;
use crate::app::Launch;
use crate::engine::Level;
use crate::formats::address;
use crate::formats::wire::Code;
use crate::game::{Scheme, Settings};
use crate::io::{self, files};
use crate::session::{Overrides, Seeds};

#[derive(Debug, clap::Args)]
pub struct WindowFlags {
    /// A file of games, or a letter, to open
    file: Option<PathBuf>,
    /// Show the 1994 program and nothing else
    #[arg(long = "1994", conflicts_with = "link")]
    face_1994: bool,
    /// The colors: color, tournament, or with only two of them mono, reverse, amber, green, plasma
    /// or lcd
    #[arg(long, value_name = "NAME")]
    scheme: Option<Scheme>,
    /// Draw in black and white only: the same as --scheme mono
    #[arg(long, conflicts_with = "scheme")]
    mono: bool,
    /// Fill the display with an OS/2 desktop. Alt+Enter leaves it
    #[arg(long)]
    full_screen: bool,
    #[command(flatten)]
    language: LanguageFlag,
    /// Make no sound
    #[arg(long)]
    mute: bool,
    /// Show each pixel N times as large, from 1 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(scales()))]
    scale: Option<u8>,
    /// The computer's level: 1 to 12, beginner (2), advanced (6), master (9), champion (12),
    /// 1994-beginner, 1994-advanced or 1994-master
    #[arg(long)]
    level: Option<Level>,
    /// Make the computer's choices repeat from run to run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    pub data: DataFlag,
    /// Show this OS/2 help file in the help window: .HLP, .INF, IPF source or exported text
    #[arg(long, value_name = "FILE")]
    help_file: Option<PathBuf>,
    /// Wait for another player. A port alone is open to this computer only
    #[arg(long, value_name = "[ADDRESS:]PORT", value_parser = address::parse, group = "link")]
    host: Option<String>,
    /// Join the game that is hosted there
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address::parse, group = "link")]
    join: Option<String>,
    /// The code that lets the other player in. A host makes one up if none is given
    #[arg(long, requires = "link")]
    code: Option<Code>,
}

fn scales() -> std::ops::RangeInclusive<i64> {
    i64::from(*Settings::SCALES.start())..=i64::from(*Settings::SCALES.end())
}

#[derive(Debug, clap::Args)]
pub struct DataFlag {
    /// Keep the settings and the games in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataFlag {
    /// Says on standard error if the folder that was named is not there. That is no failure, since
    /// a script may ask before the window has first made it.
    pub(super) fn warn_if_missing(&self) {
        if let Some(folder) = self.data_dir.as_deref().map(files::resolve)
            && matches!(folder.try_exists(), Ok(false))
        {
            warn(format_args!("{}: the folder is missing", folder.display()));
        }
    }

    /// # Errors
    /// If none is given and the user has no home folder.
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        let folder = self.data_dir.as_deref().map(files::resolve).or_else(io::default_data_folder);
        folder
            .ok_or_else(|| Failure::new("there is no home folder to keep games in; use --data-dir"))
    }
}

impl From<WindowFlags> for Launch {
    fn from(flags: WindowFlags) -> Launch {
        let WindowFlags { face_1994, mono, mute, scale, level, host, join, code, .. } = flags;
        let scheme = flags.scheme.or(mono.then_some(Scheme::Mono));
        Launch {
            overrides: Overrides {
                face_1994,
                scheme,
                mute,
                full_screen: flags.full_screen,
                scale,
                level,
                language: flags.language.language,
            },
            seeds: Seeds { play: flags.seed.unwrap_or_else(io::entropy), entropy: io::entropy() },
            file: flags.file,
            help_file: flags.help_file.as_deref().map(files::resolve),
            host,
            join,
            code,
        }
    }
}
