//! Where a lattice ends: buttons that happen to line up are dropped, and faint tiles are added.

use super::blobs::Blob;
use crate::MAX_SIDE;
use crate::colour::{distance, sample_tile};
use crate::grid::Grid;
use crate::image::{Edges, Image};
use crate::quad::{Point, Quad, length};
use crate::statistics::{median, share, tabulate};

/// A blob and its column and row.
#[derive(Clone, Copy)]
pub struct Member {
    pub cell: [i32; 2],
    pub blob: Blob,
}

/// The first column and row, then the last.
type Bounds = [[i32; 2]; 2];

pub fn settle(image: &Image, edges: &Edges, mut members: Vec<Member>) -> Option<Grid> {
    // Sides take turns until all four in a row have stood the test.
    let (mut side, mut sound) = (0, 0);
    while sound < 4 {
        let (end, axis) = (side / 2 % 2, side % 2);
        let line = bounds(&members)[end][axis];
        let (outer, rest): (Vec<Member>, Vec<Member>) =
            members.iter().partition(|member| member.cell[axis] == line);
        sound += 1;
        if Layout::fit(&rest)
            .is_some_and(|layout| !layout.is_continued_by(image, &rest, &outer, axis))
        {
            (members, sound) = (rest, 0);
        }
        side += 1;
    }

    let layout = Layout::fit(&members)?;
    let mut bounds = bounds(&members);
    for side in 0..8 {
        let (end, axis) = (side / 2 % 2, side % 2);
        while bounds[1][axis] - bounds[0][axis] < MAX_SIDE as i32 {
            let mut beyond = bounds;
            let line = bounds[end][axis] + 2 * end as i32 - 1;
            (beyond[0][axis], beyond[1][axis]) = (line, line);
            let strip = layout.grid(beyond);
            if share(strip.cells(), &|cell| shows_outline(edges, &strip, cell)) < 0.6 {
                break;
            }
            bounds[end][axis] = line;
        }
    }

    let mut grid = layout.grid(bounds);
    if grid.rows.max(grid.cols) > MAX_SIDE {
        return None;
    }
    let mut outlined = vec![false; grid.cells()];
    for Member { cell: [col, row], .. } in members {
        outlined[(row - bounds[0][1]) as usize * grid.cols + (col - bounds[0][0]) as usize] = true;
    }
    for (cell, seen) in outlined.iter_mut().enumerate() {
        *seen = *seen || shows_outline(edges, &grid, cell);
    }
    grid.outlined = outlined;
    Some(grid)
}

#[inline(never)]
fn bounds(members: &[Member]) -> Bounds {
    members.iter().fold([[i32::MAX; 2], [i32::MIN; 2]], |[first, last], Member { cell, .. }| {
        [
            [first[0].min(cell[0]), first[1].min(cell[1])],
            [last[0].max(cell[0]), last[1].max(cell[1])],
        ]
    })
}

/// Whether each side of a cell has an edge where a tile's would be, stronger than what lies inside.
#[inline(never)]
fn shows_outline(edges: &Edges, grid: &Grid, cell: usize) -> bool {
    let pitch = grid.pitch();
    let sides = share(4, &|side| {
        let (axis, sign) = (side % 2, if side < 2 { 1.0 } else { -1.0 });
        let (half, slack) = (grid.fill[axis] / 2.0, (0.03 * pitch[axis] + 1.5) as i32);
        share(3, &|probe| {
            let strength = |reach: f32| {
                let mut offset = [(probe as f32 - 1.0) * 0.25 * half; 2];
                offset[axis] = sign * reach;
                f32::from(edges.at(grid.point(cell, offset)))
            };
            let needed = 3.0 + 1.5 * strength(0.55 * half).min(strength(0.7 * half));
            (-slack..=slack).any(|pixels| strength(half + pixels as f32 / pitch[axis]) > needed)
        }) == 1.0
    });
    sides == 1.0
}

