//! A tile's colour, taken on a ring that passes outside its digit and inside its rim.

use super::{Rgb, distance};
use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::quad::Point;
use crate::statistics::{median, middle_mean, share, tabulate};

const POINTS: usize = 48;
/// The cosine and sine of a turn divided by [`POINTS`].
const TURN: [f32; 2] = [0.991_444_9, 0.130_526_2];
/// The ring's radii, as shares of the tile's.
const RADII: [f32; 3] = [0.58, 0.67, 0.76];
/// An edge this strong is drawn, and no gradient.
const SHARP: u8 = 30;

#[derive(Clone, Copy)]
pub struct Sample {
    pub colour: Rgb,
    /// How far the ring's points are from that colour, on average.
    pub spread: f32,
}

impl Sample {
    /// The share of the ring that crosses edges: little on a tile, much on text.
    pub fn roughness(edges: &Edges, grid: &Grid, cell: usize) -> f32 {
        let ring = ring(grid, cell);
        share(POINTS, &|i| edges.at(ring[i]) > SHARP)
    }

    /// How differently two tiles are shaded, leaving their colours and any digits aside.
    pub fn unlikeness(image: &Image, grid: &Grid, one: usize, other: usize) -> f32 {
        let light = |colour: Rgb| (colour[0] + colour[1] + colour[2]) / 3.0;
        let relief = |cell: usize| {
            let (ring, own) = (ring(grid, cell), light(sample_tile(image, grid, cell).colour));
            tabulate(POINTS, &|i| light(image.colour_at(ring[i])) - own)
        };
        let (first, second) = (relief(one), relief(other));
        median(&tabulate(POINTS, &|i| (first[i] - second[i]).abs()))
    }
}

#[inline(never)]
fn ring(grid: &Grid, cell: usize) -> [Point; POINTS] {
    let mut points = [[0.0; 2]; POINTS];
    let [mut x, mut y] = [0.5, 0.0];
    for (i, point) in points.iter_mut().enumerate() {
        let radius = RADII[i % RADII.len()];
        *point = grid.point(cell, [x * radius * grid.fill[0], y * radius * grid.fill[1]]);
        [x, y] = [x * TURN[0] - y * TURN[1], x * TURN[1] + y * TURN[0]];
    }
    points
}

#[inline(never)]
pub fn sample_tile(image: &Image, grid: &Grid, cell: usize) -> Sample {
    let seen = ring(grid, cell).map(|point| image.colour_at(point));
    let colour = [0, 1, 2].map(|channel| middle_mean(&seen.map(|colour| colour[channel])));
    Sample {
        colour,
        spread: seen.iter().map(|&point| distance(point, colour)).sum::<f32>() / POINTS as f32,
    }
}

#[inline(never)]
pub fn sample_tiles(image: &Image, grid: &Grid) -> Vec<Sample> {
    (0..grid.cells()).map(|cell| sample_tile(image, grid, cell)).collect()
}
