//! The answer panel, with the attributes that other programs rely on.

mod confirming;
mod following;
mod impossible;
mod lesson;
mod playing;
mod solved;
mod teaching;

use lockstep_jobs::{Outcome, Sentence, Status};
use yew::prelude::*;

use super::controls::{Ui, element, flag, group, paragraph, span};
use crate::state::desk::{Desk, DeskAction, SearchState};
use crate::state::position::{Mode, sum};
use crate::state::rulebook::unknown_moves;
use crate::text::{self, Names};

pub fn panel(ui: &Ui, names: &Names, desk: &Desk, import_problem: Option<&Sentence>) -> Html {
    let now = desk.now();
    let outcome = now.report().map(|report| &report.outcome);
    let (answer, mut content) = match (import_problem, outcome, &now.mode) {
        (Some(sentence), ..) => ("error", vec![problem(ui, sentence)]),
        (_, Some(Outcome::Impossible(_)), Mode::Goal) => {
            ("unsolvable", vec![paragraph("", ui.say(text::GOAL_OUT_OF_REACH))])
        }
        (_, Some(Outcome::Impossible(diagnosis)), _) => {
            ("unsolvable", impossible::impossible(ui, names, desk, diagnosis))
        }
        (_, Some(Outcome::Incomplete), _)
            if now.puzzle().look().order_unknown && names.drawing.is_tiles() =>
        {
            ("incomplete", confirming::confirming(ui, names, now))
        }
        (_, _, Mode::Lesson(page)) => ("solved", lesson::lesson(ui, page)),
        (_, _, Mode::Play(play)) => ("hidden", playing::playing(ui, names, now, play)),
        (_, None, _) if desk.search == SearchState::Failed => ("error", Vec::new()),
        (_, None, _) => {
            ("searching", vec![headline(ui.say(text::SEARCHING).into(), Html::default())])
        }
        (_, Some(Outcome::Incomplete), _) => ("incomplete", teaching::incomplete(ui, now)),
        (_, Some(Outcome::Solved(plan)), Mode::Follow(_)) => {
            ("solved", following::following(ui, names, now, plan))
        }
        (_, Some(Outcome::Solved(plan)), _) => ("solved", solved::solved(ui, names, now, plan)),
    };
    match &now.mode {
        Mode::Teach(Some(draft)) => content = teaching::draft(ui, names, now, draft),
        Mode::Teach(None) => content.extend(teaching::next_steps(ui, now)),
        Mode::Enter if unknown_moves(now.puzzle()) > 0 => {
            content.extend(teaching::next_steps(ui, now))
        }
        Mode::Follow(_) if answer == "incomplete" => content.extend(teaching::next_steps(ui, now)),
        Mode::Goal => {
            content.push(ui.button("button primary", text::DONE, DeskAction::Enter.into()))
        }
        _ => {}
    }
    let plan = now.plan().filter(|_| answer == "solved");
    html! {
        <section class="panel" tabindex="-1" aria-label={ui.say(text::ANSWER)} aria-live="polite" data-answer={answer}
            data-total={plan.and_then(|_| now.remaining()).map(|left| sum(&left).to_string())}
            data-proven={plan.map(|plan| flag(plan.is_proven()))}>
            {content}
            {search(ui, desk)}
        </section>
    }
}

pub fn problem(ui: &Ui, sentence: &Sentence) -> Html {
    html! { <>{headline(ui.say(text::CANNOT_OPEN).into(), Html::default())}{paragraph("", ui.language.read(sentence))}</> }
}

fn headline(words: String, tag: Html) -> Html {
    group("headline", vec![element("h2", "", vec![words.into()]), tag])
}

fn actions(buttons: Vec<Html>) -> Html {
    group("actions", buttons)
}

/// The search's progress, which is kept out of the live region's speech.
fn search(ui: &Ui, desk: &Desk) -> Html {
    let control = |phrase, state| ui.button("button", phrase, DeskAction::Search(state).into());
    let status = desk.now().report().map(|report| report.status);
    let parts = match (desk.search, status) {
        _ if !desk.is_open_to_search() => return Html::default(),
        (SearchState::Failed, _) => {
            vec![ui.note(text::WORKER_FAILED), control(text::TRY_AGAIN, SearchState::Running)]
        }
        (SearchState::Stopped, _) => vec![control(text::KEEP_SEARCHING, SearchState::Running)],
        (SearchState::Running, Some(Status::Open(percent))) => {
            let bar =
                html! { <progress max="100" value={percent.map(|percent| percent.to_string())} /> };
            let progress =
                element("label", "", vec![span("note", ui.say(text::SEARCH_PROGRESS)), bar]);
            vec![progress, control(text::STOP, SearchState::Stopped)]
        }
        _ => return Html::default(),
    };
    html! { <div class="search-state" aria-live="off">{parts}</div> }
}
