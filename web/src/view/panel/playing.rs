//! The score of a board that is being played.

use yew::prelude::*;

use super::{actions, headline};
use crate::state::desk::DeskAction;
use crate::state::play::{self, Play, PlayAction};
use crate::state::position::Position;
use crate::tasks::Task;
use crate::text::{self, Names};
use crate::view::controls::{Button, Ui, paragraph, span};

pub fn playing(ui: &Ui, names: &Names, now: &Position, play: &Play) -> Vec<Html> {
    let won = play::is_won(now);
    let best = now.plan().map(|plan| {
        span(
            "tag",
            ui.fill(
                if plan.is_proven() { text::PLAY_BEST } else { text::PLAY_BEST_KNOWN },
                &[&plan.total()],
            ),
        )
    });
    let remark = match (play.hint, now.plan()) {
        (Some(index), _) => ui.fill(
            text::PLAY_HINTED,
            &[&names.slot(now.puzzle().struck_on(index).unwrap_or(index))],
        ),
        (_, Some(plan)) if won && play.presses == plan.lower_bound => {
            ui.say(text::PLAY_PERFECT).into()
        }
        _ => String::new(),
    };
    let hint = Button::new("button", ui.say(text::PLAY_HINT)).enabled(!won && now.plan().is_some());
    vec![
        headline(
            ui.fill(if won { text::PLAY_WON } else { text::PLAY_COUNT }, &[&play.presses]),
            best.unwrap_or_default(),
        ),
        paragraph("", remark),
        actions(vec![
            hint.sends(ui, PlayAction::Hint.into()),
            ui.button("button", text::SHOW_ANSWER, DeskAction::Enter.into()),
        ]),
        actions(vec![
            ui.button(
                if won { "button primary" } else { "button" },
                text::NEW_BOARD,
                Task::Scramble.into(),
            ),
            ui.button("button", text::CHALLENGE, Task::OpenShare.into()),
        ]),
    ]
}
