//! The errors of the lower layers take their words from the catalogue.

use pm_othello::effect::{NetError, StoreProblem};
use pm_othello::formats::{address, exchange, letter, stored};
use pm_othello::io::{game_file, help_file};
use pm_othello::{manual, text};

/// A catalogue with each phrase in capitals, but for its placeholders.
fn capitals() -> &'static text::Catalogue {
    crate::catalogue::made_up(|_, phrase| {
        let parts = phrase.split_inclusive(['{', '}']);
        parts.map(|it| if it.ends_with('}') { it.into() } else { it.to_uppercase() }).collect()
    })
}

#[test]
fn an_error_is_worded_when_it_is_shown_and_not_when_it_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let damaged = stored::read_settings(b" ").unwrap_err().into();
    let errors: [(Box<dyn ToString>, &str); 9] = [
        (
            Box::new(game_file::load(&folder.path().join("none")).unwrap_err()),
            "No such file or directory",
        ),
        (Box::new(help_file::load(folder.path()).unwrap_err()), "it is a directory, not a file"),
        (Box::new(exchange::read(b"hello").unwrap_err()), "no Othello game or position was found"),
        (
            Box::new(exchange::read(b"(;GM[2];W[]B[a1])").unwrap().problems.remove(0)),
            "game 1, move 1: White plays pass out of turn",
        ),
        (Box::new(letter::Refusal::Stale), "This is an old letter. The game has gone on since."),
        (Box::new(address::parse("a:b").unwrap_err()), "a port is a number up to 65535"),
        (Box::new(NetError::ClosedByPeer), "the other computer hung up"),
        (
            Box::new(manual::read("1", b"HSP", |_| Ok(Vec::new())).unwrap_err()),
            "the file is cut short or damaged: the header runs past its end",
        ),
        (
            Box::new(StoreProblem::NotRead { path: "1".into(), cause: damaged }),
            "1 cannot be read (the file is empty). It has been left as it is.",
        ),
    ];
    for (error, english) in &errors {
        assert_eq!(error.to_string(), *english);
    }
    let capitals = capitals();
    for (error, english) in &errors {
        assert_eq!(text::in_language(capitals, || error.to_string()), english.to_uppercase());
    }
}
