//! The words for how far thinking without limit has come, and for a value.

use crate::app::board_style::BoardStyle;
use crate::engine::{Stage, Standing, Thought, Value};
use crate::rules::Side;
use crate::session::{Session, Thinking, ThinkingState};
use crate::text::{review, thinking as text};

/// Who is ahead, given the value for `side`. It is short enough for a page of the notebook.
pub fn standing(value: Value, side: Side, style: BoardStyle) -> String {
    let leader = style.name(if value.centidiscs > 0 { side } else { !side });
    match (value.standing(), value.proved) {
        (Standing::Even, true) => review::draw().to_owned(),
        (Standing::Even, false) => review::about_even().to_owned(),
        (_, true) => review::wins_by(leader, value.discs().abs()),
        (_, false) => review::by_about(leader, value.discs().abs()),
    }
}

/// For the Lines page.
pub fn state(session: &Session) -> String {
    let thinking = session.engine().thinking();
    let Thought { stage, depth, .. } = *thinking.thought();
    match (thinking.state(), stage) {
        (ThinkingState::Off, _) => text::off(),
        (ThinkingState::NoMove, _) if session.turn().is_computers_turn() => text::game_first(),
        (ThinkingState::NoMove, _) => text::no_move(),
        (ThinkingState::Waiting, _) => text::busy(),
        (ThinkingState::Proved, _) | (_, Stage::Proved) => text::proved(),
        (ThinkingState::Stopped, Stage::Starting) => text::stopped_at_once(),
        (ThinkingState::Stopped, Stage::ProvingOthers) => text::stopped_proved(),
        (ThinkingState::Stopped, _) => return text::stopped(depth),
        (_, Stage::Starting) => text::starting(),
        (_, Stage::Deepening(depth)) => return text::deepening(depth),
        (_, Stage::ToTheEnd { .. }) => text::to_the_end(),
        (_, Stage::ProvingResult) => text::proving(),
        (_, Stage::ProvingOthers) => text::proving_others(),
    }
    .to_owned()
}

pub fn progress(thought: &Thought) -> String {
    match thought.nodes / 1_000_000 {
        0 => text::progress(thought.moves_done, thought.moves),
        millions => {
            text::long_progress(thought.moves_done, thought.moves, crate::text::number(millions))
        }
    }
}

/// For the message line, while there are values on the board.
pub fn of_values(thinking: &Thinking) -> Option<String> {
    let thought = Some(thinking.thought()).filter(|it| !it.values.is_empty())?;
    Some(match thinking.state() {
        ThinkingState::Proved => text::values_proved().to_owned(),
        ThinkingState::Stopped => text::values_stopped(thought.depth),
        _ if thought.stage == Stage::ProvingOthers => {
            text::values_proving_others(thought.moves_done, thought.moves)
        }
        _ if thought.stage == Stage::ProvingResult => {
            text::values_proving(thought.moves_done, thought.moves)
        }
        _ => text::values_working(thought.depth),
    })
}
