//! Why some text is no puzzle, in the player's two languages.

use solver_core::PuzzleError;
use solver_core::format::link::LinkError;
use solver_core::format::{Expected, ReadError};

use crate::{Language, Phrase, Sentence};

phrases! {
    SKIPPED: "Skipped as a title: “{0}”", "已当作标题跳过：“{0}”";
    UNREADABLE: "This is no puzzle that the page can read.", "这不是网页能读的谜题。";
    TOO_LONG: "The text is past the limit of {0} MiB.", "内容超过了 {0} MiB 的上限。";
    ENCODING: "This is not text in UTF-8, UTF-16 or GBK.", "这不是 UTF-8、UTF-16 或 GBK 编码的文字。";
    EMPTY: "The text is empty: there is no board in it.", "内容是空的，没有棋盘。";
    SEVERAL: "The text holds more than one puzzle; give one at a time.", "里面有不止一个谜题，请一次只放一个。";
    NEEDS_STATES: "Choose the number of colours first: it is never guessed.", "请先填一共有几种颜色。";
    EMPTY_CELL: "Row {0}, column {1} is empty.", "第 {0} 行第 {1} 列是空的。";
    BAD_CELL: "Row {0}, column {1} has “{2}”, which is not a whole number or does not fit the other cells.", "第 {0} 行第 {1} 列的“{2}”不是整数，或和其他格子的写法不一致。";
    CELL_RANGE: "Row {0}, column {1} has {2}, but with {3} states the values run from 0 to {4}.", "第 {0} 行第 {1} 列是 {2}，但一共 {3} 种状态，只能填 0 到 {4}。";
    ROW_LENGTH: "Row {0} has {1} {1|value|values} where it needs {2}.", "第 {0} 行有 {1} 个值，应该是 {2} 个。";
    NEEDS_SEPARATORS: "Row {0} is ambiguous: above ten states, values need separators such as spaces.", "第 {0} 行有歧义：超过十种状态时，数字之间要用空格等隔开。";
    SIZE_LINE: "The first line gives the size as {0} × {1}, but the board is {2} × {3}.", "第一行写的大小是 {0} × {1}，棋盘却是 {2} × {3}。";
    FLIP_LENGTH: "The Flip ID’s {0} has {1} hex digits, and its size needs {2}.", "Flip ID 的 {0} 部分有 {1} 位，按它的大小应该是 {2} 位。";
    FLIP_DIGIT: "The Flip ID’s {0} has “{2}” at position {1}, which is no hex digit.", "Flip ID 的 {0} 部分第 {1} 位“{2}”不是十六进制数字。";
    JSON: "The puzzle file is not valid JSON at line {0}, column {1}.", "谜题文件第 {0} 行第 {1} 列不是有效的 JSON。";
    NEWER: "This has format {0}; update Lockstep to open it.", "这是第 {0} 版格式，请更新 Lockstep 后再打开。";
    UNKNOWN_FIELD: "Line {0} has an unknown field “{1}”.", "第 {0} 行有不认识的字段“{1}”。";
    REPEATED_FIELD: "Line {0} gives the field “{1}” again.", "第 {0} 行重复了字段“{1}”。";
    MISSING_FIELD: "The puzzle file lacks the field “{0}”.", "谜题文件缺少字段“{0}”。";
    MOVES_OR_GRID: "A puzzle file needs either “moves” or “grid”, and not both.", "谜题文件里 moves 和 grid 必须有且只有一个。";
    BAD_FIELD: "At line {0}, {1} is {2}; it must be {3}.", "第 {0} 行的 {1} 是 {2}，应该是{3}。";
    A_NUMBER: "a whole number within that field’s range", "该字段范围内的整数";
    A_LIST: "a list", "列表";
    A_PAIR: "a [row, column] pair", "一对 [行, 列]";
    AN_OBJECT: "an object", "对象";
    A_TEXT: "text in quotes", "带引号的文字";
    A_FLAG: "true or false", " true 或 false";
    A_GOAL: "a whole number, \"same\" or a list", "整数、\"same\" 或列表";
    A_PATTERN: "plus, x, square, knight, hex, row-column or a list of offsets", " plus、x、square、knight、hex、row-column 或偏移列表";
    A_COLOUR: "a colour such as \"#ff8800\"", "形如 \"#ff8800\" 的颜色";
    LINK_HOME: "This link holds no puzzle.", "这个链接里没有谜题。";
    LINK_DAMAGED: "The link is damaged: it was cut short, or a character was changed.", "链接已损坏：可能被截断，或有字符被改动。";
    LINK_UNKNOWN: "The link names a puzzle “{0}”, and none is called that.", "链接里的谜题“{0}”不存在。";
    STATES: "“states” is {0}; it must be from 2 to 256.", "states 是 {0}，应该在 2 到 256 之间。";
    NO_PIECES: "A puzzle needs at least one piece.", "谜题至少要有一个部件。";
    TOO_MANY_PIECES: "{0} pieces are more than the limit of {1}.", "{0} 个部件超过了 {1} 个的上限。";
    TOO_MANY_MOVES: "{0} moves are more than the limit of {1}.", "{0} 种操作超过了 {1} 种的上限。";
    GRID_TOO_LARGE: "{0} × {1} is past the limit of {2} × {2} for this kind of board.", "{0} × {1} 超过了这种棋盘 {2} × {2} 的上限。";
    OFFSET_TOO_FAR: "The offset [{0}, {1}] is past the limit of ±3.", "偏移 [{0}, {1}] 超过了 ±3 的上限。";
    MOVE_LENGTH: "Move {0} has {1} {1|step|steps} for {2} pieces.", "第 {0} 种操作有 {1} 个数，部件却有 {2} 个。";
    LIST_LENGTH: "“{0}” has {1} {1|value|values} for {2} pieces.", "{0} 有 {1} 个值，部件却有 {2} 个。";
    LIST_VALUE: "“{0}” has {2} at piece {1}; values run from 0 to {3}.", "{0} 的第 {1} 个值是 {2}，只能填 0 到 {3}。";
    GOAL_VALUE: "“goal” is {0}; values run from 0 to {1}.", "goal 是 {0}，只能填 0 到 {1}。";
    HOLE_OUTSIDE_GRID: "Piece {0} is a hole, but only a grid can have holes.", "第 {0} 个是空位，但只有棋盘才能有空位。";
    LOOK: "look.{0} does not fit the puzzle.", "look.{0} 和这个谜题对不上。";
}

