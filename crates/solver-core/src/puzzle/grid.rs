use super::PuzzleError;
use super::limits::{MAX_IRREGULAR_SIDE, MAX_OFFSET, MAX_ROW_COLUMN_SIDE, MAX_SIDE};

/// The cells that a press advances. A named pattern includes the pressed cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// The four cells that share a side.
    Plus,
    /// The four cells that share only a corner.
    X,
    /// All eight cells round it.
    Square,
    /// The cells a knight's move away.
    Knight,
    /// Six neighbours, each row lying half a cell right of the one above.
    Hex,
    /// Its whole row and column, across holes.
    RowColumn,
    /// Exactly these (row, column) offsets; the pressed cell only as `(0, 0)`.
    Offsets(Vec<(i8, i8)>),
}

impl Pattern {
    /// Every pattern that has a name.
    pub const NAMED: &[Self] =
        &[Self::Plus, Self::X, Self::Square, Self::Knight, Self::Hex, Self::RowColumn];

    /// Its name in a puzzle file; a list of offsets has none.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Self::Plus => Some("plus"),
            Self::X => Some("x"),
            Self::Square => Some("square"),
            Self::Knight => Some("knight"),
            Self::Hex => Some("hex"),
            Self::RowColumn => Some("row-column"),
            Self::Offsets(_) => None,
        }
    }

    /// The pattern with this name in a puzzle file.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|pattern| pattern.name() == Some(name)).cloned()
    }

    /// `None` for a pattern whose reach depends on the board.
    #[rustfmt::skip]
    pub(crate) fn offsets(&self) -> Option<&[(i8, i8)]> {
        Some(match self {
            Self::Plus => &[(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)],
            Self::X => &[(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
            Self::Square => &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0), (1, 1)],
            Self::Knight => &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (0, 0), (1, -2), (1, 2), (2, -1), (2, 1)],
            Self::Hex => &[(-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)],
            Self::RowColumn => return None,
            Self::Offsets(offsets) => offsets,
        })
    }
}

/// A board with one piece and one move per cell, both in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    pattern: Pattern,
    wrap: bool,
}

impl Grid {
    /// Checks the size against the limit for the pattern.
    pub fn new(
        rows: usize,
        cols: usize,
        pattern: Pattern,
        wrap: bool,
    ) -> Result<Self, PuzzleError> {
        if rows == 0 || cols == 0 {
            return Err(PuzzleError::NoPieces);
        }
        let near = |distance: i8| (-MAX_OFFSET..=MAX_OFFSET).contains(&distance);
        let offsets = pattern.offsets().unwrap_or_default();
        if let Some(&(row, col)) = offsets.iter().find(|&&(row, col)| !near(row) || !near(col)) {
            return Err(PuzzleError::OffsetTooFar { row: row.into(), col: col.into() });
        }
        let limit = match pattern {
            Pattern::RowColumn => MAX_ROW_COLUMN_SIDE,
            Pattern::Offsets(_) => MAX_IRREGULAR_SIDE,
            _ => MAX_SIDE,
        };
        let pattern = match pattern {
            Pattern::Offsets(offsets) => Pattern::Offsets(in_reading_order(&offsets)),
            named => named,
        };
        let grid = Self { rows, cols, pattern, wrap };
        grid.check_side(limit)?;
        Ok(grid)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// What a press advances. Offsets come once each, in reading order.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// Whether a pattern that leaves one edge comes in at the opposite one.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    pub(crate) fn check_side(&self, limit: usize) -> Result<(), PuzzleError> {
        let Self { rows, cols, .. } = *self;
        if rows.max(cols) > limit {
            return Err(PuzzleError::GridTooLarge { rows, cols, limit });
        }
        Ok(())
    }

    /// The cells that pressing `cell` reaches, holes too, each once.
    pub(crate) fn reach(&self, cell: usize) -> Vec<usize> {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let Some(offsets) = self.pattern.offsets() else {
            let across = (0..self.cols).map(|other| row * self.cols + other);
            let down = (0..self.rows).filter(|&other| other != row);
            return across.chain(down.map(|other| other * self.cols + col)).collect();
        };
        let mut cells = Vec::with_capacity(offsets.len());
        for &(down, right) in offsets {
            if let Some(row) = self.shift(row, down, self.rows)
                && let Some(col) = self.shift(col, right, self.cols)
                && !cells.contains(&(row * self.cols + col))
            {
                cells.push(row * self.cols + col);
            }
        }
        cells
    }

    fn shift(&self, from: usize, by: i8, length: usize) -> Option<usize> {
        if self.wrap {
            Some((from as isize + isize::from(by)).rem_euclid(length as isize) as usize)
        } else {
            from.checked_add_signed(by.into()).filter(|&to| to < length)
        }
    }
}

fn in_reading_order(offsets: &[(i8, i8)]) -> Vec<(i8, i8)> {
    let span = || -MAX_OFFSET..=MAX_OFFSET;
    span()
        .flat_map(|row| span().map(move |col| (row, col)))
        .filter(|offset| offsets.contains(offset))
        .collect()
}
