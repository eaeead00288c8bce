//! The words of the Graph page.

use crate::app::board_style::BoardStyle;
use crate::app::game_view::thinking_text;
use crate::engine::coach::Theme;
use crate::engine::{Value, Verdict};
use crate::rules::{Position, Side};
use crate::session::Habit;
use crate::text::review;

/// The result of a finished game. If the empty squares, which count for the winner in every value
/// of the review, make it differ from the discs on the board, both margins are named.
pub fn result(end: &Position, style: BoardStyle) -> Vec<String> {
    let (value, discs) = (Value::at_end(end), end.board.discs());
    let (on_board, by_rules) = (discs.black.abs_diff(discs.white), value.discs().abs());
    if i32::from(on_board) == by_rules {
        return vec![thinking_text::standing(value, end.to_move, style)];
    }
    let winner = style.name(if discs.black > discs.white { Side::Black } else { Side::White });
    vec![review::wins_on_board(winner, on_board), review::by_tournament_rules(by_rules)]
}

/// What each side's mistakes among these verdicts have cost.
pub fn totals(verdicts: &[Option<Verdict>], style: BoardStyle) -> String {
    let [black, white] = Side::BOTH.map(|side| {
        let own = verdicts.iter().flatten().filter(|it| it.is_mistake() && it.side() == side);
        own.map(Verdict::loss).sum::<i32>()
    });
    review::totals(style.name(Side::Black), black, style.name(Side::White), white)
}

/// For a column of the list.
pub fn kind(theme: Theme) -> &'static str {
    match theme {
        Theme::Corner => review::kind_corner(),
        Theme::XSquare => review::kind_x_square(),
        Theme::CSquare => review::kind_c_square(),
        Theme::Greed => review::kind_greed(),
        Theme::Mobility => review::kind_mobility(),
        Theme::Wall => review::kind_wall(),
        Theme::Edge => review::kind_edge(),
        Theme::Wedge => review::kind_wedge(),
        Theme::Tempo => review::kind_tempo(),
        Theme::Parity => review::kind_parity(),
        Theme::Stable => review::kind_stable(),
        Theme::Count => review::kind_count(),
    }
}

pub fn habit(Habit { theme, count }: Habit) -> String {
    match theme {
        Theme::Corner => review::habit_corner(count),
        Theme::XSquare => review::habit_x_square(count),
        Theme::CSquare => review::habit_c_square(count),
        Theme::Greed => review::habit_greed(count),
        Theme::Mobility => review::habit_mobility(count),
        Theme::Wall => review::habit_wall(count),
        Theme::Edge => review::habit_edge(count),
        Theme::Wedge => review::habit_wedge(count),
        Theme::Tempo => review::habit_tempo(count),
        Theme::Parity => review::habit_parity(count),
        Theme::Stable => review::habit_stable(count),
        Theme::Count => review::habit_count(count),
    }
}
