use std::collections::BinaryHeap;

/// A heap sort, since each instance of `sort` would add 3 KB to the page's worker.
pub(super) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}
