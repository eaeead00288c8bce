//! A private X server with a window manager, and the real program on it.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use pm_othello::gfx::{Color, Framebuffer, Point, Rect, Size};
use tempfile::TempDir;

use super::sight;

pub const SCREEN: Size = Size::new(1400, 1050);
/// Far longer than anything takes, even on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// Waits for its end.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        until("the program to end", || self.0.try_wait().unwrap())
    }

    /// The sum of one figure of `/proc/PID/task/*/status` over the first so many threads.
    pub fn status_figure(&self, name: &str, threads: usize) -> u64 {
        let figure = |task: fs::DirEntry| {
            let status = fs::read_to_string(task.path().join("status")).ok()?;
            let rest = status.lines().find_map(|line| line.strip_prefix(name))?;
            rest.split_whitespace().next()?.parse::<u64>().ok()
        };
        let tasks = fs::read_dir(format!("/proc/{}/task", self.0.id())).expect("the program runs");
        tasks.flatten().take(threads).filter_map(figure).sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Returns the server with the name of its display.
fn start_server(folder: &Path, size: Size, depth: u8) -> (Process, String) {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir"])
        .arg(folder);
    server.args(["-screen", "0", &format!("{}x{}x{depth}", size.width, size.height)]);
    let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut server = Process(server.expect("Xvfb is installed; `make test` sees to that"));
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
    (server, format!(":{}", number.trim()))
}

/// SDL 3.4 reports a click twice if the window manager holds it up for longer than it lasts, as
/// openbox does with xdotool's on a busy machine. So openbox is told to leave those clicks alone.
fn let_clicks_pass(config_folder: &Path) {
    let usual = fs::read_to_string("/etc/xdg/openbox/rc.xml").unwrap();
    let (before, rest) = usual.split_once(r#"<context name="Client">"#).unwrap();
    let (_, after) = rest.split_once("</context>").unwrap();
    fs::create_dir(config_folder.join("openbox")).unwrap();
    fs::write(config_folder.join("openbox/rc.xml"), [before, after].concat()).unwrap();
}

/// Polls a condition until it holds. `ask` must only look: an action that is repeated hides faults.
#[track_caller]
pub fn until<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < TIMEOUT, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Desktop {
    _manager: Process,
    _server: Process,
    pub display: String,
    pub size: Size,
    screen: fs::File,
    /// Where the pixels begin in the screen's file.
    pixels_at: u64,
    program: PathBuf,
    pub folder: TempDir,
}

impl Desktop {
    pub fn start(program: impl Into<PathBuf>) -> Desktop {
        Desktop::start_sized(program, SCREEN)
    }

    pub fn start_sized(program: impl Into<PathBuf>, size: Size) -> Desktop {
        Desktop::start_with_depth(program, size, 24)
    }

    /// Only a depth of 24 gives pixels that can be read.
    pub fn start_with_depth(program: impl Into<PathBuf>, size: Size, depth: u8) -> Desktop {
        let folder = tempfile::tempdir().unwrap();
        let (server, display) = start_server(folder.path(), size, depth);

        if std::env::var_os("OTHELLO_SDL_FOLDER").is_some() {
            let_clicks_pass(folder.path());
        }
        let ready = folder.path().join("ready");
        let mut manager = Command::new("openbox");
        manager.args(["--sm-disable", "--startup", &format!("touch '{}'", ready.display())]);
        // The user's own key bindings must not get in the way.
        manager
            .env("DISPLAY", &display)
            .env("XDG_CONFIG_HOME", folder.path())
            .env("XDG_CACHE_HOME", folder.path());
        let manager = manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let manager = Process(manager.expect("openbox is installed; `make test` sees to that"));
        until("the window manager", || ready.exists().then_some(()));

        // An XWD file: a header that gives its own size and the number of 12-byte colours after it.
        let screen = fs::File::open(folder.path().join("Xvfb_screen0")).unwrap();
        let word = |offset| {
            let mut bytes = [0; 4];
            screen.read_exact_at(&mut bytes, offset).unwrap();
            u64::from(u32::from_be_bytes(bytes))
        };
        let pixels_at = word(0) + 12 * word(76);
        let program = program.into().canonicalize().unwrap();
        Desktop {
            _manager: manager,
            _server: server,
            display,
            size,
            screen,
            pixels_at,
            program,
            folder,
        }
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// The session bus, which is missing unless a test starts one.
    pub fn bus_address(&self) -> String {
        format!("unix:path={}", self.folder.path().join("bus").display())
    }

    /// The program on this display, with its own data folder and no sound device. It neither
    /// announces nor looks for games, since that would use this computer's real network.
    pub fn command(&self, flags: &[&str]) -> Command {
        let mut command = Command::new(&self.program);
        command.arg("--data-dir").arg(self.data()).args(flags).current_dir(self.folder.path());
        command
            .env("DISPLAY", &self.display)
            .env("LANGUAGE", "en")
            .env("OTHELLO_NO_DISCOVERY", "1")
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env("SDL_VIDEODRIVER", "x11")
            .env("SDL_AUDIODRIVER", "dummy");
        // Another SDL, for the program alone: the X server and the tools keep the system's libraries.
        command.envs(std::env::var_os("OTHELLO_SDL_FOLDER").map(|it| ("LD_LIBRARY_PATH", it)));
        command
    }

    /// Returns once the window shows and has the keyboard.
    pub fn open(&self, command: &mut Command) -> Process {
        let process = Process(command.spawn().unwrap());
        let pid = process.0.id().to_string();
        until("the window", || (self.xdotool("getactivewindow getwindowpid") == pid).then_some(()));
        until("the first frame", || {
            self.picture(self.window()).pixels().contains(&Color::White).then_some(())
        });
        process
    }

    pub fn play(&self, flags: &[&str]) -> Process {
        self.open(self.command(flags).args(["--scale", "1"]))
    }

    pub fn xdotool_command(&self) -> Command {
        let mut command = Command::new("xdotool");
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.xdotool_command().args(words.split(' ')).output();
        let output = output.expect("xdotool is installed; `make test` sees to that");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Where the active window is; empty if there is none.
    pub fn window(&self) -> Rect {
        let report = self.xdotool("getactivewindow getwindowgeometry --shell");
        let value =
            |name| report.lines().find_map(|it| it.strip_prefix(name)?.parse().ok()).unwrap_or(0);
        Rect::new(value("X="), value("Y="), value("WIDTH="), value("HEIGHT="))
    }

    /// Waits until the active window is there.
    #[track_caller]
    pub fn expect_window(&self, area: Rect) {
        until(&format!("a window at {area:?}"), || (self.window() == area).then_some(()));
    }

    fn read(&self, from: Point, pixels: i32) -> Vec<u8> {
        let mut bytes = vec![0; 4 * pixels as usize];
        self.screen
            .read_exact_at(
                &mut bytes,
                self.pixels_at + 4 * (from.y * self.size.width + from.x) as u64,
            )
            .unwrap();
        bytes
    }

    pub fn rgb(&self, at: Point) -> [u8; 3] {
        let bytes = self.read(at, 1);
        [bytes[2], bytes[1], bytes[0]]
    }

    pub fn picture(&self, area: Rect) -> Framebuffer {
        let area = area.intersection(self.size.into());
        let rows = self.read(Point::new(0, area.y), self.size.width * area.height);
        sight::from_rgb(area, |at| {
            let start = 4 * ((at.y - area.y) * self.size.width + at.x) as usize;
            [rows[start + 2], rows[start + 1], rows[start]]
        })
    }

    /// Waits until the active window shows the text, at a scale of one.
    #[track_caller]
    pub fn expect(&self, text: &str) {
        until(text, || sight::reads(&self.picture(self.window()), text).then_some(()));
    }

    /// The fields of each line of `othello games`.
    pub fn games(&self) -> Vec<Vec<String>> {
        games(&self.program, &self.data())
    }
}

pub fn games(program: &Path, data: &Path) -> Vec<Vec<String>> {
    let output = Command::new(program).args(["games", "--data-dir"]).arg(data).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    String::from_utf8(output.stdout).unwrap().lines().map(fields).collect()
}
