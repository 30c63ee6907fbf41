//! Cubes and dials, standing where the puzzle's layout puts them.

use solver_core::{Layout, Puzzle};
use yew::prelude::*;

use super::controls::{Ui, element, span};
use crate::state::desk::DeskAction;
use crate::state::drawing::{self, Drawing, PIECE};
use crate::state::rulebook::is_struck_on_pieces;
use crate::state::scene::{Mark, MoveFace, PieceFace, Scene};
use crate::text::{self, Names};

pub fn stage(ui: &Ui, names: &Names, puzzle: &Puzzle, scene: &Scene) -> Html {
    let on_pieces = is_struck_on_pieces(puzzle);
    let control = |piece: usize, style: String| {
        let face = &scene.pieces[piece];
        let step = (face.step != 0).then(|| span("step", format!("{:+}", face.step)));
        let content = vec![
            face.struck_by.map(count).unwrap_or_default(),
            figure(names, puzzle, face, on_pieces),
            step.unwrap_or_default(),
            element(
                "span",
                "caption",
                vec![span("number", piece + 1), caption(names, face).into()],
            ),
        ];
        piece_button(piece, face, "piece", label(names, piece, face, on_pieces), style, content)
    };
    let buttons = scene.buttons.iter().map(|face| move_button(ui, names, face)).collect();
    html! { <>{floor(names, puzzle, &control)}{element("div", "moves", buttons)}</> }
}

/// The pieces alone, for a card.
pub fn picture(names: &Names, puzzle: &Puzzle) -> Html {
    let scene = Scene::at_rest(puzzle);
    floor(names, puzzle, &|piece, style| {
        html! { <span class="piece" {style}>{figure(names, puzzle, &scene.pieces[piece], true)}</span> }
    })
}

fn floor(names: &Names, puzzle: &Puzzle, piece: &dyn Fn(usize, String) -> Html) -> Html {
    let spots = drawing::spots(puzzle);
    let (wide, deep) = spots.iter().fold((0, 0), |(x, y), spot| (spot.x.max(x), spot.y.max(y)));
    let placed = spots
        .iter()
        .enumerate()
        .map(|(index, spot)| piece(index, format!("--x:{};--y:{}", spot.x, spot.y)));
    let kind = match names.drawing {
        Drawing::Facing => "facing",
        Drawing::Petals => "petals",
        _ => "dials",
    };
    let ring = if puzzle.look().layout == Some(Layout::Ring) { " ring" } else { "" };
    html! {
        <div class={format!("floor {kind}{ring}")} style={format!("--wide:{};--deep:{}", wide + PIECE, deep + PIECE)}>
            {placed.collect::<Vec<_>>()}
        </div>
    }
}

/// A piece's control, with the attributes that other programs rely on.
pub fn piece_button(
    piece: usize,
    face: &PieceFace,
    class: &str,
    label: String,
    style: String,
    content: Vec<Html>,
) -> Html {
    html! {
        <button type="button" class={format!("{class}{}", mark_class(face.mark))} {style} aria-label={label}
            data-piece={piece.to_string()} data-state={face.value.map(|value| value.to_string())}
            data-move={face.struck_by.map(|struck| struck.index.to_string())}
            data-presses={face.struck_by.and_then(presses)}>{content}</button>
    }
}

pub fn move_button(ui: &Ui, names: &Names, face: &MoveFace) -> Html {
    let mut label = ui.fill(text::CAPITAL, &[&names.slot(face.index)]);
    add_move(names, &mut label, face, face.mark);
    html! {
        <button type="button" class={format!("move{}", mark_class(face.mark))} aria-label={label}
            data-move={face.index.to_string()} data-presses={presses(*face)}
            onclick={ui.on_click(DeskAction::Button(face.index).into())}>{span("number", face.index + 1)}{count(*face)}</button>
    }
}

fn presses(face: MoveFace) -> Option<String> {
    face.presses.map(|presses| presses.to_string())
}

pub fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Plain => "",
        Mark::Next => " next",
        Mark::Tied => " tied",
        Mark::Struck => " struck",
        Mark::Doubtful => " doubtful",
        Mark::Read => " tied",
    }
}

fn count(face: MoveFace) -> Html {
    match face.presses {
        _ if !face.known => span("count unknown", "?"),
        Some(presses @ 1..) => span("count", format!("×{presses}")),
        _ => Html::default(),
    }
}

