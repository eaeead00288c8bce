//! Help files of the period, against the results listed with them in `EXPECTED.md`.

use pm_othello::io::help_file;
use pm_othello::manual::{self, Alignment, Book, Form, Panel};

use crate::binary::othello;
use crate::built_in::{ORIGINAL_LINKS, ORIGINAL_PANELS};
use crate::export::check_reads_back;
use crate::samples::sample;
use crate::{bold, index, lines, links, read, words};

const ORIGINAL: &str = "../originals/os2-othello-help.txt";
const SOURCES: [(&str, &str); 4] = [
    ("HANOI.HLP", "HANOI.IPF"),
    ("JIGSAW.HLP", "JIGSAW.IPF"),
    ("MPOKER.HLP", "MPOKER.IPF"),
    ("nicegrid.inf", "nicegrid.ipf"),
];

fn load(name: &str) -> Book {
    help_file::load(&sample("help").join(name)).unwrap()
}

fn printed_titles(relative: &str) -> Vec<String> {
    let path = sample(relative);
    let outcome = othello(&["manual", "--titles", "--help-file", path.to_str().unwrap()], b"");
    outcome.out.lines().map(str::to_owned).collect()
}

/// The cells of each row of the list's table.
fn listed() -> Vec<Vec<String>> {
    let list = std::fs::read_to_string(sample("help/EXPECTED.md")).unwrap();
    let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().to_owned()).collect();
    let rows: Vec<_> =
        list.lines().filter(|line| line.starts_with("| ")).skip(1).map(cells).collect();
    assert_eq!(rows.len(), 6);
    rows
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn every_file_and_its_source_have_the_listed_panels_links_index_and_titles() {
    for row in listed() {
        let source = SOURCES.iter().find(|(compiled, _)| *compiled == row[0]).map(|it| it.1);
        for name in source.into_iter().chain([row[0].as_str()]) {
            let book = load(name);
            let sum = |count: fn(&Panel) -> usize| book.panels.iter().map(count).sum::<usize>();
            let panels = format!("{} ({})", book.panels.len(), sum(|panel| panel.hidden.into()));
            let counts =
                [panels, sum(|panel| panel.links.len()).to_string(), book.index.len().to_string()];
            assert_eq!(counts, row[2..5], "{name}");
            let titles = printed_titles(&format!("help/{name}"));
            assert_eq!(titles.len(), sum(|panel| (panel.level > 0).into()), "{name}");
            assert_eq!(
                titles[..titles.len().min(5)].join("; "),
                row[5].replace(" (only three)", "")
            );
            check_reads_back(&book);
        }
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_compiled_file_agrees_with_its_source_word_for_word() {
    let essence = |panel: &Panel| {
        let words: Vec<_> = words(panel).iter().map(|word| word.replace('•', "o")).collect();
        (words, links(panel), panel.level, panel.res)
    };
    for (compiled, source) in SOURCES {
        for (compiled, source) in load(compiled).panels.iter().zip(&load(source).panels) {
            assert_eq!(essence(compiled), essence(source));
        }
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn the_known_traps_are_avoided() {
    assert_eq!(load("HANOI.HLP").panel_with_res(2100), Some(0));
    let jigsaw = load("JIGSAW.HLP");
    assert!(
        jigsaw.panels.iter().flat_map(links).any(|link| link == ("check mark".into(), Some(18)))
    );
    assert_eq!(load("MPOKER.HLP").panels[0].paragraphs[0].form, Form::Line(Alignment::Center));
    assert!(index(&load("Ribble.hlp")).iter().any(|entry| entry.0 == "General help"));
    let stris = load("STRIS.INF").panels.iter().flat_map(lines).collect::<String>();
    assert!(stris.contains("Have fun with STris") && stris.contains("René Straub"));
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn a_truncated_file_is_refused_unless_only_unused_tables_are_lost() {
    for row in listed() {
        let file = std::fs::read(sample("help").join(&row[0])).unwrap();
        let whole = read(&file).unwrap();
        for end in (3..file.len()).step_by(97) {
            match read(&file[..end]) {
                Ok(book) => assert!(book == whole, "{} to {end}", row[0]),
                Err(error) => assert!(error.to_string().contains("cut short"), "{error}"),
            }
        }
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "needs OTHELLO_SAMPLES")]
fn the_export_of_1994_gives_back_its_panels_links_and_keys() {
    assert_eq!(printed_titles(ORIGINAL), ORIGINAL_PANELS.map(|(_, _, title)| title));
    let book = help_file::load(&sample(ORIGINAL)).unwrap();
    let levels: Vec<u8> = book.panels.iter().map(|panel| panel.level).collect();
    assert_eq!(levels, ORIGINAL_PANELS.map(|(level, ..)| level));

    let target = |link: &manual::Link| book.panels[link.target.unwrap()].title.as_str();
    let all_links = book
        .panels
        .iter()
        .flat_map(|panel| panel.links.iter().map(move |link| (panel.title.as_str(), target(link))));
    assert_eq!(all_links.collect::<Vec<_>>(), ORIGINAL_LINKS);

    let keys = book.panels.iter().find(|panel| panel.title == "Keys help").unwrap();
    let (headings, keys): (Vec<_>, Vec<_>) =
        bold(keys).into_iter().partition(|it| it.ends_with("KEYS"));
    assert_eq!((headings.len(), keys.len()), (4, 11));
    assert_eq!([keys[1], keys[10]], ["Enter, Spacebar, Return", "Alt+Underlined letter"]);
}
