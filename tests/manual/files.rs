//! Help files on disk, and `othello manual`.

use std::fs::{self, File};

use pm_othello::io::help_file;
use tempfile::TempDir;

use crate::binary::{Outcome, othello};
use crate::compiled_help::compiled_help;
use crate::titles;

const OUTSIDE: &str = "a help file may include only files in its own directory";

/// A folder `help`, with a file beside it that must stay unread.
struct HelpFolder(TempDir);

impl HelpFolder {
    fn new() -> HelpFolder {
        let folder = HelpFolder(tempfile::tempdir().unwrap());
        fs::create_dir(folder.path("")).unwrap();
        folder.write("../private.ipf", ":h1.Private\n");
        folder
    }

    fn path(&self, name: &str) -> String {
        format!("{}/help/{name}", self.0.path().display())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn write_zeros(&self, name: &str, length: u64) {
        File::create(self.path(name)).unwrap().set_len(length).unwrap();
    }

    /// The titles in a file, or why it was refused.
    fn load(&self, name: &str) -> String {
        let book = help_file::load(self.path(name).as_ref());
        book.map_or_else(|error| error.to_string(), |book| titles(&book).join(", "))
    }

    fn including(&self, name: &str) -> String {
        self.write("main.ipf", format!(":userdoc.\n:h1.Main\n.im {name}\n:euserdoc.\n"));
        self.load("main.ipf")
    }
}

#[test]
fn an_include_is_found_in_the_folder_whatever_its_case_and_code_page() {
    let folder = HelpFolder::new();
    folder.write("Part.IPF", b":h1.Men\x81\r\n\x1a");
    for name in ["Part.IPF", "part.ipf", "'PART.IPF'", "./part.ipf", ".\\part.ipf"] {
        assert_eq!(folder.including(name), "Main, Menü");
    }
    assert!(
        folder.including("absent.ipf").starts_with("main.ipf:3: cannot include \"absent.ipf\": ")
    );
}

#[test]
fn nothing_is_included_from_outside_the_folder() {
    let folder = HelpFolder::new();
    for name in
        ["../private.ipf", "..\\private.ipf", "C:private.ipf", "..", &folder.path("../private.ipf")]
    {
        let said = folder.including(name);
        assert!(said.ends_with(OUTSIDE), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_does_not_lead_out_of_the_folder() {
    let folder = HelpFolder::new();
    std::os::unix::fs::symlink("../private.ipf", folder.path("part.ipf")).unwrap();
    assert!(folder.including("part.ipf").ends_with(OUTSIDE));
}

#[test]
fn includes_cannot_loop_or_multiply() {
    let folder = HelpFolder::new();
    folder.write("a.ipf", ".im b.ipf\n");
    folder.write("b.ipf", "\n.im A.IPF\n");
    let looping = "b.ipf:2: cannot include \"A.IPF\": the files include each other in a loop";
    assert_eq!(folder.including("a.ipf"), looping);

    for level in 0..20 {
        folder.write(&level.to_string(), format!(".im {}\n", level + 1).repeat(10));
    }
    folder.write("20", "");
    assert!(folder.including("0").ends_with("includes are nested more than 16 deep"));
    assert!(folder.including("10").ends_with("there are more than 1000 includes"));
}

#[test]
fn more_than_16_mib_is_refused_in_one_file_or_several() {
    let folder = HelpFolder::new();
    folder.write_zeros("large", (16 << 20) + 1);
    assert_eq!(folder.load("large"), "the file is larger than the limit of 16 MiB");
    folder.write_zeros("large", 16 << 20);
    assert!(folder.including("large").ends_with("together the files pass the limit of 16 MiB"));
}

#[test]
fn a_foreign_file_is_named() {
    let folder = HelpFolder::new();
    let unknown = "it is not OS/2 help: neither a compiled file, IPF source nor exported text";
    for (bytes, cause) in [
        (&b"?_\x03\0\x10\0\0\0"[..], "it is a Windows help file, not OS/2 help"),
        (b"[Version]\r\nSignature=1\r\n", unknown),
        (b"HSP is short for something", unknown),
        (b"", "the file is empty"),
    ] {
        folder.write("other.hlp", bytes);
        assert_eq!(folder.load("other.hlp"), cause);
    }
}

#[test]
fn the_manual_command_prints_our_help_or_a_file() {
    let ours = othello(&["manual"], b"");
    assert!(ours.succeeded && ours.out.starts_with("═══ 1. About Othello ═══\n"));
    let titles = |input: &[u8]| othello(&["manual", "--titles", "--help-file", "-"], input);
    assert_eq!(titles(ours.out.as_bytes()), othello(&["manual", "--titles"], b""));
    assert_eq!(titles(&compiled_help()).out, "First\nSecond\n");
}

#[test]
fn the_manual_command_fails_with_one_line() {
    let errors = "othello: standard input: the file is cut short or damaged: \
                  the header runs past its end\n";
    let expected = Outcome { succeeded: false, out: String::new(), errors: errors.into() };
    assert_eq!(othello(&["manual", "--help-file", "-"], &compiled_help()[..40]), expected);
    assert_eq!(othello(&["manual", "--help-file", "no\nfile"], b"").errors.lines().count(), 1);
}
