//! What surrounds every screen: the top bar and the notices.

use yew::prelude::*;

use super::controls::{Button, Ui, element, group, span};
use crate::platform::host::HostStatus;
use crate::state::{Action, App, Notice, Screen, Sheet};
use crate::tasks::Task;
use crate::text;

pub fn top_bar(ui: &Ui, app: &App) -> Html {
    let lead = match app.screen {
        Screen::Home => html! { <img src="icon.svg" alt="" /> },
        _ => html! { <a class="icon back" href="#/" aria-label={ui.say(text::HOME)} /> },
    };
    let title = app
        .desk()
        .map_or_else(|| "Lockstep".into(), |desk| text::title(ui.language, desk.puzzle()));
    let share =
        app.desk().map(|_| ui.icon("icon share", text::SHARE).sends(ui, Task::OpenShare.into()));
    element(
        "header",
        "top",
        vec![
            lead,
            html! { <h1 tabindex="-1">{title}</h1> },
            ui.button(
                "language",
                text::OTHER_LANGUAGE,
                Action::Language(ui.language.other()).into(),
            ),
            share.unwrap_or_default(),
            ui.icon("icon menu", text::MENU).sends(ui, Sheet::Menu.into()),
        ],
    )
}

pub fn update_offer(ui: &Ui, app: &App, host: HostStatus) -> Html {
    if !host.update_waiting || app.declined_update {
        return Html::default();
    }
    html! {
        <aside class="banner">
            <span role="status">{ui.say(text::UPDATE_READY)}</span>
            {host_button(ui, "update", text::UPDATE, Task::Update)}
            {ui.icon("icon close", text::CLOSE).sends(ui, Action::DeclineUpdate.into())}
        </aside>
    }
}

fn host_button(ui: &Ui, name: &'static str, phrase: text::Phrase, task: Task) -> Html {
    html! { <button type="button" class="button" data-action={name} onclick={ui.on_click(task.into())}>{ui.say(phrase)}</button> }
}

/// How to have the page without a network, as far as this browser allows.
pub fn offline_help(ui: &Ui, host: HostStatus) -> Html {
    match host {
        HostStatus { can_install: true, .. } => {
            host_button(ui, "install", text::INSTALL, Task::Install)
        }
        HostStatus { offline_unavailable: true, .. } => ui.note(text::OFFLINE_UNAVAILABLE),
        HostStatus { needs_ios_how_to: true, .. } => ui.note(text::INSTALL_ON_IOS),
        _ => Html::default(),
    }
}

/// An open sheet covers these, and shows the notice itself.
pub fn notices(ui: &Ui, app: &App) -> Html {
    let ready = app.says_offline_ready.then(|| {
        html! { <p class="notice passing" data-notice="offline-ready">{ui.say(text::OFFLINE_READY)}</p> }
    });
    let notice = app.notice.as_ref().filter(|_| app.sheet.is_none()).map(|shown| notice(ui, shown));
    html! { <div class="notices" role="status">{ready}{notice}</div> }
}

pub fn notice(ui: &Ui, notice: &Notice) -> Html {
    let close = ui.icon("icon close", text::CLOSE).sends(ui, Action::Notify(None).into());
    let words = |sentence| span("", ui.language.read(sentence));
    match notice {
        Notice::News(sentence) => group("notice passing", vec![words(sentence)]),
        Notice::Problem(sentence) => group("notice problem", vec![words(sentence), close]),
        Notice::Removed(sentence, saved) => {
            let undo = Button::new("button", ui.say(text::UNDO))
                .sends(ui, Task::Restore(saved.clone()).into());
            group("notice", vec![words(sentence), undo, close])
        }
    }
}
