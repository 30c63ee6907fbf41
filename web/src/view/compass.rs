//! The three-ring compass, over a table of its steps and buttons.

use solver_core::Puzzle;
use yew::prelude::*;

use super::controls::{Button, Ui, group, span};
use super::pieces::{self, turning};
use crate::state::compass::{BUTTONS, CompassAction, RINGS, Settings};
use crate::state::desk::DeskAction;
use crate::state::scene::Scene;
use crate::text::{self, Names};

const RING_CLASSES: [&str; RINGS] = ["band inner", "band middle", "band outer"];

pub fn picture(state: &[Option<u8>]) -> Html {
    rings(state, &|_| None)
}

fn rings(state: &[Option<u8>], on_tap: &dyn Fn(usize) -> Option<Callback<MouseEvent>>) -> Html {
    let ring = |ring: usize| {
        let pointer = state[ring].map(|value| turning("pointer", value, 6, Vec::new()));
        html! { <span class={RING_CLASSES[ring]} onclick={on_tap(ring)}>{pointer}</span> }
    };
    html! { <div class="compass" aria-hidden="true">{(0..RINGS).rev().map(ring).collect::<Vec<_>>()}</div> }
}

/// The rings themselves are too thin for a finger, so each has a button too.
pub fn stage(ui: &Ui, names: &Names, puzzle: &Puzzle, scene: &Scene, editable: bool) -> Html {
    let Some(Settings { steps, turns }) = Settings::of(puzzle) else { return Html::default() };
    let mut cells: Vec<Html> = [text::COMPASS_POINTS, text::COMPASS_STEP, text::COMPASS_WAY]
        .map(|heading| span("", ui.say(heading)))
        .into();
    cells.extend(scene.buttons.iter().map(|face| pieces::move_button(ui, names, face)));
    for (ring, face) in scene.pieces.iter().enumerate() {
        let name = names.piece(ring);
        let setting = |button: Button, action| {
            button.enabled(editable).sends(ui, DeskAction::Compass(action).into())
        };
        let pointer = face
            .value
            .map_or_else(|| span("", "?"), |value| turning("pointer", value, 6, Vec::new()));
        let content = vec![
            span("gauge", pointer),
            ui.say([text::INNER, text::MIDDLE, text::OUTER][ring]).into(),
        ];
        let label = pieces::label(names, ring, face, false);
        cells.push(pieces::piece_button(ring, face, "cell", label, String::new(), content));

        let step = steps[ring].unsigned_abs();
        let length =
            Button::new("cell", step).labelled(ui.fill(text::COMPASS_STEP_LABEL, &[&name, &step]));
        cells.push(setting(length, CompassAction::Lengthen { ring }));
        let (class, way) = match steps[ring] {
            ..0 => ("cell icon anticlockwise", text::COMPASS_ANTICLOCKWISE),
            _ => ("cell icon clockwise", text::COMPASS_CLOCKWISE),
        };
        cells.push(setting(
            Button::new(class, "").labelled(ui.fill(way, &[&name])),
            CompassAction::Reverse { ring },
        ));
        cells.extend((0..BUTTONS).map(|button| {
            let label = ui.fill(text::COMPASS_TURNS, &[&names.slot(button), &name]);
            let toggle =
                Button::new("cell icon check", "").labelled(label).pressed(turns[button][ring]);
            setting(toggle, CompassAction::Toggle { button, ring })
        }));
    }
    let state: Vec<Option<u8>> = scene.pieces.iter().map(|face| face.value).collect();
    let dial = rings(&state, &|ring| Some(ui.on_click(DeskAction::Tap(ring).into())));
    group("compass-desk", vec![dial, group("settings", cells)])
}
