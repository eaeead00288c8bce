//! The notebook's Moves page: the name of the opening, the moves with their variations, the comment
//! on the move on show, and a slider.

use super::move_rows::{self, MoveRow, RowKind};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::commands::command::Command;
use crate::app::game_view::notebook::{Page, paint_line};
use crate::engine::Verdict;
use crate::game::{GameId, Node};
use crate::gfx::{Font, Painter, Point, Rect, Size};
use crate::pm::control::{Column, ListBox, Response, Slider, State};
use crate::pm::description::Element;
use crate::pm::input::{Input, Key};
use crate::rules::{Move, Side};
use crate::session::Session;
use crate::text::{review, speech};

/// Between two columns of the list.
const COLUMN_GAP: i32 = 10;
/// Beside a side's name that is wider than this the gaps are narrow, or a move's loss would not fit.
const LONG_NAME: i32 = 48;
const NARROW_GAP: i32 = 4;
/// Each level of variation begins this much further in, up to the deepest that is told apart.
const INDENT: i32 = 9;
const FIRST_INDENT: i32 = 17;
const DEEPEST: usize = 5;
/// The box with a plus, before a folded variation.
const FOLD_BOX: i32 = 9;
const FOLDED_MOVES: isize = 8;
const COMMENT_LINES: usize = 6;
/// More than those lines hold, so that a long comment is not wrapped to its end at every frame.
const COMMENT_CHARS: usize = 2000;

pub struct MovesPage {
    rows: Vec<MoveRow>,
    list: ListBox,
    slider: Slider,
    /// The width of the column that names the sides, which depends on their colours.
    side_width: i32,
    /// For each disc of the main line.
    verdicts: Vec<Option<Verdict>>,
    /// It takes a walk of the whole tree, so it is kept for as long as the game has this revision.
    has_comments: bool,
    revision: Option<(GameId, u64)>,
}

struct Parts {
    heading: Rect,
    list: Rect,
    /// Empty unless the game has comments, and then always the same, so that the list stays still.
    comment: Rect,
    slider: Rect,
}

fn parts(area: Rect, has_comments: bool) -> Parts {
    let (heading, rest) = area.trim(2, 3, 4, 4).split_top(Font::SYSTEM.height() + 3);
    let (slider, rest) = rest.split_bottom(Slider::HEIGHT);
    let lines = if has_comments { COMMENT_LINES as i32 } else { 0 };
    let (comment, list) = rest.split_bottom(lines * Font::SMALL.height() + 4);
    Parts { heading, list, comment: comment.trim(2, 2, 0, 2), slider }
}

impl MovesPage {
    pub fn new() -> MovesPage {
        let (list, slider) = (ListBox::supplied(1), Slider::new(0..=0, 0));
        MovesPage {
            rows: Vec::new(),
            list,
            slider,
            side_width: 0,
            verdicts: Vec::new(),
            has_comments: false,
            revision: None,
        }
    }

    fn fit_columns(&mut self, style: BoardStyle) {
        let names = Side::BOTH.map(|side| style.name(side)).into_iter().chain([review::start()]);
        let widest = names.map(|name| Font::SYSTEM.width(name)).max().unwrap_or(0);
        let gap = if widest > LONG_NAME { NARROW_GAP } else { COLUMN_GAP };
        let width = widest + gap;
        if std::mem::replace(&mut self.side_width, width) != width {
            let number = Column::new("", Font::SYSTEM.width("00") + gap + 4).right();
            let square = Column::new("", 0).with_room_for(["h8*"]);
            let (side, loss) = (Column::new("", width), Column::new("", 0).right());
            self.list = ListBox::supplied(1).columns([number, side, square, loss]);
        }
    }

    fn show_row(&self, row: usize) -> Option<Action> {
        Some(Action::ShowPath(self.rows.get(row)?.path.clone()))
    }

    /// The nearest row of those that shows another position. The row of a pass does not.
    fn show_other(&self, mut rows: impl Iterator<Item = usize>) -> Option<Action> {
        let here = &self.rows.get(self.list.selection()?)?.path;
        self.show_row(rows.find(|&row| self.rows[row].path != *here)?)
    }

