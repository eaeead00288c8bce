//! Every sentence of an explanation, read back from its words and checked on the plain board by
//! code that shares nothing with the coach's.

use std::collections::BTreeSet;

use pm_othello::app::words::explanation_text::describe;
use pm_othello::cli::convert::read_games;
use pm_othello::engine::coach::{advise, explain_verdict, judge};
use pm_othello::engine::{CoachLimits, Explanation, PlayedMove};
use pm_othello::rules::{BySide, Position};

use crate::board_facts::{frontier, is_corner, region, safe_moves, stable};
use crate::claim::{Claim, LIMITS, is_wedge, play};
use crate::games::{NEVER, WIPEOUT, line, margin, random_game};
use crate::quick_engine::QUICK_LIMITS;
use crate::samples::sample;

type Check = fn(&Claim) -> bool;

/// `@` stands for a run of moves, `#` for a number and `S` for a side. Plurals are written singular.
const COMPARISONS: [(&str, Check); 18] = [
    ("@ is S only move", |c| c.is_movers() && c.start().legal_squares().eq([c.square(0)])),
    ("@ and @ are about equal", |c| c.gap_is(0, 1, 0, 1)),
    ("@ and @ are equally good", |c| c.result(0) == c.result(1)),
    ("@ is # disc better than @", |c| c.is_ahead(0, 1)),
    ("@ is # disc better than the corner @", |c| c.is_ahead(0, 1) && is_corner(c.square(1))),
    ("@ is # disc better than the corner @ which can wait", |c| {
        c.is_ahead(0, 1) && c.can_wait(0, 1)
    }),
    ("@ offers the corner @ yet is # disc better than @", |c| c.is_ahead(0, 2) && c.offers(0, 1)),
    ("@ costs # disc @ is better", |c| c.is_ahead(1, 0)),
    ("The corner @ costs # disc @ is better", |c| c.is_ahead(1, 0) && is_corner(c.square(0))),
    ("The corner @ can wait @ is # disc better", |c| c.is_ahead(1, 0) && c.can_wait(1, 0)),
    ("@ costs # disc @ is better though it offers @", |c| c.is_ahead(1, 0) && c.offers(1, 2)),
    ("@ turns a win into a draw @ wins by #", |c| c.results_are(0, c.numbers[0])),
    ("@ turns a win into a loss by # @ wins by #", |c| c.results_are(-c.numbers[0], c.numbers[1])),
    ("@ turns a draw into a loss by # @ draws", |c| c.results_are(-c.numbers[0], 0)),
    ("S leads by #", |c| c.numbers[0] > 0 && c.subject_is_worth(c.signed(c.numbers[0]), 0)),
    ("The game is even", |c| c.subject_is_worth(0, 2)),
    ("With best play S wins by #", |c| c.subject_result() == c.signed(c.numbers[0])),
    ("With best play it is a draw", |c| c.subject_result() == 0),
];

const REASONS: [(&str, Check); 27] = [
    ("No simple rule shows why", |c| c.explanation.reason.is_none()),
    ("@ wins the game at once", |c| c.end(0).is_over() && margin(&c.end(0)) < 0),
    ("@ takes a corner which can never be turned", |c| {
        is_corner(c.square(0)) && !is_corner(c.rival())
    }),
    ("After @ S has no disc left", |c| {
        c.end(0).board.discs()[c.side()] == 0 && c.favors(!c.side())
    }),
    ("After @ S takes the corner @", |c| {
        c.is_next(0, 1) && is_corner(c.square(1)) && c.favors(c.side())
    }),
    ("After @ S must pass", |c| {
        c.end(0).must_pass() && c.end(0).to_move == c.side() && c.favors(!c.side())
    }),
    ("After @ S wedges in at @", |c| {
        c.is_next(0, 1) && is_wedge(&c.end(0), c.square(1)) && c.favors(c.side())
    }),
    ("@ is a wedge between two of S edge disc", |c| {
        is_wedge(c.start(), c.square(0)) && !c.is_movers()
    }),
    ("Giving up the corner @ buys the corner @ @", |c| {
        c.gives_up(2) && is_corner(c.square(1)) && c.last_is_movers(2) == Some(c.square(1))
    }),
    ("Giving up the corner @ makes S pass @", |c| {
        c.gives_up(1) && c.end(1).must_pass() && c.end(1).to_move == c.side() && !c.is_movers()
    }),
    ("Giving up the corner @ buys a wedge at @ @", |c| {
        let before = play(c.start(), &c.lines[2][..c.lines[2].len() - 1]);
        c.gives_up(2) && c.last_is_movers(2) == Some(c.square(1)) && is_wedge(&before, c.square(1))
    }),
    ("Giving up the corner @ buys the last move there @", |c| {
        let region = region(c.start(), c.square(0));
        let is_filled = region.iter().all(|&square| c.end(1).board.get(square).is_some());
        c.gives_up(1) && is_filled && c.last_is_movers(1).is_some_and(|last| region.contains(&last))
    }),
    ("Giving up the corner @ buys # stable disc @", |c| {
        let count = |position: &Position| stable(position, c.start().to_move) as i32;
        c.gives_up(1) && count(&c.end(1)) - count(c.start()) == c.numbers[0]
    }),
    ("@ is an X-square which puts the corner @ at risk", |c| c.is_beside_corner(2)),
    ("@ is a C-square next to the empty corner @", |c| c.is_beside_corner(1)),
    ("After @ S plays @ first", |c| c.square(1) == c.best() && c.is_best_reply(1)),
    ("@ takes away @ S strong reply to @", |c| {
        c.is_best_reply(1) && !c.end(0).is_legal(c.square(1))
    }),
    ("@ spoils @ S strong reply to @", |c| {
        let values = c.values(&c.end(0), 1);
        let spoiled = values.iter().find(|it| it.0 == c.square(1));
        c.is_best_reply(1) && spoiled.is_some_and(|it| values[0].1 - it.1 >= 150)
    }),
    ("After @ S has the strong move @", |c| {
        let values = c.values(&c.end(0), 2);
        c.is_next(0, 1) && values[0].0 == c.square(1) && values[0].1 - values[1].1 >= 150
    }),
    ("S has # move after @ but # after @", |c| {
        c.counts(1, |at, side| at.board.legal_squares(side).count()) && c.end(0).to_move == c.side()
    }),
    ("S has # safe move after @ but # after @", |c| c.counts(1, safe_moves)),
    ("S has # frontier disc after @ but # after @", |c| c.counts(-1, frontier)),
    ("S has # stable disc after @ but # after @", |c| c.counts(1, stable)),
    ("@ enters an odd region where S moves last @ an even one", |c| {
        let sizes = [0, 1].map(|index| region(c.start(), c.square(index)).len() % 2);
        sizes == [1, 0] && c.is_movers() && c.can_move_last(c.best(), c.best(), c.side())
    }),
    ("S moves last around @ after @ but not after @", |c| {
        c.can_move_last(c.square(1), c.square(0), c.side())
            && c.can_move_last(c.square(2), c.square(0), !c.side())
    }),
    ("S ends with # of the edge @ after @ but # after @", |c| c.final_discs(7)),
    ("S ends with # of the diagonal @ after @ but # after @", |c| c.final_discs(14)),
];

