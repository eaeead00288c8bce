//! Play by mail: the letter that a game has to send, and what one that arrives means.

use super::NewGames;
use crate::effect::Now;
use crate::formats::letter::{Answer, Letter, Mail, Refusal, StoredGame};
use crate::game::{Game, GameId, Library, Ruling, Seat};
use crate::rules::{BySide, Side};

pub(super) enum Received<'a> {
    /// The letter is about a game that the library lacks.
    Invitation(&'a Letter),
    Answer(GameId, Answer),
    Refused(GameId, Refusal),
}

/// The side played here, if the other is a correspondent's.
fn local_side(game: &Game) -> Option<Side> {
    game.seats.find(Seat::is_correspondent).map(|side| !side)
}

/// What there is to send, once the next step is the correspondent's or the game has ended.
pub fn letter(game: &Game) -> Option<Letter> {
    let sender = local_side(game).filter(|_| game.mover().is_none_or(Seat::is_correspondent))?;
    Some(Letter {
        identity: game.identity,
        line: game.line.clone(),
        names: game.seats.clone().map(|seat| seat.name().to_owned()),
        sender,
        resigned: game.forfeit.is_some_and(|forfeit| forfeit.loser() == Some(sender)),
    })
}

/// The correspondent has not been given the last move, the invitation or a resignation.
pub fn has_move_to_send(game: &Game) -> bool {
    letter(game).is_some_and(|letter| {
        let plies = game.line.plies();
        game.mailed_plies < plies || (plies == 0 || letter.resigned) && !game.is_state_mailed
    })
}

/// The first of the message's games that has news, or else why the first of them has none.
pub(super) fn receive<'a>(mail: &'a Mail, library: &Library) -> Option<Received<'a>> {
    let mut first_refusal = None;
    for letter in mail.games() {
        let identity = letter.identity;
        let mut games = library.games().filter(|game| game.identity == identity);
        let Some((game, local)) = games.find_map(|game| Some((game, local_side(game)?))) else {
            return Some(Received::Invitation(letter));
        };
        let stored = StoredGame { identity, line: &game.line, local, has_ended: game.is_over() };
        match mail.judge(stored) {
            Ok(answer) => return Some(Received::Answer(game.id, answer)),
            Err(refusal) => {
                first_refusal = first_refusal.or(Some(Received::Refused(game.id, refusal)))
            }
        }
    }
    first_refusal
}

/// The game that a first letter begins. `own_name` stands in where the letter gives us none.
pub(super) fn invited_game(
    letter: &Letter,
    own_name: &str,
    new_games: &mut NewGames,
    now: Now,
) -> Game {
    let seats = BySide::from_fn(|side| match letter.names[side].clone() {
        name if side == letter.sender => Seat::Correspondent(name),
        name if name.is_empty() => Seat::Person(own_name.to_owned()),
        name => Seat::Person(name),
    });
    let resignation = Ruling::Resignation { winner: !letter.sender };
    Game {
        identity: letter.identity,
        mailed_plies: letter.line.plies(),
        is_state_mailed: true,
        forfeit: letter.resigned.then_some(resignation),
        ..new_games.with(seats, letter.line.clone(), now)
    }
}

pub(super) fn correspondents_resignation(game: &Game) -> Option<Ruling> {
    local_side(game).map(|winner| Ruling::Resignation { winner })
}
