//! Seeded puzzles to measure.

use fastrand::Rng;
use solver_core::{Goal, Grid, Pattern, Puzzle};

/// A square board with every tile at 0.
pub fn blank(side: usize, states: usize, pattern: Pattern, wrap: bool) -> Puzzle {
    let grid = Grid::new(side, side, pattern, wrap).unwrap();
    Puzzle::on_grid(states, grid, vec![Some(0); side * side], Goal::Value(0)).unwrap()
}

pub fn plus(side: usize, states: usize) -> Puzzle {
    blank(side, states, Pattern::Plus, false)
}

pub fn all_lit(side: usize) -> Puzzle {
    plus(side, 2).with_start(vec![Some(1); side * side]).unwrap()
}

pub fn random_values(random: &mut Rng, puzzle: &Puzzle, length: usize) -> Vec<u8> {
    (0..length).map(|_| random.u16(..puzzle.states()) as u8).collect()
}

/// A random start among those that lead back to the present one.
pub fn shuffled(puzzle: Puzzle) -> Puzzle {
    let presses = random_values(&mut Rng::with_seed(1), &puzzle, puzzle.move_count());
    let start = puzzle.after(&presses);
    puzzle.with_start(start).unwrap()
}

/// A start that pressing so many different tiles once each solves.
pub fn scrambled(puzzle: Puzzle, count: usize) -> Puzzle {
    let mut presses = vec![0; puzzle.move_count()];
    presses[..count].fill((puzzle.states() - 1) as u8);
    Rng::with_seed(1).shuffle(&mut presses);
    let start = puzzle.after(&presses);
    puzzle.with_start(start).unwrap()
}

/// Any start, solvable or not.
pub fn random_start(puzzle: Puzzle) -> Puzzle {
    let values = random_values(&mut Rng::with_seed(2), &puzzle, puzzle.piece_count());
    let start = puzzle.start().iter().zip(values).map(|(tile, value)| tile.and(Some(value)));
    let start = start.collect();
    puzzle.with_start(start).unwrap()
}

/// Zeros, but for about this many gaps in a hundred.
fn zeros_with_gaps(length: usize, percent: u32) -> Vec<Option<u8>> {
    let mut random = Rng::with_seed(3);
    (0..length).map(|_| (random.u32(..100) >= percent).then_some(0)).collect()
}

pub fn with_holes(puzzle: Puzzle, percent: u32) -> Puzzle {
    let start = zeros_with_gaps(puzzle.piece_count(), percent);
    puzzle.with_start(start).unwrap()
}

pub fn with_dont_cares(puzzle: Puzzle, percent: u32) -> Puzzle {
    let goal = Goal::Each(zeros_with_gaps(puzzle.piece_count(), percent));
    puzzle.with_goal(goal).unwrap()
}

pub fn random_moves(pieces: usize, states: usize, moves: usize) -> Puzzle {
    let mut random = Rng::with_seed(4);
    let mut steps = || Some((0..pieces).map(|_| random.i64(0..states as i64)).collect());
    let moves: Vec<_> = (0..moves).map(|_| steps()).collect();
    Puzzle::listed(states, &moves, &vec![0; pieces], Goal::Value(0)).unwrap()
}
