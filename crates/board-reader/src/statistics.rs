//! Averages that shrug off outliers. All go through one small sort, which keeps the download light.

/// The indexes of `keys`, from the least key to the greatest.
#[inline(never)]
pub fn ranking(keys: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    // Shell sort.
    let mut gap = keys.len();
    while gap > 1 {
        gap = (gap * 5 / 11).max(1);
        for start in gap..order.len() {
            let (moved, mut place) = (order[start], start);
            while place >= gap && keys[order[place - gap]] > keys[moved] {
                order[place] = order[place - gap];
                place -= gap;
            }
            order[place] = moved;
        }
    }
    order
}

/// The value that half of the others lie below, or 0 if there is none.
#[inline(never)]
pub fn median(values: &[f32]) -> f32 {
    ranking(values).get(values.len() / 2).map_or(0.0, |&i| values[i])
}

/// The value with half of the total weight on either side, or 0 if there is none.
pub fn weighted_median(values: &[f32], weights: &[f32]) -> f32 {
    let mut left = weights.iter().sum::<f32>() / 2.0;
    for i in ranking(values) {
        left -= weights[i];
        if left <= 0.0 {
            return values[i];
        }
    }
    0.0
}

/// The mean of the middle half. Unlike the median, it is steady when there are two equal camps.
#[inline(never)]
pub fn middle_mean(values: &[f32]) -> f32 {
    let quarter = values.len() / 4;
    let middle = &ranking(values)[quarter..values.len() - quarter];
    middle.iter().map(|&i| values[i]).sum::<f32>() / middle.len().max(1) as f32
}

/// The share of the indexes below `count` that pass a test.
#[inline(never)]
pub fn share(count: usize, passes: &dyn Fn(usize) -> bool) -> f32 {
    (0..count).filter(|&i| passes(i)).count() as f32 / count.max(1) as f32
}

/// A value for each index below `count`.
#[inline(never)]
pub fn tabulate(count: usize, value: &dyn Fn(usize) -> f32) -> Vec<f32> {
    (0..count).map(value).collect()
}
