//! The gallery, and the puzzles saved on this device.

use solver_core::Puzzle;
use solver_core::format::link;
use yew::prelude::*;

use super::controls::{Button, Files, Ui, element, group, paragraph, two_lines};
use super::{board, chrome, compass, pieces};
use crate::platform::host::HostStatus;
use crate::state::drawing::Drawing;
use crate::state::gallery::{self, Card};
use crate::state::shelf::Saved;
use crate::state::teach::Blueprint;
use crate::state::{Action, App, Sheet, place};
use crate::tasks::Task;
use crate::text::{self, Names, Phrase};

thread_local! {
    /// Built once, since the home screen is drawn again on every key typed.
    static CARDS: Vec<Card> = gallery::cards();
}

pub fn home(ui: &Ui, app: &App, host: HostStatus) -> Html {
    let query = app.query.trim();
    let cards = |wanted: &dyn Fn(&Card) -> bool| {
        CARDS.with(|cards| {
            let found = cards.iter().filter(|found| wanted(found) && found.matches(query));
            found.map(|found| card(ui, found, query)).collect::<Vec<_>>()
        })
    };
    let featured = cards(&Card::is_featured);
    let cubes = cards(&|card| card.preset.is_some() && !card.is_featured());
    let boards = cards(&|card| card.preset.is_none());
    let remark = if gallery::asks_for_magic_square(query) {
        ui.say(text::MAGIC_SQUARE).into()
    } else if featured.len() + cubes.len() + boards.len() == 0 {
        ui.fill(text::NOTHING_FOUND, &[&query])
    } else {
        String::new()
    };
    let has_saved = !app.shelf.puzzles.is_empty();
    let way_in = |class, title, detail, sheet: Sheet| {
        Button::new(class, two_lines(ui.say(title), ui.say(detail))).sends(ui, sheet.into())
    };
    html! {
        <>
            {paragraph("tagline", ui.say(text::TAGLINE))}
            <input type="search" class="search" placeholder={ui.say(text::SEARCH)} aria-label={ui.say(text::SEARCH)}
                value={app.query.clone()} oninput={ui.on_input(Action::Query)} />
            <p class="remark" role="status">{remark}</p>
            {resume(ui, app)}
            {group("cards featured", featured)}
            {group("ways-in", vec![
                way_in("way-in teach", text::TEACH_CARD, text::TEACH_CARD_DETAIL, Sheet::Blueprint(Blueprint::default())),
                way_in("way-in paste", text::IMPORT_CARD, text::IMPORT_CARD_DETAIL, app.import_sheet()),
            ])}
            {has_saved.then(|| shelf(ui, app))}
            {section(ui, text::CUBES_HEADING, "cards", cubes)}
            {section(ui, text::BOARDS_HEADING, "cards boards", boards)}
            {(!has_saved).then(|| shelf(ui, app))}
            {chrome::offline_help(ui, host)}
        </>
    }
}

fn resume(ui: &Ui, app: &App) -> Html {
    let link = app.last_place.as_deref().and_then(place::link_of).filter(|_| app.query.is_empty());
    let Some(puzzle) = link.and_then(|link| link::decode(link).ok()) else {
        return Html::default();
    };
    let label = ui.fill(text::CONTINUE, &[&text::title(ui.language, &puzzle)]);
    Button::new("button primary resume", label).sends(ui, Task::Continue.into())
}

fn section(ui: &Ui, heading: Phrase, class: &'static str, cards: Vec<Html>) -> Html {
    if cards.is_empty() {
        return Html::default();
    }
    element("section", "", vec![ui.heading("h2", heading), group(class, cards)])
}

fn card(ui: &Ui, card: &Card, query: &str) -> Html {
    let names = Names::new(ui.language, &card.picture);
    let detail = match &card.places(query)[..] {
        [] => ui.fill(text::GOAL_IS, &[&names.goal(card.picture.goal())]),
        [place] => ui.language.name(*place).into(),
        [place, others @ ..] => {
            ui.fill(text::MORE_PLACES, &[&ui.language.name(*place), &others.len()])
        }
    };
    html! {
        <a class="card" href={card.link.clone()}>
            {picture(&names, &card.picture)}
            {two_lines(text::title(ui.language, &card.picture), detail)}
        </a>
    }
}

fn picture(names: &Names, puzzle: &Puzzle) -> Html {
    let drawn = match names.drawing {
        Drawing::Tiles { cols } => board::picture(names, puzzle, cols),
        Drawing::Compass => compass::picture(puzzle.start()),
        _ => pieces::picture(names, puzzle),
    };
    html! { <div class="picture" aria-hidden="true">{drawn}</div> }
}

fn shelf(ui: &Ui, app: &App) -> Html {
    let unreadable = app.shelf.unreadable;
    element(
        "section",
        "shelf",
        vec![
            ui.heading("h2", text::MY_PUZZLES),
            element("ul", "", app.shelf.puzzles.iter().map(|puzzle| saved(ui, puzzle)).collect()),
            if unreadable > 0 {
                paragraph("note", ui.fill(text::UNREADABLE, &[&unreadable]))
            } else {
                Html::default()
            },
            ui.file_button(text::IMPORT_FILES, Files::Several, |files| {
                Some(Task::ReadToShelf(files))
            }),
        ],
    )
}

fn saved(ui: &Ui, saved: &Saved) -> Html {
    let title = text::title(ui.language, &saved.puzzle);
    let icon = |class, action: Phrase| {
        ui.icon(class, action).labelled(ui.fill(text::ACTION_ON, &[&ui.say(action), &title]))
    };
    element(
        "li",
        "",
        vec![
            html! { <a href={link::encode(&saved.puzzle)}>{title.clone()}</a> },
            icon("icon rename", text::RENAME).sends(ui, Sheet::Rename(saved.clone()).into()),
            icon("icon export", text::EXPORT).sends(ui, Task::Export(saved.puzzle.clone()).into()),
            icon("icon delete", text::DELETE).sends(ui, Task::Delete(saved.clone()).into()),
        ],
    )
}
