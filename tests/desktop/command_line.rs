//! The command line, where there is no display.

use std::process::{Command, Stdio};

use crate::PROGRAM;

/// The exit status, standard output and standard error.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(PROGRAM);
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"] {
        command.env_remove(name);
    }
    let output = command.env("LANGUAGE", "en").args(arguments).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn each_failure_is_one_line_that_names_the_cause() {
    let data = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        (&["--data-dir", data.path().to_str().unwrap()][..], "there is no display"),
        (&["--scale", "0"], "--scale"),
        (&["--level", "wizard"], "the levels are beginner"),
        (&["--scheme", "pink"], "the schemes are color, tournament, mono"),
        (&["--scheme", "amber", "--mono"], "cannot be used with"),
        (&["--host", "99999"], "a port is a number"),
        (&["--host", "1", "--join", "a:1"], "cannot be used with"),
        (&["--code", "x"], "--host"),
        (&["--level", "master", "gtp"], "go after it"),
    ] {
        let (status, out, errors) = run(arguments);
        assert!(status != 0 && out.is_empty(), "{arguments:?}");
        assert!(
            errors.starts_with("othello: ")
                && errors.contains(cause)
                && errors.lines().count() == 1,
            "{errors}"
        );
    }
}

#[test]
fn help_version_manual_page_and_completions_go_to_standard_output() {
    assert_eq!(
        run(&["--version"]),
        (0, format!("othello {}\n", env!("CARGO_PKG_VERSION")), String::new())
    );
    for (arguments, part) in [
        (&["--help"][..], "--data-dir <DIR>"),
        (&["man-page"], ".SS solve"),
        (&["completions", "bash"], "--help-file"),
    ] {
        let (status, out, errors) = run(arguments);
        assert!(status == 0 && out.contains(part) && errors.is_empty(), "{arguments:?}");
    }
}

#[test]
fn games_lists_the_library_and_names_a_file_that_it_cannot_read() {
    let data = tempfile::tempdir().unwrap();
    let (store, arguments) =
        (data.path().join("games"), ["games", "--data-dir", data.path().to_str().unwrap()]);
    assert_eq!(run(&arguments), (0, String::new(), String::new()));
    let (status, out, errors) = run(&["games", "--data-dir", store.to_str().unwrap()]);
    assert!(
        status == 0 && out.is_empty() && errors.contains("games: the folder is missing"),
        "{errors}"
    );
    std::fs::create_dir(&store).unwrap();
    let game = |moves| {
        format!(
            r#"(version: 1, identity: "1", created: "1994-01-28T12:00:00", black: Person(""), white: Person(""), moves: "{moves}")"#
        )
    };
    for (number, moves) in [(10, "f5"), (9, "e6 f4 e3 f6 g5 d6 e7 f5 c5"), (11, "a1"), (12, "")] {
        std::fs::write(store.join(format!("game-{number:06}.ron")), game(moves)).unwrap();
    }
    let (status, out, errors) = run(&arguments);
    assert_eq!(
        out,
        "9\tfinished\t13\t0\te6f4e3f6g5d6e7f5c5\n10\tunfinished\t4\t1\tf5\n12\tnew\t2\t2\t\n"
    );
    assert!(status == 1 && errors.contains("game-000011.ron") && errors.contains("a1"), "{errors}");
    assert!(store.join("game-000011.ron").exists());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [&["manual"][..], &["completions", "zsh"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(PROGRAM)
            .args(arguments)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}");
    }
}
