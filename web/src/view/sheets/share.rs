//! Passing a puzzle or its answer on.

use solver_core::format::link;
use yew::prelude::*;

use super::Content;
use crate::platform::{address, sharing};
use crate::state::position::Position;
use crate::tasks::Task;
use crate::text::{self, Names, Phrase};
use crate::view::controls::{Ui, group};
use crate::view::panel;

pub fn share(ui: &Ui, now: &Position) -> Content {
    let puzzle = now.puzzle();
    let url = address::url_for(&link::encode(puzzle));
    let copy = |class, title, text| ui.button(class, title, Task::Copy { title, text }.into());
    let mut ways = vec![copy("button primary", text::COPY_LINK, url.clone())];
    if sharing::can_share() {
        ways.push(ui.button("button", text::SHARE_WITH, Task::Share.into()));
    }
    let mut extras = vec![ui.button("choice", text::EXPORT, Task::Export(puzzle.clone()).into())];
    if let Some(answer) = answer_as_text(ui, now, &url) {
        extras.insert(0, copy("choice", text::COPY_ANSWER, answer));
    }
    let body = vec![
        if puzzle.look().hidden { ui.note(text::LINK_HIDES_ANSWER) } else { Html::default() },
        html! { <input readonly=true aria-label={ui.say(text::LINK)} value={url} /> },
        group("actions", ways),
        group("choices", extras),
    ];
    (text::SHARE, body)
}

fn answer_as_text(ui: &Ui, now: &Position, url: &str) -> Option<String> {
    let (puzzle, plan) = (now.puzzle(), now.plan().filter(|_| !now.puzzle().look().hidden)?);
    let names = Names::new(ui.language, puzzle);
    Some(format!(
        "{}{}{url}",
        panel::facts(&names, puzzle, plan),
        panel::proof(&names, puzzle, plan)
    ))
}

/// Text to copy by hand, the last resort; or a file to download.
pub fn text(ui: &Ui, title: Phrase, text: &str, file_name: Option<&str>) -> Content {
    let field = html! { <textarea class="handout" rows="8" readonly=true aria-label={ui.say(title)} value={text.to_owned()} /> };
    let Some(file_name) = file_name else {
        return (title, vec![ui.note(text::COPY_BY_HAND), field]);
    };
    let buttons = vec![
        ui.button("button", text::COPY, Task::Copy { title, text: text.into() }.into()),
        ui.button(
            "button primary",
            text::DOWNLOAD,
            Task::Download { file_name: file_name.into(), text: text.into() }.into(),
        ),
    ];
    (title, vec![field, ui.note(text::EXPORT_HELP), group("actions", buttons)])
}
