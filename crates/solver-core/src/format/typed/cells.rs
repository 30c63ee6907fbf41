//! The value that each cell of a typed board stands for.

use super::rows;
use crate::format::error::excerpt;
use crate::format::number::whole_number;
use crate::format::{Colour, ReadError, ReadOptions};

const HOLE: &str = "null";
const USUAL_ORDER: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Blue, Colour::Green];
const COLOUR_NAMES: [(Colour, &[&str]); 4] = [
    (Colour::Red, &["红", "紅", "red", "r", "🟥", "🔴"]),
    (Colour::Yellow, &["黄", "黃", "yellow", "y", "🟨", "🟡"]),
    (Colour::Blue, &["蓝", "藍", "兰", "blue", "b", "🟦", "🔵"]),
    (Colour::Green, &["绿", "綠", "green", "g", "🟩", "🟢"]),
];

/// A board keeps to one notation, so that a stray `b` among digits is no blue.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Symbols,
    Colours,
    Numbers,
}

impl Notation {
    fn of(cell: &str) -> Option<Self> {
        match cell {
            "#" | "." => Some(Self::Symbols),
            _ if whole_number(cell).is_some() => Some(Self::Numbers),
            _ => colour(cell).map(|_| Self::Colours),
        }
    }

    /// The commonest, judged by enough cells to outvote any slip.
    fn of_board(rows: &[&str]) -> Self {
        const SAMPLE: usize = 64;
        let cells = rows.iter().flat_map(|row| rows::cells(row));
        let sample: Vec<_> = cells.take(SAMPLE).filter_map(Self::of).collect();
        let votes = |notation: &Self| sample.iter().filter(|&other| other == notation).count();
        let all = [Self::Symbols, Self::Colours, Self::Numbers];
        all.into_iter().max_by_key(votes).unwrap_or(Self::Numbers)
    }
}

pub(super) struct Board {
    pub values: Vec<Option<u8>>,
    /// The number of values in each row.
    pub lengths: Vec<usize>,
}

impl Board {
    /// The length of every row. Otherwise blames a row that differs from most.
    pub fn width(&self) -> Result<usize, ReadError> {
        let first = self.lengths.first().copied().unwrap_or_default();
        let Some(&other) = self.lengths.iter().find(|&&length| length != first) else {
            return Ok(first);
        };
        let count = |wanted| self.lengths.iter().filter(|&&length| length == wanted).count();
        let expected = if count(other) > count(first) { other } else { first };
        let row = self.lengths.iter().take_while(|&&length| length == expected).count();
        Err(ReadError::RowLength { row, found: self.lengths[row], expected })
    }
}

pub(super) fn read(rows: &[&str], states: u16, options: &ReadOptions) -> Result<Board, ReadError> {
    let notation = Notation::of_board(rows);
    let order = options.colour_order.as_deref().unwrap_or(&USUAL_ORDER);
    let mut board = Board { values: Vec::new(), lengths: Vec::new() };
    for (row, text) in rows.iter().enumerate() {
        let cells = rows::cells(text);
        let are_digits = cells.iter().all(|cell| Notation::of(cell) == Some(Notation::Numbers));
        if states > 10 && cells.len() > 1 && are_digits && rows::is_packed(text) {
            return Err(ReadError::NeedsSeparators { row });
        }
        for (col, &cell) in cells.iter().enumerate() {
            if cell == HOLE {
                board.values.push(None);
                continue;
            }
            if Notation::of(cell) != Some(notation) {
                return Err(ReadError::BadCell { row, col, text: excerpt(cell) });
            }
            let value = value(cell, states, order);
            let error = || ReadError::CellRange { row, col, text: excerpt(cell), states };
            board.values.push(Some(value.ok_or_else(error)?));
        }
        board.lengths.push(cells.len());
    }
    Ok(board)
}

/// `None` for a value that is not below `states`.
fn value(cell: &str, states: u16, order: &[Colour]) -> Option<u8> {
    // `03` may be padded to line up with `11`. With fewer states it is two values run together.
    let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
    let value = match cell {
        "#" => 1,
        "." => 0,
        _ if digits > (states - 1).ilog10() as usize + 1 => return None,
        _ => match colour(cell) {
            Some(colour) => order.iter().position(|&other| other == colour)? as i64,
            None => whole_number(cell)?,
        },
    };
    u8::try_from(value).ok().filter(|&value| u16::from(value) < states)
}

fn colour(cell: &str) -> Option<Colour> {
    let cell = cell.strip_suffix('色').unwrap_or(cell);
    let is_named = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(cell));
    COLOUR_NAMES.iter().find(|(_, names)| is_named(names)).map(|&(colour, _)| colour)
}

/// Whether `word` names one cell, as `red` does.
pub(super) fn is_one_name(word: &str) -> bool {
    word == HOLE || colour(word).is_some()
}

/// Whether `cell` could be a value of some board.
pub(super) fn is_value(cell: &str) -> bool {
    cell == HOLE || Notation::of(cell).is_some()
}
