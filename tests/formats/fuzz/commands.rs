//! What comes by the command line and by the engine protocols.

use std::io::Cursor;

use pm_othello::cli::engine::{self, gtp, nboard, positions};
use pm_othello::cli::{self, Arguments, CliCommand};

use super::{FEW_INPUTS, check_message, fuzz_with};
use crate::{START, WIPEOUT};

fn arguments(line: &str) -> Result<Arguments, clap::Error> {
    Arguments::read(["othello"].into_iter().chain(line.split(' ')).map(Into::into))
}

/// What the engine says to that input, and to a last line that shows it to be alive.
fn talk(protocol: &str, input: &[u8], last_line: &str) -> String {
    let line = format!("{protocol} --level 1 --move-time 1 --threads 1 --seed 1");
    let (input, mut out) = (Cursor::new([input, b"\n", last_line.as_bytes()].concat()), Vec::new());
    match arguments(&line).unwrap().command {
        Some(CliCommand::Engine(engine::EngineCommand::Gtp(it))) => {
            gtp::serve(it.into(), input, &mut out)
        }
        Some(CliCommand::Engine(engine::EngineCommand::Nboard(it))) => {
            nboard::serve(it.into(), input, &mut out)
        }
        other => panic!("{other:?}"),
    }
    .unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn gtp_lines() {
    let play = |(ply, square): (usize, &[u8])| {
        format!("play {} {}\n", ["b", "white"][ply % 2], square.escape_ascii())
    };
    let wipeout: String = WIPEOUT.as_bytes().chunks(2).enumerate().map(play).collect();
    let seeds = [
        "set_game Othello\n1 boardsize 8\nkomi 0.5 # no\nplay B f5\n2 genmove w\nundo\nshowboard",
        "time_settings 60 10 5\nclear_board\ntime_left b 1.5 3\ngenmove b\nreg_genmove w\nname",
        &format!("{wipeout}play w pass\ngenmove b\nfinal_score\nknown_command undo"),
    ];
    fuzz_with(FEW_INPUTS, "GTP", &seeds.map(Vec::from), |bytes| {
        let said = talk("gtp", bytes, "9 protocol_version");
        assert!(said.ends_with("=9 2\n\n"), "{said}");
        assert!(said.split_terminator("\n\n").all(|it| it.starts_with(['=', '?'])), "{said}");
        !said.contains('?')
    });
}

#[test]
fn nboard_lines() {
    let game = format!("(;GM[Othello]TI[1:00//2]TW[0:0:9]TY[8]BO[8 {START} *]B[F5/1/2.5]W[D6];)");
    let games = [
        &format!("nboard 2\nset game {game}\nmove C3/0.5/1:02\nD3\nping 1\nlearn"),
        "set contempt 0\nmove d3\nc3\nb3\nb2\nb1\na1\nf5\nd6\nd7\nc1\nmove PA//1e3",
    ];
    // A search needs a table, which takes long to make. So few of the seeds have one.
    let mut seeds: Vec<Vec<u8>> = games.repeat(15).into_iter().map(Vec::from).collect();
    seeds.extend(games.map(|game| format!("{game}\nset depth 2\nhint 2\ngo").into()));
    fuzz_with(FEW_INPUTS / 3, "NBoard", &seeds, |bytes| {
        let said = talk("nboard", bytes, "ping 99");
        assert!(said.ends_with("pong 99\n"), "{said}");
        !said.contains("status Error")
    });
}

#[test]
fn flags_and_lists_of_positions() {
    let seeds = [
        "--host [::1]:1994 --code ab-CD --level 1994-master --scale 2 --language de --scheme lcd",
        "--join example.org:7 --seed 5 --data-dir a --mute",
        "database games --position f5d6 --player Zoë",
        &format!("A title\n{START} X; F5:+0;\n% note\n\"{START}\",O\n"),
    ];
    let list = tempfile::NamedTempFile::new().unwrap();
    fuzz_with(FEW_INPUTS, "flags and positions", &seeds.map(Vec::from), |bytes| {
        std::fs::write(&list, bytes).unwrap();
        let flags = arguments(&String::from_utf8_lossy(bytes));
        let flags = flags.map_err(|error| assert!(!cli::one_line(&error).is_empty()));
        positions::read(list.path()).map_err(check_message).is_ok() | flags.is_ok()
    });
}
