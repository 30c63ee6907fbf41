//! The Howell form of a family's generators, built one chosen move at a time.
//!
//! Once it is complete, the counts at the pivots' moves identify a solution.
//! Row i is 0 at the earlier pivots and holds a divisor of k at its own, so the
//! count there takes exactly the values that differ by multiples of that divisor.

use crate::algebra::Ring;
use crate::search::family::Family;

pub(super) struct Pivot {
    pub(super) index: usize,
    pub(super) divisor: u8,
    pub(super) row: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Echelon {
    pub(super) pivots: Vec<Pivot>,
    /// Generators, none of them 0, of the differences that are 0 at every pivot.
    rest: Vec<Vec<u8>>,
}

impl Echelon {
    pub(super) fn new(family: &Family) -> Self {
        let rest = family.generators.iter().map(|generator| generator.steps.clone()).collect();
        Self { pivots: Vec::new(), rest }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rest.is_empty()
    }

    /// Makes a move the next pivot, unless the earlier ones already fix its
    /// count. Returns the number of rows that this changed.
    pub(super) fn try_pivot(&mut self, ring: Ring, index: usize) -> Option<usize> {
        let mut row = self.take_finest(ring, index)?;
        let divisor = ring.common_factor(row[index]) as u8;
        row = ring.scaled(&row, ring.normalizer(row[index]));
        let mut changed = 2;
        let earlier = self.pivots.iter_mut().map(|pivot| &mut pivot.row);
        for other in earlier.chain(&mut self.rest).filter(|other| other[index] >= divisor) {
            let factor = ring.negate(other[index] / divisor);
            ring.add_multiple(other, &row, factor);
            changed += 1;
        }
        if divisor > 1 {
            self.rest.push(ring.scaled(&row, (ring.modulus() / u16::from(divisor)) as u8));
        }
        self.rest.retain(|other| other.chunks(64).any(|chunk| chunk != &[0; 64][..chunk.len()]));
        self.pivots.push(Pivot { index, divisor, row });
        Some(changed)
    }

    /// Takes out a row whose step at the move divides those of all the others.
    fn take_finest(&mut self, ring: Ring, index: usize) -> Option<Vec<u8>> {
        let turning = (0..self.rest.len()).filter(|&at| self.rest[at][index] != 0);
        let finest = turning.min_by_key(|&at| ring.common_factor(self.rest[at][index]))?;
        let mut row = self.rest.swap_remove(finest);
        for other in &self.rest {
            // With two primes in k, neither of two steps need divide the other.
            if !u16::from(other[index]).is_multiple_of(ring.common_factor(row[index])) {
                let mixed = |&factor: &u8| ring.multiply_add(other[index], factor, row[index]);
                let factor = ring.values().min_by_key(|factor| ring.common_factor(mixed(factor)));
                ring.add_multiple(&mut row, other, factor.unwrap_or_default());
            }
        }
        Some(row)
    }
}
