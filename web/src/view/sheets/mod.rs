//! The sheet that slides over a screen, with whatever is rarer than solving.

mod blueprint;
mod goals;
mod keeping;
mod photo;
mod rules;
mod shape;
mod share;

use yew::prelude::*;

use super::chrome;
use super::controls::{Button, Ui, group};
use crate::platform::host::HostStatus;
use crate::platform::{document, input};
use crate::state::drawing::Drawing;
use crate::state::{Action, App, Sheet, Theme};
use crate::tasks::Task;
use crate::text::{self, Phrase};

/// A sheet's title and body.
type Content = (Phrase, Vec<Html>);

pub fn dialog(ui: &Ui, app: &App, host: HostStatus) -> Html {
    let content = app.sheet.as_ref().and_then(|sheet| content(ui, app, host, sheet));
    let title = content.as_ref().map(|&(title, _)| ui.say(title));
    let content = content.map(|(title, body)| {
        let close = ui.icon("icon close", text::CLOSE).sends(ui, Action::Sheet(None).into());
        let notice = app.notice.as_ref().map(|notice| chrome::notice(ui, notice));
        html! {
            <div key={ui.say(title)} class="sheet">
                {group("sheet-top", vec![ui.heading("h2", title), close])}
                <div class="sheet-notice" role="status">{notice}</div>
                {group("sheet-body", body)}
            </div>
        }
    });
    let (on_escape, on_backdrop) = (ui.send.clone(), ui.send.clone());
    // Escape and a phone's back gesture close the dialog without the page.
    let onclose = move |_| {
        if !document::is_dialog_open() {
            on_escape.emit(Action::Sheet(None).into());
        }
    };
    let onclick = move |event: MouseEvent| {
        if input::is_on_dialog(&event) {
            on_backdrop.emit(Action::Sheet(None).into());
        }
    };
    html! { <dialog aria-label={title} {onclose} {onclick}>{content}</dialog> }
}

fn content(ui: &Ui, app: &App, host: HostStatus, sheet: &Sheet) -> Option<Content> {
    let now = || app.desk().map(|desk| desk.now());
    Some(match sheet {
        Sheet::Menu => menu(ui, app, host),
        Sheet::Goal => goals::goal(ui, now()?.puzzle()),
        Sheet::NothingOpened => goals::nothing_opened(ui, now()?),
        Sheet::Board => shape::board(ui, now()?.puzzle())?,
        Sheet::Rules => rules::rules(ui, now()?.puzzle())?,
        Sheet::Variants => rules::variants(ui, now()?.puzzle())?,
        Sheet::RowOrRing => rules::row_or_ring(ui),
        Sheet::Share(qr_code) => share::share(ui, now()?, qr_code),
        Sheet::Poster(url) => share::poster(ui, url),
        Sheet::Photo(shown) => photo::photo(ui, now(), shown),
        Sheet::Text { title, text, file_name } => {
            share::text(ui, *title, text, file_name.as_deref())
        }
        Sheet::Save => keeping::save(ui, app),
        Sheet::Rename(saved) => keeping::rename(ui, app, saved),
        Sheet::Import { states } => keeping::import(ui, app, *states),
        Sheet::Blueprint(blueprint) => blueprint::blueprint(ui, blueprint),
    })
}

fn menu(ui: &Ui, app: &App, host: HostStatus) -> Content {
    let mut items = Vec::new();
    if let Some(puzzle) = app.desk().map(|desk| desk.puzzle()) {
        if !matches!(Drawing::of(puzzle), Drawing::Tiles { .. } | Drawing::Compass) {
            items.push(ui.button("choice", text::RULES, Sheet::Rules.into()));
        }
        items.push(ui.button("choice", text::SAVE_PUZZLE, Sheet::Save.into()));
        items.push(ui.button("choice", text::EXPORT, Task::Export(puzzle.clone()).into()));
    }
    items.push(ui.button("choice", text::IMPORT_CARD, app.import_sheet().into()));
    let theme = |(theme, name): (Theme, Phrase)| {
        Button::new("button", ui.say(name))
            .pressed(app.theme == theme)
            .sends(ui, Action::Theme(theme).into())
    };
    let themes = Theme::ALL
        .into_iter()
        .zip([text::THEME_SYSTEM, text::THEME_LIGHT, text::THEME_DARK])
        .map(theme);
    let body = vec![
        group("choices", items),
        ui.heading("h3", text::THEME),
        group("actions", themes.collect()),
        chrome::offline_help(ui, host),
    ];
    (text::MENU, body)
}
