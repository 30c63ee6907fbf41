//! The colours of tiles.

use solver_core::{Goal, Puzzle};

pub type Colour = [u8; 3];

/// Red, yellow, blue and green come first, as in the four-colour games.
const NAMED: [Colour; 11] = [
    [0xd6, 0x3a, 0x3f],
    [0xf7, 0xce, 0x46],
    [0x2f, 0x6f, 0xdb],
    [0x4c, 0xb9, 0x6b],
    [0x8e, 0x4e, 0xc6],
    [0xf5, 0x8f, 0x3b],
    [0x62, 0xd3, 0xe0],
    [0xf4, 0xa6, 0xcf],
    [0x82, 0x56, 0x39],
    [0xb9, 0xbc, 0xc6],
    [0x3d, 0x3f, 0x52],
];
const LIGHTS_OUT: [Colour; 2] = [NAMED[10], NAMED[1]];

pub fn colours(puzzle: &Puzzle) -> Vec<Colour> {
    puzzle.look().colours.clone().unwrap_or_else(|| standard(puzzle.states().into()))
}

pub fn standard(states: usize) -> Vec<Colour> {
    if states == LIGHTS_OUT.len() {
        return LIGHTS_OUT.to_vec();
    }
    // Past the named ones, long strides keep neighbours apart, and coprime spans keep all distinct.
    let mixed = |value: usize| {
        [(67, 191), (113, 193), (41, 197)].map(|(stride, span)| (56 + value * stride % span) as u8)
    };
    (0..states).map(|value| NAMED.get(value).copied().unwrap_or_else(|| mixed(value))).collect()
}

/// Each colour's place in `NAMED`, up to the first that has no name.
pub fn name_indexes(puzzle: &Puzzle) -> Vec<u8> {
    colours(puzzle).into_iter().map_while(name_index).map(|index| index as u8).collect()
}

pub fn name_index(colour: Colour) -> Option<usize> {
    NAMED.iter().position(|&named| named == colour)
}

/// Whether black reads better on this colour than white.
pub fn is_light(colour: Colour) -> bool {
    // A cubic fit of sRGB's transfer curve, which spares the page `powf`.
    let linear = |channel: u8| {
        let value = f32::from(channel) / 255.0;
        value * (value * (value * 0.305_306 + 0.682_171) + 0.012_523)
    };
    let [red, green, blue] = colour.map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179
}

/// Swaps a colour with the next in the order. Tiles keep their colours, which
/// is what the player entered, and so change their numbers.
pub fn swapped(puzzle: &Puzzle, first: u8) -> Option<Puzzle> {
    let second = first.checked_add(1).filter(|&second| u16::from(second) < puzzle.states())?;
    let mut colours = colours(puzzle);
    colours.swap(first.into(), second.into());
    renumbered(puzzle, colours, &|value| match value {
        _ if value == first => Some(second),
        _ if value == second => Some(first),
        _ => Some(value),
    })
}

/// The board with holes where this colour was, and without the colour.
pub fn without(puzzle: &Puzzle, gone: u8) -> Option<Puzzle> {
    let mut colours = colours(puzzle);
    let removed = colours.remove(gone.into());
    if colours.len() < 2 {
        colours.push(removed);
    }
    renumbered(puzzle, colours, &|value| (value != gone).then(|| value - u8::from(value > gone)))
}

pub fn confirmed(puzzle: &Puzzle) -> Option<Puzzle> {
    let mut look = puzzle.look().clone();
    look.order_unknown = false;
    puzzle.clone().with_look(look).ok()
}

/// The goal keeps its colour too, while that colour is left.
fn renumbered(
    puzzle: &Puzzle,
    colours: Vec<Colour>,
    renumber: &dyn Fn(u8) -> Option<u8>,
) -> Option<Puzzle> {
    let all = |values: &[Option<u8>]| values.iter().map(|value| value.and_then(renumber)).collect();
    let goal = match puzzle.goal() {
        Goal::Value(value) => Goal::Value(renumber(*value).unwrap_or(0)),
        Goal::Each(wanted) => Goal::Each(all(wanted)),
        other => other.clone(),
    };
    let (states, mut look) = (colours.len(), puzzle.look().clone());
    look.colours = Some(colours).filter(|colours| *colours != standard(states));
    let renumbered = match puzzle.grid() {
        Some(grid) => Puzzle::on_grid(states, grid.clone(), all(puzzle.start()), goal),
        None => puzzle.clone().with_start(all(puzzle.start())).ok()?.with_goal(goal),
    };
    renumbered.ok()?.with_look(look).ok()
}
