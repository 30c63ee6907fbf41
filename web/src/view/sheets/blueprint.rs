//! Describing an unlisted puzzle, before teaching its rules.

use solver_core::format::link;
use solver_core::{Kind, Layout};
use yew::prelude::*;

use super::Content;
use crate::state::Sheet;
use crate::state::teach::{Blueprint, FREE_SIDE, MOST_PIECES};
use crate::tasks::Task;
use crate::text::{self, Phrase};
use crate::view::controls::{Button, Ui, group, paragraph};

const MOST_DIAL_STATES: usize = 256;

pub fn blueprint(ui: &Ui, blueprint: &Blueprint) -> Content {
    let option = |name: Phrase, chosen: bool, changed: Blueprint| {
        let changed = if chosen { blueprint.clone() } else { changed };
        Button::new("button", ui.say(name))
            .pressed(chosen)
            .sends(ui, Sheet::Blueprint(changed).into())
    };
    let kind =
        |name, kind| option(name, blueprint.kind == kind, Blueprint { kind, ..blueprint.clone() });
    let layout = |name, layout: Layout| {
        let chosen = std::mem::discriminant(&layout) == std::mem::discriminant(&blueprint.layout);
        option(name, chosen, Blueprint { layout, ..blueprint.clone() })
    };
    let mut body = vec![
        ui.heading("h3", text::BLUEPRINT_KIND),
        group(
            "actions",
            vec![
                kind(text::KIND_FACING, Some(Kind::Facing)),
                kind(text::KIND_PETALS, Some(Kind::Petals)),
                kind(text::KIND_DIALS, None),
            ],
        ),
        Html::default(),
        ui.heading("h3", text::BLUEPRINT_LAYOUT),
        group(
            "actions",
            vec![
                layout(text::LAYOUT_ROW, Layout::Row),
                layout(text::LAYOUT_RING, Layout::Ring),
                layout(text::LAYOUT_SQUARE, Layout::Square),
                layout(text::LAYOUT_FREE, Layout::Free(Vec::new())),
            ],
        ),
    ];
    let (for_states, for_pieces) = (blueprint.clone(), blueprint.clone());
    if blueprint.kind.is_none() {
        body[2] = ui.stepper(
            text::BLUEPRINT_STATES,
            Some(blueprint.dial_states),
            2..=MOST_DIAL_STATES,
            move |dial_states| {
                Sheet::Blueprint(Blueprint { dial_states, ..for_states.clone() }).into()
            },
        );
    }
    body.push(match &blueprint.layout {
        Layout::Free(spots) => free_layout(ui, blueprint, spots),
        _ => ui.stepper(
            text::BLUEPRINT_PIECES,
            Some(blueprint.pieces),
            1..=MOST_PIECES,
            move |pieces| Sheet::Blueprint(Blueprint { pieces, ..for_pieces.clone() }).into(),
        ),
    });
    let link = blueprint.puzzle().map(|puzzle| link::encode(&puzzle));
    let start = Button::new("button primary large", ui.say(text::START)).enabled(link.is_some());
    body.push(start.sends(ui, Task::Visit(link.unwrap_or_default()).into()));
    (text::TEACH_CARD, body)
}

fn free_layout(ui: &Ui, blueprint: &Blueprint, spots: &[(u8, u8)]) -> Html {
    let cell = |index: u8| {
        let spot = (index / FREE_SIDE, index % FREE_SIDE);
        let piece = spots.iter().position(|&taken| taken == spot);
        let button =
            Button::new("cell", piece.map(|piece| (piece + 1).to_string()).unwrap_or_default());
        let button = button
            .labelled(ui.fill(text::TILE, &[&(spot.0 + 1), &(spot.1 + 1)]))
            .pressed(piece.is_some());
        button.sends(ui, Sheet::Blueprint(blueprint.toggling(spot)).into())
    };
    let help = paragraph("note", ui.fill(text::LAYOUT_FREE_HELP, &[&MOST_PIECES]));
    html! { <>{help}{group("lattice five", (0..FREE_SIDE * FREE_SIDE).map(cell).collect())}</> }
}
