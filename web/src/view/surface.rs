//! Turns taps, swipes, strokes and keys on the pieces into actions. One set of
//! listeners serves them all, since a board may have thousands.

use yew::prelude::*;

use crate::platform::input;
use crate::root::Message;
use crate::state::desk::DeskAction;

const SWIPE_PIXELS: i32 = 18;
/// Less than the smallest tile, so that a quick stroke skips none.
const STROKE_PIXELS: i32 = 4;

/// What dragging across the pieces does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Scrolls,
    Points,
    Paints,
}

#[derive(Properties, PartialEq)]
pub struct SurfaceProps {
    pub send: Callback<Message>,
    pub drag: Drag,
    /// The width of a board, whose tiles the arrow keys move between.
    pub cols: Option<usize>,
    pub children: Html,
}

pub enum Input {
    Down(PointerEvent),
    Move(PointerEvent),
    Up(PointerEvent),
    Click(MouseEvent),
    Key(KeyboardEvent),
}

#[derive(Default)]
pub struct Surface {
    /// The piece that a drag began on, and where it began or last painted.
    held: Option<(usize, i32, i32)>,
    /// The click that ends a drag is no tap.
    dragged: bool,
}

impl Component for Surface {
    type Message = Input;
    type Properties = SurfaceProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, input: Input) -> bool {
        let props = context.props();
        let send = |action: DeskAction| props.send.emit(action.into());
        match (input, self.held, props.drag) {
            (Input::Down(event), ..) => {
                let piece =
                    input::piece_of(&event).filter(|_| event.is_primary() && event.button() == 0);
                self.held = piece.map(|piece| (piece, event.client_x(), event.client_y()));
                self.dragged = props.drag == Drag::Paints;
                match (piece, props.drag) {
                    (Some(piece), Drag::Paints) => {
                        [DeskAction::BeginStroke, DeskAction::Paint(piece)]
                            .into_iter()
                            .for_each(send)
                    }
                    (Some(_), Drag::Points) => input::capture(&event),
                    _ => {}
                }
            }
            (Input::Move(event), Some((last, x, y)), Drag::Paints) if event.buttons() == 1 => {
                let (to_x, to_y) = (event.client_x(), event.client_y());
                let mut crossed = pieces_along((x, y), (to_x, to_y));
                crossed.retain(|&piece| piece != last);
                self.held = Some((crossed.last().copied().unwrap_or(last), to_x, to_y));
                crossed.into_iter().map(DeskAction::Paint).for_each(send);
            }
            (Input::Move(event), ..) => self.held = self.held.filter(|_| event.buttons() == 1),
            (Input::Up(event), Some((piece, x, y)), Drag::Points) => {
                self.held = None;
                if let Some(value) = swiped_facing(event.client_x() - x, event.client_y() - y) {
                    self.dragged = true;
                    send(DeskAction::Point { piece, value });
                }
            }
            (Input::Up(_), ..) => self.held = None,
            (Input::Click(event), ..) => {
                // A click from a key or a screen reader has no drag before it.
                let ends_drag = std::mem::take(&mut self.dragged) && event.detail() > 0;
                input::piece_of(&event)
                    .filter(|_| !ends_drag)
                    .map(DeskAction::Tap)
                    .into_iter()
                    .for_each(send);
            }
            (Input::Key(event), ..) => on_key(props, &event).into_iter().for_each(send),
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, props) = (context.link(), context.props());
        html! {
            <div class={if props.drag == Drag::Scrolls { "surface" } else { "surface drags" }}
                onpointerdown={link.callback(Input::Down)} onpointermove={link.callback(Input::Move)}
                onpointerup={link.callback(Input::Up)} onclick={link.callback(Input::Click)}
                onkeydown={link.callback(Input::Key)}>{props.children.clone()}</div>
        }
    }
}

fn swiped_facing(right: i32, down: i32) -> Option<u8> {
    let facing = match (right.abs() > down.abs(), right < 0, down < 0) {
        (true, true, _) => 1,
        (true, false, _) => 3,
        (false, _, true) => 2,
        (false, _, false) => 0,
    };
    (right.abs().max(down.abs()) >= SWIPE_PIXELS).then_some(facing)
}

fn pieces_along((x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> Vec<usize> {
    let steps = (to_x - x).abs().max((to_y - y).abs()) / STROKE_PIXELS + 1;
    let at = |step| input::piece_at(x + (to_x - x) * step / steps, y + (to_y - y) * step / steps);
    let mut pieces: Vec<usize> = (1..=steps).filter_map(at).collect();
    pieces.dedup();
    pieces
}

/// The arrows point a cube or move between tiles; a digit sets a tile.
fn on_key(props: &SurfaceProps, event: &KeyboardEvent) -> Option<DeskAction> {
    let piece = input::piece_of(event)
        .filter(|_| !(event.ctrl_key() || event.alt_key() || event.meta_key()))?;
    let action = match (input::arrow(event), props.cols, event.key().as_bytes()) {
        (Some(arrow), Some(cols), _) => {
            let step = [cols.cast_signed(), -1, -cols.cast_signed(), 1][arrow];
            // Holes are passed over; no board has a longer run of them.
            let mut onward = (1..=64).map_while(|count| piece.checked_add_signed(step * count));
            let next = onward.find(|&next| input::focus_piece(next));
            DeskAction::Focus(next.unwrap_or(piece))
        }
        (Some(arrow), None, _) if props.drag == Drag::Points => {
            DeskAction::Point { piece, value: arrow as u8 }
        }
        (None, Some(_), [digit @ b'0'..=b'9']) => DeskAction::Point { piece, value: digit - b'0' },
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}
