//! Help as plain text, under the headings that OS/2 viewers use, so that it can be read back.

use std::iter;

use super::export::{HIDDEN, RULE};
use super::{Book, Line, LineBreaker, Panel, Paragraph};

const COLUMNS: i32 = 78;

/// Every panel, numbered by its place in the contents.
pub fn book(book: &Book) -> String {
    let mut counters: Vec<usize> = Vec::new();
    let mut number = |panel: &Panel| {
        if !panel.is_in_contents() {
            return HIDDEN.to_owned();
        }
        counters.resize(usize::from(panel.level), 0);
        if let Some(counter) = counters.last_mut() {
            *counter += 1;
        }
        counters.iter().map(|counter| format!("{counter}.")).collect()
    };
    let section =
        |panel| format!("{RULE} {} {} {RULE}\n\n{}", number(panel), panel.title, body(panel));
    book.panels.iter().map(section).collect::<Vec<_>>().join("\n")
}

pub fn panel(panel: &Panel) -> String {
    titled(&panel.title, &body(panel))
}

/// A list such as the index, whose entries come with their depth.
pub fn list<'a>(title: &str, entries: impl Iterator<Item = (u8, &'a str)>) -> String {
    let line = |(depth, text): (u8, &str)| format!("{}{text}\n", "  ".repeat(depth.into()));
    titled(title, &entries.map(line).collect::<String>())
}

fn titled(title: &str, body: &str) -> String {
    if title.is_empty() { body.to_owned() } else { format!("{title}\n\n{body}") }
}

fn body(panel: &Panel) -> String {
    let breaker = LineBreaker { width: COLUMNS, column: 1, advance: |_, _, _| 1 };
    let mut text = String::new();
    for paragraph in &panel.paragraphs {
        if paragraph.spaced {
            text.push('\n');
        }
        breaker.wrap(paragraph, |line| write_line(paragraph, &line, &mut text));
    }
    text.replace('\u{a0}', " ")
}

fn write_line(paragraph: &Paragraph, line: &Line, text: &mut String) {
    let blanks = |count: i32| iter::repeat_n(' ', count.max(0) as usize);
    let label_end = paragraph.label.clamp(line.range.start, line.range.end);
    let label = &paragraph.text[line.range.start..label_end];
    let rest = &paragraph.text[label_end..line.range.end];
    text.extend(blanks(line.left).chain(label.chars()));
    if !label.is_empty() && !rest.is_empty() {
        text.extend(blanks(line.tab - line.left - label.chars().count() as i32));
    }
    text.push_str(rest);
    text.push('\n');
}
