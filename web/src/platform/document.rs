//! The parts of the document that Yew does not draw: its title, language and
//! theme, focus, and scrolling.

use wasm_bindgen::JsValue;
use web_sys::{Document, Element};

use super::{call, object, window};

pub(super) fn document() -> Document {
    window().document().unwrap_or_else(|| wasm_bindgen::throw_str("no document"))
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn browser_language() -> String {
    window().navigator().language().unwrap_or_default()
}

pub fn describe(title: &str, language: &str, theme: &str) {
    document().set_title(title);
    let Some(root) = document().document_element() else { return };
    for (name, value) in [("lang", language), ("data-theme", theme)] {
        // Setting either, even to what it was, restyles every element.
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
        }
    }
}

/// Gives the focus to `selector` if the element that had it is gone, which
/// would leave a keyboard's user at the top of the page.
pub fn rescue_focus(selector: &str) {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        call(&find(selector).into(), "focus", &[&object(&[("preventScroll", &JsValue::TRUE)])]);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn reveal(selector: &str) {
    let nearest = "nearest".into();
    call(
        &find(selector).into(),
        "scrollIntoView",
        &[&object(&[("block", &nearest), ("inline", &nearest)])],
    );
}

/// A modal dialog traps the focus, and gives it back when it closes.
pub fn set_dialog_open(open: bool) {
    if is_dialog_open() != open {
        call(&find("dialog").into(), if open { "showModal" } else { "close" }, &[]);
    }
}

pub fn is_dialog_open() -> bool {
    find("dialog[open]").is_some()
}

pub fn select_text(field: &Element) {
    call(field, "focus", &[]);
    call(field, "select", &[]);
    // iOS ignores `select` on a read-only field.
    call(field, "setSelectionRange", &[&0.into(), &i32::MAX.into()]);
}
