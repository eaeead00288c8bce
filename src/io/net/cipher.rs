//! The opening of a connection, and the encryption of its lines. `docs/protocols.md` has the steps.
//!
//! SPAKE2 turns the short code into a strong key, of which a recording tells nothing. Noise, with
//! that key as its pre-shared one, lets each end prove that it has the same, and then carries the
//! lines. All the cryptography is in those two crates; this only passes their messages.

use std::io::{BufRead, Read, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use snow::{Builder, HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::effect::NetError;
use crate::formats::wire::{self, Code, MAX_LINE_BYTES, VERSION};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The longest line, with the tag that Noise adds to it.
const MAX_FRAME_BYTES: usize = MAX_LINE_BYTES + 16;

type KeyExchange = Spake2<Ed25519Group>;

/// The keys of an open connection. One thread may send while another waits to receive.
pub struct Cipher(Mutex<TransportState>);

/// The guest's side of the opening.
pub fn open_as_guest(
    input: &mut impl BufRead,
    output: &mut impl Write,
    code: &Code,
) -> Result<Cipher, NetError> {
    output.write_all(wire::greeting().as_bytes())?;
    require_our_version(read_greeting(input)?)?;

    let (exchange, ours) = start_exchange(code, KeyExchange::start_a);
    write_frame(output, &ours)?;
    let mut noise = start_noise(exchange, &read_frame(input)?, |it| it.build_initiator())?;

    write_proof(&mut noise, output)?;
    check_proof(&mut noise, &read_frame(input)?)?;
    Cipher::new(noise)
}

/// The host's side of the opening. `await_turn` returns when the caller's guess may be checked.
pub fn open_as_host(
    input: &mut impl BufRead,
    output: &mut impl Write,
    code: &Code,
    await_turn: impl FnOnce() -> Result<(), NetError>,
) -> Result<Cipher, NetError> {
    let version = read_greeting(input)?;
    // A caller of another version is answered too, so that it can tell its user what is wrong.
    output.write_all(wire::greeting().as_bytes())?;
    require_our_version(version)?;

    let theirs = read_frame(input)?;
    let (exchange, ours) = start_exchange(code, KeyExchange::start_b);
    write_frame(output, &ours)?;
    let mut noise = start_noise(exchange, &theirs, |it| it.build_responder())?;

    // The guest proves first. Had the host gone first, a caller could test a guess unnoticed.
    let proof = read_frame(input)?;
    await_turn()?;
    check_proof(&mut noise, &proof).inspect_err(|_| _ = write_frame(output, &[]))?;
    write_proof(&mut noise, output)?;
    Cipher::new(noise)
}

impl Cipher {
    fn new(noise: HandshakeState) -> Result<Cipher, NetError> {
        let keys = noise.into_transport_mode().map_err(|_| NetError::NotOthello)?;
        Ok(Cipher(Mutex::new(keys)))
    }

    fn keys(&self) -> MutexGuard<'_, TransportState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn send(&self, output: &mut impl Write, line: &str) -> Result<(), NetError> {
        let mut frame = [0; MAX_FRAME_BYTES];
        let length = self.keys().write_message(line.as_bytes(), &mut frame);
        write_frame(output, &frame[..length.map_err(|_| NetError::LineTooLong)?])
    }

    /// Noise counts the messages, so one that is repeated or out of order fails like a changed one.
    pub fn receive(&self, input: &mut impl Read) -> Result<String, NetError> {
        let (frame, mut line) = (read_frame(input)?, [0; MAX_FRAME_BYTES]);
        let length = self.keys().read_message(&frame, &mut line).map_err(|_| NetError::Altered)?;
        Ok(String::from_utf8_lossy(&line[..length]).into_owned())
    }
}

/// Returns the version that the other end speaks.
fn read_greeting(input: &mut impl BufRead) -> Result<u32, NetError> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Err(NetError::ClosedByPeer);
    }
    wire::version_in_greeting(&String::from_utf8_lossy(&line)).ok_or(NetError::NotOthello)
}

const fn require_our_version(version: u32) -> Result<(), NetError> {
    if version == VERSION { Ok(()) } else { Err(NetError::Version(version)) }
}

fn start_exchange<T>(code: &Code, start: fn(&Password, &Identity, &Identity) -> T) -> T {
    let (guest, host) = (Identity::new(b"othello guest"), Identity::new(b"othello host"));
    start(&Password::new(code.to_string()), &guest, &host)
}

/// Ends the key exchange with the other end's message, and begins Noise under the resulting key.
fn start_noise(
    exchange: KeyExchange,
    theirs: &[u8],
    build: fn(Builder) -> Result<HandshakeState, snow::Error>,
) -> Result<HandshakeState, NetError> {
    let key = exchange.finish(theirs).ok().and_then(|key| key.try_into().ok());
    let key: [u8; 32] = key.ok_or(NetError::NotOthello)?;
    let greeting = wire::greeting();
    let start = || build(Builder::new(NOISE.parse()?).prologue(greeting.as_bytes())?.psk(0, &key)?);
    start().map_err(|_| NetError::NotOthello)
}

fn write_proof(noise: &mut HandshakeState, output: &mut impl Write) -> Result<(), NetError> {
    let mut proof = [0; MAX_FRAME_BYTES];
    let length = noise.write_message(&[], &mut proof).map_err(|_| NetError::NotOthello)?;
    write_frame(output, &proof[..length])
}

fn check_proof(noise: &mut HandshakeState, proof: &[u8]) -> Result<(), NetError> {
    noise.read_message(proof, &mut []).map(drop).map_err(|_| NetError::WrongCode)
}

/// A frame is its length in two bytes, the high one first, and then that many bytes.
fn write_frame(output: &mut impl Write, bytes: &[u8]) -> Result<(), NetError> {
    Ok(output.write_all(&[&(bytes.len() as u16).to_be_bytes(), bytes].concat())?)
}

fn read_frame(input: &mut impl Read) -> Result<Vec<u8>, NetError> {
    let mut length = [0; 2];
    input.read_exact(&mut length)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > MAX_FRAME_BYTES {
        return Err(NetError::LineTooLong);
    }
    let mut frame = vec![0; length];
    input.read_exact(&mut frame)?;
    Ok(frame)
}
