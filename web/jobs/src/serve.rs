//! The worker's message loop.

use serde::Serialize;
use solver_core::format::{link, write_file};
use solver_core::{Puzzle, Search};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::wire::Wire;
use crate::{Plan, Report, Request, Status, lesson, photo, poster, reading};

/// The first report comes almost at once; later ones less often, since the
/// page draws each.
const FIRST_SLICE_MS: f64 = 10.0;
const SLICE_MS: f64 = 100.0;
/// About two milliseconds. Short calls also let the browser swap in
/// optimised code, which it does not do within a call.
const WORK_PER_CALL: u64 = 2_000_000;

struct Job {
    puzzle: Puzzle,
    search: Search,
}

impl Job {
    fn advance(&mut self, milliseconds: f64) -> Report {
        let deadline = js_sys::Date::now() + milliseconds;
        while !self.search.is_finished() && js_sys::Date::now() < deadline {
            self.search.advance(WORK_PER_CALL);
        }
        let percent = self.search.progress().map(|fraction| (fraction * 100.0) as u8);
        let status =
            if self.search.is_finished() { Status::Finished } else { Status::Open(percent) };
        Report::new(&self.puzzle, self.search.answer(), status)
    }
}

/// `None` for a request that the page never sends.
fn reply(job: &mut Option<Job>, request: Request) -> Option<JsValue> {
    match request {
        Request::Solve(link) => {
            // The old search's memory is free before the new one takes its own.
            *job = None;
            let puzzle = link::decode(&link).ok()?;
            message(
                &job.insert(Job { search: Search::new(&puzzle), puzzle }).advance(FIRST_SLICE_MS),
            )
        }
        Request::Advance => message(&job.as_mut()?.advance(SLICE_MS)),
        Request::Read { bytes, like, named_colours } => {
            message(&reading::read(&bytes, link::decode(&like).ok().as_ref(), &named_colours))
        }
        Request::QrCode(url) => message(&poster::qr_code(&url).unwrap_or_default()),
        Request::Poster(poster) => message(&poster.svg()?),
        Request::Lesson { link, presses, lower_bound, mirror } => {
            let plan = Plan { presses, lower_bound, solution_count: None };
            message(&lesson::pages(&link::decode(&link).ok()?, &plan, mirror)?)
        }
        Request::Photo(request) => message(&photo::read(&request)),
        Request::Write(link) => message(&write_file(&link::decode(&link).ok()?)),
    }
}

fn message(reply: &impl Serialize) -> Option<JsValue> {
    serde_wasm_bindgen::to_value(reply).ok()
}

/// Answers the page's requests for as long as the worker lives.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (outbox, mut job) = (scope.clone(), None);
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let request = Wire(event.data()).request();
        let reply = request.and_then(|request| reply(&mut job, request));
        let _ = outbox.post_message(&reply.unwrap_or_default());
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}
