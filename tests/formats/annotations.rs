//! Variations and comments in SGF and PGN.

use pm_othello::formats::exchange::{self, Format, Import, Omission, Omissions, Record, Ruling};
use pm_othello::game::Tree;
use pm_othello::rules::{BySide, Line};

use crate::random::{self, for_seeds};
use crate::samples::sample;
use crate::{BLOCKED, TIGER, check, letters, line, records};

const BOTH: [Format; 2] = [Format::Sgf, Format::Pgn];

/// The whole tree in a notation of the test's own: `f5{comment} (d6) (f6 e6)`.
fn outline(record: &Record) -> String {
    fn spell(tree: &Tree) -> String {
        let mut text =
            if tree.comment.is_empty() { String::new() } else { format!("{{{}}}", tree.comment) };
        for (square, branch) in &tree.branches {
            let line = format!("{square}{}", spell(branch));
            text +=
                &if tree.branches.len() == 1 { format!(" {line}") } else { format!(" ({line})") };
        }
        text
    }
    spell(&record.tree.with_line(&record.line)).trim().to_owned()
}

#[track_caller]
fn check_tree(file: &str, expected: &str) {
    assert_eq!(records(file).iter().map(outline).collect::<Vec<_>>(), [expected], "{file}");
}

fn pgn(moves: &str) -> String {
    format!("[Event \"x\"]\n\n{moves}\n")
}

fn through(games: &[Record], format: Format) -> Vec<Record> {
    let text = exchange::write(games, format);
    let Ok(Import::Games(read)) = exchange::import_text(&text) else { panic!("{text}") };
    assert_eq!(read.problems, [], "{text}");
    read.records
}

#[test]
fn both_formats_spell_the_same_tree() {
    let expected = "{game} f5{first} (d6{main} c3) (f6 (e6) (c4{odd})) (f4)";
    let sgf =
        "(;GM[2]C[game];C[first]B[f5](;W[d6]C[main];B[c3])(;W[f6](;B[e6])(;B[c4]C[odd]))(;W[f4]))";
    let moves =
        "{game} 1. f5 {first} 1... d6 {main} (1... f6 2. e6 (2. c4 {odd})) (1... f4)\n2. c3 *";
    check_tree(sgf, expected);
    check_tree(&pgn(moves), expected);
    let game = records(sgf);
    assert!(exchange::write(&game, Format::Pgn).ends_with(&format!("\n\n{moves}\n\n")));
    let written = "PL[B]C[game]\n;B[f5]C[first]\n(;W[d6]C[main];B[c3])\n(;W[f6]\n(;B[e6])\n(;B[c4]C[odd]))\n(;W[f4])\n)\n";
    assert!(exchange::write(&game, Format::Sgf).ends_with(written));
}

#[test]
fn a_comment_is_kept_wherever_it_stands() {
    for (file, expected) in [
        ("(;GM[2]GC[a]C[b];B[f5]N[c]C[d];C[e])", "{a\nb} f5{c\nd\ne}"),
        ("(;GM[2];B[f5](;W[d6])(;C[try];W[f6]C[so]))", "f5 (d6) (f6{try\nso})"),
        ("(;GM[2];B[f5](;W[d6])(;C[no move]))", "f5{no move} d6"),
        ("(;GM[2];B[f5]C[a\\]b\\\\ soft\\\nbreak\n\nC:\\dir])", "f5{a]b\\ softbreak\n\nC:\\dir}"),
        (&pgn("1. f5 d6 ({try} 1... f6 { so }) {late} *"), "f5 (d6{late}) (f6{try\nso})"),
        (
            &pgn("1. f5 ; a } b\n; c\nd6 (the Tiger) 1-0 {end}\n{more}"),
            "f5{a } b\nc} d6{the Tiger\nend\nmore}",
        ),
        (
            &pgn("1. f5 {a\n[Event \"y\"]\n% b\n\n1. e6 *\n（ｃ｝} *"),
            "f5{a\n[Event \"y\"]\n% b\n\n1. e6 *\n（ｃ｝}",
        ),
    ] {
        check_tree(file, expected);
    }
}

#[test]
fn a_transcript_keeps_its_remarks_and_variations() {
    let tree = "{game} f5{first} (d6{main} c3) (f6 (e6) (c4{odd})) (f4)";
    for (file, expected) in [
        (
            "{game} 1. f5 {first} 1... d6 {main} (1... f6 2. e6 (2. c4 {odd})) (1... f4)\n2. c3 *",
            tree,
        ),
        ("1. f5 d6\n(1... f6\n2. e6)\n2. c3", "f5 (d6 c3) (f6 e6)"),
        ("1. f5 (1. d3 c5 2. f6) d6", "(f5 d6) (d3 c5 f6)"),
        ("f5 d6 (f6 e6) c3", "f5 (d6 c3) (f6 e6)"),
        ("f5 d6 (better was f6) c3 (a1)", "f5 d6{better was f6} c3{a1}"),
        ("f5! d6 $2 c3", "f5{!} d6{?} c3"),
        (
            "Club night\nf5 d6 c3 Tiger\nA close game.",
            "{Club night} f5 d6 c3{Tiger\nA close game.}",
        ),
        (&pgn("1. f5 d6 (or f6) 2. c3 *"), "f5 d6{or f6} c3"),
    ] {
        check_tree(file, expected);
    }
    let problem =
        "game 1, move 2: a1 is not a legal move for White, so a variation is cut off after f5";
    check("1. f5 d6 (1... a1) 2. c3", &["f5d6c3", problem]);
}

