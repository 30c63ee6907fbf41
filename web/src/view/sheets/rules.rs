//! Reading and correcting rules, and telling look-alike puzzles apart.

use solver_core::Puzzle;
use solver_core::catalogue::{Preset, Trust};
use yew::prelude::*;

use super::Content;
use crate::root::Message;
use crate::state::desk::DeskAction;
use crate::state::rulebook::{Rule, Rulebook, preset_of};
use crate::state::teach::TeachAction;
use crate::state::{Action, lookalikes};
use crate::text::{self, Names, Phrase};
use crate::view::controls::{Button, Ui, element, group, two_lines};

fn teach(action: TeachAction) -> Message {
    Action::Choose(DeskAction::Teach(action)).into()
}

pub fn rules(ui: &Ui, puzzle: &Puzzle) -> Option<Content> {
    let names = Names::new(ui.language, puzzle);
    let item = |(slot, rule): (usize, &Rule)| {
        let name = ui.fill(text::CAPITAL, &[&names.slot(slot)]);
        let effect = match rule {
            Rule::CannotBeStruck => ui.say(text::CANNOT_BE_STRUCK).into(),
            Rule::Unknown => ui.say(text::RULE_UNKNOWN).into(),
            Rule::Steps(steps) => names.effect(puzzle, steps),
        };
        let icon = |class, action: Phrase| {
            ui.icon(class, action).labelled(ui.fill(text::ACTION_ON, &[&ui.say(action), &name]))
        };
        let forget = icon("icon delete", text::FORGET).enabled(*rule != Rule::Unknown);
        element(
            "li",
            "",
            vec![
                two_lines(name.clone(), effect),
                icon("icon rename", text::CORRECT).sends(ui, teach(TeachAction::Correct(slot))),
                forget.sends(ui, TeachAction::Forget(slot).into()),
            ],
        )
    };
    let body = vec![
        ui.button("button primary", text::CHECK_RULES, teach(TeachAction::Begin)),
        element("ul", "", Rulebook::of(puzzle)?.rules.iter().enumerate().map(item).collect()),
        ui.note(text::CHECK_RULES_DETAIL),
    ];
    Some((text::RULES, body))
}

pub fn variants(ui: &Ui, puzzle: &Puzzle) -> Option<Content> {
    let current = preset_of(puzzle)?;
    let choice = |preset: &'static Preset| {
        let trust = ui.say(if preset.trust() == Trust::Agreed {
            text::SOURCES_AGREE
        } else {
            text::ONE_ACCOUNT
        });
        let button = Button::new("choice", two_lines(ui.language.name(preset.name()), trust));
        button
            .pressed(preset.id() == current.id())
            .sends(ui, Action::Choose(DeskAction::Variant(preset)).into())
    };
    let choices: Vec<Html> = lookalikes::variants(current).into_iter().map(choice).collect();
    Some((text::CENTRE_TURNS, vec![ui.note(text::CENTRE_TURNS_DETAIL), group("choices", choices)]))
}

pub fn row_or_ring(ui: &Ui) -> Content {
    let choice = |phrase, joined| {
        ui.button("choice", phrase, Action::Choose(DeskAction::JoinEnds(joined)).into())
    };
    let choices = vec![choice(text::ENDS_JOINED, true), choice(text::ENDS_APART, false)];
    (text::ROW_OR_RING, vec![ui.note(text::ROW_OR_RING_DETAIL), group("choices", choices)])
}
