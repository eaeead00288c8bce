//! Our own help: the panels of 1994, and the truth of its diagrams.

use pm_othello::manual::{self, Panel, Pattern};
use pm_othello::resource::menus::MenuTable;
use pm_othello::rules::{BySide, Line, Position, Side, Square};

/// The level, `res` number and title of each panel of 1994. The last one's number is not known.
pub const ORIGINAL_PANELS: [(u8, Option<u16>, &str); 23] = [
    (1, Some(2100), "About Othello"),
    (1, Some(2126), "Playing the game"),
    (1, Some(2127), "Note"),
    (1, Some(2128), "Copyright notice"),
    (1, Some(2110), "Help for Game"),
    (2, Some(2111), "Help for New"),
    (2, Some(2112), "Help for Hint"),
    (1, Some(2113), "Help for Options"),
    (2, Some(2114), "Help for Beginner"),
    (2, Some(2115), "Help for Advanced"),
    (2, Some(2116), "Help for Master"),
    (2, Some(2117), "Help for Player starts"),
    (2, Some(2118), "Help for Computer starts"),
    (2, Some(2119), "Help for Sound"),
    (1, Some(2120), "Help for Help"),
    (2, Some(2124), "Help for Help index"),
    (2, Some(2122), "Help for General help"),
    (2, Some(2123), "Help for Keys help"),
    (3, Some(2129), "Keys help"),
    (2, Some(2121), "Help for Using help"),
    (2, Some(2125), "Help for Product information"),
    (3, Some(3100), "Help for Product information dialog"),
    (3, None, "Help for OK"),
];

pub const ORIGINAL_LINKS: [(&str, &str); 5] = [
    ("About Othello", "Playing the game"),
    ("About Othello", "Keys help"),
    ("About Othello", "Note"),
    ("About Othello", "Copyright notice"),
    ("Help for Product information dialog", "Help for OK"),
];

fn is_original(title: &str) -> bool {
    ORIGINAL_PANELS.iter().any(|original| original.2 == title)
}

/// The title of the nearest earlier entry that is less deep.
fn parent<'a>(contents: &[(u8, &'a str)], at: usize) -> Option<&'a str> {
    contents[..at].iter().rfind(|(level, _)| *level < contents[at].0).map(|&(_, title)| title)
}

#[test]
fn the_panels_of_1994_keep_their_titles_order_nesting_and_numbers() {
    let panels = &manual::built_in().panels;
    let ours: Vec<_> = panels.iter().map(|panel| (panel.level, panel.title.as_str())).collect();
    let theirs = ORIGINAL_PANELS.map(|(level, _, title)| (level, title));
    let mut next = 0;
    for (place, (_, res, title)) in ORIGINAL_PANELS.into_iter().enumerate() {
        let is_it = |panel: &Panel| panel.title == title && res.is_none_or(|_| panel.res == res);
        let at = next + panels[next..].iter().position(is_it).expect(title);
        assert!(panels[at].is_in_contents(), "{title}");
        assert_eq!((ours[at], parent(&ours, at)), (theirs[place], parent(&theirs, place)));
        next = at + 1;
    }
}

#[test]
fn the_links_of_1994_are_there_in_their_order() {
    let panels = &manual::built_in().panels;
    let links = panels.iter().filter(|panel| is_original(&panel.title)).flat_map(|panel| {
        let targets = panel.links.iter().map(|link| panels[link.target.unwrap()].title.as_str());
        targets.map(|target| (panel.title.as_str(), target))
    });
    let originals: Vec<_> = links.filter(|link| ORIGINAL_LINKS.contains(link)).collect();
    assert_eq!(originals, ORIGINAL_LINKS);
}

/// The position that each diagram's comment leads to, and the diagram's 64 cells.
fn diagrams() -> Vec<(Position, Vec<&'static str>)> {
    let source = include_str!("../../help/en/strategy.ipf");
    let diagram = |part: &'static str| {
        let mut lines = part.lines();
        let squares = lines.next().unwrap().split_whitespace().map(|name| name.parse().unwrap());
        let end = *Line::from_squares(Position::start(), squares).unwrap().end();
        (end, lines.skip(2).take(8).flat_map(|row| row.split_whitespace().skip(1)).collect())
    };
    let diagrams: Vec<_> = source.split(".* moves:").skip(1).map(diagram).collect();
    assert_eq!(diagrams.len(), source.matches(":cgraphic grid.").count());
    diagrams
}

