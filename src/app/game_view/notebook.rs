//! The notebook beside the board. It is modeless, and each page follows the game.

use super::pages::games_page::GamesPage;
use super::pages::graph_page::GraphPage;
use super::pages::lines_page::LinesPage;
use super::pages::moves_page::MovesPage;
use super::pages::set_up_page::SetUpPage;
use super::pages::text_page::{self, TextPage};
use super::pages::why_page;
use super::step_buttons::{self, StepButtons};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::gfx::{Font, Painter, Point, Rect};
use crate::manual::topic;
use crate::pm::control::{Notebook, Response, State};
use crate::pm::description::Element;
use crate::pm::input::{Assist, Input, Key, Modifiers};
use crate::session::Session;
use crate::text::{explain, games_page, review, set_up, thinking, training};

/// In a room as wide as the first, the moves stay on show in a column as wide as the second.
const WIDE_ROOM: i32 = 500;
const MOVES_WIDTH: i32 = 190;
const GAP: i32 = 4;

/// What shares the notebook's room.
struct Parts {
    /// The Moves page, while it stands beside another.
    moves: Option<Rect>,
    book: Rect,
    steps: Option<Rect>,
}

/// What is on a page. `area` is the part of it that is free.
pub trait Page {
    /// Called after every event.
    fn follow(&mut self, session: &Session);

    /// Moves the focus within the page. If it cannot, the focus goes to the page's tab.
    fn take_tab(&mut self, _is_backwards: bool) -> bool {
        false
    }

    /// Gets the pointer while it is on top, and the keys while it also has the focus.
    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action>;

    /// All that `paint` shows, for a screen reader.
    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element>;

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageId {
    Moves,
    Graph,
    Lines,
    Games,
    Exercise,
    SetUp,
    Why,
}

impl PageId {
    /// In the order of their tabs, which is that of the variants.
    const ALL: [PageId; 7] = [
        PageId::Moves,
        PageId::Graph,
        PageId::Lines,
        PageId::Games,
        PageId::Exercise,
        PageId::SetUp,
        PageId::Why,
    ];

    fn new_page(self) -> Box<dyn Page> {
        match self {
            PageId::Moves => Box::new(MovesPage::new()),
            PageId::Graph => Box::new(GraphPage::new()),
            PageId::Lines => Box::new(LinesPage::new()),
            PageId::Games => Box::new(GamesPage::new()),
            PageId::Exercise => Box::new(TextPage::new(text_page::of_exercise)),
            PageId::Why => Box::new(TextPage::new(why_page::content)),
            PageId::SetUp => Box::new(SetUpPage::new()),
        }
    }

    fn tab(self) -> &'static str {
        match self {
            PageId::Moves => review::moves(),
            PageId::Graph => review::graph(),
            PageId::Lines => thinking::tab(),
            PageId::Games => games_page::tab(),
            PageId::Exercise => training::tab(),
            PageId::SetUp => set_up::tab(),
            PageId::Why => explain::tab(),
        }
    }

    const fn topic(self) -> u16 {
        match self {
            PageId::Moves => topic::MOVE_LIST,
            PageId::Graph => topic::ANALYZE,
            PageId::Lines => topic::THINK,
            PageId::Games => topic::GAMES_PAGE,
            PageId::Exercise => topic::EXERCISE,
            PageId::SetUp => topic::SET_UP,
            PageId::Why => topic::REASONS,
        }
    }

    /// Whether the page has a tab now. With none, the notebook is closed.
    fn is_offered(self, session: &Session) -> bool {
        let turn = session.turn();
        match self {
            PageId::Exercise => turn.attempt().is_some(),
            PageId::SetUp => turn.editor().is_some(),
            PageId::Why => why_page::is_offered(session),
            _ if turn.is_game_hidden() => false,
            PageId::Moves | PageId::Graph | PageId::Lines | PageId::Games => {
                session.settings().view.move_list
            }
        }
    }
}

pub struct SideNotebook {
    control: Notebook,
    steps: StepButtons,
    pages: [Box<dyn Page>; PageId::ALL.len()],
    /// The pages that have tabs.
    offered: Vec<PageId>,
    wanted: PageId,
    /// The page that is wanted again when the Why page goes.
    before_why: PageId,
    /// An explanation had been asked for after the last event.
    was_asked: bool,
    /// While the notebook has the focus, it is on the tab and not in the page.
    is_on_tab: bool,
}

impl SideNotebook {
    pub fn new() -> SideNotebook {
        SideNotebook {
            control: Notebook::new([""; 0]),
            steps: StepButtons::new(),
            pages: PageId::ALL.map(PageId::new_page),
            offered: Vec::new(),
            wanted: PageId::Moves,
            before_why: PageId::Moves,
            was_asked: false,
            is_on_tab: false,
        }
    }

    /// The page on top, while the notebook is open.
    pub fn top(&self) -> Option<PageId> {
        self.offered.get(self.control.page()).copied()
    }

    pub fn topic(&self) -> Option<u16> {
        self.top().map(PageId::topic)
    }

    /// The page that is on top whenever it is offered.
    pub const fn wanted(&self) -> PageId {
        self.wanted
    }

    pub const fn turn_to(&mut self, page: PageId) {
        self.wanted = page;
    }

    pub const fn focus_page(&mut self) {
        self.is_on_tab = false;
    }

