//! The address bar, and the place that each history entry holds.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use super::document::document;
use super::{call, now, window};

/// Safari throws after 100 history changes in 30 s. A burst, and then one
/// change in each interval, stays below that.
const BURST: u64 = 30;
const INTERVAL_MS: u64 = 500;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn place() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The whole address for a fragment, less any query that a chat app added.
pub fn url_for(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split(['#', '?']).next().unwrap_or_default())
}

/// Makes the link and the place to write, when their time has come.
type Entry = Box<dyn FnOnce() -> (String, String)>;

#[derive(Default)]
struct Queue {
    waiting: Option<Entry>,
    /// When the changes made so far will have been paid for, one an interval.
    paid_until: u64,
    timer: Option<Timeout>,
}

pub struct AddressBar {
    queue: Rc<RefCell<Queue>>,
    _on_moving: EventListener,
    _on_leaving: [EventListener; 2],
}

impl AddressBar {
    pub fn new(on_navigation: impl Fn() + 'static) -> Self {
        let queue = Rc::<RefCell<Queue>>::default();
        let on_moving = queue.clone();
        // Following a link to a fragment fires `popstate` too, and sooner
        // than `hashchange`.
        let moving = EventListener::new(&window(), "popstate", move |_| {
            // The entry that it was for has been left, but "continue" still needs it.
            let overtaken = on_moving.borrow_mut().waiting.take();
            if let Some(entry) = overtaken {
                entry();
            }
            on_navigation();
        });
        let before = |target: &EventTarget, name: &'static str| {
            let queue = queue.clone();
            EventListener::new(target, name, move |_| flush(&queue))
        };
        // A hidden page draws no frames, and a phone may never wake it again.
        let leaving = [before(&window(), "beforeunload"), before(&document(), "visibilitychange")];
        Self { queue, _on_moving: moving, _on_leaving: leaving }
    }

    /// Rewrites the present history entry: once the change has been drawn,
    /// which this would delay, or later if taps come too fast.
    pub fn replace(&self, entry: Entry) {
        let mut queue = self.queue.borrow_mut();
        if queue.waiting.replace(entry).is_some() {
            return;
        }
        let delay = queue.paid_until.saturating_sub(now() + BURST * INTERVAL_MS) as u32;
        let later = self.queue.clone();
        at_next_frame(Box::new(move || {
            let due = later.clone();
            later.borrow_mut().timer = Some(Timeout::new(delay, move || flush(&due)));
        }));
    }

    /// Adds a history entry, without the event that following a link fires.
    pub fn push(&self, link: &str, place: Option<&str>) {
        self.flush();
        if let Ok(history) = window().history() {
            let _ = history.push_state_with_url(&JsValue::from(place), "", Some(link));
        }
    }

    pub fn flush(&self) {
        flush(&self.queue);
    }
}

fn flush(queue: &RefCell<Queue>) {
    let mut queue = queue.borrow_mut();
    let Some((link, place)) = queue.waiting.take().map(|entry| entry()) else { return };
    queue.paid_until = queue.paid_until.max(now()) + INTERVAL_MS;
    if let Ok(history) = window().history() {
        // A refusal leaves the address one change behind, and nothing worse.
        let _ = history.replace_state_with_url(&place.into(), "", Some(&link));
    }
}

/// A timer that is set from here fires after that frame has been drawn.
fn at_next_frame(then: Box<dyn FnOnce()>) {
    if document().hidden() {
        // Later all the same: the caller still holds the queue.
        return drop(Timeout::new(0, then).forget());
    }
    call(&window(), "requestAnimationFrame", &[&Closure::once_into_js(then)]);
}
