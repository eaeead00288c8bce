//! Checks `resources/` and `help/` and compiles them into Rust, so the binary needs no file beside it.

#[allow(
    dead_code,
    unused_imports,
    reason = "the library uses more of this module than the build does"
)]
#[path = "src/resource/mod.rs"]
mod resource;

#[allow(dead_code, unused_imports, reason = "the build only checks the help")]
#[path = "src/ipf/mod.rs"]
mod ipf;
#[allow(dead_code, unused_imports, reason = "the build only replays the exercises")]
#[path = "src/rules/mod.rs"]
mod rules;
#[allow(dead_code, reason = "the library reads more of a puzzle than the build does")]
#[path = "src/training/source.rs"]
mod training_source;

#[path = "build/art.rs"]
mod art;
#[path = "build/help.rs"]
mod help;
#[path = "build/help_1994.rs"]
mod help_1994;
#[path = "build/menus.rs"]
mod menus;
#[path = "build/sdl.rs"]
mod sdl;
#[path = "build/source.rs"]
mod source;
#[path = "build/text.rs"]
mod text;
#[path = "build/training.rs"]
mod training;
#[path = "build/windows.rs"]
mod windows;

fn main() {
    println!("cargo::rerun-if-changed=resources");
    println!("cargo::rerun-if-changed=help");
    // Tests that read other people's files are marked as ignored unless those files are at hand.
    println!("cargo::rerun-if-env-changed=OTHELLO_SAMPLES");
    if std::env::var_os("OTHELLO_SAMPLES").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=samples");
    }

    sdl::require();
    windows::add_resources();
    let font = art::system_font();
    art::generate();
    let mut english = text::english();
    menus::add_labels(&mut english);
    training::generate(&mut english);
    let languages = text::languages(english, &font);
    menus::generate(&help::generate(&languages, &font), &languages[0].catalogue);
    text::generate(&languages);
}
