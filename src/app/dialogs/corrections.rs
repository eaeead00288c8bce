//! The list of moves that could replace one of the game's, or that would mend a scoresheet.

use super::{Dialog, Logic, Message, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::board::Grid;
use crate::game::{Correction, Scoresheet};
use crate::gfx::{Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Area, Column, Label, ListBox, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::Board;
use crate::session::Session;
use crate::text::{button, scoresheet as text};

/// The side of the small board.
const BOARD: i32 = 137;

struct Corrections {
    rows: Vec<Correction>,
    list: Handle<ListBox>,
    board: Handle<Area>,
}

/// For the move on show.
pub fn replace_move(session: &Session) -> Dialog {
    let sheet = Scoresheet::of(session.game(), &[]);
    let rows = session.replaceable_move().map(|at| sheet.replacements(at)).unwrap_or_default();
    choose(rows, text::replacements(), text::only_move())
}

/// For the move that has just been refused.
pub fn find_slip(session: &Session) -> Dialog {
    choose(session.slips(), text::slips(), text::no_slip())
}

fn choose(rows: Vec<Correction>, prompt: &str, if_none: &str) -> Dialog {
    if rows.is_empty() {
        return Message::information(if_none, topic::REPLACE_MOVE).into();
    }
    let mut form = Form::new(text::title(), topic::REPLACE_MOVE);
    let columns = [text::number(), text::written(), text::instead(), text::later_moves()];
    let label = form.add(Label::plain(prompt));
    let list =
        form.add(ListBox::supplied(rows.len()).columns(columns.map(|it| Column::new(it, 0))));
    let board = form.add(Area::default());
    form.set_name(list, prompt.trim_end_matches(':'));
    form[list].select(0);
    form.focus(list);
    form.add_button(PushButton::new(button::ok()).as_default());
    form.add_cancel_and_help();
    let picture = Layout::column().with(Layout::of(board).at_least(BOARD, BOARD));
    let body = Layout::row().stretched(Layout::of(list).at_least(340, 180)).gap(8).with(picture);
    form.lay_out(Layout::column().with(label).gap(4).stretched(body));
    Dialog::new(form, Corrections { rows, list, board })
}

impl Corrections {
    fn selected(&self, form: &Form) -> Option<&Correction> {
        self.rows.get(form[self.list].selection()?)
    }
}

impl Logic for Corrections {
    fn react(&mut self, form: &mut Form, event: FormEvent, _: &Session) -> Reply {
        match (event, self.selected(form)) {
            (FormEvent::Pressed(_) | FormEvent::Chosen(_), Some(correction)) => {
                Reply::Finish(Action::Correct(Box::new(correction.clone())))
            }
            _ => Reply::Stay,
        }
    }

    fn row(&self, row: usize, _: &Session) -> String {
        let Some(it) = self.rows.get(row) else { return String::new() };
        let later = text::kept(it.kept(), it.kept() + it.left_over.len());
        format!("{}\t{}\t{}\t{later}", it.at + 1, it.written, it.square)
    }

    /// The board shows where the game then stands, to compare with the sheet's diagram or one's memory.
    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let board = self.selected(form).map_or(&Board::EMPTY, |it| &it.line.end().board);
        let grid = Grid::miniature(form.area_of(self.board, owner));
        grid.paint_squares(painter, BoardStyle::of(session), board);
    }
}
