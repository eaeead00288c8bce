//! The built-in help, the readers of other help files, and the build's checks of its resources.

#[path = "../support/binary.rs"]
mod binary;
#[path = "../support/compiled_help.rs"]
mod compiled_help;
#[path = "../support/resaved.rs"]
mod resaved;
#[path = "../support/samples.rs"]
mod samples;

mod built_in;
mod checkers;
mod compiled;
mod export;
mod face_1994;
mod files;
mod german;
mod labels;
mod language;
mod real_files;
mod search;
mod source;
mod translations;

use pm_othello::manual::{self, Book, Panel, Unreadable, plain};

/// Every included file is empty.
fn read(file: impl AsRef<[u8]>) -> Result<Book, Unreadable> {
    manual::read("help", file.as_ref(), |_| Ok(Vec::new()))
}

fn titles(book: &Book) -> Vec<&str> {
    book.panels.iter().map(|panel| panel.title.as_str()).collect()
}

fn lines(panel: &Panel) -> Vec<&str> {
    panel.paragraphs.iter().map(|paragraph| paragraph.text.as_str()).collect()
}

fn words(panel: &Panel) -> Vec<String> {
    plain::panel(panel).split_whitespace().map(str::to_owned).collect()
}

/// The words of each link, and the panel that it leads to.
fn links(panel: &Panel) -> Vec<(String, Option<usize>)> {
    let mut links: Vec<_> = panel.links.iter().map(|link| (String::new(), link.target)).collect();
    for paragraph in &panel.paragraphs {
        for span in &paragraph.spans {
            if let Some(at) = span.link {
                links[at].0 += &paragraph.text[span.range.clone()];
            }
        }
    }
    links
}

fn bold(panel: &Panel) -> Vec<&str> {
    let spans = panel.paragraphs.iter().flat_map(|it| it.spans.iter().map(move |span| (it, span)));
    spans
        .filter(|(_, span)| span.style.bold)
        .map(|(it, span)| &it.text[span.range.clone()])
        .collect()
}

fn index(book: &Book) -> Vec<(&str, usize, bool)> {
    book.index.iter().map(|entry| (entry.text.as_str(), entry.panel, entry.is_subentry)).collect()
}
