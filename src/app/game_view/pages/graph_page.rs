//! The notebook's Graph page: the review of the game, which fills in as its moves are judged.
//!
//! In a person's own game it leads with their three most telling mistakes and their habit. The
//! whole list of both sides' mistakes is a button away.

use super::graph::Graph;
use super::graph_foot::{Foot, FootButton};
use super::graph_text;
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::notebook::{Page, paint_line};
use crate::app::game_view::thinking_text;
use crate::engine::Verdict;
use crate::engine::coach::Theme;
use crate::game::GameId;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{Column, ListBox, Response, State};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Button, Input, Key};
use crate::rules::Side;
use crate::session::Session;
use crate::text::{review, speech};

const LINE_HEIGHT: i32 = 19;
const SMALL_LINE_HEIGHT: i32 = Font::SMALL.height() + 1;
const GAP: i32 = 4;
/// Three rows in the small font, and their headings.
const SHORT_LIST_HEIGHT: i32 = ListBox::height_for(0) + 4 * Font::SMALL.height() + 2 * GAP;
/// A habit takes up to two lines, and the decisive move one.
const SUMMARY_LINES: i32 = 3;

pub struct GraphPage {
    /// An entry for each disc placed.
    verdicts: Vec<Option<Verdict>>,
    /// The rows of the list: each mistake on show, after so many discs.
    rows: Vec<(usize, Verdict)>,
    decisive: Option<Verdict>,
    /// The game whose whole list has been asked for.
    shows_all_of: Option<GameId>,
    shows_three: bool,
    list: ListBox,
    /// The headings of the list and the names of the sides, which decide its columns.
    words: [&'static str; 5],
    foot: Foot,
    is_dragging: bool,
}

/// From the top down.
struct Parts {
    heading: Rect,
    graph: Rect,
    list: Rect,
    summary: Rect,
    foot: Rect,
}

impl GraphPage {
    pub fn new() -> GraphPage {
        GraphPage {
            verdicts: Vec::new(),
            rows: Vec::new(),
            decisive: None,
            shows_all_of: None,
            shows_three: false,
            list: ListBox::supplied(0),
            words: Default::default(),
            foot: Foot::default(),
            is_dragging: false,
        }
    }

    fn parts(&self, area: Rect, session: &Session) -> Parts {
        let (foot, rest) = area.trim(2, 3, 4, 2).split_bottom(self.foot.height());
        let lines = if self.shows_three { SUMMARY_LINES } else { SUMMARY_LINES - 1 };
        let lines = if self.foot.is_review_done() { lines } else { 0 };
        let (summary, rest) = rest.split_bottom(lines * SMALL_LINE_HEIGHT + 2);
        let list_height = if self.shows_three { SHORT_LIST_HEIGHT } else { rest.height / 2 };
        let (list, rest) = rest.split_bottom(list_height);
        let has_two_lines = self.standing(session, BoardStyle::of(session)).len() > 1;
        let (heading, graph) =
            rest.split_top(if has_two_lines { 2 * SMALL_LINE_HEIGHT } else { LINE_HEIGHT });
        Parts { heading, graph: graph.trim(0, 0, 0, GAP), list, summary, foot }
    }

    fn fit_to_words(&mut self, style: BoardStyle) {
        let [black, white] = Side::BOTH.map(|side| style.name(side));
        let middle = if self.shows_three { review::kind() } else { review::side() };
        let words = [review::move_number(), middle, review::cost(), black, white];
        if std::mem::replace(&mut self.words, words) != words {
            let (font, cells) = match self.shows_three {
                true => (Font::SMALL, Theme::ALL.map(graph_text::kind).to_vec()),
                false => (Font::SYSTEM, vec![black, white]),
            };
            self.list = ListBox::supplied(0).font(font).columns([
                Column::new(review::move_number(), 0)
                    .with_room_for([review::numbered_move(60, "h8")]),
                Column::new(middle, 0).with_room_for(cells),
                Column::new(review::cost(), 0).right(),
            ]);
        }
    }

    /// Where Enter leads: to the decisive mistake, or else to the costliest.
    fn chief_mistake(&self) -> Option<usize> {
        let rank = |(_, it): &&(usize, Verdict)| (Some(*it) == self.decisive, it.loss());
        self.rows.iter().max_by_key(rank).map(|&(discs, _)| discs)
    }

