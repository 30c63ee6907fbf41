//! Cuts a family into blocks that one transform can price.
//!
//! For a prime p of k, write each count as `rest + digit · k/p`. Generators of
//! order p change only the digits, each by a linear form mod p. So within a
//! block, which such generators span, the cost is the sum of the rests plus k/p
//! times the sum of the digits.

use crate::algebra::{Generator, Ring};
use crate::search::family::{Family, Standing};
use crate::search::odometer::Odometer;

pub(super) struct Blocks {
    ring: Ring,
    prime: u16,
    /// The generators of order p that span a block.
    inner: Vec<Vec<u8>>,
    outer: Vec<Generator>,
    /// At one solution of the current block.
    odometer: Odometer,
}

/// How many generators of order `prime` the family has to offer.
pub(super) fn available(family: &Family, prime: u16) -> u32 {
    (0..family.generators.len()).filter(|&index| offers(family, index, prime)).count() as u32
}

fn offers(family: &Family, index: usize, prime: u16) -> bool {
    let Generator { steps, order } = &family.generators[index];
    let comes_back = || steps.iter().all(|&step| family.ring.multiply(step, *order as u8) == 0);
    order.is_multiple_of(prime) && (index + 1 < family.generators.len() || comes_back())
}

impl Blocks {
    /// Blocks of `prime` to the power of `digits` solutions, or fewer if not so many are [`available`].
    pub(super) fn new(family: &Family, counts: &[u8], prime: u16, digits: u32) -> Self {
        let (mut inner, mut outer) = (Vec::new(), Vec::new());
        for (index, Generator { steps, order }) in family.generators.iter().enumerate() {
            let mut order = *order;
            if inner.len() < digits as usize && offers(family, index, prime) {
                order /= prime;
                inner.push(family.ring.scaled(steps, order as u8));
            }
            if order > 1 {
                outer.push(Generator { steps: steps.clone(), order });
            }
        }
        let odometer = Odometer::new(counts, &outer);
        Self { ring: family.ring, prime, inner, outer, odometer }
    }

    /// k/p: what one more in a digit costs.
    pub(super) fn digit_cost(&self) -> u8 {
        (self.ring.modulus() / self.prime) as u8
    }

    /// For each move, the coefficients of its linear form as one number in base p.
    pub(super) fn forms(&self) -> Vec<u32> {
        let digit_of: Vec<_> = self.ring.values().map(|step| step / self.digit_cost()).collect();
        let mut forms = vec![0; self.counts().len()];
        for steps in self.inner.iter().rev() {
            for (form, &step) in forms.iter_mut().zip(steps) {
                *form = *form * u32::from(self.prime) + u32::from(digit_of[usize::from(step)]);
            }
        }
        forms
    }

    /// The solution at position 0 of the current block.
    pub(super) fn counts(&self) -> &[u8] {
        &self.odometer.counts
    }

    /// Offers the solution whose multiples of the inner generators are `position` in base p.
    pub(super) fn offer(&self, mut position: usize, standing: &mut Standing) {
        let mut counts = self.counts().to_vec();
        for steps in &self.inner {
            self.ring.add_multiple(&mut counts, steps, (position % usize::from(self.prime)) as u8);
            position /= usize::from(self.prime);
        }
        standing.offer(&counts);
    }

    /// Moves to the next block. After the last, the standing is proven.
    pub(super) fn advance(&mut self, standing: &mut Standing) {
        if !self.odometer.advance(self.ring, &self.outer) {
            standing.prove();
        }
    }
}
