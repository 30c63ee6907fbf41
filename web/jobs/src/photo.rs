//! A board from a picture's pixels.

use board_reader::{Board, Hints, Picture};
use serde::Serialize;
use solver_core::format::link;
use solver_core::{Goal, Grid, Look, Pattern, Puzzle};

/// Corners are measured in this many parts of the picture's width and height.
pub const WHOLE: i32 = 10_000;

#[derive(Serialize)]
pub struct PhotoRequest {
    pub width: u32,
    pub height: u32,
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
    /// x and y of each corner, clockwise from the top left; empty to find them.
    pub corners: Vec<i32>,
    /// 0 for whichever is to be found.
    pub rows: u32,
    pub cols: u32,
    pub colours: u32,
    /// The open board, whose pattern and kind of goal the new one takes.
    pub like: String,
    /// Red, green and blue of that board's colours, for a first guess at the order.
    #[serde(with = "serde_bytes")]
    pub palette: Vec<u8>,
}

/// The board's link, its corners, and its doubtful tiles.
pub fn read(request: &PhotoRequest) -> Option<(String, Vec<i32>, Vec<u32>)> {
    let scale = [request.width, request.height].map(|side| side as f32 / WHOLE as f32);
    let mut hints = Hints::default();
    if request.corners.len() == 8 {
        let at =
            |corner: usize, axis: usize| request.corners[2 * corner + axis] as f32 * scale[axis];
        hints = hints.with_corners([0, 1, 2, 3].map(|corner| [at(corner, 0), at(corner, 1)]));
    }
    let given: [(u32, Hinter); 3] = [
        (request.rows, Hints::with_rows),
        (request.cols, Hints::with_cols),
        (request.colours, Hints::with_colours),
    ];
    for (count, with) in given.into_iter().filter(|&(count, _)| count > 0) {
        hints = with(hints, count as usize);
    }
    let board = board_reader::read(
        &Picture::new(request.width, request.height, &request.rgba).ok()?,
        &hints,
    )
    .ok()?;

    let corners = board
        .corners()
        .as_flattened()
        .iter()
        .zip(scale.iter().cycle())
        .map(|(at, scale)| (at / scale) as i32)
        .collect();
    let doubtful =
        (0..).zip(board.tiles()).filter(|(_, tile)| tile.is_doubtful()).map(|(index, _)| index);
    let puzzle =
        puzzle(&board, link::decode(&request.like).ok().as_ref(), request.palette.as_chunks().0)?;
    Some((link::encode(&puzzle), corners, doubtful.collect()))
}

type Hinter = fn(Hints, usize) -> Hints;

fn puzzle(board: &Board, like: Option<&Puzzle>, palette: &[[u8; 3]]) -> Option<Puzzle> {
    let order = likely_order(board.colours(), palette);
    let value = |class| order.iter().position(|&other| other == class).map(|value| value as u8);
    let start = board.tiles().iter().map(|tile| value(tile.class())).collect();
    let mut colours: Vec<[u8; 3]> = order.iter().map(|&class| board.colours()[class]).collect();
    if let [only] = colours[..] {
        colours.push(only.map(|channel| channel ^ 0x80));
    }
    let (rows, cols, states) = (board.rows(), board.cols(), colours.len());
    // The picture shows a rectangular grid, which no board of hexagons is.
    let open = like.and_then(Puzzle::grid).filter(|grid| *grid.pattern() != Pattern::Hex);
    let grid =
        open.and_then(|open| Grid::new(rows, cols, open.pattern().clone(), open.wraps()).ok());
    let grid = grid.or_else(|| Grid::new(rows, cols, Pattern::Plus, false).ok())?;
    let goal = if like.is_some_and(|like| *like.goal() == Goal::Same) {
        Goal::Same
    } else {
        Goal::Value(0)
    };
    let mut look = Look::default();
    (look.colours, look.order_unknown) = (Some(colours), true);
    Puzzle::on_grid(states, grid, start, goal).ok()?.with_look(look).ok()
}

/// A guess for the player to confirm. Of two classes the darker is "off";
/// otherwise each colour of the palette in turn takes the class nearest to it.
fn likely_order(classes: &[[u8; 3]], palette: &[[u8; 3]]) -> Vec<usize> {
    let palette = if classes.len() == 2 { &[[0; 3]] } else { palette };
    let mut left: Vec<usize> = (0..classes.len()).collect();
    let mut order = Vec::new();
    for wanted in palette {
        let distance = |class: usize| -> u32 {
            classes[class]
                .iter()
                .zip(wanted)
                .map(|(&own, &wanted)| u32::from(own.abs_diff(wanted)).pow(2))
                .sum()
        };
        let nearest = (0..left.len()).min_by_key(|&index| distance(left[index]));
        order.extend(nearest.map(|index| left.remove(index)));
    }
    order.append(&mut left);
    order
}

#[cfg(test)]
mod tests {
    use super::likely_order;

    #[test]
    fn classes_take_the_order_of_the_palette_colours_that_they_resemble() {
        let (red, yellow, blue) = ([255, 0, 0], [255, 255, 0], [0, 0, 255]);
        let classes = [[30, 60, 200], [200, 40, 40], [20, 200, 20], [240, 210, 60]];
        assert_eq!(likely_order(&classes, &[red, yellow, blue]), [1, 3, 0, 2]);
    }

    #[test]
    fn of_two_classes_the_darker_comes_first() {
        assert_eq!(likely_order(&[[250, 40, 40], [30, 30, 40]], &[[255, 0, 0]]), [1, 0]);
    }
}
