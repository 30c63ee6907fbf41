//! Files and text that are chosen, pasted or dropped.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;
pub use web_sys::File;
use yew::Callback;

use super::{call, input, property, set, settle, window};

#[derive(Clone, Debug, PartialEq)]
pub enum Incoming {
    Text(String),
    File(File),
}

/// The files of a file input, which is emptied so that choosing the same file
/// again is a change too.
pub fn chosen(event: &Event) -> Vec<File> {
    let field = event.target().into();
    let files = files_of(&field);
    set(&field, "value", &"".into());
    files
}

/// Reports a paste or drop anywhere, except text that goes into a field.
pub fn on_paste_or_drop(callback: &Callback<Incoming>) -> [EventListener; 3] {
    let listen = |name: &'static str, carrier: &'static str| {
        let callback = callback.clone();
        EventListener::new_with_options(
            &window(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let data = property(event, carrier);
                let text = || {
                    call(&data, "getData", &[&"text".into()])?
                        .as_string()
                        .filter(|text| !text.is_empty())
                };
                // Spreadsheets put a picture of the cells beside their text.
                let text = text().filter(|_| name == "paste" || files_of(&data).is_empty());
                let incoming = match text {
                    Some(_) if input::is_in_a_field(event) => return,
                    Some(text) => Some(Incoming::Text(text)),
                    None => files_of(&data).into_iter().next().map(Incoming::File),
                };
                event.prevent_default();
                incoming.into_iter().for_each(|incoming| callback.emit(incoming));
            },
        )
    };
    // Without the last, the browser would leave the page for a dropped file.
    [listen("paste", "clipboardData"), listen("drop", "dataTransfer"), listen("dragover", "")]
}

pub fn read_bytes(file: &File, then: impl FnOnce(Option<Vec<u8>>) + 'static) {
    settle(
        call(file, "arrayBuffer", &[]),
        Box::new(|buffer| then(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()))),
    );
}

fn files_of(holder: &JsValue) -> Vec<File> {
    let files = property(holder, "files");
    if files.is_truthy() {
        Array::from(&files).iter().map(JsCast::unchecked_into).collect()
    } else {
        Vec::new()
    }
}