    fn handle_key(&self, key: Key, session: &Session) -> Option<Action> {
        let (mut rows, shown) = (self.rows.iter().map(|&(discs, _)| discs), place(session).0);
        Some(match key {
            Key::Enter | Key::Space if self.foot.offers_review() => Command::Analyze.into(),
            Key::Enter | Key::Space => Action::Show(self.chief_mistake()?),
            Key::Left => Command::WalkBack.into(),
            Key::Right => Command::WalkForward.into(),
            Key::Up if self.shows_three => Action::Show(rows.rfind(|&it| it < shown)?),
            // From the end of the game, where a review is begun, the next mistake is the first.
            Key::Down if self.shows_three => {
                Action::Show(rows.find(|&it| it > shown || !session.turn().is_reviewing())?)
            }
            Key::Up => Command::PreviousMistake.into(),
            Key::Down => Command::NextMistake.into(),
            Key::Home | Key::PageUp => Action::Show(rows.next()?),
            Key::End | Key::PageDown => Action::Show(rows.next_back()?),
            _ => return None,
        })
    }

    /// The move that the pointer picks by pressing in the graph or dragging along it.
    fn drag(&mut self, input: &Input, graph: Rect) -> Option<usize> {
        match *input {
            Input::ButtonDown { button: Button::Left, at, .. } => {
                self.is_dragging = graph.contains(at)
            }
            Input::PointerMove { .. } => {}
            Input::ButtonUp { .. } | Input::Deactivate => self.is_dragging = false,
            _ => return None,
        }
        let at = input.position().filter(|_| self.is_dragging)?;
        Some(Graph { area: graph, verdicts: &self.verdicts }.move_at(at.x))
    }

    /// Who is ahead in the position on show, in up to two lines.
    fn standing(&self, session: &Session, style: BoardStyle) -> Vec<String> {
        let ((discs, is_on_main_line), position) = (place(session), session.shown());
        if position.is_over() {
            return graph_text::result(&position, style);
        } else if !is_on_main_line {
            return vec![review::in_variation().to_owned()];
        }
        let verdict = |index: Option<usize>| *self.verdicts.get(index?)?;
        let before_next = verdict(Some(discs)).map(|it| (it.side(), it.best.value));
        let after_last = verdict(discs.checked_sub(1)).map(|it| (it.side(), it.played.value));
        let known = before_next.or(after_last).into_iter();
        known.map(|(side, value)| thinking_text::standing(value, side, style)).collect()
    }

    /// The sentences below the list, once the review is done.
    fn summary(&self, session: &Session, style: BoardStyle) -> Vec<String> {
        if !self.foot.is_review_done() {
            return Vec::new();
        }
        let index = self.verdicts.iter().position(|it| it.is_some() && *it == self.decisive);
        let decided = index.zip(self.decisive).map(|(index, it)| {
            review::decided_by(review::numbered_move(index + 1, it.played.square))
        });
        if self.shows_three {
            let habit = session.engine().debrief().habit().map(graph_text::habit);
            let praise = self.rows.is_empty().then(|| review::no_own_mistakes().to_owned());
            return habit.or(praise).into_iter().chain(decided).collect();
        }
        let undecided =
            if self.rows.is_empty() { review::no_mistakes() } else { review::not_decided() };
        let so_far = &self.verdicts[..place(session).0.min(self.verdicts.len())];
        vec![decided.unwrap_or_else(|| undecided.to_owned()), graph_text::totals(so_far, style)]
    }

    fn row_text(&self, row: usize, session: &Session, style: BoardStyle) -> String {
        self.rows.get(row).map_or_else(String::new, |(discs, verdict)| {
            let played = review::numbered_move(discs + 1, verdict.played.square);
            let middle = match self.shows_three {
                true => session.engine().debrief().theme_of(verdict).map_or("", graph_text::kind),
                false => style.name(verdict.side()),
            };
            format!("{played}\t{middle}\t{}", verdict.loss())
        })
    }

