//! Every text of the interface in English, and the same list made from another language's files.
//!
//! A file is named by its path below the language's folder, without `.ron`: `game`, `menus/help`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::phrases::{self, Phrase};
use super::plural::Plurals;
use super::template;
use crate::resource::art::FontArt;
use crate::resource::{Fault, label};

const PLURAL_RULE: &str = "language/plurals";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// From a file of phrases. It becomes a function.
    Phrase,
    /// A menu label in this set of menus.
    Label(String),
    /// Running text, such as a lesson's. Line breaks in its file are not kept.
    Prose,
    /// A name, such as an opening's. It stays English if a translation leaves it out.
    Name,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// The file in which a translation must put it.
    pub file: String,
    pub key: String,
    pub kind: TextKind,
    pub words: String,
    /// The path of the file that these words came from, for messages.
    pub path: String,
    pub line: usize,
}

impl Entry {
    /// Such as `help/title` or `menus/game/Game/New`.
    pub fn name(&self) -> String {
        format!("{}/{}", self.file, self.key)
    }

    fn fault(&self, message: impl fmt::Display) -> FileFault {
        FileFault::new(&self.path, self.line, format!("{}: {message}", self.key))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileFault {
    pub path: String,
    pub fault: Fault,
}

impl FileFault {
    fn new(path: &str, line: usize, message: String) -> FileFault {
        FileFault { path: path.to_owned(), fault: Fault::new(line, message) }
    }
}

impl fmt::Display for FileFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.path, self.fault)
    }
}

/// Labels that are on show together, and so cannot share a mnemonic.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// The labels' places in the catalogue.
    pub labels: Vec<usize>,
    /// Letters that cannot be mnemonics here, since the keys have another use.
    pub taken_keys: String,
    /// A label without a mnemonic is a fault here.
    pub needs_mnemonics: bool,
}

/// The words of one language. A text has the same place in each.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub entries: Vec<Entry>,
    pub groups: Vec<Group>,
}

impl Catalogue {
    /// Adds an entry, and returns its place.
    pub fn add(&mut self, entry: Entry) -> usize {
        self.entries.push(entry);
        self.entries.len() - 1
    }

    /// Adds a file of English phrases.
    pub fn add_phrases(&mut self, folder: &str, file: &str, source: &str) -> Result<(), Fault> {
        for Phrase { key, words, line } in phrases::parse(source)? {
            template::check_name(&key).map_err(|message| Fault::new(line, message))?;
            let path = format!("{folder}/{file}.ron");
            self.add(Entry {
                file: file.to_owned(),
                key,
                kind: TextKind::Phrase,
                words,
                path,
                line,
            });
        }
        Ok(())
    }

    /// The place of the first entry of that name.
    pub fn find(&self, name: &str) -> Option<usize> {
        let is_named = |it: &Entry| {
            name.strip_prefix(&it.file).and_then(|rest| rest.strip_prefix('/')) == Some(&it.key)
        };
        self.entries.iter().position(is_named)
    }

    /// What is wrong with the words, whatever their language.
    pub fn faults(&self, font: &FontArt) -> Vec<FileFault> {
        let forms = match self.plural_forms() {
            Ok(forms) => forms,
            Err(fault) => return vec![fault],
        };
        let check =
            |entry: &Entry| check_words(&entry.words, forms, font).map_err(|e| entry.fault(e));
        let faults = self.entries.iter().filter_map(|entry| check(entry).err());
        distinct(faults.chain(self.groups.iter().flat_map(|group| self.clashes(group))))
    }

    fn plural_forms(&self) -> Result<usize, FileFault> {
        let Some(rule) = self.find(PLURAL_RULE).map(|it| &self.entries[it]) else { return Ok(1) };
        Plurals::of(&rule.words).map(|it| it.count_forms()).map_err(|message| rule.fault(message))
    }

