//! Text that looks like a game is read or is reported, whatever stands around it.

use pm_othello::formats::exchange::{self, Format, Record, Ruling, diagram};
use pm_othello::rules::{Line, Side};

use crate::random::{self, for_seeds};
use crate::{TIGER, check, records};

const CUT_SHORT: &str = "the record is cut short";

#[test]
fn formats_may_follow_one_another_in_any_order() {
    for_seeds(150, |rng| {
        let (mut file, mut lines) = (String::new(), Vec::new());
        for _ in 0..rng.usize(2..6) {
            let mut line = Line::default();
            random::play_on(&mut line, rng.usize(6..70), rng);
            let (moves, game) = (line.transcript(), [Record::from(line.clone())]);
            file += &match rng.usize(..7) {
                5 => diagram::write_numbered(&line),
                6 => exchange::write(&game, Format::Pgn)
                    .replace("*\n", "\n")
                    .replace("[Site \"?\"]\n", ""),
                4 => format!("Black,White,Game\nAnn,Ben,{moves}\n"),
                format => exchange::write(&game, Format::ALL[format]),
            };
            file += rng.choice(["\n", "\nAnother of ours:\n\n"]).unwrap();
            lines.push(moves);
        }
        check(file, &lines.iter().map(String::as_str).collect::<Vec<_>>());
    });
}

#[test]
fn a_log_or_a_table_does_not_hide_what_is_around_it() {
    check("f5f6e6\nclear_board\n=\n\nplay b d3\n=\n\nc4c3d3", &["f5f6e6", "d3", "c4c3d3"]);
    let greeted =
        records("protocol_version\n= 2\n\nname\n= Engine\n\nclear_board\n=\n\nplay b d3\n=\n");
    assert_eq!(greeted, [Record::from(crate::line("d3"))]);
    check("f5f6e6\n\nid,moves\n1,d3c3\nc4c3d3\n", &["f5f6e6", "d3c3", "c4c3d3"]);
    let games = records("black,white,moves\nA,B,f5d6\n\nmoves;white;black\nd3c3;D;C\n");
    assert_eq!(games.iter().map(|it| it.names.black.as_str()).collect::<Vec<_>>(), ["A", "C"]);
}

#[test]
fn a_name_that_looks_like_a_record_is_a_name() {
    for name in ["(;GM[2];B[d3])", "[Event \"x\"]", "d3c3c4", ";check:", "clear_board", "{\"a\":1}"]
    {
        let (csv, json) = (name.replace('"', "\"\""), name.replace('"', "\\\""));
        for file in [
            format!("black,white,moves\n\"{csv}\",Ben,{TIGER}\n"),
            format!("{{\"black\": \"{json}\", \"moves\": \"{TIGER}\"}}"),
            format!("[Black \"{json}\"]\n\n{TIGER} *"),
        ] {
            let Ok(exchange::Import::Games(games)) = exchange::import_text(&file) else {
                panic!("{file}")
            };
            assert_eq!(games.records, records(&file));
            check(&file, &[TIGER]);
            assert_eq!(games.records[0].names.black, name);
        }
    }
}

#[test]
fn a_table_keeps_its_names_whatever_the_moves_are_called() {
    for header in [
        "Black,White,Date,Game",
        "Schwarz,Weiß,Datum,Partie",
        "黒,白,日付,棋譜",
        "Black,White,Date,",
    ] {
        let game = records(format!("{header}\nAnn,Ben,2024-03-05,{TIGER}\n")).remove(0);
        assert_eq!([game.names.black, game.names.white], ["Ann", "Ben"], "{header}");
        assert_eq!(game.date.unwrap().to_string(), "2024-03-05");
    }
    let game = records(format!("Game|Black|White|Result|Line\n7|Ann|Ben|26-38|{TIGER}")).remove(0);
    assert_eq!((game.names.white.as_str(), game.ruling), ("Ben", Some(Ruling::Margin(-12))));
}

