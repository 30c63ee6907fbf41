//! An answer, before the player has begun on it.

use lockstep_worker::Plan;
use solver_core::{Goal, Puzzle};
use yew::prelude::*;

use super::{actions, headline};
use crate::state::Sheet;
use crate::state::follow::FollowAction;
use crate::state::position::{Mode, Position, common_value};
use crate::state::rulebook::unknown_moves;
use crate::tasks::Task;
use crate::text::{self, Names};
use crate::view::controls::{Ui, element, paragraph, span};

pub fn solved(ui: &Ui, names: &Names, now: &Position, plan: &Plan) -> Vec<Html> {
    let (puzzle, tiles) = (now.puzzle(), names.drawing.is_tiles());
    let mut buttons = Vec::new();
    let mut content = match plan.total() {
        0 if unknown_moves(puzzle) > 0 => super::teaching::incomplete(ui, now),
        0 => {
            if names.drawing.is_cubes() {
                buttons.push(ui.button(
                    "button",
                    text::NOTHING_OPENED,
                    Sheet::NothingOpened.into(),
                ));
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
            let tag = span(
                if plan.is_proven() { "tag proven" } else { "tag" },
                proof(names, puzzle, plan),
            );
            let facts = paragraph("note", facts(names, puzzle, plan));
            vec![headline(names.count(total), tag), line(ui, names, puzzle, &plan.presses), facts]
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

/// "Fewest" only with a proof, and never while a rule is unknown.
pub fn proof(names: &Names, puzzle: &Puzzle, plan: &Plan) -> String {
    let phrase = match plan.is_proven() {
        _ if unknown_moves(puzzle) > 0 => text::WITH_KNOWN_MOVES,
        true => text::PROVEN,
        false => text::UNPROVEN,
    };
    names.language.fill(phrase, &[&plan.lower_bound])
}

/// The final value where the goal leaves it open, and for a board always; and
/// how many solutions a board has.
pub fn facts(names: &Names, puzzle: &Puzzle, plan: &Plan) -> String {
    let tiles = names.drawing.is_tiles();
    let end = common_value(&puzzle.after(&plan.presses))
        .filter(|_| tiles || *puzzle.goal() == Goal::Same);
    let end = end.map(|value| names.language.fill(text::ENDS, &[&names.value(value)]));
    let count = plan.solution_count.as_deref().filter(|_| tiles).map(text::solution_count);
    let count = count.map(|count| names.language.fill(text::SOLUTIONS, &[&count]));
    end.into_iter().chain(count).collect::<Vec<_>>().join(" · ")
}
