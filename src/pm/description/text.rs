//! The text of an entry field or a document, with its caret, as AccessKit's runs.

use std::ops::Range;

use accesskit::{Node, NodeId, Role, TextDirection, TextPosition, TextSelection};

use super::hash;
use super::tree::bounds;
use crate::gfx::{Font, Rect};

/// AccessKit counts the characters before a word in one byte.
const LONGEST_RUN: usize = 255;

/// Positions are byte indices.
#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    /// In order, and at least one. Each reaches to the next, and the first begins at 0.
    pub runs: Vec<Run>,
    pub caret: usize,
    /// The other end of the selection.
    pub anchor: usize,
}

/// A row of text on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub start: usize,
    /// `None` while it is scrolled out of sight.
    pub area: Option<Rect>,
    /// It is read together with the run before it.
    pub continues_line: bool,
}

impl Text {
    pub(super) fn line_at_caret(&self) -> Range<usize> {
        let starts = || self.runs.iter().filter(|run| !run.continues_line).map(|run| run.start);
        let start = starts().rfind(|&start| start <= self.caret).unwrap_or(0);
        start..starts().find(|&start| start > self.caret).unwrap_or(self.text.len())
    }

    /// The runs, cut to the length that AccessKit allows.
    fn pieces(&self) -> Vec<(Range<usize>, Run)> {
        let ends = self.runs.iter().skip(1).map(|run| run.start).chain([self.text.len()]);
        let mut pieces = Vec::new();
        for (&(mut run), end) in self.runs.iter().zip(ends) {
            while let Some((length, _)) = self.text[run.start..end].char_indices().nth(LONGEST_RUN)
            {
                let cut = run.start + length;
                pieces.push((run.start..cut, run));
                let width = Font::SYSTEM.width(&self.text[run.start..cut]);
                let area = run.area.map(|area| area.offset(width, 0));
                run = Run { start: cut, area, continues_line: true };
            }
            pieces.push((run.start..end, run));
        }
        pieces
    }

    /// The children of the node `owner`, and the selection in them.
    pub(super) fn nodes(&self, owner: NodeId) -> (Vec<(NodeId, Node)>, TextSelection) {
        let pieces = self.pieces();
        let mut nodes = Vec::new();
        for (index, (range, run)) in pieces.iter().enumerate() {
            let mut node = self.run_node(range.clone(), run.area);
            if run.continues_line && index > 0 {
                node.set_previous_on_line(run_id(owner, index - 1));
            }
            if pieces.get(index + 1).is_some_and(|(_, next)| next.continues_line) {
                node.set_next_on_line(run_id(owner, index + 1));
            }
            nodes.push((run_id(owner, index), node));
        }
        let position = |at: usize| {
            let index = pieces.partition_point(|(range, _)| range.start <= at).saturating_sub(1);
            let before = self.text.get(pieces[index].0.start..at).unwrap_or_default();
            TextPosition { node: run_id(owner, index), character_index: before.chars().count() }
        };
        (nodes, TextSelection { anchor: position(self.anchor), focus: position(self.caret) })
    }

    fn run_node(&self, range: Range<usize>, area: Option<Rect>) -> Node {
        let (text, mut node) = (&self.text[range.clone()], Node::new(Role::TextRun));
        node.set_value(text);
        node.set_text_direction(TextDirection::LeftToRight);
        node.set_character_lengths(text.chars().map(|it| it.len_utf8() as u8).collect::<Vec<_>>());
        let before = self.text[..range.start].chars().next_back().unwrap_or(' ');
        let pairs = [before].into_iter().chain(text.chars()).zip(text.chars()).enumerate();
        let words = pairs.filter(|(_, (last, next))| last.is_whitespace() && !next.is_whitespace());
        node.set_word_starts(words.map(|(index, _)| index as u8).collect::<Vec<_>>());
        if let Some(area) = area {
            let widths: Vec<f32> = text.chars().map(|it| Font::SYSTEM.advance(it) as f32).collect();
            let lefts = widths.iter().scan(0.0, |x, width| Some(std::mem::replace(x, *x + width)));
            node.set_bounds(bounds(area));
            node.set_character_positions(lefts.collect::<Vec<_>>());
            node.set_character_widths(widths);
        }
        node
    }

    /// The byte that a screen reader means, if it is in the text of the node `owner`.
    pub(super) fn index_of(&self, position: TextPosition, owner: NodeId) -> Option<usize> {
        let mut pieces = self.pieces().into_iter().enumerate();
        let (_, (range, _)) = pieces.find(|&(index, _)| run_id(owner, index) == position.node)?;
        let character = self.text[range.clone()].char_indices().nth(position.character_index);
        Some(character.map_or(range.end, |(offset, _)| range.start + offset))
    }
}

fn run_id(owner: NodeId, index: usize) -> NodeId {
    NodeId(hash((owner.0, Role::TextRun, index)))
}
