//! The Language page.

use super::Page;
use crate::game::Settings;
use crate::pm::control::ListBox;
use crate::pm::form::{Form, Handle, Layout};
use crate::text::{self, LANGUAGES, settings};

pub struct LanguagePage {
    /// The system's language, and then each of [`LANGUAGES`].
    list: Handle<ListBox>,
    /// Perhaps one that only another release has, which is kept unless the user chooses.
    shown: Option<String>,
}

impl LanguagePage {
    pub fn new(form: &mut Form) -> LanguagePage {
        let system = settings::system_language(text::system().name());
        let names = [system].into_iter().chain(LANGUAGES.iter().map(|it| it.name().to_owned()));
        LanguagePage { list: form.add(ListBox::new(names)), shown: None }
    }
}

fn row_of(code: Option<&str>) -> usize {
    LANGUAGES.iter().position(|it| Some(it.code) == code).map_or(0, |place| place + 1)
}

impl Page for LanguagePage {
    fn layout(&self) -> Layout {
        let list = Layout::of(self.list).at_least(240, 100);
        Layout::prompt(settings::language_list(), self.list).gap(0).with(list)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        self.shown.clone_from(&settings.language);
        form[self.list].select(row_of(self.shown.as_deref()));
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        let row = form[self.list].selection().filter(|&row| row != row_of(self.shown.as_deref()));
        draft.language = match row {
            Some(row) => row.checked_sub(1).map(|place| LANGUAGES[place].code.to_owned()),
            None => self.shown.clone(),
        };
    }
}