/// The hint in each position, and the explanation of the move that was played there.
fn explanations(games: u64) -> impl Iterator<Item = Explanation> {
    let games = [line(WIPEOUT)].into_iter().chain((0..games).map(random_game));
    games.flat_map(|game| PlayedMove::all(&game).collect::<Vec<_>>()).flat_map(|played| {
        let verdict = judge(played, &LIMITS, &NEVER).unwrap();
        let of_move = explain_verdict(&verdict, &LIMITS, &NEVER).unwrap();
        assert_eq!(of_move.subject, played.square);
        [advise(&played.position, &LIMITS, &NEVER).unwrap(), of_move]
    })
}

#[test]
fn every_statement_is_true_and_every_kind_is_made() {
    let checks: Vec<_> = COMPARISONS.iter().chain(&REASONS).collect();
    let mut unseen: BTreeSet<_> = checks.iter().map(|check| check.0).collect();
    let mut faults = Vec::new();
    for (number, explanation) in explanations(200).enumerate() {
        // Some kinds are rare, so the games go on until each has been made.
        if number >= 4000 && unseen.is_empty() {
            break;
        }
        let text = describe(&explanation, BySide::new("Black", "White"));
        for claim in text.split_terminator('.').map(|sentence| Claim::read(&explanation, sentence))
        {
            let known = checks.iter().find(|check| check.0 == claim.wording);
            let (wording, is_true) =
                known.unwrap_or_else(|| panic!("no check of {:?}", claim.wording));
            if !is_true(&claim) {
                faults.push(format!("{wording}: {text} in {}", explanation.position));
            }
            unseen.remove(wording);
        }
    }
    assert!(faults.is_empty() && unseen.is_empty(), "{faults:#?} and never {unseen:#?}");
}

#[test]
fn a_hint_that_declines_a_corner_says_so() {
    let mut declined = 0;
    for explanation in explanations(4).filter(Explanation::is_about_best) {
        let mut corners =
            explanation.position.legal_squares().filter(|&it| is_corner(it)).peekable();
        if corners.peek().is_some() && !is_corner(explanation.subject) {
            let text = describe(&explanation, BySide::new("Black", "White"));
            assert!(corners.any(|corner| text.contains(&corner.to_string())), "{text}");
            declined += 1;
        }
    }
    assert!(declined > 10);
}

/// `tools/explain` measures the same at full depth.
#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn most_hints_in_tournament_games_give_a_reason() {
    let (games, _) = read_games(&sample("games/wthor/WTH_2025.wtb")).unwrap();
    let limits = CoachLimits { depth: 5, exact_empties: 12, ..QUICK_LIMITS };
    let moves = games.iter().flat_map(|game| PlayedMove::all(&game.line)).step_by(61).take(300);
    let hints = moves.map(|played| advise(&played.position, &limits, &NEVER).unwrap());
    let clear: Vec<_> = hints.filter(|hint| hint.gap() >= 2).collect();
    let with_reason = clear.iter().filter(|hint| hint.reason.is_some()).count();
    assert!(
        clear.len() > 100 && 100 * with_reason >= 85 * clear.len(),
        "{with_reason} of {}",
        clear.len()
    );
}
