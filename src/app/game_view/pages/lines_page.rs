//! The notebook's Lines page: the best lines from the position on show, as the engine finds them.

use crate::app::game_view::button_row::ButtonRow;

use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::notebook::{Page, paint_line};
use crate::app::game_view::thinking_text;
use crate::app::words::messages;
use crate::engine::{BestLine, Thought};
use crate::game::Node;
use crate::gfx::{Font, Painter, Rect};
use crate::pm::control::{ProgressBar, PushButton, State};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key};
use crate::rules::Square;
use crate::session::{Session, ThinkingState};
use crate::text::{speech, thinking as text};

const LINE_HEIGHT: i32 = 18;
const BAR_HEIGHT: i32 = 9;
const GAP: i32 = 3;
const WALK: usize = 0;
const ADD: usize = 1;
const THINK: usize = 2;

pub struct LinesPage {
    /// The first move of the line that the user has picked, which keeps it as the order changes.
    picked: Option<Square>,
    /// The path to the end of the line that was last walked. Walking forward keeps to it, also
    /// where the game or an older variation goes another way.
    walked: Vec<Square>,
    /// How many discs of that path come before the line.
    walked_from: usize,
    buttons: ButtonRow,
}

/// From the top down.
struct Parts {
    heading: Rect,
    list: Rect,
    state: Rect,
    progress: Rect,
    bar: Rect,
    buttons: Rect,
}

impl Parts {
    fn new(area: Rect) -> Parts {
        let (heading, rest) = area.trim(2, 3, 4, GAP).split_top(LINE_HEIGHT + 1);
        let (buttons, rest) = rest.split_bottom(PushButton::SIZE.height);
        let (bar, rest) = rest.trim(0, 0, 0, GAP).split_bottom(BAR_HEIGHT);
        let (progress, rest) = rest.split_bottom(Font::SMALL.height() + 1);
        let (state, list) = rest.split_bottom(LINE_HEIGHT);
        Parts { heading, list: list.trim(0, 0, 0, 1), state, progress, bar, buttons }
    }

    fn row(&self, index: usize) -> Rect {
        let inside = self.list.inset(1);
        let height = inside.height / Thought::MOST_LINES as i32;
        Rect { y: inside.y + index as i32 * height, height, ..inside }
    }
}

fn lines(session: &Session) -> &[BestLine] {
    &session.engine().thinking().thought().lines
}

fn is_running(session: &Session) -> bool {
    matches!(session.engine().thinking().state(), ThinkingState::Working | ThinkingState::Waiting)
}

fn is_enabled(button: usize, session: &Session) -> bool {
    match session.engine().thinking().state() {
        _ if button != THINK => !lines(session).is_empty(),
        ThinkingState::NoMove | ThinkingState::Proved => false,
        _ => session.turn().may_ask_engine(),
    }
}

/// The button that Enter presses.
fn default_button(session: &Session) -> usize {
    if lines(session).is_empty() { THINK } else { WALK }
}

fn button_states(is_focused: bool, session: &Session) -> [State; 3] {
    [WALK, ADD, THINK].map(|button| match is_enabled(button, session) {
        false => State::Disabled,
        true if is_focused && button == default_button(session) => State::Focused,
        true => State::Normal,
    })
}

impl LinesPage {
    pub fn new() -> LinesPage {
        LinesPage { picked: None, walked: Vec::new(), walked_from: 0, buttons: ButtonRow::new() }
    }

    fn selection(&self, lines: &[BestLine]) -> usize {
        lines.iter().position(|line| Some(line.squares[0]) == self.picked).unwrap_or(0)
    }

    fn pick(&mut self, index: usize, lines: &[BestLine]) {
        self.picked = lines.get(index).map(|line| line.squares[0]).or(self.picked);
    }

    fn press(&mut self, button: usize, session: &Session) -> Option<Action> {
        let line = lines(session).get(self.selection(lines(session)));
        match button {
            _ if !is_enabled(button, session) => None,
            WALK => {
                let (path, squares) = (session.turn().node()?.path, line?.squares.clone());
                (self.walked, self.walked_from) = ([&path[..], &squares].concat(), path.len());
                Some(Action::WalkLine(squares))
            }
            ADD => Some(Action::AddLine(line?.squares.clone())),
            _ if is_running(session) => Some(Command::StopThinking.into()),
            _ => Some(Command::Think.into()),
        }
    }

    fn walk_forward(&self, session: &Session) -> Option<Action> {
        let path = session.turn().node()?.path;
        let next = self.walked.get(..=path.len()).filter(|next| next.starts_with(&path));
        let next = next.map(|next| Node::new(session.game(), next.to_vec()));
        Some(match next.filter(|node| path.len() >= self.walked_from && node.is_in_game()) {
            Some(node) => Action::ShowPath(node.path),
            None => Command::WalkForward.into(),
        })
    }
}

