//! The dialog that joins a network game. It lists those that are announced on the local network.

use super::network::prompted_column;
use super::{Dialog, Logic, Message, Reply, Tag, name_field};
use crate::app::action::Action;
use crate::effect::NearbyGame;
use crate::formats::address;
use crate::manual::topic;
use crate::pm::control::{EntryField, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::{Joining, Session};
use crate::text::net;

const LIST_ROWS: usize = 4;

struct JoinFields {
    /// The rows of the list.
    games: Vec<NearbyGame>,
    list: Handle<ListBox>,
    status: Handle<Label>,
    address: Handle<EntryField>,
    /// The user has typed an address or picked a game, or else the last address is on offer again.
    is_address_chosen: bool,
    code: Handle<EntryField>,
    name: Handle<EntryField>,
}

pub fn join(session: &Session, last_address: &str) -> Dialog {
    let mut form = Form::new(net::join_title(), topic::JOIN);
    let list = form.add(ListBox::supplied(0));
    let statuses = [net::looking(), net::pick_game(), net::cannot_look()];
    let status = form.add(Label::plain(net::looking()).with_room_for(statuses));
    let address = form.add(EntryField::new(last_address));
    let code = form.add(EntryField::new(""));
    let name = form.add(name_field(&session.settings().name));
    form.add_button(PushButton::new(net::join()).as_default());
    form.add_cancel_and_help();
    form.lay_out(
        prompted_column()
            .with(Layout::prompt(net::nearby_games(), list))
            .with(Layout::of(list).at_least(0, ListBox::height_for(LIST_ROWS)))
            .with(status)
            .gap(8)
            .prompted(net::address(), address)
            .prompted(net::code(), code)
            .prompted(net::your_name(), name),
    );
    // The address usually comes from the list, so that the code is all that there is to type.
    form.focus(code);
    let (games, is_address_chosen) = (Vec::new(), !last_address.is_empty());
    let fields = JoinFields { games, list, status, address, is_address_chosen, code, name };
    Dialog::new(form, fields).tagged(Tag::Join)
}

impl JoinFields {
    /// A whole invitation, pasted into either of its fields, fills both.
    fn take_invitation(&mut self, form: &mut Form) {
        let fields = [self.address, self.code];
        let found = fields.into_iter().find_map(|it| address::find_invitation(form[it].text()));
        if let Some((address, code)) = found {
            form[self.address].set_text(address.to_string());
            form[self.code].set_text(code.to_string());
            form.focus(self.name);
            self.is_address_chosen = true;
        }
    }

    /// The address is selected, so that a user who was about to type one replaces it.
    fn take_address_of(&self, row: usize, form: &mut Form) {
        if let Some(game) = self.games.get(row) {
            form[self.address].set_text(game.address.to_string());
            form[self.address].select_all();
        }
    }

    /// The list marks the game that would be joined, and no other.
    fn mark_game_at_address(&self, form: &mut Form) {
        let typed = address::parse(form[self.address].text());
        match self.games.iter().position(|game| typed == Ok(game.address.to_string())) {
            Some(row) if form[self.list].selection() == Some(row) => {}
            Some(row) => form[self.list].select(row),
            None => form[self.list].deselect(),
        }
    }

    fn finish(&self, form: &mut Form) -> Reply {
        let typed = form[self.address].text();
        let (wrong, text) = match (address::parse(typed), form[self.code].text().parse()) {
            (Ok(address), Ok(code)) => {
                let name = form[self.name].text().to_owned();
                return Reply::Finish(Action::Join(Joining { address, code, name }));
            }
            _ if typed.trim().is_empty() => (self.address, net::no_address().to_owned()),
            (Err(cause), _) => (self.address, net::bad_address(cause)),
            (_, Err(_)) => (self.code, net::no_code().to_owned()),
        };
        form.focus(wrong);
        Reply::Run(Message::warning(text, topic::JOIN).into())
    }
}

impl Logic for JoinFields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        self.take_invitation(form);
        match (&event, form[self.list].selection()) {
            (FormEvent::Changed(id) | FormEvent::Chosen(id), Some(row)) if *id == self.list => {
                self.take_address_of(row, form);
                self.is_address_chosen = true;
            }
            (FormEvent::Changed(id), _) if *id == self.address => self.is_address_chosen = true,
            _ => {}
        }
        match event {
            FormEvent::Chosen(_) if form[self.code].text().is_empty() => {
                form.focus(self.code);
                Reply::Stay
            }
            FormEvent::Chosen(_) | FormEvent::Pressed(_) => self.finish(form),
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let nearby = session.network().nearby();
        if nearby.games() != self.games {
            self.games = nearby.games().to_vec();
            form[self.list].set_count(self.games.len());
            // The first game to be found is offered, and stays so for as long as it is announced.
            self.mark_game_at_address(form);
            if !self.is_address_chosen && form[self.list].selection().is_none() {
                form[self.address].set_text("");
                self.take_address_of(0, form);
            }
        }
        self.mark_game_at_address(form);
        let status = match self.games[..] {
            _ if nearby.has_failed() => net::cannot_look(),
            [] => net::looking(),
            _ => net::pick_game(),
        };
        status.clone_into(&mut form[self.status].text);
        Reply::Stay
    }

    fn row(&self, row: usize, _: &Session) -> String {
        let game = self.games.get(row);
        game.map(|it| net::nearby_game(it.number, it.address)).unwrap_or_default()
    }
}
