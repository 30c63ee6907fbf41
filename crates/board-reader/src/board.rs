/// Below this confidence a tile is worth the player's glance.
const DOUBTFUL: f32 = 0.6;

/// A board as read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(crate) corners: [[f32; 2]; 4],
    pub(crate) cols: usize,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) colours: Vec<[u8; 3]>,
}

impl Board {
    /// The outer corners as `[x, y]` in the picture's pixels: top left, top right, bottom right,
    /// bottom left. They take in half a gap round the outer tiles, so equal cells divide them.
    /// Given corners come back moved onto the tiles, where those were found.
    pub fn corners(&self) -> [[f32; 2]; 4] {
        self.corners
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Every cell, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Each class's red, green and blue.
    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }
}

/// One cell of a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub(crate) class: usize,
    pub(crate) confidence: f32,
}

impl Tile {
    /// An index into [`Board::colours`]. Classes are numbered as they first appear in reading
    /// order, and missing tiles have a class of their own.
    pub fn class(self) -> usize {
        self.class
    }

    /// From 0, for a tile as near to another class as to its own or mostly covered by something
    /// else, to 1. It is a score and no probability.
    pub fn confidence(self) -> f32 {
        self.confidence
    }

    /// Whether the player should check this tile.
    pub fn is_doubtful(self) -> bool {
        self.confidence < DOUBTFUL
    }
}
