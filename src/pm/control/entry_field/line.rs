//! One line of text being edited. Knows nothing of keys or pixels.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// Positions are byte indices, and never separate a letter from its accents.
#[derive(Clone, Debug)]
pub struct Line {
    text: String,
    caret: usize,
    /// The other end of the selection.
    anchor: usize,
}

impl Line {
    /// With the caret at the end.
    pub fn new(text: String) -> Self {
        Self { caret: text.len(), anchor: text.len(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected_text(&self) -> &str {
        &self.text[self.selection()]
    }

    pub fn select(&mut self, range: Range<usize>) {
        (self.anchor, self.caret) = (range.start, range.end);
    }

    pub fn move_caret(&mut self, to: usize, extends_selection: bool) {
        self.select(if extends_selection { self.anchor } else { to }..to);
    }

    /// Puts in place of the selection as much of `new` as keeps the line within `limit` characters.
    /// Says whether that made a difference.
    pub fn replace_selection(&mut self, new: &str, limit: usize) -> bool {
        let kept = self.text.chars().count() - self.selected_text().chars().count();
        let new: String = new.chars().take(limit.saturating_sub(kept)).collect();
        let selection = self.selection();
        let is_different = new != self.selected_text();
        self.text.replace_range(selection.clone(), &new);
        self.move_caret(selection.start + new.len(), false);
        is_different
    }

    pub fn letter_before(&self, position: usize) -> usize {
        position - self.text[..position].graphemes(true).next_back().map_or(0, str::len)
    }

    pub fn letter_after(&self, position: usize) -> usize {
        position + self.text[position..].graphemes(true).next().map_or(0, str::len)
    }

    /// The start of the word that is before `position` or holds it.
    pub fn word_before(&self, position: usize) -> usize {
        self.words().rfind(|word| word.start < position).map_or(0, |word| word.start)
    }

    /// The start of the next word.
    pub fn word_after(&self, position: usize) -> usize {
        self.words().find(|word| word.start > position).map_or(self.text.len(), |word| word.start)
    }

    /// The word that `position` is in or beside. Between words, the range is empty.
    pub fn word_around(&self, position: usize) -> Range<usize> {
        let touches = |word: &Range<usize>| (word.start..=word.end).contains(&position);
        self.words().rfind(touches).unwrap_or(position..position)
    }

    fn words(&self) -> impl DoubleEndedIterator<Item = Range<usize>> {
        self.text.unicode_word_indices().map(|(start, word)| start..start + word.len())
    }
}
