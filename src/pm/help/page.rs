//! One help panel on show: its lines, its current link, and the places that a search has found.

use std::ops::Range;

use super::open_books::{Destination, OpenBooks, PanelId};
use super::reading::{self, Reading};
use super::scroller::{ROW_HEIGHT, Scroller};
use crate::gfx::{Color, Font, Ink, Painter, Point, Rect};
use crate::manual::{self, Form, Line, LineBreaker, Panel, Paragraph, Pattern, Span, Style};
use crate::pm::description::{Element, Role};
use crate::pm::input::{Assist, Button, Input, Key, Modifiers};
use crate::pm::theme::Theme;
use crate::text::help;

const MARGIN: i32 = 6;
/// The system font's average width, in which IPF counts margins.
const COLUMN: i32 = 6;
/// Of each character of an example. Two make one square of a diagram.
const FIXED_ADVANCE: i32 = ROW_HEIGHT / 2;

pub struct Page {
    pub id: PanelId,
    /// `None` is a blank line; the number is the paragraph's.
    rows: Vec<Option<(usize, Line)>>,
    scroller: Scroller,
    /// The highlighted link. There is none until Tab or a click chooses one.
    link: Option<usize>,
    reading: Reading,
    /// For each paragraph, in order. Empty if there has been no search.
    hits: Vec<Vec<Range<usize>>>,
}

impl Page {
    pub fn new(books: &OpenBooks, id: PanelId, highlight: Option<Pattern>) -> Page {
        let panel = books.panel(id);
        let hits = highlight.map(|pattern| hits_in(panel, &pattern)).unwrap_or_default();
        Page {
            id,
            rows: Vec::new(),
            scroller: Scroller::new(),
            link: None,
            reading: Reading::default(),
            hits,
        }
    }

    /// Breaks the text into lines for `body`. The paragraph that is at the top stays there.
    pub fn fit(&mut self, books: &OpenBooks, body: Rect) {
        let is_new = self.rows.is_empty();
        let old_width = std::mem::replace(&mut self.scroller.body, body).width;
        if old_width == body.width && !is_new {
            return;
        }
        let at_top = self.rows.iter().skip(self.scroller.top).flatten().next();
        let anchor = at_top.map(|&(paragraph, _)| paragraph).filter(|_| self.scroller.top > 0);
        let width = (self.scroller.text_area().width - 2 * MARGIN).max(COLUMN);
        let breaker = LineBreaker { width, column: COLUMN, advance };
        self.rows = vec![None];
        for (index, paragraph) in books.panel(self.id).paragraphs.iter().enumerate() {
            if paragraph.spaced && index > 0 {
                self.rows.push(None);
            }
            if anchor == Some(index) {
                self.scroller.top = self.rows.len();
            }
            breaker.wrap(paragraph, |line| self.rows.push(Some((index, line))));
        }
        self.rows.push(None);
        let widest = self.rows.iter().flatten().map(|(_, line)| line.right).max().unwrap_or(0);
        (self.scroller.rows, self.scroller.width) =
            (self.rows.len(), widest.saturating_add(2 * MARGIN));
        if is_new {
            self.reveal_first_hit();
        }
    }

    /// Highlights each place that has the pattern, and says whether there is one.
    pub fn highlight(&mut self, books: &OpenBooks, pattern: Pattern) -> bool {
        self.hits = hits_in(books.panel(self.id), &pattern);
        self.reveal_first_hit();
        self.hits.iter().any(|hits| !hits.is_empty())
    }

    fn reveal_first_hit(&mut self) {
        let first_hit = |paragraph: usize| Some(self.hits.get(paragraph)?.first()?.start);
        let row =
            self.row_where(|index, line| first_hit(index).is_some_and(|at| at < line.range.end));
        if let Some(row) = row {
            self.scroller.reveal(row);
        }
    }

    fn row_where(&self, test: impl Fn(usize, &Line) -> bool) -> Option<usize> {
        self.rows
            .iter()
            .position(|row| row.as_ref().is_some_and(|(index, line)| test(*index, line)))
    }

