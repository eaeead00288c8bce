//! The Database dialog: the files and folders whose games have been added.

use std::path::PathBuf;

use crate::app::action::Action;
use crate::app::dialogs::game_list::cell;
use crate::app::dialogs::{Dialog, Logic, Message, Purpose, Reply};
use crate::app::words::messages::file_name;
use crate::database::Source;
use crate::manual::topic;
use crate::pm::control::{Column, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::pm::input::Key;
use crate::session::DatabaseRequest;
use crate::session::Session;
use crate::text::{button, database as text, number};

struct Sources {
    list: Handle<ListBox>,
    summary: Handle<Label>,
    add_file: Handle<PushButton>,
    add_folder: Handle<PushButton>,
    remove: Handle<PushButton>,
}

pub fn database_sources() -> Dialog {
    let mut form = Form::new(text::title(), topic::DATABASE);
    let columns = [
        Column::new(text::name_heading(), 150),
        Column::new(text::games_heading(), 0).right().with_room_for([number(9_999_999)]),
        Column::new(text::folder_heading(), 150),
    ];
    let list = form.add(ListBox::supplied(0).multiple().columns(columns));
    let summary = form.add(Label::wrapped("").with_room_for([text::is_empty(), "\n\n"]));
    let add_file = form.add_button(PushButton::new(text::add_file()).as_default());
    let add_folder = form.add_button(PushButton::new(text::add_folder()));
    let remove = form.add_button(PushButton::new(text::remove()));
    form.add_ending(button::close());
    let sources = Layout::of(list).at_least(460, ListBox::height_for(10));
    let prompt = Layout::prompt(text::sources(), list);
    form.lay_out(Layout::column().with(prompt).gap(2).with(sources).gap(6).with(summary));
    form.focus(add_file);
    Dialog::new(form, Sources { list, summary, add_file, add_folder, remove })
}

fn sources(session: &Session) -> &[Source] {
    match session.database().contents() {
        Some(Ok(contents)) => &contents.sources,
        _ => &[],
    }
}

impl Sources {
    fn ask_to_remove(&self, form: &Form, session: &Session) -> Reply {
        let chosen = form[self.list].selected_rows().filter_map(|row| sources(session).get(row));
        let paths: Vec<PathBuf> = chosen.map(|source| source.path.clone()).collect();
        let question = match &paths[..] {
            [] => return Reply::Stay,
            [path] => text::ask_remove(file_name(path)),
            _ => text::ask_remove_several(paths.len()),
        };
        let remove = DatabaseRequest::Remove(paths).into();
        Reply::Run(Message::question(question, topic::DATABASE).yes_or_no(remove).into())
    }
}

impl Logic for Sources {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        match event {
            FormEvent::Pressed(id) if id == self.add_file => {
                Reply::Run(Action::ChooseFile(Purpose::AddFileToDatabase))
            }
            FormEvent::Pressed(id) if id == self.add_folder => {
                Reply::Run(Action::ChooseFile(Purpose::AddFolderToDatabase))
            }
            FormEvent::Pressed(_) | FormEvent::Key(_, Key::Delete) => {
                self.ask_to_remove(form, session)
            }
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let count = sources(session).len();
        if form[self.list].count() != count {
            form[self.list].deselect();
            form[self.list].set_count(count);
            form[self.list].select(usize::MAX);
        }
        let has_choice = form[self.list].selected_rows().next().is_some();
        form.enable(self.remove, has_choice);
        form[self.summary].text = match session.database().contents() {
            None => text::reading().to_owned(),
            Some(Err(failure)) => text::not_read(failure),
            Some(Ok(contents)) if contents.games == 0 => text::is_empty().to_owned(),
            Some(Ok(contents)) => text::holds(number(contents.games)),
        };
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        let Some(Source { path, games }) = sources(session).get(row) else { return String::new() };
        let folder = cell(&path.parent().unwrap_or(path).to_string_lossy());
        format!("{}\t{}\t{folder}", cell(&file_name(path)), number(*games))
    }
}
