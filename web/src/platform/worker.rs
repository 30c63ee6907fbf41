//! One web worker, ended when dropped.

use gloo_events::EventListener;
use lockstep_jobs::Request;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{host, property};

pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_reply` gets `None` when the worker fails to load or crashes.
    pub fn start(on_reply: Callback<Option<JsValue>>) -> Option<Self> {
        let worker = host::start_worker()?;
        let on_failure = on_reply.clone();
        let replies = EventListener::new(&worker, "message", move |event| {
            on_reply.emit(Some(property(event, "data")))
        });
        let failures = EventListener::new(&worker, "error", move |_| on_failure.emit(None));
        Some(Self { worker, _listeners: [replies, failures] })
    }

    pub fn ask(&self, request: &Request) {
        if let Ok(message) = serde_wasm_bindgen::to_value(request) {
            let _ = self.worker.post_message(&message);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
