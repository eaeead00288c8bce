//! Carries out the window's effects: the engine's thread, the store, users' files and sockets. It
//! also reads the clock for the window. `tests/layers.rs` lists the few other places that touch
//! the outside: a search has its own threads and timer, and subcommands use the standard streams.
//!
//! Each kind of work has threads of its own. They get owned values, answer on one channel, and
//! call a closure that wakes whoever waits for the answers.

pub mod database;
mod engine;
mod file_threads;
pub mod files;
pub mod game_file;
pub mod help_file;
pub mod locale;
mod net;
pub mod read;
pub mod store;
pub mod windows_names;
mod write;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use self::database::Database;
use self::file_threads::FileThreads;
use self::store::Store;
use crate::effect::{Answer, Effect, Now, StoreProblem, Stored};

/// Where the program keeps its settings and games, unless it is told another place.
pub fn default_data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "pm-othello").map(|it| it.data_dir().to_owned())
}

/// A number that no other run will draw.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| fastrand::u64(..))
}

/// Passes a worker's answers to the event loop, and wakes it.
#[derive(Clone)]
struct AnswerSender {
    channel: Sender<Answer>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl AnswerSender {
    /// An answer that comes after the program has stopped listening is dropped.
    fn send(&self, answer: Answer) {
        if self.channel.send(answer).is_ok() {
            (self.wake)();
        }
    }
}

pub struct Io {
    started: Instant,
    sender: AnswerSender,
    answers: Receiver<Answer>,
    engine: engine::Worker,
    store: store::Worker,
    database: database::Worker,
    files: FileThreads,
    net: net::Sockets,
}

impl Io {
    /// Reads only the settings and the last game; the rest of the library is read on request.
    pub fn start(data: PathBuf, wake: impl Fn() + Send + Sync + 'static) -> (Io, Stored) {
        let (channel, answers) = mpsc::channel();
        let sender = AnswerSender { channel, wake: Arc::new(wake) };
        let database = database::Worker::new(Database::in_folder(&data), sender.clone());
        let (store, stored) = Store::open(data);
        let io = Io {
            started: Instant::now(),
            answers,
            engine: engine::Worker::start(sender.clone()),
            store: store::Worker::start(store, sender.clone()),
            database,
            files: FileThreads::default(),
            net: net::Sockets::new(sender.clone()),
            sender,
        };
        (io, stored)
    }

    pub fn now(&self) -> Now {
        let time = jiff::Zoned::now().datetime();
        let calendar = time.with().subsec_nanosecond(0).build().unwrap_or(time);
        Now { elapsed: self.started.elapsed(), calendar }
    }

    /// Returns at once.
    pub fn order(&mut self, effect: Effect) {
        match effect {
            Effect::Engine(order) => self.engine.order(order),
            Effect::Store(order) => self.store.order(order),
            Effect::Database(ticket, order) => self.database.order(ticket, order),
            Effect::Net(ticket, order) => self.net.order(ticket, order),
            Effect::File(ticket, order) => self.files.order(ticket, order, self.sender.clone()),
        }
    }

    pub fn next_answer(&mut self) -> Option<Answer> {
        let answer = self.answers.try_recv().ok()?;
        self.files.note_answer(&answer);
        Some(answer)
    }

    /// Waits until everything is written and the last lines have been sent. Returns what went wrong
    /// too late for the window to show it.
    pub fn finish(self) -> Vec<StoreProblem> {
        self.store.finish();
        self.database.finish();
        self.net.finish();
        let mut late = Vec::new();
        let mut problems = self.files.finish(&self.answers, |answer| late.push(answer));
        for answer in late.into_iter().chain(self.answers.try_iter()) {
            if let Answer::Store(answer) = answer {
                problems.extend(answer.into_problems());
            }
        }
        problems.dedup();
        problems
    }
}
