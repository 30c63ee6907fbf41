//! Reading what an event was aimed at.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};

use super::document::{document, find};
use super::{call, property};

/// A tile that was made a hole keeps its index, so that it can be filled again.
const PIECE: &str = "[data-piece], button[value].hole";

/// The text of the field that an event came from.
pub fn field_text(event: &Event) -> String {
    property(&event.target().into(), "value").as_string().unwrap_or_default()
}

pub fn is_in_a_field(event: &Event) -> bool {
    target(event).is_some_and(|target| matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA"))
}

/// A click beside a modal dialog is reported on the dialog itself.
pub fn is_on_dialog(event: &Event) -> bool {
    target(event).is_some_and(|target| target.tag_name() == "DIALOG")
}

pub fn piece_of(event: &Event) -> Option<usize> {
    piece_around(&target(event)?)
}

pub fn piece_at(x: i32, y: i32) -> Option<usize> {
    piece_around(&document().element_from_point(x as f32, y as f32)?)
}

/// Says whether the piece has a control to take the focus.
pub fn focus_piece(piece: usize) -> bool {
    let control = find(&format!("[data-piece='{piece}'], .hole[value='{piece}']"));
    call(&control.into(), "focus", &[]).is_some()
}

/// Keeps a mouse's events coming after it leaves the element, as a finger's do.
pub fn capture(event: &PointerEvent) {
    call(&event.target().into(), "setPointerCapture", &[&event.pointer_id().into()]);
}

/// Where a pointer that holds an element is, in parts of `whole` of that
/// element's parent. `None` for one that only passes over it.
pub fn dragged_within_parent(event: &PointerEvent, whole: i32) -> Option<(i32, i32)> {
    let handle = event.target().into();
    if event.type_() == "pointerdown" {
        capture(event);
        return None;
    }
    call(&handle, "hasPointerCapture", &[&event.pointer_id().into()])
        .filter(|held| held.is_truthy())?;
    let frame = call(&property(&handle, "parentElement"), "getBoundingClientRect", &[])?;
    let part = |at: i32, start, length| {
        Some(
            ((f64::from(at) - property(&frame, start).as_f64()?)
                / property(&frame, length).as_f64()?
                * f64::from(whole)) as i32,
        )
    };
    part(event.client_x(), "left", "width").zip(part(event.client_y(), "top", "height"))
}

/// Down, left, up or right as 0 to 3, the order of a cube's facings.
pub fn arrow(event: &KeyboardEvent) -> Option<usize> {
    let key = event.key();
    ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"].iter().position(|&arrow| arrow == key)
}

fn target(event: &Event) -> Option<Element> {
    event.target().map(JsCast::unchecked_into)
}

fn piece_around(element: &Element) -> Option<usize> {
    let piece = element.closest(PIECE).ok()??;
    piece.get_attribute("data-piece").or_else(|| piece.get_attribute("value"))?.parse().ok()
}
