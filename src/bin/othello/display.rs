//! Starting SDL's video, and the measures of a display.
//!
//! Three units meet here. The program draws in its own pixels. Each is a square of the display's
//! pixels. The desktop places windows and reports the pointer in points, each of which is more than
//! one pixel on a dense display under Wayland or macOS.

use pm_othello::cli::Failure;
use pm_othello::full_screen::fit::VGA;
use pm_othello::gfx::{Point, Rect, Size};
use sdl2::pixels::PixelFormatEnum;
use sdl2::{Sdl, VideoSubsystem, hint};

const HINTS: &[(&str, &str)] = &[
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0"),
    // A space of its own would slide into view, and report the window's size a second late.
    ("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Closing a window is an event of its own.
    ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
    // Or Windows would stretch the picture, and blur it. Its points are then pixels.
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
    // Or Windows would leave it to the program to draw an input method's list of candidates.
    ("SDL_IME_SHOW_UI", "1"),
    // A long composition comes whole, and not in pieces or cut off.
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    // Or sdl2-compat would hide a display's density, and a chosen scale would come out too small.
    ("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0"),
    ("SDL_APP_NAME", "Othello"),
];

/// # Errors
/// If there is no display.
pub fn start() -> Result<(Sdl, VideoSubsystem), Failure> {
    let no_display = |cause: &str| {
        Failure::new(format!(
            "cannot open a window: {cause}. Only the subcommands work without one"
        ))
    };
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_chosen = is_set("SDL_VIDEODRIVER") || is_compat() && is_set("SDL_VIDEO_DRIVER");
    if cfg!(all(unix, not(target_os = "macos")))
        && !is_chosen
        && !is_set("DISPLAY")
        && !is_set("WAYLAND_DISPLAY")
    {
        return Err(no_display("there is no display (DISPLAY and WAYLAND_DISPLAY are not set)"));
    }
    let sdl = sdl2::init().map_err(|cause| no_display(&cause))?;
    // Not sooner, since sdl2-compat sets some of these for itself as it starts.
    for (name, value) in HINTS {
        hint::set(name, value);
    }
    let video = sdl.video().map_err(|cause| no_display(&cause))?;
    match video.current_video_driver() {
        // SDL falls back on these without a word, and the game would run unseen.
        "offscreen" | "dummy" if !is_chosen => {
            return Err(no_display("the display does not answer"));
        }
        // OpenGL takes ten times the memory and the time, but is the only way to a 30-bit display.
        "x11" if has_usual_pixels(&video) => _ = hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0"),
        _ => {}
    }
    Ok((sdl, video))
}

/// Whether the library is sdl2-compat, which is SDL 2's interface on top of SDL 3. Its versions
/// are 2.32.50 and later.
pub fn is_compat() -> bool {
    sdl2::version::version().patch >= 50
}

/// Whether SDL can write the display's pixels itself, without OpenGL.
pub fn has_usual_pixels(video: &VideoSubsystem) -> bool {
    !video.desktop_display_mode(0).is_ok_and(|mode| mode.format == PixelFormatEnum::Unknown)
}

pub fn is_wayland(video: &VideoSubsystem) -> bool {
    video.current_video_driver() == "wayland"
}

#[cfg(all(unix, not(target_os = "macos")))]
pub fn lacks_window_manager(video: &VideoSubsystem) -> bool {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
    let is_unannounced = || -> Result<bool, Box<dyn std::error::Error>> {
        let (server, screen) = x11rb::connect(None)?;
        let name = server.intern_atom(false, b"_NET_SUPPORTING_WM_CHECK")?.reply()?.atom;
        let root = server.setup().roots[screen].root;
        Ok(server
            .get_property(false, root, name, AtomEnum::WINDOW, 0, 1)?
            .reply()?
            .value
            .is_empty())
    };
    video.current_video_driver() == "x11" && is_unannounced().unwrap_or(false)
}

#[cfg(any(windows, target_os = "macos"))]
pub const fn lacks_window_manager(_: &VideoSubsystem) -> bool {
    false
}

/// What windows may use of the display that holds `point`, or else of the first. In points.
pub fn usable_area(video: &VideoSubsystem, point: Option<Point>) -> Rect {
    let areas = (0..video.num_video_displays().unwrap_or(1)).filter_map(|index| {
        let area = video.display_usable_bounds(index).ok()?;
        Some(Rect::new(area.x(), area.y(), area.width() as i32, area.height() as i32))
    });
    let areas: Vec<Rect> = areas.filter(|area| !area.is_empty()).collect();
    let holding = areas.iter().find(|area| point.is_some_and(|point| area.contains(point)));
    holding.or(areas.first()).copied().unwrap_or(VGA.into())
}

/// Converts between the program's pixels and the desktop's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// The display's pixels to one of the program's. It is whole, so that pixels stay sharp.
    pub scale: i32,
    /// The display's pixels to a point.
    pub density: f64,
}

impl Zoom {
    pub const ONE: Zoom = Zoom { scale: 1, density: 1.0 };

    pub fn to_program(self, points: i32) -> i32 {
        (f64::from(points) * self.density / f64::from(self.scale)).floor() as i32
    }

    pub fn to_points(self, length: i32) -> i32 {
        (f64::from(length) * f64::from(self.scale) / self.density).ceil() as i32
    }

    pub fn size_to_program(self, size: Size) -> Size {
        Size::new(self.to_program(size.width), self.to_program(size.height))
    }

    pub fn size_to_points(self, size: Size) -> Size {
        Size::new(self.to_points(size.width), self.to_points(size.height))
    }
}
