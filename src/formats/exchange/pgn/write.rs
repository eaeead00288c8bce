//! Writing PGN as PlayOK lays it out: Black first, `--` for a pass, the score as the result.

use super::comment;
use super::tags::write_tags;
use crate::formats::exchange::continuations::{Node, Step};
use crate::formats::exchange::{Record, Ruling, marks};
use crate::rules::{Move, Side};

/// Six pairs stay within 80 columns.
const PAIRS_PER_LINE: usize = 6;
const LINE_BYTES: usize = 78;
const PASS: &str = "--";

pub fn write(record: &Record) -> String {
    let result = result(record);
    format!("{}\n{}\n\n", write_tags(record, &result), moves(record, &result))
}

fn moves(record: &Record, result: &str) -> String {
    let whole = record.tree.with_line(&record.line);
    let root = Node::root(record, &whole);
    let white_begins = record.line.start().to_move == Side::White;
    let mut out = Writer { white_begins, ..Writer::default() };
    out.comment(root.comment());
    if white_begins {
        out.half_move(0, "...");
    }
    if root.ends_main_line() {
        root.steps().into_iter().for_each(|step| out.variation(step));
    } else {
        out.line_from(root);
    }
    if record.line.moves().last() == Some(&Move::Pass) {
        out.play(record.line.plies() - 1, PASS);
    }
    out.word(result);
    out.text
}

#[derive(Default)]
struct Writer {
    text: String,
    column: usize,
    white_begins: bool,
    /// How many variations are open.
    depth: usize,
    /// Black's move was the last thing written, so White's needs no number.
    is_within_pair: bool,
    ends_line: bool,
}

impl Writer {
    /// The first move from each position on, each followed by its alternatives.
    fn line_from(&mut self, mut node: Node) {
        while let [first, others @ ..] = &node.steps()[..] {
            self.step(*first);
            self.marks_and_comment(first.to.comment());
            node = first.to;
            // A variation replaces a move, so one that goes on from the game's end repeats the last.
            if node.ends_main_line() {
                for next in node.steps() {
                    self.within_parentheses(|out| {
                        out.step(*first);
                        out.go_on(next);
                    });
                }
            }
            others.iter().for_each(|&other| self.variation(other));
            if node.ends_main_line() {
                break;
            }
        }
    }

    fn variation(&mut self, first: Step) {
        self.within_parentheses(|out| out.go_on(first));
    }

    fn go_on(&mut self, step: Step) {
        self.step(step);
        self.marks_and_comment(step.to.comment());
        self.line_from(step.to);
    }

    fn within_parentheses(&mut self, write: impl FnOnce(&mut Writer)) {
        self.word("(");
        (self.depth, self.is_within_pair) = (self.depth + 1, false);
        write(self);
        self.text.push(')');
        (self.depth, self.column, self.is_within_pair) = (self.depth - 1, self.column + 1, false);
    }

    /// A variation begins with its disc, since the pass before it has been written already.
    fn step(&mut self, step: Step) {
        if step.follows_pass && !self.text.ends_with('(') {
            self.play(step.to.ply - 2, PASS);
        }
        self.play(step.to.ply - 1, &step.square.to_string());
    }

    fn play(&mut self, ply: usize, name: &str) {
        self.half_move(ply + usize::from(self.white_begins), name);
    }

    /// Black's halves of the numbered pairs are the even ones.
    fn half_move(&mut self, half: usize, name: &str) {
        let (number, is_blacks) = (half / 2 + 1, half.is_multiple_of(2));
        match (is_blacks, self.is_within_pair) {
            (true, _) => self.word(&format!("{number}. {name}")),
            (false, true) => self.word(name),
            (false, false) => self.word(&format!("{number}... {name}")),
        }
        self.is_within_pair = is_blacks;
        self.ends_line = self.depth == 0 && !is_blacks && number.is_multiple_of(PAIRS_PER_LINE);
    }

    fn marks_and_comment(&mut self, text: &str) {
        let (marks, comment) = marks::for_pgn(text);
        let ends_line = std::mem::take(&mut self.ends_line);
        marks.iter().for_each(|mark| self.word(mark));
        self.ends_line = ends_line;
        self.comment(comment);
    }

    /// It is never wrapped, since its line ends are its own.
    fn comment(&mut self, text: &str) {
        if !text.is_empty() {
            self.ends_line = false;
            self.word(&format!("{{{}}}", comment::encode(text)));
            self.is_within_pair = false;
        }
    }

    fn word(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with('(') {
            let room = if word == "(" { "(10... f5".len() } else { word.len() };
            let breaks = std::mem::take(&mut self.ends_line) || self.column + room >= LINE_BYTES;
            self.text.push(if breaks { '\n' } else { ' ' });
            self.column = if breaks { 0 } else { self.column + 1 };
        }
        self.text += word;
        self.column = word.rfind('\n').map_or(self.column + word.len(), |at| word.len() - at - 1);
    }
}

fn result(record: &Record) -> String {
    match record.result() {
        None => "*".to_owned(),
        Some(score @ (Ruling::Margin(_) | Ruling::Score(_))) => {
            score.score_text().unwrap_or_default()
        }
        Some(ruling) if ruling.winner() == Some(Side::Black) => "1-0".to_owned(),
        Some(_) => "0-1".to_owned(),
    }
}
