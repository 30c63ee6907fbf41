//! Boards of separate tiles: like-sized blobs at even steps across and down.

use super::blobs::{Blob, near};
use super::extent::settle;
use super::layout::{Member, bounds};
use crate::MAX_SIDE;
use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::quad::{Point, length};

/// The widest spacing of tiles, in tile sizes.
const MOST_STEP: f32 = 2.4;
/// How far from its expected place a tile may be, in cells.
const TOLERANCE: f32 = 0.13;
const LEAST_MEMBERS: usize = 5;
/// Diagonal and double steps get past holes.
const STEPS: [[i32; 2]; 12] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
    [2, 0],
    [0, 2],
    [-2, 0],
    [0, -2],
];

pub fn lattices(image: &Image, edges: &Edges, blobs: &[Blob]) -> Vec<Grid> {
    let mut explained = vec![false; blobs.len()];
    let mut grids = Vec::new();
    for seed in 0..blobs.len() {
        if explained[seed] {
            continue;
        }
        let Some(across) = step_to_neighbour(blobs, &blobs[seed], 0) else { continue };
        let Some(down) = step_to_neighbour(blobs, &blobs[seed], 1) else { continue };
        let (members, passed) = grow(blobs, blobs[seed], [across, down]);
        if is_wallpaper(&members) {
            passed.into_iter().for_each(|(i, _)| explained[i] = true);
        } else if members.len() >= LEAST_MEMBERS {
            passed.into_iter().for_each(|(i, is_twin)| explained[i] |= is_twin);
            grids.extend(settle(image, edges, members));
        }
    }
    grids
}

/// Far larger than any usual board, and partly covered.
fn is_wallpaper(members: &[Member]) -> bool {
    let [first, last] = bounds(members);
    let cells = ((last[0] - first[0] + 1) * (last[1] - first[1] + 1)) as usize;
    cells > 600 && 10 * members.len() < 9 * cells
}

/// The step to the nearest like-sized blob that is in line along an axis.
fn step_to_neighbour(blobs: &[Blob], seed: &Blob, axis: usize) -> Option<Point> {
    let (least, most) = (0.88 * seed.size[axis], MOST_STEP * seed.size[axis]);
    let (mut middle, mut reach) = (seed.centre, seed.size.map(|side| 0.1 * side + 1.0));
    middle[axis] += (least + most) / 2.0;
    reach[axis] = (most - least) / 2.0;
    let mut best = (f32::INFINITY, None);
    for other in near(blobs, middle, reach).into_iter().map(|i| &blobs[i]) {
        let cost = length(seed.centre, other.centre) + 2.0 * seed.size_difference(other);
        if seed.is_sized_like(other) && cost < best.0 {
            best =
                (cost, Some([other.centre[0] - seed.centre[0], other.centre[1] - seed.centre[1]]));
        }
    }
    best.1
}

/// Walks from tile to tile. Also lists the blobs on the way, and whether each is so like the seed
/// that it would only start the same walk again.
fn grow(
    blobs: &[Blob],
    seed: Blob,
    [across, down]: [Point; 2],
) -> (Vec<Member>, Vec<(usize, bool)>) {
    const REACH: i32 = MAX_SIDE as i32;
    const SPAN: i32 = 2 * REACH + 1;
    let slot = |[col, row]: [i32; 2]| ((row + REACH) * SPAN + col + REACH) as usize;
    let mut taken = vec![false; (SPAN * SPAN) as usize];
    taken[slot([0, 0])] = true;
    let (mut members, mut passed) = (vec![Member { cell: [0, 0], blob: seed }], Vec::new());
    let reach = [TOLERANCE * across[0] + 1.0, TOLERANCE * down[1] + 1.0];
    let mut next = 0;
    while let Some(&Member { cell: from, blob }) = members.get(next) {
        next += 1;
        for &[cols, rows] in &STEPS {
            let cell = [from[0] + cols, from[1] + rows];
            if cell[0].abs().max(cell[1].abs()) > REACH || taken[slot(cell)] {
                continue;
            }
            let expected =
                [0, 1].map(|i| blob.centre[i] + cols as f32 * across[i] + rows as f32 * down[i]);
            let mut best = (f32::INFINITY, None);
            for i in
                near(blobs, expected, reach).into_iter().filter(|&i| seed.is_sized_like(&blobs[i]))
            {
                let difference = seed.size_difference(&blobs[i]);
                passed.push((i, difference <= 0.08 * seed.size[0] + 1.0));
                let cost = length(expected, blobs[i].centre) + difference;
                if cost < best.0 {
                    best = (cost, Some(blobs[i]));
                }
            }
            if let Some(blob) = best.1 {
                taken[slot(cell)] = true;
                members.push(Member { cell, blob });
            }
        }
    }
    (members, passed)
}
