//! Plain text, as people type it: transcripts, lists of moves, scoresheets and positions, among
//! details and remarks.
//!
//! Each line is a run of moves, a position, or a note. Notes wait until it is known which game they
//! belong to, and become its details and comments.

mod game;
mod notes;
mod replay;
mod row;
mod run;
mod sheet;

use once_cell::unsync::OnceCell;

use self::game::{Game, Gap, Place};
pub use self::replay::is_first_move;
use self::replay::{MIN_OPENING, legal_from, legal_from_start};
use self::row::{Lead, Log};
use self::run::{Run, SUPPOSING, Setting, Tail};
use super::board_string::{self, BoardString};
use super::columns::Heading;
use super::lines::Lines;
use super::notation::{is_among, tokens};
use super::record_builder::RecordBuilder;
use super::{Fault, Output, ReadError, details, diagram};
use crate::formats::encoding::fold;
use crate::rules::{Move, Position, Square};

/// Moves may stand so many lines above the position from which they are played.
const MOST_LINES_ABOVE: usize = 3;
/// The length of `8/8/8/8/8/8/8/8`.
const SHORTEST_POSITION: usize = 15;
/// After so many lines that looked like a log's first and were not, no more logs are looked for.
const MOST_FALSE_LOGS: usize = 10_000;

/// A game that a cell of a table holds: a transcript, or a position and perhaps moves.
pub fn read_cell(text: &str) -> RecordBuilder {
    let mut builder = RecordBuilder::default();
    let folded = fold(text);
    match board_string::find(&folded) {
        Some(found) => {
            builder.set_up(found.position);
            play_after_position(found.after, &mut builder);
        }
        None => {
            play(row::from_rows_first(text).as_deref().unwrap_or(text), &mut builder);
            if !builder.has_moves() {
                builder.fail_as_not_a_move(text);
            }
        }
    }
    builder
}

/// Plays text that is known to be moves of this game. A remark in it runs to the end.
pub fn play(mut text: &str, builder: &mut RecordBuilder) {
    if let &[letter, digit] = text.as_bytes()
        && let Some(square) = Square::from_chars(letter.into(), digit.into())
    {
        return builder.play(Move::Place(square));
    }
    while !text.is_empty() {
        let run =
            Run::parse(text, Setting { is_in_game: builder.has_moves(), ..Setting::default() });
        run.play(builder);
        text = &text[run.length..];
        if run.tail != Tail::None {
            return builder.remark(text);
        }
    }
}

/// Whether a line's moves open a game, and do not go on from the position `reached`.
pub fn opens_game(line: &str, reached: Option<&Position>) -> bool {
    let run = Run::parse(line, Setting { is_in_game: true, ..Setting::default() });
    let as_new = legal_from_start(run.squares());
    as_new >= MIN_OPENING && reached.is_none_or(|&it| legal_from(it, run.squares()) < as_new)
}

/// Whether a line has a position, or a game after a label.
pub fn has_record(line: &str) -> bool {
    row::find_game(line).is_some() || board_string::find(&fold(line)).is_some()
}

