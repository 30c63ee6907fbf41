//! What is shown over a screen: a sheet, and a notice.

use lockstep_jobs::Sentence;

use super::photo::Photo;
use super::shelf::Saved;
use super::teach::Blueprint;
use crate::text::Phrase;

/// What is rarer than entering and following, shown over the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Goal,
    Board,
    Rules,
    Variants,
    RowOrRing,
    NothingOpened,
    Share(QrCode),
    /// The address of the answer as a picture.
    Poster(String),
    Photo(Photo),
    Save,
    Rename(Saved),
    Blueprint(Blueprint),
    /// Typed rows are read with this many colours.
    Import {
        states: Option<usize>,
    },
    /// A text to copy by hand, or a file to download under this name.
    Text {
        title: Phrase,
        text: String,
        file_name: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum QrCode {
    Pending,
    /// The address of its picture.
    Drawn(String),
    Missing(Phrase),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Goes away by itself.
    News(Sentence),
    /// Stays until the player does something else.
    Problem(Sentence),
    /// Offers to bring back a puzzle that was deleted or replaced.
    Removed(Sentence, Saved),
}
