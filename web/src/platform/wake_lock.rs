//! Keeps the screen on while the player's hands are in the game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;

use super::document::document;
use super::{call, property, settle, window};

#[derive(Default)]
struct Lock {
    dropped: Cell<bool>,
    sentinel: RefCell<JsValue>,
}

/// The screen stays on, where the browser allows, until this is dropped.
pub struct WakeLock {
    lock: Rc<Lock>,
    _on_return: EventListener,
}

impl WakeLock {
    pub fn acquire() -> Self {
        let lock = Rc::<Lock>::default();
        request(lock.clone());
        // Switching apps releases the lock.
        let again = lock.clone();
        let on_return =
            EventListener::new(&document(), "visibilitychange", move |_| request(again.clone()));
        Self { lock, _on_return: on_return }
    }
}

fn request(lock: Rc<Lock>) {
    let requested =
        call(&property(&window().navigator(), "wakeLock"), "request", &[&"screen".into()]);
    settle(
        requested,
        Box::new(move |sentinel| {
            let Ok(sentinel) = sentinel else { return };
            let unwanted =
                if lock.dropped.get() { sentinel } else { lock.sentinel.replace(sentinel) };
            call(&unwanted, "release", &[]);
        }),
    );
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        self.lock.dropped.set(true);
        call(&self.lock.sentinel.borrow(), "release", &[]);
    }
}
