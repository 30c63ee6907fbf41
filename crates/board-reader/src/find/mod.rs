//! Finding the board: many possible grids are proposed, and the most convincing is taken.

mod blobs;
mod extent;
mod framed;
mod judge;
mod lattice;
mod layout;
mod lookalikes;
mod mosaic;
mod regions;

pub use framed::within_corners;

use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::quad::length;

/// No one edge strength suits both a dark tile on black and a shaded tile in a noisy JPEG.
const EDGE_LEVELS: [u8; 4] = [3, 7, 16, 36];

/// The likeliest board of the picture, preferring one that is `wanted`.
pub fn unaided(image: &Image, wanted: &dyn Fn(&Grid) -> bool) -> Option<Grid> {
    let edges = image.edges();
    let grids = proposals(image, &edges);
    let best = |admitted: &dyn Fn(&Grid) -> bool| {
        judge::best(image, &edges, &grids, admitted, judge::Stance::Wary)
    };
    best(wanted).or_else(|| best(&|grid| !wanted(grid)))
}

#[inline(never)]
fn proposals(image: &Image, edges: &Edges) -> Vec<Grid> {
    let (mut regions, mut mosaics) = (Vec::new(), Vec::new());
    for &level in &EDGE_LEVELS {
        regions.append(&mut regions::regions(edges, level));
        // A picture cropped to its board has no outline.
        mosaics.extend(mosaic::in_area(edges, level, [0, 0, edges.width, edges.height]));
    }
    mosaics.extend(regions.iter().filter_map(|web| mosaic::in_web(edges, web)));
    let mut grids = lattice::lattices(image, edges, &blobs::blobs(&regions));
    for mosaic in mosaics {
        // A lattice in the same place knows more: the size of its tiles, and which are missing.
        if !grids
            .iter()
            .any(|grid| coincide(grid, &mosaic) && grid.coverage() > 0.85 && grid.fill[0] > 0.75)
        {
            grids.push(mosaic);
        }
    }
    grids
}

fn coincide(one: &Grid, other: &Grid) -> bool {
    (one.rows, one.cols) == (other.rows, other.cols)
        && length(one.quad.corners[0], other.quad.corners[0]) < 0.15 * one.pitch()[0]
}
