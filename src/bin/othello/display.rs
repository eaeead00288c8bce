//! Starting SDL's video, and fitting windows to the display.

use pm_othello::cli::Failure;
use pm_othello::game::Settings;
use pm_othello::gfx::{Point, Rect, Size};
use sdl2::{Sdl, VideoSubsystem, hint};

/// The window that the automatic scale makes room for, with a margin.
const ROOMY: Size = Size::new(660, 490);
/// The smallest game window.
const TIGHT: Size = Size::new(560, 400);

const HINTS: [(&str, &str); 7] = [
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    // Quit then means a signal, and closing a window is an event of its own.
    ("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"),
    ("SDL_BORDERLESS_RESIZABLE_STYLE", "1"),
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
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
    for (name, value) in HINTS {
        hint::set(name, value);
    }
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_chosen = is_set("SDL_VIDEODRIVER");
    if cfg!(all(unix, not(target_os = "macos")))
        && !is_chosen
        && !is_set("DISPLAY")
        && !is_set("WAYLAND_DISPLAY")
    {
        return Err(no_display("there is no display (DISPLAY and WAYLAND_DISPLAY are not set)"));
    }
    let sdl = sdl2::init().map_err(|cause| no_display(&cause))?;
    let video = sdl.video().map_err(|cause| no_display(&cause))?;
    match video.current_video_driver() {
        // SDL falls back on these without a word, and the game would run unseen.
        "offscreen" | "dummy" if !is_chosen => {
            return Err(no_display("the display does not answer"));
        }
        // Drawing through OpenGL takes ten times the memory and the time. Wayland has no other way.
        "x11" => _ = hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0"),
        _ => {}
    }
    Ok((sdl, video))
}

/// The part of a display that windows may use, in the desktop's pixels.
#[derive(Clone, Copy)]
pub struct Display(pub Rect);

impl Display {
    /// The one that holds this point, or else the first.
    pub fn at(video: &VideoSubsystem, point: Option<Point>) -> Display {
        let areas = (0..video.num_video_displays().unwrap_or(1)).filter_map(|index| {
            let area = video.display_usable_bounds(index).ok()?;
            Some(Rect::new(area.x(), area.y(), area.width() as i32, area.height() as i32))
        });
        let areas: Vec<Rect> = areas.filter(|area| !area.is_empty()).collect();
        let holding = areas.iter().find(|area| point.is_some_and(|point| area.contains(point)));
        Display(holding.or(areas.first()).copied().unwrap_or(ROOMY.into()))
    }

    pub fn automatic_scale(self) -> u8 {
        self.scale_for(ROOMY)
    }

    pub fn largest_scale(self) -> u8 {
        self.scale_for(TIGHT)
    }

    fn scale_for(self, size: Size) -> u8 {
        let times = (self.0.width / size.width).min(self.0.height / size.height);
        times.clamp(1, (*Settings::SCALES.end()).into()) as u8
    }

    /// A window of `size` of the program's pixels, shrunk to fit but not below `smallest`.
    pub fn fit(self, size: Size, smallest: Size, scale: i32) -> Size {
        let size = size.min(Size::new(self.0.width / scale, self.0.height / scale)).max(smallest);
        Size::new(size.width * scale, size.height * scale)
    }

    /// Where a window of `size` covers least of `other`: at its right, at its left, or at an edge.
    pub fn beside(self, other: Rect, size: Size) -> Rect {
        let covered = |place: &Rect| place.intersection(other).width;
        let places = [other.right(), other.x - size.width]
            .map(|x| Rect::at(Point::new(x, other.y), size).kept_within(self.0));
        places[usize::from(covered(&places[1]) < covered(&places[0]))]
    }
}
