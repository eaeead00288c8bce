//! The program's real windows together: which are open, where each opens, and at what scale.

use pm_othello::app::{Event, Window as WindowId, WindowState};
use pm_othello::full_screen::fit::{self, Displacement, VGA};
use pm_othello::game::Placement;
use pm_othello::gfx::{Point, Rect, Size};
use pm_othello::pm::chrome::WindowRequest;
use sdl2::VideoSubsystem;

use super::Waker;
use crate::display::{self, Zoom};
use crate::window::{FrameWidths, Window};

/// How the program wants its windows to be.
pub struct Wanted {
    /// By [`WindowId`].
    pub states: [Option<WindowState>; 2],
    /// In points. Without one, the scale follows the display.
    pub scale: Option<u8>,
    pub has_native_frame: bool,
    pub is_full_screen: bool,
}

pub struct Windows {
    video: VideoSubsystem,
    wake: Waker,
    /// By [`WindowId`].
    open: [Option<Window>; 2],
    /// The last window that was closed, if [`Window::close`] says that it must be kept.
    closed: Option<Window>,
    /// The usable area of the game's display.
    display: Rect,
    /// The game window when it was last not maximized.
    placement: Option<Placement>,
    /// The game window stands aside while help is open.
    moved_for_help: Displacement,
    /// These sizes wait for the next `sync`, which may lower the smallest size that is allowed.
    to_resize: [Option<Size>; 2],
    reported_scale: Option<u8>,
    /// The window that is to come to the front, as soon as it is open.
    pub to_raise: Option<WindowId>,
}

impl Windows {
    pub fn new(video: VideoSubsystem, placement: Option<Placement>, wake: Waker) -> Windows {
        Windows {
            display: display::usable_area(&video, placement.map(|it| Point::new(it.x, it.y))),
            video,
            wake,
            open: [None, None],
            closed: None,
            placement,
            moved_for_help: Displacement::default(),
            to_resize: [None; 2],
            reported_scale: None,
            to_raise: None,
        }
    }

    pub fn get(&self, id: WindowId) -> Option<&Window> {
        self.open[id as usize].as_ref()
    }

    pub fn get_mut(&mut self, id: WindowId) -> Option<&mut Window> {
        self.open[id as usize].as_mut()
    }

    /// The window that has this number in SDL's events.
    pub fn find(&self, number: u32) -> Option<WindowId> {
        WindowId::BOTH.into_iter().find(|&id| self.get(id).is_some_and(|it| it.sdl.id() == number))
    }

    pub fn apply_request(&mut self, id: WindowId, request: WindowRequest) {
        if let WindowRequest::Resize(size) = request {
            self.to_resize[id as usize] = Some(size);
        } else if let Some(window) = &mut self.open[id as usize] {
            let display = display::usable_area(&self.video, Some(window.area().center()));
            window.apply_request(request, display);
        }
    }

    /// Brings the window whose title is being dragged to the pointer.
    pub fn follow_pointer(&mut self) {
        self.open.iter_mut().flatten().for_each(Window::follow_pointer);
    }

    pub fn hide(&mut self) {
        for window in self.open.iter_mut().flatten() {
            window.sdl.hide();
        }
    }

    /// Opens, closes and adjusts the windows. Returns what the program must hear of that.
    ///
    /// # Errors
    /// If a window cannot be opened.
    pub fn sync(&mut self, wanted: &Wanted) -> Result<Vec<Event>, String> {
        let mut events = Vec::new();
        if wanted.states[WindowId::Help as usize].is_none() {
            self.close_help();
        }
        for (id, state) in WindowId::BOTH.into_iter().zip(&wanted.states) {
            let Some(state) = state else { continue };
            let mut window = match self.open[id as usize].take() {
                Some(window) => window,
                None if id == WindowId::Game => self.open_game(state, wanted)?,
                None => self.open_help(state, wanted)?,
            };
            window.set_full_screen(wanted.is_full_screen)?;
            let zoom = if wanted.is_full_screen {
                let scale = fit::largest_scale(window.size_in_pixels(), VGA);
                Zoom { scale, density: window.density() }
            } else {
                window.set_native_frame(wanted.has_native_frame);
                self.zoom(window.density(), window.frame(), wanted)
            };
            window.apply_state(state, zoom, self.display);
            if let Some(size) = self.to_resize[id as usize].take() {
                window.apply_request(WindowRequest::Resize(size), self.display);
            }
            let (size, maximized) = (window.size(), window.is_maximized());
            match window.reported.replace((size, maximized)) {
                Some(reported) if reported == (size, maximized) => {}
                reported => {
                    events.push(Event::Resized { window: id, size, maximized });
                    if reported.is_none() {
                        window.sdl.show();
                        events.extend(
                            display::is_wayland(&self.video).then_some(Event::Immovable(id)),
                        );
                    }
                }
            }
            if id == WindowId::Game && !wanted.is_full_screen {
                events.extend(self.note_placement(&window));
                events.extend(self.note_largest_scale(&window, wanted));
            }
            self.open[id as usize] = Some(window);
        }
        if let Some(window) = self.to_raise.take().and_then(|id| self.get_mut(id)) {
            window.raise();
        }
        Ok(events)
    }

