//! The notebook's Graph page: the review of the game, which fills in as its moves are judged.

use super::graph::Graph;
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::button_row::is_mnemonic;
use crate::app::game_view::notebook::{Page, paint_line};
use crate::app::game_view::thinking_text;
use crate::engine::{Value, Verdict};
use crate::gfx::{Painter, Rect};
use crate::pm::control::{Column, ListBox, ProgressBar, PushButton, Response, State};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Button, Input, Key};
use crate::rules::Side;
use crate::session::Session;
use crate::text::{review, speech};

const LINE_HEIGHT: i32 = 18;
const GAP: i32 = 4;

pub struct GraphPage {
    /// An entry for each disc placed.
    verdicts: Vec<Option<Verdict>>,
    /// The rows of the list: each mistake, after so many discs.
    mistakes: Vec<(usize, Verdict)>,
    decisive: Option<Verdict>,
    list: ListBox,
    /// The headings of the list and the names of the sides, which decide its columns.
    words: [&'static str; 5],
    start_button: PushButton,
    is_dragging: bool,
}

/// From the top down.
struct Parts {
    heading: Rect,
    graph: Rect,
    list: Rect,
    /// The button, then the progress bar, and at last the summary.
    foot: Rect,
}

impl Parts {
    fn new(area: Rect) -> Parts {
        let (heading, rest) = area.trim(2, 3, 4, 2).split_top(LINE_HEIGHT + 1);
        let (foot, rest) = rest.split_bottom(2 * LINE_HEIGHT);
        let (graph, list) = rest.split_top(rest.height * 2 / 5);
        Parts { heading, graph, list: list.trim(0, GAP, 0, 2), foot }
    }

    const fn control(&self) -> Rect {
        self.foot.trim(0, GAP, 0, GAP)
    }
}

impl GraphPage {
    pub fn new() -> GraphPage {
        GraphPage {
            verdicts: Vec::new(),
            mistakes: Vec::new(),
            decisive: None,
            list: ListBox::supplied(0),
            words: Default::default(),
            start_button: PushButton::new(review::analyze()).as_default(),
            is_dragging: false,
        }
    }

    fn is_complete(&self) -> bool {
        !self.verdicts.is_empty() && self.verdicts.iter().all(Option::is_some)
    }

    fn shows_button(&self, session: &Session) -> bool {
        !self.is_complete() && !session.engine().is_analyzing()
    }

    /// The list's state, and the button's if that shows.
    fn states(&self, is_focused: bool, session: &Session) -> (State, Option<State>) {
        let focus = State::focused_if(is_focused);
        match self.shows_button(session) {
            true if session.turn().can_review_game() => (State::Normal, Some(focus)),
            true => (State::Normal, Some(State::Disabled)),
            false => (focus, None),
        }
    }

    fn progress(&self) -> ProgressBar {
        let value = self.verdicts.iter().flatten().count() as i32;
        ProgressBar { value, total: self.verdicts.len() as i32 }
    }

    fn fit_to_words(&mut self, style: BoardStyle) {
        let [black, white] = Side::BOTH.map(|side| style.name(side));
        let words = [review::move_number(), review::side(), review::cost(), black, white];
        if std::mem::replace(&mut self.words, words) != words {
            self.list = ListBox::supplied(0).columns([
                Column::new(review::move_number(), 0)
                    .with_room_for([review::numbered_move(60, "h8")]),
                Column::new(review::side(), 0).with_room_for([black, white]),
                Column::new(review::cost(), 0).right(),
            ]);
            self.start_button.set_label(review::analyze());
        }
    }

    /// Where Enter leads: to the decisive mistake, or else to the costliest.
    fn chief_mistake(&self) -> Option<usize> {
        let rank = |(_, it): &&(usize, Verdict)| (Some(*it) == self.decisive, it.loss());
        self.mistakes.iter().max_by_key(rank).map(|&(discs, _)| discs)
    }