#[test]
fn marks_are_kept_in_comments_and_written_as_marks_again() {
    let moves = pgn("1. f5!? {so} d6 $4 $14 2. c3?! *");
    check_tree(&moves, "f5{!?\nso} d6{??\n$14} c3{?!}");
    assert!(
        exchange::write(&records(&moves), Format::Pgn)
            .contains("1. f5 $5 {so} 1... d6 $4 $14 2. c3 $6 *")
    );
    let sgf = "(;GM[2];C[so]TR[cd][d3]B[f5]TE[2]CR[a1];W[d6]LB[cc:A]DO[]GB[1])";
    check_tree(sgf, "f5{!!\nso\n△ c4 d3\n○ a1} d6{?!\nLB c3:A\nGB 1}");
    assert!(
        exchange::write(&records(sgf), Format::Sgf).contains(";B[f5]TE[2]TR[c4][d3]CR[a1]C[so];")
    );
}

#[test]
fn a_comment_on_a_pass_joins_the_move_before_it() {
    let sgf =
        exchange::write(&[line(BLOCKED).into()], Format::Sgf).replace("\n)", "C[a];B[]C[b];W[e3])");
    for file in [sgf, pgn(&format!("{BLOCKED} {{a}} -- {{b}} e3 *"))] {
        check_tree(&file, "d3 c3 b3 b2 b1 a1 f5 d6 d7 c1{a\nb} e3");
    }
}

#[test]
fn a_line_that_goes_on_from_the_end_does_not_lengthen_the_game() {
    for main in ["", "f5"] {
        let whole = records(pgn("1. f5 d6 {x} *")).remove(0).tree;
        let game = [Record { tree: whole, ..line(main).into() }];
        for format in BOTH {
            assert_eq!(through(&game, format), game);
        }
    }
}

#[test]
fn trees_go_through_both_formats_and_the_library_whatever_their_comments() {
    for_seeds(300, |rng| {
        let games = [random::annotated(rng), random::annotated(rng)];
        assert_eq!(through(&through(&games, Format::Sgf), Format::Pgn), games);
        let game = games[0].clone().into_game(7, jiff::civil::DateTime::ZERO);
        assert_eq!(Record::from(&game).tree, games[0].tree);
    });
}

#[test]
fn a_comment_that_begins_like_json_stays_a_comment() {
    for comment in [r#""Tiger": sharp"#, r#""eval": 3"#, r#"["Tiger"]"#, "\"Tiger\": c3\nis next"] {
        let moves = format!("1. f5 d6\n{{{comment}}}\n2. c3");
        check_tree(&moves, &format!("f5 d6{{{comment}}} c3"));
        check_tree(&pgn(&format!("{moves} *")), &format!("f5 d6{{{comment}}} c3"));
        check_tree(&pgn(&format!("{{{comment}}} 1. f5 *")), &format!("{{{comment}}} f5"));
    }
}

#[test]
fn a_square_in_a_remark_on_its_own_line_is_not_played() {
    for (remark, kept) in [
        ("{Now c3 is best}", "Now c3 is best"),
        ("(Now c3 is best)", "Now c3 is best"),
        ("{Now\nc3 is best}", "Now\nc3 is best"),
        ("{ok}", "ok"),
    ] {
        let expected = format!("f5 d6{{{kept}}} c5 f4");
        check_tree(&format!("1. f5 d6\n{remark}\n2. c5 f4"), &expected);
        check_tree(&format!("1. f5 d6 {remark}\n2. c5 f4"), &expected);
        check_tree(&format!("Ann: f5\nBob: d6\n{remark}\nAnn: c5\nBob: f4"), &expected);
    }
    check_tree("(Ann: f5)\n(Bob: d6)\n(Ann: c5)\n(Bob: f4)", "f5 d6 c5 f4");
}

#[test]
fn our_pgn_keeps_a_comment_that_is_a_game_in_another_format() {
    for comment in [r#""moves": "f5d6""#, r#"["(;GM[2]"#] {
        let mut game = [Record::from(line("d3"))];
        game[0].tree.comment = comment.to_owned();
        assert_eq!(through(&game, Format::Pgn), game);
    }
}