#[test]
fn a_pgn_that_is_cut_anywhere_is_reported() {
    let tags = "[Event \"a\"]\n[Black \"Ann\"]\n[Result \"47-17\"]\n\n";
    let first = format!("{tags}1. d3 c3 47-17\n\n");
    let file = format!("{first}{tags}1. f5 d6 2. c3 d3 3. c4");
    for end in first.len() + 1..=file.len() {
        let games = exchange::read_text(&file[..end]).unwrap();
        assert_eq!((games.records.len(), games.problems.len()), (1, 1), "{}", &file[..end]);
    }
    for alone in [
        "[Event \"a\"]\n1. f5 d6 2.",
        "[Site \"b\"]\n[Result \"47-17\"]\n1. f5 d6\n",
        "[Event \"a\"]\n",
    ] {
        check(alone, &[&format!("game 1: {CUT_SHORT}")]);
    }
}

/// Conversions from WTHOR never repeat the result, and have games that stop early.
#[test]
fn a_scored_pgn_game_that_stops_within_its_last_line_is_kept_with_a_warning() {
    let game = "[Event \"a\"]\n[Result \"47-17\"]\n1. F5 D6\n2. C3";
    let warning = "game 1: the file ends before the game reaches its stated score, so its last \
                   moves may be missing";
    check(game, &["f5d6c3", warning]);
    for whole in [format!("{game}\n"), format!("{game} 47-17"), game.replace("47-17", "*")] {
        check(whole, &["f5d6c3"]);
    }
}

#[test]
fn a_game_on_another_board_or_of_another_kind_is_named() {
    let larger = "it is played on a larger board; only 8x8 games can be read";
    let ten = "the board size is \"10\"; only 8x8 games can be read";
    for (file, problem) in [
        ("e4f4g3d5c4h2i1j2", larger),
        ("[Event \"a\"]\n1. e4 f4 2. i3 c10 *", larger),
        ("(;GM[2];B[ed];W[id];B[jd])", larger),
        ("{\"moves\": [\"e4\", \"i1\", \"j2\"]}", larger),
        ("{\"size\": 10, \"moves\": [\"f5\"]}", ten),
        ("{\"gtype\": \"reversi10\", \"position\": {\"moves\": [{\"m\": \"f5\"}]}}", ten),
        ("size,moves\n10,f5d6", ten),
        ("boardsize 10\nclear_board\nplay b f5", ten),
        ("[Event \"a\"]\n[Variant \"10\"]\n1. f5 *", ten),
        (
            "[Event \"a\"]\n[Variant \"anti\"]\n1. f5 *",
            "it is anti-Othello, in which the fewer discs win",
        ),
        ("[Event \"a\"]\n1. e4 e5 2. Nf3 Nc6 *", "it is a game of chess, not of Othello"),
        ("(;SZ[19]GM[1];B[pd])", "it is a game of Go, not of Othello"),
        ("(;GM[11];B[a1])", "it is some other game than Othello"),
    ] {
        check(file, &[&format!("game 1: {problem}")]);
    }
}

#[test]
fn full_width_brackets_are_brackets() {
    let widen = |it: char| {
        if it.is_ascii_graphic() { char::from_u32(u32::from(it) + 0xfee0).unwrap() } else { it }
    };
    let game = [Record::from(crate::line(TIGER))];
    for format in Format::ALL {
        check(exchange::write(&game, format).chars().map(widen).collect::<String>(), &[TIGER]);
    }
    check("(;GM[2];B［f5］;W[d6])", &["f5d6"]);
}

#[test]
fn moves_outside_a_trees_brackets_are_reported() {
    for file in ["(;GM[2];B[f5]);W[d6];B[c3])", "(;GM[Othello] f5 d6 c3 ;)"] {
        check(file, &["game 1: a bracket is missing or out of place"]);
    }
}

#[test]
fn sgf_may_end_with_a_word_for_a_move() {
    let winner = Side::Black;
    for (file, ruling) in [
        ("(;RE[B];B[f5];W[resign])", Ruling::Resignation { winner }),
        ("(;GM[2];B[f5];W[Timeout])", Ruling::Timeout { winner }),
        ("(;RE[B];B[f5])", Ruling::Win { winner }),
        ("(;RE[38-26];B[f5])", Ruling::Margin(12)),
    ] {
        assert_eq!(records(file)[0].ruling, Some(ruling), "{file}");
    }
}

