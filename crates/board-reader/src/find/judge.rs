//! Which of the proposed grids is the board, if any is.

use crate::colour::{Classes, Sample, classify, distance, sample_tiles};
use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::statistics::{ranking, share, tabulate};

/// Nine colours, holes, and a stray tile or two.
const MOST_CLASSES: usize = 12;
/// Bounds the time spent on a picture full of patterns.
const MOST_EXAMINED: usize = 40;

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
    let mut best = (0.0, None);
    for i in ranking(&prominences).into_iter().rev().take(MOST_EXAMINED) {
        if prominences[i] <= best.0 {
            break;
        }
        let score = prominences[i] * plausibility(image, edges, &grids[i], stance);
        if score > best.0 {
            best = (score, Some(&grids[i]));
        }
    }
    best.1.cloned()
}

/// A game gives its board more room than its keypad or its preview of the goal.
fn prominence(grid: &Grid, stance: Stance) -> f32 {
    let (coverage, elongation) = (grid.coverage(), grid.elongation());
    if stance == Stance::Wary
        && (grid.rows.min(grid.cols) < 3 || coverage < 0.45 || elongation > 1.75)
    {
        return 0.0;
    }
    let [width, height] = grid.quad.size();
    width * height * coverage * (grid.fill[0] * grid.fill[1]).sqrt() / elongation
}

/// From 0 to 1: how far the cells look like plain tiles in a few colours.
fn plausibility(image: &Image, edges: &Edges, grid: &Grid, stance: Stance) -> f32 {
    let samples = sample_tiles(image, grid);
    let roughness =
        tabulate(grid.cells(), &|cell| Sample::roughness(edges, grid, cell)).iter().sum::<f32>()
            / grid.cells() as f32;
    let classes = classify(image, grid, &samples, None);
    let count = classes.colours.len();
    let variety = if count == 1 { 0.1 } else { 1.0 };
    let score = (1.0 - roughness) * variety;
    let sure = share(grid.cells(), &|cell| !classes.tiles[cell].is_doubtful());
    if stance == Stance::Trusting {
        return score * (0.5 + 0.5 * sure);
    }
    let is_bare_table = count == 1
        && (grid.elongation() > 1.1 || grid.outlined.is_empty() || grid.coverage() < 1.0);
    if roughness > 0.45
        || count > MOST_CLASSES
        || sure < 0.6
        || is_bare_table
        || is_keypad(image, grid, &classes)
    {
        return 0.0;
    }
    score * (0.5 + 0.5 * sure)
}

/// Keys of one colour sit together and bear different signs. A square of several colours gets the
/// benefit of the doubt, as a small board with numbered tiles may look like that by chance.
fn is_keypad(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    let class = |cell: usize| classes.tiles[cell].class;
    let count = classes.colours.len();
    if count > 1 && (grid.rows == grid.cols || grid.cells() > 42 || count > 5) {
        return false;
    }
    let patches = (0..grid.cells())
        .filter(|&cell| {
            !grid.neighbours(cell).any(|other| other < cell && class(other) == class(cell))
        })
        .count();
    let differs_from_last = |cell: usize| {
        (0..cell).rev().find(|&other| class(other) == class(cell)).is_some_and(|other| {
            share(121, &|i| {
                let offset = [(i % 11) as f32 - 5.0, (i / 11) as f32 - 5.0]
                    .map(|steps| steps * 0.05 * grid.fill[0]);
                let colour = |cell| image.colour_at(grid.point(cell, offset));
                distance(colour(cell), colour(other)) > 50.0
            }) > 0.02
        })
    };
    patches <= count + 1 && share(grid.cells(), &differs_from_last) > 0.55
}
