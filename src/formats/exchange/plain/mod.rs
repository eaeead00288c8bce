//! Plain text, as people type it: transcripts, lists of moves, scoresheets and positions, among
//! details and remarks.
//!
//! Each line is a run of moves, a position, or a note. Notes wait until it is known which game they
//! belong to, and become its details and comments.

mod cell;
mod game;
mod notes;
mod position;
mod replay;
mod row;
mod run;
mod sheet;
mod words;

use once_cell::unsync::OnceCell;

pub use self::cell::{play, read_cell};
use self::game::{Game, Gap, Place};
pub use self::replay::is_first_move;
use self::replay::{MIN_OPENING, legal_from, legal_from_start};
use self::row::{Lead, Log};
use self::run::{Run, Setting, Tail};
use super::lines::Lines;
use super::record_builder::RecordBuilder;
use super::{Output, ReadError, board_string};
use crate::formats::encoding::fold;
use crate::rules::{Position, Square};

/// The length of `8/8/8/8/8/8/8/8`.
const SHORTEST_POSITION: usize = 15;

/// Whether a line's moves open a game, and do not go on from the position `reached`.
pub fn opens_game(line: &str, reached: Option<&Position>) -> bool {
    let run = Run::parse(line, Setting { is_in_game: true, ..Setting::default() });
    let as_new = legal_from_start(run.squares());
    as_new >= MIN_OPENING && reached.is_none_or(|&it| legal_from(it, run.squares()) < as_new)
}

/// Whether a line has a position, or a game after a label.
pub fn has_record(line: &str) -> bool {
    row::find_game(line, Lines::new("")).is_some() || board_string::find(&fold(line)).is_some()
}

