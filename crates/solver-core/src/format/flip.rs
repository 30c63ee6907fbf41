//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, in hex digits.

use super::draft::{Draft, Rules};
use super::{ReadError, number};
use crate::puzzle::limits::MAX_LISTED;
use crate::{Goal, Kind, Look, PuzzleError};

#[derive(PartialEq)]
pub(super) struct GameId<'a> {
    width: usize,
    height: usize,
    matrix: &'a str,
    grid: &'a str,
}

/// Each ID in `text`, which may be a sentence or the game's own address.
pub(super) fn find(text: &str) -> impl Iterator<Item = GameId<'_>> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ':' | ','));
    words.filter_map(|word| {
        let (head, fields) = word.trim_end_matches([':', ',']).rsplit_once(':')?;
        let size = head.rsplit([':', ',']).next()?;
        let size = size.strip_suffix(['c', 'r', 'C', 'R']).unwrap_or(size);
        let (width, height) = size.split_once(['x', 'X'])?;
        let (matrix, grid) = fields.split_once(',').unwrap_or((fields, ""));
        Some(GameId { width: number::size(width)?, height: number::size(height)?, matrix, grid })
    })
}

impl GameId<'_> {
    pub fn read(&self) -> Result<Draft, ReadError> {
        let (pieces, limit) = (self.width.saturating_mul(self.height), MAX_LISTED);
        if pieces == 0 {
            return Err(PuzzleError::NoPieces.into());
        }
        if pieces > limit {
            return Err(PuzzleError::TooManyPieces { pieces, limit }.into());
        }
        let matrix = bits("matrix", self.matrix, pieces * pieces)?;
        let widen = |flips: &[u8]| Some(flips.iter().copied().map(i64::from).collect());
        Ok(Draft {
            states: 2,
            rules: Rules::Listed(matrix.chunks(pieces).map(widen).collect()),
            start: bits("grid", self.grid, pieces)?.into_iter().map(Some).collect(),
            goal: Goal::Value(0),
            look: Look { kind: Some(Kind::Tiles), columns: Some(self.width), ..Look::default() },
        })
    }
}

/// `count` bits, most significant first, without the padding after them.
fn bits(part: &'static str, hex: &str, count: usize) -> Result<Vec<u8>, ReadError> {
    if let Some((position, found)) = hex.char_indices().find(|(_, c)| !c.is_ascii_hexdigit()) {
        return Err(ReadError::FlipDigit { part, position, found });
    }
    let (found, expected) = (hex.len(), count.div_ceil(4));
    if found != expected {
        return Err(ReadError::FlipLength { part, found, expected });
    }
    let digits = hex.chars().filter_map(|digit| digit.to_digit(16));
    let bits = digits.flat_map(|digit| [3, 2, 1, 0].map(|place| (digit >> place & 1) as u8));
    Ok(bits.take(count).collect())
}
