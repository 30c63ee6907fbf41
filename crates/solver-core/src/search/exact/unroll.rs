//! Loops that are unrolled at every optimisation level.
//!
//! The transforms are fast only while their small arrays of vectors stay in
//! registers, which takes constant indexes. The page's worker is built for size,
//! where the compiler unrolls no loop, not even the one in `[value; N]`.

/// Unrolls `for index in 0..COUNT { … }`, for a constant count of up to 8.
macro_rules! unroll {
    (for $index:ident in 0..$count:tt $body:block) => {
        super::unroll::repeat(
            $count,
            #[inline(always)]
            |$index| $body,
        )
    };
}

/// An array of eight, from `|index| item`. Items that are never read cost nothing.
macro_rules! eight {
    (|$index:pat_param| $item:expr) => {
        super::unroll::array(
            #[inline(always)]
            |$index| $item,
        )
    };
}

pub(super) use {eight, unroll};

#[inline(always)]
pub(super) fn repeat(count: usize, mut body: impl FnMut(usize)) {
    assert!(count <= 8);
    array(
        #[inline(always)]
        |index| {
            if index < count {
                body(index);
            }
        },
    );
}

#[inline(always)]
pub(super) fn array<T>(mut item: impl FnMut(usize) -> T) -> [T; 8] {
    [item(0), item(1), item(2), item(3), item(4), item(5), item(6), item(7)]
}
