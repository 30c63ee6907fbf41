//! A puzzle's screen: what to do, the drawing, the tools and the answer.

use lockstep_jobs::Sentence;
use solver_core::catalogue::{Preset, Trust};
use yew::prelude::*;

use super::controls::{Button, Files, Ui, group, paragraph, span};
use super::surface::{Drag, Surface};
use super::{board, compass, panel, pieces};
use crate::state::desk::{Desk, DeskAction, ZOOMS};
use crate::state::drawing::{self, Drawing};
use crate::state::entry::Brush;
use crate::state::follow::{self, FollowAction};
use crate::state::photo::Photo;
use crate::state::position::Mode;
use crate::state::rulebook::{preset_of, unknown_moves};
use crate::state::scene::Scene;
use crate::state::teach::TeachAction;
use crate::state::{Sheet, lookalikes};
use crate::tasks::Task;
use crate::text::{self, Names};

pub fn desk(ui: &Ui, desk: &Desk, import_problem: Option<&Sentence>) -> Html {
    let names = &Names::new(ui.language, desk.puzzle());
    let mode = match desk.now().mode {
        Mode::Enter => "entering",
        Mode::Goal => "aiming",
        Mode::Follow(_) => "following",
        Mode::Teach(_) => "teaching",
        Mode::Play(_) => "playing",
        Mode::Lesson(_) => "learning",
    };
    let drawn = match names.drawing {
        Drawing::Tiles { .. } => "tiled",
        Drawing::Compass => "ringed",
        _ if drawing::spots(desk.puzzle()).iter().all(|spot| spot.y == 0) => "standing abreast",
        _ => "standing",
    };
    html! {
        <main key="desk" class={format!("desk {mode} {drawn}")}>
            {group("lead", lead(ui, names, desk))}
            {stage(ui, names, desk)}
            {group("tools", tools(ui, names, desk))}
            {panel::panel(ui, names, desk, import_problem)}
            {group("doubts", doubts(ui, desk))}
        </main>
    }
}

fn stage(ui: &Ui, names: &Names, desk: &Desk) -> Html {
    let (puzzle, mode) = (desk.puzzle(), &desk.now().mode);
    let scene = &Scene::of(desk.now());
    let sets_values = matches!(mode, Mode::Enter | Mode::Goal | Mode::Teach(Some(_)));
    let (drawn, cols) = match names.drawing {
        Drawing::Tiles { cols } => (board::stage(ui, names, desk, scene, cols), Some(cols)),
        Drawing::Compass => (compass::stage(ui, names, puzzle, scene, *mode == Mode::Enter), None),
        _ => (pieces::stage(ui, names, puzzle, scene), None),
    };
    let drag = match names.drawing {
        Drawing::Facing if sets_values => Drag::Points,
        _ if desk.brush != Brush::Next => Drag::Paints,
        _ => Drag::Scrolls,
    };
    let below = match names.stance(puzzle) {
        Some(stance) => paragraph("stance", stance),
        None if cols.is_some() && matches!(mode, Mode::Enter | Mode::Goal) => {
            board::brushes(ui, names, desk)
        }
        None => Html::default(),
    };
    let surface = html! { <Surface send={ui.send.clone()} {drag} {cols}>{drawn}</Surface> };
    match &desk.now().photo {
        Some(photo) => group("stage pictured", vec![surface, below, board_in_photo(photo)]),
        None => group("stage", vec![surface, below]),
    }
}

/// The part of the picture that the board was read from, to compare with.
fn board_in_photo(photo: &Photo) -> Html {
    let ((left, right), (top, bottom)) = (photo.span(0), photo.span(1));
    let (pixels, view) = (&photo.pixels, format!("{left} {top} {} {}", right - left, bottom - top));
    let style = format!("aspect-ratio:{}/{}", right - left, bottom - top);
    html! {
        <svg class="original" viewBox={view} {style} aria-hidden="true">
            <image href={pixels.url.clone()} width={pixels.width.to_string()} height={pixels.height.to_string()} />
        </svg>
    }
}

/// The line above the drawing, which says what a tap means now.
fn lead(ui: &Ui, names: &Names, desk: &Desk) -> Vec<Html> {
    let hint = match (&desk.now().mode, names.drawing) {
        (Mode::Enter, Drawing::Tiles { .. }) => {
            return vec![board_chip(ui, desk), goal_chip(ui, names, desk)];
        }
        (Mode::Enter, Drawing::Facing) => text::HINT_FACING,
        (Mode::Enter, Drawing::Petals) => text::HINT_PETALS,
        (Mode::Enter, Drawing::Compass) => text::HINT_COMPASS,
        (Mode::Enter, Drawing::Dials) => text::HINT_DIALS,
        (Mode::Goal, _) => text::HINT_GOAL,
        (Mode::Follow(follow), _) if follow.naming_stray => text::HINT_STRAY,
        (Mode::Follow(follow), _) if follow.asks_for_a_check() => {
            return vec![
                html! { <p class="hint asks" role="alert">{ui.say(text::CHECK)}</p> },
                ui.button("button", text::YES, FollowAction::Confirm.into()),
                ui.button("button", text::NO, DeskAction::Enter.into()),
            ];
        }
        (Mode::Follow(_), _) if follow::next_group(desk.now()).is_none() => text::HINT_FINISHED,
        (Mode::Follow(_), drawing) if drawing.is_cubes() => text::HINT_STRIKE,
        (Mode::Follow(_), _) => text::HINT_PRESS,
        (Mode::Teach(None), _) => text::HINT_TEACH,
        (Mode::Teach(Some(draft)), _) if draft.struck => text::HINT_MOVED,
        (Mode::Teach(_), _) => text::HINT_CORRECT,
        (Mode::Lesson(lesson), _) => {
            let method = |name, mirror| {
                Button::new("button", ui.say(name))
                    .pressed(lesson.mirror == mirror)
                    .sends(ui, Task::Lesson { mirror, index: 0 }.into())
            };
            let close = ui.icon("icon close", text::CLOSE).sends(ui, DeskAction::Enter.into());
            return vec![
                method(text::FULL_METHOD, false),
                method(text::MIRROR_METHOD, true),
                close,
            ];
        }
        (Mode::Play(_), _) => {
            return vec![paragraph(
                "hint",
                ui.fill(text::HINT_PLAY, &[&goal_line(ui, names, desk)]),
            )];
        }
    };
    vec![paragraph("hint", ui.say(hint))]
}

