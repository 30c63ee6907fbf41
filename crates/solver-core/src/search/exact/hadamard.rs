//! The Walsh–Hadamard transform across rows.

use fearless_simd::prelude::*;

use super::lanes::{Lane, Row};
use super::unroll::{eight, unroll};

/// Three stages at a time is what fits in 16 vector registers.
pub(super) const PASS: usize = 8;

pub(super) fn is_odd(bits: usize) -> bool {
    bits.count_ones() % 2 == 1
}

/// Makes row y of each block of `length` rows the sum of all its rows f, each
/// negated where `f·y` is odd. Blocks of `stride` rows are transformed already.
#[inline(always)]
pub(super) fn transform<S: Simd, T: Lane>(
    simd: S,
    rows: &mut [Row<T>],
    mut stride: usize,
    length: usize,
) {
    while stride * PASS <= length {
        pass::<S, T, PASS>(simd, rows, stride);
        stride *= PASS;
    }
    match length / stride {
        4 => pass::<S, T, 4>(simd, rows, stride),
        2 => pass::<S, T, 2>(simd, rows, stride),
        _ => {}
    }
}

/// Writes the transform of `from` into `to`.
#[inline(always)]
pub(super) fn first_pass<S: Simd, T: Lane>(
    simd: S,
    from: [&Row<T>; PASS],
    to: &mut [Row<T>; PASS],
) {
    for part in Row::<T>::parts(simd) {
        let vectors = butterflies::<S, _, PASS>(
            #[inline(always)]
            |at| from[at].load(simd, part),
        );
        unroll!(for at in 0..PASS {
            to[at].store::<S>(part, vectors[at]);
        });
    }
}

/// Transforms every `N` rows that lie `stride` apart.
#[inline(always)]
fn pass<S: Simd, T: Lane, const N: usize>(simd: S, rows: &mut [Row<T>], stride: usize) {
    for chunk in rows.chunks_exact_mut(N * stride) {
        for first in 0..stride {
            for part in Row::<T>::parts(simd) {
                let vectors = butterflies::<S, _, N>(
                    #[inline(always)]
                    |at| chunk[first + at * stride].load(simd, part),
                );
                unroll!(for at in 0..N {
                    chunk[first + at * stride].store::<S>(part, vectors[at]);
                });
            }
        }
    }
}

/// The transform of `N` vectors, as the first of those returned.
#[inline(always)]
pub(super) fn butterflies<S: Simd, V: SimdInt<S>, const N: usize>(
    load: impl Fn(usize) -> V,
) -> [V; PASS] {
    let mut vectors = eight!(|at| load(at % N));
    stage::<S, V, N>(&mut vectors, 1);
    stage::<S, V, N>(&mut vectors, 2);
    stage::<S, V, N>(&mut vectors, 4);
    vectors
}

#[inline(always)]
fn stage<S: Simd, V: SimdInt<S>, const N: usize>(vectors: &mut [V; PASS], gap: usize) {
    unroll!(for low in 0..N {
        if gap < N && low & gap == 0 {
            let (left, right) = (vectors[low], vectors[low + gap]);
            (vectors[low], vectors[low + gap]) = (left + right, left - right);
        }
    });
}
