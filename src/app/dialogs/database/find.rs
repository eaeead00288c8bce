//! Find games: where the Games page looks, and for whose games.

use crate::app::board_style::BoardStyle;
use crate::app::database::DatabaseAction;
use crate::app::dialogs::{Dialog, Logic, Message, Reply, name_field};
use crate::database::{Filter, NotYears};
use crate::manual::topic;
use crate::pm::control::{DropDown, EntryField, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Side;
use crate::session::{Scope, Session};
use crate::text::{button, database as text};

const SCOPES: [Scope; 2] = [Scope::Database, Scope::Library];
const SIDES: [Option<Side>; 3] = [None, Some(Side::Black), Some(Side::White)];
const YEAR_WIDTH: i32 = 56;

struct Fields {
    scope: Handle<RadioGroup>,
    player: Handle<EntryField>,
    side: Handle<DropDown>,
    event: Handle<EntryField>,
    years: [Handle<EntryField>; 2],
    all_games: Handle<PushButton>,
}

pub fn find_games(session: &Session) -> Dialog {
    let (search, style) = (&session.database().search, BoardStyle::of(session));
    let filter = search.filter();
    let scope = SCOPES.iter().position(|&scope| scope == search.scope()).unwrap_or(0);
    let side = SIDES.iter().position(|&side| side == filter.side).unwrap_or(0);
    let sides = SIDES.map(|side| side.map_or(text::either_side(), |side| style.name(side)));
    let years = filter.year_ends().map(|year| year.map(|it| it.to_string()).unwrap_or_default());

    let mut form = Form::new(text::find_title(), topic::FIND_GAMES);
    let scopes = [text::scope_database(), text::scope_library()];
    let scope = form.add(RadioGroup::new(scopes, scope).columns(2));
    let player = form.add(name_field(&filter.player));
    let side = form.add(DropDown::new(sides, side));
    let event = form.add(name_field(&filter.event));
    let years = years.map(|year| form.add(EntryField::new(year).limit(4)));
    form.add_button(PushButton::new(button::ok()).as_default());
    let all_games = form.add_button(PushButton::new(text::all_games()));
    form.add_cancel_and_help();
    let [first, last] = years.map(|year| Layout::of(year).at_least(YEAR_WIDTH, 0));
    form.lay_out(
        Layout::column()
            .prompted(text::scope(), scope)
            .prompted(text::player(), Layout::of(player).at_least(230, 0))
            .prompted(text::side(), side)
            .prompted(text::event(), event)
            .prompted(
                text::first_year(),
                Layout::row().with(first).prompted(text::last_year(), last),
            ),
    );
    form.focus(player);
    Dialog::new(form, Fields { scope, player, side, event, years, all_games })
}

impl Fields {
    fn filter(&self, form: &Form) -> Result<Filter, NotYears> {
        let [first, last] = self.years.map(|year| form[year].text());
        let player = form[self.player].text().trim().to_owned();
        Ok(Filter {
            side: SIDES[form[self.side].selection().unwrap_or(0)].filter(|_| !player.is_empty()),
            player,
            event: form[self.event].text().trim().to_owned(),
            years: Filter::years(first, last)?,
        })
    }
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let FormEvent::Pressed(id) = event else { return Reply::Stay };
        let scope = SCOPES[form[self.scope].selection()];
        match if id == self.all_games { Ok(Filter::default()) } else { self.filter(form) } {
            Ok(filter) => Reply::Finish(DatabaseAction::Find(scope, filter).into()),
            Err(NotYears) => {
                form.focus(self.years[0]);
                Reply::Run(Message::error(text::not_years(), topic::FIND_GAMES).into())
            }
        }
    }
}
