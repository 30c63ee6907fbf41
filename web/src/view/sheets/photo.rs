//! Placing the board's corners on a picture, and saying what it holds.

use lockstep_jobs::WHOLE;
use yew::prelude::*;

use super::Content;
use crate::platform::input;
use crate::state::board::LONGEST_SIDE;
use crate::state::desk::DeskAction;
use crate::state::photo::Photo;
use crate::state::position::Position;
use crate::state::{Action, Sheet};
use crate::tasks::Task;
use crate::text::{self, Names};
use crate::view::board::swatch;
use crate::view::controls::{Button, Ui, group};

const MOST_CLASSES: usize = 16;
const KEY_STEP: i32 = WHOLE / 100;

pub fn photo(ui: &Ui, now: Option<&Position>, photo: &Photo) -> Content {
    // The open board is what was last read from this picture, if anything was.
    let read = now.filter(|now| now.photo.as_ref().is_some_and(|read| read.pixels == photo.pixels));
    let read = read.map(Position::puzzle).and_then(|puzzle| Some((puzzle, puzzle.grid()?)));
    let found = read.map(|(puzzle, grid)| [grid.rows(), grid.cols(), puzzle.states().into()]);
    let stepper = |index: usize, name, most| {
        let (photo, given) = (photo.clone(), photo.counts[index]);
        let shown = if given > 0 { Some(given) } else { found.map(|found| found[index]) };
        ui.stepper(name, shown, 1..=most, move |count| {
            let mut photo = photo.clone();
            photo.counts[index] = count;
            Task::Reread(photo).into()
        })
    };
    let mut body = vec![
        frame(ui, photo),
        stepper(0, text::ROWS, LONGEST_SIDE),
        stepper(1, text::COLUMNS, LONGEST_SIDE),
        stepper(2, text::COLOURS_SEEN, MOST_CLASSES),
    ];
    if let Some((puzzle, _)) = read {
        let names = Names::new(ui.language, puzzle);
        let class = |value| {
            let button = Button::new("brush", swatch(&names, value))
                .labelled(ui.fill(text::MAKE_HOLES_OF, &[&names.value(value)]));
            button.sends(ui, DeskAction::MakeHoles(value).into())
        };
        body.extend([
            ui.note(text::MAKE_HOLES),
            group("strip", (0..=u8::MAX).take(names.colours.len()).map(class).collect()),
        ]);
        body.push(ui.button("button primary", text::DONE, Action::Sheet(None).into()));
    } else {
        body.push(ui.button(
            "button primary",
            text::IMPORT_READ,
            Task::Reread(photo.clone()).into(),
        ));
    }
    (text::ADJUST_TITLE, body)
}

fn frame(ui: &Ui, photo: &Photo) -> Html {
    let outline: Vec<String> = photo.corners.iter().map(i32::to_string).collect();
    html! {
        <div class="frame" style={format!("--shape:{}/{}", photo.pixels.width, photo.pixels.height)}>
            <img src={photo.pixels.url.clone()} alt="" />
            <svg viewBox={format!("0 0 {WHOLE} {WHOLE}")} preserveAspectRatio="none"><polygon points={outline.join(" ")} /></svg>
            {(0..4).map(|corner| handle(ui, photo, corner)).collect::<Vec<_>>()}
        </div>
    }
}

fn handle(ui: &Ui, photo: &Photo, corner: usize) -> Html {
    let (x, y) = (photo.corners[2 * corner], photo.corners[2 * corner + 1]);
    let (send, dragged) = (ui.send.clone(), photo.clone());
    let on_pointer = Callback::from(move |event: PointerEvent| {
        let Some((x, y)) = input::dragged_within_parent(&event, WHOLE) else { return };
        let moved = dragged.with_corner_at(corner, x, y);
        send.emit(if event.buttons() == 0 {
            Task::Reread(moved).into()
        } else {
            Sheet::Photo(moved).into()
        });
    });
    // Reading again would snap a nudged corner back, so that waits for Enter.
    let (send, nudged) = (ui.send.clone(), photo.clone());
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(arrow) = input::arrow(&event) {
            event.prevent_default();
            let (right, down) = [(0, 1), (-1, 0), (0, -1), (1, 0)][arrow];
            send.emit(
                Sheet::Photo(nudged.with_corner_at(
                    corner,
                    x + right * KEY_STEP,
                    y + down * KEY_STEP,
                ))
                .into(),
            );
        } else if event.key() == "Enter" {
            send.emit(Task::Reread(nudged.clone()).into());
        }
    };
    html! {
        <button type="button" class="handle" style={format!("--x:{x};--y:{y}")} aria-label={ui.fill(text::CORNER, &[&(corner + 1)])}
            onpointerdown={on_pointer.clone()} onpointermove={on_pointer.clone()} onpointerup={on_pointer} {onkeydown} />
    }
}
