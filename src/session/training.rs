//! The person's progress with the exercises, their own mistakes, and the pause before a reply. The
//! attempt itself is held by [`Mode::Exercise`](super::Mode::Exercise).

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use super::practice::Practice;
use super::{Outbox, SessionEvent};
use crate::effect::{Effect, Now, StoreOrder};
use crate::engine::Verdict;
use crate::game::{Game, Library, Settings};
use crate::rules::Side;
use crate::training::{Attempt, Mistake, Progress};

/// Long enough to see what one move has turned before the next is played.
const REPLY_PAUSE: Duration = Duration::from_millis(900);
/// Prepared lines are played briskly.
const OPENING_PAUSE: Duration = Duration::from_millis(400);

/// In the opening, which ends with this many empty squares, a loss of fewer discs than
/// [`LEAST_OPENING_LOSS`] is a matter of knowing the book, and no position to think about.
const OPENING_EMPTIES: u8 = 44;
const LEAST_OPENING_LOSS: i32 = 8;

pub struct Training {
    progress: Progress,
    /// The store has not yet confirmed all of `progress`.
    is_unsaved: bool,
    reply_at: Option<Duration>,
    /// The attempt's feedback has been reported.
    is_judged: bool,
    /// The openings that were last chosen.
    pub practice: Option<Practice>,
}

impl Training {
    pub const fn new(progress: Progress) -> Training {
        Training { progress, is_unsaved: false, reply_at: None, is_judged: false, practice: None }
    }

    pub const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub const fn deadline(&self) -> Option<Duration> {
        self.reply_at
    }

    /// Plays a reply whose time has come, reports new feedback, and stores what has been earned.
    pub fn settle(
        &mut self,
        attempt: Option<&mut Attempt>,
        library: &Library,
        now: Now,
        outbox: &mut Outbox,
    ) {
        let Some(attempt) = attempt else {
            (self.reply_at, self.is_judged) = (None, false);
            return;
        };
        let (today, now) = (now.calendar.date(), now.elapsed);
        if self.reply_at.take_if(|due| *due <= now).is_some() && attempt.has_reply() {
            attempt.play_reply();
            outbox.report(SessionEvent::Placed);
        }
        if let Some(practice) = &mut self.practice {
            practice.look_up(attempt, (&self.progress, today), library, outbox);
        }
        for (position, is_known) in attempt.take_recalls() {
            self.progress.recall(&position, is_known, today);
            self.is_unsaved = true;
            self.save(outbox);
        }
        let pause = if attempt.is_opening() { OPENING_PAUSE } else { REPLY_PAUSE };
        self.reply_at = attempt.has_reply().then(|| self.reply_at.unwrap_or(now + pause));

        let was_judged = std::mem::replace(&mut self.is_judged, attempt.feedback().is_some());
        if let Some(feedback) = attempt.feedback().filter(|_| !was_judged) {
            outbox.report(SessionEvent::ExerciseJudged { is_right: feedback.is_right() });
        }
        if let Some(achievement) = attempt.achievement()
            && self.progress.record(attempt.line().start(), achievement)
        {
            self.is_unsaved = true;
            self.save(outbox);
        }
    }

    /// The whole record is sent each time, so one save that works makes up for any that failed.
    pub fn save(&self, outbox: &mut Outbox) {
        if self.is_unsaved {
            outbox.order(Effect::Store(StoreOrder::MergeProgress(self.progress.clone())));
        }
    }

    /// `stored` is what the file now holds, with whatever another copy of the program has added.
    pub fn on_stored(&mut self, stored: Progress) {
        self.progress.merge(stored.clone());
        self.is_unsaved = self.progress != stored;
    }
}

/// The person's mistakes in the library's reviewed games: the latest game first, and each position
/// once. Where two people played, a side counts unless it has somebody else's name.
pub fn own_mistakes(library: &Library, settings: &Settings) -> Vec<Mistake> {
    let own_names = ["", &settings.name, settings.seats.black.name(), settings.seats.white.name()];
    let is_own = |game: &Game, side: Side| match (game.lone_person(), &game.seats[side]) {
        (Some(person), _) => person == side,
        (None, seat) => seat.is_person() && own_names.contains(&seat.name()),
    };
    mistakes(library, |game, it| is_own(game, it.side()) && !is_opening_slip(it))
}

/// The same for the mistakes of one side, whoever played it.
pub fn mistakes_of_side(library: &Library, wanted: Side) -> Vec<Mistake> {
    mistakes(library, |_, it| it.side() == wanted && !is_opening_slip(it))
}

/// The mistakes of these verdicts, however small.
pub fn chosen_mistakes(library: &Library, chosen: &[Verdict]) -> Vec<Mistake> {
    mistakes(library, |_, it| chosen.contains(it))
}

fn is_opening_slip(verdict: &Verdict) -> bool {
    verdict.position.board.empties() > OPENING_EMPTIES && verdict.loss() < LEAST_OPENING_LOSS
}

fn mistakes(library: &Library, counts: impl Fn(&Game, &Verdict) -> bool) -> Vec<Mistake> {
    let mut games: Vec<&Game> = library.games().collect();
    games.sort_by_key(|game| Reverse(game.number));
    let (mut mistakes, mut seen) = (Vec::new(), HashSet::new());
    for game in games {
        for verdict in game.review.mistakes(&game.line) {
            let is_chosen = verdict.ply >= game.opening_plies;
            if is_chosen && counts(game, &verdict) && seen.insert(verdict.position) {
                let earlier = game.line.moves()[..verdict.ply].iter().filter_map(|it| it.square());
                mistakes.push(Mistake {
                    game_number: game.number,
                    move_number: earlier.count() + 1,
                    position: verdict.position,
                    played: verdict.played.square,
                    best: verdict.best.square,
                    discs_lost: verdict.loss(),
                });
            }
        }
    }
    mistakes
}
