//! Ticking off a plan.

use lockstep_jobs::Plan;
use yew::prelude::*;

use super::{actions, headline, solved};
use crate::state::Sheet;
use crate::state::desk::DeskAction;
use crate::state::drawing::Drawing;
use crate::state::follow::{self, FollowAction};
use crate::state::position::{Position, sum};
use crate::text::{self, Names, Summary};
use crate::view::controls::{Button, Ui, span};

pub fn following(ui: &Ui, names: &Names, now: &Position, plan: &Plan) -> Vec<Html> {
    let (Some(left), Some(next)) = (now.remaining(), follow::next_group(now)) else {
        let buttons = vec![
            ui.button("button", names.no_success(), Sheet::NothingOpened.into()),
            ui.button("button", text::BACK_TO_ENTRY, DeskAction::Enter.into()),
        ];
        return vec![
            headline(ui.say(text::FINISHED).into(), Html::default()),
            span("icon check won", ""),
            actions(buttons),
        ];
    };
    let (puzzle, index) = (now.puzzle(), next.start);
    let mut shortcuts = Vec::new();
    let (label, action) = if let Drawing::Tiles { cols } = names.drawing {
        (ui.fill(text::TICK_ROW, &[&(index / cols + 1)]), FollowAction::TickGroup)
    } else {
        let whole = Button::new("button", ui.say(text::TICK_PIECE));
        shortcuts.push(whole.sends(ui, FollowAction::TickGroup.into()));
        let phrase = if names.drawing.is_cubes() { text::TICK_STRIKE } else { text::TICK_PRESS };
        (
            ui.fill(phrase, &[&names.slot(puzzle.struck_on(index).unwrap_or(index))]),
            FollowAction::Strike(index),
        )
    };
    shortcuts.push(ui.button("button", text::TICK_ALL, FollowAction::TickAll.into()));
    // A shorter way from here would be one from the start, so the bound falls with each tick.
    let lower_bound = plan.lower_bound.saturating_sub(plan.total() - sum(&left));
    let rest = Plan { presses: left.clone(), lower_bound, solution_count: None };
    let tag = solved::proof_tag(&Summary { names, puzzle, plan: &rest });
    vec![
        headline(ui.fill(text::TO_GO, &[&names.count(sum(&left))]), tag),
        solved::line(ui, names, puzzle, &left),
        actions(shortcuts),
        Button::new("button primary large", label).sends(ui, action.into()),
    ]
}
