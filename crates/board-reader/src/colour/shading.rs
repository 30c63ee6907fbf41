//! Takes out light that is not a tile's own: a gradient over the board, a lens's dark corners, the
//! glow of neighbours.
//!
//! Nearby tiles of nearly one colour are taken to be of one class, so whatever differs between them
//! is such light. Its causes are fitted to those differences by least squares, again and again with
//! less weight on the pairs that fit badly. Where like tiles are equal, the fit finds nothing.

use super::{Rgb, distance};
use crate::grid::Grid;

/// Tiles this close in colour may be of one class.
const ALIKE: f32 = 26.0;
/// The misfit at which a pair counts half, round by round.
const LENIENCIES: [f32; 6] = [10.0, 7.0, 5.0, 4.0, 3.0, 3.0];
/// Holds back a cause that few pairs speak for, lest it explain away a true difference.
const RELUCTANCE: f32 = 0.02;
/// Three of dimming, two of glow, and three of haze for each channel.
const CAUSES: usize = 14;

type Causes = [f32; CAUSES];

pub fn even_out(grid: &Grid, seen: &[Rgb]) -> Vec<Rgb> {
    let causes: Vec<Causes> =
        (0..3 * seen.len()).map(|i| causes(grid, seen, i / 3, i % 3)).collect();
    let mut evened = seen.to_vec();
    for &leniency in &LENIENCIES {
        let mut equations = NormalEquations::default();
        for one in (0..seen.len()).step_by(1 + seen.len() / 150) {
            let later = one + 1..seen.len().min(one + 2 * grid.cols + 3);
            for other in later.filter(|other| (one % grid.cols).abs_diff(other % grid.cols) <= 2) {
                let misfit = distance(evened[one], evened[other]);
                if misfit < ALIKE {
                    let weight = 1.0 / (1.0 + (misfit / leniency).powi(4));
                    for channel in 0..3 {
                        let change = [one, other].map(|cell| &causes[3 * cell + channel]);
                        equations.add(change, seen[one][channel] - seen[other][channel], weight);
                    }
                }
            }
        }
        let strengths = equations.solve();
        for (i, causes) in causes.iter().enumerate() {
            evened[i / 3][i % 3] = seen[i / 3][i % 3] - dot(causes, &strengths);
        }
    }
    evened
}

/// How much of each cause one channel of a cell gets.
fn causes(grid: &Grid, colours: &[Rgb], cell: usize, channel: usize) -> Causes {
    let x = ((cell % grid.cols) as f32 + 0.5) / grid.cols as f32 - 0.5;
    let y = ((cell / grid.cols) as f32 + 0.5) / grid.rows as f32 - 0.5;
    let own = colours[cell][channel] / 255.0;
    let mut causes = [0.0; CAUSES];
    for (i, place) in [x, y, x * x + y * y].into_iter().enumerate() {
        causes[i] = 2.0 * own * place;
        causes[5 + 3 * channel + i] = 0.5 * place;
    }
    // The glow of a tile drawn later lies over this one, and that of an earlier one under it.
    for other in grid.neighbours(cell) {
        causes[3 + usize::from(other > cell)] += 0.2 * colours[other][channel] / 255.0;
    }
    causes
}

#[inline(never)]
fn dot(one: &Causes, other: &Causes) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[derive(Default)]
struct NormalEquations {
    matrix: [Causes; CAUSES],
    targets: Causes,
}

impl NormalEquations {
    /// Adds that the difference between two cells' causes should come to `difference`.
    #[inline(never)]
    fn add(&mut self, [one, other]: [&Causes; 2], difference: f32, weight: f32) {
        let change: Causes = std::array::from_fn(|i| one[i] - other[i]);
        for (i, &own) in change.iter().enumerate().filter(|&(_, &own)| own != 0.0) {
            self.targets[i] += weight * own * difference;
            for (entry, other) in self.matrix[i].iter_mut().zip(change) {
                *entry += weight * own * other;
            }
        }
    }

    /// Gauss–Seidel, which converges since the matrix is positive definite.
    fn solve(&self) -> Causes {
        let mut strengths = [0.0; CAUSES];
        for i in (0..60 * CAUSES).map(|turn| turn % CAUSES) {
            let lacking =
                self.targets[i] - dot(&self.matrix[i], &strengths) - RELUCTANCE * strengths[i];
            strengths[i] += lacking / (self.matrix[i][i] + RELUCTANCE);
        }
        strengths
    }
}
