//! The Players page: who plays each side.

use super::{Page, when_in_force};
use crate::app::board_style::BoardStyle;
use crate::app::dialogs::name_field;
use crate::app::words::level_name::level_name;
use crate::engine::Level;
use crate::game::{Seat, Settings};
use crate::pm::control::{DropDown, EntryField, GroupBox};
use crate::pm::form::{Form, Handle, Layout};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::text::settings;

/// The choices that come before the computer's levels.
const PERSON: usize = 0;
const CORRESPONDENT: usize = 1;
const FIRST_LEVEL: usize = 2;

pub struct PlayersPage(BySide<Player>);

struct Player {
    group: Handle<GroupBox>,
    kind: Handle<DropDown>,
    name: Handle<EntryField>,
}

impl PlayersPage {
    pub fn new(form: &mut Form) -> PlayersPage {
        PlayersPage(BySide::from_fn(|_| {
            let people = [settings::person(), settings::correspondent()].map(String::from);
            let levels = Level::ALL.map(level_name).map(settings::computer);
            Player {
                group: form.add(GroupBox::new("")),
                kind: form.add(DropDown::new(people.into_iter().chain(levels), PERSON)),
                name: form.add(name_field("")),
            }
        }))
    }
}

impl Player {
    fn seat(&self, form: &Form) -> Seat {
        let name = form[self.name].text().to_owned();
        match form[self.kind].selection().unwrap_or(PERSON) {
            PERSON => Seat::Person(name),
            CORRESPONDENT => Seat::Correspondent(name),
            level => Seat::Computer(Level::ALL[level - FIRST_LEVEL]),
        }
    }
}

impl Page for PlayersPage {
    fn layout(&self) -> Layout {
        let prompts = BySide::new(
            [settings::first_player(), settings::first_name()],
            [settings::second_player(), settings::second_name()],
        );
        let all_prompts = [prompts.black, prompts.white].concat();
        Side::BOTH.into_iter().fold(Layout::column(), |column, side| {
            let (player, [kind, name]) = (&self.0[side], prompts[side]);
            let fields = Layout::column().prompts_as_wide_as(&all_prompts);
            column.framed(
                player.group,
                fields.prompted(kind, player.kind).prompted(name, player.name),
            )
        })
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        for side in Side::BOTH {
            let (player, seat) = (&self.0[side], &settings.seats[side]);
            form[player.kind].select(match seat {
                Seat::Computer(level) => {
                    FIRST_LEVEL + Level::ALL.iter().take_while(|&it| it != level).count()
                }
                Seat::Correspondent(_) => CORRESPONDENT,
                Seat::Person(_) | Seat::Remote(_) => PERSON,
            });
            form[player.name].set_text(seat.name());
        }
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        draft.seats = BySide::from_fn(|side| self.0[side].seat(form));
    }

    fn update(&mut self, form: &mut Form, session: &Session) {
        for side in Side::BOTH {
            let player = &self.0[side];
            form[player.group].title = BoardStyle::of(session).name(side).to_owned();
            form.enable(player.name, !player.seat(form).is_computer());
        }
    }

    fn status(&self, session: &Session) -> &'static str {
        when_in_force(session.game().can_reseat())
    }
}
