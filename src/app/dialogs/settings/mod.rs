//! The Settings notebook. Its pages edit a draft, which OK applies and Cancel drops; only the
//! scheme shows at once, as a preview.

mod board;
mod clock;
mod language;
mod look;
mod players;
mod scheme_picture;
mod sound;

use self::board::BoardPage;
use self::clock::ClockPage;
use self::language::LanguagePage;
use self::look::LookPage;
use self::players::PlayersPage;
use self::sound::SoundPage;
use super::{Dialog, Logic, Message, Reply};
use crate::app::action::Action;
use crate::game::{Seat, Settings, View};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Notebook, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout, MARGIN};
use crate::rules::BySide;
use crate::session::{GameSetting, Session};
use crate::text::{button, settings};

/// What each page of the notebook does.
trait Page {
    fn layout(&self) -> Layout;

    /// Sets the page's controls to what `settings` say.
    fn show(&mut self, form: &mut Form, settings: &Settings);

    /// Copies what the page's controls say into `draft`.
    fn read(&self, form: &Form, draft: &mut Settings);

    /// Brings the controls that depend on others up to date.
    fn update(&mut self, _: &mut Form, _: &Session) {}

    /// Returns an action that the event asks for at once.
    fn react(&mut self, _: &mut Form, _: &FormEvent) -> Option<Action> {
        None
    }

    /// The status line, which says when the page's settings take effect.
    fn status(&self, _: &Session) -> &'static str {
        ""
    }

    fn paint(&self, _: &mut Painter, _: &Form, _owner: Rect, _: &Session) {}
}

struct PageWithButtons {
    page: Box<dyn Page>,
    tab: &'static str,
    topic: u16,
    undo: Handle<PushButton>,
    default: Handle<PushButton>,
    help: Handle<PushButton>,
}

struct SettingsDialog {
    notebook: Handle<Notebook>,
    pages: Vec<PageWithButtons>,
    /// What Undo goes back to. Its players are those of the game on the board, if they can change.
    original: Settings,
}

/// The 1994 face has only the pages that apply to it. No scale above `largest_scale` fits the display.
pub fn settings(session: &Session, largest_scale: u8) -> Dialog {
    let mut original = session.settings().clone();
    if session.game().can_reseat() {
        original.seats = session.game().seats.clone();
    }
    let mut form = Form::new(settings::title(), topic::SETTINGS);
    let notebook = form.add(Notebook::new([""; 0]));
    let mut pages = Vec::new();
    let mut add = |tab, topic, add_page: &dyn Fn(&mut Form) -> Box<dyn Page>| {
        pages.push(PageWithButtons::new(add_page(&mut form), tab, topic, &mut form));
    };
    if !session.is_1994() {
        add(settings::players(), topic::PLAYERS, &|form| Box::new(PlayersPage::new(form)));
        add(settings::clock(), topic::CLOCK_PAGE, &|form| Box::new(ClockPage::new(form)));
        add(settings::board(), topic::BOARD_PAGE, &|form| Box::new(BoardPage::new(form)));
    }
    add(settings::look(), topic::LOOK_PAGE, &|form| {
        Box::new(LookPage::new(form, session, largest_scale))
    });
    add(settings::sound(), topic::SOUND_DIALOG, &|form| Box::new(SoundPage::new(form)));
    add(settings::language(), topic::LANGUAGE_PAGE, &|form| Box::new(LanguagePage::new(form)));
    form[notebook] = Notebook::new(pages.iter().map(|it| it.tab));
    form.set_page_topics(pages.iter().map(|it| it.topic));
    form.add_button(PushButton::new(button::ok()).as_default());
    let cancel = form.add_button(PushButton::new(button::cancel()));
    form.cancel_with(cancel);

    let statuses = [settings::from_this_game(), settings::from_next_game()];
    let width = statuses.map(Notebook::page_width_for_status).into_iter().fold(0, i32::max);
    let inside = Layout::pages(pages.iter().map(PageWithButtons::layout)).at_least(width, 0);
    // The binding begins at the frame, as in OS/2's own settings.
    form.lay_out(Layout::notebook(notebook, inside).margins(-MARGIN, -MARGIN, -4, -2));
    for each in &mut pages {
        each.page.show(&mut form, &original);
    }
    let mut dialog = SettingsDialog { notebook, pages, original };
    dialog.follow(&mut form, session);
    form.focus_on_page();
    Dialog::new(form, dialog)
}