    fn list_state(&self, is_focused: bool) -> State {
        State::focused_if(is_focused && !self.foot.offers_review())
    }
}

impl Page for GraphPage {
    fn follow(&mut self, session: &Session) {
        let (game, debrief) = (session.game(), session.engine().debrief());
        self.shows_three = debrief.side().is_some() && self.shows_all_of != Some(game.id);
        self.fit_to_words(BoardStyle::of(session));
        self.foot.follow(session, self.shows_three);
        self.verdicts = game.review.verdicts(&game.line);
        // A side that erred and then won on time, or by resignation, was not beaten by its error.
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let decisive = game.review.decisive_mistake(&game.line);
        self.decisive =
            decisive.filter(|it| self.foot.is_review_done() && Some(it.side()) != winner);
        let telling = debrief.telling();
        let is_listed =
            |it: &Verdict| if self.shows_three { telling.contains(it) } else { it.is_mistake() };
        let judged = self.verdicts.iter().enumerate().filter_map(|(discs, &it)| Some((discs, it?)));
        self.rows = judged.filter(|(_, verdict)| is_listed(verdict)).collect();
        self.list.set_count(self.rows.len());
        let shown = place(session);
        match self.rows.iter().position(|&(discs, _)| (discs, true) == shown) {
            // Selecting scrolls, which would undo the user's own scrolling.
            Some(row) if self.list.selection() == Some(row) => {}
            Some(row) => self.list.select(row),
            None => self.list.deselect(),
        }
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let parts = self.parts(area, session);
        if let Some(button) = self.foot.handle(input, parts.foot, session) {
            match button {
                FootButton::ShowAll => self.shows_all_of = Some(session.game().id),
                FootButton::ShowThree => self.shows_all_of = None,
                _ => {}
            }
            return button.action(session);
        }
        match *input {
            Input::KeyDown { key, .. } => return self.handle_key(key, session),
            Input::KeyUp { .. } | Input::Text(_) => return None,
            Input::Wheel { at, notches } if parts.graph.contains(at) => {
                let discs = place(session).0;
                return Some(Action::Show(discs.saturating_add_signed(notches as isize)));
            }
            _ => {}
        }
        if self.list.handle(input, parts.list, ListBox::STORED) == Response::Changed {
            return Some(Action::Show(self.rows.get(self.list.selection()?)?.0));
        }
        self.drag(input, parts.graph).map(Action::Show)
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let (style, parts) = (BoardStyle::of(session), self.parts(area, session));
        let row_text = |row| self.row_text(row, session, style);
        let list = self.list.describe(parts.list, self.list_state(is_focused), &row_text);
        let sentences = self.summary(session, style);
        let summary: Vec<_> = sentences.iter().map(|it| it.trim_end_matches('.')).collect();
        let elements = [
            Element::label(&self.standing(session, style).join(" "), parts.heading),
            Some(Element::new(Role::Image, speech::review_graph(), parts.graph)),
            Some(list.named(speech::mistakes())),
            Element::label(&summary.join(". "), parts.summary),
        ];
        let foot = self.foot.describe(parts.foot, is_focused, session);
        elements.into_iter().flatten().chain(foot).collect()
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, parts, discs) = (style.theme, self.parts(area, session), place(session).0);
        match &self.standing(session, style)[..] {
            [line] => paint_line(painter, style, parts.heading, line),
            lines => paint_small_lines(painter, style, parts.heading, lines),
        }
        let graph = Graph { area: parts.graph, verdicts: &self.verdicts };
        graph.paint(painter, style, discs, self.decisive);
        let row_text = |row| self.row_text(row, session, style);
        self.list.paint(painter, theme, parts.list, self.list_state(is_focused), &row_text);
        let summary = self.summary(session, style);
        paint_small_lines(painter, style, parts.summary.trim(0, 1, 0, 0), &summary);
        self.foot.paint(painter, theme, parts.foot, is_focused, session);
    }
}

fn paint_small_lines(painter: &mut Painter, style: BoardStyle, area: Rect, sentences: &[String]) {
    let lines = sentences.iter().flat_map(|sentence| Font::SMALL.wrap(sentence, area.width));
    for (index, line) in (0..).zip(lines) {
        let row = Rect { y: area.y + index * SMALL_LINE_HEIGHT, height: SMALL_LINE_HEIGHT, ..area };
        painter.centered_text(row, line, Font::SMALL, style.theme.static_text);
    }
}

/// How many discs of the main line lead to the position on show, and whether it is on that line.
fn place(session: &Session) -> (usize, bool) {
    session
        .turn()
        .node()
        .map_or((0, false), |node| (node.main_line_discs(), node.is_on_main_line()))
}
