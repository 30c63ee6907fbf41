//! The address bar, and the place that each history entry holds.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use super::storage::Tab;
use super::{now, window};
use crate::state::place::link_of;
use crate::state::shelf::Store;

/// Safari throws after 100 history changes in 30 s. A burst, and then one
/// change in each interval, stays below that.
const BURST: u64 = 30;
const INTERVAL_MS: u64 = 500;
/// While a change waits: the entry's place, and on the next line the newer one.
const WAITING_KEY: &str = "lockstep.waiting";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn place() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// The place that this entry was still to be given when it was left or reloaded.
pub fn take_newer_place() -> Option<String> {
    let waiting = Tab.get(WAITING_KEY)?;
    let newer = waiting.strip_prefix(place()?.as_str())?.strip_prefix('\n')?.to_owned();
    Tab.remove(WAITING_KEY);
    Some(newer)
}

/// The whole address for a fragment, less any query that a chat app added.
pub fn url_for(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{fragment}", address.split(['#', '?']).next().unwrap_or_default())
}

#[derive(Default)]
struct Queue {
    /// The place that is still to be written.
    waiting: Option<String>,
    /// When the changes made so far will have been paid for, one an interval.
    paid_until: u64,
    timer: Option<Timeout>,
}

pub struct AddressBar {
    queue: Rc<RefCell<Queue>>,
    _listeners: [EventListener; 2],
}

impl AddressBar {
    pub fn new(on_navigation: impl Fn() + 'static) -> Self {
        let queue = Rc::<RefCell<Queue>>::default();
        let (on_moving, on_leaving) = (queue.clone(), queue.clone());
        // Following a link to a fragment fires `popstate` too, and sooner
        // than `hashchange`.
        let moving = EventListener::new(&window(), "popstate", move |_| {
            on_moving.borrow_mut().waiting = None;
            on_navigation();
        });
        // Chromium reloads the address as it was, and forgets the place of an
        // entry that has changed since. The tab's storage has the newer one.
        let leaving = EventListener::new(&window(), "beforeunload", move |_| {
            on_leaving.borrow_mut().waiting = None;
        });
        Self { queue, _listeners: [moving, leaving] }
    }

    /// Rewrites the present history entry, at once unless taps come too fast.
    pub fn replace(&self, newer: String) {
        let mut queue = self.queue.borrow_mut();
        let delay = queue.paid_until.saturating_sub(now() + BURST * INTERVAL_MS);
        // An entry with no place could not be known again, so it never waits.
        let behind = if delay > 0 { place() } else { None };
        let Some(older) = behind else {
            Tab.remove(WAITING_KEY);
            queue.waiting = Some(newer);
            drop(queue);
            return self.flush();
        };
        Tab.set(WAITING_KEY, &format!("{older}\n{newer}"));
        if queue.waiting.replace(newer).is_none() {
            let later = self.queue.clone();
            queue.timer = Some(Timeout::new(delay as u32, move || flush(&later)));
        }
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
    let Some(place) = queue.waiting.take() else { return };
    queue.paid_until = queue.paid_until.max(now()) + INTERVAL_MS;
    if let Ok(history) = window().history() {
        // A refusal leaves the address one change behind, and nothing worse.
        let _ = history.replace_state_with_url(&place.as_str().into(), "", link_of(&place));
    }
}