/// Reads the plain lines of a text, which other formats may interrupt.
pub struct Reader<'a> {
    text: &'a str,
    game: Option<Game>,
    /// Where the lines begin that have not been given to a game yet.
    notes: usize,
    gap: Gap,
    log: Log,
    false_logs: usize,
    /// How many moves the last line of headings allows to a row.
    most_squares: Option<usize>,
    /// The last game is written with each square's row first.
    has_rows_first: bool,
    /// The plainest way in which the text writes any game. Moves after a looser lead are remarks.
    plainest: OnceCell<Option<Lead>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader {
            text,
            game: None,
            notes: 0,
            gap: Gap::None,
            log: Log::default(),
            false_logs: 0,
            most_squares: None,
            has_rows_first: false,
            plainest: OnceCell::new(),
        }
    }

    /// The text before `at` that no game has taken.
    fn notes(&self, at: usize) -> &'a str {
        &self.text[self.notes.min(at)..at]
    }

    /// Passes over text that another reader has taken, and returns `end`.
    pub const fn skip_to(&mut self, end: usize) -> usize {
        (self.notes, self.gap) = (end, Gap::None);
        end
    }

    /// Hands on the last game, since the plain text ends at `at`.
    pub fn end(&mut self, at: usize, games: &mut Output) -> Result<(), ReadError> {
        let notes = self.notes(at);
        match self.game.take() {
            Some(mut game) => {
                notes::give(notes, &mut game, false);
                games.add(game.builder)
            }
            None => notes::give_to_others(notes, games),
        }
    }

    /// Takes a record that was read from the text between `at` and `end`. Details may stand around it,
    /// and moves may follow it.
    pub fn begin(
        &mut self,
        builder: RecordBuilder,
        at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<&mut Game, ReadError> {
        let mut above = self.notes(at);
        let mut next = Game::default();
        (next.builder, next.start) = (builder, at);
        if let Some(mut last) = self.game.take() {
            let below;
            (below, above) = notes::divide(above, &last);
            notes::give(below, &mut last, false);
            next.is_listed = last.lines == 1 && self.gap == Gap::None;
            games.add(last.builder)?;
        }
        notes::give(above, &mut next, true);
        (self.notes, self.gap) = (end, Gap::None);
        Ok(self.game.insert(next))
    }

    /// Takes the line at `at`, and returns where the next begins. `line` may stop short of its end.
    pub fn take(
        &mut self,
        at: usize,
        line: &'a str,
        games: &mut Output,
    ) -> Result<usize, ReadError> {
        let end = self
            .text
            .len()
            .min(at + line.len() + usize::from(self.text[at + line.len()..].starts_with('\n')));
        if line.trim_start().starts_with('%') {
            return Ok(end);
        }
        let decoded = row::decode_address(line);
        if line.len() >= SHORTEST_POSITION
            && let Some(found) = board_string::find(&fold(&decoded))
        {
            return self.take_position(found, at, end, games).map(|()| end);
        }
        if let Some(spelled) = row::from_rows_first(line) {
            let run = Run::parse(&spelled, Setting::default());
            self.has_rows_first |= legal_from_start(run.squares()) >= MIN_OPENING;
            if self.has_rows_first && self.take_run(&run, at, end, games)? {
                return Ok(end);
            }
        }
        self.has_rows_first = false;
        if let Some(run) = self.log.row(line)
            && self.take_run(&run, at, end, games)?
        {
            return Ok(end);
        }
        let is_cut = !self.text[..end].ends_with('\n');
        let mut run = Run::parse(if is_cut { line } else { &self.text[at..] }, self.setting());
        let first = at;
        // Several games may share a line.
        let mut at = at;
        while self.take_run(&run, at, at + run.length, games)? {
            at = self.notes;
            if at >= end {
                return Ok(self.take_single_squares(at));
            }
            run = Run::parse(&self.text[at..end], Setting::default());
        }
        if at == first && !run.is_empty() {
            self.take_words(&run, &decoded, at, end, games)?;
        }
        Ok(if run.tail == Tail::None { end.max(at + run.length) } else { end })
    }

    /// Takes any lines from `at` on that only have the next square of a game, and returns their end.
    fn take_single_squares(&mut self, at: usize) -> usize {
        match self.game.as_mut().filter(|_| self.gap == Gap::None && self.notes == at) {
            Some(game) => {
                let rest = game.play_single_squares(&self.text[at..]);
                self.skip_to(self.text.len() - rest.len())
            }
            None => at,
        }
    }

    /// Notes that blank lines have been passed over.
    pub fn take_blank(&mut self) {
        self.gap = if self.gap == Gap::None { Gap::Blank } else { self.gap };
        if self.gap == Gap::Supposition {
            self.gap = Gap::Heading;
        }
    }

    const fn setting(&self) -> Setting {
        Setting {
            is_in_game: self.game.is_some(),
            most_squares: self.most_squares,
            has_names: false,
        }
    }

    /// Returns false if the run is no part of a game's moves.
    fn take_run(
        &mut self,
        run: &Run,
        at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<bool, ReadError> {
        let is_close =
            self.gap <= Gap::Blank || self.game.as_ref().is_some_and(|it| it.gap == self.gap);
        let place = match &self.game {
            // A line of asides, a pass or a result.
            Some(_)
                if run.squares == 0 && run.tail == Tail::None && is_close && !run.is_empty() =>
            {
                Place::SameGame
            }
            _ if run.squares == 0 => Place::Remark,
            // `Black: K9` names a player, unless the other moves are written so.
            Some(game)
                if !run.has_real_square && (!is_close || run.names_sides && !game.names_sides) =>
            {
                Place::Remark
            }
            Some(game) => game.place_of(run, self.gap, self.squares_ahead(run, end)),
            None => game::first_place(run, self.squares_ahead(run, end)),
        };
        let (notes, gap) = (self.notes(at), self.gap);
        match (place, &mut self.game) {
            (Place::Remark, _) => return Ok(false),
            (Place::SameGame, Some(game)) => {
                if !notes.is_empty() {
                    notes::give(notes, game, false);
                }
                if run.squares == 0 {
                    run.play(&mut game.builder)
                } else {
                    game.play(run, gap)
                }
                (self.notes, self.gap) = (end, Gap::None);
            }
            _ => {
                if self
                    .log
                    .row(Lines::new(&self.text[at..end]).peek().unwrap_or_default())
                    .is_none()
                {
                    self.log = Log::default();
                }
                let sheet = run.number.and_then(|_| sheet::read(Lines::new(&self.text[at..])));
                let end =
                    sheet.as_ref().map_or(end, |(_, below)| self.text.len() - below.rest.len());
                let game = self.begin(RecordBuilder::default(), at, end, games)?;
                match sheet {
                    Some((entries, _)) => {
                        let setting =
                            Setting { is_in_game: true, most_squares: Some(2), has_names: false };
                        entries
                            .iter()
                            .for_each(|it| game.play(&Run::parse(it, setting), Gap::None));
                    }
                    None => game.play(run, Gap::None),
                }
            }
        }
        Ok(true)
    }

    /// The squares of a run, and of the lines below it as far as they may go on with it.
    fn squares_ahead<'r>(
        &'r self,
        run: &'r Run,
        end: usize,
    ) -> impl Iterator<Item = Option<Square>> + 'r {
        let mut lines = Lines::new(&self.text[end..]);
        let skips_blanks =
            self.gap == Gap::Blank && self.game.as_ref().is_some_and(Game::may_be_double_spaced);
        let is_in_list = run.is_joined || self.game.as_ref().is_some_and(Game::is_one_word);
        let below = std::iter::from_fn(move || {
            let mut next = || {
                let line = if skips_blanks { lines.next_filled() } else { lines.next() }?;
                Some(self.log.row(line).unwrap_or_else(|| Run::parse(line, self.setting())))
            };
            let mut run = next()?;
            // Where prose stands above a line, it may stand between all of them.
            if self.gap == Gap::Prose && run.squares == 0 && run.tail != Tail::None {
                run = next()?;
            }
            let may_open =
                is_in_list || run.number == Some(1) || run.is_joined || run.squares >= MIN_OPENING;
            let opens = may_open && legal_from_start(run.squares().take(1)) > 0;
            (run.squares > 0 && !opens).then(|| run.squares().take(row::SAMPLE).collect::<Vec<_>>())
        });
        run.squares().chain(below.flatten())
    }
}
