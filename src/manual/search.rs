//! Finding words and phrases, whatever their case and whatever stands between them.

use std::ops::Range;

use super::{Form, Panel, Paragraph};

/// Whole words in a row. A `*` stands for any part of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// Each word, cut at its asterisks.
    words: Vec<Vec<String>>,
}

impl Pattern {
    pub fn new(text: &str) -> Pattern {
        let text = lower_case(text);
        let words =
            text.split(|c: char| !c.is_alphanumeric() && c != '*').filter(|w| !w.is_empty());
        Pattern { words: words.map(|word| word.split('*').map(str::to_owned).collect()).collect() }
    }

    /// An empty pattern has no word, and is found nowhere.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The places in `text`, in order and without overlap.
    pub fn hits(&self, text: &str) -> Vec<Range<usize>> {
        let text = lower_case(text);
        let mut parts = self.words.iter().flatten();
        if self.is_empty() || !parts.all(|part| text.contains(part.as_str())) {
            return Vec::new();
        }
        let mut hits: Vec<Range<usize>> = Vec::new();
        for run in words(&text).windows(self.words.len()) {
            let is_free = hits.last().is_none_or(|last| last.end <= run[0].start);
            let mut pairs = self.words.iter().zip(run);
            if is_free && pairs.all(|(parts, word)| fits(parts, &text[word.clone()])) {
                hits.push(run[0].start..run[run.len() - 1].end);
            }
        }
        hits
    }

    /// The places in a paragraph. Rows of a board diagram are not searched.
    pub fn hits_in(&self, paragraph: &Paragraph) -> Vec<Range<usize>> {
        if paragraph.form == Form::Grid { Vec::new() } else { self.hits(&paragraph.text) }
    }

    /// Whether the panel's text has the pattern. Its title is not searched.
    pub fn is_in(&self, panel: &Panel) -> bool {
        panel.paragraphs.iter().any(|paragraph| !self.hits_in(paragraph).is_empty())
    }
}

/// Leaves the few letters alone whose small form has another length, so that offsets stay valid.
fn lower_case(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let lower = |letter: char| {
        letter.to_lowercase().next().filter(|small| small.len_utf8() == letter.len_utf8())
    };
    text.chars().map(|letter| lower(letter).unwrap_or(letter)).collect()
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
        let end = start + letter.len_utf8();
        match words.last_mut() {
            Some(word) if word.end == start => word.end = end,
            _ => words.push(start..end),
        }
    }
    words
}

fn fits(parts: &[String], word: &str) -> bool {
    let [first, middle @ .., last] = parts else { return parts == [word] };
    let inside =
        word.strip_prefix(first.as_str()).and_then(|rest| rest.strip_suffix(last.as_str()));
    let after = |rest, part: &String| str::split_once(rest, part.as_str()).map(|(_, after)| after);
    inside.and_then(|inside| middle.iter().try_fold(inside, after)).is_some()
}
