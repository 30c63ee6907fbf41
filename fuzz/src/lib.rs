//! What must hold for any input, besides that nothing panics.

use solver_core::format::{self, ReadOptions, link};

/// An error can be worded, and a puzzle survives a link and a file.
pub fn check(input: &[u8], options: &ReadOptions) {
    let puzzle = match format::read(input, options) {
        Ok(reading) => reading.into_puzzle(),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(link::decode(&link::encode(&puzzle)).as_ref(), Ok(&puzzle));

    // A file has no place for a link's unknown sections, so compare files.
    let file = format::write_file(&puzzle);
    let again = format::read_text(&file, &ReadOptions::default()).expect("a written file reads");
    assert_eq!(format::write_file(again.puzzle()), file);
}