fn goal_line(ui: &Ui, names: &Names, desk: &Desk) -> String {
    ui.fill(text::GOAL_IS, &[&names.goal(desk.puzzle().goal())])
}

fn goal_chip(ui: &Ui, names: &Names, desk: &Desk) -> Html {
    Button::new("chip", span("", goal_line(ui, names, desk))).sends(ui, Sheet::Goal.into())
}

fn board_chip(ui: &Ui, desk: &Desk) -> Html {
    let Some(grid) = desk.puzzle().grid() else { return Html::default() };
    let size = ui.fill(text::BOARD_SIZE, &[&grid.rows(), &grid.cols(), &desk.puzzle().states()]);
    Button::new("chip", span("", size)).sends(ui, Sheet::Board.into())
}

fn tools(ui: &Ui, names: &Names, desk: &Desk) -> Vec<Html> {
    let tool = |class, phrase, enabled, action: DeskAction| {
        ui.icon(class, phrase).enabled(enabled).sends(ui, action.into())
    };
    let mut tools = vec![tool("icon undo", text::UNDO, desk.can_undo(), DeskAction::Undo)];
    if let Mode::Follow(follow) = &desk.now().mode {
        let phrase =
            if names.drawing.is_cubes() { text::HIT_ANOTHER } else { text::PRESSED_ANOTHER };
        let stray = Button::new("button", ui.say(phrase)).pressed(follow.naming_stray);
        tools.push(stray.sends(ui, FollowAction::NameStray(!follow.naming_stray).into()));
        tools.push(ui.button("button", text::LOOKS_DIFFERENT, DeskAction::Enter.into()));
    } else {
        tools.push(tool("icon redo", text::REDO, desk.can_redo(), DeskAction::Redo));
        tools.push(tool("icon reset", text::RESET, true, DeskAction::Reset));
    }
    match (&desk.now().mode, names.drawing) {
        (Mode::Enter, Drawing::Tiles { .. }) => {
            let import = Sheet::Import { states: Some(desk.puzzle().states().into()) };
            tools.push(ui.icon("icon paste", text::IMPORT_CARD).sends(ui, import.into()));
        }
        (Mode::Enter, _) => tools.push(goal_chip(ui, names, desk)),
        _ => {}
    }
    if names.drawing.is_tiles() {
        tools.push(ui.file_button(text::SCREENSHOT, Files::Screenshot, |mut files| {
            files.pop().map(Task::Photograph)
        }));
    }
    if let Drawing::Tiles { cols } = names.drawing
        && cols.max(desk.puzzle().piece_count() / cols) > board::FITS_UNZOOMED
    {
        let zoom = desk.zoom;
        tools.push(tool(
            "icon zoom-out",
            text::ZOOM_OUT,
            zoom > 0,
            DeskAction::Zoom(zoom.saturating_sub(1)),
        ));
        tools.push(tool(
            "icon zoom-in",
            text::ZOOM_IN,
            zoom + 1 < ZOOMS.len(),
            DeskAction::Zoom(zoom + 1),
        ));
    }
    tools
}

/// The ways out for a player whose game has other rules than these.
fn doubts(ui: &Ui, desk: &Desk) -> Vec<Html> {
    let mut doubts = Vec::new();
    if desk.now().mode != Mode::Enter {
        return doubts;
    }
    let mut offer = |phrase, message| doubts.push(ui.button("link", phrase, message));
    let (puzzle, check) = (desk.puzzle(), TeachAction::Begin.into());
    if lookalikes::may_be_row_or_ring(puzzle) {
        offer(text::ROW_OR_RING, Sheet::RowOrRing.into());
    }
    let preset = preset_of(puzzle);
    if preset.is_some_and(|preset| !lookalikes::variants(preset).is_empty()) {
        offer(text::CENTRE_TURNS, Sheet::Variants.into());
    }
    match preset.map(Preset::trust) {
        Some(Trust::Agreed) => {}
        Some(Trust::OneSource) => offer(text::ONE_SOURCE, check),
        Some(_) => offer(text::UNSURE_SOURCE, check),
        None if Drawing::of(puzzle).is_cubes() && unknown_moves(puzzle) == 0 => {
            offer(text::OWN_RULES, check)
        }
        None => {}
    }
    doubts
}
