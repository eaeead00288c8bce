//! Marks on a move (`!`, `$2`, `TE[1]`) and on squares (`TR[c4]`). A game's tree has only comments,
//! so a mark on a move is a comment's first line, and marks on squares are its last. The writers
//! turn such lines back into marks.

use crate::rules::Square;

/// Each in the order of its number in PGN, with SGF's property and value.
const ON_MOVES: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("?", "BM", "1"),
    ("!!", "TE", "2"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];
const SHAPES: [(&str, &str); 4] = [("△", "TR"), ("□", "SQ"), ("○", "CR"), ("×", "MA")];
/// Labels, arrows, lines, shading, and judgements of a position. They are kept in SGF's spelling.
const OTHERS: [&str; 11] = ["LB", "AR", "LN", "SL", "DD", "GB", "GW", "DM", "UC", "HO", "V"];

/// `$1` as `!`. A number that has no such sign stays as it is.
pub fn of_pgn(mark: &str) -> &str {
    let index = mark.strip_prefix('$').and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
    index.and_then(|index| ON_MOVES.get(index)).map_or(mark, |known| known.0)
}

/// The marks that begin a comment, as PGN spells them, and the rest of it.
pub fn for_pgn(mut comment: &str) -> (Vec<String>, &str) {
    let mut marks = Vec::new();
    while let Some((line, rest)) = first_line(comment) {
        let number = line.strip_prefix('$').and_then(|it| it.parse::<u8>().ok());
        marks.push(match ON_MOVES.iter().position(|known| known.0 == line) {
            Some(index) => format!("${}", index + 1),
            None if number.is_some_and(|it| it > 6 && line == format!("${it}")) => line.to_owned(),
            None => break,
        });
        comment = rest;
    }
    (marks, comment)
}

/// `None` if taking the line off would lose a line end.
fn first_line(comment: &str) -> Option<(&str, &str)> {
    let whole = Some((comment, ""));
    comment.split_once('\n').map_or(whole, |parts| Some(parts).filter(|it| !it.1.is_empty()))
}

/// The marks of one SGF node, gathered in any order.
#[derive(Default)]
pub struct NodeMarks {
    pub on_move: Option<&'static str>,
    /// A line for each property.
    pub on_squares: Vec<String>,
}

impl NodeMarks {
    /// Returns false if the property is no mark. `square` reads a point in either spelling.
    pub fn take(&mut self, name: &str, value: &str, square: fn(&str) -> Option<Square>) -> bool {
        let degree = if value == "2" { "2" } else { "1" };
        if let Some(mark) =
            ON_MOVES.iter().find(|it| it.1 == name && (it.2 == degree || it.2.is_empty()))
        {
            self.on_move = Some(mark.0);
            return true;
        }
        let shape = SHAPES.iter().find(|shape| shape.1 == name).map(|shape| shape.0);
        let Some(sign) = shape.or(OTHERS.iter().copied().find(|&other| other == name)) else {
            return false;
        };
        let point = |text: &str| square(text).map_or_else(|| text.to_owned(), |it| it.to_string());
        let text = match value.split_once(':') {
            Some((at, label)) if name == "LB" => format!("{}:{label}", point(at)),
            Some((from, to)) => format!("{}:{}", point(from), point(to)),
            None => point(value),
        };
        let mut lines = self.on_squares.iter_mut();
        match lines.find(|line| line.split(' ').next() == Some(sign)) {
            _ if text.is_empty() => {}
            Some(line) => line.extend([" ", &text]),
            None => self.on_squares.push(format!("{sign} {text}")),
        }
        true
    }
}

/// The SGF properties for the marks at either end of a comment, and the rest of it. Only a node that
/// `has_move` can have a mark on it.
pub fn for_sgf(mut comment: &str, has_move: bool) -> (String, &str) {
    let (mut on_move, mut on_squares) = (String::new(), Vec::new());
    if let Some((line, rest)) = first_line(comment).filter(|_| has_move)
        && let Some((_, name, value)) = ON_MOVES.iter().find(|known| known.0 == line)
    {
        (on_move, comment) = (format!("{name}[{value}]"), rest);
    }
    while !comment.starts_with('\n') {
        let (rest, line) = comment.rsplit_once('\n').unwrap_or(("", comment));
        let is_new = |it: &String| on_squares.iter().all(|known: &String| known[..2] != it[..2]);
        let Some(property) = shape_property(line).filter(is_new) else { break };
        on_squares.insert(0, property);
        comment = rest;
    }
    (on_move + &on_squares.concat(), comment)
}

/// `△ c4 d3` as `TR[c4][d3]`.
fn shape_property(line: &str) -> Option<String> {
    let (sign, squares) = line.split_once(' ')?;
    let name = SHAPES.iter().find(|shape| shape.0 == sign)?.1;
    let value = |text: &str| {
        text.parse::<Square>().ok().filter(|it| it.to_string() == text).map(|it| format!("[{it}]"))
    };
    Some(name.to_owned() + &squares.split(' ').map(value).collect::<Option<String>>()?)
}
