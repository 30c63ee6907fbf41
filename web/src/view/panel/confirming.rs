//! What a picture cannot show: the order of its colours, and any that it lacks.

use yew::prelude::*;

use super::{actions, headline};
use crate::state::Sheet;
use crate::state::board::{MOST_COLOURS, Shape};
use crate::state::desk::DeskAction;
use crate::state::position::Position;
use crate::text::{self, Names};
use crate::view::board::colour_order;
use crate::view::controls::{Ui, paragraph};

pub fn confirming(ui: &Ui, names: &Names, now: &Position) -> Vec<Html> {
    let mut buttons =
        vec![ui.button("button primary", text::ORDER_IS_RIGHT, DeskAction::ConfirmOrder.into())];
    let mut content =
        vec![headline(ui.say(text::CHECK_ORDER).into(), Html::default()), colour_order(ui, names)];
    if let Some(shape) = Shape::of(now.puzzle()) {
        content.push(ui.stepper(
            text::COLOURS,
            Some(shape.states),
            2..=MOST_COLOURS,
            move |states| DeskAction::Reshape(Shape { states, ..shape.clone() }).into(),
        ));
    }
    content.push(ui.note(text::CHECK_ORDER_DETAIL));
    if let Some(photo) = &now.photo {
        buttons.push(ui.button("button", text::ADJUST, Sheet::Photo(photo.clone()).into()));
        if !photo.doubtful.is_empty() {
            content
                .insert(0, paragraph("warning", ui.fill(text::DOUBTFUL, &[&photo.doubtful.len()])));
        }
    }
    content.push(actions(buttons));
    content
}
