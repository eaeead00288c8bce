//! Breaks paragraphs into lines, for a window or for plain text: a pure function of the width.

use std::ops::Range;

use super::{Alignment, Form, Paragraph, Style};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Bytes of the paragraph's text, without the blanks at which the line was broken.
    pub range: Range<usize>,
    pub left: i32,
    /// Where the text after a label starts, unless the label reaches further.
    pub tab: i32,
    pub right: i32,
}

/// Breaks lines for a page of this width. The unit is pixels or characters.
pub struct LineBreaker<F> {
    pub width: i32,
    /// One step of a margin.
    pub column: i32,
    pub advance: F,
}

impl<F: Fn(char, Style, Form) -> i32> LineBreaker<F> {
    /// Gives every paragraph at least one line, and takes time in proportion to its length.
    pub fn wrap(&self, paragraph: &Paragraph, mut emit: impl FnMut(Line)) {
        // However deep the lists, half the page stays for their text.
        let offset = |margin: u8| (i32::from(margin) * self.column).min(self.width / 2);
        let (mut start, mut left, mut tab) =
            (0, offset(paragraph.margin), offset(paragraph.indent));
        loop {
            let (line, next) = self.fill(paragraph, start, left, &mut tab);
            emit(self.align(line, paragraph.form));
            if next == paragraph.text.len() {
                return;
            }
            (start, left) = (next, tab);
        }
    }

    /// The line that begins at `start`, and the beginning of the next.
    fn fill(&self, paragraph: &Paragraph, start: usize, left: i32, tab: &mut i32) -> (Line, usize) {
        let limit = if paragraph.form == Form::Flowing { self.width } else { i32::MAX };
        let mut line = Line { range: start..start, left, tab: *tab, right: left };
        let mut at_last_blank = None;
        let mut x = left;
        for span in paragraph.spans_in(start..paragraph.text.len()) {
            for (at, character) in paragraph.text[span.range.clone()].char_indices() {
                let at = span.range.start + at;
                if at == paragraph.label && at > start {
                    // If a bullet is only just too wide, later lines align with the text after it.
                    *tab = if x < *tab + self.column { x.max(*tab) } else { *tab };
                    x = x.max(*tab);
                }
                x = x.saturating_add((self.advance)(character, span.style, paragraph.form));
                if character == ' ' {
                    continue;
                }
                let is_first = line.range.is_empty();
                if at > line.range.end && !is_first {
                    at_last_blank = Some((line.clone(), at));
                }
                if x > limit && !is_first {
                    return at_last_blank.unwrap_or((line, at));
                }
                (line.range.end, line.right) = (at + character.len_utf8(), x);
            }
        }
        (line, paragraph.text.len())
    }

    fn align(&self, line: Line, form: Form) -> Line {
        let spare = (self.width - line.right).max(0);
        let shift = match form {
            Form::Line(Alignment::Center) => spare / 2,
            Form::Line(Alignment::Right) => spare,
            _ => 0,
        };
        Line { left: line.left + shift, tab: line.tab + shift, right: line.right + shift, ..line }
    }
}