impl Page for LinesPage {
    fn follow(&mut self, session: &Session) {
        self.picked.take_if(|_| lines(session).is_empty());
        let think = if is_running(session) { text::stop() } else { text::think() };
        self.buttons.set_labels([text::walk(), text::add(), think]);
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let (parts, lines) = (Parts::new(area), lines(session));
        if let Some(button) = self.buttons.handle(input, parts.buttons) {
            return self.press(button, session);
        }
        match *input {
            Input::KeyDown { key, repeat, .. } => match key {
                Key::Up => self.pick(self.selection(lines).saturating_sub(1), lines),
                Key::Down => self.pick(self.selection(lines) + 1, lines),
                Key::Left => return Some(Command::WalkBack.into()),
                Key::Right => return self.walk_forward(session),
                Key::Enter | Key::Space if !repeat => {
                    return self.press(default_button(session), session);
                }
                _ => {}
            },
            Input::Assist(Assist::Row(row)) => self.pick(row, lines),
            Input::ButtonDown { button: Button::Left, at, clicks, .. } => {
                self.pick((0..lines.len()).find(|&it| parts.row(it).contains(at))?, lines);
                return (clicks == 2).then(|| self.press(WALK, session))?;
            }
            Input::Wheel { at, notches } if area.contains(at) && notches > 0 => {
                return self.walk_forward(session);
            }
            Input::Wheel { at, .. } if area.contains(at) => return Some(Command::WalkBack.into()),
            _ => {}
        }
        None
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let (style, parts, lines) = (BoardStyle::of(session), Parts::new(area), lines(session));
        let standing = |value| thinking_text::standing(value, session.shown().to_move, style);
        let rows = lines.iter().enumerate().map(|(index, line)| {
            let (first, rest) = (line.squares[0], line.squares[1..].iter().copied());
            let name = speech::best_line(first, standing(line.value), messages::squares(rest));
            let is_selected = index == self.selection(lines);
            let pick = [Assist::Focus(parts.list.center()).into(), Assist::Row(index).into()];
            Element::new(Role::ListBoxOption, name, parts.row(index))
                .keyed(first.index())
                .item(index)
                .selected(is_selected)
                .focused_if(is_focused && is_selected)
                .on_focus(pick.clone())
                .on_click(pick)
        });
        let list = Element::new(Role::ListBox, speech::best_lines(), parts.list);
        let value = session.engine().thinking().thought().value();
        let heading = value.and_then(|it| Element::label(&standing(it), parts.heading));
        // The arrow keys go through the lines, so once there are some, the focus is told to be there.
        let states = button_states(is_focused && lines.is_empty(), session);
        let mut elements = Vec::from_iter(heading);
        elements.push(list.counting(lines.len()).with(rows));
        elements.extend(Element::label(&thinking_text::state(session), parts.state));
        elements.extend(self.buttons.describe(parts.buttons, states));
        elements
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, parts, thinking) = (style.theme, Parts::new(area), session.engine().thinking());
        let (thought, side) = (thinking.thought(), session.shown().to_move);
        if let Some(value) = thought.value() {
            paint_line(painter, style, parts.heading, &thinking_text::standing(value, side, style));
        }
        painter.fill(parts.list, theme.window);
        painter.outline(parts.list, theme.shadow);
        for (index, line) in thought.lines.iter().enumerate() {
            let state = State::focused_if(is_focused);
            let selection = (index == self.selection(&thought.lines)).then_some(state);
            let standing = thinking_text::standing(line.value, side, style);
            paint_row(painter, style, parts.row(index), line, &standing, selection);
        }
        paint_line(painter, style, parts.state, &thinking_text::state(session));
        if thinking.state() == ThinkingState::Working && thought.moves > 0 {
            let text = thinking_text::progress(thought);
            let text = Font::SMALL.shorten(&text, parts.progress.width);
            painter.centered_text(parts.progress, &text, Font::SMALL, theme.static_text);
            let (value, total) = (thought.moves_done as i32, thought.moves as i32);
            ProgressBar { value, total }.paint(painter, theme, parts.bar);
        }
        self.buttons.paint(painter, theme, parts.buttons, button_states(is_focused, session));
    }
}

/// The first move with its value, and below it as many of the other moves as there is room for.
fn paint_row(
    painter: &mut Painter,
    style: BoardStyle,
    area: Rect,
    line: &BestLine,
    standing: &str,
    selection: Option<State>,
) {
    let (theme, painter) = (style.theme, &mut painter.clipped(area));
    // As in a list box, monochrome keeps reverse video for what has the focus.
    let is_reversed = selection.is_some_and(|state| !theme.is_mono || state == State::Focused);
    let (title, rest) = area.split_top(LINE_HEIGHT - 1);
    if is_reversed {
        painter.fill(title, theme.selection);
    } else if selection.is_some() {
        painter.outline(title, theme.selection);
    }
    let ink = if is_reversed { theme.selected_text } else { theme.text };
    let (bold, corner) = (Font::SYSTEM.bold(), title.origin().offset(GAP, 0));
    painter.text(corner, &line.squares[0].to_string(), bold, ink);
    painter.text(corner.offset(bold.width("h8") + 3 * GAP, 0), standing, Font::SYSTEM, ink);

    let (font, rest) = (Font::SMALL, rest.trim(GAP, 0, GAP, 0));
    let moves = messages::squares(line.squares[1..].iter().copied());
    let (rows, room) = (font.wrap(&moves, rest.width), (rest.height / font.height()) as usize);
    for (index, row) in rows.iter().take(room).enumerate() {
        let text = if index + 1 == room { rows[index..].join(" ") } else { (*row).to_owned() };
        let corner = rest.origin().offset(0, index as i32 * font.height());
        painter.text(corner, &font.shorten(&text, rest.width), font, theme.text);
    }
}
