//! The text of a compiled panel: numbered words between one-byte codes and longer escapes.

use super::cursor::Cursor;
use crate::ipf::BookBuilder;
use crate::manual::{Alignment, Color, Damage, Form, Part, Unreadable};

const PARAGRAPH: u8 = 0xfa;
const CENTER: u8 = 0xfb;
const TOGGLE_SPACING: u8 = 0xfc;
const LINE_BREAK: u8 = 0xfd;
const BLANK: u8 = 0xfe;
const ESCAPE: u8 = 0xff;

mod escape {
    pub const MARGIN: u8 = 0x02;
    pub const STYLE: u8 = 0x04;
    pub const LINK: u8 = 0x05;
    pub const FOOTNOTE_LINK: u8 = 0x07;
    pub const END_LINK: u8 = 0x08;
    pub const EXAMPLE: u8 = 0x0b;
    pub const END_EXAMPLE: u8 = 0x0c;
    pub const COLOR: u8 = 0x0d;
    pub const PROGRAM_LINK: u8 = 0x10;
    pub const MARGIN_ON_NEW_LINE: u8 = 0x11;
    pub const MARGIN_IF_IT_FITS: u8 = 0x12;
    pub const APPLICATION_LINK: u8 = 0x16;
    pub const LINES: u8 = 0x1a;
    pub const END_LINES: u8 = 0x1b;
    pub const MARGIN_HERE: u8 = 0x1c;
    pub const MISSING_LINK: u8 = 0x1d;
    pub const OTHER_FILE_LINK: u8 = 0x1f;
}

const AUTOMATIC_LINK: u8 = 0x40;

pub struct Slot<'a> {
    /// Two bytes for each word that the slot uses: its number in the file's dictionary.
    words: &'a [u8],
    text: &'a [u8],
}

impl<'a> Slot<'a> {
    pub fn at(file: &'a [u8], offset: usize) -> Result<Slot<'a>, Unreadable> {
        let mut slot = Cursor::at(file, offset.saturating_add(1), Part::PanelText);
        let mut words = Cursor::at(file, slot.offset()?, Part::PanelWordList);
        let (word_count, length) = (usize::from(slot.u8()?), slot.number()?);
        Ok(Slot { words: words.bytes(2 * word_count)?, text: slot.bytes(length)? })
    }

    fn word(&self, byte: u8) -> Option<usize> {
        Cursor::at(self.words, 2 * usize::from(byte), Part::PanelWordList).number().ok()
    }
}

/// Decodes the slots of one panel.
pub struct SlotDecoder<'a> {
    builder: &'a mut BookBuilder,
    dictionary: &'a [String],
    panel_count: usize,
    /// Whether a blank follows each word.
    spacing: bool,
    /// The form to go back to after a single centered line.
    form_after_line: Option<Form>,
}

impl<'a> SlotDecoder<'a> {
    pub fn new(builder: &'a mut BookBuilder, dictionary: &'a [String], panel_count: usize) -> Self {
        SlotDecoder { builder, dictionary, panel_count, spacing: true, form_after_line: None }
    }

    pub fn decode(&mut self, slot: &Slot) -> Result<(), Unreadable> {
        // Many panels may share one slot, so even codes that add no text count towards the limit.
        self.builder.count_memory(slot.text.len());
        self.resume_spacing();
        let mut text = Cursor::at(slot.text, 0, Part::PanelText);
        while let Ok(byte) = text.u8() {
            match (slot.word(byte), byte) {
                (Some(word), _) => self.word(word)?,
                (_, PARAGRAPH) => self.new_line(BookBuilder::paragraph),
                (_, LINE_BREAK) => self.new_line(BookBuilder::break_line),
                (_, CENTER) => self.center(),
                (_, TOGGLE_SPACING) => self.spacing = !self.spacing,
                (_, BLANK) => self.builder.text(" "),
                (_, ESCAPE) => self.escape(text.record()?)?,
                _ => return Err(Unreadable::Damaged(Damage::UnlistedWord)),
            }
            self.builder.check()?;
        }
        Ok(())
    }

    fn word(&mut self, number: usize) -> Result<(), Unreadable> {
        let word = self.dictionary.get(number);
        self.builder.text(word.ok_or(Unreadable::Damaged(Damage::UnknownWord))?);
        if self.spacing {
            self.builder.text(" ");
        }
        Ok(())
    }

    fn resume_spacing(&mut self) {
        self.spacing = self.builder.form() != Form::Example;
    }

    fn new_line(&mut self, end: fn(&mut BookBuilder)) {
        end(self.builder);
        if let Some(form) = self.form_after_line.take() {
            self.builder.set_form(form);
        }
        self.resume_spacing();
    }

    fn center(&mut self) {
        self.form_after_line.get_or_insert(self.builder.form());
        self.builder.set_form(Form::Line(Alignment::Center));
    }

    fn escape(&mut self, mut arguments: Cursor) -> Result<(), Unreadable> {
        let code = arguments.u8().map_err(|_| Unreadable::Damaged(Damage::EscapeWithoutCode))?;
        let argument = arguments.rest().first().copied().unwrap_or(0);
        // Margins count from 1, but 0 serves as the edge too.
        let margin = argument.saturating_sub(1);
        match code {
            escape::STYLE => self.builder.style = self.builder.style.with_bits(argument),
            escape::COLOR => self.builder.style.color = color(argument),
            escape::MARGIN => self.builder.set_margin(margin),
            escape::MARGIN_ON_NEW_LINE | escape::MARGIN_IF_IT_FITS => {
                if code == escape::MARGIN_ON_NEW_LINE || self.builder.column() > margin {
                    self.builder.end_line();
                }
                self.builder.set_margin(margin);
            }
            escape::MARGIN_HERE => self.builder.set_margin(self.builder.column()),
            escape::LINK | escape::FOOTNOTE_LINK => self.link(arguments)?,
            escape::PROGRAM_LINK
            | escape::APPLICATION_LINK
            | escape::MISSING_LINK
            | escape::OTHER_FILE_LINK => drop(self.builder.start_link(None)),
            escape::END_LINK => self.builder.end_link(),
            escape::EXAMPLE => self.set_form(Form::Example),
            escape::LINES => self.set_form(Form::Line(alignment(argument))),
            escape::END_EXAMPLE | escape::END_LINES => self.set_form(Form::Flowing),
            _ => {}
        }
        Ok(())
    }

    fn link(&mut self, mut arguments: Cursor) -> Result<(), Unreadable> {
        let target = Some(arguments.number()?).filter(|&panel| panel < self.panel_count);
        if arguments.u8().is_ok_and(|flags| flags & AUTOMATIC_LINK != 0) {
            self.builder.automatic_link(target);
        } else {
            self.builder.start_link(target);
        }
        Ok(())
    }

    fn set_form(&mut self, form: Form) {
        self.builder.set_form(form);
        self.form_after_line = None;
        self.spacing = form == Form::Flowing;
    }
}

fn color(number: u8) -> Option<Color> {
    match number {
        1 => Some(Color::Blue),
        2 => Some(Color::Red),
        3 => Some(Color::Pink),
        _ => None,
    }
}

fn alignment(bits: u8) -> Alignment {
    match bits {
        2 => Alignment::Right,
        4 => Alignment::Center,
        _ => Alignment::Left,
    }
}
