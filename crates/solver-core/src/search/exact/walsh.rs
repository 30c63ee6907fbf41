//! For many solutions and even k: price a whole block by a Walsh–Hadamard transform.
//!
//! Count a move as +1 where its digit is 0 and −1 where it is 1. At position y
//! of a block a move with form f counts `sign · (−1)^(f·y)`, so adding each sign
//! into a table at f and transforming gives the sum for every y. The greatest
//! sum has the fewest ones.
//!
//! The lowest five bits of y are a row's lanes. A move adds all 32 of their
//! signs at once, which leaves only whole rows to be transformed.

use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch, prelude::*};

use super::block::{self, Blocks};
use super::lanes::{LANES, Lane, Row, fits_narrow};
use crate::search::family::{Family, Standing, Strategy};

const LANE_DIGITS: u32 = LANES.ilog2();
/// Three stages at a time is what fits in 16 vector registers.
const PASS_DIGITS: u32 = 3;
const PASS: usize = 1 << PASS_DIGITS;
pub(super) const ROW_DIGITS: RangeInclusive<u32> = PASS_DIGITS..=14;

pub(super) fn work(family: &Family, row_digits: u32) -> Option<f64> {
    let digits = block::available(family, 2).min(LANE_DIGITS + row_digits);
    let set_up = family.moves as u64 * u64::from(digits) + 2000;
    let blocks = family.size() / f64::from(1 << digits);
    (digits > 0).then(|| set_up as f64 + blocks * block_work(family, row_digits) as f64)
}

fn block_work(family: &Family, row_digits: u32) -> u64 {
    let width = if fits_narrow(family.moves) { 1 } else { 2 };
    let passes = u64::from(row_digits.div_ceil(PASS_DIGITS));
    let table = (1 << row_digits) * (2 * passes + 1) / 5;
    30 + width * (table + family.moves as u64 * 3 / 4)
}

pub(super) fn start(family: &Family, counts: &[u8], row_digits: u32) -> Box<dyn Strategy> {
    if fits_narrow(family.moves) {
        Box::new(Walsh::<i16>::new(family, counts, row_digits))
    } else {
        Box::new(Walsh::<i32>::new(family, counts, row_digits))
    }
}

struct Walsh<T> {
    blocks: Blocks,
    forms: Vec<u32>,
    /// What a move adds to its row, by the lanes' part of its form and then its digit.
    signs: [[Row<T>; 2]; LANES],
    table: Vec<Row<T>>,
    block_work: u64,
}

impl<T: Lane> Walsh<T> {
    fn new(family: &Family, counts: &[u8], row_digits: u32) -> Self {
        let blocks = Blocks::new(family, counts, 2, LANE_DIGITS + row_digits);
        let signs = std::array::from_fn(|form| {
            let sign =
                |digit, lane: usize| 1 - 2 * (((form & lane).count_ones() as i8 + digit) % 2);
            [0, 1].map(|digit| Row::from_fn(|lane| sign(digit, lane)))
        });
        let table = vec![Row::zero(); 1 << row_digits];
        let (forms, block_work) = (blocks.forms(), block_work(family, row_digits));
        Self { blocks, forms, signs, table, block_work }
    }

    /// Adds each move's signs into a cleared table, and returns the sum of the rests.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S) -> u32 {
        let (counts, half) = (self.blocks.counts(), self.blocks.digit_cost());
        let table = &mut self.table[..];
        table.fill(Row::zero());
        for (&form, &count) in self.forms.iter().zip(counts) {
            let signs = &self.signs[form as usize % LANES][usize::from(count >= half)];
            table[form as usize / LANES].add(simd, signs);
        }
        let rests = counts.iter().map(|&count| u32::from(count.min(count.wrapping_sub(half))));
        if half == 1 { 0 } else { rests.fold(0, u32::wrapping_add) }
    }
}

