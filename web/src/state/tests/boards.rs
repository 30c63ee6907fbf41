use lockstep_jobs::Outcome;
use solver_core::Pattern;

use super::*;
use crate::state::entry::Brush;
use crate::state::play::{self, PlayAction};
use crate::state::position::Mode;
use crate::state::{board as shapes, gallery, palette};

fn reshape(desk: &mut Desk, change: impl Fn(&mut Shape)) {
    let mut shape = Shape::of(desk.puzzle()).unwrap();
    change(&mut shape);
    act(desk, DeskAction::Reshape(shape));
}

fn tile_colours(desk: &Desk) -> Vec<Option<palette::Colour>> {
    let colours = palette::colours(desk.puzzle());
    desk.puzzle()
        .start()
        .iter()
        .map(|value| value.map(|value| colours[usize::from(value)]))
        .collect()
}

#[test]
fn shrinking_and_growing_again_loses_no_tile_and_no_colour() {
    let mut desk = board(3, 4, "123012301");
    reshape(&mut desk, |shape| shape.cols = 2);
    assert_eq!(shown(&desk), digits("120130"));
    reshape(&mut desk, |shape| shape.states = 2);
    reshape(&mut desk, |shape| (shape.cols, shape.states) = (4, 4));
    assert_eq!(shown(&desk), digits("123001203010"));
}

#[test]
fn a_shape_past_its_limit_is_refused_with_the_limit_and_changes_nothing() {
    let mut desk = board(33, 2, "1");
    let crossed = Shape { pattern: Pattern::RowColumn, ..Shape::plus(33, 2) };
    let [english, chinese] = desk.apply(DeskAction::Reshape(crossed)).unwrap_err();
    assert!(english.contains("32 × 32") && chinese.contains("32 × 32"));
    assert_eq!(Shape::of(desk.puzzle()), Some(Shape::plus(33, 2)));
}

#[test]
fn a_hexagon_stays_one_as_it_grows_and_fills_up_when_it_becomes_square() {
    let mut desk = board(5, 2, "");
    reshape(&mut desk, |shape| (shape.pattern, shape.hexagon) = (Pattern::Hex, true));
    assert_eq!(shown(&desk).len(), 19);
    reshape(&mut desk, |shape| (shape.rows, shape.cols) = (7, 7));
    assert_eq!(shown(&desk).len(), 37);
    act(&mut desk, DeskAction::Tap(24));
    reshape(&mut desk, |shape| shape.pattern = Pattern::Plus);
    assert_eq!(shown(&desk).len(), 49);
}

#[test]
fn a_pattern_of_ones_own_starts_from_the_named_one() {
    let own = shapes::toggled(&shapes::toggled(&Pattern::Plus, (0, 0)), (-3, 2));
    assert_eq!(shapes::offsets(&own, 3), [(-3, 2), (-1, 0), (0, -1), (0, 1), (1, 0)]);
}

#[test]
fn a_stroke_is_one_step_to_undo() {
    let mut desk = board(3, 4, "");
    act(&mut desk, DeskAction::Brush(Brush::Value(2)));
    for stroke in [[0, 1, 2], [2, 5, 8]] {
        act(&mut desk, DeskAction::BeginStroke);
        stroke.into_iter().for_each(|piece| act(&mut desk, DeskAction::Paint(piece)));
    }
    assert_eq!(shown(&desk), digits("222002002"));
    act(&mut desk, DeskAction::Undo);
    assert_eq!(shown(&desk), digits("222000000"));
    act(&mut desk, DeskAction::Undo);
    assert!(!desk.can_undo());
}

#[test]
fn reordering_the_colours_keeps_what_each_tile_looks_like() {
    let mut desk = board(2, 4, "0123");
    let before = tile_colours(&desk);
    act(&mut desk, DeskAction::SwapColours(0));
    assert_eq!((tile_colours(&desk), shown(&desk)), (before, digits("1023")));
    assert_eq!(*desk.puzzle().goal(), Goal::Value(1));
}

#[test]
fn a_board_from_a_picture_has_no_answer_until_its_order_is_confirmed() {
    let entered = board(2, 3, "0121");
    let mut look = entered.puzzle().look().clone();
    look.order_unknown = true;
    let mut desk = desk_of(Puzzle::clone(entered.puzzle()).with_look(look).unwrap());
    let mut colours = tile_colours(&desk);
    act(&mut desk, DeskAction::MakeHoles(0));
    colours[0] = None;
    assert_eq!((tile_colours(&desk), desk.puzzle().states()), (colours, 2));
    assert_eq!(desk.now().report().unwrap().outcome, Outcome::Incomplete);
    act(&mut desk, DeskAction::ConfirmOrder);
    assert!(desk.now().plan().is_some());
}

#[test]
fn every_gallery_board_scrambles_to_one_that_hints_solve_in_the_fewest_presses() {
    for card in gallery::cards().into_iter().filter(|card| card.preset.is_none()) {
        for seed in 0..5 {
            let mut desk = desk_of(play::scrambled(&card.picture, seed).unwrap());
            let fewest = desk.now().plan().filter(|plan| plan.is_proven()).unwrap().total();
            assert!(fewest > 0 && desk.now().remaining().is_none());
            for _ in 0..fewest {
                act(&mut desk, DeskAction::Play(PlayAction::Hint));
                let Mode::Play(play) = desk.now().mode.clone() else { panic!("not playing") };
                act(&mut desk, DeskAction::Tap(play.hint.unwrap()));
            }
            assert!(play::is_won(desk.now()));
        }
    }
}

#[test]
fn a_board_that_is_always_solved_cannot_be_played() {
    assert_eq!(play::scrambled(&Shape::plus(1, 3).blank(Goal::Same).unwrap(), 1), None);
}

#[test]
fn black_or_white_reads_on_every_standard_colour() {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    for colour in palette::standard(256) {
        let [red, green, blue] = colour.map(linear);
        let light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        let contrast = if palette::is_light(colour) { light / 0.05 } else { 1.05 / light };
        assert!(contrast >= 4.5, "{colour:?}: {contrast}");
    }
}

#[test]
fn no_two_standard_colours_are_the_same() {
    let colours: std::collections::HashSet<_> = palette::standard(256).into_iter().collect();
    assert_eq!(colours.len(), 256);
}
