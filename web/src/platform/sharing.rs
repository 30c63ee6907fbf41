//! The clipboard, the system's share sheet and downloads. Plain http and
//! in-app browsers lack some or all of them.

use wasm_bindgen::JsValue;

use super::document::document;
use super::{call, object, property, set, settle, window};

/// `then` learns whether the text reached the clipboard.
pub fn copy(text: String, then: impl FnOnce(bool) + 'static) {
    let written =
        call(&property(&window().navigator(), "clipboard"), "writeText", &[&text.as_str().into()]);
    settle(
        written,
        Box::new(move |result| then(result.is_ok() || copy_from_a_field(&text).is_some())),
    );
}

fn copy_from_a_field(text: &str) -> Option<()> {
    let document = document();
    let field = document.create_element("textarea").ok()?;
    field.set_class_name("unseen");
    field.set_attribute("readonly", "").ok()?;
    field.set_text_content(Some(text));
    // While a dialog is open, nothing outside it can be selected.
    document
        .query_selector("dialog[open]")
        .ok()?
        .or(document.document_element())?
        .append_child(&field)
        .ok()?;
    let focused = document.active_element();
    super::document::select_text(&field);
    let copied = call(&document, "execCommand", &[&"copy".into()]);
    field.remove();
    call(&focused.into(), "focus", &[]);
    copied.filter(JsValue::is_truthy).map(drop)
}

pub fn can_share() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// `on_failure` is not called when the player closes the sheet.
pub fn share(title: &str, url: &str, on_failure: impl FnOnce() + 'static) {
    let content = object(&[("title", &title.into()), ("url", &url.into())]);
    settle(
        call(&window().navigator(), "share", &[&content]),
        Box::new(|result| {
            if result.is_err_and(|error| property(&error, "name") != "AbortError") {
                on_failure();
            }
        }),
    );
}

pub fn data_url(media_type: &str, text: &str) -> String {
    format!("data:{media_type},{}", String::from(js_sys::encode_uri_component(text)))
}

pub fn download(file_name: &str, url: &str) {
    let link = document().create_element("a").ok().into();
    set(&link, "href", &url.into());
    set(&link, "download", &file_name.into());
    call(&link, "click", &[]);
}
