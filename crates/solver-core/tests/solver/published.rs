//! Answers that others have published, and puzzles that solvers are known to get wrong.

use serde_json::Value;
use solver_core::format::{ReadOptions, read};
use solver_core::{Goal, Grid, Pattern, Puzzle, first_answer};

use crate::oracle::{checked_solution, checked_witness, finish};

/// The fewest presses for the all-lit n × n board, from n = 1: OEIS A075464.
const ALL_LIT_TOTALS: [u32; 32] = [
    1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245, 276,
    231, 270, 353, 356, 405, 416, 345, 376, 553, 428,
];
/// The nullity of its matrix: OEIS A159257.
const NULLITIES: [u32; 32] = [
    0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0, 0, 0, 14, 4, 0, 0, 0, 0, 10, 20,
    0, 20,
];

fn all_lit(side: usize) -> Puzzle {
    let grid = Grid::new(side, side, Pattern::Plus, false).unwrap();
    Puzzle::on_grid(2, grid, vec![Some(1); side * side], Goal::Value(0)).unwrap()
}

#[test]
fn all_lit_boards_have_the_published_totals_and_nullities() {
    for (side, (total, nullity)) in (1..).zip(ALL_LIT_TOTALS.into_iter().zip(NULLITIES)) {
        let puzzle = all_lit(side);
        let solution = checked_solution(&puzzle, finish(&puzzle, u64::MAX));
        assert_eq!((solution.total(), solution.is_proven()), (total, true), "side {side}");
        let count = Vec::from_iter((nullity > 0).then_some((2, nullity)));
        assert_eq!(solution.solution_count(), Some(&count[..]), "side {side}");
    }
}

#[test]
fn known_puzzles_have_their_known_answers() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("known_answers.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let reading = read(case["puzzle"].to_string().as_bytes(), &ReadOptions::default()).unwrap();
        let (puzzle, name) = (reading.puzzle(), &case["name"]);
        let answer = first_answer(puzzle);
        assert_eq!(answer, finish(puzzle, 1), "{name}");
        let Some(total) = case["total"].as_u64() else {
            checked_witness(puzzle, answer);
            continue;
        };
        let solution = checked_solution(puzzle, answer);
        assert_eq!((solution.total().into(), solution.is_proven()), (total, true), "{name}");
        if let Some(presses) = case.get("presses") {
            assert_eq!(&Value::from(solution.presses()), presses, "{name}");
        }
    }
}
