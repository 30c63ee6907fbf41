//! Why some text is no puzzle. The English is the parser's own.

use lockstep_worker::Sentence;
use solver_core::PuzzleError;
use solver_core::format::link::LinkError;
use solver_core::format::{Expected, ReadError};

pub fn skipped(title: &str) -> Sentence {
    const MOST_CHARACTERS: usize = 80;
    let mut quoted: String = title.chars().take(MOST_CHARACTERS).collect();
    if quoted.len() < title.len() {
        quoted.push('…');
    }
    [format!("Skipped as a title: “{quoted}”"), format!("已当作标题跳过：“{quoted}”")]
}

pub fn read_error(error: &ReadError) -> Sentence {
    let english = match error {
        ReadError::NeedsStates => "choose the number of colours first: it is never guessed".into(),
        error => error.to_string(),
    };
    let chinese = read_error_in_chinese(error).unwrap_or_else(|| format!("读不了：{english}"));
    // A sentence that starts with a field's name keeps that name as it is.
    let mut english = format!("{english}.");
    if let Some(first) =
        english.get_mut(..1).filter(|_| !matches!(error, ReadError::BadField { .. }))
    {
        first.make_ascii_uppercase();
    }
    [english, format!("{chinese}。")]
}

/// `None` only for an error that is newer than this file.
fn read_error_in_chinese(error: &ReadError) -> Option<String> {
    let cell = |row: &usize, col: &usize| format!("第 {} 行第 {} 列", row + 1, col + 1);
    let flip_part = |part: &str| if part == "matrix" { "矩阵部分" } else { "棋盘部分" };
    Some(match error {
        ReadError::TooLong { limit } => format!("内容超过了 {} MiB 的上限", limit >> 20),
        ReadError::Encoding => "这不是 UTF-8、UTF-16 或 GBK 编码的文字".into(),
        ReadError::Empty => "内容是空的，没有棋盘".into(),
        ReadError::SeveralPuzzles => "里面有不止一个谜题，请一次只放一个".into(),
        ReadError::NeedsStates => "请先选好颜色数，这个没法猜".into(),
        ReadError::NotAGrid => "这个谜题不是棋盘，不能设置带动方式或边缘相连".into(),
        ReadError::BadCell { row, col, text } if text.is_empty() => {
            format!("{}是空的", cell(row, col))
        }
        ReadError::BadCell { row, col, text } => {
            format!("{}的“{text}”不是整数，或和其他格子的写法不一致", cell(row, col))
        }
        ReadError::CellRange { row, col, text, states } => {
            format!(
                "{}的 {text} 不在 0 到 {} 之间：一共只有 {states} 种状态",
                cell(row, col),
                states - 1
            )
        }
        ReadError::RowLength { row, found, expected } => {
            format!("第 {} 行有 {found} 个，应该是 {expected} 个", row + 1)
        }
        ReadError::NeedsSeparators { row } => {
            format!("第 {} 行有歧义：超过十种状态时，数字之间要用空格等隔开", row + 1)
        }
        ReadError::SizeLine { rows, cols, found_rows, found_cols } => {
            format!("第一行写的大小是 {rows} × {cols}，棋盘却是 {found_rows} × {found_cols}")
        }
        ReadError::FlipLength { part, found, expected } => {
            format!("Flip ID 的{}有 {found} 位，按它的大小应该是 {expected} 位", flip_part(part))
        }
        ReadError::FlipDigit { part, position, found } => {
            format!("Flip ID {}的第 {} 位“{found}”不是十六进制数字", flip_part(part), position + 1)
        }
        ReadError::Json { line, col } => format!("谜题文件{}不是有效的 JSON", cell(line, col)),
        ReadError::Newer { version } => {
            format!("谜题文件是第 {version} 版，请更新 Lockstep 后再打开")
        }
        ReadError::UnknownField { field, line } => {
            format!("第 {} 行有不认识的字段“{field}”", line + 1)
        }
        ReadError::RepeatedField { field, line } => {
            format!("第 {} 行重复了字段“{field}”", line + 1)
        }
        ReadError::MissingField { field } => format!("谜题文件缺少字段“{field}”"),
        ReadError::MovesOrGrid => "谜题文件里 moves 和 grid 必须有且只有一个".into(),
        ReadError::BadField { field, line, text, expected } => {
            format!(
                "第 {} 行的 {field} 是 {text}，应该是{}",
                line + 1,
                expected_in_chinese(*expected)?
            )
        }
        ReadError::Link(LinkError::Home) => "这个链接里没有谜题".into(),
        ReadError::Link(LinkError::Damaged) => "链接已损坏：可能被截断，或有字符被改动".into(),
        ReadError::Link(LinkError::UnknownRule { id }) => format!("链接里的谜题“{id}”不存在"),
        ReadError::Link(LinkError::Newer { version }) => {
            format!("链接是第 {version} 版格式，请更新 Lockstep")
        }
        ReadError::Puzzle(error) => puzzle_error_in_chinese(error)?,
        _ => return None,
    })
}

