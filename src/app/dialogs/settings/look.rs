//! The Look page: the palette of schemes, the speed of the flip, and the screen saver.

use super::{Page, scheme_picture};
use crate::app::board_style::BoardStyle;
use crate::game::{FlipSpeed, Scheme, Settings};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{CheckBox, RadioGroup, ValueSet};
use crate::pm::form::{Form, Handle, Layout};
use crate::session::Session;
use crate::text::{Phrase, settings};

const SCHEMES_IN_A_ROW: usize = 4;
const FLIP_SPEEDS: [(FlipSpeed, Phrase); 3] = [
    (FlipSpeed::Off, settings::flip_off),
    (FlipSpeed::Quick, settings::flip_quick),
    (FlipSpeed::Slow, settings::flip_slow),
];

pub struct LookPage {
    /// In the order of [`Scheme::ALL`].
    schemes: Handle<ValueSet>,
    flip: Handle<RadioGroup>,
    keep_awake: Handle<CheckBox>,
}

impl LookPage {
    pub fn new(form: &mut Form) -> LookPage {
        let names = Scheme::ALL.map(scheme_name);
        let schemes = form.add(ValueSet::new(names, SCHEMES_IN_A_ROW, scheme_picture::SIZE));
        form.set_topic(schemes, topic::SCHEME);
        let speeds = RadioGroup::new(FLIP_SPEEDS.map(|(_, name)| name()), 0);
        let flip = form.add(speeds.columns(FLIP_SPEEDS.len()));
        let keep_awake = form.add(CheckBox::new(settings::keep_awake(), false));
        LookPage { schemes, flip, keep_awake }
    }
}

fn scheme_name(scheme: Scheme) -> &'static str {
    match scheme {
        Scheme::Color => settings::color(),
        Scheme::Tournament => settings::tournament(),
        Scheme::Mono => settings::mono(),
        Scheme::Reverse => settings::reverse(),
        Scheme::Amber => settings::amber(),
        Scheme::Green => settings::green(),
        Scheme::Plasma => settings::plasma(),
        Scheme::Lcd => settings::lcd(),
    }
}

impl Page for LookPage {
    fn layout(&self) -> Layout {
        let palette = Layout::prompt(settings::scheme(), self.schemes).gap(0).with(self.schemes);
        let flip = Layout::column().prompts_as_wide_as(&[settings::flip()]);
        palette.gap(4).with(flip.prompted(settings::flip(), self.flip)).gap(0).with(self.keep_awake)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        let scheme = settings.view.scheme();
        form[self.schemes].select(Scheme::ALL.iter().take_while(|&&it| it != scheme).count());
        form[self.flip]
            .select(FLIP_SPEEDS.iter().take_while(|it| it.0 != settings.view.flip).count());
        form[self.keep_awake].is_checked = settings.keep_awake;
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        draft.view.set_scheme(Scheme::ALL[form[self.schemes].selection()]);
        draft.view.flip = FLIP_SPEEDS[form[self.flip].selection()].0;
        draft.keep_awake = form[self.keep_awake].is_checked;
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let (area, on_screen) = (form.area_of(self.schemes, owner), BoardStyle::of(session));
        for (index, scheme) in Scheme::ALL.into_iter().enumerate() {
            let place = form[self.schemes].picture_area(area, index);
            scheme_picture::paint(&mut painter.within(place), scheme, on_screen);
        }
    }
}
