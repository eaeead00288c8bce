//! The games in a log of the Go Text Protocol: `play` commands, and the answers to `genmove`.

use super::lines::Lines;
use super::notation::{Kind, is_among, tokens};
use super::record_builder::RecordBuilder;
use super::{Output, ReadError, plain};
use crate::formats::encoding::fold;

/// An answer, such as a board or the list of commands, is no longer than this.
const MOST_ANSWER_LINES: usize = 40;

/// A log begins where the engine is greeted, or the board is set up.
pub fn begins(line: &str) -> bool {
    let line = fold(if (11..100).contains(&line.len()) { line } else { "" });
    let (verb, size) = split(&line);
    is_among(verb, "protocol_version clear_board")
        || is_among(verb, "boardsize") && size.parse::<u8>().is_ok()
}

/// Returns the text after the last command or answer.
pub fn read<'a>(mut lines: Lines<'a>, games: &mut Output) -> Result<&'a str, ReadError> {
    let mut log = Log::default();
    let (mut rest, mut others, mut command) = (lines.rest, 0, None::<String>);
    while let Some(line) = lines.next_filled().filter(|_| others < MOST_ANSWER_LINES) {
        let line = fold(line).to_ascii_lowercase();
        let (verb, answer) = split(&line);
        if verb.starts_with(['=', '?']) {
            // What the engine refused did not happen.
            if let Some(command) = command.take().filter(|_| verb.starts_with('=')) {
                log.take(&command, answer, games)?;
            }
        } else if is_among(verb, "clear_board boardsize play genmove undo showboard quit") {
            if let Some(unanswered) = command.replace(line) {
                log.take(&unanswered, "", games)?;
            }
        } else if begins_game(&line) {
            break;
        } else if !line.starts_with(' ') || others > 0 {
            // The indented rows of a board that was shown belong to the answer above them.
            others += 1;
            continue;
        }
        (rest, others) = (lines.rest, 0);
        games.set_rest(rest);
    }
    command
        .into_iter()
        .chain(["clear_board".into()])
        .try_for_each(|it| log.take(&it, "", games))?;
    Ok(rest)
}

fn begins_game(line: &str) -> bool {
    let first = tokens(line).find(|it| !matches!(it.kind, Kind::Number(_)));
    first.is_some_and(|it| matches!(it.kind, Kind::Moves | Kind::Sign('(' | '[')))
}

#[derive(Default)]
struct Log {
    game: RecordBuilder,
    size: String,
}

impl Log {
    fn take(&mut self, command: &str, answer: &str, games: &mut Output) -> Result<(), ReadError> {
        match split(command) {
            ("play", arguments) => {
                self.play(arguments.split_whitespace().nth(1).unwrap_or_default())
            }
            ("genmove", _) => self.play(answer),
            ("undo", _) => {
                let line = &mut self.game.record.line;
                line.split_off(
                    line.moves().iter().rposition(|it| it.square().is_some()).unwrap_or(0),
                );
            }
            (verb @ ("clear_board" | "boardsize"), size) => {
                let mut game = std::mem::take(&mut self.game);
                if game.has_moves() || game.position().is_none() {
                    game.check_size(&self.size);
                    games.add(game)?;
                }
                if verb == "boardsize" && !size.is_empty() {
                    size.clone_into(&mut self.size);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, vertex: &str) {
        if vertex != "resign" {
            plain::play(vertex, &mut self.game);
        }
    }
}

/// The first word of a line, after any prompt and the command's number, and the rest.
fn split(line: &str) -> (&str, &str) {
    let leads = |symbol: char| matches!(symbol, '>' | '<' | '0'..='9') || symbol.is_whitespace();
    let line = line.trim_start_matches(leads).trim_end();
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (first, rest.trim_start())
}