#[test]
fn each_diagram_shows_where_its_moves_lead_and_stars_only_legal_squares() {
    for (position, cells) in diagrams() {
        assert_eq!(cells.len(), 64);
        for (square, cell) in Square::all().zip(cells) {
            let disc = Side::BOTH.into_iter().find(|side| cell.starts_with(side.initial()));
            assert_eq!(position.board.get(square), disc, "{square} in {position}");
            assert!(cell != "*" || position.is_legal(square), "{square} in {position}");
        }
    }
}

#[test]
fn what_the_guide_says_of_its_diagrams_is_true() {
    let positions: Vec<Position> = diagrams().into_iter().map(|(position, _)| position).collect();
    let [_, corner, mobility, _, x_square, frontier, wedge, tempo, parity, counting] =
        positions[..]
    else {
        panic!("ten diagrams")
    };
    let square = |name: &str| name.parse::<Square>().unwrap();
    let after = |start, names: &str| {
        *Line::from_squares(start, names.split(' ').map(square)).unwrap().end()
    };

    assert_eq!(corner.board.discs(), BySide::new(7, 8));
    let taken = after(x_square, "a1").board;
    let changed: Vec<_> =
        Square::all().filter(|&at| taken.get(at) != x_square.board.get(at)).collect();
    assert_eq!(changed, ["a1", "b2", "c3", "d4"].map(square));
    assert_eq!((mobility.board.discs(), mobility.to_move), (BySide::new(8, 17), Side::White));
    assert_eq!(mobility.legal_squares().collect::<Vec<_>>(), [square("g7")]);
    assert_eq!(after(mobility, "g7 h8").board.get(Square::H8), Some(Side::Black));

    let replies = |start, name: &str| after(start, name).legal_squares().collect::<Vec<_>>();
    for other in frontier.legal_squares() {
        let count = replies(frontier, &other.to_string()).len();
        assert!(if other == square("f7") { count == 9 } else { count >= 11 }, "{other}");
    }
    assert!(after(wedge, "h2").board.is_legal(Side::White, Square::H8));
    let left = replies(tempo, "h4");
    assert!(left.len() == 6 && left.iter().all(|&it| tempo.board.is_legal(Side::Black, it)));
    assert_eq!(after(parity, "f8 g2 g1").board.discs(), BySide::new(30, 34));
    assert!(["g1 g2 f8", "g2 g1 f8"].iter().all(|it| after(parity, it).board.discs().white < 32));
    let black = ["b7", "b7 d8", "d8", "d8 b7"].map(|it| after(counting, it).board.discs().black);
    assert_eq!((counting.board.discs().black, black), (23, [31, 23, 29, 35]));
}

#[test]
fn the_guide_links_to_each_lesson_by_its_title() {
    let mut found = Vec::new();
    for panel in &manual::built_in().panels {
        let words = crate::links(panel).into_iter().map(|(words, _)| words);
        found.extend(
            panel.links.iter().zip(words).filter_map(|(it, words)| it.inform.zip(Some(words))),
        );
    }
    found.sort();
    let lessons = (1..).zip(pm_othello::training::LESSONS);
    let wanted = lessons.map(|(number, it)| (number, format!("Lesson {number}: {}", (it.title)())));
    assert_eq!(found, wanted.collect::<Vec<_>>());
}

#[test]
fn the_panel_of_each_choice_is_in_the_chapter_of_its_menu() {
    // These have chapters of their own, or are told with the notebook or the viewer.
    let elsewhere = ["full_screen", "database", "games_page", "original_help"];
    let groups = [
        ("game_menu", "library_menu"),
        ("game_menu", "connect_menu"),
        ("review_menu", "train_menu"),
    ];
    let book = manual::built_in();
    let chapter = |id: &str| {
        std::iter::successors(book.panel_with_id(id), |&panel| book.parent(panel)).last().unwrap()
    };
    let table = MenuTable::parse(include_str!("../../resources/menus/game.ron")).unwrap();
    for menu in table.set("modern").bar {
        for id in menu.with_descendants().into_iter().map(|row| row.help.as_str()) {
            if !id.is_empty() && !elsewhere.contains(&id) {
                let own = book.panels[chapter(id)].id.as_deref().unwrap();
                assert!(own == menu.help || groups.contains(&(&menu.help, own)), "{id}");
            }
        }
    }
}

#[test]
fn a_piece_is_a_marker_in_the_1994_face_and_a_disc_in_the_other() {
    for (book, used, unused) in
        [(manual::built_in(), "disc*", "marker*"), (manual::built_in_1994(), "marker*", "disc*")]
    {
        assert!(Pattern::new(used).is_in(&book.panels[0]), "{used}");
        let stray = book.panels.iter().find(|panel| Pattern::new(unused).is_in(panel));
        assert_eq!(stray.map(|panel| &panel.title), None, "{unused}");
    }
}
