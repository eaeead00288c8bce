//! Dependencies run one way. One package cannot enforce that, so this reads the sources.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and the others that it may name.
const LAYERS: [(&str, &str); 14] = [
    ("rules", ""),
    ("engine", "rules"),
    ("game", "engine rules"),
    ("formats", "game engine rules"),
    ("resource", ""),
    ("gfx", ""),
    ("text", ""),
    // Help files come in the same encodings as game files.
    ("manual", "resource formats"),
    ("effect", "formats manual game engine"),
    ("session", "effect formats game engine rules"),
    ("pm", "gfx manual resource text"),
    ("app", "session pm effect formats manual game engine rules gfx text"),
    ("io", "effect formats manual game engine"),
    ("cli", "app io session pm effect formats manual game engine rules gfx"),
];

/// Ways to the outside world, and the modules that may take each.
const DOORS: [(&str, &str); 6] = [
    ("sdl2", ""),
    ("TcpStream", "io"),
    ("fs::", "io cli"),
    ("Zoned::now", "io"),
    // A search keeps its own time, and has helper threads.
    ("Instant", "io cli engine"),
    ("thread::", "io cli engine"),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn each_module_uses_only_what_lies_beneath_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let declared = fs::read_to_string(root.join("lib.rs")).unwrap();
    assert_eq!(
        declared.lines().filter(|it| it.starts_with("pub mod") && it.ends_with(';')).count(),
        LAYERS.len()
    );
    for (module, allowed) in LAYERS {
        for path in sources(&root.join(module)) {
            let text = fs::read_to_string(&path).unwrap();
            for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
                for rest in line.split("crate::").skip(1) {
                    let used = rest.split(|it: char| !it.is_alphanumeric()).next().unwrap();
                    let is_allowed =
                        used == module || allowed.split_whitespace().any(|it| it == used);
                    assert!(is_allowed, "{}: {line}", path.display());
                }
                for (door, users) in DOORS {
                    let may_pass = users.split_whitespace().any(|it| it == module);
                    assert!(may_pass || !line.contains(door), "{}: {line}", path.display());
                }
            }
        }
    }
}
