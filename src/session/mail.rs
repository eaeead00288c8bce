//! Play by mail: the letter to send, and what one that arrives does to the library.

use super::{Session, SessionEvent};
use crate::formats::letter::{Answer, Letter, Mail, Refusal, StoredGame};
use crate::game::{Forfeit, ForfeitCause, Game, GameId, Seat};
use crate::rules::{BySide, Side};

/// The side played here, if the other is a correspondent's.
fn local_side(game: &Game) -> Option<Side> {
    game.seats.find(Seat::is_correspondent).map(|side| !side)
}

impl Session {
    /// What there is to send, once the next step is the correspondent's or the game has ended.
    pub fn letter(&self) -> Option<Letter> {
        let game = self.game();
        let sender =
            local_side(game).filter(|_| game.mover().is_none_or(Seat::is_correspondent))?;
        Some(Letter {
            identity: game.identity,
            line: game.line.clone(),
            names: game.seats.clone().map(|seat| seat.name().to_owned()),
            sender,
            resigned: game.forfeit.is_some_and(|forfeit| forfeit.loser == sender),
        })
    }

    /// The correspondent has not been given the last move, or may not know of a resignation.
    pub fn has_move_to_send(&self) -> bool {
        let game = self.game();
        let is_news = game.fixed < game.line.plies() || game.line.plies() == 0;
        self.letter().is_some_and(|letter| is_news || letter.resigned)
    }

    /// What has been sent can no longer be taken back.
    pub fn note_letter_sent(&mut self) {
        let game = self.edit_game();
        game.fixed = game.line.plies();
    }

    /// Continues the first game that the message has news of. A game that the library lacks is an
    /// invitation, and joins it.
    pub fn receive(&mut self, mail: &Mail) {
        let mut first_refusal = None;
        for letter in mail.games() {
            match self.judge(mail, letter.identity) {
                None => return self.accept_invitation(letter),
                Some(Ok((id, answer))) => return self.enter_answer(id, answer),
                Some(Err(refusal)) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        self.cues.extend(first_refusal.map(SessionEvent::LetterRefused));
    }

    fn judge(&self, mail: &Mail, identity: u64) -> Option<Result<(GameId, Answer), Refusal>> {
        let mut games = self.library.games().filter(|game| game.identity == identity);
        let (game, local) = games.find_map(|game| Some((game, local_side(game)?)))?;
        let stored = StoredGame { identity, line: &game.line, local, has_ended: game.is_over() };
        Some(mail.judge(stored).map(|answer| (game.id, answer)))
    }

    fn enter_answer(&mut self, id: GameId, answer: Answer) {
        self.select(id);
        self.review = None;
        for square in answer.moves.iter().filter_map(|played| played.square()) {
            self.pass_if_blocked();
            self.place_disc(square);
        }
        self.pass_if_blocked();
        self.note_letter_sent();
        if let Some(local) = local_side(self.game()).filter(|_| answer.resigns) {
            self.forfeit(!local, ForfeitCause::Resignation);
        }
    }

    fn accept_invitation(&mut self, letter: &Letter) {
        let seats = BySide::from_fn(|side| match letter.names[side].clone() {
            name if side == letter.sender => Seat::Correspondent(name),
            name if name.is_empty() => Seat::Person(self.settings.name.clone()),
            name => Seat::Person(name),
        });
        let resignation = Forfeit { loser: letter.sender, cause: ForfeitCause::Resignation };
        let game = Game {
            identity: letter.identity,
            fixed: letter.line.plies(),
            forfeit: letter.resigned.then_some(resignation),
            ..self.blank_game(seats, letter.line.clone())
        };
        self.begin(game);
        self.cues.push(SessionEvent::Invited);
    }
}
