use crate::colour::{classify, sample_tiles};
use crate::grid::Grid;
use crate::image::Image;
use crate::quad::{Point, Quad, is_convex};
use crate::{Board, Hints, Picture, ReadError, find};

/// Reads the board in a picture, finding whatever the hints leave open.
///
/// Unaided, it looks for an upright board of at least 3 × 3 tiles and takes the most prominent.
pub fn read(picture: &Picture, hints: &Hints) -> Result<Board, ReadError> {
    hints.check_counts()?;
    let image = picture.working_image();
    let scale =
        [image.width as f32 / picture.width as f32, image.height as f32 / picture.height as f32];
    let grid = match hints.corners {
        Some(corners) => {
            let corners = corners.map(|[x, y]| [x * scale[0], y * scale[1]]);
            find::within_corners(&image, checked_quad(&image, corners)?, hints)
        }
        None => find_anywhere(&image, hints)?,
    };
    let classes = classify(&image, &grid, &sample_tiles(&image, &grid), hints.colours);
    Ok(Board {
        corners: grid.quad.corners.map(|[x, y]| [x / scale[0], y / scale[1]]),
        cols: grid.cols,
        tiles: classes.tiles,
        colours: classes
            .colours
            .iter()
            .map(|colour| colour.map(|value| (value + 0.5) as u8))
            .collect(),
    })
}

/// A board may be cut off by the picture's edge, so corners may lie somewhat outside.
fn checked_quad(image: &Image, corners: [Point; 4]) -> Result<Quad, ReadError> {
    let is_near = |at: f32, side: usize| (-0.5..=1.5).contains(&(at / side as f32));
    let are_near =
        corners.iter().all(|&[x, y]| is_near(x, image.width) && is_near(y, image.height));
    if are_near && is_convex(corners) { Ok(Quad::new(corners)) } else { Err(ReadError::BadCorners) }
}

fn find_anywhere(image: &Image, hints: &Hints) -> Result<Grid, ReadError> {
    let is_wanted = |grid: &Grid| hints.allows(grid.rows, grid.cols);
    let grid = find::unaided(image, &is_wanted).ok_or(ReadError::NoBoard)?;
    if is_wanted(&grid) {
        return Ok(grid);
    }
    Ok(Grid::dividing(grid.quad, hints.rows.unwrap_or(grid.rows), hints.cols.unwrap_or(grid.cols)))
}
