//! The state, drawn. Each function takes what it shows and sends messages.

mod board;
mod chrome;
mod compass;
mod controls;
mod desk;
mod home;
mod panel;
mod pieces;
mod sheets;
mod surface;

pub use controls::Ui;

use yew::prelude::*;

use crate::platform::host::HostStatus;
use crate::state::{App, Screen};
use crate::text;

pub fn page(ui: &Ui, app: &App, host: HostStatus) -> Html {
    // Keys keep Yew from recycling one screen's elements for the next.
    let screen = match &app.screen {
        Screen::Home => html! { <main key="home" class="home">{home::home(ui, app, host)}</main> },
        Screen::Desk(desk) => desk::desk(ui, desk, app.import_problem()),
        Screen::Broken(problem) => html! {
            <main key="broken" class="broken">
                <section class="panel" data-answer="error" role="alert">
                    {panel::problem(ui, problem)}
                    <a class="button primary" href="#/">{ui.say(text::ALL_PUZZLES)}</a>
                </section>
            </main>
        },
    };
    html! {
        <>
            {chrome::top_bar(ui, app)}
            {chrome::update_offer(ui, app, host)}
            {screen}
            {chrome::notices(ui, app)}
            {sheets::dialog(ui, app, host)}
        </>
    }
}
