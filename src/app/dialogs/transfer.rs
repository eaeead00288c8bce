//! The boxes that stand while the store has work in hand: its progress, and the question whether to
//! close before it is done. Both go away by themselves.

use super::{Dialog, Logic, Message, Reply, Tag};
use crate::app::action::Action;
use crate::app::words::transfer_text;
use crate::manual::topic;
use crate::pm::control::{Label, ProgressBar, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::{LibraryCommand, Session, TransferProgress};
use crate::text::{self, game, transfer};

const LEAST_WIDTH: i32 = 340;
const BAR_HEIGHT: i32 = 22;

/// A sentence over a bar.
struct Gauge {
    words: Handle<Label>,
    bar: Handle<ProgressBar>,
}

impl Gauge {
    fn new(form: &mut Form, session: &Session) -> Gauge {
        let transfer = session.open_library().transfer();
        let longest =
            transfer.map(|it| transfer_text::progress(TransferProgress { done: it.total, ..it }));
        let words = form.add(Label::wrapped(transfer::storing()).with_room_for(longest));
        let gauge = Gauge { words, bar: form.add(ProgressBar::new(1)) };
        form.set_name(gauge.bar, transfer::progress());
        gauge.follow(form, session);
        gauge
    }

    fn layout(&self) -> Layout {
        let bar = Layout::of(self.bar).at_least(LEAST_WIDTH, BAR_HEIGHT);
        Layout::column().with(self.words).gap(8).with(bar)
    }

    fn follow(&self, form: &mut Form, session: &Session) {
        if let Some(progress) = session.open_library().transfer() {
            let count = |games: usize| games.try_into().unwrap_or(i32::MAX);
            form[self.words].text = transfer_text::progress(progress);
            form[self.bar] =
                ProgressBar { value: count(progress.done), total: count(progress.total) };
        }
    }
}

struct ProgressBox(Gauge);

pub fn transfer_progress(session: &Session) -> Dialog {
    let mut form = Form::new(transfer::title(), topic::TRANSFER);
    let gauge = Gauge::new(&mut form, session);
    form.add_cancel_and_help();
    form.lay_out(gauge.layout());
    Dialog::new(form, ProgressBox(gauge)).tagged(Tag::Transfer)
}

impl Logic for ProgressBox {
    fn react(&mut self, _: &mut Form, _: FormEvent, _: &Session) -> Reply {
        Reply::Stay
    }

    /// The box stays until the store has answered for the batch that it has.
    fn cancel(&mut self) -> Reply {
        Reply::Run(Action::Library(LibraryCommand::Stop))
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        self.0.follow(form, session);
        if session.open_library().transfer().is_some() { Reply::Stay } else { Reply::Close }
    }
}

struct Closing(Gauge);

pub fn closing(session: &Session) -> Dialog {
    let mut form = Form::new(game::title(), topic::STORAGE);
    let gauge = Gauge::new(&mut form, session);
    let question = form.add(Label::wrapped(transfer::ask_close_now()));
    form.add_button(PushButton::new(transfer::close_now()));
    let cancel = form.add_button(PushButton::new(text::button::cancel()));
    let help = form.add_button(PushButton::new(text::button::help()));
    form.cancel_with(cancel);
    form.help_with(help);
    form.focus(cancel);
    form.lay_out(gauge.layout().with(question));
    Dialog::new(form, Closing(gauge)).tagged(Tag::Question)
}

fn quit_anyway() -> Action {
    Action::Confirmed(Box::new(Action::Quit))
}

impl Logic for Closing {
    fn react(&mut self, _: &mut Form, event: FormEvent, _: &Session) -> Reply {
        if let FormEvent::Pressed(_) = event { Reply::Finish(quit_anyway()) } else { Reply::Stay }
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        self.0.follow(form, session);
        match session.open_library().unsaved_count() {
            _ if session.open_library().is_busy() => Reply::Stay,
            0 => Reply::Finish(Action::Quit),
            count => {
                let text = transfer::ask_close_unsaved(text::number(count));
                let warning = Message::warning(text, topic::STORAGE).yes_or_no(quit_anyway());
                Reply::Finish(Dialog::from(warning).tagged(Tag::Question).into())
            }
        }
    }
}
