//! Puzzles as text. `docs/formats.md` specifies each form.

pub mod link;
