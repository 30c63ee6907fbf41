//! The answer that needs no search to speak of.
//!
//! The page links this and not the strategies, so it must stay small.

use super::odometer::Odometer;
use crate::algebra::{Equations, Solutions, total, witness};
use crate::{Answer, Goal, Puzzle, Solution};

/// Families are walked at once up to this many solutions times moves.
const QUICK_WALK: usize = 1 << 19;
/// What a step of the walk costs besides its moves, in moves.
const STEP_OVERHEAD: usize = 8;

/// Answers at once: with the fewest presses where the puzzle has few solutions,
/// as cubes and small boards do, and otherwise with valid presses that a
/// [`Search`](crate::Search) can improve.
///
/// A proven answer is the same that a finished search gives.
pub fn first_answer(puzzle: &Puzzle) -> Answer {
    match Opening::new(puzzle) {
        Ok(opening) => opening.answer(puzzle, &opening.presses, opening.bound),
        Err(answer) => answer,
    }
}

/// What is known of a solvable puzzle before any strategy runs.
pub(super) struct Opening {
    pub(super) solutions: Solutions,
    pub(super) presses: Vec<u8>,
    /// No solution by the known moves is shorter.
    pub(super) bound: u32,
}

impl Opening {
    /// Fails with the final answer where there is no solution.
    pub(super) fn new(puzzle: &Puzzle) -> Result<Self, Answer> {
        let solutions = match Solutions::new(puzzle) {
            Ok(solutions) => solutions,
            Err(_) if has_unknown_moves(puzzle) => return Err(Answer::Incomplete),
            Err(system) => return Err(Answer::Unsolvable { witness: witness(puzzle, &system) }),
        };
        let moves = solutions.base.len();
        let size = solutions.orders().fold(1usize, |size, order| size.saturating_mul(order.into()));
        let (presses, bound) = if puzzle.goal().is_met_by(puzzle.start()) {
            (vec![0; moves], 0)
        } else if size == 1 || size <= QUICK_WALK / (moves + STEP_OVERHEAD) {
            let presses = walk(&solutions);
            let bound = total(&presses);
            (presses, bound)
        } else {
            (solutions.base.clone(), turning_bound(puzzle, &solutions))
        };
        Ok(Self { solutions, presses, bound })
    }

    /// The answer for these presses and this bound on solutions by the known moves.
    pub(super) fn answer(&self, puzzle: &Puzzle, presses: &[u8], bound: u32) -> Answer {
        let (bound, count) = if has_unknown_moves(puzzle) {
            // One press of an unknown move might be all it takes.
            (bound.min(1), None)
        } else {
            (bound, Some(self.solutions.count(puzzle)))
        };
        Answer::Solved(Solution::new(presses.to_vec(), puzzle.after(presses), bound, count))
    }
}

fn has_unknown_moves(puzzle: &Puzzle) -> bool {
    puzzle.listed_moves().is_some_and(|moves| moves.iter().any(Option::is_none))
}

fn walk(Solutions { system, base, shift, .. }: &Solutions) -> Vec<u8> {
    let kernel = (0..system.kernel_orders().len()).map(|index| system.kernel_generator(index));
    let generators: Vec<_> = kernel.chain(shift.clone()).collect();
    let mut odometer = Odometer::new(base, &generators);
    let (mut best, mut least) = (base.clone(), total(base));
    while odometer.advance(system.equations.ring, &generators) {
        let cost = total(&odometer.counts);
        if cost < least {
            least = cost;
            best.copy_from_slice(&odometer.counts);
        }
    }
    best
}

/// The pieces must turn by at least their gaps, and one press turns them only so far in all.
fn turning_bound(puzzle: &Puzzle, solutions: &Solutions) -> u32 {
    let Equations { ring, binding, by_move, .. } = &solutions.system.equations;
    let mut pieces_with_gap = [0; 256];
    for (&gap, &binds) in solutions.gaps.iter().zip(binding) {
        pieces_with_gap[usize::from(gap)] += u32::from(binds);
    }
    let raises = if matches!(puzzle.goal(), Goal::Same) { ring.modulus() } else { 1 };
    let mut least = u32::MAX;
    for raise in 0..u32::from(raises) {
        let turning =
            (raise..).zip(&pieces_with_gap).map(|(gap, n)| n * u32::from(ring.reduce(gap)));
        least = least.min(turning.sum());
    }
    let reach = by_move.iter().map(|terms| terms.iter().map(|term| u32::from(term.1)).sum());
    least.div_ceil(reach.fold(1, u32::max))
}
