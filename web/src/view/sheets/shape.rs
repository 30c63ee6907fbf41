//! A board's size, colours and pattern.

use solver_core::{Pattern, Puzzle};
use yew::prelude::*;

use super::Content;
use crate::root::Message;
use crate::state::board::{self, LONGEST_SIDE, MOST_COLOURS, REACH, Shape};
use crate::state::desk::DeskAction;
use crate::text::{self, Names};
use crate::view::board::colour_order;
use crate::view::controls::{Button, Ui, element, group, span};

/// A pattern's small picture shows this many tiles each way.
const PICTURE_REACH: i8 = 2;

fn reshape(shape: Shape) -> Message {
    DeskAction::Reshape(shape).into()
}

pub fn board(ui: &Ui, puzzle: &Puzzle) -> Option<Content> {
    let shape = &Shape::of(puzzle)?;
    let stepper = |name, value, range, change: fn(Shape, usize) -> Shape| {
        let shape = shape.clone();
        ui.stepper(name, Some(value), range, move |value| reshape(change(shape.clone(), value)))
    };
    let toggle = |name, on, changed| {
        Button::new("button", ui.say(name)).pressed(on).sends(ui, reshape(changed))
    };
    let mut toggles =
        vec![toggle(text::WRAP, shape.wrap, Shape { wrap: !shape.wrap, ..shape.clone() })];
    if shape.pattern == Pattern::Hex {
        toggles.push(toggle(
            text::CUT_HEXAGON,
            shape.hexagon,
            Shape { hexagon: !shape.hexagon, ..shape.clone() },
        ));
    }
    let body = vec![
        stepper(text::ROWS, shape.rows, 1..=LONGEST_SIDE, |shape, rows| Shape { rows, ..shape }),
        stepper(text::COLUMNS, shape.cols, 1..=LONGEST_SIDE, |shape, cols| Shape { cols, ..shape }),
        stepper(text::COLOURS, shape.states, 2..=MOST_COLOURS, |shape, states| Shape {
            states,
            ..shape
        }),
        ui.heading("h3", text::COLOUR_ORDER),
        colour_order(ui, &Names::new(ui.language, puzzle)),
        ui.note(text::COLOUR_ORDER_HELP),
        ui.heading("h3", text::PATTERN),
        patterns(ui, shape),
        if shape.pattern.name().is_none() { own_pattern(ui, shape) } else { Html::default() },
        group("actions", toggles),
    ];
    Some((text::BOARD, body))
}

fn patterns(ui: &Ui, shape: &Shape) -> Html {
    let own = Pattern::Offsets(board::offsets(&shape.pattern, REACH));
    let choice = |(index, pattern): (usize, &Pattern)| {
        let label = html! { <>{picture(pattern)}{span("", text::nth(ui.language, text::PATTERN_NAMES, index))}</> };
        let changed = Shape { pattern: pattern.clone(), ..shape.clone() };
        Button::new("pattern", label).pressed(*pattern == shape.pattern).sends(ui, reshape(changed))
    };
    group("patterns", Pattern::NAMED.iter().chain([&own]).enumerate().map(choice).collect())
}

fn picture(pattern: &Pattern) -> Html {
    let reached = board::offsets(pattern, PICTURE_REACH);
    let dots = square(PICTURE_REACH)
        .map(|offset| span(if reached.contains(&offset) { "on" } else { "" }, ""));
    element("span", if *pattern == Pattern::Hex { "dots slanted" } else { "dots" }, dots.collect())
}

fn own_pattern(ui: &Ui, shape: &Shape) -> Html {
    let reached = board::offsets(&shape.pattern, REACH);
    let cell = |offset: (i8, i8)| {
        let button = Button::new("cell", if offset == (0, 0) { "●" } else { "" });
        let button = button
            .labelled(ui.fill(text::PATTERN_OFFSET, &[&offset.0, &offset.1]))
            .pressed(reached.contains(&offset));
        button.sends(
            ui,
            reshape(Shape { pattern: board::toggled(&shape.pattern, offset), ..shape.clone() }),
        )
    };
    html! { <>{ui.note(text::PATTERN_OWN_HELP)}{group("lattice", square(REACH).map(cell).collect())}</> }
}

fn square(reach: i8) -> impl Iterator<Item = (i8, i8)> {
    let side = 2 * reach + 1;
    (0..side * side).map(move |cell| (cell / side - reach, cell % side - reach))
}
