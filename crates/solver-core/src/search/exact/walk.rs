//! For few solutions: visit each.

use crate::search::family::{Family, Standing, Strategy};
use crate::search::odometer::Odometer;

pub(super) fn work(family: &Family) -> f64 {
    family.size() * step_work(family) as f64
}

fn step_work(family: &Family) -> u64 {
    2 * family.row_work()
}

pub(super) struct Walk(Odometer);

impl Walk {
    pub(super) fn new(family: &Family, counts: &[u8]) -> Self {
        Self(Odometer::new(counts, &family.generators))
    }
}

impl Strategy for Walk {
    fn step(&mut self, family: &Family, standing: &mut Standing) -> u64 {
        if self.0.advance(family.ring, &family.generators) {
            standing.offer(&self.0.counts);
        } else {
            standing.prove();
        }
        step_work(family)
    }
}
