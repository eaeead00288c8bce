//! The Board page: what is shown on the board and beside it.

use super::Page;
use crate::game::{FlipSpeed, Settings, View};
use crate::manual::topic;
use crate::pm::control::{CheckBox, RadioGroup};
use crate::pm::form::{Form, Handle, Layout};
use crate::text::{Phrase, settings};

/// A check box: its label, its help panel, and the setting that it switches.
type Switch = (Phrase, u16, fn(&mut View) -> &mut bool);

const AROUND: [Switch; 2] = [
    (settings::panels, topic::PANELS, |view| &mut view.panels),
    (settings::coordinates, topic::BOARD_PAGE, |view| &mut view.coordinates),
];
const MARKS: [Switch; 3] = [
    (settings::last_move, topic::BOARD_PAGE, |view| &mut view.last_move),
    (settings::turned_discs, topic::BOARD_PAGE, |view| &mut view.turned_discs),
    (settings::move_preview, topic::BOARD_PAGE, |view| &mut view.move_preview),
];
const FLIP_SPEEDS: [(FlipSpeed, Phrase); 3] = [
    (FlipSpeed::Off, settings::flip_off),
    (FlipSpeed::Quick, settings::flip_quick),
    (FlipSpeed::Slow, settings::flip_slow),
];

pub struct BoardPage {
    /// Those of [`AROUND`], and then those of [`MARKS`].
    switches: Vec<Handle<CheckBox>>,
    flip: Handle<RadioGroup>,
    keep_awake: Handle<CheckBox>,
}

fn switches() -> impl Iterator<Item = Switch> {
    AROUND.into_iter().chain(MARKS)
}

impl BoardPage {
    pub fn new(form: &mut Form) -> BoardPage {
        let add = |(label, topic, _): Switch| {
            let check_box = form.add(CheckBox::new(label(), false));
            form.set_topic(check_box, topic);
            check_box
        };
        let switches = switches().map(add).collect();
        let speeds = RadioGroup::new(FLIP_SPEEDS.map(|(_, name)| name()), 0);
        let flip = form.add(speeds.columns(FLIP_SPEEDS.len()));
        BoardPage {
            switches,
            flip,
            keep_awake: form.add(CheckBox::new(settings::keep_awake(), false)),
        }
    }
}

impl Page for BoardPage {
    fn layout(&self) -> Layout {
        let (around, marks) = self.switches.split_at(AROUND.len());
        let marks = marks.iter().fold(Layout::column(), |column, &it| column.with(it).gap(0));
        let flip = Layout::column().prompts_as_wide_as(&[settings::flip()]);
        Layout::column()
            .with(around.iter().fold(Layout::row(), |row, &it| row.with(it).gap(16)))
            .group(settings::marks(), marks)
            .with(flip.prompted(settings::flip(), self.flip))
            .with(self.keep_awake)
    }

    fn show(&mut self, form: &mut Form, settings: &Settings) {
        let mut view = settings.view.clone();
        for ((.., setting), &check_box) in switches().zip(&self.switches) {
            form[check_box].is_checked = *setting(&mut view);
        }
        form[self.flip].select(FLIP_SPEEDS.iter().take_while(|it| it.0 != view.flip).count());
        form[self.keep_awake].is_checked = settings.keep_awake;
    }

    fn read(&self, form: &Form, draft: &mut Settings) {
        for ((.., setting), &check_box) in switches().zip(&self.switches) {
            *setting(&mut draft.view) = form[check_box].is_checked;
        }
        draft.view.flip = FLIP_SPEEDS[form[self.flip].selection()].0;
        draft.keep_awake = form[self.keep_awake].is_checked;
    }
}
