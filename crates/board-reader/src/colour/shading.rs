//! Takes out light that is not a tile's own: a gradient over the board, a lens's dark corners, the
//! glow of neighbours.
//!
//! Nearby tiles of nearly one colour are taken to be of one class, so whatever differs between them
//! is such light. Each cause is fitted to those differences by least absolute error, which finds
//! nothing on a board whose like tiles are equal.

use super::{Rgb, distance};
use crate::grid::Grid;
use crate::statistics::{tabulate, weighted_median};

/// Tiles this close in colour are taken to be of one class.
const ALIKE: f32 = 24.0;
/// With fewer pairs, a fit could explain away a true difference.
const LEAST_PAIRS: usize = 6;
const CAUSES: usize = 7;

pub fn even_out(grid: &Grid, seen: &[Rgb]) -> Vec<Rgb> {
    let pairs = like_pairs(grid, seen);
    let mut evened = seen.to_vec();
    if pairs.len() < LEAST_PAIRS {
        return evened;
    }
    for channel in 0..3 {
        let causes: Vec<_> =
            (0..seen.len()).map(|cell| causes(grid, seen, cell, channel)).collect();
        for cause in (0..3 * CAUSES).map(|turn| turn % CAUSES) {
            let change = |i: usize| causes[pairs[i].0][cause] - causes[pairs[i].1][cause];
            let weights = tabulate(pairs.len(), &|i| change(i).abs());
            let slopes = tabulate(pairs.len(), &|i| {
                let difference = evened[pairs[i].0][channel] - evened[pairs[i].1][channel];
                if weights[i] > 1e-4 { difference / change(i) } else { 0.0 }
            });
            let slope = weighted_median(&slopes, &weights);
            for (colour, causes) in evened.iter_mut().zip(&causes) {
                colour[channel] -= slope * causes[cause];
            }
        }
    }
    let misfit = |colours: &[Rgb]| {
        pairs.iter().map(|&(one, other)| distance(colours[one], colours[other])).sum::<f32>()
    };
    if misfit(&evened) < 0.75 * misfit(seen) { evened } else { seen.to_vec() }
}

/// Pairs of like tiles up to two cells apart, thinned out on a large board.
fn like_pairs(grid: &Grid, colours: &[Rgb]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for one in (0..colours.len()).step_by(1 + colours.len() / 100) {
        for other in one + 1..colours.len().min(one + 2 * grid.cols + 3) {
            if (one % grid.cols).abs_diff(other % grid.cols) <= 2
                && distance(colours[one], colours[other]) < ALIKE
            {
                pairs.push((one, other));
            }
        }
    }
    pairs
}

/// How much of each cause a cell gets: dimming and haze by its place, and its neighbours' glow.
fn causes(grid: &Grid, colours: &[Rgb], cell: usize, channel: usize) -> [f32; CAUSES] {
    let x = ((cell % grid.cols) as f32 + 0.5) / grid.cols as f32 - 0.5;
    let y = ((cell / grid.cols) as f32 + 0.5) / grid.rows as f32 - 0.5;
    let (own, outward) = (colours[cell][channel] / 255.0, x * x + y * y);
    let glow = grid.neighbours(cell).map(|other| colours[other][channel] / 255.0).sum();
    [own * x, own * y, own * outward, x, y, outward, glow]
}
