//! Setting pieces to match the game, and setting the goal piece by piece.

use solver_core::{Goal, Puzzle};

use super::position::turned;

/// What a tap puts on a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// The value after its present one.
    Next,
    Value(u8),
    /// A hole in the start, or "don't care" in the goal.
    Blank,
}

pub fn paint_start(puzzle: &Puzzle, piece: usize, brush: Brush) -> Option<Puzzle> {
    let mut start = puzzle.start().to_vec();
    let value = start.get_mut(piece)?;
    *value = match brush {
        Brush::Next => Some(value.map_or(0, |value| turned(puzzle, value, 1))),
        Brush::Value(value) => Some(value),
        Brush::Blank => None,
    };
    puzzle.clone().with_start(start).ok()
}

/// Stepping passes through "don't care" after the highest value.
pub fn paint_goal(puzzle: &Puzzle, piece: usize, brush: Brush) -> Option<Puzzle> {
    let mut wanted = goal_by_piece(puzzle);
    let value = wanted.get_mut(piece)?;
    *value = match (brush, *value) {
        (Brush::Next, None) => Some(0),
        (Brush::Next, Some(value)) => Some(turned(puzzle, value, 1)).filter(|&next| next != 0),
        (Brush::Value(value), _) => Some(value),
        (Brush::Blank, _) => None,
    };
    puzzle.clone().with_goal(Goal::Each(wanted)).ok()
}

/// The goal as a list. "Any common value" has none, and becomes all 0.
pub fn goal_by_piece(puzzle: &Puzzle) -> Vec<Option<u8>> {
    let all = |value| puzzle.start().iter().map(|piece| piece.map(|_| value)).collect();
    match puzzle.goal() {
        Goal::Each(wanted) => wanted.clone(),
        Goal::Value(value) => all(*value),
        _ => all(0),
    }
}

/// Every piece at 0; holes stay.
pub fn zeroes(puzzle: &Puzzle) -> Vec<Option<u8>> {
    puzzle.start().iter().map(|piece| piece.map(|_| 0)).collect()
}
