//! The foot of the Graph page: the review's progress, or the buttons for what can be done next.

use crate::app::action::Action;
use crate::app::commands::command::Command;
use crate::app::commands::exercise_commands;
use crate::app::game_view::button_row::ButtonRow;
use crate::engine::Thoroughness;
use crate::gfx::{Painter, Rect};
use crate::pm::control::{ProgressBar, State};
use crate::pm::description::Element;
use crate::pm::input::Input;
use crate::pm::theme::Theme;
use crate::session::Session;
use crate::text::{review, speech};
use crate::training::{Exercise, lesson_named};

const ROW_HEIGHT: i32 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FootButton {
    Review,
    Retry,
    Lesson,
    ShowAll,
    ShowThree,
    Deeper,
}

impl FootButton {
    fn label(self) -> &'static str {
        match self {
            FootButton::Review => review::analyze(),
            FootButton::Retry => review::retry(),
            FootButton::Lesson => review::lesson(),
            FootButton::ShowAll => review::show_all(),
            FootButton::ShowThree => review::show_three(),
            FootButton::Deeper => review::deeper(),
        }
    }

    fn is_enabled(self, session: &Session) -> bool {
        let (game, debrief) = (session.game(), session.engine().debrief());
        let (can_review, can_train) =
            (session.turn().can_review_game(), exercise_commands::can_start(session));
        match self {
            FootButton::Review => can_review,
            FootButton::Retry => can_train && !debrief.telling().is_empty(),
            FootButton::Lesson => can_train && debrief.habit().is_some(),
            FootButton::ShowAll | FootButton::ShowThree => true,
            FootButton::Deeper => can_review && game.review.deeper(&game.line).is_some(),
        }
    }

    /// `None` for the two that only change the page.
    pub fn action(self, session: &Session) -> Option<Action> {
        let (game, progress) = (session.game(), session.training_progress());
        match self {
            FootButton::Review => Some(Command::Analyze.into()),
            FootButton::Retry => {
                let telling = exercise_commands::telling_mistakes(session);
                let mut all = telling.into_iter().map(Exercise::Mistake);
                let first = all.clone().find(|it| !progress.is_done(&it.position())).or(all.next());
                Some(first.map_or(Command::RetryMistakes.into(), Action::StartExercise))
            }
            FootButton::Lesson => {
                let lesson = lesson_named(session.engine().debrief().habit()?.theme.lesson())?;
                Exercise::resume_lesson(lesson, progress).map(Action::StartExercise)
            }
            FootButton::ShowAll | FootButton::ShowThree => None,
            FootButton::Deeper => game.review.deeper(&game.line).map(Action::ReviewDeeper),
        }
    }
}

#[derive(Default)]
pub struct Foot {
    /// While a review is under way. There are no buttons then.
    progress: Option<ProgressBar>,
    rows: Vec<(&'static [FootButton], ButtonRow)>,
}

impl Foot {
    pub fn follow(&mut self, session: &Session, shows_three: bool) {
        use FootButton::*;
        let game = session.game();
        let unsettled = |wanted| game.review.unsettled(&game.line, wanted) as i32;
        let total = game.placed_discs() as i32;
        let under_way = session.engine().review_under_way();
        self.progress = under_way.map(|it| ProgressBar { value: total - unsettled(it), total });
        let wanted: &[&'static [FootButton]] = if under_way.is_some() {
            &[]
        } else if total == 0 || unsettled(Thoroughness::Reviewed) > 0 {
            &[&[Review]]
        } else if shows_three {
            &[&[Retry, Lesson], &[ShowAll, Deeper]]
        } else if session.engine().debrief().side().is_some() {
            &[&[ShowThree, Deeper]]
        } else {
            &[&[Deeper]]
        };
        self.rows.resize_with(wanted.len(), || (&[], ButtonRow::new()));
        for ((buttons, row), &wanted) in self.rows.iter_mut().zip(wanted) {
            *buttons = wanted;
            row.set_labels(wanted.iter().map(|button| button.label()));
        }
    }

    /// The review has not begun, or was cancelled. Its button is then the one that Enter presses.
    pub fn offers_review(&self) -> bool {
        self.rows.iter().any(|(buttons, _)| buttons.contains(&FootButton::Review))
    }

    pub fn is_review_done(&self) -> bool {
        self.progress.is_none() && !self.offers_review()
    }

    pub fn height(&self) -> i32 {
        ROW_HEIGHT * self.rows.len().max(1) as i32
    }

    pub fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<FootButton> {
        let mut pressed = None;
        for (index, (buttons, row)) in self.rows.iter_mut().enumerate() {
            pressed = row.handle(input, row_area(area, index)).map(|it| buttons[it]).or(pressed);
        }
        pressed.filter(|button| button.is_enabled(session))
    }

    pub fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let bar = self.progress.as_ref().map(|it| it.describe(area).named(speech::progress()));
        let buttons = self.rows.iter().enumerate().flat_map(|(index, (buttons, row))| {
            let elements =
                row.describe(row_area(area, index), states(buttons, is_focused, session));
            elements.into_iter().zip(*buttons).map(|(it, button)| it.keyed(button.label()))
        });
        bar.into_iter().chain(buttons).collect()
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        if let Some(bar) = &self.progress {
            bar.paint(painter, theme, area.trim(0, 2, 0, 2));
        }
        for (index, (buttons, row)) in self.rows.iter().enumerate() {
            row.paint(painter, theme, row_area(area, index), states(buttons, is_focused, session));
        }
    }
}

const fn row_area(area: Rect, index: usize) -> Rect {
    Rect { y: area.y + index as i32 * ROW_HEIGHT, height: ROW_HEIGHT, ..area }
}

fn states(buttons: &[FootButton], is_focused: bool, session: &Session) -> Vec<State> {
    let state = |&button: &FootButton| match button.is_enabled(session) {
        true => State::focused_if(is_focused && button == FootButton::Review),
        false => State::Disabled,
    };
    buttons.iter().map(state).collect()
}
