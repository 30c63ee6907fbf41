//! For many solutions and even k: price a whole block by a Walsh–Hadamard transform.
//!
//! Count a move as +1 where its digit is 0 and −1 where it is 1. At position y
//! of a block a move with form f counts `sign · (−1)^(f·y)`, so adding each sign
//! into a table at f and transforming gives the sum for every y. The greatest
//! sum has the fewest ones.
//!
//! The lowest four bits of y are a row's lanes. A move adds all 16 of their
//! signs at once, which leaves only whole rows to be transformed.

use std::ops::RangeInclusive;

use multiversion::multiversion;

use super::block::{self, Blocks};
use super::lanes::{Lane, Vector, WIDTH, fits_narrow, lanewise};
use crate::search::family::{Family, Standing, Strategy};

const LANE_DIGITS: u32 = 4;
const LANES: usize = 1 << LANE_DIGITS;
/// Three stages at a time is what fits in 16 vector registers.
const PASS_DIGITS: u32 = 3;
const PASS: usize = 1 << PASS_DIGITS;
pub(super) const ROW_DIGITS: RangeInclusive<u32> = PASS_DIGITS..=15;

type Row<T> = super::lanes::Row<T, { LANES / WIDTH }>;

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
}

impl<T: Lane> Strategy for Walsh<T> {
    fn step(&mut self, family: &Family, standing: &mut Standing) -> u64 {
        let (counts, half) = (self.blocks.counts(), self.blocks.digit_cost());
        let rests = fill(&mut self.table, &self.signs, &self.forms, counts, half);
        let greatest = greatest_sum(&mut self.table);
        let ones = (family.moves as i32 - greatest.into()) as u32 / 2;
        if rests + ones * u32::from(half) < standing.total() {
            let stride = self.table.len() / PASS;
            pass::<T, PASS>(&mut self.table, stride);
            let position = self.table.iter().flat_map(Row::lanes).position(|&sum| sum == greatest);
            self.blocks.offer(position.expect("the greatest sum is in the table"), standing);
        }
        self.blocks.advance(standing);
        self.block_work
    }
}

/// Adds each move's signs into a cleared table, and returns the sum of the rests.
#[multiversion(targets("x86_64+avx2"))]
fn fill<T: Lane>(
    table: &mut [Row<T>],
    signs: &[[Row<T>; 2]; LANES],
    forms: &[u32],
    counts: &[u8],
    half: u8,
) -> u32 {
    table.fill(Row::zero());
    for (&form, &count) in forms.iter().zip(counts) {
        table[form as usize / LANES].add(&signs[form as usize % LANES][usize::from(count >= half)]);
    }
    let rests = counts.iter().map(|&count| u32::from(count.min(count.wrapping_sub(half))));
    if half == 1 { 0 } else { rests.fold(0, u32::wrapping_add) }
}

/// Transforms the table but for its last pass, of which only the greatest result is kept.
#[multiversion(targets("x86_64+avx2"))]
fn greatest_sum<T: Lane>(table: &mut [Row<T>]) -> T {
    let stride = table.len() / PASS;
    for chunk in table.chunks_exact_mut(stride) {
        transform(chunk);
    }
    let mut greatest = [T::LEAST; WIDTH];
    for index in 0..stride {
        for part in 0..LANES / WIDTH {
            let mut even: [_; PASS / 2] = load(table, index, 2 * stride, part);
            let mut odd: [_; PASS / 2] = load(table, index + stride, 2 * stride, part);
            butterflies(&mut even);
            butterflies(&mut odd);
            for (even, odd) in even.into_iter().zip(odd) {
                // The greater of a + b and a − b.
                let sum = lanewise(even, odd, |even, odd| even.plus(odd.magnitude()));
                greatest = lanewise(greatest, sum, T::max);
            }
        }
    }
    greatest.into_iter().fold(T::LEAST, T::max)
}

#[inline(always)]
fn transform<T: Lane>(table: &mut [Row<T>]) {
    let mut stride = 1;
    while stride * PASS <= table.len() {
        pass::<T, PASS>(table, stride);
        stride *= PASS;
    }
    match table.len() / stride {
        4 => pass::<T, 4>(table, stride),
        2 => pass::<T, 2>(table, stride),
        _ => {}
    }
}

/// Transforms every `N` rows that lie `stride` apart.
#[inline(always)]
fn pass<T: Lane, const N: usize>(table: &mut [Row<T>], stride: usize) {
    for chunk in table.chunks_exact_mut(N * stride) {
        for index in 0..stride {
            for part in 0..LANES / WIDTH {
                let mut vectors: [_; N] = load(chunk, index, stride, part);
                butterflies(&mut vectors);
                for (at, vector) in vectors.into_iter().enumerate() {
                    chunk[index + at * stride].0[part] = vector;
                }
            }
        }
    }
}

#[inline(always)]
fn load<T: Lane, const N: usize>(
    table: &[Row<T>],
    first: usize,
    stride: usize,
    part: usize,
) -> [Vector<T>; N] {
    let mut vectors = [[0.into(); WIDTH]; N];
    for (at, vector) in vectors.iter_mut().enumerate() {
        *vector = table[first + at * stride].0[part];
    }
    vectors
}

#[inline(always)]
fn butterflies<T: Lane, const N: usize>(vectors: &mut [Vector<T>; N]) {
    stage::<T, N, 1>(vectors);
    stage::<T, N, 2>(vectors);
    stage::<T, N, 4>(vectors);
}

#[inline(always)]
fn stage<T: Lane, const N: usize, const GAP: usize>(vectors: &mut [Vector<T>; N]) {
    for low in 0..N {
        if GAP < N && low & GAP == 0 {
            let (left, right) = (vectors[low], vectors[low + GAP]);
            vectors[low] = lanewise(left, right, T::plus);
            vectors[low + GAP] = lanewise(left, right, T::minus);
        }
    }
}
