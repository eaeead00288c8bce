//! Takes the documentation's pictures from the real program: `screenshots PROGRAM FOLDER`.
//! It needs Linux, Xvfb, openbox and xdotool.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support"]
mod support {
    pub mod desktop;
    pub mod sight;
}

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::fs;
    use std::path::PathBuf;

    const OPENING: &str = "f5f6e6d6c6e3f3g5c4c5d3b6e7f4d7c7g4c3h5f8e8d2g8g6f7e2";
    /// The name, the flags, the keys to press, and words that show when the picture is ready.
    const SCENES: [(&str, &[&str], &str, &str); 4] = [
        ("game", &["opening.txt"], "alt+o r alt+e End Up Up Up Up Return alt+v c ctrl+e", "Hint:"),
        ("monochrome", &["opening.txt", "--mono"], "alt+v l ctrl+k", "Black to move."),
        ("help", &[], "F1 shift+Tab Return Return Return", "X-square"),
        ("1994", &["--1994"], "alt+o", "Background color"),
    ];

    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: screenshots PROGRAM FOLDER".into());
    };
    fs::create_dir_all(folder)?;
    for (name, flags, keys, words) in SCENES {
        let desktop = support::desktop::Desktop::start(program);
        fs::write(desktop.folder.path().join("opening.txt"), OPENING)?;
        let _game = desktop.play(flags);
        for key in keys.split(' ') {
            desktop.xdotool(&format!("sleep 0.4 key {key}"));
        }
        desktop.expect(words);
        fs::write(folder.join(format!("{name}.png")), desktop.picture(desktop.window()).to_png())?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The pictures are taken on Linux.");
}
