//! Reading GGF and SGF. Their properties mean the same or do not clash, and real files borrow
//! each other's spellings, so one reader serves both.

use super::marks::NodeMarks;
use super::problem::excerpt;
use super::record_builder::{RecordBuilder, Variation};
use super::text_value::{escape_whole, unescape, unescaped};
use super::tree::{self, Token};
use super::{
    Fault, Format, OtherGame, Output, ReadError, Ruling, board_string, ggf, move_notes, one_line,
    pgn, tag_names,
};
use crate::formats::encoding::fold;
use crate::game::Tags;
use crate::rules::{Move, Position, Side, Square};

/// Reads the tree that begins `text`, and returns what follows it.
pub fn read<'a>(text: &'a str, games: &mut Output) -> Result<&'a str, ReadError> {
    let mut game = TreeGame::default();
    let (rest, fault) = tree::walk(text, |token| game.take(token))?;
    game.end_node();
    game.keep_details();
    if let Some(fault) = fault {
        game.builder.fail_record(fault);
    }
    games.add(game.builder)?;
    Ok(rest)
}

#[derive(Default)]
struct TreeGame<'a> {
    builder: RecordBuilder,
    /// Discs were added and no side was named, so the first move tells whose turn it is.
    first_move_sets_turn: Option<bool>,
    /// Those of the present node, whose move may be yet to come.
    comments: Vec<&'a str>,
    marks: NodeMarks,
    /// Where each open branch began.
    forks: Vec<Variation>,
    /// `GM` names the game in words, or there is a `BO`.
    is_ggf: bool,
    /// The properties that become tags, once it is known which of the two formats this is.
    details: Vec<(String, &'a str)>,
    /// The present node's properties that are only carried along, such as the time left.
    carried: Vec<(String, &'a str)>,
    /// The present node is not the first, whose properties are about the whole game.
    is_past_root: bool,
    /// The main line's moves with their values and times.
    notes: String,
}

impl<'a> TreeGame<'a> {
    /// The main line takes the first branch at every fork, so it ends at the first `)`.
    fn take(&mut self, token: Token<'_, 'a>) {
        match token {
            Token::Property("C" | "GC" | "N", value) => self.comments.push(value),
            Token::Property(name @ ("B" | "W" | "AB" | "AW" | "AE"), value) => {
                self.take_notation(name, fold(value).trim());
            }
            Token::Property(name, value)
                if self.marks.take(name, &one_line(unescaped(value)), square) => {}
            Token::Property(name, value) if self.is_about_move(name) => {
                self.carried.push((name.to_owned(), value));
            }
            Token::Property(..) if self.builder.is_in_variation() => {}
            Token::Property(name, value) => self.take_game_property(name, value),
            Token::Node => {
                self.end_node();
                self.is_past_root = self.builder.has_moves();
            }
            Token::Open => {
                self.end_node();
                self.forks.push(self.builder.continuation());
                self.builder.begin_variation();
            }
            Token::Close => {
                self.end_node();
                self.builder.switch_to(self.forks.pop());
            }
        }
    }

    fn end_node(&mut self) {
        let NodeMarks { on_move, on_squares } = std::mem::take(&mut self.marks);
        let comments = self.comments.drain(..).map(|value| unescaped(value).collect::<String>());
        for text in on_move.map(str::to_owned).into_iter().chain(comments).chain(on_squares) {
            self.builder.comment(&text);
        }
        for (name, value) in self.carried.drain(..) {
            let value = unescaped(value).collect::<String>().replace(char::is_control, " ");
            if self.builder.is_in_variation() || self.notes.is_empty() {
                self.builder.comment(&format!("{name} {value}"));
            } else {
                self.notes += &format!("{name}[{}]", escape_whole(&value, ']'));
            }
        }
    }

    /// SGF allows a game's details in any node, so a later one's property is about its move only if
    /// it is none of those.
    fn is_about_move(&self, name: &str) -> bool {
        let is_unnamed =
            || tag_names::tag_of(name, Format::Sgf).is_some_and(|it| it.ends_with(name));
        let is_clock = matches!(name, "BL" | "WL" | "OB" | "OW");
        let is_later = self.is_past_root || self.builder.is_in_variation();
        !self.is_ggf && (is_later || is_clock && self.builder.has_moves()) && is_unnamed()
    }

    fn keep_details(&mut self) {
        let format = if self.is_ggf { Format::Ggf } else { Format::Sgf };
        let record = &mut self.builder.record;
        for (name, value) in self.details.drain(..) {
            let text: String = unescaped(value).collect();
            match name.as_str() {
                // GGF has one property for the place and the event.
                "PC" if self.is_ggf && record.event.is_empty() => record.event = unescape(value),
                "PC" => record.tags.add(Tags::SITE, &text),
                "TY" if text.trim() == "8" => {}
                "TI" => record.tags.add(Tags::TIME_CONTROL, &ggf::time_control(&text)),
                _ => record.tags.add(&tag_names::tag_of(&name, format).unwrap_or_default(), &text),
            }
        }
        move_notes::keep(std::mem::take(&mut self.notes), &mut record.tags);
    }

    fn take_game_property(&mut self, name: &str, value: &'a str) {
        let record = &mut self.builder.record;
        self.is_ggf |= name == "BO" || name == "GM" && value.contains(char::is_alphabetic);
        match name {
            "PB" => record.names.black = unescape(value),
            "PW" => record.names.white = unescape(value),
            "EV" => record.event = unescape(value),
            "DT" => record.set_date(&unescape(value), None),
            "GM" | "SZ" | "BO" | "IP" | "PL" | "RE" => self.take_notation(name, fold(value).trim()),
            _ => {
                self.take_notation(name, fold(value).trim());
                self.details.push((name.to_owned(), value));
            }
        }
    }

    fn take_notation(&mut self, name: &str, value: &str) {
        let is_one_of = |known: &[&str]| known.iter().any(|it| it.eq_ignore_ascii_case(value));
        match name {
            "GM" => self.builder.check_game(value),
            "SZ" => self.builder.check_size(value),
            "TY" => check_game_type(value).unwrap_or_else(|fault| self.builder.fail(fault)),
            "BO" => self.builder.set_up(board(value)),
            "IP" => self.builder.set_up(playstrategy_start(value)),
            "AB" => self.add(value, Some(Side::Black)),
            "AW" => self.add(value, Some(Side::White)),
            "AE" => self.add(value, None),
            "PL" if is_one_of(&["W", "2", "White"]) => self.give_turn(Side::White),
            "PL" => self.give_turn(Side::Black),
            "RE" => self.builder.record.ruling = ruling(&value.to_ascii_uppercase()),
            "B" => self.play(Side::Black, value),
            "W" => self.play(Side::White, value),
            _ => {}
        }
    }

    /// Changes a square, or a rectangle such as `aa:cc`, of the start position.
    fn add(&mut self, value: &str, disc: Option<Side>) {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let mut start = *self.builder.record.line.start();
        let changed = square(from).zip(square(to)).map(|(from, to)| {
            (from.row()..=to.row())
                .flat_map(|row| (from.column()..=to.column()).map(move |column| (column, row)))
                .filter_map(|(column, row)| Square::new(column, row))
                .for_each(|square| start.board.set(square, disc));
            start
        });
        if !value.is_empty() {
            self.builder.set_up(changed.ok_or_else(|| Fault::NotASetUp(excerpt(value))));
            self.first_move_sets_turn.get_or_insert(true);
        }
    }

    fn give_turn(&mut self, to_move: Side) {
        self.first_move_sets_turn = Some(false);
        if !self.builder.has_moves() && !self.builder.is_in_variation() {
            self.builder.set_up(Ok(Position { to_move, ..*self.builder.record.line.start() }));
        }
    }

    fn play(&mut self, side: Side, value: &str) {
        if self.first_move_sets_turn == Some(true) {
            self.give_turn(side);
        }
        // GGF may follow the square with an evaluation and a time.
        let (name, note) = value.split_at(value.find('/').unwrap_or(value.len()));
        let name = name.trim();
        let is_pass = ["", "PA", "PS", "pass", "-", "--", "@@", "@@@@", "tt"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(name));
        let ending = match name.to_ascii_lowercase().as_str() {
            "resign" | "resigns" | "resigned" => Some(Ruling::Resignation { winner: !side }),
            "time" | "timeout" | "timeup" => Some(Ruling::Timeout { winner: !side }),
            "forfeit" => Some(Ruling::Win { winner: !side }),
            _ => None,
        };
        match square(name).map(Move::Place).or(is_pass.then_some(Move::Pass)) {
            Some(attempt) => {
                self.builder.play_as(side, attempt);
                if !self.builder.is_in_variation() {
                    move_notes::begin(&mut self.notes, attempt);
                    self.notes.extend(note.chars().filter(|&it| move_notes::is_ggf_sign(it)));
                }
            }
            None if ending.is_some() => {
                if self.builder.is_in_variation() {
                    self.builder.comment(name);
                } else {
                    self.builder.record.ruling = ending;
                }
            }
            None => {
                let is_beyond = |letter| matches!(letter, b'i' | b'j');
                self.builder
                    .note_off_board(usize::from(name.len() <= 3 && name.bytes().any(is_beyond)));
                self.builder.fail_as_not_a_move(name);
            }
        }
    }
}

/// Reads `f5`, or SGF's `fe`.
fn square(name: &str) -> Option<Square> {
    let &[column, row] = name.as_bytes() else { return None };
    let row = match row.to_ascii_lowercase() {
        letter @ b'a'..=b'h' => letter - b'a' + b'1',
        digit => digit,
    };
    Square::from_chars(column.into(), row.into())
}

/// GGF's `TY` is the board size among flags, as in `s8r20`.
fn check_game_type(value: &str) -> Result<(), Fault> {
    let size = value.split(|symbol: char| !symbol.is_ascii_digit()).find(|it| !it.is_empty());
    match size {
        Some(size) if size != "8" => Err(Fault::BoardSize(excerpt(size))),
        _ if value.contains(['a', 'A']) => Err(Fault::OtherGame(OtherGame::Anti)),
        _ => Ok(()),
    }
}

/// GGF's `BO` is the size, then a board string.
fn board(value: &str) -> Result<Position, Fault> {
    let squares = value.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    match &value[..value.len() - squares.len()] {
        "8" | "" => board_string::parse(&squares.replace(',', " ")),
        size => Err(Fault::BoardSize(excerpt(size))),
    }
}

/// PlayStrategy's `IP` is a FEN from row 1 down, in which `P` and `w` are Black, who moves first.
/// The discs in hand follow the board in brackets.
fn playstrategy_start(fen: &str) -> Result<Position, Fault> {
    let rows = fen.split(['[', ' ']).next().unwrap_or(fen);
    let squares = rows.chars().filter(|&it| it != '/').map(|symbol| match symbol {
        'P' => "X".to_owned(),
        'p' => "O".to_owned(),
        _ => "-".repeat(symbol.to_digit(10).unwrap_or(0) as usize),
    });
    let side = if fen.split(' ').nth(1) == Some("b") { " O" } else { " X" };
    (squares.collect::<String>() + side).parse().map_err(|_| Fault::NotASetUp(excerpt(fen)))
}

/// Reads SGF's `B+16` and `W+R`, and GGF's `-12.000` and `+64:T`, in capitals.
fn ruling(value: &str) -> Option<Ruling> {
    let margin = |text: &str| {
        let discs =
            text.replace(',', ".").parse::<f32>().ok().filter(|discs| discs.abs() <= 64.0)?;
        // Komi makes fractions, and the least lead still wins.
        Some((discs.abs().ceil() * discs.signum()) as i8)
    };
    let (winner, lead, reason) = match value.split_once('+') {
        Some(("B", how)) => (Some(Side::Black), margin(how), how),
        Some(("W", how)) => (Some(Side::White), margin(how).map(|lead| -lead), how),
        _ if matches!(value, "DRAW" | "D" | "JIGO") => (None, Some(0), ""),
        _ if matches!(value, "B" | "BLACK") => (Some(Side::Black), None, ""),
        _ if matches!(value, "W" | "WHITE") => (Some(Side::White), None, ""),
        _ if pgn::ruling(value).is_some() => return pgn::ruling(value),
        _ => {
            let (lead, reason) = value.split_once(':').unwrap_or((value, ""));
            let lead = margin(lead)?;
            (Ruling::Margin(lead).winner(), Some(lead), reason)
        }
    };
    match (winner, reason.chars().next()) {
        (Some(winner), Some('R')) => Some(Ruling::Resignation { winner }),
        (Some(winner), Some('T')) => Some(Ruling::Timeout { winner }),
        _ => lead.map(Ruling::Margin).or(winner.map(|winner| Ruling::Win { winner })),
    }
}
