//! Maps between states that are numbered by their digits in base k.

use crate::algebra::Ring;

/// A sum of one term for each digit of a state, tabulated for the low and the
/// high half of the digits, so that it takes two look-ups and little memory.
#[derive(Default)]
pub(super) struct DigitSum {
    pub(super) low: Vec<u32>,
    pub(super) high: Vec<u32>,
}

impl DigitSum {
    /// `term` is given a digit's place, lowest first, and its value. Sums saturate.
    pub(super) fn new(ring: Ring, digits: usize, term: impl Fn(usize, u8) -> u32) -> Self {
        let tabulate = |places: std::ops::Range<usize>| {
            let mut sums = vec![0u32];
            for place in places {
                let mut longer = Vec::with_capacity(sums.len() * usize::from(ring.modulus()));
                for term in ring.values().map(|value| term(place, value)) {
                    longer.extend(sums.iter().map(|sum| sum.saturating_add(term)));
                }
                sums = longer;
            }
            sums
        };
        let middle = digits.div_ceil(2);
        Self { low: tabulate(0..middle), high: tabulate(middle..digits) }
    }

    pub(super) fn of(&self, state: u32) -> u32 {
        let low_states = self.low.len() as u32;
        let (high, low) = (state / low_states, state % low_states);
        self.high[high as usize].saturating_add(self.low[low as usize])
    }
}

/// What a 1 in this place is worth, which is also the number of states of so many digits.
pub(super) fn place_value(ring: Ring, place: usize) -> u32 {
    u32::from(ring.modulus()).saturating_pow(place as u32)
}

/// The same sum as a [`DigitSum`], for a single state.
pub(super) fn digit_sum(
    ring: Ring,
    digits: usize,
    mut state: u32,
    term: impl Fn(usize, u8) -> u32,
) -> u32 {
    let mut sum = 0u32;
    for place in 0..digits {
        sum = sum.saturating_add(term(place, ring.reduce(state)));
        state /= u32::from(ring.modulus());
    }
    sum
}
