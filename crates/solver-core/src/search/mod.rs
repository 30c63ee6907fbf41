//! From every solution to the one with the fewest presses, a step at a time.

mod first;
mod odometer;

pub use first::first_answer;

use crate::algebra::{Generator, total};
use crate::{Answer, Puzzle};
use first::Opening;
use odometer::Odometer;

/// A search for the fewest presses, which the caller advances by budgets of work.
pub struct Search {
    puzzle: Puzzle,
    opening: Result<(Opening, Odometer), Answer>,
    generators: Vec<Generator>,
}

impl Search {
    /// Does the algebra, so that there is an answer from the start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut generators = Vec::new();
        let opening = Opening::new(puzzle).map(|opening| {
            let system = &opening.solutions.system;
            generators
                .extend((0..system.kernel_orders().len()).map(|at| system.kernel_generator(at)));
            generators.extend(opening.solutions.shift.clone());
            let odometer = Odometer::new(&opening.solutions.base, &generators);
            (opening, odometer)
        });
        Self { puzzle: puzzle.clone(), opening, generators }
    }

    /// Searches for about `work` nanoseconds of native time.
    pub fn advance(&mut self, work: u64) {
        let Ok((opening, odometer)) = &mut self.opening else { return };
        let mut least = total(&opening.presses);
        for _ in 0..=work / (10 + opening.presses.len() as u64 / 16) {
            if opening.bound == least
                || !odometer.advance(opening.solutions.system.equations.ring, &self.generators)
            {
                opening.bound = least;
                return;
            }
            if total(&odometer.counts) < least {
                least = total(&odometer.counts);
                opening.presses.clone_from(&odometer.counts);
            }
        }
    }

    /// Whether the answer is final.
    pub fn is_finished(&self) -> bool {
        self.opening
            .as_ref()
            .ok()
            .is_none_or(|(opening, _)| opening.bound == total(&opening.presses))
    }

    /// The best answer so far.
    pub fn answer(&self) -> Answer {
        match &self.opening {
            Ok((opening, _)) => opening.answer(&self.puzzle, &opening.presses, opening.bound),
            Err(answer) => answer.clone(),
        }
    }

    /// How far a proof has come, from 0 to 1, or `None` when none is in reach.
    pub fn progress(&self) -> Option<f32> {
        self.is_finished().then_some(1.0)
    }
}
