//! The program for Windows, under Wine on a private display.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use pm_othello::gfx::Color;

use crate::desktop::{self, Desktop, Process, until};

/// The Linux build, which reads what the other stores, and plays against it.
pub const LINUX_PROGRAM: &str = env!("CARGO_BIN_EXE_othello");

fn path_from(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("`make test-windows` sets {variable}")).into()
}

pub struct Wine {
    pub desktop: Desktop,
    pub exe: PathBuf,
    /// Names the step's folder and its screenshots.
    pub step: &'static str,
}

impl Wine {
    pub fn start() -> Wine {
        let desktop = Desktop::start(LINUX_PROGRAM);
        let wine = Wine { desktop, exe: path_from("OTHELLO_EXE"), step: "" };
        let drive = path_from("WINEPREFIX").join("dosdevices/g:");
        _ = fs::remove_file(&drive);
        std::os::unix::fs::symlink(wine.drive_g(), drive).unwrap();
        wine
    }

    /// What Windows sees as `G:\`.
    pub fn drive_g(&self) -> &Path {
        self.desktop.folder.path()
    }

    /// What Windows sees as `C:\`.
    pub fn drive_c(&self) -> PathBuf {
        path_from("WINEPREFIX").join("drive_c")
    }

    /// A Windows program, with no streams, as after a double click.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new("wine");
        command.arg(program.as_ref()).current_dir(self.drive_g());
        command.env("DISPLAY", &self.desktop.display).env_remove("SDL_VIDEODRIVER");
        command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE").env("OTHELLO_NO_DISCOVERY", "1");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    /// The game, with a data folder of this step's own.
    pub fn game_command(&self, flags: &[&str]) -> Command {
        let mut command = self.command(&self.exe);
        command.args(["--scale", "1", "--data-dir", &format!("G:\\Données {}", self.step)]);
        command.args(flags).env("SDL_AUDIODRIVER", "dummy");
        command
    }

    /// Returns once the window shows and has the keyboard.
    pub fn open(&self, command: &mut Command) -> Process {
        let process = Process(command.spawn().unwrap());
        let (desktop, id) = (&self.desktop, process.0.id().to_string());
        until("the window", || {
            (desktop.xdotool("getactivewindow getwindowpid") == id).then_some(())
        });
        until("the first frame", || {
            desktop.picture(desktop.window()).pixels().contains(&Color::White).then_some(())
        });
        process
    }

    pub fn play(&self, flags: &[&str]) -> Process {
        self.open(&mut self.game_command(flags))
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.xdotool(&format!("key --delay 40 {keys}"));
    }

    /// The fields of each stored game, as the Linux build lists them.
    pub fn games(&self) -> Vec<Vec<String>> {
        let data = self.drive_g().join(format!("Données {}", self.step));
        desktop::games(Path::new(LINUX_PROGRAM), &data)
    }

    pub fn transcript(&self) -> String {
        self.games().pop().map(|mut fields| fields.remove(4)).unwrap_or_default()
    }

    /// Offers text on the clipboard for as long as the result is kept.
    pub fn offer(&self, text: &str) -> Process {
        let mut command = self.xclip();
        command.arg("-quiet").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut owner = Process(command.spawn().expect("`make test-windows` installs xclip"));
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        until("the clipboard", || (self.clipboard() == text).then_some(()));
        // Wine polls for a new owner, and gives no sign when it has seen one.
        std::thread::sleep(std::time::Duration::from_secs(3));
        owner
    }

    pub fn clipboard(&self) -> String {
        String::from_utf8_lossy(&self.xclip().arg("-out").output().unwrap().stdout).into_owned()
    }

    fn xclip(&self) -> Command {
        let mut command = Command::new("xclip");
        command.args(["-selection", "clipboard", "-display", &self.desktop.display]);
        command
    }

    /// Of the whole screen.
    pub fn screenshot(&self, name: &str) {
        let path = path_from("OTHELLO_SCREENSHOTS").join(format!("{}-{name}.png", self.step));
        fs::write(path, self.desktop.picture(desktop::SCREEN.into()).to_png()).unwrap();
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // Wine's own processes in this prefix must not outlive the display.
        _ = Command::new("wineserver").arg("-k").status();
    }
}