impl PageWithButtons {
    fn new(page: Box<dyn Page>, tab: &'static str, topic: u16, form: &mut Form) -> PageWithButtons {
        let undo =
            if topic == topic::SOUND_DIALOG { settings::undo_sound() } else { settings::undo() };
        let [undo, default, help] =
            [undo, settings::default(), button::help()].map(|it| form.add(PushButton::new(it)));
        form.help_with(help);
        PageWithButtons { page, tab, topic, undo, default, help }
    }

    fn layout(&self) -> Layout {
        let buttons = Layout::row().with(self.undo).with(self.default).with(self.help);
        Layout::column().stretched(self.page.layout()).with(buttons).margins(6, 6, 8, 2)
    }
}

impl SettingsDialog {
    fn draft(&self, form: &Form) -> Settings {
        let mut draft = self.original.clone();
        for each in &self.pages {
            each.page.read(form, &mut draft);
        }
        draft
    }

    fn accept(&self, form: &mut Form) -> Reply {
        let (draft, original) = (self.draft(form), &self.original);
        let seats = &draft.seats;
        if seats.find(Seat::is_correspondent).is_some_and(|side| !seats[!side].is_person()) {
            form[self.notebook].turn_to(0);
            form.focus_on_page();
            return Reply::Run(Message::warning(settings::needs_person(), topic::PLAYERS).into());
        }
        let seats = (*seats != original.seats).then(|| seats.clone());
        let sets_time = (draft.timed, draft.clock()) != (original.timed, original.clock())
            || self.pages[form[self.notebook].page()].topic == topic::CLOCK_PAGE;
        Reply::Finish(Action::ApplySettings(Box::new(SettingsChange { draft, seats, sets_time })))
    }
}

impl Logic for SettingsDialog {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        let top = &mut self.pages[form[self.notebook].page()];
        if let Some(action) = top.page.react(form, &event) {
            return Reply::Run(action);
        }
        match event {
            FormEvent::Pressed(id) if id == top.undo => top.page.show(form, &self.original),
            FormEvent::Pressed(id) if id == top.default => {
                top.page.show(form, &Settings::default());
            }
            FormEvent::Pressed(_) | FormEvent::Chosen(_) => return self.accept(form),
            _ => {}
        }
        self.follow(form, session);
        Reply::Run(Action::PreviewScheme(Some(self.draft(form).view.scheme())))
    }

    fn cancel(&mut self) -> Reply {
        Reply::Finish(Action::PreviewScheme(None))
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        for each in &mut self.pages {
            each.page.update(form, session);
        }
        let status = self.pages[form[self.notebook].page()].page.status(session);
        form[self.notebook].set_status(status);
        Reply::Stay
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        self.pages[form[self.notebook].page()].page.paint(painter, form, owner, session);
    }
}

/// What OK applies.
pub struct SettingsChange {
    draft: Settings,
    /// Only if they were changed: looking at an imported game's players must not make them ours.
    seats: Option<BySide<Seat>>,
    /// A game keeps a clock of its own, unless the user has turned to the clock's page.
    sets_time: bool,
}

impl SettingsChange {
    pub fn apply(self, session: &mut Session) {
        let SettingsChange { draft, seats, sets_time } = self;
        session.preview_scheme(None);
        // Field by field: full screen, for one, can change while the notebook is open.
        session.change_settings(|settings| {
            settings.champion_seconds = draft.champion_seconds;
            settings.keep_awake = draft.keep_awake;
            settings.language = draft.language;
            settings.sound = draft.sound;
            let View { face, full_screen, move_list, .. } = settings.view;
            settings.view = View { face, full_screen, move_list, ..draft.view };
        });
        if let Some(seats) = seats {
            session.set(GameSetting::Seats(seats));
        }
        if sets_time {
            session.set(GameSetting::Time {
                timed: draft.timed,
                minutes: draft.minutes,
                increment_seconds: draft.increment_seconds,
            });
        }
    }
}

fn when_in_force(is_at_once: bool) -> &'static str {
    if is_at_once { settings::from_this_game() } else { settings::from_next_game() }
}
