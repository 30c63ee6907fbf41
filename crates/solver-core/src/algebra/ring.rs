//! Arithmetic mod k, on single values and on rows of bytes.

use super::rows;

/// An entry of a sparse row: its index and its value.
pub(crate) type Term = (u32, u8);

/// The integers mod k, for k from 2 to 256.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    modulus: u16,
    /// 2³²/k, rounded down.
    reciprocal: u32,
}

impl Ring {
    pub(crate) fn new(modulus: u16) -> Self {
        Self { modulus, reciprocal: ((1 << 32) / u64::from(modulus)) as u32 }
    }

    pub(crate) fn modulus(self) -> u16 {
        self.modulus
    }

    pub(crate) fn values(self) -> impl Iterator<Item = u8> {
        (0..self.modulus).map(|value| value as u8)
    }

    /// Multiplying is several times as fast as dividing, and gives a quotient at most one too small.
    pub(crate) fn reduce(self, value: u32) -> u8 {
        let quotient = ((u64::from(value) * u64::from(self.reciprocal)) >> 32) as u32;
        let rest = value - quotient * u32::from(self.modulus);
        rest.min(rest.wrapping_sub(self.modulus.into())) as u8
    }

    pub(crate) fn negate(self, value: u8) -> u8 {
        if value == 0 { 0 } else { (self.modulus - u16::from(value)) as u8 }
    }

    pub(crate) fn multiply(self, left: u8, right: u8) -> u8 {
        self.multiply_add(left, right, 0)
    }

    pub(crate) fn multiply_add(self, left: u8, right: u8, addend: u8) -> u8 {
        self.reduce(u32::from(left) * u32::from(right) + u32::from(addend))
    }

    pub(crate) fn subtract(self, left: u8, right: u8) -> u8 {
        self.multiply_add(self.negate(right), 1, left)
    }

    /// The least factor that takes `divisor` to `value`, if any does.
    pub(crate) fn divide(self, value: u8, divisor: u8) -> Option<u8> {
        self.values().find(|&factor| self.multiply(factor, divisor) == value)
    }

    /// The greatest common divisor of a value and k.
    pub(crate) fn common_factor(self, value: u8) -> u16 {
        let (mut larger, mut smaller) = (self.modulus, u16::from(value));
        while smaller != 0 {
            (larger, smaller) = (smaller, larger % smaller);
        }
        larger
    }

    /// A unit that takes a value to its [`common_factor`](Self::common_factor).
    pub(crate) fn normalizer(self, value: u8) -> u8 {
        let factor = self.reduce(self.common_factor(value).into());
        let suits =
            |&unit: &u8| self.multiply(unit, value) == factor && self.common_factor(unit) == 1;
        self.values().find(suits).unwrap_or(1)
    }

    /// Each prime of k in rising order, with its whole power in k.
    pub(crate) fn prime_powers(self) -> Vec<(u16, u16)> {
        let mut powers = Vec::new();
        let mut rest = self.modulus;
        for prime in 2..=self.modulus {
            let mut power = 1;
            while rest.is_multiple_of(prime) {
                rest /= prime;
                power *= prime;
            }
            if power > 1 {
                powers.push((prime, power));
            }
        }
        powers
    }

    /// Exact for rows of up to 65,536 values, the most that a puzzle has.
    pub(crate) fn dot(self, left: &[u8], right: &[u8]) -> u8 {
        let products = left.iter().zip(right).map(|(&a, &b)| u32::from(a) * u32::from(b));
        self.reduce(products.fold(0, u32::wrapping_add))
    }

    /// The dot product of sparse terms and a row, exact for as many as [`dot`](Self::dot).
    pub(crate) fn weigh(self, terms: &[Term], row: &[u8]) -> u8 {
        let mut sum = 0;
        for &(index, step) in terms {
            sum += u32::from(row[index as usize]) * u32::from(step);
        }
        self.reduce(sum)
    }

    /// `row += factor · other`.
    pub(crate) fn add_multiple(self, row: &mut [u8], other: &[u8], factor: u8) {
        match factor {
            0 => {}
            1 => rows::add(row, other, self.modulus),
            _ => rows::add_multiple(row, other, factor.into(), self.modulus),
        }
    }

    pub(crate) fn scaled(self, row: &[u8], factor: u8) -> Vec<u8> {
        let mut scaled = vec![0; row.len()];
        rows::add_multiple(&mut scaled, row, factor.into(), self.modulus);
        scaled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn row_arithmetic_matches_plain_remainders_for_every_modulus() {
        for modulus in 2..=256 {
            let ring = Ring::new(modulus);
            // Every value, in a row that ends with part of a vector.
            let steps: Vec<u8> = (0..301).map(|value| ring.reduce(value)).collect();
            for factor in ring.values() {
                for start in [0, 1, (modulus / 2) as u8, (modulus - 1) as u8] {
                    let mut row = vec![start; steps.len()];
                    ring.add_multiple(&mut row, &steps, factor);
                    let plain = steps.iter().map(|&step| {
                        ((u16::from(step) * u16::from(factor) + u16::from(start)) % modulus) as u8
                    });
                    assert!(row.into_iter().eq(plain), "{start} + {factor}·row mod {modulus}");
                }
            }
        }
    }

    #[test]
    fn sums_do_not_overflow_on_the_largest_board() {
        let row = vec![255; 256 * 256];
        assert_eq!(rows::total(&row), 255 * 256 * 256);
        assert_eq!(u64::from(Ring::new(251).dot(&row, &row)), 255 * 255 * 256 * 256 % 251);
    }
}
