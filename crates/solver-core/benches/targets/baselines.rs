//! The plain ways to the fewest presses on a square plus board, to compare with.
//!
//! They share no code with the solver, and like it take the widest vectors that the processor has.

use fearless_simd::{Level, dispatch, prelude::*};

/// Presses that change nothing, and how many multiples of them to walk.
pub struct Quiet {
    pub steps: Vec<u8>,
    pub order: u8,
}

/// The presses that clear all rows but the last after one press in the top
/// row, behind what they add to the last row.
fn chase(side: usize, states: u8, top: usize) -> Vec<u8> {
    let mut presses = vec![0; side * (side + 1)];
    presses[top] = 1;
    for cell in 0..side * side {
        let left = if cell % side > 0 { presses[cell - 1] } else { 0 };
        let right = if cell % side < side - 1 { presses[cell + 1] } else { 0 };
        let above = if cell >= side { presses[cell - side] } else { 0 };
        presses[cell + side] = (4 * states - presses[cell] - left - right - above) % states;
    }
    presses.rotate_right(side);
    presses
}

/// The kernel for 2, 3 or 4 states, by elimination down all the columns. The
/// rows whose pivots lie past the last row's columns change nothing.
pub fn kernel(side: usize, states: u8) -> Vec<Quiet> {
    let mut rows: Vec<_> = (0..side).map(|top| chase(side, states, top)).collect();
    let mut kernel = Vec::new();
    for column in 0..2 * side {
        let order = |row: &[u8]| (1..=states).find(|n| (n * row[column]).is_multiple_of(states));
        let Some(pivot) = rows.iter().max_by_key(|row| order(row)).cloned() else { break };
        let order = order(&pivot).unwrap();
        for row in &mut rows {
            while row[column] != 0 {
                row.iter_mut().zip(&pivot).for_each(|(sum, step)| *sum = (*sum + step) % states);
            }
        }
        rows.push(pivot.iter().map(|step| step * order % states).collect());
        if column >= side && order > 1 {
            kernel.push(Quiet { steps: pivot[side..].to_vec(), order });
        }
    }
    kernel.reverse();
    kernel
}

/// Walks a binary family in Gray order, with the presses packed into `WORDS` words.
pub fn popcount_walk<const WORDS: usize>(base: &[u8], kernel: &[Quiet]) -> u32 {
    let pack = |presses: &[u8]| {
        let mut words = Aligned([0u64; WORDS]);
        for (index, &count) in presses.iter().enumerate() {
            words.0[index / 64] |= u64::from(count) << (index % 64);
        }
        words
    };
    let kernel: Vec<_> = kernel.iter().map(|quiet| pack(&quiet.steps)).collect();
    dispatch!(Level::new(), simd => gray_walk(simd, pack(base), &kernel))
}

#[repr(align(64))]
struct Aligned<T>(T);

#[inline(always)]
fn gray_walk<S: Simd, const WORDS: usize>(
    simd: S,
    Aligned(mut current): Aligned<[u64; WORDS]>,
    kernel: &[Aligned<[u64; WORDS]>],
) -> u32 {
    let width = S::u64s::LEN;
    let mut least = current.iter().map(|word| word.count_ones()).sum();
    for step in 1..1u64 << kernel.len() {
        let flips = &kernel[step.trailing_zeros() as usize].0;
        let mut ones = S::u64s::splat(simd, 0);
        for part in 0..WORDS / width {
            let words = &mut current[part * width..][..width];
            let flips = S::u64s::from_slice(simd, &flips[part * width..][..width]);
            let flipped = S::u64s::from_slice(simd, words) ^ flips;
            flipped.store_slice(words);
            ones += flipped.count_ones();
        }
        least = u32::min(least, ones.reduce_sum() as u32);
    }
    least
}

/// Walks a family a byte to a press, adding and summing in one pass over `BYTES` of them.
pub fn vector_walk<const BYTES: usize>(base: &[u8], kernel: &[Quiet], states: u8) -> u32 {
    let pad = |presses: &[u8]| {
        let mut bytes = Aligned([0; BYTES]);
        bytes.0[..presses.len()].copy_from_slice(presses);
        bytes
    };
    assert!(BYTES / 16 * usize::from(states - 1) < 256, "the sums must fit their bytes");
    let kernel: Vec<_> = kernel.iter().map(|quiet| (pad(&quiet.steps), quiet.order)).collect();
    dispatch!(Level::new(), simd => odometer_walk(simd, pad(base), &kernel, states))
}

#[inline(always)]
fn odometer_walk<S: Simd, const BYTES: usize>(
    simd: S,
    Aligned(mut current): Aligned<[u8; BYTES]>,
    kernel: &[(Aligned<[u8; BYTES]>, u8)],
    states: u8,
) -> u32 {
    let width = S::u8s::LEN;
    let mut least = current.into_iter().map(u32::from).sum();
    let mut digits = vec![1; kernel.len()];
    let mut place = 0;
    while let Some((Aligned(steps), order)) = kernel.get(place) {
        if digits[place] == *order {
            (digits[place], place) = (1, place + 1);
            continue;
        }
        (digits[place], place) = (digits[place] + 1, 0);
        let mut sums = S::u8s::splat(simd, 0);
        for part in 0..BYTES / width {
            let counts = &mut current[part * width..][..width];
            let steps = S::u8s::from_slice(simd, &steps[part * width..][..width]);
            let sum = S::u8s::from_slice(simd, counts) + steps;
            let reduced = sum.min(sum - states);
            reduced.store_slice(counts);
            sums += reduced;
        }
        let (low, high) = sums.widen();
        least = u32::min(least, (low + high).reduce_sum().into());
    }
    least
}
