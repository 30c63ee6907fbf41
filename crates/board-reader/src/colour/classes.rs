//! Sorts a grid's cells into classes, and says how sure each is.

use super::clusters::cluster;
use super::shading::even_out;
use super::{Rgb, Sample, distance};
use crate::grid::{CELL_CORNERS, Grid};
use crate::image::Image;
use crate::statistics::{median, share, tabulate};
use crate::{MAX_COLOURS, Tile};

/// A class of one tile that is nearer than this to another may be a highlighted tile of that one.
const CLEARLY_APART: f32 = 28.0;

pub struct Classes {
    pub tiles: Vec<Tile>,
    pub colours: Vec<Rgb>,
}

impl Classes {
    /// The share of the tiles that are not doubtful.
    pub fn sure_share(&self) -> f32 {
        share(self.tiles.len(), &|cell| !self.tiles[cell].is_doubtful())
    }
}

#[inline(never)]
pub fn classify(image: &Image, grid: &Grid, samples: &[Sample], wanted: Option<usize>) -> Classes {
    let seen: Vec<Rgb> = samples.iter().map(|sample| sample.colour).collect();
    let evened = even_out(grid, &seen);
    let missing = if wanted == Some(1) {
        vec![false; seen.len()]
    } else {
        missing_tiles(image, grid, &seen, &evened)
    };
    let hole_classes = usize::from(missing.contains(&true));

    let present: Vec<Rgb> =
        (0..seen.len()).filter(|&cell| !missing[cell]).map(|cell| evened[cell]).collect();
    let mut groups =
        cluster(&present, wanted.map(|count| count - hole_classes), MAX_COLOURS - hole_classes)
            .into_iter();
    let (mut numbers, mut count) = ([None; MAX_COLOURS + 1], 0);
    let mut classes = Vec::new();
    for &is_missing in &missing {
        let group = if is_missing { None } else { groups.next() };
        classes.push(*numbers[group.unwrap_or(MAX_COLOURS)].get_or_insert_with(|| {
            count += 1;
            count - 1
        }));
    }

    let centres = typical_colours(&evened, &classes, count);
    let hole_class = numbers[MAX_COLOURS];
    let spreads = tabulate(samples.len(), &|cell| samples[cell].spread);
    let usual_spreads = tabulate(count, &|class| median_of_class(&spreads, &classes, class));
    let usual_spread = median(&spreads);
    let tiles = classes.iter().enumerate().map(|(cell, &class)| {
        let is_alone = classes.iter().filter(|&&other| other == class).take(2).count() == 1;
        let own = if missing[cell] { 0.0 } else { distance(evened[cell], centres[class]) };
        let rival = (0..count)
            .filter(|&other| other != class && Some(other) != hole_class)
            .map(|other| distance(evened[cell], centres[other]))
            .fold(255.0, f32::min);
        let separation =
            if is_alone { rival / CLEARLY_APART } else { 1.0 - (own + 2.0) / (rival + 2.0) };
        // A finger, a cursor or a banner makes a tile less even than its like.
        let expected_spread = if is_alone { usual_spread } else { usual_spreads[class] };
        let plainness = 1.0 - (spreads[cell] - 1.5 * expected_spread) / 60.0;
        Tile { class, confidence: separation.min(plainness).clamp(0.0, 1.0) }
    });
    Classes { tiles: tiles.collect(), colours: typical_colours(&seen, &classes, count) }
}

/// Cells where the background shows through. A backdrop may have any colours, so they are told by
/// being like the gaps round them; but what has the colour of a clear tile is a faint tile.
fn missing_tiles(image: &Image, grid: &Grid, seen: &[Rgb], evened: &[Rgb]) -> Vec<bool> {
    if grid.outlined.is_empty() {
        return vec![false; seen.len()];
    }
    let is_like_gaps = |cell: usize| {
        // Between close tiles a hole borrows their outlines, so there the colours must agree well.
        let (tolerance, corners) = if grid.outlined[cell] { (5.0, 0.5) } else { (16.0, 0.25) };
        let corner = |i: usize| image.colour_at(grid.point(cell, CELL_CORNERS[i]));
        share(4, &|i| distance(corner(i), seen[cell]) < tolerance) >= corners
    };
    let like_gaps: Vec<bool> = (0..seen.len()).map(is_like_gaps).collect();
    let is_clear = |cell: usize| grid.outlined[cell] && !like_gaps[cell];
    let is_like_tile = |cell: usize| {
        (0..seen.len()).any(|other| is_clear(other) && distance(evened[cell], evened[other]) < 8.0)
    };
    let has_tiles = (0..seen.len()).any(is_clear);
    (0..seen.len()).map(|cell| has_tiles && like_gaps[cell] && !is_like_tile(cell)).collect()
}

#[inline(never)]
fn typical_colours(colours: &[Rgb], classes: &[usize], count: usize) -> Vec<Rgb> {
    let mut typical = vec![[0.0; 3]; count];
    for channel in 0..3 {
        let values = tabulate(colours.len(), &|cell| colours[cell][channel]);
        for (class, colour) in typical.iter_mut().enumerate() {
            colour[channel] = median_of_class(&values, classes, class);
        }
    }
    typical
}

#[inline(never)]
fn median_of_class(values: &[f32], classes: &[usize], class: usize) -> f32 {
    let members = values.iter().zip(classes).filter(|&(_, &other)| other == class);
    median(&members.map(|(&value, _)| value).collect::<Vec<_>>())
}
