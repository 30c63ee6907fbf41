//! Boards as people type and paste them.
//!
//! The text is narrowed to plain characters, and loses its title. The rest is
//! split into rows and cells, and each cell read as a value.

mod cells;
mod characters;
mod rows;
mod title;

use super::draft::{Draft, Rules};
use super::{ReadError, ReadOptions, Reading, Source, number};
use crate::puzzle::check_states;
use crate::puzzle::limits::MAX_SIDE;
use crate::{Goal, Look, Pattern, Puzzle, PuzzleError};
use cells::Board;

pub(super) fn read(original: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = characters::narrow(original);
    let (title, body) = title::split(&text);
    let rules_states = options.typed_start_of.as_ref().map(|rules| rules.states().into());
    let states = options.states.or(rules_states).or(options.typed_states);
    // Above ten states a value may have several digits.
    let digits_stand_alone = states.is_none_or(|states| states <= 10);
    let mut rows = rows::split(body, digits_stand_alone);
    let last_row = rows.last().ok_or(ReadError::Empty)?;
    refuse_huge(rows.len(), rows::cells(last_row).len())?;
    if let Some(line) = title::possible_row(title, last_row) {
        rows.insert(0, line);
    }
    let states = check_states(states.ok_or(ReadError::NeedsStates)?)?;
    let reader = Reader { states, options };
    let puzzle = reader.puzzle(&rows).or_else(|error| reader.below_size_line(&rows, error))?;
    Ok(Reading::new(puzzle, Source::Typed, characters::as_typed(title, original).lines()))
}

/// Spares reading millions of cells. The exact limits come later, since the
/// rows may yet be a size line and a whole board on one line.
fn refuse_huge(rows: usize, cols: usize) -> Result<(), PuzzleError> {
    if rows.saturating_mul(cols) > 2 * MAX_SIDE * MAX_SIDE {
        return Err(PuzzleError::GridTooLarge { rows, cols, limit: MAX_SIDE });
    }
    Ok(())
}

struct Reader<'a> {
    states: u16,
    options: &'a ReadOptions,
}

impl Reader<'_> {
    fn puzzle(&self, rows: &[&str]) -> Result<Puzzle, ReadError> {
        self.build(cells::read(rows, self.states, self.options)?)
    }

    /// Reads rows that make no board, for the reason `error`, as a size and a board.
    fn below_size_line(&self, all: &[&str], error: ReadError) -> Result<Puzzle, ReadError> {
        let Some((first, below)) = all.split_first() else { return Err(error) };
        let Some((rows, cols)) = size(first).filter(|_| !below.is_empty()) else {
            return Err(error);
        };
        let first_length = rows::cells(first).len();
        let mut board = match cells::read(below, self.states, self.options) {
            Ok(board) => board,
            // Rows are counted from below the size, but only where it surely is one.
            Err(inner) => {
                let fits = below.len() == rows && rows::cells(below[rows - 1]).len() == cols;
                let is_a_row = first_length == cols && self.puzzle(&[first]).is_ok();
                return Err(if fits && !is_a_row { inner } else { error });
            }
        };
        let found @ (found_rows, found_cols) = (below.len(), board.width()?);
        let is_flat = found_rows == 1 && Some(found_cols) == rows.checked_mul(cols);
        if is_flat {
            board.lengths = vec![cols; rows];
        }
        let is_count = number::size(first.trim()) == Some(board.values.len());
        if is_flat || is_count || found == (rows, cols) || found == (cols, rows) {
            return self.build(board);
        }
        // A first row that is as long as the others is a row with a bad value.
        if first_length == found_cols {
            return Err(error);
        }
        Err(ReadError::SizeLine { rows, cols, found_rows, found_cols })
    }

    fn build(&self, board: Board) -> Result<Puzzle, ReadError> {
        let options = self.options;
        let draft = match &options.typed_start_of {
            Some(rules) => {
                let (found, expected) = (board.values.len(), rules.piece_count());
                if found != expected {
                    return Err(PuzzleError::StartLength { found, expected }.into());
                }
                Draft { start: board.values, ..Draft::of(rules) }
            }
            None => Draft {
                states: self.states.into(),
                rules: Rules::Grid {
                    rows: board.lengths.len(),
                    cols: board.width()?,
                    pattern: options.typed_pattern.clone().unwrap_or(Pattern::Plus),
                    wrap: options.typed_wrap,
                },
                start: board.values,
                goal: options.typed_goal.clone().unwrap_or(Goal::Value(0)),
                look: Look::default(),
            },
        };
        draft.build(options)
    }
}

/// `3 4`, `3x4`, or `3` for a square.
fn size(line: &str) -> Option<(usize, usize)> {
    let parts = line.split([' ', '\t', ',', ';', ':', 'x', 'X', '×', '*']);
    let sides = parts.filter(|part| !part.is_empty()).take(3);
    let side = |part: &str| number::size(part).filter(|_| !part.starts_with('0'));
    match sides.map(side).collect::<Option<Vec<_>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}