#[test]
fn other_programs_can_skip_our_pgn_comments() {
    let mut game = Record::from(line("f5"));
    game.tree.comment = " a {b}\n[Event \"c\"]\n%d &#125; R&D".to_owned();
    let text = exchange::write(&[game], Format::Pgn);
    let expected = "{&#32;a &#123;b&#125;\n&#91;Event \"c\"]\n&#37;d &#38;#125; R&D} 1. f5 *\n\n";
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn a_letter_inside_a_comment_is_only_a_comment() {
    let mut game = [Record::from(line("d3"))];
    game[0].tree.comment = letters::sent_after(TIGER).to_string();
    for format in BOTH {
        assert_eq!(through(&game, format), game);
    }
}

#[test]
fn a_fault_in_a_variation_is_reported_and_costs_only_the_rest_of_it() {
    let problem =
        "game 1, move 3: a1 is not a legal move for Black, so a variation is cut off after f5f6";
    let next = "game 2, move 1: h8 is not a legal move for Black";
    for file in [
        "(;GM[2];B[f5](;W[d6])(;W[f6](;B[a1];W[a2])(;B[e6]))(;W[f4]))(;GM[2];B[h8])".to_owned(),
        pgn("1. f5 d6 (1... f6 2. e6 (2. a1 a2 (2... a3))) (1... f4) *") + &pgn("1. h8 *"),
    ] {
        check(&file, &["f5d6", problem, next]);
        assert_eq!(
            outline(&exchange::read_text(&file).unwrap().records[0]),
            "f5 (d6) (f6 e6) (f4)"
        );
    }
    let set_up = "game 1: the board is set up anew after play has begun, so a variation from the start is left out";
    check("(;GM[2](;B[f5])(;AB[a1];B[d3]))", &["f5", set_up]);
    check(
        pgn(&format!("1. f5 {} *", "(a1)".repeat(101))),
        &["game 1: more than 100 of its variations have faults"],
    );
}

/// Every line from the start, as far as so many moves in all.
fn widest_tree(nodes: usize) -> Record {
    let mut record = Record::from(line("f5"));
    let mut ends = std::collections::VecDeque::from([Line::default()]);
    let mut count = 0;
    while let Some(end) = ends.pop_front() {
        for square in end.end().legal_squares().take(nodes - count) {
            let mut longer = end.clone();
            longer.place(square).unwrap();
            record.tree.insert(&longer.squares().collect::<Vec<_>>());
            ends.push_back(longer);
            count += 1;
        }
    }
    record.tree = record.tree.with_line(&record.line);
    record
}

#[test]
fn ten_thousand_moves_come_through_and_more_than_the_limit_are_refused() {
    let game = [widest_tree(10_000)];
    assert_eq!(game[0].tree.nodes(), 10_000);
    for format in BOTH {
        assert!(through(&game, format) == game);
    }
    let text = exchange::write(&[widest_tree(100_001)], Format::Sgf) + "(;GM[2];B[d3])";
    check(text, &["d3", "game 1: it has more moves than the limit of 100000"]);
}

#[test]
fn comments_are_refused_beyond_their_limits() {
    let with = |length| pgn(&format!("1. f5 {{{}}} *", "é".repeat(length)));
    check(with(50_000), &["f5"]);
    check(with(50_001), &["game 1: a comment is longer than the limit of 50000 characters"]);
    let comment = format!(" {{{}}} ", "村".repeat(50_000));
    let squares: Vec<String> = random::game_of(40).squares().map(|it| it.to_string()).collect();
    check(
        pgn(&squares.join(&comment)),
        &["game 1: its comments together are larger than the limit of 4 MiB"],
    );
}

#[test]
fn each_format_knows_what_it_leaves_out() {
    use Omission::*;
    let game = records("[Black \"Ann\"]\n[Date \"1994\"]\n1. f5 {a} d6 (1... f6) 36-22");
    assert_eq!(game[0].ruling, Some(Ruling::Score(BySide::new(36, 22))));
    let omitted = |game: &[Record], format| Vec::from_iter(Omissions::of(game, format).0);
    assert_eq!(omitted(&game, Format::Transcript), [Variations, Comments, Names, Date, Result]);
    assert_eq!(omitted(&game, Format::Ggf), [Variations, Comments, Score]);
    assert_eq!(omitted(&game, Format::Sgf), [Score]);
    assert_eq!(omitted(&game, Format::Pgn), []);
    assert_eq!(omitted(&records(pgn("1. f5 d6 {a} *")), Format::Ggf), [Comments]);
    assert_eq!(omitted(&records("(;GM[2]RE[B+];B[f5])"), Format::Ggf), [NoScore]);
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn other_programs_files_can_be_annotated_and_written_again() {
    for kind in ["pgn", "sgf"] {
        for file in sample("games").join(kind).read_dir().unwrap() {
            let mut games = records(std::fs::read(file.unwrap().path()).unwrap());
            games.truncate(5);
            for_seeds(2, |rng| {
                let games: Vec<_> =
                    games.iter().map(|it| random::annotate(it.clone(), rng)).collect();
                let trees = |games: &[Record]| games.iter().map(outline).collect::<Vec<_>>();
                assert_eq!(
                    trees(&through(&through(&games, Format::Pgn), Format::Sgf)),
                    trees(&games)
                );
            });
        }
    }
}

/// A short file with many of them would be read back as binary.
#[test]
fn a_comment_keeps_no_control_characters_but_line_ends_and_tabs() {
    check_tree("(;GM[2];B[f5]C[a\x02\u{81}b\n\tc])", "f5{ab\n\tc}");
}
