//! Reads the page's requests, which it writes with `serde-wasm-bindgen`.
//! Reading them with serde too would link float printing for its error
//! messages, which is 15 KB gzipped.

use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::JsValue;

use crate::{Figure, PhotoRequest, Poster, Request};

/// Missing parts read as empty; the page is of the same build as the worker.
pub struct Message(pub JsValue);

impl Message {
    fn field(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    fn text(&self) -> String {
        self.0.as_string().unwrap_or_default()
    }

    fn number(&self) -> i32 {
        self.0.as_f64().unwrap_or_default() as i32
    }

    fn numbers(&self) -> Vec<i32> {
        Array::from(&self.0).iter().map(|item| Self(item).number()).collect()
    }

    fn bytes(&self) -> Vec<u8> {
        Uint8Array::new(&self.0).to_vec()
    }

    /// `None` for a request that the page never sends.
    pub fn request(&self) -> Option<Request> {
        // A variant is its name alone, or an object with that one key.
        let name =
            self.0.as_string().or_else(|| Reflect::own_keys(&self.0).ok()?.get(0).as_string())?;
        let content = self.field(&name);
        Some(match name.as_str() {
            "Solve" => Request::Solve(content.text()),
            "Advance" => Request::Advance,
            "Read" => Request::Read {
                bytes: content.field("bytes").bytes(),
                like: content.field("like").text(),
                named_colours: content.field("named_colours").bytes(),
            },
            "Write" => Request::Write(content.text()),
            "QrCode" => Request::QrCode(content.text()),
            "Poster" => Request::Poster(content.poster()?),
            "Lesson" => Request::Lesson {
                link: content.field("link").text(),
                presses: content.field("presses").bytes(),
                lower_bound: content.field("lower_bound").number() as u32,
                mirror: content.field("mirror").0.is_truthy(),
            },
            "Photo" => Request::Photo(content.photo()),
            _ => return None,
        })
    }

    fn poster(&self) -> Option<Poster> {
        let figure = match self.field("figure").text().as_str() {
            "Facing" => Figure::Facing,
            "Petals" => Figure::Petals,
            "Dial" => Figure::Dial,
            "Tile" => Figure::Tile,
            _ => return None,
        };
        Some(Poster {
            url: self.field("url").text(),
            presses: self.field("presses").bytes(),
            figure,
            spots: self.field("spots").numbers(),
            colours: self.field("colours").bytes(),
            words: self.field("words").text(),
        })
    }

    fn photo(&self) -> PhotoRequest {
        let count = |name| self.field(name).number() as u32;
        PhotoRequest {
            width: count("width"),
            height: count("height"),
            rgba: self.field("rgba").bytes(),
            corners: self.field("corners").numbers(),
            rows: count("rows"),
            cols: count("cols"),
            colours: count("colours"),
            like: self.field("like").text(),
            palette: self.field("palette").bytes(),
        }
    }
}
