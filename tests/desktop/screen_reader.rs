//! The program on a private session bus: with a screen reader, and with buses that are broken.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use pm_othello::rules::{Side, Square};

use crate::desktop::{Desktop, Process, until};
use crate::{PROGRAM, replay};

/// The system's own, for which its package manager installs pyatspi.
const PYTHON: &str = "/usr/bin/python3";

impl Desktop {
    /// The bus starts AT-SPI when that is asked for, and that ends with it.
    fn start_bus(&self) -> Process {
        let mut bus = Command::new("dbus-daemon");
        bus.args(["--session", "--nofork", "--print-address", "--address", &self.bus_address()]);
        let bus = self.join(&mut bus).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut bus = Process(bus.expect("dbus-daemon is installed; `make test` sees to that"));
        BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        bus
    }

    /// Keeps a helper away from the user's own display, bus and settings.
    fn join<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("GSETTINGS_BACKEND", "memory")
            .env("PYTHONUTF8", "1")
            .env_remove("AT_SPI_BUS_ADDRESS")
            .env_remove("WAYLAND_DISPLAY")
    }
}

#[test]
fn a_whole_game_is_played_through_at_spi_and_losing_the_bus_does_no_harm() {
    let desktop = Desktop::start(PROGRAM);
    let bus = desktop.start_bus();
    let _program = Process(desktop.command(&[]).args(["--scale", "1"]).spawn().unwrap());
    let mut listener = Command::new(PYTHON);
    let output = desktop.join(&mut listener).args(["-c", include_str!("listener.py")]).output();
    let output = output.expect("Python is installed; `make test` sees to that");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let printed = String::from_utf8(output.stdout).unwrap();
    let (announcements, squares) = printed.trim_end().rsplit_once('\n').unwrap();
    let line = until("the game to be stored", || {
        Some(replay(&desktop.transcript())).filter(|line| line.end().is_over())
    });
    for (square, name) in Square::all().zip(squares.split(';')) {
        let content = match line.end().board.get(square) {
            Some(Side::Black) => "Blue",
            Some(Side::White) => "Red",
            None => "empty",
        };
        assert!(name.starts_with(&format!("{square}, {content}")), "{name}");
    }
    let (_, game) = announcements.split_once("New game.").unwrap();
    let told: String = game.split(" played ").skip(1).map(|rest| &rest[..2]).collect();
    assert_eq!(told, line.transcript());

    drop(bus);
    desktop.xdotool("key ctrl+n");
    desktop.type_square("f5");
    until("a move", || (desktop.transcript() == "f5").then_some(()));
}

#[test]
fn with_a_bus_and_no_screen_reader_an_idle_program_never_wakes() {
    let desktop = Desktop::start(PROGRAM);
    let _bus = desktop.start_bus();
    // A beep would keep the sound device open, and awake, for half a minute.
    let program = desktop.play(&["--mute"]);
    let switches = || program.status_figure("voluntary_ctxt_switches:", usize::MAX);
    let is_asleep_for = |seconds| {
        let before = switches();
        thread::sleep(Duration::from_secs(seconds));
        switches() == before
    };
    // Storing the first game and greeting the bus take a while on a busy computer.
    until("the first game", || (desktop.games().len() == 1).then_some(()));
    until("start-up to end", || is_asleep_for(2).then_some(()));
    assert!(is_asleep_for(6), "a thread has woken");
}

/// Never answers, and never hangs up.
fn stay_silent(mut client: UnixStream) {
    let _ = client.read_to_end(&mut Vec::new());
}

fn log_in_and_hang(mut client: UnixStream) {
    let _ = client.read(&mut [0; 256]);
    let _ = client.write_all(b"DATA\r\nOK 0123456789abcdef0123456789abcdef\r\n");
    stay_silent(client);
}

fn talk_nonsense(mut client: UnixStream) {
    let _ = client.write_all(&[0xff; 4096]);
}

#[test]
fn a_bus_that_hangs_or_talks_nonsense_does_not_stop_the_game() {
    let desktop = Desktop::start(PROGRAM);
    let socket = desktop.folder.path().join("bus");
    for (serve, square) in
        [(stay_silent as fn(_), "f5"), (log_in_and_hang, "e6"), (talk_nonsense, "d3")]
    {
        let _ = std::fs::remove_file(&socket);
        let bus = UnixListener::bind(&socket).unwrap();
        thread::spawn(move || {
            for client in bus.incoming().flatten() {
                thread::spawn(move || serve(client));
            }
        });
        let mut program = desktop.play(&[]);
        desktop.xdotool("key ctrl+n");
        desktop.type_square(square);
        until("the move", || desktop.transcript().starts_with(square).then_some(()));
        desktop.xdotool("key alt+F4");
        assert!(program.exit_status().success());
    }
}
