//! Finding the tiles between corners that the player has placed.

use super::judge::{self, Stance};
use super::proposals;
use crate::Hints;
use crate::colour::{distance, sample_tiles};
use crate::grid::Grid;
use crate::image::Image;
use crate::quad::Quad;

/// How much is searched beyond the corners, as a share of their span: fingers are not exact.
const MARGIN: f32 = 0.07;
/// The straightened picture's longer side. Scaling down evens out a camera's grain.
const MOST_SIDE: f32 = 640.0;
/// The most rows and columns that are tried when no outlines show.
const MOST_GUESSED: usize = 16;

pub fn within_corners(image: &Image, quad: Quad, hints: &Hints) -> Grid {
    let straight = straighten(image, &quad);
    let size = [straight.width as f32, straight.height as f32];
    let to_share =
        |point: [f32; 2]| [0, 1].map(|i| point[i] / size[i] * (1.0 + 2.0 * MARGIN) - MARGIN);
    // Corners that are off by less than half a cell mean this grid. So do loose ones round it,
    // unless the player has also counted the cells.
    let is_meant = |grid: &Grid| {
        let (first, last) = (to_share(grid.quad.corners[0]), to_share(grid.quad.corners[2]));
        let fits = |axis: usize, cells: usize| {
            let span = last[axis] - first[axis];
            let half_cell = 0.5 * span / cells as f32;
            let room = if grid.outlined.is_empty() || grid.coverage() < 0.8 {
                half_cell
            } else {
                half_cell.max(0.15)
            };
            (-half_cell..room).contains(&first[axis])
                && (-half_cell..room).contains(&(1.0 - last[axis]))
        };
        hints.allows(grid.rows, grid.cols)
            && grid.coverage() > 0.45
            && fits(0, grid.cols)
            && fits(1, grid.rows)
    };
    let edges = straight.edges();
    let Some(found) =
        judge::best(&straight, &edges, &proposals(&straight, &edges), &is_meant, Stance::Trusting)
    else {
        return clearest_division(image, quad, hints);
    };
    let corners = found.quad.corners.map(to_share).map(|[across, down]| quad.at(across, down));
    Grid { quad: Quad::new(corners), ..found }
}

fn straighten(image: &Image, quad: &Quad) -> Image {
    let size = quad.size().map(|side| side * (1.0 + 2.0 * MARGIN));
    let scale = (MOST_SIDE / size[0].max(size[1])).min(1.0);
    let [width, height] = size.map(|side| ((side * scale) as usize).max(8));
    let to_share = |at: f32, side: usize| at / side as f32 * (1.0 + 2.0 * MARGIN) - MARGIN;
    let mut straight = Image::new(width, height);
    for y in 0..height {
        for x in 0..width {
            let mut mean = [0.0; 3];
            for [right, down] in [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]] {
                let colour = image.colour_at(
                    quad.at(to_share(x as f32 + right, width), to_share(y as f32 + down, height)),
                );
                mean = [0, 1, 2].map(|channel| mean[channel] + colour[channel] / 4.0);
            }
            straight.set(x, y, mean);
        }
    }
    straight
}

/// The rows and columns at which cells are plainest inside and differ most from their neighbours.
fn clearest_division(image: &Image, quad: Quad, hints: &Hints) -> Grid {
    let choices = |given: Option<usize>| given.map_or(2..=MOST_GUESSED, |count| count..=count);
    let mut best = (-1.0, 1, 1);
    for rows in choices(hints.rows) {
        for cols in choices(hints.cols) {
            let grid = Grid::dividing(quad, rows, cols);
            let score = if grid.elongation() > 2.0 { 0.0 } else { clarity(image, &grid) };
            if score > best.0 {
                best = (score, rows, cols);
            }
        }
    }
    Grid::dividing(quad, best.1, best.2)
}

fn clarity(image: &Image, grid: &Grid) -> f32 {
    let samples = sample_tiles(image, grid);
    let (mut contrast, mut pairs, mut spread) = (0.0, 1.0, 0.0);
    for (cell, sample) in samples.iter().enumerate() {
        spread += sample.spread / samples.len() as f32;
        for other in grid.neighbours(cell) {
            contrast += distance(sample.colour, samples[other].colour);
            pairs += 1.0;
        }
    }
    contrast / pairs / (spread + 6.0) / grid.elongation().sqrt()
}
