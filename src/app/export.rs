//! What Save as and Copy make of the game on the board.

use std::path::PathBuf;

use super::action::Action;
use super::board_style::BoardStyle;
use super::file_tasks::FileWrite;
use super::words::explanation_text;
use super::{Request, game_view};
use crate::engine::{MoveValue, Verdict};
use crate::formats::exchange::{self, Format, Omissions, Record, diagram};
use crate::game::{Game, GameId, Library, Tree};
use crate::gfx::{Color, Font, Framebuffer};
use crate::rules::{BySide, Line, Move, Square, Symmetry};
use crate::session::Session;
use crate::text::{files, game, in_english};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Game(Format),
    /// The moves that lead to the position on show, each as a number on its square.
    Numbered,
    /// The position on show.
    Board,
}

/// A file's content, and a sentence on what it lacks if it lacks anything.
pub struct Saved {
    pub bytes: Vec<u8>,
    pub left_out: Option<String>,
}

impl Saved {
    pub fn to(self, path: PathBuf) -> FileWrite {
        FileWrite { left_out: self.left_out, ..FileWrite::new(path, self.bytes) }
    }
}

/// The games go in the order of their numbers.
pub fn save_games(library: &Library, ids: &[GameId], format: Format) -> Saved {
    let mut games: Vec<&Game> = ids.iter().filter_map(|&id| library.get(id)).collect();
    games.sort_by_key(|game| game.number);
    let (text, left_out) = write(&games, format, false);
    Saved { bytes: text.into_bytes(), left_out }
}

impl Export {
    /// In the order of Save as's types of file.
    pub const ALL: [Export; 6] = [
        Export::Game(Format::Transcript),
        Export::Game(Format::Ggf),
        Export::Game(Format::Sgf),
        Export::Game(Format::Pgn),
        Export::Numbered,
        Export::Board,
    ];

    pub const fn holds_annotations(self) -> bool {
        matches!(self, Export::Game(format) if format.holds_annotations())
    }

    /// A diagram is saved as a picture.
    pub fn save(self, session: &Session, symmetry: Symmetry, adds_review: bool) -> Saved {
        let picture = match self {
            Export::Game(format) => {
                let (text, left_out) = write(&[session.game()], format, adds_review);
                return Saved { bytes: text.into_bytes(), left_out };
            }
            Export::Numbered => numbered_picture(session, symmetry),
            Export::Board => game_view::picture(session, symmetry),
        };
        Saved { bytes: picture.to_png(), left_out: None }
    }

    /// A diagram is copied as text.
    pub fn copy(self, session: &Session) -> [Action; 2] {
        let (text, left_out) = match self {
            Export::Game(Format::Transcript) => {
                write(&[&line_on_show(session)], Format::Transcript, false)
            }
            Export::Game(format) => write(&[session.game()], format, false),
            Export::Numbered => {
                (diagram::write_numbered(&Game::standardized(&shown_line(session))), None)
            }
            Export::Board => (diagram::write_position(&session.shown()), None),
        };
        let notice = match self {
            Export::Game(Format::Transcript) => game::copied_moves(),
            Export::Game(_) => files::copied_game(),
            Export::Numbered | Export::Board => files::copied_diagram(),
        };
        [Request::Copy(text.trim_end().to_owned()).into(), Action::Notify(with(notice, left_out))]
    }
}

/// A notice, followed by what was left out.
pub fn with(notice: &str, left_out: Option<String>) -> String {
    left_out.map_or_else(|| notice.to_owned(), |left_out| format!("{notice} {left_out}"))
}

fn write(games: &[&Game], format: Format, adds_review: bool) -> (String, Option<String>) {
    let mut records: Vec<Record> = games.iter().map(|&game| Record::from(game)).collect();
    for (record, game) in records.iter_mut().zip(games).filter(|_| adds_review) {
        in_english(|| add_review(record, game));
    }
    let text = exchange::write(&records, format);
    // Nobody misses what the program filled in: the computer's level, the clock, and the day the
    // game began.
    for (record, game) in records.iter_mut().zip(games) {
        record.names = game.seats.clone().map(|seat| seat.name().to_owned());
        record.tags = game.tags.clone();
        record.date.take_if(|_| game.date.is_empty());
    }
    let omissions = Omissions::of(&records, format);
    (text, (!omissions.is_empty()).then(|| omissions.to_string()))
}

/// Says what each mistake cost, and gives it the better move as a variation.
fn add_review(record: &mut Record, game: &Game) {
    let is_mirrored = record.line.start() != game.line.start();
    let symmetry = if is_mirrored { Symmetry::MirrorLeftRight } else { Symmetry::Identity };
    let mapped = |it: MoveValue| MoveValue { square: symmetry.square(it.square), ..it };
    let names = BySide::new(game::black(), game::white());
    let path: Vec<Square> = record.line.squares().collect();
    for (discs, verdict) in game.review.verdicts(&game.line).into_iter().enumerate() {
        let Some(verdict) = verdict.filter(Verdict::is_mistake) else { continue };
        let verdict =
            Verdict { played: mapped(verdict.played), best: mapped(verdict.best), ..verdict };
        let standing =
            |it: MoveValue| explanation_text::describe_value(it.value, verdict.side(), names);
        let before = record.tree.insert(&path[..discs]);
        let mistake = explanation_text::describe_mistake(&verdict);
        append(before, verdict.played, &format!("{mistake} {}", standing(verdict.played)));
        append(before, verdict.best, &standing(verdict.best));
    }
}

/// A file that is opened, reviewed and saved again does not say the same twice.
fn append(before: &mut Tree, played: MoveValue, remark: &str) {
    let comment = &mut before.insert(&[played.square]).comment;
    let fits = comment.chars().count() + remark.len() < Tree::MAX_COMMENT_CHARS;
    if fits && !comment.lines().any(|line| line == remark) {
        comment.extend([if comment.is_empty() { "" } else { "\n" }, remark]);
    }
}

/// The game, or if a variation is on show, that variation to its end as a game of its own.
fn line_on_show(session: &Session) -> Game {
    let game = session.game().clone();
    match session.turn().node().filter(|node| !node.is_on_main_line()) {
        Some(node) => {
            let line = node.walked(isize::MAX).line();
            Game { line, tree: Tree::default(), forfeit: None, ..game }
        }
        None => game,
    }
}

fn shown_line(session: &Session) -> Line {
    session.turn().node().map(|node| node.line()).unwrap_or_default()
}

/// As in print: each disc has the colour in which it was placed, and none is ever turned.
fn numbered_picture(session: &Session, symmetry: Symmetry) -> Framebuffer {
    let (line, style) = (shown_line(session), BoardStyle::of(session));
    let placed = line.positions().zip(line.moves()).filter_map(|(before, played)| match *played {
        Move::Place(square) => Some((square, before.to_move)),
        Move::Pass => None,
    });
    game_view::picture_of(&line.start().board, session, symmetry, |painter, grid| {
        for (index, (square, side)) in placed.enumerate() {
            let ink = if style.color(side) == Color::White { Color::Black } else { Color::White };
            style.paint_disc(painter, grid.disc(square), side);
            painter.centered_text(grid.disc(square), &(index + 1).to_string(), Font::SYSTEM, ink);
        }
    })
}
