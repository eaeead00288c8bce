//! Editing the comment on the position on show.

use super::{Dialog, Logic, Message, Reply};
use crate::app::action::Action;
use crate::app::board_style::BoardStyle;
use crate::app::game_view::board::Grid;
use crate::app::words::messages;
use crate::game::{GameId, Node, Tree};
use crate::gfx::{Color, Painter, Rect};
use crate::manual::topic;
use crate::pm::control::{Area, Label, MultiLineField, PushButton};
use crate::pm::form::{Form, FormEvent, Handle, Layout};
use crate::rules::{Board, Square};
use crate::session::{Session, TreeEdit};
use crate::text::{button, details};

const WIDTH: i32 = 340;
const ROWS: usize = 8;

struct Comment {
    /// Where the dialog opened, since play goes on beneath it.
    game: GameId,
    path: Vec<Square>,
    first_text: String,
    /// The dialog covers the board, so it has a small one of its own.
    board: Board,
    picture: Handle<Area>,
    field: Handle<MultiLineField>,
    note: Handle<Label>,
    clear: Handle<PushButton>,
}

pub fn comment(session: &Session) -> Dialog {
    let node = session.turn().node();
    let text = node.as_ref().map_or("", Node::comment);
    let path = node.map(|node| node.path).unwrap_or_default();
    let prompt = match path.last() {
        Some(square) => details::on_move(path.len(), square),
        None => details::on_game().to_owned(),
    };
    let mut form = Form::new(details::comment_title(), topic::COMMENT);
    let field = form.add(MultiLineField::new(text, Tree::MAX_COMMENT_CHARS));
    let note = form.add(Label::plain(details::comment_keys()).with_room_for([limit()]));
    form.add_button(PushButton::new(button::ok()).as_default());
    let clear = form.add_button(PushButton::new(details::clear()));
    form.add_cancel_and_help();
    let (picture, height) = (form.add(Area::default()), MultiLineField::height_for(ROWS));
    let row = Layout::row()
        .stretched(Layout::of(field).at_least(WIDTH, height))
        .gap(10)
        .with(Layout::of(picture).at_least(height, height));
    form.lay_out(Layout::prompt(&prompt, field).gap(2).with(row).gap(4).with(note));
    form.focus(field);
    let first_text = form[field].text().to_owned();
    let (game, board) = (session.game().id, session.shown().board);
    Dialog::new(form, Comment { game, path, first_text, board, picture, field, note, clear })
}

fn limit() -> String {
    details::comment_is_full(Tree::MAX_COMMENT_CHARS)
}

impl Logic for Comment {
    fn react(&mut self, form: &mut Form, event: FormEvent, session: &Session) -> Reply {
        match event {
            FormEvent::Pressed(id) if id == self.clear => {
                form[self.field].clear();
                form.focus(self.field);
            }
            FormEvent::Pressed(_) => return self.accept(form[self.field].text(), session),
            _ => {}
        }
        let is_full = form[self.field].is_full();
        form[self.note].text = if is_full { limit() } else { details::comment_keys().to_owned() };
        Reply::Stay
    }

    fn has_writing(&self, form: &Form, _: &Session) -> bool {
        form[self.field].text() != self.first_text
    }

    fn paint(&self, painter: &mut Painter, form: &Form, owner: Rect, session: &Session) {
        let grid = Grid::miniature(form.area_of(self.picture, owner));
        grid.paint_squares(painter, BoardStyle::of(session), &self.board);
        if let Some(&last) = self.path.last() {
            painter.outline(grid.cell(last).inset(1), Color::Black);
        }
    }
}

impl Comment {
    /// The dialog stays open if the text cannot be kept, so that it is not lost.
    fn accept(&self, text: &str, session: &Session) -> Reply {
        let refuse = |text: String| Reply::Run(Message::error(text, topic::COMMENT).into());
        if session.game().id != self.game {
            return refuse(details::game_has_changed().to_owned());
        }
        let text = if text.trim().is_empty() { "" } else { text };
        let mut tree = session.game().tree.clone();
        text.clone_into(&mut tree.insert(&self.path).comment);
        match tree.check_limits() {
            Ok(()) => Reply::Finish(Action::SetComment(self.path.clone(), text.to_owned())),
            Err(limit) => refuse(messages::tree_edit(TreeEdit::Refused(limit))),
        }
    }
}
