//! A picture that a board was read from, until the player has confirmed it.

use std::rc::Rc;

use lockstep_jobs::WHOLE;

#[derive(Debug)]
pub struct Pixels {
    /// Where the page can show the picture from.
    pub url: String,
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        self.url == other.url
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    pub pixels: Rc<Pixels>,
    /// x and y of each corner of the board, clockwise from the top left, in
    /// parts of [`WHOLE`]. Empty until found or placed.
    pub corners: Vec<i32>,
    /// The rows, columns and colours that the player gave; 0 to find them.
    pub counts: [usize; 3],
    /// Tiles that the reader was unsure of and the player has not touched.
    pub doubtful: Vec<i32>,
}

impl Photo {
    pub fn new(pixels: Pixels) -> Self {
        Self { pixels: Rc::new(pixels), corners: Vec::new(), counts: [0; 3], doubtful: Vec::new() }
    }

    /// With corners to drag: a square in the middle, unless it has some.
    pub fn with_corners(mut self) -> Self {
        if self.corners.is_empty() {
            let Pixels { width, height, .. } = *self.pixels;
            let reach = |side: u32| (width.min(height) * 4000 / side.max(1)) as i32;
            let (left, top) = (WHOLE / 2 - reach(width), WHOLE / 2 - reach(height));
            self.corners =
                vec![left, top, WHOLE - left, top, WHOLE - left, WHOLE - top, left, WHOLE - top];
        }
        self
    }

    pub fn with_corner_at(&self, corner: usize, x: i32, y: i32) -> Self {
        let mut moved = self.clone();
        moved.corners[2 * corner] = x.clamp(0, WHOLE);
        moved.corners[2 * corner + 1] = y.clamp(0, WHOLE);
        moved
    }

    /// The least and the most of the corners' x (axis 0) or y (axis 1), in pixels.
    pub fn span(&self, axis: usize) -> (i32, i32) {
        let side = [self.pixels.width, self.pixels.height][axis] as i32;
        let along = self.corners.iter().skip(axis).step_by(2).map(|at| at * side / WHOLE);
        along.fold((side, 0), |(least, most), at| (least.min(at), most.max(at)))
    }
}
