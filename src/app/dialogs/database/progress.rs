//! The box that stands while the database is being changed.

use crate::app::dialogs::{Dialog, Logic, Reply};
use crate::manual::topic;
use crate::pm::control::{Label, ProgressBar};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::session::DatabaseRequest;
use crate::session::Session;
use crate::text::database as text;

const WIDTH: i32 = 320;
/// Of a long name, which would widen the box.
const MOST_CHARS: usize = 120;

struct ProgressBox {
    work: Handle<Label>,
    bar: Handle<ProgressBar>,
}

/// `work` says what is being done.
pub fn database_progress(work: String) -> Dialog {
    let mut form = Form::new(text::title(), topic::DATABASE);
    let work = form.add(Label::wrapped(work.chars().take(MOST_CHARS).collect::<String>()));
    let bar = form.add(ProgressBar::new(100));
    form.add_cancel_and_help();
    form.lay_out(Layout::column().with(work).with(Layout::of(bar).at_least(WIDTH, 22)));
    Dialog::new(form, ProgressBox { work, bar })
}

impl Logic for ProgressBox {
    fn react(&mut self, _: &mut Form, _: FormEvent, _: &Session) -> Reply {
        Reply::Stay
    }

    /// It stays until the answer comes, since it may be too late to cancel.
    fn cancel(&mut self) -> Reply {
        Reply::Run(DatabaseRequest::Cancel.into())
    }

    fn follow(&mut self, form: &mut Form, session: &Session) -> Reply {
        let Some(change) = session.database().change() else { return Reply::Close };
        form[self.bar].value = change.percent.into();
        if change.is_canceled {
            text::canceling().clone_into(&mut form[self.work].text);
        }
        Reply::Stay
    }
}
