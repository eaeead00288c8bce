//! The file dialog of OS/2 2.1. It knows only what has been listed for it: to learn whether a
//! typed name is a directory, it asks for that to be listed.

mod new_folder;
mod purpose;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use self::new_folder::new_folder;
use self::purpose::Mode;
pub use self::purpose::Purpose;
use super::{Dialog, Logic, Message, Reply, Tag};
use crate::app::action::Action;
use crate::app::export::Export;
use crate::app::words::messages::file_name;
use crate::effect::{FileOrderError, Listing};
use crate::formats::exchange::Format;
use crate::game::Game;
use crate::gfx::bitmaps;
use crate::manual::topic;
use crate::pm::control::{CheckBox, DropDown, EntryField, Label, ListBox, PushButton, Row};
use crate::pm::form::{Form, FormEvent, Handle, Id, Layout};
use crate::session::Session;
use crate::text::{button, files};

/// Longer than any system's longest path.
const MOST_NAME_CHARS: usize = 4096;
/// How much further in each level of the directory list begins.
const INDENT: i32 = 5;

struct FileDialog {
    purpose: Purpose,
    listing: Listing,
    /// The files that are of the chosen type.
    files: Vec<OsString>,
    /// The rows of the directory list: the way down from the root, and then what lies below.
    folders: Vec<PathBuf>,
    /// What was last to be listed, and whether it is the name that was entered.
    requested: (PathBuf, bool),
    name: Handle<EntryField>,
    kind: Handle<DropDown>,
    drive: Handle<DropDown>,
    file_list: Handle<ListBox>,
    folder_list: Handle<ListBox>,
    /// Only where a game that has been reviewed is saved.
    review: Option<Handle<CheckBox>>,
    accept: Handle<PushButton>,
    /// Only where something is to be put in a directory.
    new_folder: Option<Handle<PushButton>>,
}

pub fn file(purpose: Purpose, folder: PathBuf, game: &Game) -> Dialog {
    let (title, verb, topic) = purpose.words();
    let mut form = Form::new(title, topic);
    let name = form.add(EntryField::new(purpose.suggestion(game.number)).limit(MOST_NAME_CHARS));
    let kind = form.add(DropDown::new(purpose.types().iter().map(|&(name, _)| name()), 0));
    let drive = form.add(DropDown::new([""], 0));
    let [file_list, folder_list] =
        [(); 2].map(|()| form.add(ListBox::new([""; 0]).scrolling_sideways()));
    let saves_game = purpose == Purpose::SaveGame;
    let review = (saves_game && game.review.verdicts(&game.line).iter().any(Option::is_some))
        .then(|| form.add(CheckBox::new(files::add_review(), false)));
    let accept = form.add(PushButton::new(verb).as_default());
    let cancel = form.add(PushButton::new(button::cancel()));
    let help = form.add(PushButton::new(button::help()));
    let mut buttons = Layout::row().with(accept).with(cancel).with(help);
    let only_reads = purpose.mode() == Mode::Open || purpose == Purpose::AddFolderToDatabase;
    let new_folder = (!only_reads).then(|| form.add(PushButton::new(files::new_folder())));
    if let Some(button) = new_folder {
        form.set_topic(button, topic::NEW_FOLDER);
        buttons = buttons.stretched(Layout::row()).with(button);
    }
    form.cancel_with(cancel);
    form.help_with(help);
    for id in [Id::from(kind), drive.into(), file_list.into(), folder_list.into()] {
        form.set_topic(id, topic::FILE_DIALOG);
    }
    form.enable(file_list, purpose.mode() != Mode::Folder);
    let mut dialog = FileDialog {
        purpose,
        listing: Listing { folder: folder.clone(), ..Listing::default() },
        files: Vec::new(),
        folders: Vec::new(),
        requested: (folder, false),
        name,
        kind,
        drive,
        file_list,
        folder_list,
        review,
        accept,
        new_folder,
    };
    if saves_game && !game.tree.is_empty() || matches!(dialog.purpose, Purpose::SaveGames(_)) {
        dialog.choose_type_with_annotations(&mut form);
    }
    form.focus(name);
    let mut body = dialog.layout(buttons);
    if let Some(note) = dialog.purpose.note() {
        body = Layout::column().with(form.add(Label::wrapped(note))).gap(12).with(body);
    }
    form.lay_out(body);
    dialog.enable(&mut form);
    Dialog::new(form, dialog).tagged(Tag::File)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
}

