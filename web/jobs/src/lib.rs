//! What the page has its worker do: the slow work, and the rare work that
//! would make the first download larger. The page links only the messages and
//! [`Report::first`]. Puzzles travel as links, the one format that it reads.

#[macro_use]
mod phrase;

mod lesson;
mod photo;
mod poster;
mod reading;
mod report;
mod serve;
mod wire;
mod wording;

pub use lesson::{Block, LessonPage};
pub use photo::{PhotoRequest, WHOLE};
pub use phrase::{Arguments, Language, Phrase, Sentence, uses_same_arguments};
pub use poster::{Figure, Poster};
pub use report::{Diagnosis, Outcome, Plan, Report, Status};
pub use serve::serve;
pub use wire::Wire;

use serde::Serialize;

/// For both modules, since both link this crate. It is smaller than the standard one.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Each request gets one reply. A new one needs a line in `Wire::request`.
#[derive(Serialize)]
pub enum Request {
    /// Starts a search and replies with a [`Report`].
    Solve(String),
    /// Searches for one more slice of time and replies with a [`Report`].
    Advance,
    /// Reads what was pasted or dropped and replies with a [`Reading`].
    Read {
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        /// Typed values are the start of this puzzle, or if it is a grid, a
        /// board with its pattern, goal and colours. If empty, they are refused.
        like: String,
        /// That board's colours in order, from 0 for red, yellow, blue, green.
        #[serde(with = "serde_bytes")]
        named_colours: Vec<u8>,
    },
    /// Replies with the text of this link's puzzle file.
    Write(String),
    /// Replies with the SVG of this address's QR code, empty if none can hold it.
    QrCode(String),
    /// Replies with an SVG picture.
    Poster(Poster),
    /// Replies with the [`LessonPage`]s that end where these presses do.
    Lesson {
        link: String,
        #[serde(with = "serde_bytes")]
        presses: Vec<u8>,
        lower_bound: u32,
        mirror: bool,
    },
    /// Replies with the board's link, corners and doubtful tiles, if one is found.
    Photo(PhotoRequest),
}

/// A puzzle's link if the text held one, and what there is to tell the player:
/// the reason why it held none, or the title that was skipped.
pub type Reading = (Option<String>, Option<Sentence>);
