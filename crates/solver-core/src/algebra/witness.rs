//! The proof that a puzzle has no solution: an invariant that its start breaks.

use super::{Equations, Ring, System, gaps_to, unit_gaps};
use crate::{Goal, Puzzle};

/// The operations spent on each of gathering invariants and combining them.
const TIDYING_WORK: usize = 1 << 17;

/// A witness, from the system in which no solution was found. Players are
/// shown its pieces, so it is given as few as a quick descent finds.
pub(crate) fn witness(puzzle: &Puzzle, system: &System) -> Vec<u8> {
    let ring = system.equations.ring;
    let gaps = gaps_to(puzzle, puzzle.goal());
    // "All the same" allows only combinations of invariants that the common value
    // leaves alone. They are the invariants of a small puzzle, whose pieces are
    // the system's invariants and whose one move raises the common value.
    let mut raising = system.imbalances(&unit_gaps(puzzle));
    if !matches!(puzzle.goal(), Goal::Same) {
        raising.fill(0);
    }
    let combinations = System::new(Equations::of_one_move(ring, &raising));
    let sums = combinations.imbalances(&system.imbalances(&gaps));
    let write_out = |index| {
        let mut weights = vec![0; gaps.len()];
        for (index, factor) in combinations.invariant(index).into_iter().enumerate() {
            if factor != 0 {
                ring.add_multiple(&mut weights, &system.invariant(index), factor);
            }
        }
        weights
    };
    let broken = (0..sums.len()).filter(|&index| sums[index] != 0);
    let kept = (0..sums.len()).filter(|&index| sums[index] == 0);
    let affordable = 1 + TIDYING_WORK / system.expansion_work();
    let invariants: Vec<_> = broken.chain(kept).take(affordable).map(write_out).collect();
    lightest(ring, &invariants, &gaps)
}

/// Descends from the first invariant, which is broken, by adding multiples of the others.
fn lightest(ring: Ring, invariants: &[Vec<u8>], gaps: &[u8]) -> Vec<u8> {
    let size = |weights: &[u8]| weights.iter().filter(|&&weight| weight != 0).count();
    let keep_if_lighter = |best: &mut Vec<u8>, weights: &[u8]| {
        if size(weights) < size(best) && ring.dot(weights, gaps) != 0 {
            best.copy_from_slice(weights);
        }
    };
    let mut best = invariants[0].clone();
    for invariant in invariants {
        keep_if_lighter(&mut best, invariant);
    }
    let mut tries_left = TIDYING_WORK / gaps.len();
    loop {
        let before = size(&best);
        // Multiples of the witness itself can lose pieces too, where k is not prime.
        for other in invariants.iter().chain([&best.clone()]) {
            let mut weights = best.clone();
            for _ in 1..ring.modulus() {
                if tries_left == 0 {
                    return best;
                }
                tries_left -= 1;
                ring.add_multiple(&mut weights, other, 1);
                keep_if_lighter(&mut best, &weights);
            }
        }
        if size(&best) == before {
            return best;
        }
    }
}
