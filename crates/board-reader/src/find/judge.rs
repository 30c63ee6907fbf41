//! Which of the proposed grids is the board, if any is.

use super::lookalikes::{is_lookalike, is_lookalike_throughout};
use crate::colour::{Classes, Sample, classify, distance, sample_tiles};
use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::statistics::{ranking, tabulate};

/// Bounds the time spent on a picture full of patterns.
const MOST_EXAMINED: usize = 40;
/// Text crosses more of the sampling ring than this; a large digit on a small tile crosses less.
const MOST_ROUGHNESS: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Stance {
    /// The picture may hold no board.
    Wary,
    /// The player has said that there is one.
    Trusting,
}

#[inline(never)]
pub fn best(
    image: &Image,
    edges: &Edges,
    grids: &[Grid],
    admitted: &dyn Fn(&Grid) -> bool,
    stance: Stance,
) -> Option<Grid> {
    let prominences = tabulate(grids.len(), &|i| {
        if admitted(&grids[i]) { prominence(&grids[i], stance) } else { 0.0 }
    });
    let (mut best, mut ruled_out) = ((0.0, None), Vec::<&Grid>::new());
    for i in ranking(&prominences).into_iter().rev().take(MOST_EXAMINED) {
        if prominences[i] <= best.0 {
            break;
        }
        let grid = &grids[i];
        if ruled_out.iter().any(|whole| is_part_of(grid, whole)) {
            continue;
        }
        let roughnesses = tabulate(grid.cells(), &|cell| Sample::roughness(edges, grid, cell));
        let roughness = roughnesses.iter().sum::<f32>() / grid.cells() as f32;
        if stance == Stance::Wary && roughness > MOST_ROUGHNESS {
            continue;
        }
        let classes = classify(image, grid, &sample_tiles(image, grid), None);
        if stance == Stance::Wary && is_lookalike_throughout(image, grid, &classes) {
            ruled_out.push(grid);
        } else if stance == Stance::Trusting || !is_lookalike(image, grid, &classes) {
            let score = prominences[i] * plausibility(&classes, roughness);
            if score > best.0 {
                best = (score, Some(grid));
            }
        }
    }
    best.1.cloned()
}

/// A game gives its board more room than its keypad or its preview of the goal.
fn prominence(grid: &Grid, stance: Stance) -> f32 {
    let (coverage, elongation) = (grid.coverage(), grid.elongation());
    // Wallpaper and QR codes make large lattices with parts missing.
    let least_coverage = if grid.rows.max(grid.cols) > 20 { 0.97 } else { 0.45 };
    let is_unlikely =
        grid.rows.min(grid.cols) < 3 || coverage < least_coverage || elongation > 1.75;
    if (stance == Stance::Wary && is_unlikely) || coverage < 0.3 {
        return 0.0;
    }
    let [width, height] = grid.quad.size();
    width * height * coverage * (grid.fill[0] * grid.fill[1]).sqrt().sqrt() / elongation
}

/// From 0 to 1: how far the cells look like plain tiles in a few clear colours.
fn plausibility(classes: &Classes, roughness: f32) -> f32 {
    let contrast = classes
        .colours
        .iter()
        .map(|&colour| distance(colour, classes.colours[0]))
        .fold(2.0, f32::max);
    (1.0 - 0.8 * roughness) * contrast / (contrast + 20.0) * (0.4 + 0.6 * classes.sure_share())
}

/// Whether a grid lies within another, on the same lattice or one twice as coarse, and is smaller.
fn is_part_of(part: &Grid, whole: &Grid) -> bool {
    let ([x, y], [[left, top], _, [right, bottom], _]) =
        (part.quad.at(0.5, 0.5), whole.quad.corners);
    let is_inside = (left..right).contains(&x) && (top..bottom).contains(&y);
    is_inside
        && part.cells() < whole.cells()
        && (0.9..2.1).contains(&(part.pitch()[0] / whole.pitch()[0]))
}
