//! Stands between two copies on loopback. It records what passes, and can change it.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

const GREETING: &[u8] = b"othello 2\n";

/// Is given one end's messages so far, the greeting first, and returns what to pass on now.
pub type Edit = Arc<dyn Fn(&[Vec<u8>]) -> Vec<u8> + Send + Sync>;

pub fn unchanged() -> Edit {
    Arc::new(|messages| messages[messages.len() - 1].clone())
}

pub struct Relay {
    pub address: SocketAddr,
    recording: Arc<Mutex<Vec<u8>>>,
}

impl Relay {
    pub fn start(host: SocketAddr, to_host: Edit, to_guest: Edit) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay { address: listener.local_addr().unwrap(), recording: Arc::default() };
        let recording = Arc::clone(&relay.recording);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                let host = TcpStream::connect(host).unwrap();
                for (from, to, edit) in [(&guest, &host, &to_host), (&host, &guest, &to_guest)] {
                    let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                    let (edit, recording) = (Arc::clone(edit), Arc::clone(&recording));
                    thread::spawn(move || pass_on(from, to, &edit, &recording));
                }
            }
        });
        relay
    }

    pub fn has_seen(&self, text: &str) -> bool {
        let recording = self.recording.lock().unwrap();
        recording.windows(text.len()).any(|bytes| bytes.eq_ignore_ascii_case(text.as_bytes()))
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, edit: &Edit, recording: &Mutex<Vec<u8>>) {
    let mut messages = Vec::new();
    while let Some(message) = read_message(&mut from, messages.is_empty()) {
        recording.lock().unwrap().extend(&message);
        messages.push(message);
        _ = to.write_all(&edit(&messages));
    }
    _ = to.shutdown(Shutdown::Write);
}

/// The greeting, or a frame with its length.
fn read_message(from: &mut TcpStream, is_first: bool) -> Option<Vec<u8>> {
    let mut message = vec![0; if is_first { GREETING.len() } else { 2 }];
    from.read_exact(&mut message).ok()?;
    if let [high, low] = message[..] {
        message.resize(2 + usize::from(u16::from_be_bytes([high, low])), 0);
        from.read_exact(&mut message[2..]).ok()?;
    }
    Some(message)
}
