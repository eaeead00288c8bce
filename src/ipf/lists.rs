//! Lays out IPF's lists. Each item becomes a paragraph with a margin, and a bullet, number or term
//! as its label.

use super::builder::BookBuilder;
use super::lexer::Attributes;

const DEFAULT_TERM_WIDTH: u8 = 10;

#[derive(Clone, Copy, Debug)]
enum ListStyle {
    Bulleted,
    Numbered,
    Unmarked,
    Definitions(Break),
}

/// When a description starts on the line below its term.
#[derive(Clone, Copy, Debug)]
enum Break {
    Always,
    Never,
    IfTermIsLong,
}

#[derive(Clone, Copy, Debug)]
struct List {
    kind: ListStyle,
    compact: bool,
    margin: u8,
    /// The margin of the items' text.
    indent: u8,
    items: usize,
}

/// The lists that are open, innermost last.
#[derive(Debug, Default)]
pub struct Lists(Vec<List>);

impl Lists {
    /// Carries out a tag, if it has to do with lists.
    pub fn tag(&mut self, name: &str, attributes: &Attributes, builder: &mut BookBuilder) -> bool {
        match name {
            "ul" => self.open(ListStyle::Bulleted, 2, attributes, builder),
            "ol" => self.open(ListStyle::Numbered, 4, attributes, builder),
            "sl" => self.open(ListStyle::Unmarked, 2, attributes, builder),
            "dl" => self.open_definitions(Break::Never, attributes, builder),
            "parml" => self.open_definitions(Break::Always, attributes, builder),
            "li" | "dt" | "dthd" | "pt" => self.item(builder),
            "dd" | "ddhd" | "pd" => self.description(builder),
            "lp" => builder.paragraph(),
            "eul" | "eol" | "esl" | "edl" | "eparml" => self.close(builder),
            _ => return false,
        }
        true
    }

    fn open_definitions(
        &mut self,
        usual: Break,
        attributes: &Attributes,
        builder: &mut BookBuilder,
    ) {
        let choices =
            [("all", Break::Always), ("none", Break::Never), ("fit", Break::IfTermIsLong)];
        let chosen = choices.into_iter().find(|(name, _)| attributes.is("break", name));
        let kind = ListStyle::Definitions(chosen.map_or(usual, |(_, choice)| choice));
        let width = attributes.get("tsize").and_then(|size| size.parse().ok());
        self.open(kind, width.unwrap_or(DEFAULT_TERM_WIDTH), attributes, builder);
    }

    fn open(
        &mut self,
        kind: ListStyle,
        width: u8,
        attributes: &Attributes,
        builder: &mut BookBuilder,
    ) {
        let margin = builder.margin();
        let compact = attributes.has("compact");
        self.0.push(List { kind, compact, margin, indent: margin.saturating_add(width), items: 0 });
    }

    fn item(&mut self, builder: &mut BookBuilder) {
        let is_nested = self.0.len() > 1;
        let is_under_bullet = matches!(self.0[..], [.., List { kind: ListStyle::Bulleted, .. }, _]);
        let Some(list) = self.0.last_mut() else { return builder.paragraph() };
        if list.compact && (list.items > 0 || is_nested) {
            builder.end_line();
        } else {
            builder.paragraph();
        }
        list.items += 1;
        builder.set_margin(list.margin);
        match list.kind {
            ListStyle::Bulleted => builder.text(if is_under_bullet { "-" } else { "o" }),
            ListStyle::Numbered => builder.text(&format!("{}.", list.items)),
            ListStyle::Unmarked => {}
            ListStyle::Definitions(_) => return,
        }
        builder.set_margin(list.indent);
    }

    fn description(&self, builder: &mut BookBuilder) {
        let Some(list) = self.0.last() else { return builder.end_line() };
        match list.kind {
            ListStyle::Definitions(Break::Never) => builder.blank(),
            ListStyle::Definitions(Break::IfTermIsLong) if builder.column() <= list.indent => {}
            _ => builder.end_line(),
        }
        builder.set_margin(list.indent);
    }

    fn close(&mut self, builder: &mut BookBuilder) {
        builder.end_line();
        if let Some(list) = self.0.pop() {
            builder.set_margin(list.margin);
        }
    }
}