    /// Returns where a link leads, when it is followed.
    pub fn handle(&mut self, input: &Input, books: &OpenBooks) -> Option<Destination> {
        let panel = books.panel(self.id);
        self.reading.handle(input, panel);
        match *input {
            _ if self.scroller.handle(input) => return None,
            Input::Assist(Assist::Row(link)) => {
                self.go_to_link(panel, working_links(self.id, panel).find(|&it| it == link));
                return None;
            }
            Input::KeyDown { key: Key::Tab, modifiers, .. } => {
                self.tab(panel, modifiers.contains(Modifiers::SHIFT));
                return None;
            }
            Input::KeyDown { key: Key::Enter, repeat: false, .. } => {}
            // The second half of a double click would land on the next panel.
            Input::ButtonDown { button: Button::Left, at, clicks: 1, .. } => {
                self.link = Some(self.link_at(panel, at)?);
            }
            _ => return None,
        }
        self.id.follow(panel.links[self.link?])
    }

    fn tab(&mut self, panel: &Panel, is_backwards: bool) {
        let (id, current) = (self.id, self.link);
        let links = || working_links(id, panel);
        let next = match is_backwards {
            true => links().rfind(|&link| Some(link) < current).or(links().next_back()),
            false => links().find(|&link| Some(link) > current).or(links().next()),
        };
        self.go_to_link(panel, next);
    }

    fn go_to_link(&mut self, panel: &Panel, link: Option<usize>) {
        self.link = link;
        let row = self.row_where(|index, line| {
            let mut spans = panel.paragraphs[index].spans_in(line.range.clone());
            spans.any(|span| span.link.is_some() && span.link == self.link)
        });
        if let Some(row) = row {
            self.scroller.reveal(row);
        }
    }

    fn link_at(&self, panel: &Panel, at: Point) -> Option<usize> {
        let row = self.scroller.row_at(at)?;
        let cell = self.cells(panel, row).into_iter().find(|cell| cell.area.contains(at))?;
        cell.link
    }

    /// The characters of a row that show.
    fn cells(&self, panel: &Panel, row: usize) -> Vec<Cell> {
        let Some((index, line)) = &self.rows[row] else { return Vec::new() };
        let (paragraph, text_area) = (&panel.paragraphs[*index], self.scroller.text_area());
        let corner = self.scroller.corner(row).offset(MARGIN, 0);
        let (mut cells, mut x) = (Vec::new(), line.left);
        for Span { range, style, link } in paragraph.spans_in(line.range.clone()) {
            let link = link.filter(|&link| self.id.follow(panel.links[link]).is_some());
            for (offset, character) in paragraph.text[range.clone()].char_indices() {
                let at = range.start + offset;
                if at == paragraph.label {
                    x = if at > line.range.start { x.max(line.tab) } else { x };
                }
                let width = advance(character, style, paragraph.form);
                let area = Rect::new(corner.x + x, corner.y, width, ROW_HEIGHT);
                if area.x >= text_area.right() + FIXED_ADVANCE {
                    return cells;
                } else if area.right() + FIXED_ADVANCE > text_area.x {
                    let is_hit = self.is_hit(*index, at);
                    cells.push(Cell { at, character, area, style, link, is_hit });
                }
                x += width;
            }
        }
        cells
    }

    fn is_hit(&self, paragraph: usize, at: usize) -> bool {
        let Some(hits) = self.hits.get(paragraph) else { return false };
        hits.get(hits.partition_point(|hit| hit.end <= at)).is_some_and(|hit| hit.contains(&at))
    }

    /// Describes the panel for a screen reader, as a document whose children are its links.
    pub fn describe(&self, books: &OpenBooks) -> Element {
        let (panel, body) = (books.panel(self.id), self.scroller.body);
        let rows = self.rows.iter().enumerate().filter_map(|(row, it)| {
            let ((paragraph, line), area) = (it.as_ref()?, self.scroller.row_area(row));
            Some((
                *paragraph,
                line.range.start,
                area.map(|it| it.trim(MARGIN + line.left, 0, 0, 0)),
            ))
        });
        let cells: Vec<Cell> =
            self.scroller.visible_rows().flat_map(|row| self.cells(panel, row)).collect();
        let mut words = reading::link_words(panel);
        let links = working_links(self.id, panel).map(|link| {
            let mut letters = cells.iter().filter(|it| it.link == Some(link)).map(|it| it.area);
            let area = letters.next().map(|first| {
                let last = letters.rfind(|it| it.y == first.y).unwrap_or(first);
                Rect { width: last.right() - first.x, ..first }
            });
            Element::new(Role::Link, std::mem::take(&mut words[link]), area)
                .focused_if(self.reading.is_on_link() && self.link == Some(link))
                .chosen_as_row(link)
        });
        let title = if panel.title.is_empty() { help::untitled() } else { &panel.title };
        Element::new(Role::Document, title, body)
            .keyed((self.id, title))
            .set(accesskit::Node::set_read_only)
            .focused_if(true)
            .on_focus([Assist::Focus(body.center()).into()])
            .with_text(self.reading.text(panel, rows))
            .with(links)
    }