/// What a screen reader says for a piece.
pub fn label(names: &Names, piece: usize, face: &PieceFace, on_pieces: bool) -> String {
    let language = names.language;
    let value = match face.value {
        Some(value) => names.value(value),
        None => language.say(if face.hole { text::HOLE } else { text::DONT_CARE }).into(),
    };
    let mut label = language.fill(text::LABEL, &[&names.piece(piece), &value]);
    let remarks = [
        (face.never_turns, text::NEVER_TURNS),
        (on_pieces && face.struck_by.is_none(), text::CANNOT_BE_STRUCK),
        (face.mark == Mark::Tied, text::IS_TIED),
        (face.mark == Mark::Doubtful, text::IS_DOUBTFUL),
    ];
    for (_, remark) in remarks.into_iter().filter(|&(applies, _)| applies) {
        label += &language.fill(text::LABEL_PART, &[&language.say(remark)]);
    }
    if let Some(wanted) = face.wanted {
        label += &language
            .fill(text::LABEL_PART, &[&language.fill(text::GOAL_IS, &[&names.value(wanted)])]);
    }
    if let Some(struck_by) = &face.struck_by {
        add_move(names, &mut label, struck_by, face.mark);
    }
    label
}

fn add_move(names: &Names, label: &mut String, face: &MoveFace, mark: Mark) {
    let mut add = |part: &str| *label += &names.language.fill(text::LABEL_PART, &[&part]);
    match face.presses {
        _ if !face.known => add(names.language.say(text::RULE_UNKNOWN)),
        Some(presses @ 1..) => add(&names.count(presses.into())),
        _ => {}
    }
    if mark == Mark::Next {
        add(names.language.say(text::IS_NEXT));
    }
}

fn caption(names: &Names, face: &PieceFace) -> String {
    const SHORT: [text::Phrase; 4] =
        [text::SHORT_YOU, text::SHORT_LEFT, text::SHORT_AWAY, text::SHORT_RIGHT];
    match (names.drawing, face.value) {
        (Drawing::Facing, Some(value)) => names.language.say(SHORT[usize::from(value)]).into(),
        _ => String::new(),
    }
}

fn figure(names: &Names, puzzle: &Puzzle, face: &PieceFace, on_pieces: bool) -> Html {
    let Some(value) = face.value else { return span("figure any", "?") };
    let class = match (face.never_turns, on_pieces && face.struck_by.is_none()) {
        (true, _) => "figure fixed",
        (false, true) => "figure sealed",
        (false, false) => "figure",
    };
    let parts = match names.drawing {
        Drawing::Facing => vec![span("base", ""), cube(3)],
        Drawing::Petals => vec![span("base", ""), cube(value + 1)],
        _ => vec![span("needle", ""), span("reading", value)],
    };
    turning(class, value, puzzle.states(), parts)
}

/// Five faces that the style sheet folds up; the first bears the flower.
fn cube(lit_petals: u8) -> Html {
    let petal = |petal| span(if petal < lit_petals { "petal lit" } else { "petal" }, "");
    let mut faces = vec![element("i", "", (0..3).map(petal).collect())];
    faces.resize(5, element("i", "", Vec::new()));
    element("span", "cube", faces)
}

/// Sets `--turn`, in degrees, for the style sheet to turn `children` by.
pub fn turning(class: &'static str, value: u8, states: u16, children: Vec<Html>) -> Html {
    html! { <Turning {class} {value} {states}>{children}</Turning> }
}

#[derive(Properties, PartialEq)]
struct TurningProps {
    class: &'static str,
    value: u8,
    states: u16,
    children: Html,
}

/// Counts steps past the wrap, so that the animation takes the short way.
struct Turning {
    steps: i32,
}

impl Component for Turning {
    type Message = ();
    type Properties = TurningProps;

    fn create(context: &Context<Self>) -> Self {
        Self { steps: context.props().value.into() }
    }

    fn changed(&mut self, context: &Context<Self>, _: &TurningProps) -> bool {
        let states = i32::from(context.props().states);
        let onward = (i32::from(context.props().value) - self.steps).rem_euclid(states);
        self.steps += if 2 * onward > states { onward - states } else { onward };
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let style = format!("--turn:{}deg", self.steps * 360 / i32::from(props.states));
        html! { <span class={props.class} {style}>{props.children.clone()}</span> }
    }
}
