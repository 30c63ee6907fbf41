//! Visits every solution of a family, adding one generator per step.

use crate::algebra::{Generator, Ring};

/// Counts in mixed radix, and adds the generator of the digit that goes up.
///
/// The digits that wrap round need no undoing: they only change where in their
/// own subgroup the next lap starts.
pub(super) struct Odometer {
    digits: Vec<u16>,
    pub(super) counts: Vec<u8>,
}

impl Odometer {
    pub(super) fn new(start: &[u8], generators: &[Generator]) -> Self {
        Self { digits: vec![0; generators.len()], counts: start.to_vec() }
    }

    /// Moves to the next solution, or returns false after the last.
    pub(super) fn advance(&mut self, ring: Ring, generators: &[Generator]) -> bool {
        for (digit, generator) in self.digits.iter_mut().zip(generators) {
            *digit += 1;
            if *digit < generator.order {
                ring.add_multiple(&mut self.counts, &generator.steps, 1);
                return true;
            }
            *digit = 0;
        }
        false
    }
}
