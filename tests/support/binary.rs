//! Running the real program.

use std::io::{Seek, Write};
use std::process::Command;

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub succeeded: bool,
    pub out: String,
    pub errors: String,
}

pub fn othello(arguments: &[&str], input: &[u8]) -> Outcome {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input).unwrap();
    stdin.rewind().unwrap();
    let program = env!("CARGO_BIN_EXE_othello");
    // Neither this computer's language nor its user's settings may show.
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(program);
    command.env("LC_ALL", "C").env("HOME", home.path()).env_remove("XDG_DATA_HOME");
    let output = command.args(arguments).stdin(stdin).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Outcome { succeeded: output.status.success(), out, errors }
}