#[test]
fn a_move_to_a_row_is_one_game_whatever_else_the_rows_hold() {
    let patterns = [
        "N,SIDE,MOVE,33",
        "g12;N;NAME;MOVE",
        "N\tMOVE\tNAME\t0:03\t+2.5",
        "NAME: MOVE",
        "Move N: NAME (SIDE) plays MOVE",
        "[12:03:44] NAME is thinking\n[12:03:45] NAME played MOVE",
        "N,NAME,MOVE,not h8",
        "<move n=\"N\" square=\"MOVE\"/>",
    ];
    for_seeds(30, |rng| {
        let mut games = [Line::default(), Line::default()];
        games.iter_mut().for_each(|game| random::play_on(game, rng.usize(6..70), rng));
        let transcripts = games.each_ref().map(Line::transcript);
        for pattern in patterns {
            let row = |(index, square): (usize, pm_othello::rules::Square)| {
                let (name, side) = [("Ann Lee", "B"), ("Bo", "W")][index % 2];
                let row = pattern
                    .replace("NAME", name)
                    .replace("SIDE", side)
                    .replace("MOVE", &square.to_string());
                row.replace('N', &(index + 1).to_string()) + "\n"
            };
            let sheet = |game: &Line| game.squares().enumerate().map(row).collect::<String>();
            check(
                format!("Our games\n{}\n{}", sheet(&games[0]), sheet(&games[1])),
                &[&transcripts[0], &transcripts[1]],
            );
        }
    });
    check("No,Black,Time,White,Time\n1,f5,3s,d6,4s\n2,c3,9s,d3,2s\n3,c4,1s,,", &[TIGER]);
    let sheet = "Ann: f5\nBen: d6\nAnn: c3\nBen: d3\nAnn: c4\nBen: f4";
    check(sheet.replace("d6", "a1"), &["game 1, move 2: a1 is not a legal move for White"]);
    check(sheet.replace("c4", "c9"), &["game 1, move 5: \"c9\" is not a move"]);
}

#[test]
fn a_game_that_is_told_in_prose_is_reported() {
    let story = "Ann began with f5, as she always does, and Ben answered d6. After some thought she \
                 tried c3, whereupon he chose d3, and she completed the Tiger with c4.";
    let problem = "game 1: moves stand inside sentences (f5 d6 c3 and more); put them on a line of \
                   their own";
    check(story, &[problem]);
    check("I played f5 d6 c3 d3 c4 and lost to R2D2 on 2024-01-02.", &[problem]);
    let below_a_game = exchange::read_text(&format!("d3c3\n\n{story}")).unwrap();
    assert_eq!((below_a_game.records.len(), below_a_game.warnings.len()), (1, 1));
}

#[test]
fn a_picture_has_no_moves() {
    let noise = |seed| {
        (0..20_000)
            .scan(fastrand::Rng::with_seed(seed), |rng, _| Some(rng.u8(..)))
            .collect::<Vec<_>>()
    };
    let refusal = "no Othello game or position was found; if the file is text, save it as UTF-8";
    check([noise(1), b"\nf5d6c3\n".to_vec(), noise(2)].concat(), &[refusal]);
}

#[test]
fn text_between_records_is_a_comment_on_the_game_that_it_is_said_of() {
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        let game = exchange::write(&[Record::from(crate::line("f5f6"))], format);
        let game = game.trim_end();
        let games =
            records(format!("Club night\n\n{game}\nA short one\n\nThe final\n{game}\n\nThe end\n"));
        assert_eq!(games[0].tree.comments(), ["Club night", "A short one"], "{format:?}");
        assert_eq!(games[1].tree.comments(), ["The final", "The end"], "{format:?}");
    }
    let games = records("Club night\nBlack,White,Moves\nAnn,Ben,f5f6\n\nKept by Ann\n");
    assert_eq!(games[0].tree.comments(), ["Club night", "Kept by Ann"]);
    let games =
        records("// From the club\n[\n{\"black\": \"Ann\",\n\"moves\": \"f5f6\"}\n]\nd3c3\n");
    assert_eq!(
        (&*games[0].names.black, games[0].tree.comments()),
        ("Ann", vec!["// From the club"])
    );
    assert_eq!(games[1].line.transcript(), "d3c3");
    let quest = include_str!("fixtures/cases/quest.json");
    assert_eq!(records(format!("// A note\n{quest}"))[0].line, records(quest)[0].line);
}
