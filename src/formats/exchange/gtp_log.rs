//! The games in a log of the Go Text Protocol: `play` commands, and the answers to `genmove`.

use super::draft::Draft;
use super::{Collection, ReadError, notation};

pub fn is_log(text: &str) -> bool {
    text.lines().any(|line| command(line).0.eq_ignore_ascii_case("clear_board"))
}

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let mut games = Collection::default();
    let mut draft = Draft::default();
    let mut awaits_move = false;
    for line in text.lines().chain(["clear_board"]) {
        let line = crate::formats::encoding::fold(line).to_ascii_lowercase();
        let played = match command(&line) {
            ("", _) => continue,
            ("play", arguments) => arguments.split_whitespace().nth(1),
            ("=", answer) if awaits_move && answer != "resign" => Some(answer),
            ("undo", _) => {
                let line = &mut draft.record.line;
                let last = line.moves().iter().rposition(|played| played.square().is_some());
                line.split_off(last.unwrap_or(0));
                None
            }
            ("clear_board", _) if draft.has_moves() || draft.position().is_none() => {
                games.add(std::mem::take(&mut draft))?;
                None
            }
            _ => None,
        };
        played.into_iter().flat_map(notation::words).for_each(|it| notation::play(&mut draft, it));
        awaits_move = command(&line).0 == "genmove";
    }
    Ok(games)
}

/// The first word of a line, after any prompt, and the rest.
fn command(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(['>', '<', ' ']).trim_end();
    line.split_once(' ').unwrap_or((line, ""))
}