    /// The main line is set in the list's columns. Variations are painted over their empty rows.
    fn main_line_text(&self, row: usize, style: BoardStyle, session: &Session) -> String {
        let Some(MoveRow { path, depth: 0, kind }) = self.rows.get(row) else {
            return String::new();
        };
        let star = star(&Node::new(session.game(), path.clone()));
        match *kind {
            RowKind::Move(before, Move::Place(square)) => {
                let verdict = self.verdicts.get(path.len() - 1).copied().flatten();
                let mistake = verdict.filter(Verdict::is_mistake);
                let loss = mistake.map(|it| (-it.loss()).to_string()).unwrap_or_default();
                format!("{}\t{}\t{square}{star}\t{loss}", path.len(), style.name(before.to_move))
            }
            RowKind::Move(before, Move::Pass) => {
                format!("\t{}\t{}", style.name(before.to_move), review::pass())
            }
            RowKind::Start | RowKind::Folded => format!("\t{}\t{star}", review::start()),
        }
    }

    /// With the comment itself in place of its star.
    fn spoken_row(&self, index: usize, session: &Session) -> String {
        let (Some(row), style) = (self.rows.get(index), BoardStyle::of(session)) else {
            return String::new();
        };
        let text = match (row.depth, row.kind) {
            (0, _) => self.main_line_text(index, style, session),
            (_, RowKind::Folded) => speech::folded_variation(variation_text(row, style, session)),
            _ => speech::in_variation(variation_text(row, style, session)),
        };
        if !text.contains('*') {
            return text;
        }
        let node = Node::new(session.game(), row.path.clone());
        let comment: String = node.comment().chars().take(COMMENT_CHARS).collect();
        speech::commented(text.replace('*', "").trim_end(), comment)
    }

    fn paint_variations(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        list: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        // In monochrome a list without the focus only outlines its selection.
        let reversed = self.list.selection().filter(|_| !style.theme.is_mono || is_focused);
        for (index, place) in self.list.visible_rows(list) {
            let Some(row) = self.rows.get(index).filter(|row| row.depth > 0) else { continue };
            let is_reversed = reversed == Some(index);
            let ink = if is_reversed { style.theme.selected_text } else { style.theme.static_text };
            let (painter, levels) = (&mut painter.clipped(place), row.depth.min(DEEPEST) as i32);
            let x = place.x + FIRST_INDENT + levels * INDENT;
            for level in 0..levels - i32::from(row.kind == RowKind::Folded) {
                painter.vline(
                    place.x + FIRST_INDENT + level * INDENT + FOLD_BOX / 2,
                    place.y,
                    place.height,
                    ink,
                );
            }
            if row.kind == RowKind::Folded {
                let fold = Rect { x: x - INDENT, width: FOLD_BOX, ..place }
                    .centered(Size::new(FOLD_BOX, FOLD_BOX));
                painter.outline(fold, ink);
                painter.hline(fold.x + 2, fold.center().y, FOLD_BOX - 4, ink);
                painter.vline(fold.center().x, fold.y + 2, FOLD_BOX - 4, ink);
            }
            let font = if row.kind == RowKind::Folded { Font::SMALL } else { Font::SYSTEM };
            let text = variation_text(row, style, session);
            let corner = Point::new(x + 3, place.y + (place.height - font.height()) / 2);
            painter.text(corner, &font.shorten(&text, place.right() - corner.x - 2), font, ink);
        }
    }
}

/// Marks a move that has a comment.
fn star(node: &Node) -> &'static str {
    if node.comment().is_empty() { "" } else { "*" }
}

fn variation_text(row: &MoveRow, style: BoardStyle, session: &Session) -> String {
    let (node, number) = (Node::new(session.game(), row.path.clone()), row.path.len());
    match row.kind {
        RowKind::Move(before, Move::Pass) => {
            format!("{}  {}", style.name(before.to_move), review::pass())
        }
        RowKind::Move(before, played) => {
            format!("{number}  {}  {played}{}", style.name(before.to_move), star(&node))
        }
        RowKind::Start | RowKind::Folded => {
            let moves = node.walked(FOLDED_MOVES).path.into_iter().skip(number.saturating_sub(1));
            moves.fold(format!("{number}."), |text, square| format!("{text} {square}"))
        }
    }
}

