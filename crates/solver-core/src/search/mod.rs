//! From every solution to the one with the fewest presses, a step at a time.
//!
//! [`split`] cuts the solutions into independent families. [`schedule`] shares
//! the work on each between its cheapest [`exact`] strategy and the
//! [`open_ended`] ones. Steps are fixed and count their own work, so neither a
//! clock nor the caller's slicing can change the result.

mod exact;
mod family;
mod first;
mod odometer;
mod open_ended;
mod schedule;
mod sorting;
mod split;
#[cfg(test)]
mod tests;

pub use first::first_answer;

use std::fmt;

use crate::algebra::total;
use crate::{Answer, Puzzle};
use first::Opening;
use schedule::Schedule;
use split::Splitter;

/// A search for the fewest presses, which the caller advances by budgets of work.
///
/// Where no proof is in reach it goes on improving the answer and its lower
/// bound, so the caller decides when to stop.
pub struct Search {
    puzzle: Puzzle,
    /// The error is the final answer of a puzzle without solutions.
    opening: Result<Opening, Answer>,
    stage: Stage,
}

enum Stage {
    /// The first answer is final.
    Settled,
    Splitting(Splitter),
    Searching(Schedule),
}

impl Search {
    /// Does the algebra, so that there is an [`answer`](Self::answer) from the start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let opening = Opening::new(puzzle);
        let stage = match &opening {
            Ok(opening) if opening.bound < total(&opening.presses) => {
                Stage::Splitting(Splitter::new(puzzle))
            }
            _ => Stage::Settled,
        };
        Self { puzzle: puzzle.clone(), opening, stage }
    }

    /// Searches for about `work` nanoseconds of native time, or until finished.
    /// However the work is sliced, a finished search gives the same answer.
    pub fn advance(&mut self, mut work: u64) {
        while work > 0 && !self.is_finished() {
            work = work.saturating_sub(self.step().max(1));
        }
    }

    /// Whether advancing would change nothing more.
    pub fn is_finished(&self) -> bool {
        match &self.stage {
            Stage::Settled => true,
            Stage::Splitting(_) => false,
            Stage::Searching(schedule) => schedule.is_finished(),
        }
    }

    /// The best answer so far.
    pub fn answer(&self) -> Answer {
        match (&self.opening, &self.stage) {
            (Err(answer), _) => answer.clone(),
            (Ok(opening), Stage::Searching(schedule)) => {
                opening.answer(&self.puzzle, schedule.best(), schedule.bound())
            }
            (Ok(opening), _) => opening.answer(&self.puzzle, &opening.presses, opening.bound),
        }
    }

    /// How far a proof has come, from 0 to 1, or `None` when none is in reach.
    pub fn progress(&self) -> Option<f32> {
        match &self.stage {
            Stage::Settled => Some(1.0),
            Stage::Splitting(_) => Some(0.0),
            Stage::Searching(schedule) => schedule.progress(),
        }
    }

    fn step(&mut self) -> u64 {
        match (&self.opening, &mut self.stage) {
            (Ok(opening), Stage::Splitting(splitter)) => {
                let (work, split) = splitter.step(&opening.solutions);
                if let Some(split) = split {
                    self.stage = Stage::Searching(Schedule::new(split, opening.bound));
                }
                work
            }
            (_, Stage::Searching(schedule)) => schedule.step(),
            _ => 0,
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Search").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
