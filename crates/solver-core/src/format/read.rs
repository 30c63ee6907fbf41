//! Tells the forms of input apart.

use super::draft::Draft;
use super::link::{self, LinkError};
use super::{ReadError, ReadOptions, encoding, file, flip, typed};
use crate::Puzzle;

/// The most input that is read: 8 MiB.
pub const MAX_INPUT_BYTES: usize = 8 << 20;

/// The form that some input had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// A puzzle file.
    File,
    /// A state link or a rule link.
    Link,
    /// A game ID of Simon Tatham's Flip.
    Flip,
    /// Typed values.
    Typed,
}

/// A puzzle, and what the reader noticed about its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    puzzle: Puzzle,
    source: Source,
    title: String,
}

impl Reading {
    /// The puzzle that was read.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle that was read, by value.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The form that the input had.
    pub fn source(&self) -> Source {
        self.source
    }

    /// The lines that were skipped, to be reported since one may have been
    /// meant as part of the puzzle.
    pub fn title(&self) -> Option<&str> {
        Some(self.title.as_str()).filter(|title| !title.is_empty())
    }

    pub(super) fn new<'a>(
        puzzle: Puzzle,
        source: Source,
        skipped: impl Iterator<Item = &'a str>,
    ) -> Self {
        let mut title = String::new();
        for line in skipped.map(str::trim).filter(|line| !line.is_empty()) {
            title.extend([if title.is_empty() { "" } else { "\n" }, line]);
        }
        Self { puzzle, source, title }
    }
}

/// Reads a puzzle in any form from UTF-8, UTF-16 or, with the `gbk` feature, GBK.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    check_length(bytes.len())?;
    read_any_form(&encoding::decode(bytes).ok_or(ReadError::Encoding)?, options)
}

/// Reads a puzzle in any form from text that is already decoded.
pub fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    check_length(text.len())?;
    read_any_form(text, options)
}

fn check_length(bytes: usize) -> Result<(), ReadError> {
    let limit = MAX_INPUT_BYTES;
    if bytes > limit { Err(ReadError::TooLong { limit }) } else { Ok(()) }
}

fn read_any_form(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = &plain_lines(text);
    // A file comes first, since its look may quote a link.
    if let Some(at) = file::find(text) {
        let puzzle = file::read(text, at, options)?.build(options)?;
        return Ok(Reading::new(puzzle, Source::File, text[..at].lines()));
    }
    if let Some(puzzle) = only_one(links(text))? {
        let skipped = text.lines().filter(|line| links(line).next().is_none());
        return Ok(Reading::new(Draft::of(&puzzle).build(options)?, Source::Link, skipped));
    }
    if let Some(id) = only_one(flip::find(text).map(Ok))? {
        let skipped = text.lines().filter(|line| flip::find(line).next().is_none());
        return Ok(Reading::new(id.read()?.build(options)?, Source::Flip, skipped));
    }
    if is_only_an_address(text.trim()) {
        return Err(link::decode(text).err().unwrap_or(LinkError::Home).into());
    }
    typed::read(text, options)
}

/// Ends every line with `\n`, and blanks the code fences of chat apps.
fn plain_lines(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut plain = String::with_capacity(text.len() + 1);
    for line in text.split(['\n', '\r']) {
        let is_fence = line
            .trim()
            .strip_prefix("```")
            .is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_alphabetic()));
        plain.extend([if is_fence { "" } else { line }, "\n"]);
    }
    plain
}

/// Each link in `text`. A board such as `#.#/.#.` has no letter after its `#/`.
fn links(text: &str) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    let starts = text.match_indices("#/").map(|(at, _)| &text[at..]);
    starts
        .filter(|rest| rest.as_bytes().get(2).is_some_and(u8::is_ascii_alphanumeric))
        .map(|rest| Ok(link::decode(rest)?))
}

fn is_only_an_address(text: &str) -> bool {
    let is_fragment = text.starts_with("#/") && text.contains(|c: char| c.is_ascii_alphanumeric());
    (is_fragment || text.contains("://")) && !text.contains('\n')
}

/// A Markdown link shows its address twice, so repeats are no ambiguity.
fn only_one<T: PartialEq>(
    mut found: impl Iterator<Item = Result<T, ReadError>>,
) -> Result<Option<T>, ReadError> {
    let first = found.next().transpose()?;
    for other in found {
        if Some(other?) != first {
            return Err(ReadError::SeveralPuzzles);
        }
    }
    Ok(first)
}
