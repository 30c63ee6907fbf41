//! `window.lockstepHost`, which the boot script provides: offline use, updates
//! and installation must work even when this module cannot start.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Worker;

use super::{call, property, window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HostStatus {
    pub offline_unavailable: bool,
    pub just_installed: bool,
    pub update_waiting: bool,
    pub can_install: bool,
    pub needs_ios_how_to: bool,
}

fn host() -> JsValue {
    property(&window(), "lockstepHost")
}

pub fn status() -> HostStatus {
    let is_set = |name| property(&host(), name).is_truthy();
    HostStatus {
        offline_unavailable: property(&host(), "offline") == "unavailable",
        just_installed: is_set("justInstalled"),
        update_waiting: is_set("updateWaiting"),
        can_install: is_set("canInstall"),
        needs_ios_how_to: is_set("needsIosHowTo"),
    }
}

pub fn on_change(callback: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "lockstep-host", move |_| callback())
}

pub fn apply_update() {
    call(&host(), "applyUpdate", &[]);
}

pub fn install() {
    call(&host(), "install", &[]);
}

pub fn crash() {
    call(&host(), "crash", &[]);
}

pub(super) fn start_worker() -> Option<Worker> {
    call(&host(), "startWorker", &[]).map(JsCast::unchecked_into)
}