    pub fn paint(&self, painter: &mut Painter, theme: &Theme, books: &OpenBooks) {
        let panel = books.panel(self.id);
        painter.fill(self.scroller.body, theme.window);
        let mut text_area = painter.clipped(self.scroller.text_area());
        for row in self.scroller.visible_rows() {
            let Some((index, _)) = self.rows[row] else { continue };
            let (paragraph, cells) = (&panel.paragraphs[index], self.cells(panel, row));
            // Backgrounds come first, because a slanted letter leans into the next cell.
            for cell in &cells {
                if let (Some(ink), _) = cell.inks(theme, self.link) {
                    text_area.fill(cell.area, ink);
                }
            }
            for cell in &cells {
                cell.paint(&mut text_area, theme, paragraph, self.link);
            }
        }
        self.scroller.paint_bars(painter, theme);
    }
}

/// One character in its place.
struct Cell {
    /// Its first byte in the paragraph.
    at: usize,
    character: char,
    area: Rect,
    style: Style,
    link: Option<usize>,
    is_hit: bool,
}

impl Cell {
    /// The background, if it is not the window's own, and the letter.
    fn inks(&self, theme: &Theme, current_link: Option<usize>) -> (Option<Ink>, Ink) {
        let color = self.style.color.filter(|_| !theme.is_mono).map(|color| match color {
            manual::Color::Blue => Color::Blue,
            manual::Color::Red => Color::Red,
            manual::Color::Pink => Color::Pink,
        });
        match self.link {
            Some(_) if self.link == current_link => (Some(theme.selection), theme.selected_text),
            _ if self.is_hit => (Some(theme.found), theme.selected_text),
            Some(_) => (None, theme.link),
            None => (None, color.map_or(theme.help_text, Ink::solid)),
        }
    }

    fn paint(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        paragraph: &Paragraph,
        link: Option<usize>,
    ) {
        let (area, ink) = (self.area, self.inks(theme, link).1);
        let letter = &*self.character.encode_utf8(&mut [0; 4]).to_owned();
        match paragraph.form {
            Form::Grid => self.paint_in_diagram(painter, theme, paragraph, letter),
            Form::Example => painter.centered_text(area, letter, Font::SMALL, ink),
            _ => painter.text(area.origin(), letter, font(self.style), ink),
        }
        if self.style.underlined || self.link.is_some() && theme.is_mono {
            painter.hline(area.x, area.y + Font::SYSTEM.underline(), area.width, ink);
        }
    }

    fn paint_in_diagram(
        &self,
        painter: &mut Painter,
        theme: &Theme,
        row: &Paragraph,
        letter: &str,
    ) {
        if self.character == ' ' {
            return;
        }
        let square = Rect::new(self.area.x, self.area.y, ROW_HEIGHT + 1, ROW_HEIGHT + 1);
        let is_heading = self.at == 0 || row.text.starts_with(' ');
        if !is_heading {
            painter.fill(square, theme.face);
            painter.outline(square, theme.text);
        }
        match self.character {
            _ if is_heading => painter.centered_text(square, letter, Font::SMALL, theme.help_text),
            'B' => painter.circle(square.inset(2), theme.picture_ink(Color::Blue), theme.text),
            'W' => painter.circle(square.inset(2), theme.picture_ink(Color::Red), theme.text),
            '-' => {}
            _ => painter.centered_text(square.offset(0, 1), letter, Font::SYSTEM, theme.text),
        }
    }
}

fn working_links(id: PanelId, panel: &Panel) -> impl DoubleEndedIterator<Item = usize> {
    (0..panel.links.len()).filter(move |&link| id.follow(panel.links[link]).is_some())
}

fn hits_in(panel: &Panel, pattern: &Pattern) -> Vec<Vec<Range<usize>>> {
    panel.paragraphs.iter().map(|paragraph| pattern.hits_in(paragraph)).collect()
}

fn font(style: Style) -> Font {
    let font = if style.bold { Font::SYSTEM.bold() } else { Font::SYSTEM };
    if style.italic { font.italic() } else { font }
}

fn advance(character: char, style: Style, form: Form) -> i32 {
    match form {
        Form::Example | Form::Grid => FIXED_ADVANCE,
        Form::Flowing | Form::Line(_) => font(style).advance(character),
    }
}