/// The tiles' centres as a function of column and row, fitted by least squares.
struct Layout {
    middle: [f32; 2],
    /// What each of [`Layout::terms`] contributes.
    weights: [Point; 4],
    tile: [f32; 2],
}

impl Layout {
    /// Needs two rows and two columns.
    #[inline(never)]
    fn fit(members: &[Member]) -> Option<Self> {
        let [first, last] = bounds(members);
        if members.len() < 4 || first[0] == last[0] || first[1] == last[1] {
            return None;
        }
        let middle = [0, 1].map(|axis| (first[axis] + last[axis]) as f32 / 2.0);
        let tile =
            [0, 1].map(|axis| median(&tabulate(members.len(), &|i| members[i].blob.size[axis])));
        let mut layout = Self { middle, weights: [[0.0; 2]; 4], tile };
        // The terms are nearly independent, so fitting them in turn soon converges. The last allows
        // for a little perspective, and joins once the others have settled.
        for term in (0..24).map(|turn| turn % 3).chain((0..16).map(|turn| turn % 4)) {
            let (mut pull, mut norm) = ([0.0; 2], 1e-3);
            for member in members {
                let place = member.cell.map(|index| index as f32);
                let (value, fitted) = (layout.terms(place)[term], layout.at(place));
                pull = [0, 1].map(|i| pull[i] + value * (member.blob.centre[i] - fitted[i]));
                norm += value * value;
            }
            layout.weights[term] = [0, 1].map(|i| layout.weights[term][i] + pull[i] / norm);
        }
        (layout.weights[1][0].min(layout.weights[2][1]) > 4.0).then_some(layout)
    }

    fn terms(&self, [col, row]: [f32; 2]) -> [f32; 4] {
        let (x, y) = (col - self.middle[0], row - self.middle[1]);
        [1.0, x, y, x * y]
    }

    fn at(&self, place: [f32; 2]) -> Point {
        let terms = self.terms(place);
        [0, 1].map(|i| (0..4).map(|term| terms[term] * self.weights[term][i]).sum())
    }

    #[inline(never)]
    fn grid(&self, [first, last]: Bounds) -> Grid {
        let ([left, top], [right, bottom]) =
            (first.map(|i| i as f32 - 0.5), last.map(|i| i as f32 + 0.5));
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
            .map(|place| self.at(place));
        let mut grid =
            Grid::dividing(Quad::new(corners), (bottom - top) as usize, (right - left) as usize);
        let pitch = grid.pitch();
        grid.fill = [0, 1].map(|axis| (self.tile[axis] / pitch[axis]).min(1.0));
        grid
    }

    /// Whether an outer line of blobs belongs with the rest, which this layout was fitted to.
    fn is_continued_by(
        &self,
        image: &Image,
        rest: &[Member],
        outer: &[Member],
        axis: usize,
    ) -> bool {
        let [first, last] = bounds(rest);
        let line = outer[0].cell[axis];
        let pitch = self.weights[1 + axis][axis];
        let in_step = share(outer.len(), &|i| {
            let Member { cell, blob } = outer[i];
            length(self.at(cell.map(|index| index as f32)), blob.centre) <= 0.05 * pitch + 1.0
                && rest.iter().any(|other| blob.size_difference(&other.blob) <= 0.04 * pitch + 1.5)
        });
        if line < first[axis] - 1 || line > last[axis] + 1 || in_step < 0.5 {
            return false;
        }
        // A short line is the tip of a shaped board only if it is in the board's colours.
        let is_full = 4 * outer.len() as i32 > 3 * (last[1 - axis] - first[1 - axis] + 1);
        let colour = |member: &Member| sample_tile(image, &self.grid([member.cell; 2]), 0).colour;
        is_full || {
            let own = colour(&outer[outer.len() / 2]);
            rest.iter().take(MAX_SIDE).any(|other| distance(own, colour(other)) < 15.0)
        }
    }
}
