//! Stands in for the desktop and the host's threads, with a pretend clock. The disk is real.

pub mod listener;
pub mod tour;
mod user;
pub mod wire;

use std::collections::VecDeque;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pm_othello::app::{Event, Launch, Note, Request, Window};
use pm_othello::cli::Arguments;
use pm_othello::effect::{
    Answer, DatabaseOrder, Effect, EngineOrder, FileOrder, NetOrder, Now, StoreAnswer, StoreOrder,
    Ticket,
};
use pm_othello::engine::{Advice, Engine, Explanation, Job, Level, MoveValue, Report, Value};
use pm_othello::full_screen::Program;
use pm_othello::game::Game;
use pm_othello::gfx::{Point, Size};
use pm_othello::io::database::Database;
use pm_othello::io::files;
use pm_othello::io::store::{Store, folder, home_store};
use pm_othello::pm::chrome::WindowRequest;
use pm_othello::pm::input::Input;
use pm_othello::session::Session;
use pm_othello::system_error::{FileError, SystemError};
use tempfile::TempDir;

pub const DISPLAY: Size = Size::new(1024, 768);

pub struct Driver {
    pub app: Program,
    /// All that the program may read or write.
    root: Rc<TempDir>,
    store: Store,
    engine: Engine,
    pub time: Duration,
    /// The window that has the keyboard.
    pub active: Window,
    pub sizes: [Option<Size>; 2],
    /// While set, jobs wait in `jobs` for the test to answer them.
    pub holds_engine: bool,
    pub jobs: VecDeque<(Ticket, Job)>,
    pub stopped: Vec<Ticket>,
    /// While set, orders wait in `database_orders`.
    pub holds_database: bool,
    pub database_orders: VecDeque<(Ticket, DatabaseOrder)>,
    /// While set, every save fails for this cause.
    pub disk_fault: Option<ErrorKind>,
    /// While set, the store's orders wait in `store_orders` for [`Driver::store_next`].
    pub holds_store: bool,
    pub store_orders: VecDeque<StoreOrder>,
    /// While set, orders wait in `file_orders`.
    pub holds_files: bool,
    pub file_orders: VecDeque<(Ticket, FileOrder)>,
    pub net_orders: VecDeque<(Ticket, NetOrder)>,
    pub clipboard: String,
    /// What a screen reader has been told to say.
    pub announcements: Vec<String>,
    pub tunes: Vec<(&'static [Note], u8)>,
    pub window_requests: Vec<WindowRequest>,
    pub warped_to: Option<Point>,
    pub has_quit: bool,
}

/// In memory where there is such a folder, since every move is synced.
pub fn scratch() -> Rc<TempDir> {
    Rc::new(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
}

impl Driver {
    pub fn new() -> Driver {
        Driver::with(&[])
    }

    pub fn with(flags: &[&str]) -> Driver {
        Driver::start(scratch(), flags)
    }

    /// Another copy of the program on the same library.
    pub fn twin(&self, flags: &[&str]) -> Driver {
        Driver::start(Rc::clone(&self.root), flags)
    }

    /// Closes the program and starts it again.
    pub fn restart(&mut self, flags: &[&str]) {
        self.send(Event::Terminate);
        *self = self.twin(flags);
    }

    /// The next run, after this one has been killed.
    pub fn successor(self) -> Driver {
        let root = Rc::clone(&self.root);
        drop(self);
        Driver::start(root, &[])
    }

    /// A twin whose store holds every order from the first.
    pub fn slow_twin(&self) -> Driver {
        Driver::launch(Rc::clone(&self.root), &[], true)
    }

    pub fn start(root: Rc<TempDir>, flags: &[&str]) -> Driver {
        Driver::launch(root, flags, false)
    }

    fn launch(root: Rc<TempDir>, flags: &[&str], holds_store: bool) -> Driver {
        let arguments = ["othello", "--seed", "1"].iter().chain(flags).map(Into::into);
        let launch = Launch::from(Arguments::read(arguments).unwrap().window);
        std::fs::create_dir_all(root.path().join("files")).unwrap();
        let (store, stored) = Store::open(root.path().join("data"));
        let mut driver = Driver {
            app: Program::new(now(Duration::ZERO), stored, launch),
            root,
            store,
            engine: crate::quick_engine::quick_engine(),
            time: Duration::ZERO,
            active: Window::Game,
            sizes: [None; 2],
            holds_engine: false,
            jobs: VecDeque::new(),
            stopped: Vec::new(),
            holds_database: false,
            database_orders: VecDeque::new(),
            disk_fault: None,
            holds_store,
            store_orders: VecDeque::new(),
            holds_files: false,
            file_orders: VecDeque::new(),
            net_orders: VecDeque::new(),
            clipboard: String::new(),
            announcements: Vec::new(),
            tunes: Vec::new(),
            window_requests: Vec::new(),
            warped_to: None,
            has_quit: false,
        };
        driver.send(Event::Tick);
        driver
    }

    pub fn session(&self) -> &Session {
        self.app.session()
    }

    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn transcript(&self) -> String {
        self.game().line.transcript()
    }

    /// Black's discs and White's, in the position on show.
    pub fn count(&self) -> (u8, u8) {
        let discs = self.session().shown().board.discs();
        (discs.black, discs.white)
    }

    pub fn data(&self) -> PathBuf {
        self.root.path().join("data")
    }

    /// A path in the folder where file dialogs open.
    pub fn file(&self, name: &str) -> PathBuf {
        self.root.path().join("files").join(name)
    }

    /// The games on the disk, by number.
    pub fn stored_games(&self, store: &Path) -> Vec<Game> {
        let numbers = folder::numbers(store).unwrap().into_iter();
        numbers.map(|number| folder::read_game(store, number).unwrap().0).collect()
    }

    /// The transcript of each game in the home store.
    pub fn stored(&self) -> Vec<String> {
        self.stored_games(&home_store(&self.data()))
            .iter()
            .map(|game| game.line.transcript())
            .collect()
    }

    /// Delivers the event, and every answer that follows from it.
    pub fn send(&mut self, event: Event) {
        let mut inbox = VecDeque::from([event]);
        while let Some(event) = inbox.pop_front().filter(|_| !self.has_quit) {
            for request in self.app.handle(now(self.time), event) {
                inbox.extend(self.handle_request(request));
            }
            for window in Window::BOTH {
                inbox.extend(self.fit_window(window));
            }
        }
    }

    pub fn resize(&mut self, window: Window, size: Size) {
        let event = self.resized(window, size, false);
        self.send(event);
    }

    fn resized(&mut self, window: Window, size: Size, maximized: bool) -> Event {
        let size = self.app.window(window).map_or(size, |state| size.max(state.smallest_size));
        self.sizes[window as usize] = Some(size);
        Event::Resized { window, size, maximized }
    }

    fn fit_window(&mut self, window: Window) -> Option<Event> {
        let Some(state) = self.app.window(window) else {
            self.sizes[window as usize] = None;
            return None;
        };
        let size = self.sizes[window as usize];
        let wanted = size.unwrap_or(state.first_size).max(state.smallest_size);
        (size != Some(wanted)).then(|| self.resized(window, wanted, false))
    }

    fn handle_request(&mut self, request: Request) -> Vec<Event> {
        match request {
            Request::Io(effect) => {
                return self.carry_out(effect).into_iter().map(Event::Answer).collect();
            }
            Request::Window(window, request) => {
                self.window_requests.push(request);
                return match request {
                    WindowRequest::Maximize => vec![self.resized(window, DISPLAY, true)],
                    WindowRequest::Restore => {
                        vec![self.resized(window, Size::new(640, 480), false)]
                    }
                    WindowRequest::Resize(size) => vec![self.resized(window, size, false)],
                    _ => Vec::new(),
                };
            }
            Request::Raise(window) if window != self.active => {
                let left = std::mem::replace(&mut self.active, window);
                return vec![
                    Event::Input(left, Input::Deactivate),
                    Event::Input(window, Input::Activate),
                ];
            }
            Request::Raise(_) => {}
            Request::WarpPointer(at) => self.warped_to = Some(at),
            Request::Play { notes, volume } => self.tunes.push((notes, volume)),
            Request::Copy(text) => self.clipboard = text,
            Request::Announce(text) => self.announcements.push(text),
            Request::Paste(window) => {
                return vec![Event::Input(window, Input::Paste(self.clipboard.clone()))];
            }
            Request::Quit => self.has_quit = true,
        }
        Vec::new()
    }

    fn carry_out(&mut self, effect: Effect) -> Vec<Answer> {
        match effect {
            Effect::Engine(EngineOrder::Think(ticket, job)) if self.holds_engine => {
                self.jobs.push_back((ticket, *job))
            }
            Effect::Engine(EngineOrder::Think(ticket, job)) => return self.think(ticket, &job),
            Effect::Engine(EngineOrder::Stop(ticket)) => self.stopped.push(ticket),
            Effect::Store(order) if self.holds_store => self.store_orders.push_back(order),
            Effect::Store(order) => return self.use_store(order),
            Effect::File(ticket, order) if self.holds_files => {
                self.file_orders.push_back((ticket, order));
            }
            Effect::File(ticket, mut order) => {
                let (FileOrder::List(path)
                | FileOrder::MakeFolder(path)
                | FileOrder::ReadGames(path)
                | FileOrder::ReadHelp(path)
                | FileOrder::Write { path, .. }) = &mut order
                else {
                    return vec![Answer::File(ticket, files::carry_out(order))];
                };
                *path = files::resolve(&self.file("").join(&path));
                let is_ours = path.starts_with(self.root.path());
                let answer = if is_ours {
                    files::carry_out(order)
                } else {
                    Err(FileError::System(SystemError::PermissionDenied).into())
                };
                return vec![Answer::File(ticket, answer)];
            }
            Effect::Database(ticket, order) if self.holds_database => {
                self.database_orders.push_back((ticket, order));
            }
            Effect::Database(ticket, order) => return self.use_database(ticket, order, false),
            Effect::Net(ticket, order) => self.net_orders.push_back((ticket, order)),
        }
        Vec::new()
    }

    pub fn use_database(
        &self,
        ticket: Ticket,
        order: DatabaseOrder,
        is_canceled: bool,
    ) -> Vec<Answer> {
        let mut answers = Vec::new();
        // The monkey may type any path.
        let is_canceled = is_canceled
            || matches!(&order, DatabaseOrder::Add(path) if !files::resolve(path).starts_with(self.root.path()));
        Database::in_folder(&self.data()).carry_out(order, &|| is_canceled, &mut |answer| {
            answers.push(Answer::Database(ticket, answer));
        });
        answers
    }

    fn use_store(&mut self, order: StoreOrder) -> Vec<Answer> {
        let answer = match (order, self.disk_fault.map(|kind| io::Error::from(kind).into())) {
            (StoreOrder::Save { store, game }, Some(cause)) => {
                StoreAnswer::NotSaved { id: game.id, store, cause }
            }
            (StoreOrder::SaveAll { .. }, failure @ Some(_)) => {
                StoreAnswer::Batch { numbers: Vec::new(), failure }
            }
            (order, _) => {
                return self.store.carry_out(order).into_iter().map(Answer::Store).collect();
            }
        };
        vec![Answer::Store(answer)]
    }

    /// Has the store do the orders that are held now, but not those that follow from them.
    pub fn store_next(&mut self) {
        for order in std::mem::take(&mut self.store_orders) {
            for answer in self.use_store(order) {
                self.send(Event::Answer(answer));
            }
        }
    }

    /// Does the work on files that is held, and holds nothing more.
    pub fn release_files(&mut self) {
        self.holds_files = false;
        for (ticket, order) in std::mem::take(&mut self.file_orders) {
            for answer in self.carry_out(Effect::File(ticket, order)) {
                self.send(Event::Answer(answer));
            }
        }
    }

    /// Has the store do what is held, and hold nothing more.
    pub fn release_store(&mut self) {
        while !self.store_orders.is_empty() {
            self.store_next();
        }
        self.holds_store = false;
    }

    fn think(&mut self, ticket: Ticket, job: &Job) -> Vec<Answer> {
        let (mut answers, mut job) = (Vec::new(), job.clone());
        // The strong levels would slow the tests, and Champion's move depends on the clock.
        if let Job::Move(request) = &mut job
            && (Level::Level7..=Level::Champion).contains(&request.level)
        {
            request.level = Level::Advanced;
        }
        self.engine.run(&job, &AtomicBool::new(false), &mut |report| {
            answers.push(Answer::Engine(ticket, report))
        });
        answers
    }

    /// Has the engine do the oldest job that is held, whether or not it is still wanted.
    pub fn finish_job(&mut self) {
        if let Some((ticket, job)) = self.jobs.pop_front() {
            self.think(ticket, &job)
                .into_iter()
                .for_each(|answer| self.send(Event::Answer(answer)));
        }
    }

    /// Answers the latest job that is held.
    pub fn report(&mut self, report: Report) {
        let &(ticket, _) = self.jobs.back().expect("the engine has a job");
        self.send(Event::Answer(Answer::Engine(ticket, report)));
    }

    /// Answers a request for a hint with this square, as if it were the only move.
    pub fn advise(&mut self, square: &str) {
        let (square, value) = (square.parse().unwrap(), Value { centidiscs: 0, proved: false });
        let best = MoveValue { square, value };
        let explanation = Explanation {
            position: self.session().shown(),
            subject: square,
            best,
            rival: None,
            offered_corner: None,
            lines: None,
            reason: None,
        };
        self.report(Report::Advice(Advice { square, explanation: Box::new(explanation) }));
    }

    /// Lets time pass, waking the program only when it has asked to be woken.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.time + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&it| it <= end && !self.has_quit) {
            self.time = self.time.max(deadline);
            self.send(Event::Tick);
            assert!(
                self.app.deadline() != Some(deadline) || self.has_quit,
                "the deadline stands still"
            );
        }
        self.time = end;
    }
}

fn now(elapsed: Duration) -> Now {
    let start = jiff::civil::date(1994, 1, 28).at(12, 0, 0, 0);
    Now { elapsed, calendar: start + Duration::from_secs(elapsed.as_secs()) }
}