/// After a position in OBF, `g8:+18; h1:+12` are alternatives with their scores, and `%` begins a
/// comment on the file.
fn play_after_position(text: &str, builder: &mut RecordBuilder) {
    let after_square = text.trim_start_matches([';', ' ', '\t']).get(2..);
    if after_square.is_some_and(|it| it.trim_start().starts_with(':')) {
        return;
    }
    let text = text.split('%').next().unwrap_or(text);
    match row::find_moves(text).filter(|run| run.squares > 1 || run.tail == Tail::None) {
        Some(run) => run.play(builder),
        None if diagram::is_caption(text) || !text.contains(char::is_alphabetic) => {}
        None => builder.remark(text.trim_start_matches([';', ',', ' '])),
    }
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
            None => notes::told_game(notes).map_or(Ok(()), |fault| games.add_fault(fault)),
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

    /// Like [`Reader::begin`] for a position, which may be a picture of the game above, or the start
    /// for moves just above it.
    pub fn begin_at_position(
        &mut self,
        mut builder: RecordBuilder,
        mut at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<(), ReadError> {
        let notes = self.notes(at);
        if let Some(game) = self.game.as_mut().filter(|it| it.lines > 0 && !builder.has_moves())
            && game.builder.position().is_some_and(|it| Some(it.board) == builder.board())
            && !self.text[at..end].trim_end().bytes().all(|it| it != b'\n')
        {
            notes::give(notes, game, false);
            self.notes = end;
            return Ok(());
        }
        let faulty =
            self.game.as_ref().filter(|it| it.lines == 1 && it.builder.position().is_none());
        let from = faulty.map_or(self.notes.min(at), |game| game.start);
        let mut lines = self.text[from..at].trim_end().rsplit('\n').take(MOST_LINES_ABOVE);
        if let Some(&start) = builder.position().filter(|_| !builder.has_moves())
            && let Some((line, run)) =
                lines.find_map(|it| Some((it, row::find_moves(it.split('%').next()?)?)))
            && run.squares > 1
            && legal_from(start, run.squares()) == run.squares
        {
            run.play(&mut builder);
            at = line.as_ptr().addr() - self.text.as_ptr().addr();
            self.game.take_if(|game| game.start >= at);
        }
        self.begin(builder, at, end, games).map(drop)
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
            Some(game) if run.named == 0 && (!is_close || run.names_sides && !game.names_sides) => {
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

    /// Takes a line that does not begin with moves: a detail, a log's first row, a game after a
    /// label, headings, or prose.
    fn take_words(
        &mut self,
        run: &Run,
        line: &str,
        at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<(), ReadError> {
        if let Some(details) = details::of_line(line) {
            let announces = details == [(Heading::Comment, "")];
            self.gap = if announces { Gap::Supposition } else { Gap::Heading };
            return Ok(());
        } else if run.squares > 0 && self.gap >= Gap::Heading && run.tail == Tail::None {
            return Ok(());
        }
        if tokens(line).any(|token| token.is_move()) {
            if run.named == 0 && self.false_logs < MOST_FALSE_LOGS && Log::may_begin(line) {
                if let Some(log) = Log::begin(Lines::new(&self.text[at..]))
                    && let Some(first) = log.row(line)
                {
                    self.begin(RecordBuilder::default(), at, end, games)?.play(&first, Gap::None);
                    self.log = log;
                    return Ok(());
                }
                self.false_logs += 1;
            }
            if let Some(game) = self.game.as_mut().filter(|it| it.lines == 0)
                && let Some(run) = row::find_moves(line).filter(|it| it.tail == Tail::None)
                && game.builder.position().is_some_and(|&it| {
                    legal_from(it, run.squares()) > legal_from_start(run.squares())
                })
            {
                return self.take_run(&run, at, end, games).map(drop);
            }
            if let Some((lead, before, run)) = row::find_game(line)
                && (lead == Lead::Heading
                    || run.squares >= row::WHOLE_GAME
                    || self.plainest() >= Some(lead))
            {
                self.most_squares = None;
                let game = self.begin(RecordBuilder::default(), at, end, games)?;
                notes::give(before.trim_end_matches([' ', ':', ',', ';', '(', '"']), game, true);
                game.play(&run, Gap::None);
                return Ok(());
            }
        } else if let Some(moves) = row::moves_under(line) {
            self.most_squares = Some(moves);
        }
        let is_announcing = line.trim_end().ends_with([':', '：']);
        self.gap = match is_announcing {
            true if tokens(line).any(|it| is_among(it.text, SUPPOSING)) => Gap::Supposition,
            true => Gap::Heading,
            false => Gap::Prose,
        };
        Ok(())
    }

    fn plainest(&self) -> Option<Lead> {
        *self.plainest.get_or_init(|| {
            let mut plainest = Lead::Sentence;
            for line in self.text.lines().filter(|line| details::of_line(line).is_none()) {
                let run = Run::parse(line, Setting::default());
                if run.tail == Tail::None && legal_from_start(run.squares().take(1)) > 0 {
                    return Some(Lead::Heading);
                }
                plainest = row::find_game(line).map_or(plainest, |found| plainest.min(found.0));
            }
            Some(plainest)
        })
    }

    /// A position on one line, and the moves before or after it.
    fn take_position(
        &mut self,
        found: BoardString,
        at: usize,
        end: usize,
        games: &mut Output,
    ) -> Result<(), ReadError> {
        let mut builder = RecordBuilder::default();
        match found.position {
            Err(Fault::NoSideToMove(board)) => {
                builder =
                    diagram::position(*board, diagram::side_below(Lines::new(&self.text[end..])));
            }
            position => builder.set_up(position),
        }
        let start = builder.position().copied();
        match row::find_moves(found.before) {
            Some(run) if start.is_some_and(|it| legal_from(it, run.squares()) == run.squares) => {
                run.play(&mut builder)
            }
            _ if row::is_heading(found.before) && !found.before.contains(char::is_alphabetic)
                || diagram::is_caption(found.before) => {}
            _ => builder.preface(found.before.trim()),
        }
        play_after_position(found.after, &mut builder);
        self.begin_at_position(builder, at, end, games)
    }
}
