//! The text that a help viewer exports: panels under headings such as `═══ 5.1. Title ═══`.
//!
//! Such text has lost its tags, and often its line breaks too. Three things can be told from the
//! words alone: the headings, the titles under "Related information:", and a list of keys.

use std::collections::HashMap;

use super::{Book, Panel, Style, Unreadable};
use crate::ipf::BookBuilder;
use crate::resource::language::sort_key;

pub const RULE: &str = "═══";
/// Stands in place of the number of a panel that is not in the contents.
pub const HIDDEN: &str = "<hidden>";
const RELATED: &str = "Related information:";
const LONGEST_HEADING: usize = 600;
const MOST_WORDS_IN_A_TITLE: usize = 12;
/// Viewers wrap near column 80, so a line shorter than this was ended on purpose.
const FULL_LINE: usize = 60;
const DESCRIPTION_MARGIN: u8 = 4;
const NAMED_KEYS: [&str; 10] = [
    "Arrow",
    "Underlined",
    "Enter",
    "Return",
    "Spacebar",
    "Esc",
    "Tab",
    "Home",
    "End",
    "Backspace",
];

struct Section<'a> {
    /// None for a hidden panel.
    level: Option<u8>,
    title: String,
    body: &'a str,
}

pub fn opens_with_heading(text: &str) -> bool {
    heading(text.trim_start()).is_some()
}

pub fn read(text: &str) -> Result<Book, Unreadable> {
    // Text copied from a web page has no-break spaces where it had any.
    let text = text.replace('\u{a0}', " ");
    let sections = sections(&text);
    if sections.is_empty() {
        return Err(Unreadable::Unknown);
    }
    // Taken from the end, so that a title used twice leads to its first panel.
    let numbered = sections.iter().enumerate().rev();
    let titles = numbered.map(|(number, section)| (section.title.as_str(), number)).collect();
    let mut builder = BookBuilder::default();
    for Section { level, title, body } in &sections {
        let (level, hidden) = (level.unwrap_or(1), level.is_none());
        builder.start_panel(Panel { level, hidden, ..Panel::default() });
        builder.set_panel_title(title);
        write_body(body, &titles, &mut builder)?;
    }
    write_index(&sections, &mut builder);
    builder.check()?;
    Ok(builder.finish())
}

fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections: Vec<Section> = Vec::new();
    let mut body_start = 0;
    for (start, _) in text.match_indices(RULE) {
        let Some(section) = heading(&text[start..]).filter(|_| start >= body_start) else {
            continue;
        };
        if let Some(previous) = sections.last_mut() {
            previous.body = &text[body_start..start];
        }
        body_start = text.len() - section.body.len();
        sections.push(section);
    }
    sections
}

/// The section that `text` starts with; its body is all the rest.
fn heading(text: &str) -> Option<Section<'_>> {
    let (inside, body) = text.strip_prefix(RULE)?.split_once(RULE)?;
    if inside.len() > LONGEST_HEADING {
        return None;
    }
    let mut words = inside.split_whitespace();
    let level = match words.next()? {
        HIDDEN => None,
        number => Some(depth(number)?),
    };
    Some(Section { level, title: words.collect::<Vec<_>>().join(" "), body })
}

/// How many parts a number such as `7.3.1.` has.
fn depth(number: &str) -> Option<u8> {
    let mut parts = number.strip_suffix('.')?.split('.');
    parts.try_fold(0u8, |depth, part| part.parse::<u32>().ok().and(depth.checked_add(1)))
}

fn write_body(
    body: &str,
    titles: &HashMap<&str, usize>,
    builder: &mut BookBuilder,
) -> Result<(), Unreadable> {
    let (prose, related) = body.rsplit_once(RELATED).map_or((body, None), |(a, b)| (a, Some(b)));
    for line in prose.lines() {
        write_line(line, builder);
        builder.check()?;
    }
    if let Some(related) = related {
        builder.paragraph();
        builder.text(RELATED);
        builder.paragraph();
        write_links(&related.split_whitespace().collect::<Vec<_>>(), titles, builder);
    }
    Ok(builder.check()?)
}

fn write_line(line: &str, builder: &mut BookBuilder) {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.is_empty() {
        builder.paragraph();
    } else if words.windows(2).any(is_key_heading) {
        write_keys(&words, builder);
    } else {
        builder.text(line.trim());
        if line.trim().len() < FULL_LINE { builder.end_line() } else { builder.blank() }
    }
}

/// Each longest run of words that is a panel's title becomes a link to that panel.
fn write_links(mut words: &[&str], titles: &HashMap<&str, usize>, builder: &mut BookBuilder) {
    builder.set_margin(2);
    while let Some(first) = words.first() {
        let found = (1..=MOST_WORDS_IN_A_TITLE.min(words.len())).rev().find_map(|count| {
            titles.get_key_value(words[..count].join(" ").as_str()).map(|title| (count, title))
        });
        if let Some((_, (title, &panel))) = found {
            builder.end_line();
            builder.start_link(Some(panel));
            builder.text(title);
            builder.end_link();
            builder.end_line();
        } else {
            builder.text(first);
            builder.blank();
        }
        words = &words[found.map_or(1, |(count, _)| count)..];
    }
}

fn write_keys(mut words: &[&str], builder: &mut BookBuilder) {
    while let Some(first) = words.first() {
        let (is_heading, key_length) = (is_key_heading(words), key_length(words));
        let taken = if is_heading { 2 } else { key_length.unwrap_or(1) };
        if is_heading || key_length.is_some() {
            builder.paragraph();
            builder.set_margin(0);
            builder.styled_text(&words[..taken].join(" "), Style::BOLD);
            builder.end_line();
            builder.set_margin(DESCRIPTION_MARGIN);
        } else {
            builder.text(first);
            builder.blank();
        }
        words = &words[taken..];
    }
    builder.end_line();
    builder.set_margin(0);
}

/// Such as `CONTROL KEYS`.
fn is_key_heading(words: &[&str]) -> bool {
    matches!(words, [kind, "KEYS", ..] if kind.chars().all(char::is_uppercase))
}

/// How many words name keys, such as `Enter, Return` or `Arrow keys`, if a sentence follows them.
fn key_length(words: &[&str]) -> Option<usize> {
    let near = words.iter().take(MOST_WORDS_IN_A_TITLE);
    let listed = near.take_while(|word| word.strip_suffix(',').is_some_and(is_key)).count();
    let has_noun = matches!(words.get(listed + 1), Some(&("keys" | "key" | "letter")));
    let length = listed + 1 + usize::from(has_noun);
    (words.get(length)?.starts_with(char::is_uppercase) && is_key(words[listed])).then_some(length)
}

fn is_key(word: &str) -> bool {
    NAMED_KEYS.contains(&word)
        || word.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok())
        || word.split_once('+').is_some_and(|(held, _)| matches!(held, "Ctrl" | "Alt" | "Shift"))
}

/// The export has no index, so the titles make one.
fn write_index(sections: &[Section], builder: &mut BookBuilder) {
    let listed = sections.iter().enumerate().filter(|(_, section)| section.level.is_some());
    let mut entries: Vec<_> = listed.map(|(panel, section)| (&section.title, panel)).collect();
    entries.sort_by_cached_key(|(title, _)| sort_key(title));
    for (title, panel) in entries {
        builder.add_index_entry(title, panel, false);
    }
}
