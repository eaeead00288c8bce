//! Reads IPF source into a [`Book`].
//!
//! Other people's files are read as far as they make sense, while ours must have no fault. So
//! parsing fails only if there is no book; [`Environment::report`] is told of every lesser fault.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use super::book::{Alignment, Book, Color, Form, Panel, Style};
use super::builder::BookBuilder;
use super::environment::{Environment, Location};
use super::failure::{DEEPEST_INCLUDE, FailureKind, IncludeFailure, MOST_INCLUDES, ParseFailure};
use super::lexer::{Attributes, Lexer, Tag, Token};
use super::lists::Lists;
use super::paired_tags::PairedTags;
use super::references::{Name, References, UnresolvedEntry, UnresolvedLink};
use super::symbols;

const LONGEST_NAME_SHOWN: usize = 80;
/// The deepest heading that starts a panel, unless `:docprof.` says otherwise.
const USUAL_DEEPEST_PANEL: u8 = 3;
/// The memory counted for each tag, since an open one is kept until it is closed.
const TAG_MEMORY: usize = 48;
/// Tags about fonts, pictures and windows, which change nothing in the text.
const IGNORED_TAGS: &str = "acviewport artlink artwork color ctrl ctrldef ddf eartlink ectrldef \
                            efig ehide fig font hide lm pbutton rm userdoc";

/// # Errors
/// If the source is cut short, has no panel, is too large, or includes what it cannot or itself.
pub fn parse<E>(
    file: &str,
    source: &str,
    environment: &mut dyn Environment<E>,
) -> Result<Book, ParseFailure<E>> {
    let mut parser = Parser {
        environment,
        builder: BookBuilder::default(),
        location: Location { file: file.into(), line: 1 },
        open_files: Vec::new(),
        includes: 0,
        symbols: HashMap::new(),
        references: References::default(),
        lists: Lists::default(),
        pairs: PairedTags::default(),
        caption: None,
        outer_styles: Vec::new(),
        margin_outside_note: 0,
        deepest_panel: USUAL_DEEPEST_PANEL,
        skips_line_end: false,
        ended: false,
    };
    parser.file(file, source)?;
    parser.finish()
}

/// Text that runs to the end of its line and is no part of the running text.
enum Caption {
    Book,
    Panel,
    Subheading,
    IndexEntry(UnresolvedEntry),
    Unused,
}

struct Parser<'a, E> {
    environment: &'a mut dyn Environment<E>,
    builder: BookBuilder,
    location: Location,
    open_files: Vec<String>,
    includes: usize,
    symbols: HashMap<String, String>,
    references: References,
    lists: Lists,
    pairs: PairedTags,
    caption: Option<(Caption, String)>,
    /// The styles that the open `:hpN.` tags interrupted.
    outer_styles: Vec<Style>,
    margin_outside_note: u8,
    deepest_panel: u8,
    /// The line end right after a tag such as `:xmp.` makes no empty line.
    skips_line_end: bool,
    ended: bool,
}

