//! A help panel as a screen reader reads it: a line for each paragraph, and diagrams in words.
//!
//! A screen reader speaks the text at the caret, and the viewer shows none. So the keys that scroll
//! also move an invisible caret, a paragraph at a time.

use crate::gfx::Rect;
use crate::manual::{Form, Panel};
use crate::pm::description::{Run, Text};
use crate::pm::input::{Assist, Input, Key};
use crate::text::{game, speech};

/// How many paragraphs PgUp and PgDn pass.
const PAGE: usize = 5;

#[derive(Default)]
pub struct Reading {
    /// A byte of the text.
    caret: usize,
    /// The keyboard has gone to the links, and not come back to the text.
    is_on_link: bool,
}

impl Reading {
    pub const fn is_on_link(&self) -> bool {
        self.is_on_link
    }

    pub fn handle(&mut self, input: &Input, panel: &Panel) {
        let go = |from: usize, step: fn(usize) -> usize| {
            let starts: Vec<usize> = spoken(panel).1.into_iter().flatten().collect();
            let line = starts.partition_point(|&start| start <= from).saturating_sub(1);
            starts.get(step(line)).or(starts.last()).copied().unwrap_or(0)
        };
        let step: fn(usize) -> usize = match *input {
            Input::KeyDown { key: Key::Tab, .. } | Input::Assist(Assist::Row(_)) => {
                return self.is_on_link = true;
            }
            Input::Assist(Assist::Focus(_)) => return self.is_on_link = false,
            Input::Assist(Assist::Select { caret, .. }) => return self.caret = caret,
            Input::KeyDown { key, .. } => match key {
                Key::Up => |line| line.saturating_sub(1),
                Key::Down => |line| line + 1,
                Key::PageUp => |line| line.saturating_sub(PAGE),
                Key::PageDown => |line| line + PAGE,
                Key::Home => |_| 0,
                Key::End => |_| usize::MAX,
                _ => return,
            },
            _ => return,
        };
        *self = Reading { caret: go(self.caret, step), is_on_link: false };
    }

    /// For each row on the screen, `rows` gives its paragraph, its first byte there, and its place.
    pub fn text(
        &self,
        panel: &Panel,
        rows: impl Iterator<Item = (usize, usize, Option<Rect>)>,
    ) -> Text {
        let (text, starts) = spoken(panel);
        let mut runs: Vec<Run> = Vec::new();
        let mut last = None;
        for (paragraph, offset, area) in rows {
            let continues_line = last.replace(paragraph) == Some(paragraph);
            let is_in_own_words = panel.paragraphs[paragraph].form == Form::Grid;
            if let Some(start) = starts[paragraph].filter(|_| !(continues_line && is_in_own_words))
            {
                let start = start + if continues_line { offset } else { 0 };
                runs.push(Run { start, area, continues_line });
            }
        }
        if runs.is_empty() {
            runs.push(Run { start: 0, area: None, continues_line: false });
        }
        let caret = if text.is_char_boundary(self.caret) { self.caret } else { 0 };
        Text { text, runs, caret, anchor: caret }
    }
}

/// The panel's words, and where each paragraph that has any begins in them.
fn spoken(panel: &Panel) -> (String, Vec<Option<usize>>) {
    let (mut text, mut starts, mut columns) = (String::new(), Vec::new(), "");
    for paragraph in &panel.paragraphs {
        let words = match paragraph.form {
            Form::Grid if paragraph.text.starts_with(' ') => {
                columns = &paragraph.text;
                ""
            }
            Form::Grid => &diagram_row(&paragraph.text, columns),
            _ => &paragraph.text,
        };
        let has_words = !words.trim().is_empty();
        if has_words && !text.is_empty() {
            text.push('\n');
        }
        starts.push(has_words.then_some(text.len()));
        text += if has_words { words } else { "" };
    }
    (text, starts)
}

/// The squares of a diagram's row that have a counter or a mark.
fn diagram_row(row: &str, columns: &str) -> String {
    let number = row.chars().next().unwrap_or(' ');
    let cells = row.chars().zip(columns.chars().chain(std::iter::repeat(' '))).skip(1);
    let described = cells.filter(|(cell, _)| !matches!(cell, ' ' | '-')).map(|(cell, column)| {
        let square = format!("{column}{number}");
        match cell {
            'B' => speech::headed(square, game::blue()),
            'W' => speech::headed(square, game::red()),
            mark => speech::marked(square, mark),
        }
    });
    described.collect::<Vec<_>>().join(", ")
}

/// The words of each of the panel's links.
pub fn link_words(panel: &Panel) -> Vec<String> {
    let mut words = vec![String::new(); panel.links.len()];
    for paragraph in &panel.paragraphs {
        for span in &paragraph.spans {
            if let Some(words) = span.link.and_then(|link| words.get_mut(link)) {
                *words += &paragraph.text[span.range.clone()];
            }
        }
    }
    words
}
