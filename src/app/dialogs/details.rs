//! Game details: the names, event, date and result of the game on the board, and whatever else its
//! file said.

use super::{Dialog, Logic, Message, Reply, name_field};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::words::level_name::level_name;
use crate::app::words::messages;
use crate::formats::exchange::{Date, MAX_NAME_CHARS, Record, Ruling};
use crate::game::{Details, FixedResult, Game, GameId, Seat, Tags};
use crate::manual::topic;
use crate::pm::control::{Column, DropDown, EntryField, Label, ListBox, PushButton, SpinButton};
use crate::pm::form::{Form, FormEvent, Handle, Id, Layout};
use crate::rules::{BySide, Side};
use crate::session::Session;
use crate::text::{button, details, settings, speech};

const FIELD_WIDTH: i32 = 230;
/// The most rows of other details that show at once.
const TAG_ROWS: usize = 5;
const SQUARES: u8 = 64;

/// A row of the list of results.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Unfinished,
    /// The one in the spin buttons.
    Score,
    Other(Ruling),
}

/// What the fields held at first. Only what is changed goes back to the game.
struct Texts {
    names: BySide<String>,
    event: String,
    date: String,
}

struct Fields {
    game: GameId,
    first_texts: Texts,
    first_result: Option<Ruling>,
    choices: Vec<Choice>,
    names: BySide<Handle<EntryField>>,
    event: Handle<EntryField>,
    date: Handle<EntryField>,
    result: Handle<DropDown>,
    score: BySide<Handle<SpinButton>>,
}

pub fn game_details(session: &Session) -> Dialog {
    let (game, style) = (session.game(), BoardStyle::of(session));
    let record = Record::from(game);
    let result = record.result();
    let date = record.date_text(messages::date).unwrap_or_default();
    // A record names the computer in English, as files do.
    let name = |side: Side| match game.seats[side].level() {
        Some(level) => settings::computer(level_name(level)),
        None => record.names[side].clone(),
    };
    let texts = Texts { names: BySide::from_fn(name), event: record.event, date };
    let chosen = match result {
        None => Choice::Unfinished,
        Some(ruling) => ruling.score().map_or(Choice::Other(ruling), |_| Choice::Score),
    };
    let choices = choices(game, chosen);
    let selection = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
    let score = result.and_then(Ruling::score).unwrap_or_else(|| game.position().board.discs());

    let mut form = Form::new(details::title(), topic::GAME_DETAILS);
    let fields = Fields {
        game: game.id,
        names: BySide::new(
            form.add(name_field(&texts.names.black)),
            form.add(name_field(&texts.names.white)),
        ),
        event: form.add(EntryField::new(&texts.event).limit(MAX_NAME_CHARS)),
        date: form.add(EntryField::new(&texts.date)),
        result: form.add(DropDown::new(choices.iter().map(|it| it.label(style)), selection)),
        score: score.map(|discs| form.add(SpinButton::new(0..=SQUARES.into(), discs.into()))),
        first_texts: texts,
        first_result: result,
        choices,
    };
    let mut layout = fields.layout(&mut form, style);
    if let Some(reason) = Details::fixed_result(game) {
        layout = layout.with(form.add(Label::wrapped(why_fixed(reason))));
        form.enable(fields.result, false);
    }
    let rows = tag_rows(&game.tags, style);
    if !rows.is_empty() {
        let height = ListBox::height_for(rows.len().clamp(2, TAG_ROWS) + 1);
        let columns = [Column::new(details::detail(), 150), Column::new(details::value(), 0)];
        let list = form.add(ListBox::new(rows).columns(columns));
        layout = layout
            .with(Layout::prompt(details::others(), list))
            .stretched(Layout::of(list).at_least(0, height));
    }
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    form.lay_out(layout);
    for side in Side::BOTH {
        form.enable(fields.names[side], Details::can_rename(game, side));
    }
    fields.enable_score(&mut form, game);
    let first_name = Side::BOTH.into_iter().find(|&side| Details::can_rename(game, side));
    form.focus(first_name.map_or(fields.event, |side| fields.names[side]));
    Dialog::new(form, fields)
}

/// A tag that is not among the usual ones goes by the name that its file gave it.
fn tag_rows(tags: &Tags, style: BoardStyle) -> Vec<String> {
    let label = |name: &str| match name {
        Tags::SITE => details::site().to_owned(),
        Tags::ROUND => details::round().to_owned(),
        Tags::TIME => details::time().to_owned(),
        Tags::TIME_CONTROL => details::time_control().to_owned(),
        "Annotator" => details::annotator().to_owned(),
        "BlackElo" | "BlackRating" => details::rating(style.name(Side::Black)),
        "WhiteElo" | "WhiteRating" => details::rating(style.name(Side::White)),
        _ => name.to_owned(),
    };
    let on_moves = tags.on_moves.lines().filter_map(|line| {
        let (played, note) = line.split_at_checked(2).filter(|(_, note)| !note.is_empty())?;
        Some(format!("{}\t{}", details::on_this_move(played), note_text(note)))
    });
    tags.iter().map(|(name, value)| format!("{}\t{value}", label(name))).chain(on_moves).collect()
}

