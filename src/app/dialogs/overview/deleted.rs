//! Deleted games: the list from which they are restored, or removed for good.

use super::listing::{Listing, Shelf};
use crate::app::action::Action;
use crate::app::dialogs::{Dialog, Logic, Message, Reply, Tag};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::PushButton;
use crate::pm::form::{Form, FormEvent, Handle};
use crate::session::{LibraryCommand, Session};
use crate::text::{self, button, files, overview};

struct Deleted {
    listing: Listing,
    /// The revision of the deleted games from which the rows were made.
    seen: Option<u64>,
    restore: Handle<PushButton>,
    select_all: Handle<PushButton>,
    empty: Handle<PushButton>,
}

pub fn deleted_games(session: &Session) -> Dialog {
    let mut form = Form::new(overview::deleted_title(), topic::DELETED_GAMES);
    let listing = Listing::new(&mut form, Shelf::Deleted, session);
    let select_all = form.add(PushButton::new(files::select_all()));
    let restore = form.add_button(PushButton::new(overview::restore()).as_default());
    let empty = form.add_button(PushButton::new(overview::empty()));
    form.add_ending(button::close());
    form.lay_out(listing.layout(&[select_all]));
    let deleted = Deleted { listing, seen: None, restore, select_all, empty };
    Dialog::new(form, deleted).tagged(Tag::DeletedGames)
}

fn count(session: &Session) -> usize {
    session.open_library().deleted().games().count()
}

impl Logic for Deleted {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        self.listing.react(form, &event, session);
        match event {
            _ if session.open_library().deleted().is_reading() => {}
            FormEvent::Pressed(id) if id == self.select_all => {
                form[self.listing.games.list].select_all();
            }
            FormEvent::Pressed(id) if id == self.empty => {
                let question = overview::ask_empty(text::number(count(session)));
                let empty = Action::Library(LibraryCommand::EmptyDeleted);
                let warning = Message::warning(question, topic::DELETED_GAMES).yes_or_no(empty);
                return Reply::Run(warning.into());
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => {
                let selected = self.listing.selected(form);
                if !selected.is_empty() {
                    return Reply::Run(Action::Library(LibraryCommand::Restore(selected)));
                }
            }
            _ => {}
        }
        Reply::Stay
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let deleted = session.open_library().deleted();
        if self.seen.replace(deleted.revision()) != Some(deleted.revision()) {
            self.listing.arrange(form, session);
        }
        let (has_selection, is_read) =
            (self.listing.show_selection(form, session), !deleted.is_reading());
        form.enable(self.restore, is_read && has_selection);
        form.enable(self.select_all, is_read && !self.listing.is_empty());
        form.enable(self.empty, is_read && count(session) > 0);
        if is_read && count(session) == 0 {
            overview::none_deleted().clone_into(&mut form[self.listing.details].text);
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
