use crate::{MAX_COLOURS, MAX_PIXELS, MAX_SIDE};

/// Why a picture gave no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The picture has more than [`MAX_PIXELS`] pixels.
    #[error("the picture is {width} × {height} pixels; the limit is {} megapixels", MAX_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    /// The picture is too small or too narrow to show a board.
    #[error("the picture is {width} × {height} pixels, too small to show a board")]
    TooSmall { width: u32, height: u32 },
    /// The pixels are not four bytes each for the stated size.
    #[error("the picture needs {expected} bytes of RGBA, but has {found}")]
    WrongLength { expected: usize, found: usize },
    /// Nothing in the picture looks like a board. Given corners always yield one.
    #[error("no board of coloured tiles was found in the picture")]
    NoBoard,
    /// The corners cross, cave in, nearly coincide or lie far outside the picture.
    #[error("the corners do not enclose a convex area of the picture")]
    BadCorners,
    /// The rows or columns asked for are not from 1 to [`MAX_SIDE`].
    #[error("a board has 1 to {MAX_SIDE} rows and columns, not {found}")]
    BadSide { found: usize },
    /// The colours asked for are not from 1 to [`MAX_COLOURS`].
    #[error("a picture can be sorted into 1 to {MAX_COLOURS} colours, not {found}")]
    BadColours { found: usize },
}