/// GGF gives a move a value and a time, each after a slash. SGF's properties are shown as they are.
fn note_text(note: &str) -> String {
    let Some(parts) = note.strip_prefix('/') else { return note.to_owned() };
    let (value, time) = parts.split_once('/').unwrap_or((parts, ""));
    let value = (!value.is_empty()).then(|| details::move_value(value));
    let time = (!time.is_empty()).then(|| details::move_time(time));
    crate::text::list(value.into_iter().chain(time))
}

/// Against the computer, a resignation or a loss on time counts in the Record, so only play makes one.
fn choices(game: &Game, chosen: Choice) -> Vec<Choice> {
    let kinds: [fn(Side) -> Ruling; 3] = [
        |winner| Ruling::Win { winner },
        |loser| Ruling::Resignation { winner: !loser },
        |loser| Ruling::Timeout { winner: !loser },
    ];
    let is_offered = |&ruling: &Ruling| {
        ruling.is_plain() || !game.has_seat(Seat::is_computer) || Choice::Other(ruling) == chosen
    };
    let others = kinds.into_iter().flat_map(|kind| Side::BOTH.map(kind)).filter(is_offered);
    [Choice::Unfinished, Choice::Score].into_iter().chain(others.map(Choice::Other)).collect()
}

fn why_fixed(reason: FixedResult) -> &'static str {
    match reason {
        FixedResult::Board => details::board_decides(),
        FixedResult::Clock => details::clock_decides(),
        FixedResult::Shared => details::play_decides(),
    }
}

impl Choice {
    fn label(self, style: BoardStyle) -> String {
        match self {
            Choice::Unfinished => details::unfinished().to_owned(),
            Choice::Other(Ruling::Win { winner }) => details::wins(style.name(winner)),
            Choice::Other(Ruling::Resignation { winner }) => details::resigned(style.name(!winner)),
            Choice::Other(Ruling::Timeout { winner }) => details::out_of_time(style.name(!winner)),
            Choice::Score | Choice::Other(_) => details::by_score().to_owned(),
        }
    }
}

impl Fields {
    fn layout(&self, form: &mut Form, style: BoardStyle) -> Layout {
        let mut score = Layout::row();
        for side in Side::BOTH {
            form.set_name(self.score[side], speech::discs_of(style.name(side)));
            score = score
                .gap(12)
                .with(self.score[side])
                .gap(4)
                .with(form.add(Label::plain(style.name(side))));
        }
        Layout::column()
            .prompted(
                &details::first_player(style.name(Side::Black)),
                Layout::of(self.names.black).at_least(FIELD_WIDTH, 0),
            )
            .prompted(&details::second_player(style.name(Side::White)), self.names.white)
            .prompted(details::event(), self.event)
            .prompted(details::date(), self.date)
            .prompted(details::result(), self.result)
            .prompted(details::score(), score)
    }

    fn choice(&self, form: &Form) -> Choice {
        self.choices[form[self.result].selection().unwrap_or(0)]
    }

    fn enable_score(&self, form: &mut Form, game: &Game) {
        let is_open = self.choice(form) == Choice::Score && Details::fixed_result(game).is_none();
        for side in Side::BOTH {
            form.enable(self.score[side], is_open);
        }
    }

    /// What has been changed, or else the field at fault and what is wrong with it.
    fn read(&self, form: &Form, game: &Game) -> Result<Details, (Id, String)> {
        let changed = |field: Handle<EntryField>, first: &str| {
            Some(form[field].text()).filter(|&text| text != first).map(|it| it.trim().to_owned())
        };
        let date = match changed(self.date, &self.first_texts.date) {
            Some(text) if !text.is_empty() => match Date::parse_whole(&text) {
                Some(date) => Some(date.to_string()),
                None => return Err((self.date.into(), details::not_a_date(text))),
            },
            unchanged_or_empty => unchanged_or_empty,
        };
        let score = self.score.map(|discs| form[discs].value() as u8);
        let result = match self.choice(form) {
            Choice::Unfinished => None,
            Choice::Score => Some(Ruling::stated(score)),
            Choice::Other(ruling) => Some(ruling),
        };
        let (is_new, sum) = (result != self.first_result, score.black + score.white);
        if game.id != self.game {
            Err((self.event.into(), details::game_has_changed().to_owned()))
        } else if is_new && Details::fixed_result(game).is_some() {
            Err((self.result.into(), details::result_has_changed().to_owned()))
        } else if is_new && self.choice(form) == Choice::Score && sum > SQUARES {
            Err((self.score.black.into(), details::too_many_discs(sum)))
        } else {
            Ok(Details {
                names: BySide::from_fn(|it| changed(self.names[it], &self.first_texts.names[it])),
                event: changed(self.event, &self.first_texts.event),
                date,
                result: is_new.then_some(result),
            })
        }
    }
}

impl Logic for Fields {
    fn has_writing(&self, form: &Form, session: &Session) -> bool {
        !self.read(form, session.game()).is_ok_and(|it| it == Details::default())
    }

    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        self.enable_score(form, session.game());
        let FormEvent::Pressed(_) = event else { return Reply::Stay };
        match self.read(form, session.game()) {
            Ok(details) if details == Details::default() => Reply::Close,
            Ok(details) => Reply::Finish(Action::SetDetails(details)),
            Err((field, text)) => {
                form.focus(field);
                Reply::Run(Message::error(text, topic::GAME_DETAILS).into())
            }
        }
    }
}