fn paint_comment(painter: &mut Painter, style: BoardStyle, area: Rect, comment: &str) {
    let (font, comment) = (Font::SMALL, comment.chars().take(COMMENT_CHARS).collect::<String>());
    let lines = font.wrap(&comment, area.width);
    for (row, line) in lines.iter().enumerate().take(COMMENT_LINES) {
        let is_cut = row + 1 == COMMENT_LINES && lines.len() > COMMENT_LINES;
        let line = if is_cut { format!("{line}...") } else { (*line).to_owned() };
        let corner = area.origin().offset(0, row as i32 * font.height());
        painter.text(corner, &font.shorten(&line, area.width), font, style.theme.text);
    }
}

impl Page for MovesPage {
    fn follow(&mut self, session: &Session) {
        let Some(node) = session.turn().node() else { return };
        self.fit_columns(BoardStyle::of(session));
        let (game, revision) = (node.game, session.open_library().game_revision());
        if self.revision.replace(revision) != Some(revision) {
            self.has_comments = game.tree.has_comments();
        }
        self.verdicts = game.review.verdicts(&game.line);
        self.rows = move_rows::rows(&node, *session.game().line.start());
        self.list.set_count(self.rows.len());
        let row = self.rows.iter().position(|row| row.path == node.path).unwrap_or(0);
        // Selecting scrolls, which would undo the user's own scrolling.
        if self.list.selection() != Some(row) {
            self.list.select(row);
        }
        self.slider.set_range(0..=node.walked(isize::MAX).path.len() as i32);
        self.slider.set_value(node.path.len() as i32);
    }

    fn handle(&mut self, input: &Input, area: Rect, session: &Session) -> Option<Action> {
        let (Parts { list, slider, .. }, row) =
            (parts(area, self.has_comments), self.list.selection()?);
        match *input {
            Input::KeyDown { key: Key::Up, .. } => self.show_other((0..row).rev()),
            Input::KeyDown { key: Key::Down, .. } => self.show_other(row..self.rows.len()),
            Input::KeyDown { key: Key::Left, .. } => Some(Action::Walk(-1)),
            Input::KeyDown { key: Key::Right, .. } => Some(Action::Walk(1)),
            Input::Wheel { at, notches } if area.contains(at) => {
                Some(Action::Walk(notches as isize))
            }
            Input::Text(_) => None,
            _ => match self.list.handle(input, list, ListBox::STORED) {
                Response::Changed => self.show_row(self.list.selection()?),
                Response::Chosen => Some(Command::Comment.into()),
                _ if matches!(input, Input::KeyDown { .. }) => None,
                _ => (self.slider.handle(input, slider) == Response::Changed).then(|| {
                    Action::Walk(
                        self.slider.value() as isize - session.turn().shown().discs() as isize,
                    )
                }),
            },
        }
    }

    fn describe(&self, area: Rect, is_focused: bool, session: &Session) -> Vec<Element> {
        let Parts { heading, list, comment, slider } = parts(area, self.has_comments);
        let state = State::focused_if(is_focused);
        let list = self.list.describe(list, state, &|row| self.spoken_row(row, session));
        let elements = [
            crate::app::game_view::status_text::opening(session)
                .and_then(|it| Element::label(it, heading)),
            Some(list.named(speech::moves())),
            Element::label(session.turn().comment(), comment),
            Some(self.slider.describe(slider, State::Normal).named(speech::move_on_show())),
        ];
        elements.into_iter().flatten().collect()
    }

    fn paint(
        &self,
        painter: &mut Painter,
        style: BoardStyle,
        area: Rect,
        is_focused: bool,
        session: &Session,
    ) {
        let (theme, Parts { heading, list, comment, slider }) =
            (style.theme, parts(area, self.has_comments));
        let title = crate::app::game_view::status_text::opening(session).unwrap_or_default();
        paint_line(painter, style, heading, title);
        let state = State::focused_if(is_focused);
        self.list
            .paint(painter, theme, list, state, &|row| self.main_line_text(row, style, session));
        self.paint_variations(painter, style, list, is_focused, session);
        paint_comment(&mut painter.clipped(comment), style, comment, session.turn().comment());
        self.slider.paint(painter, theme, slider, State::Normal);
    }
}