    pub fn follow(&mut self, session: &Session) {
        let is_offered = |page: &PageId| !session.is_1994() && page.is_offered(session);
        self.offered = PageId::ALL.into_iter().filter(is_offered).collect();
        self.follow_explanation(session);
        let tabs = self.offered.iter().map(|page| page.tab());
        if !self.control.tabs().eq(tabs.clone()) {
            self.control = Notebook::new(tabs).compact();
        }
        self.control.turn_to(self.offered.iter().position(|&it| it == self.wanted).unwrap_or(0));
        for &page in &self.offered {
            self.pages[page as usize].follow(session);
        }
    }

    /// The Why page comes to the top when an explanation is asked for, and gives way afterwards.
    fn follow_explanation(&mut self, session: &Session) {
        let is_asked = why_page::is_asked(session);
        let was_asked = std::mem::replace(&mut self.was_asked, is_asked);
        if self.wanted != PageId::Why {
            self.before_why = self.wanted;
        }
        if is_asked && !was_asked {
            self.wanted = PageId::Why;
        } else if was_asked && !is_asked || !self.offered.contains(&PageId::Why) {
            self.wanted = self.before_why;
        }
    }

    fn parts(&self, room: Rect) -> Parts {
        if !self.offered.contains(&PageId::Moves) {
            return Parts { moves: None, book: room, steps: None };
        }
        let (steps, above) = room.split_bottom(step_buttons::SIZE.height);
        let has_moves = room.width >= WIDE_ROOM && self.top() != Some(PageId::Moves);
        let moves = has_moves.then(|| above.trim(0, 0, 0, GAP).split_left(MOVES_WIDTH).0);
        let book = above.trim(moves.map_or(0, |it| it.width + GAP), 0, 0, GAP);
        Parts { moves, book, steps: Some(steps) }
    }

    /// Is given keys only while it has the focus.
    pub fn handle(&mut self, input: &Input, room: Rect, session: &Session) -> Option<Action> {
        let (page, Parts { moves, book: area, steps }) = (self.top()?, self.parts(room));
        let is_key = matches!(input, Input::KeyDown { .. } | Input::Text(_) | Input::Assist(_));
        if !is_key && !matches!(input, Input::KeyUp { .. }) {
            let step = steps.and_then(|row| self.steps.handle(input, row)).map(Action::from);
            let moves_page = &mut self.pages[PageId::Moves as usize];
            if let Some(action) =
                step.or_else(|| moves_page.handle(input, moves?.inset(1), session))
            {
                return Some(action);
            }
        }
        let response = match input {
            Input::KeyDown { key: Key::Tab, modifiers, .. } => {
                let is_backwards = modifiers.contains(Modifiers::SHIFT);
                let stays = !self.is_on_tab && self.pages[page as usize].take_tab(is_backwards);
                if stays { Response::Handled } else { Response::Chosen }
            }
            _ if is_key && !self.is_on_tab => self.control.handle_from_page(input),
            _ => self.control.handle(input, area),
        };
        match response {
            Response::Changed => self.wanted = self.top()?,
            Response::Chosen => self.is_on_tab = !self.is_on_tab,
            Response::Ignored if !(is_key && self.is_on_tab) => {
                return self.pages[page as usize].handle(
                    input,
                    self.control.page_area(area),
                    session,
                );
            }
            _ => {}
        }
        None
    }

    /// Alt with a letter is for the page on top, wherever the focus is.
    pub fn press_mnemonic(
        &mut self,
        input: &Input,
        area: Rect,
        session: &Session,
    ) -> Option<Action> {
        let area = self.control.page_area(self.parts(area).book);
        self.pages[self.top()? as usize].handle(input, area, session)
    }

    /// A page with several controls is told which of them is to have the keyboard.
    pub fn focus_at(&mut self, at: Point, area: Rect, session: &Session) -> Option<Action> {
        self.is_on_tab = !self.control.page_area(self.parts(area).book).contains(at);
        self.handle(&Assist::Focus(at).into(), area, session)
    }

    pub fn describe(&self, room: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let Some(top) = self.top() else { return Vec::new() };
        let (page, Parts { moves, book: area, steps }) =
            (&self.pages[top as usize], self.parts(room));
        let inside = self.control.page_area(area);
        let page = page.describe(inside, is_focused && !self.is_on_tab, session);
        let state = State::focused_if(is_focused && self.is_on_tab);
        let beside = moves
            .map(|it| self.pages[PageId::Moves as usize].describe(it.inset(1), false, session));
        let mut elements = beside.unwrap_or_default();
        elements.push(self.control.describe(area, state, page));
        elements.extend(steps.into_iter().flat_map(|row| self.steps.describe(row, session)));
        elements
    }

    pub fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let Some(page) = self.top() else { return };
        let Parts { moves, book: area, steps } = self.parts(area);
        if let Some(moves) = moves {
            painter.fill(moves, style.theme.face);
            painter.outline(moves, style.theme.text);
            let (page, inside) = (&self.pages[PageId::Moves as usize], moves.inset(1));
            page.paint(&mut painter.clipped(inside), style, inside, false, session);
        }
        if let Some(row) = steps {
            self.steps.paint(painter, style.theme, row, session);
        }
        let state = State::focused_if(is_focused && self.is_on_tab);
        self.control.paint(painter, style.theme, area, state);
        let (area, is_focused) = (self.control.page_area(area), is_focused && !self.is_on_tab);
        self.pages[page as usize].paint(
            &mut painter.clipped(area),
            style,
            area,
            is_focused,
            session,
        );
    }
}

/// A line of a page, in the small font if it must be.
pub fn paint_line(painter: &mut Painter, style: BoardStyle, area: Rect, text: &str) {
    let font = if Font::SYSTEM.width(text) > area.width { Font::SMALL } else { Font::SYSTEM };
    painter.centered_text(area, &font.shorten(text, area.width), font, style.theme.static_text);
}
