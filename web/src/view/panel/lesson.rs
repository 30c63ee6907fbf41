//! One page of the hand method.

use lockstep_jobs::Block;
use yew::prelude::*;

use super::{actions, headline};
use crate::state::desk::DeskAction;
use crate::state::position::Lesson;
use crate::text;
use crate::view::controls::{Button, Ui, paragraph, span};

pub fn lesson(ui: &Ui, lesson: &Lesson) -> Vec<Html> {
    let (page, index, pages) = (lesson.page(), lesson.index, lesson.pages.len());
    let mut content = vec![headline(
        ui.language.read(&page.title).into(),
        span("tag", format!("{}/{pages}", index + 1)),
    )];
    content.extend(page.blocks.iter().map(|block| match block {
        Block::Words(sentence) => paragraph("", ui.language.read(sentence)),
        Block::Figures(figures) => html! { <pre tabindex="0">{figures.clone()}</pre> },
    }));
    let onward = match index + 1 {
        next if next < pages => {
            ui.button("button primary", text::NEXT, DeskAction::TurnTo(next).into())
        }
        _ => ui.button("button primary", text::DONE, DeskAction::Enter.into()),
    };
    let back = Button::new("button", ui.say(text::PREVIOUS)).enabled(index > 0);
    content.push(actions(vec![
        back.sends(ui, DeskAction::TurnTo(index.saturating_sub(1)).into()),
        onward,
    ]));
    content
}
