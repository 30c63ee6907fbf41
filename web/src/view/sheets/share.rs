//! Passing a puzzle or its answer on.

use solver_core::format::link;
use yew::prelude::*;

use super::Content;
use crate::platform::{address, sharing};
use crate::state::QrCode;
use crate::state::position::Position;
use crate::tasks::Task;
use crate::text::{self, Names, Phrase, Summary};
use crate::view::controls::{Ui, group};

pub fn share(ui: &Ui, now: &Position, qr_code: &QrCode) -> Content {
    let puzzle = now.puzzle();
    let url = address::url_for(&link::encode(puzzle));
    let copy = |class, title, text| ui.button(class, title, Task::Copy { title, text }.into());
    let mut ways = vec![copy("button primary", text::COPY_LINK, url.clone())];
    if sharing::can_share() {
        ways.push(ui.button("button", text::SHARE_WITH, Task::Share.into()));
    }
    let mut extras = Vec::new();
    if let Some(plan) = now.plan().filter(|_| !puzzle.look().hidden) {
        let summary = Summary { names: &Names::new(ui.language, puzzle), puzzle, plan };
        extras.push(copy("choice", text::COPY_ANSWER, summary.as_text(&url)));
        extras.push(ui.button("choice", text::SAVE_PICTURE, Task::DrawPoster.into()));
    }
    extras.push(ui.button("choice", text::EXPORT, Task::Export(puzzle.clone()).into()));
    let qr_code = match qr_code {
        QrCode::Pending => Html::default(),
        QrCode::Drawn(url) => image(url, ui.say(text::QR_CODE)),
        QrCode::Missing(why) => ui.note(*why),
    };
    let body = vec![
        if puzzle.look().hidden { ui.note(text::LINK_HIDES_ANSWER) } else { Html::default() },
        html! { <input readonly=true aria-label={ui.say(text::LINK)} value={url} /> },
        group("actions", ways),
        group("qr-code", vec![qr_code]),
        group("choices", extras),
    ];
    (text::SHARE, body)
}

fn image(url: &str, description: &'static str) -> Html {
    html! { <img src={url.to_owned()} alt={description} /> }
}

pub fn poster(ui: &Ui, url: &str) -> Content {
    let download = Task::Download { file_name: "lockstep.png".into(), url: url.into() };
    let body = vec![
        ui.note(text::POSTER_HELP),
        group("poster", vec![image(url, ui.say(text::ANSWER))]),
        ui.button("button primary", text::DOWNLOAD, download.into()),
    ];
    (text::SAVE_PICTURE, body)
}

/// Text to copy by hand, the last resort; or a file to download.
pub fn text(ui: &Ui, title: Phrase, text: &str, file_name: Option<&str>) -> Content {
    let field = html! { <textarea class="handout" rows="8" readonly=true aria-label={ui.say(title)} value={text.to_owned()} /> };
    let Some(file_name) = file_name else {
        return (title, vec![ui.note(text::COPY_BY_HAND), field]);
    };
    let download = Task::Download {
        file_name: file_name.into(),
        url: sharing::data_url("application/json", text),
    };
    let buttons = vec![
        ui.button("button", text::COPY, Task::Copy { title, text: text.into() }.into()),
        ui.button("button primary", text::DOWNLOAD, download.into()),
    ];
    (title, vec![field, ui.note(text::EXPORT_HELP), group("actions", buttons)])
}
