//! The Look page: the palette of schemes, the background, the scale and the frame.

use super::{Page, scheme_picture};
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::color_name;
use crate::game::{Scheme, Settings};
use crate::gfx::{Color, Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{CheckBox, DropDown, ValueSet};
use crate::pm::form::{Form, Handle, Layout};
use crate::session::Session;
use crate::text::settings;

const SCHEMES_IN_A_ROW: usize = 4;

pub struct LookPage {
    /// The 1994 face has no scheme in color but its own.
    offered: Vec<Scheme>,
    schemes: Handle<ValueSet>,
    /// In the order of [`Color::ALL`].
    background: Handle<DropDown>,
    /// Automatic, and then each scale from 1.
    scale: Handle<DropDown>,
    native_frame: Handle<CheckBox>,
}

impl LookPage {
    pub fn new(form: &mut Form, session: &Session, largest_scale: u8) -> LookPage {
        let is_offered = |&it: &Scheme| it != Scheme::Tournament || !session.is_1994();
        let offered: Vec<_> = Scheme::ALL.into_iter().filter(is_offered).collect();
        let names = offered.iter().map(|&it| scheme_name(it));
        let schemes = form.add(ValueSet::new(names, SCHEMES_IN_A_ROW, scheme_picture::SIZE));
        let background = form.add(DropDown::new(Color::ALL.map(color_name), 0));
        // A scale that was chosen for a larger display stays on offer.
        let largest = largest_scale.max(session.settings().view.scale.unwrap_or(1));
        let scales = [settings::automatic().to_owned()]
            .into_iter()
            .chain((1..=largest).map(settings::times));
        let scale = form.add(DropDown::new(scales, 0));
        let native_frame = form.add(CheckBox::new(settings::native_frame(), false));
        form.set_topic(schemes, topic::SCHEME);
        form.set_topic(background, topic::BACKGROUND);
        form.set_topic(scale, topic::SCALE);
        form.set_topic(native_frame, topic::NATIVE_FRAME);
        LookPage { offered, schemes, background, scale, native_frame }
    }

    fn place_of(&self, scheme: Scheme) -> usize {
        self.offered.iter().position(|&it| it == scheme).unwrap_or(0)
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
        let fields = Layout::column()
            .prompts_as_wide_as(&[settings::background(), settings::scale()])
            .prompted(settings::background(), self.background)
            .prompted(
                settings::scale(),
                Layout::row().stretched(self.scale).gap(12).with(self.native_frame),
            );
        palette.gap(4).with(fields)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        let view = &settings.view;
        form[self.schemes].select(self.place_of(view.scheme()));
        form[self.background].select(view.background.into());
        form[self.scale].select(view.scale.unwrap_or(0).into());
        form[self.native_frame].is_checked = view.native_frame;
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        let (view, chosen) = (&mut draft.view, form[self.schemes].selection());
        if chosen != self.place_of(view.scheme()) {
            view.set_scheme(self.offered[chosen]);
        }
        view.background = form[self.background].selection().unwrap_or(0) as u8;
        view.scale = form[self.scale].selection().filter(|&it| it > 0).map(|it| it as u8);
        view.native_frame = form[self.native_frame].is_checked;
    }

    fn update(&mut self, form: &mut Form, session: &Session) {
        form.enable(self.scale, !session.settings().view.full_screen);
        form.enable(self.native_frame, !session.settings().view.full_screen);
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let (area, on_screen) = (form.area_of(self.schemes, owner), BoardStyle::of(session));
        for (index, &scheme) in self.offered.iter().enumerate() {
            let place = form[self.schemes].picture_area(area, index);
            scheme_picture::paint(&mut painter.within(place), scheme, on_screen);
        }
    }
}
