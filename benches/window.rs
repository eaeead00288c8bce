//! The real binary in a real window at 2x, timed from outside by watching the X server's pixels.
//! It needs Linux, Xvfb, openbox and xdotool.

#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/support"]
mod support {
    pub mod desktop;
    pub mod sight;
}

fn main() {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == linux::EMPTY_WINDOW) {
        linux::show_empty_window().expect("SDL opens a window");
    } else {
        linux::measure();
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::Write;
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::{Duration, Instant};

    use pm_othello::gfx::{Color, Point, Rect, Size};

    use crate::support::desktop::{Desktop, Process, SCREEN};

    /// With this flag the benchmark is the program that start-up is compared with.
    pub const EMPTY_WINDOW: &str = "--empty-window";

    /// The least that SDL must do to fill a window like the game's, by its quickest way.
    pub fn show_empty_window() -> Result<(), String> {
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        let sdl = sdl2::init()?;
        let window = sdl.video()?.window("", 1280, 960).position_centered().borderless().build();
        let (window, mut events) = (window.map_err(|error| error.to_string())?, sdl.event_pump()?);
        let [red, green, blue] = Color::PaleGray.rgb();
        loop {
            let mut surface = window.surface(&events)?;
            surface.fill_rect(None, sdl2::pixels::Color::RGB(red, green, blue))?;
            surface.update_window()?;
            events.wait_event();
        }
    }

    pub fn measure() {
        let desktop = Desktop::start(env!("CARGO_BIN_EXE_othello"));
        let mut game = desktop.command(&["--scale", "2"]);
        let mut empty = Command::new(std::env::current_exe().expect("the benchmark is a file"));
        empty.arg(EMPTY_WINDOW).envs(game.get_envs().filter_map(|(name, it)| Some((name, it?))));
        // In turns, so that both meet the same load.
        let (starts, empty_starts) = (0..41)
            .map(|_| (first_frame(&desktop, &mut game), first_frame(&desktop, &mut empty)))
            .unzip();
        report("from starting to the first frame", starts);
        report("the same for an empty SDL window", empty_starts);

        let game = desktop.open(&mut game);
        report("from a key to its pixels at 2x", key_times(&desktop, desktop.window().origin()));
        report_at_rest(&desktop, &game);

        println!("In full screen at 1920 x 1080:");
        let desktop = Desktop::start_sized(env!("CARGO_BIN_EXE_othello"), Size::new(1920, 1080));
        let game = desktop.open(&mut desktop.command(&["--full-screen"]));
        // The game lies in the middle of the desktop.
        let corner = Rect::from(desktop.size).centered(Size::new(1280, 960)).origin();
        report("from a key to its pixels", key_times(&desktop, corner));
        report_at_rest(&desktop, &game);
    }

    fn report_at_rest(desktop: &Desktop, game: &Process) {
        // The sound device stays open for half a minute after the reply's beep.
        desktop.xdotool("key Escape Escape Escape f 5 Return sleep 35");
        let resident = game.status_figure("VmRSS:", 1) as f64 / 1024.0;
        println!("{:<44}{resident:.1} MiB", "resident after a move and its reply");
        let switches = || game.status_figure("voluntary_ctxt_switches:", usize::MAX);
        let before = switches();
        thread::sleep(Duration::from_secs(10));
        println!("{:<44}{}", "wake-ups in ten idle seconds", switches() - before);
    }

    fn report(label: &str, mut times: Vec<Duration>) {
        times.sort();
        let [median, slowest] =
            [times.len() / 2, times.len() - 1].map(|it| times[it].as_secs_f64() * 1000.0);
        println!("{label:<44}{median:.1} ms (median of {}; slowest {slowest:.1})", times.len());
    }

    fn watch(is_done: impl Fn() -> bool) {
        while !is_done() {
            thread::sleep(Duration::from_micros(100));
        }
    }

    fn first_frame(desktop: &Desktop, program: &mut Command) -> Duration {
        let on_board = Rect::from(SCREEN).center().offset(-130, -130);
        let shows_board = || desktop.rgb(on_board) == Color::PaleGray.rgb();
        watch(|| !shows_board());
        thread::sleep(Duration::from_millis(300));
        let began = Instant::now();
        let _game = Process(program.spawn().expect("the program starts"));
        watch(shows_board);
        began.elapsed()
    }

    /// Down and Up move the highlight of a menu. The time includes xdotool's and the server's.
    fn key_times(desktop: &Desktop, game_corner: Point) -> Vec<Duration> {
        desktop.xdotool("key alt+g sleep 0.3");
        let highlight = game_corner.offset(2 * 60, 2 * 42);
        let xdotool = desktop.xdotool_command().arg("-").stdin(Stdio::piped()).spawn();
        let mut xdotool = Process(xdotool.expect("xdotool starts"));
        let mut script = xdotool.0.stdin.take().expect("its input is piped");
        let press = |key: &str| {
            thread::sleep(Duration::from_millis(100));
            let (before, began) = (desktop.rgb(highlight), Instant::now());
            writeln!(script, "key --delay 0 {key}").expect("xdotool reads");
            watch(|| desktop.rgb(highlight) != before);
            began.elapsed()
        };
        ["Down", "Up"].into_iter().cycle().take(41).map(press).collect()
    }
}
