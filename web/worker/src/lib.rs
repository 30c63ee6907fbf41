//! The messages between the page and its worker. Each request gets one reply.
//! Puzzles travel as links, the one format that the page itself can read.

mod report;

pub use report::{Diagnosis, Outcome, Plan, Report, Status};

use serde::{Deserialize, Serialize};

/// One sentence in English and in Chinese.
pub type Sentence = [String; 2];

#[derive(Serialize, Deserialize)]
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
}

/// A puzzle's link if the text held one, and what there is to tell the player:
/// the reason why it held none, or the title that was skipped.
pub type Reading = (Option<String>, Option<Sentence>);
