//! Which move is being explained, other than a hint, and what the engine has said about it.

use super::Turn;
use crate::engine::{Explanation, Job, PlayedMove, Verdict};
use crate::rules::{Position, Square};
use crate::training::Attempt;

/// A move that was played, or that might be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub candidate: PlayedMove,
    /// If the move was played and has been judged.
    pub verdict: Option<Verdict>,
}

impl From<Verdict> for Subject {
    fn from(verdict: Verdict) -> Subject {
        Subject { candidate: verdict.played_move(), verdict: Some(verdict) }
    }
}

impl Subject {
    pub(super) fn job(self) -> Job {
        self.verdict.map_or(Job::Explain(self.candidate), Job::ExplainVerdict)
    }
}

/// A person's wish for explanations. It lasts while the position is on show.
#[derive(Clone, Copy)]
struct Question {
    position: Position,
    /// While it is `None`, the hint is what is explained. Pointing at a move sets it.
    square: Option<Square>,
    follows_pointer: bool,
}

#[derive(Default)]
pub struct Explanations {
    question: Option<Question>,
    /// Where the pointer or the cursor last was.
    pointed: Option<Square>,
    subject: Option<Subject>,
    /// The coach is waiting for the person's answer.
    is_offer: bool,
    /// Kept while their position is, so that going back to a move shows its explanation at once.
    known: Vec<Explanation>,
}

impl Explanations {
    pub const fn subject(&self) -> Option<Subject> {
        self.subject
    }

    /// That of the subject, once the engine has given it.
    pub fn explanation(&self) -> Option<&Explanation> {
        let PlayedMove { position, square, .. } = self.subject?.candidate;
        self.known.iter().find(|it| it.position == position && it.subject == square)
    }

    /// The person or the coach has asked. Otherwise a mistake is explained just for being on show.
    pub const fn is_asked(&self) -> bool {
        self.question.is_some() || self.is_offer
    }

    pub fn follows_pointer(&self) -> bool {
        self.question.is_some_and(|question| question.follows_pointer)
    }

    /// Explains this move, and from then on each that is pointed at.
    pub(super) fn ask(&mut self, position: Position, square: Option<Square>) {
        let square = square.filter(|&square| position.is_legal(square));
        self.question = Some(Question { position, square, follows_pointer: true });
    }

    /// Goes on explaining a move that has been taken back. Pointing does not change that, since
    /// the person is now looking for a move to play.
    pub(super) fn keep(&mut self, verdict: &Verdict) {
        let (position, square) = (verdict.position, Some(verdict.played.square));
        self.question = Some(Question { position, square, follows_pointer: false });
    }

    pub(super) const fn dismiss(&mut self) {
        self.question = None;
    }

    /// Only a move to another legal square changes the subject, so the text stays to be read.
    pub fn point_at(&mut self, pointed: Option<Square>) {
        if std::mem::replace(&mut self.pointed, pointed) != pointed
            && let Some(question) = self.question.as_mut().filter(|it| it.follows_pointer)
            && pointed.is_some_and(|square| question.position.is_legal(square))
        {
            question.square = pointed;
        }
    }

    /// Chooses the subject: the move asked about; else, unless there is a hint, the move of the
    /// coach's `offer`, or the mistake that was made in the earlier position on show. In an exercise
    /// it is the move that the attempt wants explained.
    pub(super) fn follow(&mut self, turn: Turn, offer: Option<Verdict>, has_hint: bool) {
        // The position comes back after a demonstration.
        if turn.demonstration().is_some() {
            return;
        }
        self.is_offer = offer.is_some() && !turn.is_reviewing();
        let shown = turn.position_to_advise();
        self.question.take_if(|question| Some(question.position) != shown);
        let asked = self.question.and_then(|Question { position, square, .. }| {
            let candidate =
                PlayedMove { ply: turn.shown().moves().len(), position, square: square? };
            Some(Subject { candidate, verdict: turn.game.review.verdict_on(&candidate) })
        });
        let mistake = if turn.is_reviewing() { turn.next_verdict() } else { offer };
        let mistake = mistake.filter(|it| it.is_mistake() && shown.is_some() && !has_hint);
        let tried = turn.attempt().and_then(Attempt::move_to_explain);
        let tried = tried.map(|candidate| Subject { candidate, verdict: None });
        self.subject = asked.or(mistake.map(Subject::from)).or(tried);
        let wanted = self.subject.map(|subject| subject.candidate.position).or(shown);
        self.known.retain(|explanation| Some(explanation.position) == wanted);
    }

    /// The subject, while the engine has yet to explain it.
    pub(super) fn unexplained(&self) -> Option<Subject> {
        self.subject.filter(|_| self.explanation().is_none())
    }

    pub(super) fn add(&mut self, explanation: Explanation) {
        self.known.push(explanation);
    }
}
