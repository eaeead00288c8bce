//! The keys and clicks that edit text in the same way in a field of one line or of several.

use super::line::Line;
use crate::gfx::Rect;
use crate::pm::control::{Response, State};
use crate::pm::description::{Element, Role, Run, Text};
use crate::pm::input::{Assist, Key, Modifiers};

const CTRL: Modifiers = Modifiers::CTRL;
const SHIFT: Modifiers = Modifiers::SHIFT;

pub fn press(line: &mut Line, key: Key, modifiers: Modifiers) -> Response {
    if modifiers.contains(Modifiers::ALT) {
        return Response::Ignored;
    }
    match (modifiers, key) {
        (CTRL, Key::Char('c') | Key::Insert) => copy(line),
        (CTRL, Key::Char('x')) | (SHIFT, Key::Delete) => {
            let copied = copy(line);
            delete_selection(line);
            copied
        }
        (CTRL, Key::Char('v')) | (SHIFT, Key::Insert) => Response::Paste,
        (CTRL, Key::Char('a' | '/')) => {
            line.select(0..line.text().len());
            Response::Handled
        }
        (_, Key::Backspace) => delete_towards(line, Key::Left, modifiers),
        (_, Key::Delete) => delete_towards(line, Key::Right, modifiers),
        (_, Key::Left | Key::Right | Key::Home | Key::End) => {
            line.move_caret(destination(line, key, modifiers), modifiers.contains(SHIFT));
            Response::Handled
        }
        // The character itself follows as text.
        (_, Key::Char(_) | Key::Space) if !modifiers.contains(CTRL) => Response::Handled,
        _ => Response::Ignored,
    }
}

/// One click places the caret, two select a word, and three everything.
pub fn click(line: &mut Line, position: usize, clicks: u8, modifiers: Modifiers) {
    match clicks {
        0 | 1 => line.move_caret(position, modifiers.contains(SHIFT)),
        2 => line.select(line.word_around(position)),
        _ => line.select(0..line.text().len()),
    }
}

/// A screen reader's selection. One that would split a character is ignored.
pub fn select(line: &mut Line, anchor: usize, caret: usize) -> Response {
    if line.text().is_char_boundary(anchor) && line.text().is_char_boundary(caret) {
        line.select(anchor..caret);
    }
    Response::Handled
}

pub fn describe(line: &Line, role: Role, area: Rect, state: State, runs: Vec<Run>) -> Element {
    let (caret, selection) = (line.caret(), line.selection());
    let anchor = if caret == selection.start { selection.end } else { selection.start };
    // A space is as long as the null character, which D-Bus cannot carry.
    let text = line.text().replace('\0', " ");
    Element::control(role, area, state)
        .on_click([Assist::Focus(area.center()).into()])
        .with_text(Text { text, runs, caret, anchor })
}

/// Where Left, Right, Home or End takes the caret.
fn destination(line: &Line, key: Key, modifiers: Modifiers) -> usize {
    let (caret, selection) = (line.caret(), line.selection());
    let by_word = modifiers.contains(CTRL);
    let leaves_selection = modifiers.is_empty() && !selection.is_empty();
    match key {
        Key::Left if by_word => line.word_before(caret),
        Key::Left if leaves_selection => selection.start,
        Key::Left => line.letter_before(caret),
        Key::Right if by_word => line.word_after(caret),
        Key::Right if leaves_selection => selection.end,
        Key::Right => line.letter_after(caret),
        Key::Home => 0,
        _ => line.text().len(),
    }
}

fn delete_towards(line: &mut Line, direction: Key, modifiers: Modifiers) -> Response {
    if line.selection().is_empty() {
        line.move_caret(destination(line, direction, modifiers), true);
    }
    delete_selection(line)
}

fn delete_selection(line: &mut Line) -> Response {
    Response::changed_if(line.replace_selection("", usize::MAX))
}

fn copy(line: &Line) -> Response {
    match line.selected_text() {
        "" => Response::Handled,
        selected => Response::Copy(selected.to_owned()),
    }
}