    /// The largest zoom at which each window, at its smallest, is all on the screen.
    fn largest_zoom(&self, density: f64, frame: FrameWidths, wanted: &Wanted) -> Zoom {
        let room = Zoom { scale: 1, density }.size_to_program(frame.room_in(self.display).size());
        let sizes = wanted.states.iter().flatten().map(|state| state.smallest_size);
        Zoom { scale: fit::largest_scale(room, sizes.fold(Size::default(), Size::max)), density }
    }

    fn zoom(&self, density: f64, frame: FrameWidths, wanted: &Wanted) -> Zoom {
        let largest = self.largest_zoom(density, frame, wanted).scale;
        let display = Zoom { scale: 1, density }.size_to_program(self.display.size());
        let scale = match wanted.scale {
            Some(scale) => (f64::from(scale) * density).round() as i32,
            None => fit::largest_scale(display, VGA),
        };
        Zoom { scale: scale.min(largest), density }
    }

    fn note_largest_scale(&mut self, game: &Window, wanted: &Wanted) -> Option<Event> {
        let Zoom { scale, density } = self.largest_zoom(game.density(), game.frame(), wanted);
        let scale = (f64::from(scale) / density).max(1.0) as u8;
        (self.reported_scale.replace(scale) != Some(scale)).then_some(Event::LargestScale(scale))
    }

    /// `place` gives the window's area for a zoom and the room on the display.
    fn open(
        &self,
        state: &WindowState,
        wanted: &Wanted,
        place: impl Fn(Zoom, Rect) -> Rect,
    ) -> Result<Window, String> {
        let frame = FrameWidths::usual(wanted.has_native_frame);
        let open_for = |density| {
            let zoom = self.zoom(density, frame, wanted);
            let area = place(zoom, frame.room_in(self.display));
            Window::open(&self.video, &state.title, area, zoom, wanted.has_native_frame, &self.wake)
        };
        // Only a window knows its display's density, so the first may be a hidden trial.
        let window = open_for(self.get(WindowId::Game).map_or(1.0, Window::density))?;
        if window.density() == window.zoom().density {
            Ok(window)
        } else {
            open_for(window.density())
        }
    }

    fn open_game(&mut self, state: &WindowState, wanted: &Wanted) -> Result<Window, String> {
        let mut window = self.open(state, wanted, |zoom, room| {
            let area = match self.placement {
                Some(Placement { x, y, width, height, .. }) => {
                    Rect::at(Point::new(x, y), zoom.size_to_points(Size::new(width, height)))
                }
                None => room.centered(zoom.size_to_points(state.first_size)),
            };
            fit::on_screen(area, zoom.size_to_points(state.smallest_size), room)
        })?;
        let maximized = self.placement.is_some_and(|placement| placement.maximized);
        // Only changes from here are reported, so a size that a flag brought about is not kept.
        self.placement = Some(Placement { maximized, ..self.placement_of(&window) });
        if maximized {
            window.sdl.show();
            window.apply_request(WindowRequest::Maximize, self.display);
        }
        Ok(window)
    }

    fn open_help(&mut self, state: &WindowState, wanted: &Wanted) -> Result<Window, String> {
        let from = self.get(WindowId::Game).map_or(self.display, Window::area);
        let places = |zoom: Zoom, room| {
            let [first, smallest] =
                [state.first_size, state.smallest_size].map(|it| zoom.size_to_points(it));
            fit::side_by_side(from, first, smallest, room)
        };
        let window = self.open(state, wanted, |zoom, room| places(zoom, room).help)?;
        let to = places(window.zoom(), window.frame().room_in(self.display)).game;
        if let Some(game) =
            self.get_mut(WindowId::Game).filter(|it| to != from && !it.is_maximized())
        {
            game.set_area(to);
            self.moved_for_help = Displacement { from, to };
        }
        Ok(window)
    }

    fn close_help(&mut self) {
        let Some(window) = self.open[WindowId::Help as usize].take() else { return };
        self.closed = window.close();
        let moved = std::mem::take(&mut self.moved_for_help);
        if let Some(game) = self.get_mut(WindowId::Game).filter(|it| it.area() == moved.to) {
            game.set_area(moved.from);
        }
    }

    fn placement_of(&self, game: &Window) -> Placement {
        let area = self.moved_for_help.undo(game.chosen_area());
        let Size { width, height } = game.zoom().size_to_program(area.size());
        Placement { x: area.x, y: area.y, width, height, maximized: game.is_maximized() }
    }

    fn note_placement(&mut self, game: &Window) -> Option<Event> {
        let here = self.placement_of(game);
        // For a moment after it was maximized or full screen, the size may not have caught up.
        if !here.maximized && game.area().intersection(self.display) == self.display {
            return None;
        }
        let restored = self.placement.filter(|_| here.maximized);
        let placement = restored.map_or(here, |it| Placement { maximized: true, ..it });
        if self.placement.replace(placement) == Some(placement) {
            return None;
        }
        self.display = display::usable_area(&self.video, Some(game.area().center()));
        Some(Event::Placed(placement))
    }
}
