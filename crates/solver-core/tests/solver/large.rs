//! Puzzles past brute force, judged by certificates and by answers that were planted.

use fastrand::Rng;
use solver_core::{Answer, Goal, Grid, Pattern, Puzzle, Search, first_answer, repairs};

use crate::oracle::{checked_solution, checked_witness, finish, shuffled};

fn blank(rows: usize, cols: usize, states: usize, pattern: Pattern, wrap: bool) -> Puzzle {
    let grid = Grid::new(rows, cols, pattern, wrap).unwrap();
    Puzzle::on_grid(states, grid, vec![Some(0); rows * cols], Goal::Value(0)).unwrap()
}

fn raised(puzzle: &Puzzle, piece: usize) -> Puzzle {
    let mut start = puzzle.start().to_vec();
    start[piece] = start[piece].map(|value| ((u16::from(value) + 1) % puzzle.states()) as u8);
    puzzle.clone().with_start(start).unwrap()
}

fn zeros_with_gaps(random: &mut Rng, length: usize, percent: u8) -> Vec<Option<u8>> {
    (0..length).map(|_| (random.u8(..100) >= percent).then_some(0)).collect()
}

/// A solvable start must be solved, and one a step off it solved or refuted.
fn assert_answered(solved: Puzzle) {
    let puzzle = shuffled(solved, 1);
    checked_solution(&puzzle, first_answer(&puzzle));
    let puzzle = raised(&puzzle, puzzle.piece_count() / 3);
    match first_answer(&puzzle) {
        answer @ Answer::Solved(_) => drop(checked_solution(&puzzle, answer)),
        answer => drop(checked_witness(&puzzle, answer)),
    }
}

#[test]
fn every_pattern_is_answered_for_every_shape_of_k() {
    let mut random = Rng::with_seed(1);
    for pattern in Pattern::NAMED {
        for states in [2, 12, 49, 64, 81, 210, 251, 256] {
            let (rows, cols) = (random.usize(9..=20), random.usize(9..=20));
            let solved = blank(rows, cols, states, pattern.clone(), random.bool());
            let gaps = zeros_with_gaps(&mut random, rows * cols, 20);
            assert_answered(solved.clone().with_goal(Goal::Same).unwrap());
            assert_answered(solved.clone().with_goal(Goal::Each(gaps.clone())).unwrap());
            assert_answered(solved.with_start(gaps).unwrap());
        }
    }
}

#[test]
fn the_largest_boards_are_answered() {
    assert_answered(blank(256, 256, 256, Pattern::Plus, false));
    assert_answered(blank(255, 255, 6, Pattern::Plus, true).with_goal(Goal::Same).unwrap());
    assert_answered(blank(32, 31, 30, Pattern::RowColumn, false));
}

#[test]
fn a_short_answer_among_too_many_is_found_and_proven() {
    for (side, states) in [(61, 2), (79, 2), (61, 4), (53, 3)] {
        let solved = blank(side, side, states, Pattern::Plus, false);
        let mut presses = vec![0; side * side];
        presses[..30].fill(states as u8 - 1);
        Rng::with_seed(1).shuffle(&mut presses);
        let puzzle = solved.clone().with_start(solved.after(&presses)).unwrap();
        let solution = checked_solution(&puzzle, finish(&puzzle, u64::MAX));
        assert_eq!((solution.total(), solution.is_proven()), (30, true), "{side}, {states}");
    }
}

/// Transposing changes the kernel's basis and the sweep's order, but not the fewest presses.
#[test]
fn a_board_and_its_transpose_take_equally_many_presses() {
    let mut random = Rng::with_seed(2);
    for (rows, cols, states, percent) in
        [(5, 40, 2, 30), (6, 7, 4, 30), (9, 10, 3, 15), (4, 9, 6, 25)]
    {
        let goal = zeros_with_gaps(&mut random, rows * cols, percent);
        let solved = blank(rows, cols, states, Pattern::Plus, false);
        let puzzle = shuffled(solved.with_goal(Goal::Each(goal.clone())).unwrap(), 3);
        let flip = |cells: &[Option<u8>]| {
            (0..rows * cols).map(|at| cells[at % rows * cols + at / rows]).collect()
        };
        let grid = Grid::new(cols, rows, Pattern::Plus, false).unwrap();
        let flipped = Puzzle::on_grid(states, grid, flip(puzzle.start()), Goal::Each(flip(&goal)));
        let [first, second] = [puzzle, flipped.unwrap()]
            .map(|puzzle| checked_solution(&puzzle, finish(&puzzle, u64::MAX)));
        assert!(first.is_proven() && second.is_proven());
        assert_eq!(first.total(), second.total());
    }
}

#[test]
fn progress_rises_to_one_and_slicing_changes_nothing() {
    let puzzle = shuffled(blank(23, 23, 4, Pattern::Plus, false), 1);
    let mut search = Search::new(&puzzle);
    let mut seen = Vec::new();
    while !search.is_finished() {
        search.advance(1_000_000);
        seen.push(search.progress().unwrap());
    }
    assert!(seen.is_sorted() && seen.iter().any(|share| (0.4..0.6).contains(share)), "{seen:?}");
    assert_eq!(seen.last(), Some(&1.0));
    assert_eq!(search.answer(), finish(&puzzle, u64::MAX));
}

#[test]
fn where_no_proof_is_in_reach_the_answer_still_improves() {
    let puzzle = shuffled(blank(79, 79, 2, Pattern::Plus, false), 1);
    let mut search = Search::new(&puzzle);
    let first = checked_solution(&puzzle, search.answer());
    search.advance(100_000_000);
    let later = checked_solution(&puzzle, search.answer());
    assert!(later.total() < first.total() && later.lower_bound() >= first.lower_bound());
    assert_eq!((later.is_proven(), search.is_finished(), search.progress()), (false, false, None));
}

#[test]
fn a_misread_tile_of_a_large_board_is_among_the_corrections() {
    let solvable = shuffled(blank(64, 64, 6, Pattern::Plus, false), 1);
    let misread = raised(&solvable, 0);
    checked_witness(&misread, first_answer(&misread));
    let repairs = repairs(&misread);
    let fixes = repairs.corrections().iter().map(|fix| {
        let mut start = misread.start().to_vec();
        start[fix.piece()] = Some(fix.value());
        misread.clone().with_start(start).unwrap()
    });
    let fixes: Vec<_> = fixes.collect();
    assert!(fixes.contains(&solvable));
    for fixed in fixes.iter().take(20) {
        checked_solution(fixed, first_answer(fixed));
    }
}
