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

    use pm_othello::gfx::Size;
    use support::desktop::{Desktop, SCREEN};

    const OPENING: &str = "f5f6e6d6c6e3f3g5c4c5d3b6e7f4d7c7g4c3h5f8";
    /// Keys to press, and words that show once they have had their effect.
    type Step = (&'static str, &'static str);
    /// The name, the flags and the steps.
    const SCENES: [(&str, &[&str], &[Step]); 5] = [
        ("game", &["opening.txt"], &[("shift", "Added"), ("ctrl+e", "Hint:")]),
        ("monochrome", &["opening.txt", "--mono"], &[("shift", "Added"), ("ctrl+k", "Graph")]),
        ("help", &[], &[("F1", "About Othello"), ("shift+Tab Return Tab Return", "Corners")]),
        ("1994", &["--1994"], &[("alt+o", "Background color")]),
        (
            "full-screen",
            &["--1994", "--full-screen"],
            &[("F1", "About Othello"), ("ctrl+Escape", "Icon View")],
        ),
    ];
    /// What 1920 x 1080 leaves in full screen.
    const FULL_SCREEN: Size = Size::new(960, 540);

    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, folder] = &arguments[..] else {
        return Err("usage: screenshots PROGRAM FOLDER".into());
    };
    fs::create_dir_all(folder)?;
    for (name, flags, steps) in SCENES {
        let size = if flags.contains(&"--full-screen") { FULL_SCREEN } else { SCREEN };
        let desktop = Desktop::start_sized(program, size);
        fs::write(desktop.folder.path().join("opening.txt"), OPENING)?;
        let _game = desktop.play(flags);
        for (keys, words) in steps {
            desktop.xdotool(&format!("key {keys}"));
            desktop.expect(words);
        }
        fs::write(folder.join(format!("{name}.png")), desktop.picture(desktop.window()).to_png())?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The pictures are taken on Linux.");
}
