//! Every call into the browser. Features that some browsers lack are looked
//! up by name, because web-sys would throw on them.

pub mod address;
pub mod chores;
pub mod document;
pub mod files;
pub mod host;
pub mod input;
pub mod pictures;
pub mod search;
pub mod sharing;
pub mod storage;
pub mod wake_lock;
mod worker;

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// `undefined` where the property, or `target` itself, is missing.
fn property(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

/// `None` where the method is missing or throws.
fn call(target: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method: Function = property(target, method).dyn_into().ok()?;
    Reflect::apply(&method, target, &arguments.iter().collect::<Array>()).ok()
}

fn set(target: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(target, &name.into(), value);
}

fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new().into();
    for &(name, value) in fields {
        set(&object, name, value);
    }
    object
}

type Settled = Box<dyn FnOnce(Result<JsValue, JsValue>)>;

/// Calls `then` when the promise settles; a missing promise is a rejection.
fn settle(promise: Option<JsValue>, then: Settled) {
    let Some(promise) = promise else { return then(Err(JsValue::UNDEFINED)) };
    let then = Rc::new(Cell::new(Some(then)));
    let handler = |outcome: fn(JsValue) -> Result<JsValue, JsValue>| {
        let then = then.clone();
        let handle = move |value| {
            then.take().into_iter().for_each(|then| then(outcome(JsValue::clone(&value))))
        };
        Closure::<dyn FnMut(JsValue)>::new(handle).into_js_value()
    };
    call(&promise, "then", &[&handler(Ok), &handler(Err)]);
}
