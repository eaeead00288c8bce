//! The Overview of the library, where games and stores are managed.

mod columns;
mod deleted;
mod listing;

pub use self::deleted::deleted_games;
use self::listing::{Listing, Shelf};
use super::{Dialog, Logic, Purpose, Reply};
use crate::app::action::Action;
use crate::app::commands::command::Command;
use crate::game::GameId;
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::PushButton;
use crate::pm::form::{Form, FormEvent, Handle};
use crate::pm::input::Key;
use crate::session::{LibraryCommand, Session, TransferProgress};
use crate::text::{button, files, library, overview};

struct Overview {
    listing: Listing,
    /// The library's revision, and the game on the board, when the rows were made.
    seen: Option<(u64, GameId)>,
    open: Handle<PushButton>,
    select_all: Handle<PushButton>,
    duplicate: Handle<PushButton>,
    delete: Handle<PushButton>,
    move_away: Handle<PushButton>,
    save: Handle<PushButton>,
    undo: Handle<PushButton>,
    /// The buttons that only run a command.
    commands: [(Handle<PushButton>, Command); 3],
}

pub fn overview(session: &Session) -> Dialog {
    let mut form = Form::new(library::overview(), topic::OVERVIEW);
    let listing = Listing::new(&mut form, Shelf::Library, session);
    let buttons = [
        (library::duplicate(), topic::DUPLICATE),
        (library::delete(), topic::DELETE),
        (library::move_button(), topic::MOVE_TO_STORE),
        (overview::save(), topic::SAVE_AS),
        (library::undo(), topic::UNDO),
        (files::select_all(), topic::OVERVIEW),
    ]
    .map(|(label, topic)| {
        let button = form.add(PushButton::new(label));
        form.set_topic(button, topic);
        button
    });
    let open = form.add_button(PushButton::new(library::open()).as_default());
    let commands = [
        (overview::deleted_button(), Command::DeletedGames, topic::DELETED_GAMES),
        (overview::store(), Command::OpenStore, topic::OPEN_STORE),
        (overview::home_store(), Command::HomeStore, topic::OPEN_STORE),
    ]
    .map(|(label, command, topic)| {
        let button = form.add_button(PushButton::new(label));
        form.set_topic(button, topic);
        (button, command)
    });
    form.add_ending(button::close());
    form.lay_out(listing.layout(&buttons));
    let [duplicate, delete, move_away, save, undo, select_all] = buttons;
    let mut overview = Overview {
        listing,
        seen: None,
        open,
        select_all,
        duplicate,
        delete,
        move_away,
        save,
        undo,
        commands,
    };
    overview.follow(&mut form, session);
    Dialog::new(form, overview)
}

impl Overview {
    fn act_on_selection(&self, form: &Form, action: fn(Vec<GameId>) -> Action) -> Reply {
        let selected = self.listing.selected(form);
        if selected.is_empty() { Reply::Stay } else { Reply::Run(action(selected)) }
    }
}

/// To sort a large library again after each batch would take longer than to store the batch.
fn is_midway(session: &Session) -> bool {
    session.open_library().transfer().is_some_and(|it: TransferProgress| it.done > 0)
}

impl Logic for Overview {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        self.listing.react(form, &event, session);
        let is_pressed =
            |(button, _): &&(Handle<_>, _)| event == FormEvent::Pressed((*button).into());
        if let Some(&(_, command)) = self.commands.iter().find(is_pressed) {
            return Reply::Run(command.into());
        }
        let (list, delete) =
            (self.listing.games.list, |ids| Action::Library(LibraryCommand::TakeOut(ids, None)));
        match event {
            FormEvent::Pressed(id) if id == self.undo => {
                Reply::Run(Action::Library(LibraryCommand::Undo))
            }
            FormEvent::Pressed(id) if id == self.duplicate => {
                self.act_on_selection(form, |ids| Action::Library(LibraryCommand::Duplicate(ids)))
            }
            FormEvent::Pressed(id) if id == self.move_away => {
                self.act_on_selection(form, |ids| Action::ChooseFile(Purpose::MoveGames(ids)))
            }
            FormEvent::Pressed(id) if id == self.save => {
                self.act_on_selection(form, |ids| Action::ChooseFile(Purpose::SaveGames(ids)))
            }
            FormEvent::Pressed(id) if id == self.delete => self.act_on_selection(form, delete),
            FormEvent::Key(id, Key::Delete) if id == list => self.act_on_selection(form, delete),
            FormEvent::Pressed(id) if id == self.select_all => {
                form[list].select_all();
                Reply::Stay
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                let game = self.listing.at_cursor(form);
                game.map_or(Reply::Stay, |id| Reply::Finish(Action::Select(id)))
            }
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let (library, now) =
            (session.open_library(), (session.library().revision(), session.game().id));
        if self.seen != Some(now) && !is_midway(session) {
            match self.seen.replace(now) {
                Some((_, game)) if game == now.1 => self.listing.arrange(form, session),
                _ => self.listing.arrange_around(form, session, Some(now.1), &[]),
            }
        }
        let has_selection = self.listing.show_selection(form, session);
        for button in [self.duplicate, self.delete, self.move_away, self.save] {
            form.enable(button, has_selection);
        }
        for button in [self.open, self.select_all] {
            form.enable(button, !self.listing.is_empty());
        }
        form.enable(self.undo, library.can_undo());
        for (button, command) in self.commands {
            form.enable(button, command != Command::HomeStore || !library.is_at_home());
        }
        Reply::Stay
    }

    fn row(&self, row: usize, session: &Session) -> String {
        self.listing.row(row, session)
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        self.listing.paint(painter, form, owner, session);
    }
}
