//! The page's requests, as the worker reads them.

use js_sys::Reflect;

use super::Wire;
use crate::{Figure, PhotoRequest, Poster, Request};

impl Wire {
    /// `None` for a request that the page never sends.
    pub(crate) fn request(&self) -> Option<Request> {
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
