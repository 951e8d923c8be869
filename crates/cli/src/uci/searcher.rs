//! The thread that searches while commands are still being read.

use std::io::{Write, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use kingme_engine::{Engine, Monitor, Report, Request};

/// Which protocol the other end greeted us in.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Uci,
    Usi,
}

impl Dialect {
    pub fn answer(self, best: Option<&str>) {
        say(&format!(
            "bestmove {}",
            best.unwrap_or(if self == Self::Usi { "resign" } else { "(none)" })
        ));
    }
}

/// Runs one search at a time, and keeps the engine's memory between them.
pub struct Searcher {
    idle: Engine,
    running: Option<Running>,
}

struct Running {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    infinite: bool,
}

impl Searcher {
    pub fn new(engine: Engine) -> Self {
        Self { idle: engine, running: None }
    }

    /// Starts a search, which prints its own `info` and `bestmove` lines.
    pub fn start(&mut self, request: Request, infinite: bool, dialect: Dialect) {
        self.finish();
        let stop = Arc::new(AtomicBool::new(false));
        let mut printer = Printer { started: Instant::now(), stop: Arc::clone(&stop), dialect };
        let mut engine = std::mem::take(&mut self.idle);
        let thread = thread::spawn(move || {
            let report = engine.think(&request, &mut printer).unwrap_or_default();
            while infinite && !printer.is_cancelled() {
                thread::park();
            }
            printer.progress(&report);
            dialect.answer(report.line.first().map(String::as_str));
            engine
        });
        self.running = Some(Running { thread, stop, infinite });
    }

    /// Makes the search answer now.
    pub fn stop(&mut self) {
        if let Some(running) = &self.running {
            running.stop.store(true, Ordering::Relaxed);
            running.thread.thread().unpark();
        }
        self.join();
    }

    /// Waits for the answer, unless the search would never give one by itself.
    pub fn finish(&mut self) {
        if self.running.as_ref().is_some_and(|running| running.infinite) {
            self.stop();
        }
        self.join();
    }

    /// Forgets earlier games.
    pub fn reset(&mut self) {
        self.finish();
        self.idle.forget();
    }

    fn join(&mut self) {
        if let Some(running) = self.running.take() {
            self.idle = running.thread.join().unwrap_or_default();
        }
    }
}

/// Prints a line. A reader that has left will close our input too, which ends the program.
pub fn say(line: &str) {
    writeln!(stdout(), "{line}").ok();
}

const FIRST_PROGRESS_MS: u64 = 20;

struct Printer {
    dialect: Dialect,
    started: Instant,
    stop: Arc<AtomicBool>,
}

impl Monitor for Printer {
    fn elapsed_ms(&self) -> u64 {
        self.started.elapsed().as_millis().try_into().unwrap_or(u64::MAX)
    }

    fn is_cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The first iterations end within microseconds, and printing them would cost more than they did.
    fn wants_progress(&self) -> bool {
        self.elapsed_ms() >= FIRST_PROGRESS_MS
    }

    fn progress(&mut self, report: &Report) {
        let Report { depth, nodes, score, line, .. } = report;
        if line.is_empty() {
            return;
        }
        let score = match score.plies_to_end() {
            Some(plies) if self.dialect == Dialect::Usi => format!("mate {plies}"),
            Some(plies) => format!("mate {}", plies - plies / 2),
            None => format!("cp {}", score.hundredths()),
        };
        let time = self.elapsed_ms();
        let (speed, line) = (nodes * 1000 / time.max(1), line.join(" "));
        say(&format!(
            "info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}"
        ));
    }
}
