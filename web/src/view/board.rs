//! A board of tiles or hexagons, and the brushes that paint it.

use std::rc::Rc;

use solver_core::{Goal, Pattern, Puzzle};
use yew::prelude::*;

use super::controls::{Button, Ui, group, span};
use super::pieces;
use crate::state::desk::{Desk, DeskAction, ZOOMS};
use crate::state::entry::Brush;
use crate::state::palette::{self, Colour};
use crate::state::position::Mode;
use crate::state::scene::{Mark, PieceFace, Scene};
use crate::text::{self, Names};

/// Past this many tiles a side, a phone cannot show them all at a usable size.
pub const FITS_UNZOOMED: usize = 10;

/// What every row needs, shared so that rows compare quickly.
#[derive(PartialEq)]
struct Board {
    names: Names,
    cols: usize,
    hexagons: bool,
    /// Holes are buttons, to be filled again.
    fills_holes: bool,
}

#[derive(Properties, PartialEq)]
struct RowProps {
    board: Rc<Board>,
    row: usize,
    faces: Vec<PieceFace>,
    focus: Option<usize>,
    /// Column numbers to show in holes: a hexagon's columns start lower down.
    headings: Vec<usize>,
}

/// A component, so that only the rows that changed are drawn again.
struct Row;

impl Component for Row {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        tiles(context.props())
    }
}

fn tiles(RowProps { board, row, faces, focus, headings }: &RowProps) -> Html {
    let tile = |(col, face): (usize, &PieceFace)| {
        let piece = row * board.cols + col;
        let tabindex = if *focus == Some(piece) { "0" } else { "-1" };
        let label = || pieces::label(&board.names, piece, face, false);
        match (face.hole, face.value) {
            (true, _) if board.fills_holes => html! {
                <button type="button" class="tile hole" value={piece.to_string()} {tabindex} aria-label={label()} />
            },
            (true, _) if headings.contains(&col) => span("axis", col + 1),
            (true, _) => span("gap", ""),
            (false, value) => html! {
                <button type="button" class={format!("tile{}", pieces::mark_class(face.mark))} {tabindex}
                    style={value.map(|value| ink(board.names.colours[usize::from(value)]))} aria-label={label()}
                    data-piece={piece.to_string()} data-state={value.map(|value| value.to_string())}
                    data-move={piece.to_string()}
                    data-presses={face.struck_by.and_then(|struck| struck.presses).map(|presses| presses.to_string())}>
                    {value.map_or_else(|| "?".into(), |value| value.to_string())}
                    {face.wanted.map(|wanted| swatch(&board.names, wanted))}
                </button>
            },
        }
    };
    let mut cells: Vec<Html> = faces.iter().enumerate().map(tile).collect();
    cells.push(circles(faces));
    line(row + 1, &(row + 1).to_string(), cells)
}

/// A row's counts as one drawing, in hundredths of a tile. A tap changes most
/// counts, and restyling a tile for each takes three times as long.
fn circles(faces: &[PieceFace]) -> Html {
    let count = |face: &PieceFace| face.struck_by.and_then(|struck| struck.presses).unwrap_or(0);
    let size = match faces.iter().map(count).max() {
        Some(..10) | None => 42,
        Some(..100) => 34,
        Some(_) => 25,
    };
    let (mut dots, mut places, mut figures) = (String::new(), String::new(), String::new());
    for (col, count) in faces.iter().map(count).enumerate().filter(|&(_, count)| count > 0) {
        let (centre, digits) = (col * 100 + 61, count.to_string());
        dots += &format!("M{centre} 61h0");
        for place in 0..digits.len() {
            places +=
                &format!("{} ", centre + size * (2 * place + 1) / 3 - size * digits.len() / 3);
        }
        figures += &digits;
    }
    let due = faces.iter().any(|face| face.mark == Mark::Next);
    html! {
        <svg class={if due { "circles due" } else { "circles" }} viewBox="0 0 100 100" aria-hidden="true">
            <path d={dots} />
            <text x={places} y={(61 + size * 3 / 8).to_string()} font-size={size.to_string()}>{figures}</text>
        </svg>
    }
}

/// Line 0 holds the column numbers.
fn line(index: usize, heading: &str, cells: Vec<Html>) -> Html {
    html! { <div class="line" style={format!("--index:{index}")}>{span("axis", heading)}{cells}</div> }
}

