//! Builds a [`Book`] from running text. The reader of each form of help file uses one, so blanks,
//! margins and stray control characters are dealt with once.

use std::mem;

use super::book::{Book, Form, IndexEntry, Link, Panel, Paragraph, Span, Style};

/// The most memory that a book may take, which is six times the largest file that is read. Without
/// a limit, dictionaries and symbols would let a small file expand to any size.
pub const MEMORY_LIMIT: usize = 96 << 20;
/// The memory counted for a paragraph, span, link or entry, on top of its text.
const OVERHEAD: usize = 64;
/// Titles and index entries are cut to this many characters.
const LONGEST_TITLE: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchText;

#[derive(Debug, Default)]
pub struct BookBuilder {
    book: Book,
    line: Paragraph,
    pub style: Style,
    form: Form,
    margin: u8,
    link: Option<usize>,
    /// Links without words, as (panel, link): they get their target's title in the end.
    wordless_links: Vec<(usize, usize)>,
    memory_used: usize,
}

impl BookBuilder {
    pub fn set_book_title(&mut self, title: &str) {
        self.book.title = one_line(title);
    }

    /// Starts the next panel, with margin, style and form reset.
    pub fn start_panel(&mut self, panel: Panel) {
        self.end_panel();
        self.count_memory(4 * OVERHEAD);
        self.book.panels.push(panel);
    }

    pub fn set_panel_title(&mut self, title: &str) {
        self.count_memory(title.len());
        if let Some(panel) = self.book.panels.last_mut() {
            panel.title = one_line(title);
        }
    }

    /// The number of the panel being written.
    pub fn panel(&self) -> Option<usize> {
        self.book.panels.len().checked_sub(1)
    }

    pub fn add_index_entry(&mut self, text: &str, panel: usize, is_subentry: bool) {
        self.count_memory(OVERHEAD + text.len());
        self.book.index.push(IndexEntry { text: one_line(text), panel, is_subentry });
    }

    pub fn text(&mut self, text: &str) {
        self.count_memory(text.len());
        let starts_body = self.line.text.is_empty() || self.is_after_label();
        let text = match self.form {
            Form::Flowing if starts_body => text.trim_start_matches([' ', '\t']),
            _ => text,
        };
        if text.is_empty() {
            return;
        }
        if self.line.text.is_empty() {
            (self.line.margin, self.line.indent) = (self.margin, self.margin);
            self.line.form = self.form;
        } else if self.is_after_label() {
            self.blank();
            (self.line.label, self.line.indent) = (self.line.text.len(), self.margin);
        }
        self.append(text, self.style, self.link);
    }

    /// Writes in another style, and returns to the present one.
    pub fn styled_text(&mut self, text: &str, style: Style) {
        let before = mem::replace(&mut self.style, style);
        self.text(text);
        self.style = before;
    }

    /// Adds a space between words, unless there is one.
    pub fn blank(&mut self) {
        if self.line.text.is_empty() || self.line.text.ends_with(' ') {
            return;
        }
        // A blank ahead of a link's first word is no part of the link.
        let link =
            self.link.filter(|_| self.line.spans.last().is_some_and(|s| s.link == self.link));
        self.append(" ", self.style, link);
    }

    /// Ends the line, unless it is empty.
    pub fn end_line(&mut self) {
        if !self.line.text.is_empty() {
            self.break_line();
        }
    }

    /// Ends the line, even an empty one.
    pub fn break_line(&mut self) {
        self.count_memory(OVERHEAD);
        let mut line = mem::take(&mut self.line);
        trim_end(&mut line);
        let Some(panel) = self.book.panels.last_mut() else { return };
        if panel.paragraphs.is_empty() {
            line.spaced = false;
        }
        if !(panel.paragraphs.is_empty() && line.text.is_empty()) {
            panel.paragraphs.push(line);
        }
    }

    /// Ends the line and leaves an empty one.
    pub fn paragraph(&mut self) {
        self.end_line();
        self.line.spaced = true;
    }

    /// Sets how the following lines are laid out. Any text on the present line is ended first.
    pub fn set_form(&mut self, form: Form) {
        self.end_line();
        self.form = form;
    }

    pub fn form(&self) -> Form {
        self.form
    }

    /// Sets the left margin. Text that is already on the line stays to the left of it, as a bullet
    /// or a term does.
    pub fn set_margin(&mut self, margin: u8) {
        self.margin = margin;
    }

    pub fn margin(&self) -> u8 {
        self.margin
    }

    /// About how far the text has come along the line.
    pub fn column(&self) -> u8 {
        let start = if self.line.text.is_empty() { self.margin } else { self.line.margin };
        self.line.text.chars().take(u8::MAX.into()).fold(start, |at, _| at.saturating_add(1))
    }