impl<E> Parser<'_, E> {
    fn file(&mut self, name: &str, source: &str) -> Result<(), ParseFailure<E>> {
        // DOS editors end a file with Ctrl+Z.
        let source = source.split('\u{1a}').next().unwrap_or(source);
        let source = source.replace("\r\n", "\n");
        let source = source.split(['\n', '\r']).map(str::trim_end).collect::<Vec<_>>().join("\n");
        let file: Arc<str> = name.into();
        self.open_files.push(name.to_lowercase());
        for (line, token) in Lexer::new(&source) {
            self.location = Location { file: Arc::clone(&file), line };
            self.token(token)?;
            if self.ended {
                break;
            }
        }
        self.open_files.pop();
        Ok(())
    }

    fn finish(mut self) -> Result<Book, ParseFailure<E>> {
        if !self.ended {
            return Err(self.failure(FailureKind::CutShort));
        }
        if self.builder.panel().is_none() {
            return Err(self.failure(FailureKind::NoPanels));
        }
        self.pairs.end_panel().unwrap_or_else(|error| self.environment.report(error));
        self.references.resolve(&mut self.builder, |error| self.environment.report(error));
        Ok(self.builder.finish())
    }

    fn failure(&self, kind: FailureKind<E>) -> ParseFailure<E> {
        ParseFailure { location: self.location.clone(), kind }
    }

    fn report(&mut self, message: impl ToString) {
        self.environment.report(self.location.error(message));
    }

    fn token(&mut self, token: Token) -> Result<(), ParseFailure<E>> {
        let skips_line_end = mem::take(&mut self.skips_line_end);
        match token {
            Token::Text(text) => self.text(text),
            Token::Symbol(name) => self.symbol(name),
            Token::Tag(tag) => self.tag(&tag),
            Token::Control { word, rest } => self.control(&word, rest)?,
            Token::LineEnd if skips_line_end => {}
            Token::LineEnd => self.line_end(),
        }
        self.builder.check().map_err(|_| self.failure(FailureKind::TooMuchText))
    }

    fn text(&mut self, text: &str) {
        let undrawable = |&c: &char| !c.is_whitespace() && !self.environment.can_draw(c);
        if let Some(character) = text.chars().find(undrawable) {
            self.report(format!("the font has no {character:?}"));
        }
        match &mut self.caption {
            Some((_, caption)) => {
                self.builder.count_memory(text.len());
                caption.push_str(text);
            }
            None if self.builder.panel().is_none() && !text.trim().is_empty() => {
                self.report("this text comes before the first heading");
            }
            None => self.builder.text(text),
        }
    }

    fn symbol(&mut self, name: &str) {
        let defined = self.symbols.get(name).cloned();
        let text = defined.or_else(|| symbols::character(name).map(String::from));
        let text = text.unwrap_or_else(|| {
            self.report(format!("unknown symbol &{name}."));
            format!("&{name}.")
        });
        self.text(&text);
    }

    fn line_end(&mut self) {
        match &mut self.caption {
            // A heading may stand on the line below its tag.
            Some((_, text)) if text.trim().is_empty() => text.clear(),
            Some(_) => self.end_caption(),
            None if self.builder.form() == Form::Flowing => self.builder.blank(),
            None => self.builder.break_line(),
        }
    }

    fn control(&mut self, word: &str, rest: &str) -> Result<(), ParseFailure<E>> {
        match word {
            "*" => {}
            "br" => self.builder.break_line(),
            "ce" => self.centered(rest)?,
            "im" => self.include(rest.trim_matches(['\'', '"']))?,
            "nameit" => self.define_symbol(rest),
            _ => self.report(format!("unknown control word .{word}")),
        }
        Ok(())
    }

    fn centered(&mut self, text: &str) -> Result<(), ParseFailure<E>> {
        let form = self.builder.form();
        self.builder.set_form(Form::Line(Alignment::Center));
        for (_, token) in Lexer::within_line(text) {
            self.token(token)?;
        }
        self.builder.set_form(form);
        Ok(())
    }

    fn include(&mut self, name: &str) -> Result<(), ParseFailure<E>> {
        self.includes += 1;
        let source = if self.open_files.contains(&name.to_lowercase()) {
            Err(IncludeFailure::Loop)
        } else if self.open_files.len() > DEEPEST_INCLUDE {
            Err(IncludeFailure::TooDeep)
        } else if self.includes > MOST_INCLUDES {
            Err(IncludeFailure::TooMany)
        } else {
            self.environment.include(name).map_err(IncludeFailure::Unavailable)
        };
        let source = source.map_err(|cause| {
            let name = name.chars().take(LONGEST_NAME_SHOWN).collect();
            self.failure(FailureKind::Include { name, cause })
        })?;
        self.file(name, &source)?;
        if self.builder.form() == Form::Flowing {
            self.line_end();
        }
        Ok(())
    }

    fn define_symbol(&mut self, definition: &str) {
        let (attributes, _) = Attributes::read(definition);
        match (attributes.get("symbol"), attributes.get("text")) {
            (Some(name), Some(text)) => drop(self.symbols.insert(name.to_owned(), text.to_owned())),
            _ => self.report(".nameit needs symbol= and text="),
        }
    }

    fn tag(&mut self, tag @ Tag { name, attributes }: &Tag) {
        self.builder.count_memory(TAG_MEMORY);
        self.pairs.take(tag, &self.location).unwrap_or_else(|error| self.environment.report(error));
        match name.as_bytes() {
            &[b'h', b'p', number @ b'1'..=b'9'] => self.highlight(number - b'0'),
            [b'e', b'h', b'p', b'1'..=b'9'] => {
                self.builder.style = self.outer_styles.pop().unwrap_or_default();
            }
            &[b'h', level @ b'1'..=b'6'] => self.heading(level - b'0', attributes),
            _ => {
                self.end_caption();
                if !self.lists.tag(name, attributes, &mut self.builder) {
                    self.other_tag(name, attributes);
                }
            }
        }
    }

    fn other_tag(&mut self, name: &str, attributes: &Attributes) {
        match name {
            "euserdoc" => self.ended = true,
            "title" => self.start_caption(Caption::Book),
            "docprof" => self.profile(attributes),
            "fn" => self.start_panel(0, attributes),
            "i1" => self.index_entry(false, attributes.get("id")),
            "i2" => self.index_entry(true, attributes.get("refid")),
            "isyn" | "icmd" => self.start_caption(Caption::Unused),
            "link" => self.link(attributes),
            "elink" => self.builder.end_link(),
            "p" | "table" | "figcap" => self.builder.paragraph(),
            "row" | "etable" | "efn" | "ecaution" | "ewarning" => self.builder.end_line(),
            "c" => self.builder.text("  "),
            "note" => self.notice("Note:", attributes),
            "caution" => self.notice("CAUTION:", attributes),
            "warning" => self.notice("Warning:", attributes),
            "nt" => self.hanging_note(attributes),
            "ent" => {
                self.builder.end_line();
                self.builder.set_margin(self.margin_outside_note);
            }
            "lines" => self.start_block(Form::Line(alignment(attributes))),
            "cgraphic" if attributes.has("grid") => self.start_block(Form::Grid),
            "xmp" | "cgraphic" => self.start_block(Form::Example),
            "elines" | "exmp" | "ecgraphic" => self.builder.set_form(Form::Flowing),
            _ if IGNORED_TAGS.split(' ').any(|ignored| ignored == name) => {}
            _ => self.report(format!("unknown tag :{name}.")),
        }
    }

    fn profile(&mut self, attributes: &Attributes) {
        let levels = attributes.get("toc").unwrap_or_default().bytes().filter(u8::is_ascii_digit);
        self.deepest_panel = levels.max().map_or(USUAL_DEEPEST_PANEL, |digit| digit - b'0');
    }

    fn heading(&mut self, level: u8, attributes: &Attributes) {
        self.end_caption();
        if level <= self.deepest_panel {
            self.start_panel(level, attributes);
            self.start_caption(Caption::Panel);
        } else {
            self.name_panel(attributes);
            self.start_caption(Caption::Subheading);
        }
    }

    fn start_panel(&mut self, level: u8, attributes: &Attributes) {
        self.builder.start_panel(Panel {
            level,
            res: res(attributes),
            id: attributes.get("id").or(attributes.get("name")).map(str::to_owned),
            hidden: attributes.has("hide"),
            ..Panel::default()
        });
        self.name_panel(attributes);
        self.pairs.end_panel().unwrap_or_else(|error| self.environment.report(error));
        self.lists = Lists::default();
        self.outer_styles.clear();
    }

    fn name_panel(&mut self, attributes: &Attributes) {
        let Some(panel) = self.builder.panel() else { return };
        if attributes.has("res") && res(attributes).is_none() {
            self.report("res= takes a number up to 65535");
        }
        let ids = ["id", "name"].into_iter().filter_map(|key| attributes.get(key)).map(Name::id);
        for name in ids.chain(res(attributes).map(Name::Res)) {
            if let Err(clash) = self.references.define(name, panel) {
                self.report(clash);
            }
        }
    }

    fn start_caption(&mut self, caption: Caption) {
        self.caption = Some((caption, String::new()));
    }

    fn end_caption(&mut self) {
        let Some((caption, text)) = self.caption.take() else { return };
        match caption {
            Caption::Book => self.builder.set_book_title(&text),
            Caption::Panel => self.builder.set_panel_title(&text),
            Caption::Subheading => {
                self.builder.paragraph();
                self.builder.styled_text(&text, Style::BOLD);
                self.builder.paragraph();
            }
            Caption::IndexEntry(entry) if !text.trim().is_empty() => {
                self.builder.count_memory(size_of::<UnresolvedEntry>());
                self.references.entries.push((entry, text));
            }
            Caption::IndexEntry(_) | Caption::Unused => {}
        }
    }

    fn index_entry(&mut self, is_subentry: bool, name: Option<&str>) {
        let (location, name) = (self.location.clone(), name.map(Name::id));
        self.start_caption(match self.builder.panel() {
            Some(panel) => {
                Caption::IndexEntry(UnresolvedEntry { location, panel, is_subentry, name })
            }
            None => Caption::Unused,
        });
    }

    fn highlight(&mut self, number: u8) {
        let outer = self.builder.style;
        self.outer_styles.push(outer);
        self.builder.style = match number {
            1..=3 => outer.with_bits(number),
            5..=7 => outer.with_bits(number - 1),
            4 => Style { color: Some(Color::Blue), ..outer },
            8 => Style { color: Some(Color::Red), ..outer },
            _ => Style { color: Some(Color::Pink), ..outer },
        };
    }

    fn link(&mut self, attributes: &Attributes) {
        let informs = attributes.is("reftype", "inform") && !attributes.has("auto");
        if let Some(number) = res(attributes).filter(|_| informs) {
            return self.builder.start_inform_link(number);
        }
        let link = if attributes.has("auto") {
            self.builder.automatic_link(None)
        } else {
            self.builder.start_link(None)
        };
        // Links that would start a program or open another file stay plain text.
        let stays_in_book = (attributes.is("reftype", "hd") || attributes.is("reftype", "fn"))
            && !attributes.has("database");
        let target = res(attributes).map(Name::Res).or(attributes.get("refid").map(Name::id));
        match (self.builder.panel(), link, target) {
            (Some(panel), Some(link), Some(target)) if stays_in_book => {
                let location = self.location.clone();
                self.references.links.push(UnresolvedLink { location, panel, link, target });
            }
            _ => self.report("dead link: it needs reftype=hd or fn, and res= or refid="),
        }
    }

    fn notice(&mut self, usual_word: &str, attributes: &Attributes) {
        self.builder.paragraph();
        self.builder.styled_text(attributes.get("text").unwrap_or(usual_word), Style::BOLD);
        self.builder.blank();
    }

    fn hanging_note(&mut self, attributes: &Attributes) {
        self.notice("Note:", attributes);
        self.margin_outside_note = self.builder.margin();
        self.builder.set_margin(self.builder.column());
    }

    fn start_block(&mut self, form: Form) {
        self.builder.paragraph();
        self.builder.set_form(form);
        self.skips_line_end = true;
    }
}

fn res(attributes: &Attributes) -> Option<u16> {
    attributes.get("res")?.parse().ok()
}

fn alignment(attributes: &Attributes) -> Alignment {
    if attributes.is("align", "center") {
        Alignment::Center
    } else if attributes.is("align", "right") {
        Alignment::Right
    } else {
        Alignment::Left
    }
}