fn expected_in_chinese(expected: Expected) -> Option<&'static str> {
    Some(match expected {
        Expected::Number => "该字段范围内的整数",
        Expected::List => "列表",
        Expected::Pair => "一对 [行, 列]",
        Expected::Object => "对象",
        Expected::Text => "带引号的文字",
        Expected::Flag => " true 或 false",
        Expected::Goal => "整数、\"same\" 或列表",
        Expected::Pattern => " plus、x、square、knight、hex、row-column 之一，或偏移列表",
        Expected::Colour => "形如 \"#ff8800\" 的颜色",
        _ => return None,
    })
}

fn puzzle_error_in_chinese(error: &PuzzleError) -> Option<String> {
    let out_of_range = |field: &str, piece: Option<usize>, value: &i64, states: &u16| {
        let place = piece.map_or_else(String::new, |piece| format!("的第 {} 个值", piece + 1));
        format!("{field} {place}是 {value}，应该在 0 到 {} 之间", states - 1)
    };
    Some(match error {
        PuzzleError::States { states } => format!("states 是 {states}，应该在 2 到 256 之间"),
        PuzzleError::NoPieces => "谜题至少要有一个部件".into(),
        PuzzleError::TooManyPieces { pieces, limit } => {
            format!("{pieces} 个部件超过了 {limit} 个的上限")
        }
        PuzzleError::TooManyMoves { moves, limit } => {
            format!("{moves} 种操作超过了 {limit} 种的上限")
        }
        PuzzleError::GridTooLarge { rows, cols, limit } => {
            format!("{rows} × {cols} 超过了这种棋盘 {limit} × {limit} 的上限")
        }
        PuzzleError::OffsetTooFar { row, col } => format!("偏移 [{row}, {col}] 超过了 ±3 的上限"),
        PuzzleError::MoveLength { index, found, expected } => {
            format!("第 {} 种操作有 {found} 个数，部件却有 {expected} 个", index + 1)
        }
        PuzzleError::StartLength { found, expected } => {
            format!("初始状态有 {found} 个值，应该是 {expected} 个")
        }
        PuzzleError::GoalLength { found, expected } => {
            format!("目标有 {found} 个值，应该是 {expected} 个")
        }
        PuzzleError::StartValue { piece, value, states } => {
            out_of_range("start", Some(*piece), value, states)
        }
        PuzzleError::GoalValue { piece, value, states } => {
            out_of_range("goal", *piece, value, states)
        }
        PuzzleError::HoleOutsideGrid { piece } => {
            format!("第 {} 个是空位，但只有棋盘才能有空位", piece + 1)
        }
        PuzzleError::Look { field } => format!("look.{field} 和这个谜题对不上"),
        _ => return None,
    })
}
