//! What an explanation says, checked on the plain board by code that shares nothing with the coach's.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use pm_othello::app::words::explanation_text::{Parts, describe};
use pm_othello::app::words::reason_text::Wording;
use pm_othello::engine::coach::{Theme, advise, explain_verdict, judge};
use pm_othello::engine::{CoachLimits, Explanation, PlayedMove};
use pm_othello::rules::{BySide, Square};

use crate::board_facts::is_corner;
use crate::claim::{Claim, LIMITS};
use crate::games::{NEVER, WIPEOUT, line, random_game};
use crate::quick_engine::QUICK_LIMITS;
use crate::reason_checks::Case;

const NAMES: BySide<&str> = BySide::new("Black", "White");

type Check = fn(&Claim) -> bool;

/// `@` stands for a run of moves, `#` for a number and `S` for a side. Plurals are written singular.
const COMPARISONS: [(&str, Check); 16] = [
    ("@ is S only move", |c| c.is_movers() && c.start().legal_squares().eq([c.square(0)])),
    ("@ and @ are about equal", |c| c.gap_is(0, 1, 0, 1)),
    ("@ and @ are equally good", |c| c.result(0) == c.result(1)),
    ("@ is # disc better than @", |c| c.is_ahead(0, 1)),
    ("@ is # disc better than the corner @", |c| c.is_ahead(0, 1) && is_corner(c.square(1))),
    ("@ offers the corner @ yet is # disc better than @", |c| c.is_ahead(0, 2) && c.offers(0, 1)),
    ("@ costs # disc the corner @ is better", |c| c.is_ahead(1, 0) && is_corner(c.square(1))),
    ("@ costs # disc @ is better", |c| c.is_ahead(1, 0)),
    ("@ costs # disc @ is better though it offers the corner @", |c| {
        c.is_ahead(1, 0) && c.offers(1, 2)
    }),
    ("@ turns a win into a draw @ wins by #", |c| c.results_are(0, c.numbers[0])),
    ("@ turns a win into a loss by # @ wins by #", |c| c.results_are(-c.numbers[0], c.numbers[1])),
    ("@ turns a draw into a loss by # @ draws", |c| c.results_are(-c.numbers[0], 0)),
    ("After @ S should win by #", |c| {
        c.numbers[0] > 0 && c.subject_is_worth(c.signed(c.numbers[0]), 0)
    }),
    ("After @ the game is even", |c| c.subject_is_worth(0, 2)),
    ("After @ S wins by # with best play", |c| c.subject_result() == c.signed(c.numbers[0])),
    ("After @ it is a draw with best play", |c| c.subject_result() == 0),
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
fn every_comparison_and_forecast_is_true() {
    let mut unseen: BTreeSet<_> = COMPARISONS.iter().map(|check| check.0).collect();
    for (number, explanation) in explanations(200).enumerate() {
        // Some kinds are rare, so the games go on until each has been made.
        if number >= 1500 && unseen.is_empty() {
            break;
        }
        let Parts { comparison, forecast, .. } = Parts::of(&explanation, NAMES);
        assert!(
            forecast.is_empty() || forecast.starts_with(&format!("After {}", explanation.subject))
        );
        for sentence in [comparison, forecast].iter().filter(|it| !it.is_empty()) {
            let claim = Claim::read(&explanation, sentence.trim_end_matches('.'));
            let known = COMPARISONS.iter().find(|check| check.0 == claim.wording);
            let (wording, is_true) =
                known.unwrap_or_else(|| panic!("no check of {:?}", claim.wording));
            assert!(is_true(&claim), "{sentence} in {}", explanation.position);
            unseen.remove(wording);
        }
    }
    assert!(unseen.is_empty(), "never {unseen:#?}");
}

/// An edge such as a1-a8 is no move.
fn squares_named(sentence: &str) -> BTreeSet<Square> {
    let words = sentence.split(|it: char| !it.is_alphanumeric() && it != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A sentence whose parts are given in the wrong order still compiles.
fn assert_words_fit_their_places(text: &str) {
    let words: Vec<_> = text.split([' ', ',', '.', ';', ':']).collect();
    for pair in words.windows(2) {
        let square = pair[1].parse::<Square>().ok();
        let fits = match pair[0] {
            "corner" => square.is_none_or(is_corner),
            "about" => pair[1].parse::<u8>().is_ok() || ["even", "equal"].contains(&pair[1]),
            "Black" | "White" => square.is_none() && !pair[1].starts_with("disc"),
            _ => true,
        };
        assert!(fits, "{pair:?} in {text}");
    }
}

/// Words for each kind of detail, which show that its check has had something to check.
const DETAILS: [&str; 15] = [
    "can now capture",
    "threatens to take the corner",
    "better than any other",
    "The new disc on",
    "and without that disc",
    "gains moves at",
    "has lost its moves at",
    "needs for its own moves",
    "which threatens the corner",
    "is quiet: it turns only inner discs.",
    "would capture",
    "is also an X-square",
    "also passes up the corner",
    "move twice in a row",
    "run out of moves",
];

#[test]
fn every_reason_is_true_is_avoided_by_the_best_move_and_names_few_moves() {
    let (mut themes, mut faults, mut untrue) = (BTreeSet::new(), HashSet::new(), Vec::new());
    let mut unsaid = DETAILS.to_vec();
    for explanation in explanations(40) {
        let Some(reason) = &explanation.reason else { continue };
        let (text, case) = (describe(&explanation, NAMES), Case::new(&explanation));
        if !case.has_fault(&reason.fault)
            || !case.has_sequel(&reason.sequel, reason.plies)
            || !case.has_details(&reason.details)
        {
            untrue.push(format!("{text} in {}", explanation.position));
        }
        // The squares of a region are no moves, and are all named.
        let mut sentences = text.split('.').filter(|it| !it.starts_with(" The region is"));
        assert!(sentences.all(|sentence| squares_named(sentence).len() <= 3), "{text}");
        assert_words_fit_their_places(&text);
        unsaid.retain(|words| !text.contains(words));
        let brief = Wording::of(&explanation, NAMES).unwrap().fault_in_brief();
        assert!(!squares_named(&brief).contains(&explanation.best.square), "{brief}");
        themes.insert(reason.theme());
        faults.insert(discriminant(&reason.fault));
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
    assert!(unsaid.is_empty(), "never {unsaid:#?}");
    assert_eq!(themes, Theme::ALL.into());
    assert!(faults.len() >= 25, "only {} kinds of fault were checked", faults.len());
}

#[test]
fn a_hint_that_declines_a_corner_says_so() {
    let mut declined = 0;
    for explanation in explanations(4).filter(Explanation::is_about_best) {
        let mut corners =
            explanation.position.legal_squares().filter(|&it| is_corner(it)).peekable();
        if corners.peek().is_some() && !is_corner(explanation.subject) {
            let text = describe(&explanation, NAMES);
            assert!(corners.any(|corner| text.contains(&corner.to_string())), "{text}");
            declined += 1;
        }
    }
    assert!(declined > 10);
}

fn words_for(position: &str, square: &str) -> String {
    let limits = CoachLimits { depth: 6, confirming_depth: 6, ..QUICK_LIMITS };
    let position = position.parse().unwrap_or_else(|_| *line(position).end());
    let played = PlayedMove { ply: 0, position, square: square.parse().unwrap() };
    let verdict = judge(played, &limits, &NEVER).unwrap();
    describe(&explain_verdict(&verdict, &limits, &NEVER).unwrap(), NAMES)
}

#[test]
fn a_corner_that_every_move_loses_is_not_blamed() {
    let words = words_for("d3 c3 b3 f4 f5 f6 g7 c5 f3 h8 b5 f2 g2 a5 f7 f8", "e2");
    assert!(!words.contains("h1"), "{words}");
}

#[test]
fn a_beginners_faults_are_named_in_the_words_of_the_lessons() {
    for (rows, square, words) in [
        (
            "-------- ---O---- ---OOOX- --OOOO-- XXOOOO-- -X----O- O-X----- -------- O",
            "a6",
            "a6 opens the corner a8 to Black. Black can capture the new disc on a6, along the column from a5.",
        ),
        (
            "-------- -------- -----O-- ---OO--- ---OOX-- --XXOX-- ----OX-- -------- X",
            "g2",
            "g2 is an X-square, diagonally next to the empty corner h1.",
        ),
        (
            "-O---O-- --OX-O-- -O-X-O-- -XXXOOXX ---XXO-- ---XXOO- ---X-X-- --XO--X- O",
            "d1",
            "d1 turns too many discs: 6, where",
        ),
        (
            "OX-O-X-O -XXXXXO- -XOXXOXO OXXOOOOO -XXXOOOO XXXOXOOO XXXXOOOO OOOOOOOO O",
            "a2",
            "After h2, Black would have no move and must pass.",
        ),
        (
            "XXXXXX-O XXOXXXO- XOXOOOOO XOXOOXOX XOOXXO-- XOOOXXXX XXXXXX-- XXXX-O-- O",
            "e8",
            "Black answers h5, and White should then play g8. Black plays h8",
        ),
    ] {
        let said = words_for(&rows.replacen(' ', "", 7), square);
        assert!(said.contains(words), "{said}");
    }
}
