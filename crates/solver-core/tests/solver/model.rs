//! The grid patterns, against a statement of them as distances between two cells.

use solver_core::{Goal, Grid, Pattern, Puzzle};

/// Whether a press reaches the cell so far down and to the right of it.
fn reaches(pattern: &Pattern, down: i32, right: i32) -> bool {
    let (tall, wide) = (down.abs(), right.abs());
    match pattern {
        Pattern::Plus => tall + wide <= 1,
        Pattern::X => tall == wide && tall <= 1,
        Pattern::Square => tall.max(wide) <= 1,
        Pattern::Knight => tall * wide == 2 || tall + wide == 0,
        Pattern::Hex => tall.max(wide).max((down + right).abs()) <= 1,
        Pattern::RowColumn => tall * wide == 0,
        Pattern::Offsets(offsets) => offsets.contains(&(down as i8, right as i8)),
        _ => panic!("{pattern:?} needs a statement here"),
    }
}

#[test]
fn a_press_adds_one_to_each_tile_of_its_pattern_and_nothing_to_holes() {
    let own = Pattern::Offsets(vec![(0, 3), (-2, 1), (0, 3), (1, 0)]);
    for pattern in Pattern::NAMED.iter().chain([&own]) {
        for (rows, cols) in [(1, 1), (1, 4), (2, 2), (3, 2), (5, 7)] {
            for wrap in [false, true] {
                assert_effects(pattern, rows, cols, wrap);
            }
        }
    }
}

fn assert_effects(pattern: &Pattern, rows: i32, cols: i32, wrap: bool) {
    let is_tile = |cell: i32| cell % 5 != 2;
    let start = (0..rows * cols).map(|cell| is_tile(cell).then_some(0)).collect();
    let grid = Grid::new(rows as usize, cols as usize, pattern.clone(), wrap).unwrap();
    let puzzle = Puzzle::on_grid(5, grid, start, Goal::Same).unwrap();
    let laps = if wrap { -3..=3 } else { 0..=0 };
    for pressed in 0..rows * cols {
        let is_reached = |cell: i32| {
            let (down, right) = (cell / cols - pressed / cols, cell % cols - pressed % cols);
            let in_row = |down| laps.clone().any(|lap| reaches(pattern, down, right + lap * cols));
            is_tile(pressed) && laps.clone().any(|lap| in_row(down + lap * rows))
        };
        let expected = (0..rows * cols).map(|cell| is_tile(cell).then(|| is_reached(cell).into()));
        let presses: Vec<_> = (0..rows * cols).map(|cell| (cell == pressed).into()).collect();
        assert_eq!(puzzle.after(&presses), expected.collect::<Vec<_>>(), "{pressed} of {puzzle:?}");
    }
}
