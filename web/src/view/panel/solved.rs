//! An answer, before the player has begun on it.

use lockstep_jobs::Plan;
use solver_core::{Puzzle, hand};
use yew::prelude::*;

use super::{actions, headline};
use crate::state::Sheet;
use crate::state::follow::FollowAction;
use crate::state::position::{Mode, Position};
use crate::state::rulebook::unknown_moves;
use crate::tasks::Task;
use crate::text::{self, Names, Summary};
use crate::view::controls::{Ui, element, paragraph, span};

pub fn solved(ui: &Ui, names: &Names, now: &Position, plan: &Plan) -> Vec<Html> {
    let (puzzle, tiles) = (now.puzzle(), names.drawing.is_tiles());
    let mut buttons = Vec::new();
    let mut content = match plan.total() {
        0 if unknown_moves(puzzle) > 0 => super::teaching::incomplete(ui, now),
        0 => {
            if names.drawing.is_cubes() {
                buttons.push(ui.button("link", text::ALIKE_AND_SHUT, Sheet::NothingOpened.into()));
            }
            let detail = ui.note(if tiles { text::HINT_TILES } else { text::AT_GOAL_DETAIL });
            vec![headline(ui.say(text::AT_GOAL).into(), Html::default()), detail]
        }
        total => {
            buttons.push(ui.button(
                "button primary",
                text::FOLLOW_ALONG,
                FollowAction::Begin.into(),
            ));
            if hand::applies_to(puzzle) {
                buttons.push(ui.button(
                    "button",
                    text::BY_HAND,
                    Task::Lesson { mirror: false, index: 0 }.into(),
                ));
            }
            let summary = Summary { names, puzzle, plan };
            let facts = paragraph("note", summary.facts());
            let how = paragraph(
                "note how",
                if names.drawing.is_cubes() { ui.say(text::HOW_TO_STRIKE) } else { "" },
            );
            vec![
                headline(names.count(total), proof_tag(&summary)),
                line(ui, names, puzzle, &plan.presses),
                facts,
                how,
            ]
        }
    };
    if tiles && unknown_moves(puzzle) == 0 {
        buttons.push(ui.button("button", text::PLAY, Task::Scramble.into()));
    }
    if now.mode != Mode::Goal {
        content.push(actions(buttons));
    }
    content
}

/// The counts as one line to carry in the head.
pub fn line(ui: &Ui, names: &Names, puzzle: &Puzzle, presses: &[u8]) -> Html {
    let Some((phrase, counts)) = names.line(puzzle, presses) else {
        return ui.note(text::ON_THE_TILES);
    };
    let (before, after) = ui.say(phrase).split_once("{0}").unwrap_or_default();
    element("p", "counts", vec![before.into(), element("b", "", vec![counts.into()]), after.into()])
}

pub fn proof_tag(summary: &Summary) -> Html {
    span(if summary.plan.is_proven() { "tag proven" } else { "tag" }, summary.proof())
}