impl FileDialog {
    /// The uneven margins are those of OS/2's own dialog.
    fn layout(&self, buttons: Layout) -> Layout {
        let prompted = |prompt, indent, gap, field: Id, (width, height)| {
            let prompt = Layout::prompt(prompt, field).margins(indent, 0, 0, 0);
            prompt.gap(gap).with(Layout::of(field).at_least(width, height))
        };
        let name_prompt = match self.purpose.mode() {
            Mode::Open => files::open_name(),
            Mode::Save => files::save_name(),
            Mode::Folder => files::folder_name(),
        };
        let choices = Layout::row()
            .stretched(prompted(files::file_type(), 2, 0, self.kind.into(), (240, 0)))
            .gap(3)
            .stretched(prompted(files::drive(), 2, 0, self.drive.into(), (161, 0)));
        let lists = Layout::row()
            .stretched(prompted(files::file(), 3, 1, self.file_list.into(), (202, 98)))
            .gap(4)
            .stretched(prompted(files::directory(), 2, 1, self.folder_list.into(), (202, 98)));
        let buttons = match self.review {
            Some(review) => Layout::column().with(review).gap(4).with(buttons),
            None => buttons,
        };
        Layout::column()
            .with(prompted(name_prompt, 3, 1, self.name.into(), (0, 0)).margins(0, 0, 5, 0))
            .gap(5)
            .with(choices.margins(1, 0, 3, 0))
            .gap(6)
            .with(lists)
            .gap(7)
            .with(buttons.margins(4, 0, 0, 0))
            .margins(-3, -6, -4, 0)
    }

    fn chosen_type(&self, form: &Form) -> usize {
        form[self.kind].selection().unwrap_or(0)
    }

    fn extensions(&self, form: &Form) -> &'static [&'static str] {
        self.purpose.types()[self.chosen_type(form)].1
    }

    fn enable(&self, form: &mut Form) {
        let has_name = !form[self.name].text().trim().is_empty();
        form.enable(self.accept, has_name || self.purpose.mode() == Mode::Folder);
    }

    fn show_files(&mut self, form: &mut Form) {
        let extensions = self.extensions(form);
        let is_listed =
            |name: &&OsString| extensions.is_empty() || has_extension(name.as_ref(), extensions);
        self.files = self.listing.files.iter().filter(is_listed).cloned().collect();
        form[self.file_list].set_rows(self.files.iter().map(|name| name.to_string_lossy()));
    }

    fn show_folders(&mut self, form: &mut Form) {
        let Listing { folder, folders, drives, .. } = &self.listing;
        self.folders = folder.ancestors().map(Path::to_owned).collect();
        self.folders.reverse();
        let depth = self.folders.len();
        self.folders.extend(folders.iter().map(|name| folder.join(name)));
        let rows = self.folders.iter().enumerate().map(|(index, path)| Row {
            text: file_name(path),
            pictures: Some(match index < depth {
                true => [&bitmaps::FOLDER_OPEN, &bitmaps::FOLDER_OPEN_MONO],
                false => [&bitmaps::FOLDER_CLOSED, &bitmaps::FOLDER_CLOSED_MONO],
            }),
            indent: INDENT * index.min(depth) as i32,
        });
        form[self.folder_list].set_rows(rows);
        form[self.folder_list].select(depth - 1);
        form[self.folder_list].scroll_to(depth.saturating_sub(2));
        let holding = drives.iter().enumerate().filter(|(_, drive)| folder.starts_with(drive));
        let nearest =
            holding.max_by_key(|(_, drive)| drive.as_os_str().len()).map_or(0, |(index, _)| index);
        form[self.drive].set_choices(drives.iter().map(|drive| drive.to_string_lossy()), nearest);
    }

    fn request_listing(&mut self, path: PathBuf, was_entered: bool) -> Reply {
        self.requested = (path.clone(), was_entered);
        Reply::Run(Action::ListFolder(path))
    }

    /// Offers what has been typed, if that is the name of a directory.
    fn ask_for_new_folder(&mut self, form: &mut Form) -> Reply {
        let typed = form[self.name].text().trim();
        let is_folder_name = self.purpose.mode() == Mode::Folder && !typed.is_empty();
        let name = if is_folder_name { typed } else { files::suggested_folder() };
        let dialog = new_folder(self.listing.folder.clone(), name);
        if is_folder_name {
            form[self.name].set_text("");
        }
        // The answer is a listing of the new directory, which is to be shown and not yet chosen.
        self.requested = (self.listing.folder.clone(), false);
        form.focus(self.name);
        Reply::Run(dialog.into())
    }

    fn enter(&mut self, form: &Form) -> Reply {
        // File managers copy a path with quotes round it.
        let typed = form[self.name].text().trim().trim_matches('"');
        // A name that is not Unicode can be chosen, though it cannot be shown exactly.
        let listed =
            self.files.iter().find(|name| name.to_string_lossy() == form[self.name].text());
        let name = listed.map_or(Path::new(typed), Path::new);
        let selected = form[self.folder_list].selection().and_then(|row| self.folders.get(row));
        let path = match selected {
            _ if name.starts_with("~") => name.to_owned(),
            Some(folder) if typed.is_empty() => folder.clone(),
            _ => self.listing.folder.join(name),
        };
        self.request_listing(path, true)
    }

    /// An extension that names another type of file decides the type. A name without one is given one.
    fn use_file(&self, form: &Form, mut path: PathBuf) -> Reply {
        let (types, chosen) = (self.purpose.types(), self.chosen_type(form));
        let named = types.iter().rposition(|(_, extensions)| has_extension(&path, extensions));
        let kind = named.filter(|_| !has_extension(&path, types[chosen].1)).unwrap_or(chosen);
        if self.purpose.mode() == Mode::Save && path.extension().is_none() {
            path.set_extension(types[kind].1.first().copied().unwrap_or_default());
        }
        Reply::Run(match self.purpose {
            Purpose::SaveGame => Action::SaveGame {
                path,
                export: Export::ALL[kind],
                adds_review: self.adds_review(form),
            },
            Purpose::SaveGames(ref ids) => Action::SaveGames(ids.clone(), path, Format::ALL[kind]),
            _ => Action::UseFile(self.purpose.clone(), path),
        })
    }

    fn adds_review(&self, form: &Form) -> bool {
        self.review.is_some_and(|review| form[review].is_checked)
    }

    /// Turns to a type of file that holds variations and comments, unless this one does.
    fn choose_type_with_annotations(&mut self, form: &mut Form) {
        if !Export::ALL[self.chosen_type(form)].holds_annotations()
            && let Some(row) = Export::ALL.iter().position(|export| export.holds_annotations())
        {
            form[self.kind].select(row);
            self.change_type(form);
        }
    }

    fn change_type(&mut self, form: &mut Form) {
        let name = Path::new(form[self.name].text());
        let types = self.purpose.types();
        if let (Mode::Save, [extension]) = (self.purpose.mode(), self.extensions(form))
            && types.iter().any(|(_, extensions)| has_extension(name, extensions))
        {
            let name = name.with_extension(extension).to_string_lossy().into_owned();
            form[self.name].set_text(name);
        }
        self.show_files(form);
    }
}