impl<T: Lane> Strategy for Walsh<T> {
    fn step(&mut self, family: &Family, standing: &mut Standing) -> u64 {
        let (rests, greatest) = dispatch!(Level::new(), simd => {
            (self.fill(simd), greatest_sum(simd, &mut self.table))
        });
        let ones = (family.moves as i32 - greatest.into()) as u32 / 2;
        if rests + ones * u32::from(self.blocks.digit_cost()) < standing.total() {
            let stride = self.table.len() / PASS;
            dispatch!(Level::new(), simd => pass::<_, T, PASS>(simd, &mut self.table, stride));
            let row = self.table.iter().position(|row| row.0.contains(&greatest));
            let row = row.expect("the greatest sum is in the table");
            let lane = self.table[row].0.iter().take_while(|&&sum| sum != greatest).count();
            self.blocks.offer(row * LANES + lane, standing);
        }
        self.blocks.advance(standing);
        self.block_work
    }
}

/// Transforms the table but for its last pass, of which only the greatest result is kept.
#[inline(always)]
fn greatest_sum<S: Simd, T: Lane>(simd: S, table: &mut [Row<T>]) -> T {
    let stride = table.len() / PASS;
    for chunk in table.chunks_exact_mut(stride) {
        transform(simd, chunk);
    }
    let mut greatest = T::Vector::<S>::splat(simd, T::LEAST);
    for index in 0..stride {
        for part in Row::<T>::parts(simd) {
            let even = butterflies::<S, T, { PASS / 2 }>(simd, table, index, 2 * stride, part);
            let odd =
                butterflies::<S, T, { PASS / 2 }>(simd, table, index + stride, 2 * stride, part);
            for at in 0..PASS / 2 {
                // The greater of a + b and a − b.
                greatest = greatest.max(even[at] + odd[at].abs());
            }
        }
    }
    greatest.reduce_max()
}

#[inline(always)]
fn transform<S: Simd, T: Lane>(simd: S, table: &mut [Row<T>]) {
    let mut stride = 1;
    while stride * PASS <= table.len() {
        pass::<S, T, PASS>(simd, table, stride);
        stride *= PASS;
    }
    match table.len() / stride {
        4 => pass::<S, T, 4>(simd, table, stride),
        2 => pass::<S, T, 2>(simd, table, stride),
        _ => {}
    }
}

/// Transforms every `N` rows that lie `stride` apart.
#[inline(always)]
fn pass<S: Simd, T: Lane, const N: usize>(simd: S, table: &mut [Row<T>], stride: usize) {
    for chunk in table.chunks_exact_mut(N * stride) {
        for index in 0..stride {
            for part in Row::<T>::parts(simd) {
                let vectors = butterflies::<S, T, N>(simd, chunk, index, stride, part);
                for (at, &vector) in vectors.iter().enumerate() {
                    chunk[index + at * stride].store::<S>(part, vector);
                }
            }
        }
    }
}

/// The transform of one vector from each of `N` rows that lie `stride` apart.
#[inline(always)]
fn butterflies<S: Simd, T: Lane, const N: usize>(
    simd: S,
    table: &[Row<T>],
    first: usize,
    stride: usize,
    part: usize,
) -> [T::Vector<S>; N] {
    let mut vectors = [table[first].load(simd, part); N];
    for (at, vector) in vectors.iter_mut().enumerate() {
        *vector = table[first + at * stride].load(simd, part);
    }
    stage(&mut vectors, 1);
    stage(&mut vectors, 2);
    stage(&mut vectors, 4);
    vectors
}

#[inline(always)]
fn stage<S: Simd, V: SimdInt<S>, const N: usize>(vectors: &mut [V; N], gap: usize) {
    for low in 0..N {
        if gap < N && low & gap == 0 {
            let (left, right) = (vectors[low], vectors[low + gap]);
            (vectors[low], vectors[low + gap]) = (left + right, left - right);
        }
    }
}
