//! Why a start cannot be solved, and the one-tap ways out.

use lockstep_jobs::Diagnosis;
use solver_core::Goal;
use yew::prelude::*;

use super::headline;
use crate::state::desk::{Desk, DeskAction};
use crate::state::drawing::Drawing;
use crate::state::tie::Tie;
use crate::text::{self, Names};
use crate::view::controls::{Button, Ui, element, group, paragraph};

/// More names than this make no sentence, and the drawing shows them anyway.
const MOST_NAMED: usize = 6;
const MOST_TERMS: usize = 40;

pub fn impossible(ui: &Ui, names: &Names, desk: &Desk, diagnosis: &Diagnosis) -> Vec<Html> {
    let tie = Tie::of(desk.puzzle(), &diagnosis.witness);
    let mut content = vec![
        headline(ui.say(text::IMPOSSIBLE).into(), Html::default()),
        paragraph("", in_words(ui, names, &tie)),
    ];
    if !desk.can_undo() && desk.puzzle().start().iter().all(|&value| value == Some(0)) {
        content.insert(0, ui.note(text::AT_GOAL_DETAIL));
    }
    content.extend(fixes(ui, names, desk, diagnosis));
    if !diagnosis.common_goals.is_empty() {
        let goal = |&value: &u8| {
            let label = ui.fill(text::CAPITAL, &[&names.goal(&Goal::Value(value))]);
            Button::new("button", label).sends(ui, DeskAction::Goal(Goal::Value(value)).into())
        };
        content.extend([
            ui.note(text::OTHER_GOALS),
            group("fixes", diagnosis.common_goals.iter().map(goal).collect()),
        ]);
    }
    if let Tie::Sum { terms, now, wanted } = &tie {
        let proof =
            ui.fill(text::TIE_SUM, &[&formula(names, terms), &desk.puzzle().states(), now, wanted]);
        content.push(element(
            "details",
            "",
            vec![ui.heading("summary", text::TIE_PROOF), paragraph("note", proof)],
        ));
    }
    content
}

fn in_words(ui: &Ui, names: &Names, tie: &Tie) -> String {
    match tie {
        Tie::Fixed(piece) => ui.fill(text::TIE_FIXED, &[&names.piece(*piece)]),
        Tie::Strides { piece, stride } => {
            ui.fill(text::TIE_STRIDES, &[&names.piece(*piece), stride])
        }
        Tie::Together(first, second) => {
            ui.fill(text::TIE_TOGETHER, &[&names.piece(*first), &names.piece(*second)])
        }
        Tie::Sum { terms, .. } if terms.len() > MOST_NAMED || names.drawing.is_tiles() => {
            ui.fill(text::TIE_MANY, &[&terms.len()])
        }
        Tie::Sum { terms, .. } => {
            let pieces: Vec<String> = terms.iter().map(|&(piece, _)| names.piece(piece)).collect();
            ui.fill(text::TIE_SOME, &[&ui.language.list(&pieces)])
        }
    }
}

fn formula(names: &Names, terms: &[(usize, i16)]) -> String {
    let mut formula = String::new();
    for &(piece, weight) in terms.iter().take(MOST_TERMS) {
        formula += if weight < 0 { " − " } else { " + " };
        if weight.abs() > 1 {
            formula += &format!("{} × ", weight.abs());
        }
        formula += &format!("[{}]", names.piece(piece));
    }
    if terms.len() > MOST_TERMS {
        formula += " + …";
    }
    formula.trim_start_matches([' ', '+']).into()
}

fn fixes(ui: &Ui, names: &Names, desk: &Desk, diagnosis: &Diagnosis) -> Vec<Html> {
    if diagnosis.corrections.is_empty() {
        return vec![ui.note(text::NO_SINGLE_FIX)];
    }
    let phrase = match names.drawing {
        Drawing::Petals => text::FIX_PETALS,
        Drawing::Tiles { .. } => text::FIX,
        _ => text::FIX_STANDS,
    };
    let fix = |&(piece, value): &(u32, u32)| {
        let (piece, value) = (piece as usize, value as u8);
        let label = ui.fill(phrase, &[&names.piece(piece), &names.value(value)]);
        Button::new("button", label).sends(ui, DeskAction::Correct { piece, value }.into())
    };
    let mut buttons: Vec<Html> =
        diagnosis.corrections.iter().take(desk.fixes_shown).map(fix).collect();
    if let more @ 1.. = diagnosis.corrections.len() - buttons.len() {
        buttons.push(
            Button::new("link", ui.fill(text::MORE_FIXES, &[&more]))
                .sends(ui, DeskAction::MoreFixes.into()),
        );
    }
    vec![ui.note(text::MISREAD), group("fixes", buttons)]
}
