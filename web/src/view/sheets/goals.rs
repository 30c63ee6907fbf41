//! Choosing a goal, before solving or after nothing opened.

use solver_core::{Goal, Puzzle};
use yew::prelude::*;

use super::Content;
use crate::state::desk::DeskAction;
use crate::state::follow::{self, FollowAction, OtherGoal};
use crate::state::position::Position;
use crate::state::{Action, Sheet};
use crate::text::{self, Names};
use crate::view::board::swatch;
use crate::view::controls::{Button, Ui, group, span, two_lines};

pub fn goal(ui: &Ui, puzzle: &Puzzle) -> Content {
    let names = Names::new(ui.language, puzzle);
    let choice = |goal: Goal| {
        let label = span("", ui.fill(text::CAPITAL, &[&names.goal(&goal)]));
        let chosen = *puzzle.goal() == goal
            || matches!((puzzle.goal(), &goal), (Goal::Each(_), Goal::Each(_)));
        let (colour, action) = match goal {
            Goal::Value(value) => (swatch(&names, value), DeskAction::Goal(goal)),
            Goal::Same => (Html::default(), DeskAction::Goal(goal)),
            _ => (Html::default(), DeskAction::GoalByPiece),
        };
        Button::new("choice", html! { <>{colour}{label}</> })
            .pressed(chosen)
            .sends(ui, Action::Choose(action).into())
    };
    let values = (0..=u8::MAX).take(puzzle.states().into()).map(Goal::Value);
    let goals = [Goal::Same, Goal::Each(Vec::new())].into_iter().chain(values);
    (text::GOAL, vec![group("choices", goals.map(choice).collect())])
}

pub fn nothing_opened(ui: &Ui, now: &Position) -> Content {
    let names = Names::new(ui.language, now.puzzle());
    let choice = |OtherGoal { value, presses, from_far_side }: OtherGoal| {
        let mut detail = presses.map(|presses| names.count(presses)).unwrap_or_default();
        if from_far_side {
            detail += &format!(" · {}", ui.say(text::FAR_SIDE));
        }
        let label = two_lines(ui.fill(text::CAPITAL, &[&names.goal(&Goal::Value(value))]), detail);
        Button::new("choice", label)
            .sends(ui, Action::Choose(DeskAction::Follow(FollowAction::TryGoal(value))).into())
    };
    let choices: Vec<Html> = follow::other_goals(now).into_iter().map(choice).collect();
    let note =
        ui.note(if choices.is_empty() { text::NO_OTHER_GOAL } else { text::NOTHING_OPENED_DETAIL });
    let mut doubts =
        vec![ui.button("button", text::LOOKS_DIFFERENT, Action::Choose(DeskAction::Enter).into())];
    if names.drawing.is_cubes() {
        doubts.push(ui.button("button", text::RULES, Sheet::Rules.into()));
    }
    (names.no_success(), vec![note, group("choices", choices), group("actions", doubts)])
}
