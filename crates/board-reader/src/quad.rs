//! Four corners, and the perspective between them.

pub type Point = [f32; 2];

pub fn length(from: Point, to: Point) -> f32 {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    (x * x + y * y).sqrt()
}

/// Twice the signed area of a triangle.
fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Whether the corners enclose a convex area, in either direction, with room for a tile.
pub fn is_convex(corners: [Point; 4]) -> bool {
    const LEAST_HEIGHT: f32 = 3.0;
    let direction = turn(corners[0], corners[1], corners[2]).signum();
    (0..4).all(|i| {
        let [a, b, c] = [i, i + 1, i + 2].map(|i| corners[i % 4]);
        direction * turn(a, b, c) > LEAST_HEIGHT * length(a, c)
    })
}

/// The view of a rectangle from some angle.
#[derive(Clone, Copy)]
pub struct Quad {
    /// Top left, top right, bottom right, bottom left.
    pub corners: [Point; 4],
    /// How the distance from the camera grows across and down, relative to the top left.
    recession: [f32; 2],
}

impl Quad {
    #[inline(never)]
    pub fn new(corners: [Point; 4]) -> Self {
        // A corner's distance from the camera is proportional to the triangle of the other three.
        let [a, b, c, d] = corners;
        let nearest = turn(b, c, d);
        Self { corners, recession: [turn(a, c, d) / nearest - 1.0, turn(a, b, c) / nearest - 1.0] }
    }

    pub fn upright([left, top]: Point, [right, bottom]: Point) -> Self {
        Self::new([[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// Where a point of the rectangle is seen; both shares run from 0 to 1.
    #[inline(never)]
    pub fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, _, d] = self.corners;
        let (to_b, to_d) = (across * (1.0 + self.recession[0]), down * (1.0 + self.recession[1]));
        let depth = 1.0 + across * self.recession[0] + down * self.recession[1];
        [0, 1].map(|i| a[i] + (to_b * (b[i] - a[i]) + to_d * (d[i] - a[i])) / depth)
    }

    /// The view of the part between two points of the rectangle, which may reach outside it.
    #[inline(never)]
    pub fn part(&self, [left, top]: Point, [right, bottom]: Point) -> Self {
        Self::new([
            self.at(left, top),
            self.at(right, top),
            self.at(right, bottom),
            self.at(left, bottom),
        ])
    }

    /// The mean width and height.
    #[inline(never)]
    pub fn size(&self) -> [f32; 2] {
        let [a, b, c, d] = self.corners;
        [(length(a, b) + length(d, c)) / 2.0, (length(a, d) + length(b, c)) / 2.0]
    }
}
