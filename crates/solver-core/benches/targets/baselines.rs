//! The plain ways to the fewest presses on a square plus board, to compare with.
//!
//! They share no code with the solver, and use the same instruction sets.

use multiversion::multiversion;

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

/// Walks a binary family in Gray order, 64 presses to a word.
#[multiversion(targets("x86_64+avx2+popcnt+bmi1"))]
pub fn popcount_walk<const WORDS: usize>(base: &[u8], kernel: &[Quiet]) -> u32 {
    let pack = |presses: &[u8]| {
        let mut words = [0u64; WORDS];
        for (index, &count) in presses.iter().enumerate() {
            words[index / 64] |= u64::from(count) << (index % 64);
        }
        words
    };
    let kernel: Vec<_> = kernel.iter().map(|quiet| pack(&quiet.steps)).collect();
    let mut current = pack(base);
    let mut least = current.iter().map(|word| word.count_ones()).sum();
    for step in 1..1u64 << kernel.len() {
        let mut total = 0;
        for (word, flips) in current.iter_mut().zip(&kernel[step.trailing_zeros() as usize]) {
            *word ^= flips;
            total += u64::from(word.count_ones());
        }
        least = u32::min(least, total as u32);
    }
    least
}

/// Walks a family a byte to a press, adding and summing in one pass of 32-byte vectors.
#[multiversion(targets("x86_64+avx2"))]
pub fn vector_walk(base: &[u8], kernel: &[Quiet], states: u8) -> u32 {
    let pad = |presses: &[u8]| {
        let mut vectors = vec![[0u8; 32]; presses.len().div_ceil(32)];
        vectors.as_flattened_mut()[..presses.len()].copy_from_slice(presses);
        vectors
    };
    let steps: Vec<_> = kernel.iter().map(|quiet| pad(&quiet.steps)).collect();
    let mut current = pad(base);
    assert!(current.len() * usize::from(states - 1) < 256, "the sums must fit their bytes");
    let mut digits = vec![1; kernel.len()];
    let mut least = base.iter().copied().map(u32::from).sum();
    while let Some(place) = (0..kernel.len()).find(|&place| digits[place] < kernel[place].order) {
        digits[..place].fill(1);
        digits[place] += 1;
        let mut sums = [0u8; 32];
        for (counts, steps) in current.iter_mut().zip(&steps[place]) {
            let (mut next, steps) = (*counts, *steps);
            for lane in 0..32 {
                let sum = next[lane] + steps[lane];
                next[lane] = sum.min(sum.wrapping_sub(states));
                sums[lane] += next[lane];
            }
            *counts = next;
        }
        least = u32::min(least, sums.into_iter().map(u16::from).sum::<u16>().into());
    }
    least
}