impl Logic for FileDialog {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match event {
            FormEvent::Changed(id) if id == self.kind => self.change_type(form),
            FormEvent::Changed(id)
                if self.review.is_some_and(|it| id == it) && self.adds_review(form) =>
            {
                self.choose_type_with_annotations(form);
            }
            FormEvent::Changed(id) if id == self.drive => {
                let drive =
                    form[self.drive].selection().and_then(|row| self.listing.drives.get(row));
                return drive
                    .cloned()
                    .map_or(Reply::Stay, |drive| self.request_listing(drive, false));
            }
            FormEvent::Changed(id) if id == self.file_list => {
                if let Some(name) =
                    form[self.file_list].selection().and_then(|row| self.files.get(row))
                {
                    form[self.name].set_text(name.to_string_lossy());
                }
            }
            FormEvent::Chosen(id) if id == self.folder_list => {
                let folder =
                    form[self.folder_list].selection().and_then(|row| self.folders.get(row));
                return folder
                    .cloned()
                    .map_or(Reply::Stay, |folder| self.request_listing(folder, false));
            }
            FormEvent::Pressed(id) if self.new_folder.is_some_and(|button| id == button) => {
                return self.ask_for_new_folder(form);
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => return self.enter(form),
            _ => {}
        }
        self.enable(form);
        Reply::Stay
    }

    fn on_listing(&mut self, form: &mut Form, listing: Result<Listing, FileOrderError>) -> Reply {
        let (path, was_entered) = self.requested.clone();
        let wants_folder = self.purpose.mode() == Mode::Folder;
        match listing {
            Ok(listing) if was_entered && wants_folder => {
                Reply::Finish(Action::UseFile(self.purpose.clone(), listing.folder))
            }
            Ok(listing) => {
                self.listing = listing;
                self.show_files(form);
                self.show_folders(form);
                if was_entered {
                    form[self.name].set_text("");
                }
                self.enable(form);
                Reply::Stay
            }
            Err(_) if was_entered && !wants_folder => self.use_file(form, path),
            Err(cause) => {
                let text = files::cannot_list(path.display(), cause);
                Reply::Run(Message::error(text, topic::FILE_DIALOG).into())
            }
        }
    }
}
