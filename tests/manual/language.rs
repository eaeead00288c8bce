//! Which language the real program speaks.

use std::path::Path;
use std::process::Command;

use pm_othello::manual::{self, Pattern};
use pm_othello::text;

const ENGLISH: &str = "About Othello";
const GERMAN: &str = "Über Othello";

/// The first line of standard output, or else of standard error. `locale` is like `LANG=de`.
fn first_line(arguments: &str, locale: &str, data: &Path) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.envs(locale.split(' ').filter_map(|it| it.split_once('=')));
    let output = command.args(arguments.split(' ')).arg(data).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    text.lines().next().unwrap().to_owned()
}

#[test]
#[cfg_attr(any(windows, target_os = "macos"), ignore = "the system is asked, not the variables")]
fn the_manual_follows_the_locale() {
    let data = tempfile::tempdir().unwrap();
    for (locale, title) in [
        ("", ENGLISH),
        ("LANG=de_DE.UTF-8", GERMAN),
        ("LANG=tlh", ENGLISH),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=C.UTF-8", ENGLISH),
        ("LANG=en_US.UTF-8 LC_ALL=de_CH", GERMAN),
        ("LANG=en_US.UTF-8 LANGUAGE=tlh:de:en", GERMAN),
        ("LANG=de_DE.UTF-8 LANGUAGE=de LC_ALL=C", ENGLISH),
    ] {
        assert_eq!(
            first_line("manual --titles --data-dir", locale, data.path()),
            title,
            "{locale}"
        );
    }
    assert_eq!(data.path().read_dir().unwrap().count(), 0, "printing the manual stores nothing");
}

#[test]
fn the_flag_and_the_setting_choose_the_manuals_language_but_not_a_scripts() {
    let data = tempfile::tempdir().unwrap();
    let settings = "(version: 3, settings: (language: Some(\"de\")))";
    std::fs::write(data.path().join("settings.ron"), settings).unwrap();
    let run = |arguments| first_line(arguments, "LC_ALL=C", data.path());
    assert_eq!(run("manual --titles --1994 --data-dir"), GERMAN);
    assert_eq!(run("manual --titles --language en --data-dir"), ENGLISH);
    assert!(run("manual --language tlh --data-dir").contains("possible values: en, de"));
    for arguments in ["convert --to sgf", "manual --language de --help-file"] {
        let failure = first_line(arguments, "LC_ALL=de_DE.UTF-8", data.path());
        assert!(failure.ends_with("it is a directory, not a file"), "{failure}");
    }
}

#[test]
fn the_german_help_is_searched_in_either_case() {
    let book = text::in_language(text::first_known(["de"]), manual::built_in);
    let found = |words| book.panels.iter().filter(|it| Pattern::new(words).is_in(it)).count();
    assert!(found("eröffnung") > 0 && found("ERÖFFNUNG") == found("eröffnung"));
    assert!(found("eröffn") == 0 && found("eröffn*") >= found("eröffnung"));
}
