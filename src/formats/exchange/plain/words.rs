//! Lines of plain text that begin with words, after which a game may still follow.

use super::game::Gap;
use super::replay::{legal_from, legal_from_start};
use super::row::{self, Lead, Log};
use super::run::{Run, SUPPOSING, Setting, Tail};
use super::{Reader, notes};
use crate::formats::exchange::columns::Heading;
use crate::formats::exchange::lines::Lines;
use crate::formats::exchange::notation::{is_among, tokens};
use crate::formats::exchange::record_builder::RecordBuilder;
use crate::formats::exchange::{Output, ReadError, details};

/// After so many lines that looked like a log's first and were not, no more logs are looked for.
const MOST_FALSE_LOGS: usize = 10_000;
/// No game names more squares.
const MOST_SQUARES: usize = 60;

impl Reader<'_> {
    /// Takes a line that does not begin with moves: a detail, a log's first row, a game after a
    /// label, headings, or prose.
    pub(super) fn take_words(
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
            if !run.has_real_square && self.false_logs < MOST_FALSE_LOGS && Log::may_begin(line) {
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
            if let Some((lead, before, run)) = row::find_game(line, Lines::new(&self.text[end..]))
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
            let mut lines = Lines::new(self.text);
            while let Some(line) = lines.next() {
                if details::of_line(line).is_some() {
                    continue;
                }
                let run = Run::parse(line, Setting::default());
                if run.tail == Tail::None && legal_from_start(run.squares().take(1)) > 0 {
                    return Some(Lead::Heading);
                }
                if let Some((lead, _, run)) = row::find_game(line, lines) {
                    plainest = plainest.min(lead);
                    // The rest of a wrapped game is not a plainer one, whatever square it begins with.
                    (_, lines) = row::wrapped(&run, lines, MOST_SQUARES);
                }
            }
            Some(plainest)
        })
    }
}
