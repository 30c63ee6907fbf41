//! `localStorage`, which may be absent, full, or changed by another tab.

use gloo_events::EventListener;
use web_sys::Storage;

use super::window;
use crate::state::shelf::Store;

pub const LANGUAGE_KEY: &str = "lockstep.language";
pub const THEME_KEY: &str = "lockstep.theme";
pub const PLACE_KEY: &str = "lockstep.place";

pub struct Device;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for Device {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }
}

pub fn on_change_elsewhere(callback: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| callback())
}
