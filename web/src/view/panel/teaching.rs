//! Teaching rules: how far it has come, and what would take it further.

use yew::prelude::*;

use super::{actions, headline};
use crate::state::desk::DeskAction;
use crate::state::lookalikes::{self, Lookalike};
use crate::state::position::{Mode, Position};
use crate::state::rulebook::{is_struck_on_pieces, unknown_moves};
use crate::state::teach::{Draft, TeachAction};
use crate::text::{self, Names};
use crate::view::controls::{Button, Ui, group, paragraph, two_lines};

pub fn incomplete(ui: &Ui, now: &Position) -> Vec<Html> {
    let moves = now.puzzle().move_count();
    let known = moves - unknown_moves(now.puzzle());
    let detail = match (known, &now.mode) {
        (0, Mode::Enter) => ui.note(text::TEACH_FIRST),
        (1.., _) if now.plan().is_none() => ui.note(text::TEACH_MORE),
        _ => Html::default(),
    };
    vec![headline(ui.fill(text::RULES_KNOWN, &[&known, &moves]), Html::default()), detail]
}

pub fn next_steps(ui: &Ui, now: &Position) -> Vec<Html> {
    let puzzle = now.puzzle();
    let mut steps = Vec::new();
    let teaching = matches!(now.mode, Mode::Teach(_));
    if !teaching {
        steps.push(ui.button("button primary", text::TEACH_BY_STRIKING, TeachAction::Begin.into()));
    } else if unknown_moves(puzzle) == 0 {
        steps.push(ui.note(text::RULES_ALL_KNOWN));
    }
    let lookalikes = lookalikes::find(puzzle);
    if !lookalikes.is_empty() {
        steps.push(ui.note(text::LOOKALIKES));
        steps.push(group(
            "choices",
            lookalikes.into_iter().map(|found| lookalike(ui, found)).collect(),
        ));
    }
    if lookalikes::neighbours_guess(puzzle).is_some() {
        steps.push(ui.button(
            "button",
            text::GUESS_NEIGHBOURS,
            TeachAction::GuessNeighbours.into(),
        ));
    }
    if teaching {
        steps.push(ui.button("link", text::STOP_TEACHING, DeskAction::Enter.into()));
    }
    steps
}

fn lookalike(ui: &Ui, found: Lookalike) -> Html {
    let numbers: Vec<String> =
        found.numbering.iter().map(|piece| (piece + 1).to_string()).collect();
    let renumbered = found.numbering.iter().enumerate().any(|(listed, &own)| listed != own);
    let detail = if renumbered {
        ui.fill(text::RENUMBERED, &[&ui.language.list(&numbers)])
    } else {
        String::new()
    };
    Button::new("choice", two_lines(ui.language.name(found.preset.name()), detail))
        .sends(ui, TeachAction::Adopt(found).into())
}

pub fn draft(ui: &Ui, names: &Names, now: &Position, draft: &Draft) -> Vec<Html> {
    let backwards = Button::new("button", ui.say(text::BACKWARDS)).pressed(draft.backwards);
    let mut options = vec![backwards.sends(ui, TeachAction::Backwards(!draft.backwards).into())];
    if is_struck_on_pieces(now.puzzle()) {
        options.push(ui.button(
            "button",
            text::DRAFT_UNSTRIKABLE,
            TeachAction::CannotBeStruck.into(),
        ));
    }
    options.push(ui.button("button", text::CANCEL, TeachAction::Begin.into()));
    vec![
        headline(ui.fill(text::DRAFT_HEADING, &[&names.slot(draft.slot)]), Html::default()),
        paragraph("", ui.fill(text::CAPITAL, &[&names.effect(now.puzzle(), &draft.steps)])),
        actions(options),
        ui.button("button primary large", text::DRAFT_DONE, TeachAction::Finish.into()),
    ]
}
