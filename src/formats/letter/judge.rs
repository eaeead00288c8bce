//! Whether a message continues a stored game. Nothing here changes the game.

use super::{Letter, LetterError, Mail};
use crate::rules::{Line, Move, Side};

/// What the library knows of a game by mail.
#[derive(Clone, Copy, Debug)]
pub struct StoredGame<'a> {
    pub identity: u64,
    pub line: &'a Line,
    /// The side that is played on this computer.
    pub local: Side,
    /// It has been decided, on the board or otherwise.
    pub has_ended: bool,
}

/// What the correspondent's letter adds to the stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// To be played after the stored line: the correspondent's moves, and either side's passes.
    pub moves: Vec<Move>,
    /// After those moves, which may be none, the correspondent gives up.
    pub resigns: bool,
}

/// Why a message changes nothing. Moves are numbered by the discs placed, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    OwnLetter,
    Repeated,
    Stale,
    Rewrites { number: usize, stored: Move, sent: Move },
    OtherStart,
    PlaysOurMove { number: usize, sent: Move },
    GameEnded,
    OtherGame,
    Unreadable(LetterError),
}

impl Mail {
    /// Picks the correspondent's latest letter about a game, and says what it adds.
    ///
    /// # Errors
    /// If it adds nothing, or anything that is not the correspondent's to add.
    pub fn judge(&self, game: StoredGame<'_>) -> Result<Answer, Refusal> {
        let is_from = |side| move |it: &Letter| it.identity == game.identity && it.sender == side;
        let (ours, theirs) = (self.latest(is_from(game.local)), self.latest(is_from(!game.local)));
        let topmost = self.letters.iter().find(|letter| is_from(!game.local)(letter));
        // A letter above a longer one has taken moves back, or corrects one that was refused.
        let verdicts = [topmost, theirs].map(|letter| letter.map(|letter| compare(letter, game)));
        let nothing_new = match verdicts {
            [Some(Ok(_)), Some(Ok(answer))] => return Ok(answer),
            [Some(verdict), _] if says_something_new(&verdict) => return verdict,
            [_, Some(verdict)] if says_something_new(&verdict) => return verdict,
            [_, Some(Err(refusal))] => refusal,
            _ => Refusal::OtherGame,
        };
        // What tells nothing new may only be quoted, below the letter that the user meant.
        Err(match self.unreadable {
            Some(error) => Refusal::Unreadable(error),
            None if ours.map(Letter::progress) > theirs.map(Letter::progress) => Refusal::OwnLetter,
            None => nothing_new,
        })
    }
}

fn says_something_new(verdict: &Result<Answer, Refusal>) -> bool {
    !matches!(verdict, Err(Refusal::Repeated | Refusal::Stale))
}

fn compare(letter: &Letter, game: StoredGame<'_>) -> Result<Answer, Refusal> {
    if letter.line.start() != game.line.start() {
        return Err(Refusal::OtherStart);
    }
    let (stored, sent) = (game.line.moves(), letter.line.moves());
    let shared = stored.iter().zip(sent).take_while(|(stored, sent)| stored == sent).count();
    let number = |ply: usize| sent[..ply].iter().filter_map(|it| it.square()).count() + 1;
    if let (Some(&stored), Some(&sent)) = (stored.get(shared), sent.get(shared)) {
        return Err(Refusal::Rewrites { number: number(shared), stored, sent });
    }
    if first_disc_of(letter.sender, game.line, shared).is_some() {
        return Err(Refusal::Stale);
    }
    if let Some(ply) = first_disc_of(game.local, &letter.line, shared) {
        return Err(Refusal::PlaysOurMove { number: number(ply), sent: sent[ply] });
    }
    // A resignation stands even if it crossed our last move in the mail.
    let answer = Answer { moves: sent[shared..].to_vec(), resigns: letter.resigned };
    match (answer.moves.is_empty(), game.has_ended) {
        (false, true) => Err(Refusal::GameEnded),
        (true, true) => Err(Refusal::Repeated),
        (true, false) if !answer.resigns => Err(Refusal::Repeated),
        _ => Ok(answer),
    }
}

/// The first ply, from `from` on, at which a side places a disc.
fn first_disc_of(side: Side, line: &Line, from: usize) -> Option<usize> {
    let mut plies = line.positions().zip(line.moves()).enumerate().skip(from);
    plies
        .find(|(_, (before, played))| before.to_move == side && **played != Move::Pass)
        .map(|it| it.0)
}
