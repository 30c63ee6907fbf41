//! The browser's storage, which may be absent, full, or changed by another tab.

use gloo_events::EventListener;
use web_sys::Storage;

use super::window;
use crate::state::shelf::Store;

pub const LANGUAGE_KEY: &str = "lockstep.language";
pub const THEME_KEY: &str = "lockstep.theme";
pub const PLACE_KEY: &str = "lockstep.place";

pub use Area::{Device, Tab};

pub enum Area {
    Device,
    /// Lasts through a reload, and no other tab sees it.
    Tab,
}

impl Area {
    fn storage(&self) -> Option<Storage> {
        match self {
            Device => window().local_storage(),
            Tab => window().session_storage(),
        }
        .ok()?
    }
}

impl Store for Area {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(key);
        }
    }
}

pub fn on_change_elsewhere(callback: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| callback())
}
