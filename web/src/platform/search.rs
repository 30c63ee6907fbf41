//! The search in its worker. The worker does one short slice per request, so
//! stopping is not asking again, and the search can go on later.

use std::rc::Rc;

use lockstep_jobs::{Report, Request, Wire};
use solver_core::Puzzle;
use solver_core::format::link;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::now;
use super::worker::Worker;

/// A reply later than this means a long elimination, which only ending the
/// worker can stop.
const STUCK_MS: u64 = 250;

pub struct Searcher {
    on_reply: Callback<Option<JsValue>>,
    worker: Option<Worker>,
    /// The puzzle that the worker holds a search of.
    puzzle: Option<Rc<Puzzle>>,
    /// When the unanswered request was sent.
    asked_at: Option<u64>,
    has_replied: bool,
}

impl Searcher {
    /// Whatever `on_reply` gets must be handed to [`Self::take_reply`].
    pub fn new(on_reply: Callback<Option<JsValue>>) -> Self {
        Self { on_reply, worker: None, puzzle: None, asked_at: None, has_replied: false }
    }

    /// Asks for the next slice of work on `wanted`, unless one is under way.
    pub fn steer(&mut self, wanted: Option<&Rc<Puzzle>>) {
        let Some(wanted) = wanted else { return };
        let held = self.puzzle.as_ref().is_some_and(|puzzle| Rc::ptr_eq(puzzle, wanted));
        if let Some(asked_at) = self.asked_at {
            // A worker that is still loading would only have to load again.
            if held || !self.has_replied || now() < asked_at + STUCK_MS {
                return;
            }
            self.worker = None;
        }
        if self.worker.is_none() {
            self.worker = Worker::start(self.on_reply.clone());
            self.has_replied = false;
        }
        (self.puzzle, self.asked_at) = (Some(wanted.clone()), Some(now()));
        match &self.worker {
            Some(worker) if held => worker.ask(&Request::Advance),
            Some(worker) => worker.ask(&Request::Solve(link::encode(wanted))),
            None => self.on_reply.emit(None),
        }
    }

    /// The report and the puzzle that it is of, or `None` if the worker failed.
    pub fn take_reply(&mut self, reply: Option<JsValue>) -> Option<(Rc<Puzzle>, Report)> {
        (self.asked_at, self.has_replied) = (None, true);
        let report = reply.and_then(|reply| Wire(reply).report());
        if report.is_none() {
            (self.worker, self.puzzle) = (None, None);
        }
        self.puzzle.clone().zip(report)
    }
}
