//! Practice openings: where the lines come from, the person's side, and how far to go.

use std::cmp::Reverse;

use super::game_list::cell;
use super::{Dialog, Logic, Reply, find_games, spin_button};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::filter_words;
use crate::app::words::messages;
use crate::database::Filter;
use crate::game::{Game, GameId};
use crate::gfx::Font;
use crate::manual::topic;
use crate::pm::control::{DropDown, Label, PushButton, RadioGroup, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::{Side, opening};
use crate::session::{PracticeLines, Scope, Session};
use crate::text::{self, games_page, opening_name, practice as words};
use crate::training::repertoire::Repertoire;

/// The rows of the group of sources.
const GAME: usize = 0;
const OPENING: usize = 1;
const DATABASE: usize = 2;

const USUAL_LENGTH: u32 = 20;
const CHOICE_WIDTH: i32 = 340;

struct Choices {
    source: Handle<RadioGroup>,
    games: Vec<GameId>,
    game: Handle<DropDown>,
    opening: Handle<DropDown>,
    find: Handle<PushButton>,
    filter: Handle<Label>,
    /// The filter that the label shows.
    shown: Option<(Scope, Filter)>,
    side: Handle<RadioGroup>,
    length: Handle<SpinButton>,
}

/// The game on the board comes first, and then those that have variations, the latest first.
fn games_with_lines(session: &Session) -> Vec<&Game> {
    let current = session.game();
    let others =
        session.library().games().filter(|it| it.id != current.id && !it.tree.branches.is_empty());
    let mut games: Vec<&Game> = others.collect();
    games.sort_by_key(|game| Reverse(game.number));
    games.splice(
        ..0,
        Some(current).filter(|it| it.line.plies() > 0 || !it.tree.branches.is_empty()),
    );
    games
}

fn game_row(game: &Game) -> String {
    let [black, white] = Side::BOTH.map(|side| messages::player(&game.seats[side]));
    let about = if game.event.is_empty() { &words::players(black, white) } else { &game.event };
    Font::SYSTEM.shorten(&cell(&words::game_row(game.number, about)), CHOICE_WIDTH - 30).into()
}

pub fn practice(session: &Session) -> Dialog {
    let (games, style) = (games_with_lines(session), BoardStyle::of(session));
    let played = opening::opening_name(&session.game().standard_line());
    let named = opening::openings().iter().position(|it| Some(it.name) == played);
    let mut form = Form::new(words::title(), topic::PRACTICE);
    let sources = [words::from_game(), words::from_opening(), words::from_database()];
    let source = form.add(match games.is_empty() {
        true => RadioGroup::new(sources, OPENING).without(GAME),
        false => RadioGroup::new(sources, GAME),
    });
    let game = form.add(DropDown::new(games.iter().map(|it| game_row(it)), 0));
    let names = opening::openings().iter().map(|it| opening_name(it.name));
    let opening = form.add(DropDown::new(names, named.unwrap_or(0)));
    let (filter, find) = (form.add(Label::plain("")), form.add(PushButton::new(words::find())));
    let person = session.game().lone_person().unwrap_or(Side::Black);
    let side =
        form.add(RadioGroup::new(Side::BOTH.map(|it| style.name(it)), person as usize).columns(2));
    let length = form.add(spin_button(2..=60, USUAL_LENGTH));
    form.add_button(PushButton::new(text::training::start()).as_default());
    form.add_cancel_and_help();
    form.lay_out(
        Layout::column()
            .group(words::source(), Layout::of(source))
            .prompted(words::game(), Layout::of(game).at_least(CHOICE_WIDTH, 0))
            .prompted(words::opening(), opening)
            .prompted(words::games(), Layout::row().stretched(filter).with(find))
            .prompted(words::side(), side)
            .prompted(words::length(), Layout::row().with(length)),
    );
    let games = games.iter().map(|game| game.id).collect();
    let mut choices =
        Choices { source, games, game, opening, find, filter, shown: None, side, length };
    choices.follow(&mut form, session);
    Dialog::new(form, choices)
}

impl Choices {
    /// Unless the filter says otherwise, its player is the one whom the computer plays.
    fn lines(&self, form: &Form, side: Side, session: &Session) -> Option<PracticeLines> {
        let length = form[self.length].value() as u8;
        Some(match form[self.source].selection() {
            GAME => {
                let id = *self.games.get(form[self.game].selection()?)?;
                let game = session.library().get(id)?;
                PracticeLines::Prepared(Repertoire::of_game(game, length.into()))
            }
            OPENING => {
                let chosen = opening::openings().get(form[self.opening].selection()?)?;
                PracticeLines::Prepared(Repertoire::of_opening(chosen, length.into()))
            }
            _ => {
                let (scope, filter) = self.shown.clone()?;
                let side = filter.side.or(Some(!side).filter(|_| !filter.player.is_empty()));
                PracticeLines::Played { scope, filter: Filter { side, ..filter }, length }
            }
        })
    }
}

impl Logic for Choices {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        match event {
            FormEvent::Pressed(id) if id == self.find => {
                form[self.source].select(DATABASE);
                Reply::Run(find_games(session).into())
            }
            FormEvent::Pressed(_) => {
                let side = Side::BOTH[form[self.side].selection()];
                let lines = self.lines(form, side, session);
                lines.map_or(Reply::Stay, |it| Reply::Finish(Action::Practice(it.into(), side)))
            }
            _ => Reply::Stay,
        }
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let (source, search) = (form[self.source].selection(), &session.database().search);
        form.enable(self.game, source == GAME);
        form.enable(self.opening, source == OPENING);
        form.enable(self.filter, source == DATABASE);
        let now = Some((search.scope(), search.filter().clone()));
        if self.shown != now {
            let mut parts = filter_words(search.filter(), BoardStyle::of(session));
            if search.scope() == Scope::Library {
                parts.push(games_page::in_library().to_owned());
            }
            let about = if parts.is_empty() { words::all_games() } else { &parts.join(", ") };
            let room = CHOICE_WIDTH - form[self.find].usual_width() - 8;
            form[self.filter].text = Font::SYSTEM.shorten(about, room).into();
            if let Some(theirs) = search.filter().side {
                form[self.side].select(!theirs as usize);
            }
            if std::mem::replace(&mut self.shown, now).is_some() {
                form.focus(self.side);
            }
        }
        Reply::Stay
    }
}
