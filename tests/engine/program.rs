//! The real `othello` program, run to its end or talked to a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &str, input: &[u8]) -> Output {
    let mut child = spawn(arguments);
    let mut pipe = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // The program may end without reading everything.
        scope.spawn(move || pipe.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// The output of a run that must succeed, with nothing on standard error.
pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let Output { status, stdout, stderr } = run(arguments, input.as_ref());
    assert!(status.success() && stderr.is_empty(), "{status}: {}", stderr.escape_ascii());
    String::from_utf8(stdout).unwrap()
}

/// The message of a run that must fail, with nothing on standard output.
pub fn complaint(arguments: &str, input: &str) -> String {
    let Output { status, stdout, stderr } = run(arguments, input.as_bytes());
    assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{status}");
    String::from_utf8(stderr).unwrap()
}

pub struct Conversation {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn new(arguments: &str) -> Conversation {
        let mut child = spawn(arguments);
        Conversation { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// The lines up to and including the first that passes the test.
    pub fn read_until(&mut self, is_last: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| is_last(line)) {
            lines.push((&mut self.replies).lines().next().expect("the program goes on").unwrap());
        }
        lines
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
