//! Reading X11's clipboard. A program hands a long text over in pieces (`INCR`, in the ICCCM), and
//! SDL 2 takes that for no text at all.

use std::error::Error;
use std::time::{Duration, Instant};

use pm_othello::formats::exchange::MAX_BYTES;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

/// For each piece.
const TIMEOUT: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(1);

x11rb::atom_manager! {
    Atoms: AtomsCookie { CLIPBOARD, UTF8_STRING, INCR, OTHELLO_PASTE, }
}

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Empty if there is no text. A text longer than [`MAX_BYTES`] is cut off somewhere past that.
/// `while_waiting` is called often until the owner has answered.
///
/// # Errors
/// If the owner or the server does not answer.
pub fn read(while_waiting: impl FnMut()) -> Outcome<Vec<u8>> {
    let (connection, screen) = x11rb::connect(None)?;
    let (window, root) = (connection.generate_id()?, connection.setup().roots[screen].root);
    let options = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    connection.create_window(
        0,
        window,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &options,
    )?;
    let atoms = Atoms::new(&connection)?.reply()?;
    let mut reader = Reader { connection, window, atoms, while_waiting };
    for format in [atoms.UTF8_STRING, AtomEnum::STRING.into()] {
        if let Some(text) = reader.ask_for(format)? {
            return Ok(text);
        }
    }
    Ok(Vec::new())
}

struct Reader<F> {
    connection: RustConnection,
    /// The owner writes the text to a property of this.
    window: Window,
    atoms: Atoms,
    while_waiting: F,
}

impl<F: FnMut()> Reader<F> {
    /// `None` if the clipboard has nothing in this format.
    fn ask_for(&mut self, format: Atom) -> Outcome<Option<Vec<u8>>> {
        let Atoms { CLIPBOARD: clipboard, OTHELLO_PASTE: property, INCR: in_pieces, .. } =
            self.atoms;
        self.connection.convert_selection(
            self.window,
            clipboard,
            format,
            property,
            CURRENT_TIME,
        )?;
        let is_offered = self.await_event(|event| match event {
            Event::SelectionNotify(answer) => Some(answer.property != NONE),
            _ => None,
        })?;
        if !is_offered {
            return Ok(None);
        }
        let first = self.take_property()?;
        if first.type_ == in_pieces {
            return self.take_pieces().map(Some);
        }
        // Some owners send a picture, whatever is asked for.
        let is_text = [format, AtomEnum::STRING.into()].contains(&first.type_);
        Ok(is_text.then_some(first.value))
    }

    /// An empty piece is the last.
    fn take_pieces(&mut self) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        while text.len() as u64 <= MAX_BYTES {
            self.await_event(|event| match event {
                Event::PropertyNotify(change) if change.state == Property::NEW_VALUE => Some(()),
                _ => None,
            })?;
            let piece = self.take_property()?.value;
            if piece.is_empty() {
                break;
            }
            text.extend(piece);
        }
        Ok(text)
    }

    /// Deletes it too, which asks the owner for the next piece.
    fn take_property(&self) -> Outcome<GetPropertyReply> {
        let (property, words) = (self.atoms.OTHELLO_PASTE, (MAX_BYTES / 4 + 1) as u32);
        let request =
            self.connection.get_property(true, self.window, property, AtomEnum::ANY, 0, words)?;
        Ok(request.reply()?)
    }

    fn await_event<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> Outcome<T> {
        self.connection.flush()?;
        let began = Instant::now();
        while began.elapsed() < TIMEOUT {
            while let Some(event) = self.connection.poll_for_event()? {
                if let Some(picked) = pick(event) {
                    return Ok(picked);
                }
            }
            (self.while_waiting)();
            std::thread::sleep(POLL_INTERVAL);
        }
        Err("the owner of the clipboard does not answer".into())
    }
}
