//! Ways out of an impossible start: a misread piece, or another goal.

use crate::algebra::{Equations, System, gaps_to, unit_gaps};
use crate::{Goal, Puzzle};

/// A value for one piece of the start that makes the puzzle solvable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    piece: usize,
    value: u8,
}

impl Correction {
    /// The piece to change.
    pub fn piece(&self) -> usize {
        self.piece
    }

    /// The value that it should start at.
    pub fn value(&self) -> u8 {
        self.value
    }
}

/// The small changes that make an impossible puzzle solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repairs {
    corrections: Vec<Correction>,
    common_goals: Vec<u8>,
}

impl Repairs {
    /// Every change of a single piece that makes the start solvable, by piece
    /// and then by value. Empty if the start is solvable as it is.
    pub fn corrections(&self) -> &[Correction] {
        &self.corrections
    }

    /// Every value that all the pieces can be brought to, in rising order.
    pub fn common_goals(&self) -> &[u8] {
        &self.common_goals
    }
}

/// Finds what would make an impossible puzzle solvable with its known moves.
pub fn repairs(puzzle: &Puzzle) -> Repairs {
    let mut system = System::new(Equations::for_witnesses(puzzle));
    let corrections = corrections(puzzle, &system);
    let zero = Goal::Value(0);
    if !matches!(puzzle.goal(), Goal::Value(_)) {
        system = System::new(Equations::new(puzzle, &zero));
    }
    let common_goals = system.reachable(&gaps_to(puzzle, &zero), &unit_gaps(puzzle));
    Repairs { corrections, common_goals }
}

/// Raising a piece by d takes `weight · d` off an invariant's imbalance, and a
/// correction must bring every imbalance to 0.
fn corrections(puzzle: &Puzzle, system: &System) -> Vec<Correction> {
    let ring = system.equations.ring;
    let sums = system.imbalances(&gaps_to(puzzle, puzzle.goal()));
    let Some(broken) = sums.iter().position(|&sum| sum != 0) else { return Vec::new() };
    let balances = |weights: &[u8], sum: u8, &Correction { piece, value }: &Correction| {
        let raise = |start| ring.multiply(weights[piece], ring.subtract(value, start));
        puzzle.start()[piece].map(raise) == Some(sum)
    };
    let weights = system.invariant(broken);
    let mut corrections = Vec::new();
    for piece in (0..weights.len()).filter(|&piece| weights[piece] != 0) {
        let changes = ring.values().map(|value| Correction { piece, value });
        corrections.extend(changes.filter(|change| balances(&weights, sums[broken], change)));
    }
    for (index, &sum) in sums.iter().enumerate() {
        if corrections.is_empty() {
            break;
        }
        let weights = system.invariant(index);
        corrections.retain(|change| balances(&weights, sum, change));
    }
    corrections
}
