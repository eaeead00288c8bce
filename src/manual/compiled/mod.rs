//! Compiled help: `.HLP` and `.INF` files, which share one layout.
//!
//! A header points to the tables. Each panel has an entry in the contents that lists its *slots*
//! of text, and a slot spells words by their number in a dictionary. The layout is that of
//! `inf04.txt` by Hauser, Groeber, Childs, Lawrence and Geldenhuys.

mod cursor;
mod slot;

use super::code_page::CodePage;
use super::{Book, Damage, Panel, Part, Unreadable};
use crate::ipf::BookBuilder;
use cursor::Cursor;
use slot::{Slot, SlotDecoder};

/// Where the header keeps its fields.
mod header {
    pub const KIND: usize = 0x03;
    pub const PANEL_COUNT: usize = 0x08;
    pub const PANEL_OFFSETS: usize = 0x12;
    pub const RES_TABLE: usize = 0x16;
    pub const INDEX: usize = 0x22;
    pub const SLOT_OFFSETS: usize = 0x3e;
    pub const DICTIONARY: usize = 0x48;
    pub const LANGUAGE: usize = 0x53;
    pub const TITLE: usize = 0x6b;
    pub const TITLE_LENGTH: usize = 48;
}

const INF_KIND: u8 = 0x01;
const LEVEL_BITS: u8 = 0x0f;
const HAS_WINDOW_DATA: u8 = 0x20;
const HIDDEN: u8 = 0x40;
const SUBENTRY: u8 = 0x02;
const HAS_SORT_KEY: u8 = 0x80;
/// Where the first language record keeps the code page.
const CODE_PAGE_FIELD: usize = 8;

pub fn is_compiled(bytes: &[u8]) -> bool {
    // The fourth byte tells a book from a program's help, and both from text that starts alike.
    bytes.strip_prefix(b"HSP").is_some_and(|rest| rest.first().is_none_or(|&kind| kind <= 0x11))
}

pub fn read(bytes: &[u8]) -> Result<Book, Unreadable> {
    let file = File::open(bytes)?;
    let mut builder = BookBuilder::default();
    builder.set_book_title(&file.title);
    file.write_panels(&mut builder)?;
    file.write_index(&mut builder)?;
    let is_standalone = bytes.get(header::KIND).is_some_and(|kind| kind & INF_KIND != 0);
    Ok(Book { is_standalone, ..builder.finish() })
}

struct File<'a> {
    bytes: &'a [u8],
    code_page: CodePage,
    title: String,
    panel_count: usize,
}

impl<'a> File<'a> {
    fn open(bytes: &'a [u8]) -> Result<File<'a>, Unreadable> {
        let field = |offset| Cursor::at(bytes, offset, Part::Header);
        let title = field(header::TITLE).bytes(header::TITLE_LENGTH)?;
        let title = title.split(|&byte| byte == 0).next().unwrap_or(title);
        let mut language = field(header::LANGUAGE);
        let code_page =
            match (language.offset()?.saturating_add(CODE_PAGE_FIELD), language.offset()?) {
                (_, 0) => CodePage::MULTILINGUAL,
                (at, _) => CodePage::numbered(Cursor::at(bytes, at, Part::LanguageRecord).u16()?),
            };
        match field(header::PANEL_COUNT).number()? {
            0 => Err(Unreadable::Damaged(Damage::NoPanels)),
            panel_count => {
                Ok(File { bytes, code_page, title: code_page.glyphs(title), panel_count })
            }
        }
    }

    /// The table whose count and offset stand at `field` in the header.
    fn table(&self, field: usize, part: Part) -> Result<(usize, Cursor<'a>), Unreadable> {
        let mut header = Cursor::at(self.bytes, field, Part::Header);
        Ok((header.number()?, Cursor::at(self.bytes, header.offset()?, part)))
    }

    fn dictionary(&self) -> Result<Vec<String>, Unreadable> {
        let (count, mut table) = self.table(header::DICTIONARY, Part::Dictionary)?;
        (0..count).map(|_| Ok(self.code_page.glyphs(table.record()?.rest()))).collect()
    }

    fn slot_offsets(&self) -> Result<Vec<usize>, Unreadable> {
        let (count, mut table) = self.table(header::SLOT_OFFSETS, Part::TextTable)?;
        (0..count).map(|_| table.offset()).collect()
    }

    /// Each panel's `res` number.
    fn res_numbers(&self) -> Result<Vec<Option<u16>>, Unreadable> {
        let (count, mut table) = self.table(header::RES_TABLE, Part::ResTable)?;
        let numbers: Vec<u16> = (0..count).map(|_| table.u16()).collect::<Result<_, _>>()?;
        let mut by_panel = vec![None; self.panel_count];
        for res in numbers {
            if let Some(place) = by_panel.get_mut(table.number()?) {
                place.get_or_insert(res);
            }
        }
        Ok(by_panel)
    }

    fn write_panels(&self, builder: &mut BookBuilder) -> Result<(), Unreadable> {
        let (dictionary, slot_offsets) = (self.dictionary()?, self.slot_offsets()?);
        let offsets = Cursor::at(self.bytes, header::PANEL_OFFSETS, Part::Header).offset()?;
        let mut offsets = Cursor::at(self.bytes, offsets, Part::Contents);
        for res in self.res_numbers()? {
            let mut entry = Cursor::at(self.bytes, offsets.offset()?, Part::Contents).record()?;
            let (flags, slot_count) = (entry.u8()?, entry.u8()?);
            if flags & HAS_WINDOW_DATA != 0 {
                skip_window_data(&mut entry)?;
            }
            let (level, hidden) = (flags & LEVEL_BITS, flags & HIDDEN != 0);
            builder.start_panel(Panel { level, res, hidden, ..Panel::default() });
            let mut decoder = SlotDecoder::new(builder, &dictionary, self.panel_count);
            for _ in 0..slot_count {
                let offset = slot_offsets.get(entry.number()?);
                let offset = offset.ok_or(Unreadable::Damaged(Damage::MissingText))?;
                decoder.decode(&Slot::at(self.bytes, *offset)?)?;
            }
            builder.set_panel_title(&self.code_page.glyphs(entry.rest()));
        }
        Ok(())
    }

    fn write_index(&self, builder: &mut BookBuilder) -> Result<(), Unreadable> {
        let (count, mut table) = self.table(header::INDEX, Part::Index)?;
        for _ in 0..count {
            let (length, flags, synonyms) = (table.u8()?, table.u8()?, table.u8()?);
            let panel = table.number()?;
            let mut text = Cursor::at(table.bytes(length.into())?, 0, Part::Index);
            table.bytes(4 * usize::from(synonyms))?;
            if flags & HAS_SORT_KEY != 0 {
                let key_length = text.u8()?;
                text.bytes(key_length.into())?;
            }
            if panel >= self.panel_count {
                return Err(Unreadable::Damaged(Damage::IndexWithoutPanel));
            }
            builder.add_index_entry(
                &self.code_page.glyphs(text.rest()),
                panel,
                flags & SUBENTRY != 0,
            );
        }
        Ok(())
    }
}

/// Two bytes of flags say which of a window's place, size, style, controls and group follow.
fn skip_window_data(entry: &mut Cursor) -> Result<(), Unreadable> {
    const FIELD_LENGTHS: [(u16, usize); 5] =
        [(0x01, 5), (0x02, 5), (0x08, 2), (0x40, 2), (0x400, 2)];
    let flags = entry.u16()?;
    let present = FIELD_LENGTHS.iter().filter(|(flag, _)| flags & flag != 0);
    entry.bytes(present.map(|(_, length)| length).sum()).map(drop)
}
