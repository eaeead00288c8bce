//! The Search and Print dialogs of the help window.

use super::{Dialog, Logic, Reply, Tag};
use crate::app::action::Action;
use crate::manual::topic;
use crate::pm::control::{EntryField, PushButton, RadioGroup};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::pm::help::Scope;
use crate::session::Session;
use crate::text::{Phrase, help, speech};

/// Search offers all but the last.
const SCOPES: [(Scope, Phrase); 4] = [
    (Scope::ThisSection, help::this_section),
    (Scope::AllSections, help::all_sections),
    (Scope::Index, help::the_index),
    (Scope::Contents, help::the_contents),
];

struct Fields {
    /// Print has none.
    sought: Option<Handle<EntryField>>,
    scope: Handle<RadioGroup>,
}

fn scope_layout(scope: Handle<RadioGroup>) -> Layout {
    Layout::of(scope).at_least(262, 54)
}

/// Builds the Search dialog with "All sections" chosen. "This section" can be chosen only if
/// `shows_panel` is true, because there is otherwise no section to search.
pub fn search(shows_panel: bool) -> Dialog {
    let mut form = Form::new(help::search_title(), topic::VIEWER_SEARCH);
    let sought = form.add(EntryField::new(""));
    let labels = SCOPES[..3].iter().map(|&(_, label)| label());
    let scopes = RadioGroup::new(labels, 1).columns(2);
    let scope = form.add(if shows_panel { scopes } else { scopes.without(0) });
    form.set_name(scope, speech::scope());
    form.add_button(PushButton::new(help::search()).as_default());
    form.add_cancel_and_help();
    let body = Layout::column().prompts_at_least(86).prompted(help::search_for(), sought);
    form.lay_out(body.gap(12).with(scope_layout(scope)).margins(0, 6, 0, 4));
    Dialog::new(form, Fields { sought: Some(sought), scope }).tagged(Tag::Search)
}

pub fn print() -> Dialog {
    let mut form = Form::new(help::print_title(), topic::VIEWER_PRINT);
    let scope = form.add(RadioGroup::new(SCOPES.map(|(_, label)| label()), 0).columns(2));
    form.set_name(scope, speech::scope());
    form.add_button(PushButton::new(help::print()).as_default());
    form.add_cancel_and_help();
    form.lay_out(scope_layout(scope).margins(0, 2, 0, 4));
    Dialog::new(form, Fields { sought: None, scope })
}

impl Logic for Fields {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        let (scope, _) = SCOPES[form[self.scope].selection()];
        match (event, self.sought) {
            (FormEvent::Pressed(_), Some(sought)) => {
                form.focus(sought);
                Reply::Run(Action::Search(form[sought].text().to_owned(), scope))
            }
            (FormEvent::Pressed(_), None) => Reply::Finish(Action::Print(scope)),
            _ => Reply::Stay,
        }
    }
}
