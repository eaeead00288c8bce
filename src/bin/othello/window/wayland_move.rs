//! Asks a Wayland compositor to move a window with the pointer.
//!
//! The request must name the press that began the drag, by a serial number that SDL keeps to
//! itself. So this listens to the pointer too, on SDL's own connection.
//!
//! The compositor keeps the release that ends the move. SDL 2 then takes the button to be still
//! down, and drops the next press as a repeat. That press is heard here, and is made up for.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use sdl2::event::Event;
use sdl2::mouse::MouseButton;
use wayland_client::backend::Backend;
use wayland_client::protocol::wl_pointer::{self, WlPointer};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum};

use super::wayland::WindowInfo;

/// The number of the request `xdg_toplevel.move`.
const MOVE: u32 = 5;
/// Linux's code for the left button.
const LEFT: u32 = 0x110;

#[derive(Default)]
struct Presses {
    seats_with_pointers: Vec<WlSeat>,
    /// The seat and the serial number of the latest.
    last: Option<(WlSeat, u32)>,
    /// Whether SDL has dropped the latest, and the app has yet to hear of it.
    is_missed: bool,
}

type Listener = (EventQueue<Presses>, Presses);

thread_local! {
    static HAS_LOST_RELEASE: Cell<bool> = const { Cell::new(false) };
    /// Never dropped, since the compositor goes on sending to the queue.
    static LISTENER: RefCell<Option<ManuallyDrop<Listener>>> =
        const { RefCell::new(None) };
}

/// Starts to listen, unless an earlier window has.
///
/// # Safety
/// The window must be Wayland's, and SDL's video must last as long as the program.
pub unsafe fn listen(window: &sdl2::video::Window) {
    let Some(display) = WindowInfo::of(window).display else { return };
    LISTENER.with_borrow_mut(|listener| {
        listener.get_or_insert_with(|| {
            // SAFETY: the caller promises that SDL keeps the display.
            let backend = unsafe { Backend::from_foreign_display(display.as_ptr().cast()) };
            let connection = Connection::from_backend(backend);
            let (mut queue, mut presses) = (connection.new_event_queue(), Presses::default());
            connection.display().get_registry(&queue.handle(), ());
            // The first answer names the seats, and the second says which have a pointer.
            let _ = queue.roundtrip(&mut presses).and_then(|_| queue.roundtrip(&mut presses));
            ManuallyDrop::new((queue, presses))
        });
    });
}

/// Whether SDL only believes that the left button is down.
pub fn has_lost_release() -> bool {
    HAS_LOST_RELEASE.get()
}

/// Reads what the pointer has done, and returns any press that SDL has dropped before `event`.
/// Without Wayland it does nothing.
pub fn catch_up(event: &Event) -> Option<Event> {
    LISTENER.with_borrow_mut(|listener| {
        let (queue, presses) = listener.as_deref_mut()?;
        let _ = queue.dispatch_pending(presses);
        let (&Event::MouseMotion { timestamp, window_id, which, x, y, .. }
        | &Event::MouseButtonUp { timestamp, window_id, which, x, y, .. }) = event
        else {
            return None;
        };
        std::mem::take(&mut presses.is_missed).then(|| {
            HAS_LOST_RELEASE.set(false);
            let mouse_btn = MouseButton::Left;
            Event::MouseButtonDown { timestamp, window_id, which, mouse_btn, clicks: 1, x, y }
        })
    })
}

/// The compositor moves the window until the button is released.
pub fn begin(window: &sdl2::video::Window) {
    let last = LISTENER.with_borrow(|listener| listener.as_ref()?.1.last.clone());
    if let Some(((seat, serial), toplevel)) = last.zip(WindowInfo::of(window).xdg_toplevel) {
        let send = &wayland_sys::client::wayland_client_handle().wl_proxy_marshal;
        // SAFETY: both objects are alive, and these are the arguments that the protocol gives.
        unsafe { send(toplevel.as_ptr().cast(), MOVE, seat.id().as_ptr(), serial) };
        HAS_LOST_RELEASE.set(!crate::display::is_compat());
    }
}

impl Dispatch<WlRegistry, ()> for Presses {
    fn event(
        _: &mut Presses,
        registry: &WlRegistry,
        event: wl_registry::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Presses>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event
            && interface == WlSeat::interface().name
        {
            registry.bind::<WlSeat, _, _>(name, 1, queue, ());
        }
    }
}

impl Dispatch<WlSeat, ()> for Presses {
    fn event(
        presses: &mut Presses,
        seat: &WlSeat,
        event: wl_seat::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Presses>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else {
            return;
        };
        if !has.contains(Capability::Pointer) {
            presses.seats_with_pointers.retain(|it| it != seat);
        } else if !presses.seats_with_pointers.contains(seat) {
            seat.get_pointer(queue, seat.clone());
            presses.seats_with_pointers.push(seat.clone());
        }
    }
}

impl Dispatch<WlPointer, WlSeat> for Presses {
    fn event(
        presses: &mut Presses,
        _: &WlPointer,
        event: wl_pointer::Event,
        seat: &WlSeat,
        _: &Connection,
        _: &QueueHandle<Presses>,
    ) {
        let pressed = WEnum::Value(wl_pointer::ButtonState::Pressed);
        match event {
            wl_pointer::Event::Button { serial, button: LEFT, state, .. } if state == pressed => {
                presses.last = Some((seat.clone(), serial));
                presses.is_missed = has_lost_release();
            }
            // The press was on the border, and the compositor is sizing the window.
            wl_pointer::Event::Leave { .. } => presses.is_missed = false,
            _ => {}
        }
    }
}
