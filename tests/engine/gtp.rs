//! `othello gtp`, through the real program.

use pm_othello::rules::{Line, Move, Position, Side};

use crate::games::{BLACK_BLOCKED, WIPEOUT, line, margin};
use crate::program::{Conversation, output};
use crate::samples::sample;

struct Controller(Conversation);

impl Controller {
    fn new(flags: &str) -> Controller {
        Controller(Conversation::new(&format!("gtp --threads 1 {flags}")))
    }

    fn ask(&mut self, command: &str) -> String {
        self.0.send(command);
        self.0.read_until(str::is_empty).join("\n").trim_end().to_owned()
    }

    fn expect(&mut self, exchanges: &[(&str, &str)]) {
        for (command, reply) in exchanges {
            assert_eq!(self.ask(command), *reply, "{command}");
        }
    }

    fn set_up(&mut self, game: &Line) {
        self.expect(&[("clear_board", "=")]);
        for (position, played) in game.positions().zip(game.moves()) {
            self.expect(&[(&format!("play {} {played}", position.to_move), "=")]);
        }
    }

    /// Has the engine play both sides, and asks even a blocked side for its move.
    fn self_play(&mut self) -> Line {
        let mut game = Line::default();
        while !game.end().is_over() {
            let reply = self.ask(&format!("genmove {}", game.end().to_move));
            let square = (reply != "= pass").then(|| reply[2..].parse().unwrap());
            game.play(square.map_or(Move::Pass, Move::Place)).unwrap();
        }
        game
    }
}

#[test]
fn a_pass_may_be_spoken_or_silent_but_must_be_forced() {
    let mut controller = Controller::new("--level beginner");
    for pass in [&[][..], &[("play black PASS", "=")], &[("genmove b", "= pass")]] {
        controller.set_up(&line(BLACK_BLOCKED));
        controller.expect(pass);
        controller.expect(&[
            ("play white pass", "? illegal move"),
            ("play black e3", "? illegal move"),
            ("play white e3", "="),
            ("undo", "="),
            ("undo", "="),
            ("play white c1", "="),
        ]);
    }
}

#[test]
fn a_bad_line_gets_its_answer_and_the_game_goes_on() {
    let overlong = format!("play black {}", "f".repeat(100_000));
    Controller::new("--level beginner").expect(&[
        ("12 frobnicate", "?12 unknown command"),
        ("13", "?13 syntax error"),
        ("play black", "? syntax error"),
        ("play green f5", "? syntax error"),
        ("play black z9", "? syntax error"),
        ("play white f4", "? illegal move"),
        ("genmove white", "? the other side is to move"),
        ("boardsize 19", "? unacceptable size"),
        ("time_settings nan 0 0", "? syntax error"),
        ("time_left b 1e400 -1", "? syntax error"),
        ("undo", "? cannot undo"),
        (&overlong, "? line too long"),
        ("# a comment\n\n3\tplay B F5 # another\r", "=3"),
    ]);
    assert_eq!(output("gtp", b"\xff\x00\nquit\nname\n"), "? unknown command\n\n=\n\n");
}

#[test]
fn a_seed_repeats_a_game_and_the_score_is_the_boards() {
    for level in ["advanced", "1994-advanced"] {
        let [mut first, mut second] =
            [(); 2].map(|()| Controller::new(&format!("--level {level} --seed 5")));
        let game = first.self_play();
        assert_eq!(game, second.self_play());
        let lead = margin(&Position { to_move: Side::Black, ..*game.end() });
        let score = [format!("W+{}", -lead), "0".into(), format!("B+{lead}")];
        assert_eq!(first.ask("final_score")[2..], score[(lead.signum() + 1) as usize]);
        first.set_up(&line(WIPEOUT));
        first.expect(&[("final_score", "= B+64"), ("genmove white", "= pass")]);
    }
}

/// A Champion that ignored its clock would take an hour over a move.
#[test]
fn champion_plays_by_the_clock() {
    for clock in ["time_settings 1 0 0", "time_settings 0 1 60"] {
        let mut controller = Controller::new("--move-time 3600000");
        controller.expect(&[(clock, "="), ("time_left white 0 0", "=")]);
        assert!(controller.self_play().plies() >= 9);
    }
}

/// Each command with the reply that gtp-rhino gave.
fn log(name: &str) -> Vec<(String, String)> {
    let text = std::fs::read_to_string(sample(&format!("games/gtp/{name}.log"))).unwrap();
    let exchanges = text.split("> ").filter_map(|exchange| exchange.split_once('\n'));
    exchanges.map(|(command, reply)| (command.into(), reply.trim_end().into())).collect()
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn the_logs_of_quarry_and_rhino_replay() {
    for name in ["quarry_black", "quarry_white", "rhino_commands"] {
        let (mut controller, log) = (Controller::new("--level beginner"), log(name));
        assert!(log.len() > 50);
        for (command, recorded) in log {
            let reply = controller.ask(&command);
            match command.split(' ').collect::<Vec<_>>()[..] {
                ["name" | "version"] => assert!(reply.starts_with("= ")),
                ["list_commands"] => {
                    let standard = recorded.lines().filter(|name| !name.starts_with("grhino"));
                    standard.for_each(|name| assert!(reply.lines().any(|ours| ours == name)));
                }
                // Rhino refuses every spoken pass.
                ["play", "b", "pass"] => assert_eq!(reply, "="),
                ["play", "white", "pass"] => assert_eq!(reply, "? illegal move"),
                ["genmove", color] if recorded != "= pass" => {
                    let theirs = format!("play {color} {}", &recorded[2..]);
                    assert_eq!(reply.len(), "= F5".len(), "{reply}");
                    controller.expect(&[("undo", "="), (&theirs, "=")]);
                }
                _ => assert_eq!(reply, recorded, "{command} in {name}"),
            }
        }
    }
}
