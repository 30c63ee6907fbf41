//! Decoding a picture to pixels and drawing one from SVG, both by the browser.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::Url;

use super::document::document;
use super::files::File;
use super::sharing::data_url;
use super::{call, property, set, settle};
use crate::state::photo::Pixels;

pub const MOST_MEGAPIXELS: u32 = 50;
/// What the reader works at; more would only take time and memory.
const WORKING_PIXELS: f64 = 1_500_000.0;

pub enum Refusal {
    NoPicture,
    TooLarge { width: u32, height: u32 },
}

pub fn decode(file: &File, then: impl FnOnce(Result<Pixels, Refusal>) + 'static) {
    let url = Url::create_object_url_with_blob(file).unwrap_or_default();
    load(&url.clone(), Box::new(move |image| then(pixels(image, url))));
}

fn pixels(image: Option<JsValue>, url: String) -> Result<Pixels, Refusal> {
    let image = image.ok_or(Refusal::NoPicture)?;
    let (width, height) = size(&image);
    if width * height > f64::from(MOST_MEGAPIXELS) * 1e6 {
        return Err(Refusal::TooLarge { width: width as u32, height: height as u32 });
    }
    let scale = (WORKING_PIXELS / (width * height)).sqrt().min(1.0);
    let (width, height) = ((width * scale) as u32, (height * scale) as u32);
    let (_, context) = painted(&image, width, height).ok_or(Refusal::NoPicture)?;
    let data =
        call(&context, "getImageData", &[&0.into(), &0.into(), &width.into(), &height.into()]);
    let rgba = Uint8Array::new(&property(&data.ok_or(Refusal::NoPicture)?, "data")).to_vec();
    Ok(Pixels { url, width, height, rgba })
}

pub fn svg_url(svg: &str) -> String {
    data_url("image/svg+xml", svg)
}

/// `then` gets a `data:` address, the kind that chat apps let a long press save.
pub fn png_from_svg(svg: &str, then: impl FnOnce(Option<String>) + 'static) {
    let png = |image: JsValue| {
        let (width, height) = size(&image);
        call(&painted(&image, width as u32, height as u32)?.0, "toDataURL", &[])?.as_string()
    };
    load(&svg_url(svg), Box::new(move |image| then(image.and_then(png))));
}

/// Waits for `load` and not for `decode()`: the size is then known while the
/// pixels are still packed, so one past the limit takes no memory.
fn load(url: &str, then: Box<dyn FnOnce(Option<JsValue>)>) {
    let image = JsValue::from(document().create_element("img").ok());
    let loading = js_sys::Promise::new(&mut |resolve, reject| {
        set(&image, "onload", &resolve);
        set(&image, "onerror", &reject);
    });
    set(&image, "src", &url.into());
    settle(Some(loading.into()), Box::new(move |loaded| then(loaded.ok().map(|_| image))));
}

fn size(image: &JsValue) -> (f64, f64) {
    let side = |name| property(image, name).as_f64().unwrap_or_default();
    (side("naturalWidth"), side("naturalHeight"))
}

/// A canvas with the image drawn over all of it, and its context.
fn painted(image: &JsValue, width: u32, height: u32) -> Option<(JsValue, JsValue)> {
    let canvas = JsValue::from(document().create_element("canvas").ok()?);
    let (width, height) = (width.into(), height.into());
    set(&canvas, "width", &width);
    set(&canvas, "height", &height);
    let context = call(&canvas, "getContext", &[&"2d".into()])?;
    set(&context, "imageSmoothingQuality", &"medium".into());
    call(&context, "drawImage", &[image, &0.into(), &0.into(), &width, &height])?;
    Some((canvas, context))
}
