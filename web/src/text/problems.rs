//! Why a link or a board cannot be opened.

use lockstep_jobs::Sentence;
use solver_core::PuzzleError;
use solver_core::format::link::LinkError;

lockstep_jobs::phrases! {
    CANNOT_OPEN: "This cannot be opened", "打不开";
    LINK_DAMAGED: "The link is damaged: it was cut short, or a character was changed. Ask for it again, and copy all of it.", "链接已损坏：可能被截断，或有字符被改动。请让对方重发，并完整复制。";
    LINK_NEWER: "The link has format {0}, which is newer than this copy of Lockstep. Go online and update the page.", "这个链接是第 {0} 版格式，比当前的 Lockstep 新。请联网更新页面。";
    LINK_UNKNOWN: "The link names a puzzle “{0}”, and none is called that.", "链接里的谜题“{0}”不存在。";
    GRID_TOO_LARGE: "{0} × {1} is past the limit of {2} × {2} for this kind of board.", "{0} × {1} 超过了这种棋盘 {2} × {2} 的上限。";
    PAST_PAGE_GRID: "The board is {0} × {1}, and the page’s limit is {2} × {2}. The command line takes larger ones.", "棋盘是 {0} × {1}，网页的上限是 {2} × {2}。更大的请用命令行版。";
    PAST_PAGE_LISTED: "The puzzle has {0} moves on {1} pieces, and the page’s limit is {2} of each. The command line takes more.", "这个谜题有 {0} 种操作、{1} 个部件，网页的上限各是 {2}。更多的请用命令行版。";
    TOO_MANY: "The puzzle lists {0} moves or pieces, and the limit is {1}.", "谜题列出了 {0} 种操作或部件，上限是 {1}。";
    NO_PIECES: "A puzzle needs at least one piece that is not a hole.", "至少要留一个不是空位的格子。";
    ALL_PUZZLES: "See all puzzles", "看看全部谜题";
}

/// Words the errors that a link or a change of shape can have.
pub fn puzzle_error(error: &PuzzleError) -> Sentence {
    match error {
        PuzzleError::GridTooLarge { rows, cols, limit } => {
            GRID_TOO_LARGE.both(&[rows, cols, limit])
        }
        PuzzleError::TooManyPieces { pieces: count, limit }
        | PuzzleError::TooManyMoves { moves: count, limit } => TOO_MANY.both(&[count, limit]),
        PuzzleError::NoPieces => NO_PIECES.both(&[]),
        _ => LINK_DAMAGED.both(&[]),
    }
}

pub fn link_error(error: &LinkError) -> Sentence {
    match error {
        LinkError::Newer { version } => LINK_NEWER.both(&[version]),
        LinkError::UnknownRule { id } => LINK_UNKNOWN.both(&[id]),
        LinkError::Puzzle(error) => puzzle_error(error),
        _ => LINK_DAMAGED.both(&[]),
    }
}
