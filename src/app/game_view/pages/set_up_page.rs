//! The notebook's page while a position is set up: what a click places, who is to move, and the
//! buttons that change the whole board.

use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::button_row::{self, ButtonRow};
use crate::app::game_view::notebook::Page;
use crate::gfx::{Color, Font, Painter, Point, Rect, Size};
use crate::pm::control::{PushButton, RadioGroup, Response, State, ValueSet};
use crate::pm::description::Element;
use crate::pm::input::{Assist, Input, Key};
use crate::pm::label;
use crate::rules::{Board, Position, Side, Symmetry};
use crate::session::{Edit, Editor, Session};
use crate::text::{Phrase, set_up as text};

/// A button's label, and what it does.
type Button = (Phrase, fn(&Editor) -> Edit);

const TOOLS: [Option<Side>; 3] = [Some(Side::Black), Some(Side::White), None];
const TOOL_PICTURE: Size = Size::new(23, 23);
const BUTTONS: [[Button; 2]; 3] = [
    [
        (text::clear, |it| Edit::Replace(Position { board: Board::EMPTY, ..*it.position() })),
        (text::start, |_| Edit::Replace(Position::start())),
    ],
    [
        (text::rotate, |_| Edit::Transform(Symmetry::QuarterTurnRight)),
        (text::mirror, |_| Edit::Transform(Symmetry::MirrorLeftRight)),
    ],
    [(text::swap, |_| Edit::SwapColors), (text::undo, |_| Edit::Undo)],
];
/// The rows that the focus goes through. The buttons follow these two.
const TOOL_ROW: usize = 0;
const SIDE_ROW: usize = 1;
const ROWS: usize = 2 + BUTTONS.len();
const PROMPT_HEIGHT: i32 = 18;
const GAP: i32 = 4;

pub struct SetUpPage {
    tools: ValueSet,
    sides: RadioGroup,
    buttons: [ButtonRow; BUTTONS.len()],
    row: usize,
    /// Among the buttons.
    column: usize,
}

/// From the top down.
struct Parts {
    tool_prompt: Rect,
    tools: Rect,
    side_prompt: Rect,
    sides: Rect,
    buttons: [Rect; BUTTONS.len()],
    keys: Rect,
}

/// What the letter that is underlined on the page does. It works from the board too.
pub fn edit_for_key(input: &Input, editor: &Editor) -> Option<Edit> {
    if button_row::is_mnemonic(input, text::to_move()) {
        return Some(Edit::ToMove(!editor.position().to_move));
    }
    let mut buttons = BUTTONS.iter().flatten();
    buttons.find(|(label, _)| button_row::is_mnemonic(input, label())).map(|(_, edit)| edit(editor))
}

impl SetUpPage {
    pub fn new() -> SetUpPage {
        SetUpPage {
            tools: ValueSet::new([""; 0], TOOLS.len(), TOOL_PICTURE),
            sides: RadioGroup::new([""; 0], 0),
            buttons: BUTTONS.map(|_| ButtonRow::new()),
            row: TOOL_ROW,
            column: 0,
        }
    }

    fn parts(&self, area: Rect) -> Parts {
        let mut rest = area.inset(GAP);
        let mut take = |height, gap| {
            let row = rest.split_top(height).0;
            rest = rest.trim(0, height + gap, 0, 0);
            row
        };
        Parts {
            tool_prompt: take(PROMPT_HEIGHT, 0),
            tools: take(self.tools.least_size().height, GAP),
            side_prompt: take(PROMPT_HEIGHT, 0),
            sides: take(self.sides.least_size().height, GAP),
            buttons: BUTTONS.map(|_| take(PushButton::SIZE.height, 1)),
            keys: rest.trim(0, GAP, 0, 0),
        }
    }

    const fn state_of(&self, row: usize, is_focused: bool) -> State {
        State::focused_if(is_focused && row == self.row)
    }

    /// For that row among those of buttons.
    fn button_states(&self, index: usize, is_focused: bool, session: &Session) -> [State; 2] {
        let mut states = [State::Normal; 2];
        if index + 1 == BUTTONS.len() && !session.turn().editor().is_some_and(Editor::can_undo) {
            states[1] = State::Disabled;
        }
        if self.state_of(SIDE_ROW + 1 + index, is_focused) == State::Focused {
            states[self.column] = State::Focused;
        }
        states
    }

    fn focus_at(&mut self, at: Point, parts: &Parts) {
        let rows = [parts.tools, parts.sides].into_iter().chain(parts.buttons);
        if let Some((row, area)) = rows.enumerate().find(|(_, area)| area.contains(at)) {
            (self.row, self.column) = (row, self.buttons[0].button_at(at, area).unwrap_or(0));
        }
    }