pub fn skipped(title: &str) -> Sentence {
    const MOST_CHARACTERS: usize = 80;
    let mut quoted: String = title.chars().take(MOST_CHARACTERS).collect();
    if quoted.len() < title.len() {
        quoted.push('…');
    }
    SKIPPED.both(&[&quoted])
}

#[rustfmt::skip]
pub fn read_error(error: &ReadError) -> Sentence {
    match error {
        ReadError::TooLong { limit } => TOO_LONG.both(&[&(limit >> 20)]),
        ReadError::Encoding => ENCODING.both(&[]),
        ReadError::Empty => EMPTY.both(&[]),
        ReadError::SeveralPuzzles => SEVERAL.both(&[]),
        ReadError::NeedsStates => NEEDS_STATES.both(&[]),
        ReadError::BadCell { row, col, text } if text.is_empty() => EMPTY_CELL.both(&[&(row + 1), &(col + 1)]),
        ReadError::BadCell { row, col, text } => BAD_CELL.both(&[&(row + 1), &(col + 1), text]),
        ReadError::CellRange { row, col, text, states } => CELL_RANGE.both(&[&(row + 1), &(col + 1), text, states, &(states - 1)]),
        ReadError::RowLength { row, found, expected } => ROW_LENGTH.both(&[&(row + 1), found, expected]),
        ReadError::NeedsSeparators { row } => NEEDS_SEPARATORS.both(&[&(row + 1)]),
        ReadError::SizeLine { rows, cols, found_rows, found_cols } => SIZE_LINE.both(&[rows, cols, found_rows, found_cols]),
        ReadError::FlipLength { part, found, expected } => FLIP_LENGTH.both(&[part, found, expected]),
        ReadError::FlipDigit { part, position, found } => FLIP_DIGIT.both(&[part, &(position + 1), found]),
        ReadError::Json { line, col } => JSON.both(&[&(line + 1), &(col + 1)]),
        ReadError::Newer { version } => NEWER.both(&[version]),
        ReadError::UnknownField { field, line } => UNKNOWN_FIELD.both(&[&(line + 1), field]),
        ReadError::RepeatedField { field, line } => REPEATED_FIELD.both(&[&(line + 1), field]),
        ReadError::MissingField { field } => MISSING_FIELD.both(&[field]),
        ReadError::MovesOrGrid => MOVES_OR_GRID.both(&[]),
        ReadError::BadField { field, line, text, expected } => [Language::English, Language::Chinese]
            .map(|language| language.fill(BAD_FIELD, &[&(line + 1), field, text, &language.say(wanted(*expected))])),
        ReadError::Link(LinkError::Home) => LINK_HOME.both(&[]),
        ReadError::Link(LinkError::UnknownRule { id }) => LINK_UNKNOWN.both(&[id]),
        ReadError::Link(LinkError::Newer { version }) => NEWER.both(&[version]),
        ReadError::Link(_) => LINK_DAMAGED.both(&[]),
        ReadError::Puzzle(error) => puzzle_error(error),
        _ => UNREADABLE.both(&[]),
    }
}

