//! The dialog that asks for the name of a new directory. It stays open until that has been made.

use std::path::PathBuf;

use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Logic, Reply, Tag};
use crate::app::words::messages::file_name;
use crate::manual::topic;
use crate::pm::control::{EntryField, Label, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::Session;
use crate::text::files;

struct NewFolder {
    parent: PathBuf,
    name: Handle<EntryField>,
    create: Handle<PushButton>,
}

/// `name` is offered, so that the mouse alone will do.
pub fn new_folder(parent: PathBuf, name: &str) -> Dialog {
    let mut form = Form::new(files::new_folder_title(), topic::NEW_FOLDER);
    let place = form.add(Label::plain(""));
    let name = form.add(EntryField::new(name));
    let create = form.add_button(PushButton::new(files::create()).as_default());
    form.add_cancel_and_help();
    let body = Layout::column().prompts_as_wide_as(&[files::parent(), files::new_name()]);
    let body = body.prompted(files::parent(), place).prompted(files::new_name(), name);
    form.lay_out(body.at_least(320, 0));
    // Set after measuring: a long name is shortened, and does not widen the dialog.
    form[place].text = file_name(&parent);
    form.focus(name);
    Dialog::new(form, NewFolder { parent, name, create }).tagged(Tag::NewFolder)
}

impl Logic for NewFolder {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let name = form[self.name].text().trim().to_owned();
        form.enable(self.create, !name.is_empty());
        match event {
            FormEvent::Pressed(_) => Reply::Run(Action::MakeFolder(self.parent.join(name))),
            _ => Reply::Stay,
        }
    }
}
