//! Reads the messages that each side writes with `serde-wasm-bindgen`. Reading
//! them with serde too would link float printing for its error messages, which
//! is about 15 KB gzipped in each module.

mod replies;
mod requests;

use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::JsValue;

/// A message, or a part of one. Missing parts read as empty, since the page
/// and its worker are always of the same build.
pub struct Wire(pub JsValue);

impl Wire {
    pub fn text(&self) -> String {
        self.0.as_string().unwrap_or_default()
    }

    fn field(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    fn number(&self) -> i32 {
        self.0.as_f64().unwrap_or_default() as i32
    }

    fn bytes(&self) -> Vec<u8> {
        Uint8Array::new(&self.0).to_vec()
    }

    fn items(&self) -> Vec<Self> {
        Array::from(&self.0).iter().map(Self).collect()
    }

    fn numbers(&self) -> Vec<i32> {
        self.items().iter().map(Self::number).collect()
    }
}
