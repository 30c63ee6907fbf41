//! The hand method, told page by page on the player's own board.

use serde::Serialize;
use solver_core::Puzzle;
use solver_core::hand::{self, HandError, Lookup, Method, Step, TableKind};

use crate::{Arguments, Phrase, Plan, Sentence};

phrases! {
    CHASE: "Chase the colours down", "逐行往下推";
    CHASE_FIRST: "Press each tile of row 2 until the tile above it has its final colour. The circles say how often. Row 1 is then finished.", "点第 2 行的每一格，直到它正上方那格变成最终的颜色，圆圈里是要点的次数。这样第 1 行就完成了。";
    CHASE_REST: "Carry on to the bottom", "一直推到底";
    CHASE_REST_HOW: "Do the same with row 3 to finish row 2, and so on down. Only the bottom row can stay wrong.", "照样用第 3 行弄好第 2 行，一行一行往下。最后只剩最底下一行可能不对。";
    CHASE_AGAIN: "Chase down again", "再往下推一遍";
    CHASE_AGAIN_HOW: "From row 2 down, press each tile until the one above it has its final colour.", "从第 2 行起，每一格都点到它上方那格变成最终的颜色。";
    READ: "Read the bottom row", "读最底下一行";
    READ_HOW: "For each tile, count the steps that it stands past its final colour: {0}.", "数一数每一格比最终的颜色多走了几步：{0}。";
    READ_DIFFERENCE: "Take its left half minus its right half read backwards, mod {1}: {0}. All zeros would mean that it is symmetric.", "用左半边减去倒过来读的右半边，模 {1} 得到 {0}。全是 0 就表示左右对称。";
    READ_HALF: "It is symmetric, so its left half is enough: {0}.", "它左右对称，所以只看左半边：{0}。";
    FULL_TABLE: "What each top tile does", "顶上每一格的作用";
    FULL_TABLE_HOW: "Each line is what one press on that top tile, chased down, adds to the bottom row. The table is the same for every board of this size and number of colours.", "每一行表示：点一下顶上那一格再推到底，最底下一行各加多少。大小和颜色数相同的棋盘都用这张表。";
    SYMMETRISING_TABLE: "The symmetrising table", "对称化表";
    SYMMETRISING_TABLE_HOW: "Each line is what one press on that top tile of the left half, chased down, adds to the difference of the halves.", "每一行表示：点一下顶行左半边的那一格再推到底，两半之差各加多少。";
    MIRROR_TABLE: "The half-size table", "半表";
    MIRROR_TABLE_HOW: "Each line is what one press on that top tile and one on its mirror image, chased down, add to the left half of the bottom row.", "每一行表示：顶上那一格和与它对称的一格各点一下再推到底，底行左半边各加多少。";
    CANCEL: "Cancel what you read", "抵消读到的数";
    CANCEL_HOW: "With line 1 of the table taken x₁ times, line 2 x₂ times and so on, every column comes to 0 mod {0}:", "表的第 1 行用 x₁ 次、第 2 行用 x₂ 次，以此类推，每一列模 {0} 正好都是 0：";
    COMBINATION: "The combination x = {0} does it. Press the top row as its circles say.", "解得 x = {0}。照圆圈里的次数点顶行。";
    NOTHING_TO_CANCEL: "That is all zeros already, so this table is not needed.", "已经全是 0，用不着查这张表。";
    NO_MIRROR: "The shortcut cannot finish this board", "对称法解不完这个棋盘";
    NO_MIRROR_ZEROS: "Once the board is symmetric, the left half of its bottom row reads {0}. But the half-size table is all zeros: pressing in mirror pairs never changes that row.", "弄成左右对称之后，底行左半边是 {0}。可是半表全是 0：对称地点，底行根本不会变。";
    NO_MIRROR_COMBINATION: "Once the board is symmetric, the left half of its bottom row reads {0}, and no combination of the half-size table’s lines cancels that.", "弄成左右对称之后，底行左半边是 {0}，而半表的各行怎么组合都抵消不了它。";
    USE_FULL: "It takes presses that are not symmetric, so the next steps use the full table.", "必须不对称地点才行，所以下面改用完整的表。";
    SOLVED: "Solved by hand", "手算完成";
    AS_FEW: "That took {0} {0|press|presses}, which is the proven fewest.", "一共点了 {0} 下，正好是已证明的最少次数。";
    MORE_THAN_FEWEST: "That took {0} presses, where the proven fewest is {1}.", "一共点了 {0} 下，而已证明最少只要 {1} 下。";
    BESIDE_BEST_FOUND: "That took {0} presses; the best answer found, which is not proven the fewest, takes {1}.", "一共点了 {0} 下；目前找到的最好解法是 {1} 下（未证明最少）。";
    WHY_MORE: "By hand, a tile is often pressed in several steps, and each whole round of its colours is wasted. A board may also have other, shorter solutions.", "手算时同一格常在几步里重复点，每凑满一轮就白点了。棋盘也可能另有更短的解法。";
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LessonPage {
    pub title: Sentence,
    pub blocks: Vec<Block>,
    /// The board to show, and the presses to make on it.
    #[serde(with = "serde_bytes")]
    pub state: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub presses: Vec<u8>,
    pub marks_bottom_row: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Block {
    Words(Sentence),
    /// Lines of figures that line up in a fixed-width font.
    Figures(String),
}

/// `None` unless the puzzle is a plus board without holes or wrapping.
pub fn pages(puzzle: &Puzzle, plan: &Plan, mirror: bool) -> Option<Vec<LessonPage>> {
    let end = puzzle.after(&plan.presses);
    let mut lesson = Lesson { puzzle, cols: puzzle.grid()?.cols(), pages: Vec::new() };
    let method = match mirror.then(|| hand::mirror_method(puzzle, &end)) {
        Some(Ok(method)) => method,
        Some(Err(HandError::MirrorCannotFinish { reading, table })) => {
            let all_zeros = table.iter().flatten().all(|&value| value == 0);
            let why = words(
                if all_zeros { NO_MIRROR_ZEROS } else { NO_MIRROR_COMBINATION },
                &[&spaced(&reading)],
            );
            lesson.add(
                NO_MIRROR,
                vec![why, figures(&table), words(USE_FULL, &[])],
                &values(puzzle.start()),
                &[],
            );
            hand::full_method(puzzle, &end).ok()?
        }
        _ => hand::full_method(puzzle, &end).ok()?,
    };
    lesson.tell(&method)?;
    let verdict = match plan.is_proven() {
        true if method.total() == plan.total() => AS_FEW,
        true => MORE_THAN_FEWEST,
        false => BESIDE_BEST_FOUND,
    };
    let mut comparison = vec![words(verdict, &[&method.total(), &plan.total()])];
    comparison.extend((method.total() > plan.total()).then(|| words(WHY_MORE, &[])));
    lesson.add(SOLVED, comparison, &values(&end), &[]);
    Some(lesson.pages)
}

struct Lesson<'a> {
    puzzle: &'a Puzzle,
    cols: usize,
    pages: Vec<LessonPage>,
}

impl Lesson<'_> {
    fn tell(&mut self, method: &Method) -> Option<()> {
        let (first, later) = method.steps().split_first()?;
        self.first_chase(first)?;
        for step in later {
            match step.lookup() {
                Some(lookup) => self.look_up(step, lookup),
                None if step.total() > 0 => {
                    self.add(
                        CHASE_AGAIN,
                        vec![words(CHASE_AGAIN_HOW, &[])],
                        step.before(),
                        step.presses(),
                    );
                }
                None => {}
            }
        }
        Some(())
    }

    /// The first row of presses has a page to itself, to show the idea.
    fn first_chase(&mut self, step: &Step) -> Option<()> {
        let Some(second_row) = step.presses().get(..2 * self.cols) else { return Some(()) };
        self.add(CHASE, vec![words(CHASE_FIRST, &[])], step.before(), second_row);
        if step.presses().len() > second_row.len() {
            let mut rest = step.presses().to_vec();
            rest[..second_row.len()].fill(0);
            let state = values(&self.puzzle.after(second_row));
            self.add(CHASE_REST, vec![words(CHASE_REST_HOW, &[])], &state, &rest);
        }
        Some(())
    }

    fn look_up(&mut self, step: &Step, lookup: &Lookup) {
        let (states, reading) = (self.puzzle.states(), spaced(lookup.reading()));
        let (title, how, reduction) = match lookup.kind() {
            TableKind::Symmetrising => {
                (SYMMETRISING_TABLE, SYMMETRISING_TABLE_HOW, Some(READ_DIFFERENCE))
            }
            TableKind::Mirror => (MIRROR_TABLE, MIRROR_TABLE_HOW, Some(READ_HALF)),
            _ => (FULL_TABLE, FULL_TABLE_HOW, None),
        };
        let mut read = vec![words(READ_HOW, &[&spaced(lookup.bottom_row())])];
        read.extend(reduction.map(|reduction| words(reduction, &[&reading, &states])));
        let is_clear = lookup.reading().iter().all(|&value| value == 0);
        read.extend(is_clear.then(|| words(NOTHING_TO_CANCEL, &[])));
        self.add(READ, read, step.before(), &[]).marks_bottom_row = true;
        if is_clear {
            return;
        }
        self.add(title, vec![words(how, &[]), figures(lookup.table())], step.before(), &[])
            .marks_bottom_row = true;
        let equations = (0..lookup.reading().len()).map(|column| equation(lookup, column, states));
        let blocks = vec![
            words(COMBINATION, &[&spaced(lookup.combination())]),
            words(CANCEL_HOW, &[&states]),
            Block::Figures(equations.collect()),
        ];
        self.add(CANCEL, blocks, step.before(), step.presses());
    }

    fn add(
        &mut self,
        title: Phrase,
        blocks: Vec<Block>,
        state: &[u8],
        presses: &[u8],
    ) -> &mut LessonPage {
        let mut presses = presses.to_vec();
        presses.resize(state.len(), 0);
        let page = LessonPage {
            title: title.both(&[]),
            blocks,
            state: state.to_vec(),
            presses,
            marks_bottom_row: false,
        };
        self.pages.push_mut(page)
    }
}