fn wanted(expected: Expected) -> Phrase {
    match expected {
        Expected::List => A_LIST,
        Expected::Pair => A_PAIR,
        Expected::Object => AN_OBJECT,
        Expected::Text => A_TEXT,
        Expected::Flag => A_FLAG,
        Expected::Goal => A_GOAL,
        Expected::Pattern => A_PATTERN,
        Expected::Colour => A_COLOUR,
        _ => A_NUMBER,
    }
}

#[rustfmt::skip]
fn puzzle_error(error: &PuzzleError) -> Sentence {
    match error {
        PuzzleError::States { states } => STATES.both(&[states]),
        PuzzleError::NoPieces => NO_PIECES.both(&[]),
        PuzzleError::TooManyPieces { pieces, limit } => TOO_MANY_PIECES.both(&[pieces, limit]),
        PuzzleError::TooManyMoves { moves, limit } => TOO_MANY_MOVES.both(&[moves, limit]),
        PuzzleError::GridTooLarge { rows, cols, limit } => GRID_TOO_LARGE.both(&[rows, cols, limit]),
        PuzzleError::OffsetTooFar { row, col } => OFFSET_TOO_FAR.both(&[row, col]),
        PuzzleError::MoveLength { index, found, expected } => MOVE_LENGTH.both(&[&(index + 1), found, expected]),
        PuzzleError::StartLength { found, expected } => LIST_LENGTH.both(&[&"start", found, expected]),
        PuzzleError::GoalLength { found, expected } => LIST_LENGTH.both(&[&"goal", found, expected]),
        PuzzleError::StartValue { piece, value, states } => LIST_VALUE.both(&[&"start", &(piece + 1), value, &(states - 1)]),
        PuzzleError::GoalValue { piece: Some(piece), value, states } => LIST_VALUE.both(&[&"goal", &(piece + 1), value, &(states - 1)]),
        PuzzleError::GoalValue { value, states, .. } => GOAL_VALUE.both(&[value, &(states - 1)]),
        PuzzleError::HoleOutsideGrid { piece } => HOLE_OUTSIDE_GRID.both(&[&(piece + 1)]),
        PuzzleError::Look { field } => LOOK.both(&[field]),
        _ => UNREADABLE.both(&[]),
    }
}