    fn handle_key(&mut self, key: Key, session: &Session) -> Option<Action> {
        let rows = &self.mistakes;
        Some(match key {
            Key::Enter | Key::Space if self.shows_button(session) => Command::Analyze.into(),
            Key::Enter | Key::Space => Action::Show(self.chief_mistake()?),
            Key::Left => Command::WalkBack.into(),
            Key::Right => Command::WalkForward.into(),
            Key::Up => Command::PreviousMistake.into(),
            Key::Down => Command::NextMistake.into(),
            Key::Home | Key::PageUp => Action::Show(rows.first()?.0),
            Key::End | Key::PageDown => Action::Show(rows.last()?.0),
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

    /// Who is ahead in the position on show.
    fn standing(&self, session: &Session, style: BoardStyle) -> Option<String> {
        let ((discs, is_on_main_line), position) = (place(session), session.shown());
        let result = position.is_over().then(|| (position.to_move, Value::at_end(&position)));
        let verdict = |index: Option<usize>| *self.verdicts.get(index?)?;
        if !is_on_main_line && result.is_none() {
            return Some(review::in_variation().to_owned());
        }
        let before_next = verdict(Some(discs)).map(|it| (it.side(), it.best.value));
        let after_last = verdict(discs.checked_sub(1)).map(|it| (it.side(), it.played.value));
        let (side, value) = result.or(before_next).or(after_last)?;
        Some(thinking_text::standing(value, side, style))
    }

    fn summary(&self, style: BoardStyle) -> [String; 2] {
        let decisive = self.mistakes.iter().find(|&&(_, it)| Some(it) == self.decisive);
        let outcome = match decisive {
            Some((discs, it)) => {
                review::decided_by(review::numbered_move(discs + 1, it.played.square))
            }
            None if self.mistakes.is_empty() => review::no_mistakes().to_owned(),
            None => review::not_decided().to_owned(),
        };
        let [black, white] = Side::BOTH.map(|side| {
            let own = self.mistakes.iter().filter(|(_, it)| it.side() == side);
            own.map(|(_, it)| it.loss()).sum::<i32>()
        });
        [outcome, review::totals(style.name(Side::Black), black, style.name(Side::White), white)]
    }

    fn row_text(&self, row: usize, style: BoardStyle) -> String {
        self.mistakes.get(row).map_or_else(String::new, |(discs, verdict)| {
            let played = review::numbered_move(discs + 1, verdict.played.square);
            format!("{played}\t{}\t{}", style.name(verdict.side()), verdict.loss())
        })
    }
}

impl Page for GraphPage {
    fn follow(&mut self, session: &Session) {
        let game = session.game();
        self.fit_to_words(BoardStyle::of(session));
        self.verdicts = game.review.verdicts(&game.line);
        self.decisive = game.review.decisive_mistake(&game.line);
        let judged = self.verdicts.iter().enumerate().filter_map(|(discs, &it)| Some((discs, it?)));
        self.mistakes = judged.filter(|(_, verdict)| verdict.is_mistake()).collect();
        self.list.set_count(self.mistakes.len());
        let shown = place(session);
        match self.mistakes.iter().position(|&(discs, _)| (discs, true) == shown) {
            // Selecting scrolls, which would undo the user's own scrolling.
            Some(row) if self.list.selection() == Some(row) => {}
            Some(row) => self.list.select(row),
            None => self.list.deselect(),
        }
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let parts = Parts::new(area);
        match *input {
            _ if self.shows_button(session) && is_mnemonic(input, review::analyze()) => {
                return Some(Command::Analyze.into());
            }
            Input::KeyDown { key, .. } => return self.handle_key(key, session),
            Input::KeyUp { .. } | Input::Text(_) => return None,
            Input::Wheel { at, notches } if parts.graph.contains(at) => {
                let discs = place(session).0;
                return Some(Action::Show(discs.saturating_add_signed(notches as isize)));
            }
            _ => {}
        }
        if self.shows_button(session)
            && self.start_button.handle(input, parts.control()) == Response::Pressed
        {
            return Some(Command::Analyze.into());
        }
        if self.list.handle(input, parts.list, ListBox::STORED) == Response::Changed {
            return Some(Action::Show(self.mistakes.get(self.list.selection()?)?.0));
        }
        self.drag(input, parts.graph).map(Action::Show)
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let (style, parts) = (BoardStyle::of(session), Parts::new(area));
        let (list_state, button_state) = self.states(is_focused, session);
        let standing = self.standing(session, style).unwrap_or_default();
        let list = self.list.describe(parts.list, list_state, &|row| self.row_text(row, style));
        let foot = match button_state {
            Some(state) => self.start_button.describe(parts.control(), state),
            None if self.is_complete() => {
                Element::new(Role::Label, self.summary(style).join(". "), parts.foot)
            }
            None => self.progress().describe(parts.control()).named(speech::progress()),
        };
        let graph = Element::new(Role::Image, speech::review_graph(), parts.graph);
        let parts = [Element::label(&standing, parts.heading), Some(graph)];
        parts.into_iter().flatten().chain([list.named(speech::mistakes()), foot]).collect()
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, parts, discs) = (style.theme, Parts::new(area), place(session).0);
        paint_line(
            painter,
            style,
            parts.heading,
            &self.standing(session, style).unwrap_or_default(),
        );
        Graph { area: parts.graph, verdicts: &self.verdicts }.paint(
            painter,
            style,
            discs,
            self.decisive,
        );
        let (list_state, button_state) = self.states(is_focused, session);
        self.list.paint(painter, theme, parts.list, list_state, &|row| self.row_text(row, style));
        if let Some(state) = button_state {
            self.start_button.paint(painter, theme, parts.control(), state);
        } else if self.is_complete() {
            let lines = <[Rect; 2]>::from(parts.foot.split_top(LINE_HEIGHT));
            for (line, text) in lines.into_iter().zip(self.summary(style)) {
                paint_line(painter, style, line, &text);
            }
        } else {
            self.progress().paint(painter, theme, parts.control().trim(0, 3, 0, 3));
        }
    }
}

/// How many discs of the main line lead to the position on show, and whether it is on that line.
fn place(session: &Session) -> (usize, bool) {
    session
        .turn()
        .node()
        .map_or((0, false), |node| (node.main_line_discs(), node.is_on_main_line()))
}