fn words(phrase: Phrase, arguments: Arguments) -> Block {
    Block::Words(phrase.both(arguments))
}

fn values(state: &[Option<u8>]) -> Vec<u8> {
    state.iter().flatten().copied().collect()
}

fn spaced(values: &[u8]) -> String {
    values.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

fn figures(table: &[Vec<u8>]) -> Block {
    let width = table.iter().flatten().max().map_or(1, |most| most.to_string().len()) + 1;
    let mut text = String::new();
    for (index, line) in table.iter().enumerate() {
        text += &format!("{:2} │", index + 1);
        text.extend(line.iter().map(|value| format!("{value:width$}")));
        text.push('\n');
    }
    Block::Figures(text)
}

/// "1 + 2x₁ + x₃ ≡ 0 (mod 4)"
fn equation(lookup: &Lookup, column: usize, states: u16) -> String {
    let mut text = lookup.reading()[column].to_string();
    for (index, line) in lookup.table().iter().enumerate() {
        match line[column] {
            0 => continue,
            1 => text += " + x",
            factor => text += &format!(" + {factor}x"),
        }
        let lowered = |digit: u8| char::from_u32(u32::from('₀') + u32::from(digit - b'0'));
        text.extend((index + 1).to_string().bytes().filter_map(lowered));
    }
    format!("{text} ≡ 0 (mod {states})\n")
}

#[cfg(test)]
mod tests;
