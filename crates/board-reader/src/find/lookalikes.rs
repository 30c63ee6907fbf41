//! Grids that are no boards: keypads, tables, wallpaper, albums and scraps of larger patterns.

use crate::colour::{Classes, Sample, distance};
use crate::grid::Grid;
use crate::image::Image;
use crate::statistics::{median, share, tabulate};

/// Nine colours, holes, and a highlighted tile.
const MOST_CLASSES: usize = 11;

pub fn is_lookalike(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    classes.colours.len() > MOST_CLASSES
        || classes.sure_share() < 0.6
        || is_icon(image, grid)
        || is_table(grid, classes)
        || is_scrap(grid)
        || is_wallpaper(image, grid, classes)
        || is_album(image, grid, classes)
}

/// A lookalike whose parts could pass for boards.
pub fn is_lookalike_throughout(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    let is_qr_code = grid.rows > 20
        && grid.rows == grid.cols
        && grid.outlined.is_empty()
        && classes.colours.len() == 2;
    is_qr_code || is_keypad(image, grid, classes)
}

/// Too small a part of the picture to be played on.
fn is_icon(image: &Image, grid: &Grid) -> bool {
    let [width, height] = grid.quad.size();
    width.max(height) < (0.07 * image.width.min(image.height) as f32).max(36.0)
}

/// One colour is a board only if it is plainly made of square tiles, as when every light is on.
fn is_table(grid: &Grid, classes: &Classes) -> bool {
    classes.colours.len() == 1
        && (grid.elongation() > 1.1
            || grid.outlined.is_empty()
            || grid.coverage() < 1.0
            || grid.fill[0] < 0.6)
}

/// Touching tiles of which many are unseen: a part of a mosaic, which is proposed whole.
fn is_scrap(grid: &Grid) -> bool {
    grid.fill[0].min(grid.fill[1]) > 0.93 && grid.coverage() < 0.75
}

/// Faint checks, or a pattern that runs into a corner of the picture and has things drawn over it.
fn is_wallpaper(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    let ([first, _, last, _], pitch) = (grid.quad.corners, grid.pitch());
    let reaches =
        |axis: usize, side: usize| first[axis].min(side as f32 - last[axis]) < 1.1 * pitch[axis];
    let is_fine =
        grid.rows.max(grid.cols) > 16 || pitch[0] * 14.0 < image.width.max(image.height) as f32;
    let is_checked = (0..grid.cells()).all(|cell| {
        let is_odd = (cell / grid.cols + cell % grid.cols) % 2 == 1;
        classes.tiles[cell].class == usize::from(is_odd)
    });
    let is_faint = matches!(classes.colours[..], [one, other] if distance(one, other) < 30.0);
    let fills_corner = is_fine && reaches(0, image.width) && reaches(1, image.height);
    (is_checked && is_faint) || (fills_corner && (is_checked || classes.sure_share() < 0.98))
}

/// Tiles are shaded alike and repeat their colours; photos and icons do neither.
fn is_album(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    classes.colours.len() > (grid.cells() / 4).max(5)
        && median(&tabulate(grid.cells() - 1, &|cell| {
            Sample::unlikeness(image, grid, cell, cell + 1)
        })) > 8.0
}

/// Keys of one colour sit together and bear different signs. A square of several colours gets the
/// benefit of the doubt, as a small board with numbered tiles may look like that by chance.
fn is_keypad(image: &Image, grid: &Grid, classes: &Classes) -> bool {
    let class = |cell: usize| classes.tiles[cell].class;
    let count = classes.colours.len();
    // The blanks at the ends of a keyboard's short rows make no second colour.
    let mut keys =
        (0..grid.cells()).filter(|&cell| grid.outlined.get(cell) != Some(&false)).map(class);
    let first_key = keys.next();
    if keys.any(|key| Some(key) != first_key)
        && (grid.rows == grid.cols || grid.rows.max(grid.cols) > 7 || count > 5)
    {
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
    // In one colour, a few differing signs are enough: a sudoku is mostly blank.
    let most_differing = if count == 1 { 0.15 } else { 0.55 };
    patches <= count + 1 && share(grid.cells(), &differs_from_last) > most_differing
}
