//! Letters, after mail programs and correspondents have been at them.

use fastrand::Rng;
use pm_othello::formats::exchange::{self, Import};
use pm_othello::formats::letter::{self, Answer, Letter, LetterError, Refusal, StoredGame};
use pm_othello::rules::{BySide, Line, Move, Side};

use crate::random::{self, for_seeds};
use crate::resaved::resaved;
use crate::{BLOCKED, START, TIGER, line};

const IDENTITY: u64 = 0x1994_0128;

fn sent(line: Line, sender: Side) -> Letter {
    let names = BySide::new("Zoë".to_owned(), String::new());
    Letter { identity: IDENTITY, line, names, sender, resigned: false }
}

/// The letter of whoever made the last move.
pub fn sent_after(transcript: &str) -> Letter {
    let line = line(transcript);
    let sender = !line.end().to_move;
    sent(line, sender)
}

pub fn random_letter(rng: &mut Rng) -> Letter {
    Letter {
        identity: rng.u64(..),
        line: random::any_line(rng),
        names: BySide::from_fn(|_| random::name(rng)),
        sender: random::side(rng),
        resigned: rng.bool(),
    }
}

fn quoted(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

fn wrapped(text: &str, width: usize, line_end: &str) -> String {
    let flowed: Vec<char> = text.replace('\n', " ").chars().collect();
    flowed.chunks(width).map(|line| String::from_iter(line) + line_end).collect()
}

fn judge(message: &str, line: &Line, local: Side, has_ended: bool) -> Result<Answer, Refusal> {
    let game = StoredGame { identity: IDENTITY, line, local, has_ended };
    letter::find(message).unwrap().unwrap().judge(game)
}

/// What Black, with a game under way, makes of letters that each quote the next.
fn black_reads(stored: &str, thread: &[Letter]) -> Result<Answer, Refusal> {
    let quoting = |below: String, letter| format!("{letter}\nYou wrote:\n{}", quoted(&below, "> "));
    judge(&thread.iter().rfold(String::new(), quoting), &line(stored), Side::Black, false)
}

fn place(square: &str) -> Move {
    Move::Place(square.parse().unwrap())
}

#[test]
fn a_letter_of_version_1_is_written_and_read_as_it_always_was() {
    let text = include_str!("fixtures/letter-1.txt").replace('\r', "");
    assert_eq!(sent_after(TIGER).to_string(), text);
    assert_eq!(letter::find(&text).unwrap().unwrap().games(), [&sent_after(TIGER)]);
}

#[test]
fn a_letter_has_the_senders_names_for_the_sides_and_the_last_names_the_winner() {
    let wipe_out = sent_after("e6f4e3f6g5d6e7f5c5");
    let resignation = Letter { resigned: true, ..sent_after("f5") };
    let mut drawn = Line::default();
    for seed in 0.. {
        drawn = Line::default();
        random::play_on(&mut drawn, 120, &mut Rng::with_seed(seed));
        if drawn.end().board.discs() == BySide::new(32, 32) {
            break;
        }
    }
    for (letter, words) in [
        (sent_after("f5"), "X Black (Blue)  4  Zoë\nO White (Red)   1\n"),
        (wipe_out, "The game is over.\nZoë, playing Black (Blue), wins 13 to 0.\n"),
        (resignation, "Black (Blue) resigns.\nWhite (Red) wins.\n"),
        (sent(drawn, Side::White), "The game is over.\nIt is a draw, 32 to 32.\n"),
    ] {
        let text = letter.text(&BySide::new("Blue", "Red"));
        assert!(text.contains(words), "{text}");
        assert_eq!(letter::find(&text).unwrap().unwrap().games(), [&letter]);
    }
}

#[test]
fn a_letter_survives_what_mail_programs_do() {
    for_seeds(100, |rng| {
        let letter = random_letter(rng);
        let text = letter.to_string();
        let width = rng.usize(1..80);
        let printable = text.replace('=', "=3D").replace('[', "=5B").replace(" \n", "=20\n");
        let mailed = [
            wrapped(&text, width, "\n"),
            wrapped(&text, width, "=\r\n"),
            quoted(&wrapped(&quoted(&text, "> "), width, "\n"), ">> "),
            quoted(&text, "| "),
            printable,
            text.replace(' ', "\u{a0}").replace("--", "\u{2014}"),
            format!("Subject: [games] Re: x=1\n\nHello [again],\n{text}\n-- \nSent from a phone"),
        ];
        for message in mailed
            .map(String::into_bytes)
            .into_iter()
            .chain(resaved(&text).into_iter().map(|it| it.1))
        {
            let shown = String::from_utf8_lossy(&message);
            let Ok(Import::Mail(mail)) = exchange::import(&message, Default::default) else {
                panic!("{shown}")
            };
            assert_eq!(mail.games(), [&letter], "{shown}");
        }
    });
}

#[test]
fn a_whole_game_is_played_in_one_growing_thread() {
    let mut game = line(&format!("{BLOCKED}e3"));
    random::play_on(&mut game, 60, &mut Rng::with_seed(1994));
    let mut libraries = BySide::from_fn(|_| Line::default());
    let mut thread = String::new();
    for (before, &played) in game.positions().zip(game.moves()) {
        let sender = before.to_move;
        libraries[sender].play(played).unwrap();
        if played == Move::Pass {
            libraries[!sender].play(played).unwrap();
            continue;
        }
        thread = format!("{}{}", sent(libraries[sender].clone(), sender), quoted(&thread, ">"));
        let answer = judge(&thread, &libraries[!sender], !sender, false).unwrap();
        answer.moves.iter().for_each(|&news| libraries[!sender].play(news).unwrap());
    }
    assert!(game.end().is_over());
    assert_eq!(libraries, BySide::new(game.clone(), game));
}

#[test]
fn the_latest_letter_counts_whether_above_or_below_the_earlier_ones() {
    let mut thread = ["f5d6c3d3", "f5d6c3", "f5d6", "f5"].map(sent_after);
    let answer = Ok(Answer { moves: vec![place("d3")], resigns: false });
    assert_eq!(black_reads("f5d6c3", &thread), answer);
    thread.reverse();
    assert_eq!(black_reads("f5d6c3", &thread), answer);
}

#[test]
fn a_corrected_letter_counts_above_a_longer_one_that_was_refused() {
    let answer = black_reads("f5", &["f5d6", "f5d6c3d3"].map(sent_after));
    assert_eq!(answer.unwrap().moves, [place("d6")]);
}

#[test]
fn one_letter_carries_two_moves_around_our_pass() {
    let answer = black_reads(&BLOCKED[..18], &[sent_after(&format!("{BLOCKED}e3"))]);
    assert_eq!(answer.unwrap().moves, [place("c1"), Move::Pass, place("e3")]);
}

#[test]
fn a_letter_that_is_not_the_next_move_is_explained() {
    let elsewhere = Line::new(format!("X{} O", &START[1..]).parse().unwrap());
    for (thread, refusal) in [
        (vec![sent_after("f5d6c3d3")], "This letter has been entered already."),
        (vec![sent_after("f5d6")], "This is an old letter. The game has gone on since."),
        (vec![sent_after(TIGER), sent_after("f5d6c3d3")], "This is your own letter."),
        (vec![sent_after("f5f6e6f4c3c4")], "This letter changes move 2 from d6 to f6."),
        (vec![sent_after("f5d6c3f4"), sent_after("f5d6c3d3")], "changes move 4 from d3 to f4."),
        (vec![sent_after("f5f6"), sent_after("f5d6c3d3")], "changes move 2 from d6 to f6."),
        (vec![sent_after("f5d6c3d3c4f4c5b3")], "plays move 7, c5, which is yours to make."),
        (vec![sent(elsewhere, Side::White)], "starts the game from another position."),
        (vec![Letter { identity: 1, ..sent_after("f5d6") }], "holds no letter about this game."),
    ] {
        let said = black_reads(TIGER, &thread).unwrap_err().to_string();
        assert!(said.contains(refusal), "{said} is not: {refusal}");
    }
}

#[test]
fn a_resignation_counts_once_and_nothing_follows_it() {
    let resignation = Letter { resigned: true, ..sent_after("f5d6") }.to_string();
    let stored = line("f5d6c3");
    let read = |message: &str, has_ended| judge(message, &stored, Side::Black, has_ended);
    assert_eq!(read(&resignation, false), Ok(Answer { moves: vec![], resigns: true }));
    assert_eq!(read(&resignation, true), Err(Refusal::Repeated));
    assert_eq!(read(&sent_after("f5d6c3d3").to_string(), true), Err(Refusal::GameEnded));
}

#[test]
fn a_changed_or_partly_copied_letter_is_never_taken_for_a_good_one() {
    let text = sent_after("f5d6c3d3").to_string();
    let from = |part: &str| text.find(part).unwrap();
    for damaged in
        [&text.replace("c3 d3", "c3 f4"), &text[..from("check")], &text[from("sender")..]]
    {
        assert_eq!(letter::find(damaged), Err(LetterError::Damaged), "{damaged}");
        let above_an_old_one = format!("{damaged}\n{}", sent_after("f5d6"));
        let verdict = judge(&above_an_old_one, &line("f5d6c3"), Side::Black, false);
        assert_eq!(verdict, Err(Refusal::Unreadable(LetterError::Damaged)));
    }
    assert_eq!(letter::find(&text.replace("letter 1", "letter 2")), Err(LetterError::Newer(2)));
    assert_eq!(letter::find("My Othello letter [1] follows."), Ok(None));
}
