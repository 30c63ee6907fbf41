//! Fixed-size arrays of sums, written so that the compiler makes each a vector.
//!
//! Nothing here may overflow: a transform takes 16-bit lanes only when
//! [`fits_narrow`] says that its largest sum does. The operations wrap so that
//! debug builds vectorise too.

/// The lanes of 16 bits in one of the widest vectors that the target may have.
pub(super) const WIDTH: usize = if cfg!(target_arch = "x86_64") { 16 } else { 8 };

pub(super) fn fits_narrow(largest_sum: usize) -> bool {
    largest_sum <= i16::MAX as usize
}

pub(super) trait Lane: Copy + Ord + From<i8> + Into<i32> + Send + Sync + 'static {
    const LEAST: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn magnitude(self) -> Self;
}

macro_rules! lane {
    ($($integer:ty),*) => {$(
        impl Lane for $integer {
            const LEAST: Self = Self::MIN;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn magnitude(self) -> Self {
                self.wrapping_abs()
            }
        }
    )*};
}
lane!(i16, i32);

pub(super) type Vector<T> = [T; WIDTH];

/// `N` vectors, aligned so that none straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Row<T, const N: usize>(pub(super) [Vector<T>; N]);

impl<T: Lane, const N: usize> Row<T, N> {
    pub(super) fn from_fn(lane: impl Fn(usize) -> i8) -> Self {
        Self(std::array::from_fn(|at| {
            std::array::from_fn(|within| lane(at * WIDTH + within).into())
        }))
    }

    #[inline(always)]
    pub(super) fn zero() -> Self {
        Self([[0.into(); WIDTH]; N])
    }

    pub(super) fn lanes(&self) -> &[T] {
        self.0.as_flattened()
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: &Self) {
        for (vector, &other) in self.0.iter_mut().zip(&other.0) {
            *vector = lanewise(*vector, other, T::plus);
        }
    }
}

#[inline(always)]
pub(super) fn lanewise<T: Lane>(
    mut left: Vector<T>,
    right: Vector<T>,
    operation: impl Fn(T, T) -> T,
) -> Vector<T> {
    for lane in 0..WIDTH {
        left[lane] = operation(left[lane], right[lane]);
    }
    left
}
