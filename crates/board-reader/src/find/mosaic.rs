//! Boards whose tiles touch. Neighbours of one colour merge there, so tiles make no blobs; but the
//! edges form one web, whose long straight strokes all lie on evenly spaced lines.

use super::regions::Region;
use crate::MAX_SIDE;
use crate::grid::Grid;
use crate::image::Edges;
use crate::quad::Quad;
use crate::statistics::share;

const LEAST_PITCH: usize = 8;

/// The grid in a web of edges, if there is one.
pub fn in_web(edges: &Edges, web: &Region) -> Option<Grid> {
    let area = [web.left, web.top, web.right, web.bottom].map(|side| side as usize);
    web.is_edge.then(|| in_area(edges, web.level, area))?
}

#[inline(never)]
pub fn in_area(edges: &Edges, level: u8, [left, top, right, bottom]: [usize; 4]) -> Option<Grid> {
    if (right - left).min(bottom - top) < 3 * LEAST_PITCH {
        return None;
    }
    let rows = (top..bottom).map(|y| &edges.row(y)[left..right]);
    let (mut running, mut upright) = (vec![0u16; right - left], vec![0u16; right - left]);
    for row in rows.clone() {
        for ((run, longest), &strength) in running.iter_mut().zip(&mut upright).zip(row) {
            *run = if strength > level { run.saturating_add(1) } else { 0 };
            *longest = (*longest).max(*run);
        }
    }
    let across = divide(&upright)?;
    let longest_in = |row: &[u8]| row.split(|&strength| strength <= level).map(<[u8]>::len).max();
    let down = divide(&rows.map(|row| longest_in(row).unwrap_or(0) as u16).collect::<Vec<_>>())?;
    let (left, top) = (left as f32, top as f32);
    let quad =
        Quad::upright([left + across.start, top + down.start], [left + across.end, top + down.end]);
    Some(Grid::dividing(quad, down.cells, across.cells)).filter(|grid| grid.elongation() < 1.3)
}

struct Division {
    start: f32,
    end: f32,
    cells: usize,
}

/// The finest even division with a stroke on nearly every line and none between, given the length
/// of the longest stroke at each position.
#[inline(never)]
fn divide(strokes: &[u16]) -> Option<Division> {
    (3..=MAX_SIDE.min(strokes.len() / LEAST_PITCH)).rev().find_map(|cells| {
        let rough_pitch = strokes.len() / cells;
        let is_stroke = |at: usize| {
            strokes.get(at).is_some_and(|&length| 10 * usize::from(length) >= 7 * rough_pitch)
        };
        // The tiles begin inside the frame, if there is one.
        let frame = |position: &dyn Fn(usize) -> usize| {
            (0..rough_pitch / 4 + 2).rev().find(|&depth| is_stroke(position(depth))).unwrap_or(0)
        };
        let (start, end) =
            (frame(&|depth| depth), strokes.len() - frame(&|depth| strokes.len() - 1 - depth));
        let pitch = (end - start) as f32 / cells as f32;
        let slack = 0.07 * pitch + 1.6;
        let mut is_drawn = [false; MAX_SIDE + 1];
        for at in (start..end).filter(|&at| is_stroke(at)) {
            let offset = (at - start) as f32 + 0.5;
            let line = (offset / pitch + 0.5) as usize;
            if (offset - line as f32 * pitch).abs() > slack {
                return None;
            }
            is_drawn[line] = true;
        }
        let division = Division { start: start as f32, end: end as f32, cells };
        (share(cells - 1, &|line| is_drawn[line + 1]) >= 0.75).then_some(division)
    })
}
