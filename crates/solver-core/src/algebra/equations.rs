//! A puzzle's goal as sparse linear equations mod k.

use super::{Ring, Term};
use crate::{Goal, Puzzle};

/// The left-hand sides: one equation per piece and one unknown per move.
///
/// Holes and don't-care pieces keep their index but have no terms, as do idle
/// and unknown moves.
pub(crate) struct Equations {
    pub(crate) ring: Ring,
    /// Whether each piece has to end anywhere in particular.
    pub(crate) binding: Vec<bool>,
    pub(crate) by_piece: Vec<Vec<Term>>,
    pub(crate) by_move: Vec<Vec<Term>>,
}

impl Equations {
    /// The equations for the pieces that `goal` cares about.
    pub(crate) fn new(puzzle: &Puzzle, goal: &Goal) -> Self {
        let pieces = puzzle.piece_count();
        let mut equations = Self {
            ring: Ring::new(puzzle.states()),
            binding: (0..pieces).map(|piece| gap(puzzle, goal, piece).is_some()).collect(),
            by_piece: vec![Vec::new(); pieces],
            by_move: Vec::new(),
        };
        for index in 0..puzzle.move_count() {
            equations.add_move(&puzzle.effect(index).unwrap_or_default());
        }
        equations
    }

    /// The equations whose invariants are the witnesses for the puzzle's goal.
    /// "All the same" is a goal of 0 with one more move, which turns every piece.
    pub(crate) fn for_witnesses(puzzle: &Puzzle) -> Self {
        let mut equations = Self::new(puzzle, puzzle.goal());
        if matches!(puzzle.goal(), Goal::Same) {
            let all: Vec<_> = (0..puzzle.piece_count()).map(|piece| (piece, 1)).collect();
            equations.add_move(&all);
        }
        equations
    }

    pub(crate) fn of_one_move(ring: Ring, steps: &[u8]) -> Self {
        let (binding, by_piece) = (vec![true; steps.len()], vec![Vec::new(); steps.len()]);
        let mut equations = Self { ring, binding, by_piece, by_move: Vec::new() };
        let effect = steps.iter().copied().enumerate().filter(|&(_, step)| step != 0);
        equations.add_move(&effect.collect::<Vec<_>>());
        equations
    }

    fn add_move(&mut self, effect: &[(usize, u8)]) {
        let mut terms = Vec::with_capacity(effect.len());
        for &(piece, step) in effect {
            if self.binding[piece] {
                self.by_piece[piece].push((self.by_move.len() as u32, step));
                terms.push((piece as u32, step));
            }
        }
        self.by_move.push(terms);
    }
}

/// The right-hand sides: how far each piece must turn, taking "all the same" as 0.
pub(crate) fn gaps_to(puzzle: &Puzzle, goal: &Goal) -> Vec<u8> {
    (0..puzzle.piece_count()).map(|piece| gap(puzzle, goal, piece).unwrap_or(0)).collect()
}

/// What raising a common goal by one adds to the right-hand sides.
pub(crate) fn unit_gaps(puzzle: &Puzzle) -> Vec<u8> {
    puzzle.start().iter().map(|value| value.is_some().into()).collect()
}

fn gap(puzzle: &Puzzle, goal: &Goal, piece: usize) -> Option<u8> {
    let wanted = match goal {
        Goal::Value(value) => *value,
        Goal::Same => 0,
        Goal::Each(wanted) => wanted[piece]?,
    };
    let states = puzzle.states();
    Some(((states + u16::from(wanted) - u16::from(puzzle.start()[piece]?)) % states) as u8)
}