    fn on_key(&mut self, key: Key, editor: &Editor) -> Option<Edit> {
        let tool = |step| Edit::Tool(TOOLS[(self.tools.selection() + step) % TOOLS.len()]);
        match (self.row, key) {
            (_, Key::Up) => self.row = (self.row + ROWS - 1) % ROWS,
            (_, Key::Down) => self.row = (self.row + 1) % ROWS,
            (TOOL_ROW, Key::Left) => return Some(tool(TOOLS.len() - 1)),
            (TOOL_ROW, Key::Right) => return Some(tool(1)),
            (SIDE_ROW, Key::Left | Key::Right) => {
                return Some(Edit::ToMove(!editor.position().to_move));
            }
            (_, Key::Left | Key::Right) => self.column = 1 - self.column,
            (row, Key::Enter | Key::Space) if row > SIDE_ROW => {
                return Some(BUTTONS[row - SIDE_ROW - 1][self.column].1(editor));
            }
            _ => {}
        }
        None
    }

    fn on_pointer(&mut self, input: &Input, parts: &Parts, editor: &Editor) -> Option<Edit> {
        if self.tools.handle(input, parts.tools) == Response::Changed {
            return Some(Edit::Tool(TOOLS[self.tools.selection()]));
        }
        if self.sides.handle(input, parts.sides) == Response::Changed {
            return Some(Edit::ToMove(Side::BOTH[self.sides.selection()]));
        }
        let mut rows = self.buttons.iter_mut().zip(parts.buttons).zip(BUTTONS);
        rows.find_map(|((row, area), edits)| Some(edits[row.handle(input, area)?].1(editor)))
    }
}

impl Page for SetUpPage {
    fn follow(&mut self, session: &Session) {
        let Some(editor) = session.turn().editor() else { return };
        let names @ [first, second] = Side::BOTH.map(|side| BoardStyle::of(session).name(side));
        if !self.sides.labels().eq(names) {
            self.sides = RadioGroup::new(names, 0).columns(names.len());
            self.tools = ValueSet::new([first, second, text::empty()], TOOLS.len(), TOOL_PICTURE);
        }
        self.sides.select(editor.position().to_move as usize);
        self.tools.select(TOOLS.iter().position(|&tool| tool == editor.tool()).unwrap_or(0));
        for (row, buttons) in self.buttons.iter_mut().zip(BUTTONS) {
            row.set_labels(buttons.map(|(label, _)| label()));
        }
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let editor = session.turn().editor()?;
        let edit = match *input {
            Input::KeyDown { key, .. } => {
                edit_for_key(input, editor).or_else(|| self.on_key(key, editor))
            }
            Input::Assist(Assist::Focus(at)) => {
                self.focus_at(at, &self.parts(area));
                None
            }
            _ => self.on_pointer(input, &self.parts(area), editor),
        };
        edit.map(Action::EditPosition)
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let (parts, state) = (self.parts(area), |row| self.state_of(row, is_focused));
        let mut elements = vec![
            self.tools.describe(parts.tools, state(TOOL_ROW)).labeled(text::tool()),
            self.sides.describe(parts.sides, state(SIDE_ROW)).labeled(text::to_move()),
        ];
        for (index, (row, place)) in self.buttons.iter().zip(parts.buttons).enumerate() {
            elements.extend(row.describe(place, self.button_states(index, is_focused, session)));
        }
        elements.extend(Element::label(&keys(BoardStyle::of(session)), parts.keys));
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
        let (theme, parts) = (style.theme, self.parts(area));
        let state = |row| self.state_of(row, is_focused);
        label::paint(painter, parts.tool_prompt.origin(), text::tool(), theme.static_text);
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let square = self.tools.picture_area(parts.tools, index);
            painter.fill(square, style.square());
            painter.outline(square, Color::Black);
            if let Some(side) = tool {
                style.paint_disc(painter, square.inset(3), side);
            }
        }
        self.tools.paint(painter, theme, parts.tools, state(TOOL_ROW));
        label::paint(painter, parts.side_prompt.origin(), text::to_move(), theme.static_text);
        self.sides.paint(painter, theme, parts.sides, state(SIDE_ROW));

        for (index, (row, place)) in self.buttons.iter().zip(parts.buttons).enumerate() {
            row.paint(painter, theme, place, self.button_states(index, is_focused, session));
        }
        paint_keys(painter, style, parts.keys);
    }
}

fn keys(style: BoardStyle) -> String {
    text::keys(style.name(Side::Black), style.name(Side::White))
}

/// The reminder of the board's keys, if there is room for all of it.
fn paint_keys(painter: &mut Painter, style: BoardStyle, area: Rect) {
    let (font, keys) = (Font::SMALL, keys(style));
    let lines = font.wrap(&keys, area.width);
    if lines.len() as i32 * font.height() <= area.height {
        for (row, line) in (0..).zip(lines) {
            let corner = area.origin().offset(0, row * font.height());
            painter.text(corner, line, font, style.theme.static_text);
        }
    }
}
