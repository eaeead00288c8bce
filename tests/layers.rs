//! Dependencies run one way. One package cannot enforce that, so this reads the sources.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the others that it may name.
const LAYERS: &[(&str, &str)] = &[
    ("rules", ""),
    ("engine", "rules"),
    ("game", "engine rules"),
    ("formats", "game engine rules training"),
    ("resource", ""),
    ("ipf", "resource"),
    ("gfx", ""),
    ("text", "resource"),
    ("system_error", ""),
    ("training", "engine game resource rules text"),
    ("manual", "ipf resource system_error text"),
    ("database", "formats game resource rules system_error"),
    ("effect", "database formats manual game engine system_error training"),
    ("error_text", "database effect formats game ipf manual resource rules system_error text"),
    ("session", "database effect formats game engine rules training"),
    ("pm", "gfx manual resource text"),
    (
        "app",
        "database error_text session pm effect formats manual game engine rules gfx text training",
    ),
    ("full_screen", "app pm effect manual game gfx text"),
    ("io", "database effect formats manual game engine rules system_error training"),
    (
        "cli",
        "database full_screen app io session pm effect formats manual game engine rules gfx system_error text",
    ),
];

/// Ways to the outside world, and the modules that may take each. A way is a name, or several in a
/// row, anywhere in a path.
const OUTSIDE: &[(&str, &str)] = &[
    ("sdl2 sdl2_sys windows_sys process", ""),
    (
        "TcpStream TcpListener UdpSocket ToSocketAddrs UnixStream UnixListener if_addrs mio mdns_sd",
        "io",
    ),
    ("SystemTime Zoned::now Timestamp::now getrandom directories std::os rusqlite", "io"),
    ("std::fs std::env tempfile io::stdin io::stdout io::stderr", "io cli"),
    // A search keeps its own time, and has helper threads.
    ("Instant std::thread", "io cli engine"),
];

/// Methods of a `Path` that go to the disk, and macros that write to the standard streams.
const OUTSIDE_CALLS: &str = ".exists() .is_dir() .is_file() .read_dir() .canonicalize() \
                             .metadata() print!( println!( dbg!(";

/// Their errors get their words in `error_text`.
const WITHOUT_ENGLISH: &str = "formats manual system_error database effect io";

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|it| it == word)
}

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it != "rs") => Vec::new(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

fn without_comments(source: &str) -> String {
    source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join(" ")
}

/// Every path of two names or more, with groups unfolded: `a::{b, c}` gives `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (mut found, mut path) = (Vec::new(), String::new());
    // For each open brace, what stands before every path inside it.
    let mut prefixes = Vec::<String>::new();
    for symbol in code.chars().chain([' ']) {
        if symbol.is_alphanumeric() || "_:".contains(symbol) {
            path.push(symbol);
            continue;
        }
        let whole = prefixes.last().cloned().unwrap_or_default() + &path;
        match symbol {
            '{' => prefixes.push(if path.ends_with("::") { whole.clone() } else { String::new() }),
            '}' => drop(prefixes.pop()),
            _ => {}
        }
        if !path.is_empty() && !path.ends_with("::") && whole.contains("::") {
            found.push(whole);
        }
        path.clear();
    }
    found
}

/// What a file does that its module may not. `depth` is how many `super`s lead to the crate's root.
fn offences(module: &str, depth: usize, source: &str) -> Vec<String> {
    let code = without_comments(source);
    let (_, beneath) = LAYERS.iter().find(|(name, _)| *name == module).unwrap();
    let is_offence = |path: &String| {
        let from_root =
            path.strip_prefix("crate::").or(path.strip_prefix(&"super::".repeat(depth)));
        if let Some(used) = from_root.and_then(|rest| rest.split("::").next()) {
            return used != module && !is_among(used, beneath);
        }
        let takes = |way: &str| format!("::{path}::").contains(&format!("::{way}::"));
        OUTSIDE.iter().any(|(ways, users)| !is_among(module, users) && ways.split(' ').any(takes))
    };
    let calls = OUTSIDE_CALLS.split_whitespace().filter(|_| !is_among(module, "io cli"));
    let english = is_among(module, WITHOUT_ENGLISH).then_some("#[error(");
    let texts = calls.chain(english).filter(|text| code.contains(text)).map(String::from);
    paths(&code).into_iter().filter(is_offence).chain(texts).collect()
}

#[test]
fn every_module_has_a_layer() {
    let library = fs::read_to_string(source_root().join("lib.rs")).unwrap();
    let name = |line: &'_ str| Some(line.split_once("mod ")?.1.strip_suffix(';')?.to_owned());
    let mut declared: Vec<_> = library.lines().filter_map(name).collect();
    let mut layered: Vec<_> = LAYERS.iter().map(|(name, _)| *name).collect();
    declared.sort();
    layered.sort_unstable();
    assert_eq!(declared, layered);
}

#[test]
fn each_module_uses_only_what_lies_beneath_it() {
    let mut found = Vec::new();
    for (module, _) in LAYERS {
        for path in sources(&source_root().join(module)) {
            let name = path.strip_prefix(source_root()).unwrap();
            let depth = name.components().count() - usize::from(name.ends_with("mod.rs"));
            let source = fs::read_to_string(&path).unwrap();
            let offences = offences(module, depth, &source);
            found.extend(offences.iter().map(|it| format!("{}: {it}", name.display())));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn no_test_is_in_src_where_it_would_never_run() {
    for path in sources(&source_root()) {
        let code = without_comments(&fs::read_to_string(&path).unwrap());
        assert!(!code.contains("#[test]") && !code.contains("cfg(test)"), "{}", path.display());
    }
}

#[test]
fn an_offence_is_found_however_it_is_spelled() {
    for (source, offence) in [
        ("use crate::app::App;", "crate::app::App"),
        ("use crate::{rules::Side, io::{self}};", "crate::io::self"),
        ("use crate::{\n    game::Game,\n    session,\n};", "crate::session"),
        ("use super::super::pm;", "super::super::pm"),
        ("use std::{fmt, fs};", "std::fs"),
        ("use std::fs as disk;", "std::fs"),
        ("use std::time::{Duration, SystemTime};", "std::time::SystemTime"),
        ("use std::{net::{Ipv6Addr, TcpListener}};", "std::net::TcpListener"),
        ("fn end() { std::process::exit(1) }", "std::process::exit"),
        ("let now = jiff::Zoned::now();", "jiff::Zoned::now"),
        ("if path.exists() {}", ".exists()"),
        ("eprintln!(\"here\");", "println!("),
        ("#[error(\"it is bad\")]", "#[error("),
    ] {
        assert_eq!(offences("formats", 2, source), [offence], "{source}");
    }
    let harmless = "// std::fs\nuse std::{fmt, net::Ipv6Addr};\nuse super::encoding;";
    assert_eq!(offences("formats", 2, harmless), [""; 0]);
}
