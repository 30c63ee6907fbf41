//! Work that is rare, and so lives in the worker's module to keep the page's
//! download small. It has a worker of its own and never waits for a search.

use std::cell::RefCell;
use std::rc::Rc;

use lockstep_jobs::{Request, Wire};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::worker::Worker;

type OnReply = Box<dyn FnOnce(Option<Wire>)>;

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    failed: bool,
    /// Replies come in the order of the requests.
    waiting: Vec<OnReply>,
}

#[derive(Clone, Default)]
pub struct Chores(Rc<RefCell<Line>>);

impl Chores {
    /// Loads the worker ahead of a request that is sure to come.
    pub fn start(&self) {
        let mut line = self.0.borrow_mut();
        if line.worker.is_none() || line.failed {
            let chores = self.clone();
            line.worker = Worker::start(Callback::from(move |reply| chores.deliver(reply)));
            line.failed = false;
        }
    }

    /// `then` gets `None` if the worker could not be loaded or crashed.
    pub fn ask(&self, request: &Request, then: OnReply) {
        self.start();
        let mut line = self.0.borrow_mut();
        let Some(worker) = &line.worker else {
            drop(line);
            return then(None);
        };
        worker.ask(request);
        line.waiting.push(then);
    }

    fn deliver(&self, reply: Option<JsValue>) {
        let mut line = self.0.borrow_mut();
        line.failed = reply.is_none();
        let answered = if line.failed { line.waiting.len() } else { line.waiting.len().min(1) };
        let callers: Vec<OnReply> = line.waiting.drain(..answered).collect();
        drop(line);
        for then in callers {
            then(reply.clone().map(Wire));
        }
    }
}
