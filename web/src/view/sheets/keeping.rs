//! Naming a puzzle to keep it, and bringing one in from text or a file.

use yew::prelude::*;

use super::Content;
use crate::platform::files::Incoming;
use crate::state::board::MOST_COLOURS;
use crate::state::drawing::Drawing;
use crate::state::shelf::Saved;
use crate::state::{Action, App, Sheet};
use crate::tasks::Task;
use crate::text::{self, Names};
use crate::view::controls::{Files, Ui, group, paragraph};

pub fn save(ui: &Ui, app: &App) -> Content {
    let namesake = app
        .shelf
        .puzzles
        .iter()
        .find(|saved| saved.puzzle.look().name.as_deref() == Some(app.name.trim()));
    let replace = namesake
        .map(|saved| ui.button("button", text::REPLACE, Task::Save(Some(saved.clone())).into()));
    (text::SAVE_PUZZLE, vec![name_form(ui, app, Task::Save(None)), replace.unwrap_or_default()])
}

pub fn rename(ui: &Ui, app: &App, saved: &Saved) -> Content {
    (text::RENAME, vec![name_form(ui, app, Task::Rename(saved.clone()))])
}

fn name_form(ui: &Ui, app: &App, task: Task) -> Html {
    let onsubmit = ui.send.reform(move |event: SubmitEvent| {
        event.prevent_default();
        task.clone().into()
    });
    html! {
        <form {onsubmit}>
            <input aria-label={ui.say(text::NAME)} placeholder={ui.say(text::NAME)} maxlength="80"
                value={app.name.clone()} oninput={ui.on_input(Action::Name)} />
            <button class="button primary">{ui.say(text::SAVE)}</button>
        </form>
    }
}

pub fn import(ui: &Ui, app: &App, states: Option<usize>) -> Content {
    let reads_boards = app.desk().is_none_or(|desk| Drawing::of(desk.puzzle()).is_tiles());
    let colours = reads_boards.then(|| {
        ui.stepper(text::IMPORT_COLOURS, states, 2..=MOST_COLOURS, |states| {
            Sheet::Import { states: Some(states) }.into()
        })
    });
    let help = ui.say(text::IMPORT_HELP);
    let body = vec![
        html! {
            <textarea rows="6" aria-label={help} placeholder={help} spellcheck="false"
                value={app.typed.clone()} oninput={ui.on_input(Action::Type)} />
        },
        colours.or_else(|| number_key(ui, app)).unwrap_or_default(),
        group(
            "actions",
            vec![
                ui.file_button(text::IMPORT_FILE, Files::One, |mut files| {
                    files.pop().map(Incoming::File).map(Task::Read)
                }),
                ui.button(
                    "button primary",
                    text::IMPORT_READ,
                    Task::Read(Incoming::Text(app.typed.clone())).into(),
                ),
            ],
        ),
    ];
    (text::IMPORT_CARD, body)
}

/// What typed numbers mean on cubes, where 0 is one petal and not none.
fn number_key(ui: &Ui, app: &App) -> Option<Html> {
    let puzzle = app.desk()?.puzzle();
    let names = Some(Names::new(ui.language, puzzle)).filter(|names| names.drawing.is_cubes())?;
    let meanings: Vec<String> = (0..puzzle.states() as u8)
        .map(|value| format!("{value} = {}", names.value(value)))
        .collect();
    Some(paragraph("note", ui.fill(text::IMPORT_KEY, &[&ui.language.list(&meanings)])))
}