pub fn stage(ui: &Ui, names: &Names, desk: &Desk, scene: &Scene, cols: usize) -> Html {
    let puzzle = desk.puzzle();
    let hexagons = has_hexagons(puzzle);
    let fills_holes =
        desk.now().mode == Mode::Enter && desk.brush != Brush::Next && puzzle.grid().is_some();
    let board = Rc::new(Board { names: names.clone(), cols, hexagons, fills_holes });
    let is_control =
        |piece: usize| scene.pieces.get(piece).is_some_and(|face| fills_holes || !face.hole);
    let focus = Some(desk.focus)
        .filter(|&piece| is_control(piece))
        .or_else(|| (0..scene.pieces.len()).find(|&piece| is_control(piece)));
    let rows = scene.pieces.len() / cols;
    let first_row = |col: usize| {
        if hexagons { (0..rows).find(|row| is_control(row * cols + col)) } else { Some(0) }
    };
    let first_rows: Vec<Option<usize>> = (0..cols).map(first_row).collect();

    let heading = |col: usize| {
        if first_rows[col] == Some(0) { span("axis", col + 1) } else { span("gap", "") }
    };
    let mut lines = vec![line(0, "", (0..cols).map(heading).collect())];
    lines.extend(scene.pieces.chunks(cols).enumerate().map(|(row, faces)| {
        let headings: Vec<usize> =
            (0..cols).filter(|&col| first_rows[col] == Some(row + 1)).collect();
        let focus = focus.filter(|piece| piece / cols == row);
        html! { <Row board={board.clone()} {row} faces={faces.to_vec()} {focus} {headings} /> }
    }));
    let least = if rows.max(cols) > FITS_UNZOOMED { ZOOMS[desk.zoom] } else { 0 };
    let mut class = String::from("board");
    let variants = [
        (hexagons, " hexagons"),
        (!hexagons && least > 0, " vast"),
        (matches!(puzzle.goal(), Goal::Each(_)), " painted"),
    ];
    class.extend(variants.into_iter().filter_map(|(applies, name)| applies.then_some(name)));
    let style = format!("{};--least:{least}px", extent(puzzle, cols, &is_control));
    html! {
        <div {class} {style} role="group" aria-label={ui.say(text::BOARD_LABEL)}>{lines}</div>
    }
}

/// The tiles alone, for a card.
pub fn picture(names: &Names, puzzle: &Puzzle, cols: usize) -> Html {
    let tile = |value: &Option<u8>| match value {
        Some(value) => {
            html! { <span class="tile" style={ink(names.colours[usize::from(*value)])} /> }
        }
        None => span("gap", ""),
    };
    let rows = puzzle
        .start()
        .chunks(cols)
        .enumerate()
        .map(|(row, values)| line(row + 1, "", values.iter().map(tile).collect()));
    html! {
        <div class={if has_hexagons(puzzle) { "board hexagons" } else { "board" }}
            style={extent(puzzle, cols, &|piece| puzzle.start()[piece].is_some())}>{rows.collect::<Vec<_>>()}</div>
    }
}

fn has_hexagons(puzzle: &Puzzle) -> bool {
    puzzle.grid().is_some_and(|grid| *grid.pattern() == Pattern::Hex)
}

/// The board's size, with widths in half tiles: each row of hexagons lies half
/// a tile right of the last, and the corners that are cut off take no room.
fn extent(puzzle: &Puzzle, cols: usize, is_drawn: &dyn Fn(usize) -> bool) -> String {
    let rows = puzzle.piece_count() / cols;
    let lefts = (0..rows * cols)
        .filter(|&piece| is_drawn(piece))
        .map(|piece| 2 * (piece % cols) + piece / cols);
    let (first, last) = match has_hexagons(puzzle) {
        true => {
            lefts.fold((usize::MAX, 0), |(first, last), left| (left.min(first), left.max(last)))
        }
        false => (0, 2 * cols - 2),
    };
    format!("--rows:{rows};--halves:{};--skip:{first}", last + 2 - first)
}

/// A colour, and the black or white that reads on it.
fn ink(colour: Colour) -> String {
    let [red, green, blue] = colour;
    format!(
        "background-color:rgb({red},{green},{blue});color:#{}",
        if palette::is_light(colour) { "000" } else { "fff" }
    )
}

pub fn swatch(names: &Names, value: u8) -> Html {
    match names.colours.get(usize::from(value)) {
        Some(&colour) => html! { <span class="swatch" style={ink(colour)}>{value}</span> },
        None => Html::default(),
    }
}

pub fn brushes(ui: &Ui, names: &Names, desk: &Desk) -> Html {
    let brush = |button: Button, brush| {
        button.pressed(desk.brush == brush).sends(ui, DeskAction::Brush(brush).into())
    };
    let mut buttons = vec![brush(ui.icon("icon brush step-on", text::BRUSH_NEXT), Brush::Next)];
    buttons.extend((0..=u8::MAX).take(names.colours.len()).map(|value| {
        let label = ui.fill(text::BRUSH_VALUE, &[&names.value(value)]);
        brush(Button::new("brush", swatch(names, value)).labelled(label), Brush::Value(value))
    }));
    if desk.now().mode == Mode::Goal {
        buttons.push(brush(
            Button::new("brush", span("swatch blank", "?")).labelled(ui.say(text::BRUSH_DONT_CARE)),
            Brush::Blank,
        ));
    } else if desk.puzzle().grid().is_some() {
        buttons.push(brush(
            Button::new("brush", span("swatch blank", "")).labelled(ui.say(text::BRUSH_HOLE)),
            Brush::Blank,
        ));
    }
    html! { <div class="brushes" role="group" aria-label={ui.say(text::BRUSHES)}>{buttons}</div> }
}

pub fn colour_order(ui: &Ui, names: &Names) -> Html {
    let mut strip = vec![swatch(names, 0)];
    for value in (1..=u8::MAX).take(names.colours.len() - 1) {
        let label = ui.fill(text::SWAP, &[&names.value(value - 1), &names.value(value)]);
        strip.push(
            Button::new("icon swap", "")
                .labelled(label)
                .sends(ui, DeskAction::SwapColours(value - 1).into()),
        );
        strip.push(swatch(names, value));
    }
    group("strip", strip)
}