    /// Makes the text that follows a link, and returns its position among the panel's links.
    pub fn start_link(&mut self, target: Option<usize>) -> Option<usize> {
        self.end_link();
        self.count_memory(OVERHEAD);
        let links = &mut self.book.panels.last_mut()?.links;
        links.push(Link { target, inform: None });
        self.link = Some(links.len() - 1);
        self.link
    }

    /// Makes the text that follows a link that sends `number` to the program.
    pub fn start_inform_link(&mut self, number: u16) {
        if let (Some(link), Some(panel)) = (self.start_link(None), self.book.panels.last_mut()) {
            panel.links[link].inform = Some(number);
        }
    }

    /// Adds an automatic link. OS/2 opens its target in a second window beside the panel. This
    /// viewer has only one, so the target is listed as a link at the foot of the panel.
    pub fn automatic_link(&mut self, target: Option<usize>) -> Option<usize> {
        let link = self.start_link(target)?;
        self.link = None;
        self.count_memory(OVERHEAD + LONGEST_TITLE);
        self.wordless_links.push((self.panel()?, link));
        Some(link)
    }

    pub fn end_link(&mut self) {
        if self.link.take().is_none() {
            return;
        }
        // The blank after the last word is no part of the link.
        let words = self.line.text.strip_suffix(' ').map(str::len);
        if let (Some(words), Some(last)) = (words, self.line.spans.last_mut())
            && last.link.is_some()
            && last.range.start < words
        {
            let blank = Span { range: words..last.range.end, style: last.style, link: None };
            last.range.end = words;
            self.line.spans.push(blank);
        }
    }

    /// Gives a link the target that was not yet known when it was written.
    pub fn set_link_target(&mut self, panel: usize, link: usize, target: usize) {
        self.book.panels[panel].links[link].target = Some(target);
    }

    /// Counts against the memory limit. Readers also use it to bound work that produces no text.
    pub fn count_memory(&mut self, bytes: usize) {
        self.memory_used = self.memory_used.saturating_add(bytes);
    }

    /// # Errors
    /// Once the book has outgrown the memory limit. Readers check as they go.
    pub fn check(&self) -> Result<(), TooMuchText> {
        if self.memory_used > MEMORY_LIMIT { Err(TooMuchText) } else { Ok(()) }
    }

    pub fn finish(mut self) -> Book {
        self.end_panel();
        let panels = &mut self.book.panels;
        for (panel, link) in self.wordless_links {
            let Some(target) = panels[panel].links[link].target else { continue };
            let title = panels[target].title.as_str();
            let text = if title.is_empty() { "More" } else { title }.to_owned();
            let span = Span { range: 0..text.len(), style: Style::default(), link: Some(link) };
            let paragraphs = &mut panels[panel].paragraphs;
            let spaced = !paragraphs.is_empty();
            paragraphs.push(Paragraph { text, spans: vec![span], spaced, ..Paragraph::default() });
        }
        self.book
    }

    fn is_after_label(&self) -> bool {
        self.line.label == 0 && self.margin > self.line.indent
    }

    fn append(&mut self, text: &str, style: Style, link: Option<usize>) {
        let start = self.line.text.len();
        self.line.text.extend(text.chars().filter_map(printable));
        let end = self.line.text.len();
        match self.line.spans.last_mut() {
            Some(last) if last.style == style && last.link == link => last.range.end = end,
            _ if start == end => {}
            _ => {
                self.line.spans.push(Span { range: start..end, style, link });
                self.count_memory(OVERHEAD);
            }
        }
    }

    fn end_panel(&mut self) {
        self.end_link();
        self.set_form(Form::Flowing);
        (self.style, self.margin, self.line) = Default::default();
        if let Some(panel) = self.book.panels.last_mut() {
            while panel.paragraphs.pop_if(|last| last.text.is_empty()).is_some() {}
        }
    }
}

fn trim_end(line: &mut Paragraph) {
    let length = line.text.trim_end_matches(' ').len();
    line.text.truncate(length);
    line.label = line.label.min(length);
    while line.spans.pop_if(|span| span.range.start >= length).is_some() {}
    if let Some(last) = line.spans.last_mut() {
        last.range.end = length;
    }
}

/// Drops control characters and those that change the direction of text.
fn printable(character: char) -> Option<char> {
    match character {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        _ if character.is_control() => None,
        _ => Some(character),
    }
}

fn one_line(text: &str) -> String {
    let line: String = text.trim().chars().filter_map(printable).take(LONGEST_TITLE).collect();
    line.trim().to_owned()
}
