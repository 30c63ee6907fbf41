use crate::ReadError;

/// The most rows or columns that a board may have.
pub const MAX_SIDE: usize = 64;
/// The most classes that tiles are sorted into.
pub const MAX_COLOURS: usize = 16;

/// What the player has said about a picture. The default says nothing, and the rest is found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hints {
    pub(crate) corners: Option<[[f32; 2]; 4]>,
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
    pub(crate) colours: Option<usize>,
}

impl Hints {
    /// The board's outer corners as `[x, y]` in the picture's pixels: its top left, top right,
    /// bottom right and bottom left. Any convex shape is straightened, and they may be a little off.
    #[must_use]
    pub fn with_corners(self, corners: [[f32; 2]; 4]) -> Self {
        Self { corners: Some(corners), ..self }
    }

    /// The number of rows.
    #[must_use]
    pub fn with_rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// The number of columns.
    #[must_use]
    pub fn with_cols(self, cols: usize) -> Self {
        Self { cols: Some(cols), ..self }
    }

    /// The number of classes, with missing tiles counting as one. Tiles that look the same are
    /// never split to make up the number, so the board may have fewer.
    #[must_use]
    pub fn with_colours(self, colours: usize) -> Self {
        Self { colours: Some(colours), ..self }
    }

    pub(crate) fn check_counts(&self) -> Result<(), ReadError> {
        let outside = |count: Option<usize>, most| count.filter(|&n| n == 0 || n > most);
        if let Some(found) = outside(self.rows, MAX_SIDE).or(outside(self.cols, MAX_SIDE)) {
            return Err(ReadError::BadSide { found });
        }
        outside(self.colours, MAX_COLOURS)
            .map_or(Ok(()), |found| Err(ReadError::BadColours { found }))
    }

    pub(crate) fn allows(&self, rows: usize, cols: usize) -> bool {
        self.rows.is_none_or(|n| n == rows) && self.cols.is_none_or(|n| n == cols)
    }
}