    /// The names of the placeholders of an entry that has no fault.
    pub fn placeholders<'a>(&self, entry: &'a Entry) -> Vec<&'a str> {
        let has_any = entry.words.contains('{');
        let forms = has_any.then(|| self.plural_forms().ok()).flatten().unwrap_or(1);
        template::placeholders(&entry.words, forms).unwrap_or_default()
    }

    fn clashes(&self, group: &Group) -> Vec<FileFault> {
        let mut taken: BTreeMap<char, &Entry> = BTreeMap::new();
        let mut faults = Vec::new();
        for entry in group.labels.iter().map(|&place| &self.entries[place]) {
            if group.needs_mnemonics && label::mnemonic(&entry.words).is_none() {
                faults.push(entry.fault("it needs a mnemonic".to_owned()));
            }
            // The mnemonic of `~{side}` is known only when the program runs.
            let Some(letter) = label::mnemonic(&entry.words).filter(|&it| it != '{') else {
                continue;
            };
            if group.taken_keys.contains(letter) {
                faults.push(entry.fault(format!("the key {letter} has other work there")));
            } else if let Some(other) = taken.insert(letter, entry) {
                faults.push(entry.fault(format!("{} has the mnemonic {letter} too", other.name())));
            }
        }
        faults
    }

    /// Makes the catalogue of another language, with the same entries as this English one. `files`
    /// are the name and the text of each of that language's files, which lie in `folder`.
    ///
    /// # Errors
    /// Every fault in them, not just the first, so that a translator can work through the list.
    pub fn translate(
        &self,
        folder: &str,
        files: &[(String, String)],
        font: &FontArt,
    ) -> Result<Catalogue, Vec<FileFault>> {
        let path_of = |file: &str| format!("{folder}/{file}.ron");
        let mut written = BTreeMap::new();
        for (file, source) in files {
            let parsed = phrases::parse(source);
            for phrase in parsed.map_err(|fault| vec![FileFault { path: path_of(file), fault }])? {
                written.insert((file.clone(), phrase.key.clone()), phrase);
            }
        }
        let (mut translation, mut used, mut faults) = (self.clone(), BTreeSet::new(), Vec::new());
        for entry in &mut translation.entries {
            (entry.path, entry.line) = (path_of(&entry.file), 1);
            match written.get_key_value(&(entry.file.clone(), entry.key.clone())) {
                Some((key, Phrase { words, line, .. })) => {
                    used.insert(key.clone());
                    let words =
                        if entry.kind == TextKind::Prose { reflow(words) } else { words.clone() };
                    (entry.words, entry.line) = (words, *line);
                }
                None if entry.kind == TextKind::Name => {}
                None => {
                    faults.push(entry.fault(format!("missing; the English is {:?}", entry.words)))
                }
            }
        }
        for ((file, key), phrase) in written.iter().filter(|(key, _)| !used.contains(*key)) {
            let message = format!("{key}: English has no such text");
            faults.push(FileFault::new(&path_of(file), phrase.line, message));
        }
        // English words that stand in for missing ones would only add false faults.
        if faults.is_empty() {
            faults = translation.faults(font);
        }
        if faults.is_empty() {
            faults = self.differing_placeholders(&translation);
        }
        if faults.is_empty() { Ok(translation) } else { Err(distinct(faults)) }
    }

    fn differing_placeholders(&self, translation: &Catalogue) -> Vec<FileFault> {
        let names = |catalogue: &Catalogue, entry: &Entry| {
            let names: BTreeSet<_> = catalogue.placeholders(entry).into_iter().collect();
            names.into_iter().map(|name| format!("{{{name}}}")).collect::<Vec<_>>().join(" ")
        };
        let compare = |(english, entry)| {
            let (wanted, found) = (names(self, english), names(translation, entry));
            let message = format!("the placeholders are [{found}], but in English [{wanted}]");
            (wanted != found).then(|| Entry::fault(entry, message))
        };
        self.entries.iter().zip(&translation.entries).filter_map(compare).collect()
    }
}

fn check_words(words: &str, plural_forms: usize, font: &FontArt) -> Result<(), String> {
    if let Some(missing) = font.first_missing(words) {
        return Err(format!("the system font has no {missing:?}"));
    }
    let is_typable = |letter: char| letter.is_alphanumeric() || letter == '{';
    match words.matches('~').count() {
        0 => {}
        1 if label::mnemonic(words).is_some_and(is_typable) => {}
        _ => return Err("a label has one ~, before a letter or a digit".to_owned()),
    }
    template::placeholders(words, plural_forms).map(drop)
}

/// A label of both faces would have each of its faults twice.
fn distinct(faults: impl IntoIterator<Item = FileFault>) -> Vec<FileFault> {
    let mut seen = BTreeSet::new();
    faults.into_iter().filter(|fault| seen.insert(fault.to_string())).collect()
}

/// Joins the lines of each paragraph. Only an empty line parts two paragraphs.
pub fn reflow(words: &str) -> String {
    let lines: Vec<&str> = words.lines().map(str::trim).collect();
    let paragraphs: Vec<_> = lines.split(|line| line.is_empty()).map(|it| it.join(" ")).collect();
    paragraphs.join("\n\n")
}
