//! Reading resource files, and writing the Rust that is made from them.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use crate::resource::Fault;

/// A resource file and its text.
pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        match fs::read_to_string(&path) {
            Ok(text) => Self { path, text },
            Err(error) => fail(format_args!("{}: {error}", path.display())),
        }
    }

    /// Every file below `folder` that has `extension`, in order of path.
    pub fn all(folder: impl AsRef<Path>, extension: &str) -> Vec<Self> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        let mut sources = Vec::new();
        for path in paths {
            if path.is_dir() {
                sources.extend(Self::all(path, extension));
            } else if path.extension().is_some_and(|found| found == extension) {
                sources.push(Self::read(path));
            }
        }
        sources
    }

    /// The file's name as a Rust identifier in lower case.
    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_")
    }

    /// The path from `folder`, with `/` on every system and without the extension.
    pub fn name_below(&self, folder: &str) -> String {
        let path = self.path.strip_prefix(folder).unwrap_or(&self.path).with_extension("");
        path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
    }

    /// What `parser` makes of the text. A fault ends the build, naming the file and the line.
    pub fn parse<T>(&self, parser: impl FnOnce(&str) -> Result<T, Fault>) -> T {
        parser(&self.text)
            .unwrap_or_else(|fault| fail(format_args!("{}:{fault}", self.path.display())))
    }
}

/// Writes a file for the library to `include!`.
pub fn emit(name: &str, code: &str) {
    let path = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name);
    if let Err(error) = fs::write(&path, code) {
        fail(format_args!("{}: {error}", path.display()));
    }
}

/// Ends the build with a line for each fault, if there is any.
pub fn fail_on(faults: impl IntoIterator<Item = impl Display>) {
    let lines: Vec<String> = faults.into_iter().map(|fault| fault.to_string()).collect();
    if !lines.is_empty() {
        fail(lines.join("\nerror: "));
    }
}

/// Ends the build with a message and no backtrace.
pub fn fail(message: impl Display) -> ! {
    eprintln!("error: {message}");
    process::exit(1)
}
