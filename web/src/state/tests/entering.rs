use std::rc::Rc;

use lockstep_jobs::{Diagnosis, Outcome, Report};
use solver_core::Layout;
use solver_core::format::link;

use super::*;
use crate::state::compass::{CompassAction, Settings};
use crate::state::drawing::{self, PIECE};
use crate::state::position::Mode;
use crate::state::rulebook::preset_of;
use crate::state::scene::{Mark, Scene};
use crate::state::teach::Blueprint;
use crate::state::tie::Tie;
use crate::state::{Action, App, Screen, Theme, gallery};
use crate::text::Language;

fn diagnosis(desk: &Desk) -> &Diagnosis {
    match &desk.now().report().unwrap().outcome {
        Outcome::Impossible(diagnosis) => diagnosis,
        other => panic!("{other:?}"),
    }
}

fn opened(address: &str) -> Screen {
    let mut app = App::new(Language::English, Theme::System);
    app.apply(Action::Open { address: address.into(), place: None });
    app.screen
}

#[test]
fn the_answer_follows_every_tap_undo_and_redo() {
    let mut desk = entered("araumi-row", "00033");
    assert_eq!(presses(&desk), [3, 0, 1, 1, 3]);
    act(&mut desk, DeskAction::Reset);
    assert_eq!(presses(&desk), [0; 5]);
    act(&mut desk, DeskAction::Undo);
    assert_eq!(presses(&desk), [3, 0, 1, 1, 3]);
    act(&mut desk, DeskAction::Redo);
    assert_eq!(shown(&desk), [0; 5]);
    assert!(!desk.can_redo());
}

#[test]
fn a_report_on_an_earlier_puzzle_is_dropped() {
    let mut desk = board(13, 2, "1");
    let earlier = desk.puzzle().clone();
    act(&mut desk, DeskAction::Tap(1));
    desk.receive(&earlier, Report::first(&earlier));
    assert_eq!(desk.now().report(), None);
    let current = desk.to_search().unwrap().clone();
    desk.receive(&current, Report::first(&current));
    assert!(desk.now().plan().is_some());
}

#[test]
fn a_goal_set_piece_by_piece_passes_through_dont_care() {
    let mut desk = entered("petal-row-3", "000");
    act(&mut desk, DeskAction::GoalByPiece);
    for piece in [0, 1, 1] {
        act(&mut desk, DeskAction::Tap(piece));
    }
    assert_eq!(*desk.puzzle().goal(), Goal::Each(vec![None, Some(0), Some(2)]));
    assert_eq!((&desk.now().mode, shown(&desk)), (&Mode::Goal, vec![0; 3]));
}

#[test]
fn a_misread_petal_cube_is_among_the_fixes_and_the_tied_cubes_are_lit() {
    // The game shows 1 1 2 2 2, one strike on the first cube from the goal.
    let mut desk = entered("petal-row-5", "11202");
    assert!(diagnosis(&desk).corrections.contains(&(3, 2)));
    let lit: Vec<bool> =
        Scene::of(desk.now()).pieces.iter().map(|piece| piece.mark == Mark::Tied).collect();
    assert_eq!(lit, [true, true, false, true, true]);
    act(&mut desk, DeskAction::Correct { piece: 3, value: 2 });
    assert_eq!(presses(&desk), [1, 0, 0, 0, 0]);
}

#[test]
fn a_witness_is_told_in_its_simplest_form() {
    let tie = |states, moves: &[i64], start: &[u8]| {
        let desk = desk_of(
            Puzzle::listed(states, &[Some(moves.to_vec())], start, Goal::Value(0)).unwrap(),
        );
        Tie::of(desk.puzzle(), &diagnosis(&desk).witness)
    };
    assert_eq!(tie(4, &[1, 0], &[0, 1]), Tie::Fixed(1));
    assert_eq!(tie(6, &[3], &[1]), Tie::Strides { piece: 0, stride: 3 });
    assert_eq!(tie(4, &[1, 1], &[0, 1]), Tie::Together(0, 1));
    let opposed =
        desk_of(Puzzle::listed(5, &[Some(vec![1, -1])], &[1, 2], Goal::Value(1)).unwrap());
    let sum = Tie::Sum { terms: vec![(0, 1), (1, 1)], now: 3, wanted: 2 };
    assert_eq!(Tie::of(opposed.puzzle(), &[1, 1]), sum);
}

#[test]
fn a_compass_keeps_the_direction_that_the_player_chose() {
    let mut desk = entered("compass", "000");
    act(&mut desk, DeskAction::Compass(CompassAction::Reverse { ring: 0 }));
    let reopened = link::decode(&link::encode(desk.puzzle())).unwrap();
    assert_eq!(Settings::of(&reopened).unwrap().steps, [-2, 2, 1]);
    assert_eq!(reopened.effect(0), Some(vec![(0, 4), (1, 2)]));
}

#[test]
fn a_ring_that_no_button_turns_remembers_its_step() {
    let mut desk = entered("compass", "000");
    for button in [0, 1, 0] {
        act(&mut desk, DeskAction::Compass(CompassAction::Toggle { button, ring: 0 }));
    }
    assert_eq!(desk.puzzle().effect(0), Some(vec![(0, 2), (1, 2)]));
}

#[test]
fn a_bent_row_becomes_a_ring_and_back_with_its_cubes_as_entered() {
    let mut desk = entered("petal-row-4", "0120");
    for (joined, id) in [(true, "petal-ring-4"), (false, "petal-row-4")] {
        act(&mut desk, DeskAction::JoinEnds(joined));
        assert_eq!(preset_of(desk.puzzle()).unwrap().id(), id);
        assert_eq!(desk.puzzle().goal(), preset(id).unwrap().puzzle().goal());
        assert_eq!(shown(&desk), [0, 1, 2, 0]);
    }
}

#[test]
fn no_two_pieces_overlap_in_any_layout() {
    for layout in [Layout::Row, Layout::Ring, Layout::Square] {
        for pieces in 1..=64 {
            let blueprint = Blueprint { pieces, layout: layout.clone(), ..Blueprint::default() };
            let spots = drawing::spots(&blueprint.puzzle().unwrap());
            assert_eq!(spots.len(), pieces);
            for (index, spot) in spots.iter().enumerate() {
                let apart = |other: &drawing::Spot| {
                    spot.x.abs_diff(other.x).max(spot.y.abs_diff(other.y)) >= PIECE
                };
                assert!(spots[..index].iter().all(apart), "{layout:?} of {pieces}");
            }
        }
    }
}

#[test]
fn a_link_that_opens_nothing_says_why() {
    let problem = |address: &str| match opened(address) {
        Screen::Broken([english, _]) => english,
        _ => panic!("{address} opened"),
    };
    let whole = link::encode(&preset("araumi-row").unwrap().puzzle());
    assert!(problem(&whole[..whole.len() - 1]).contains("damaged"));
    assert!(problem("#/araumi-circle").contains("“araumi-circle”"));
    assert!(
        problem(&link::encode(&Shape::plus(65, 2).blank(Goal::Same).unwrap())).contains("64 × 64")
    );
    let dials = Puzzle::listed(2, &[], &[0; 65], Goal::Same).unwrap();
    assert!(problem(&link::encode(&dials)).contains("limit is 64"));
    assert!(matches!(opened("#/"), Screen::Home));
}

#[test]
fn an_imported_puzzle_can_be_undone() {
    let mut desk = entered("araumi-row", "00033");
    act(&mut desk, DeskAction::Replace(Rc::new(preset("compass").unwrap().puzzle()), None));
    assert_eq!(shown(&desk).len(), 3);
    act(&mut desk, DeskAction::Undo);
    assert_eq!(shown(&desk), [0, 0, 0, 3, 3]);
}

#[test]
fn the_search_finds_places_and_players_words_in_either_language() {
    let cards = gallery::cards();
    let found = |query| -> Vec<&str> {
        let matching = cards.iter().filter(|card| card.matches(query));
        matching.map(|card| card.preset.map_or("board", |preset| preset.id())).collect()
    };
    assert_eq!(found("Tatarasuna"), ["petal-row-5", "petal-ring-4"]);
    assert_eq!(found("踏鞴砂"), ["petal-row-5", "petal-ring-4"]);
    assert_eq!(found("五雷阵"), ["araumi-square"]);
    assert_eq!(found("荒海地底雷方块"), ["araumi-row", "araumi-square"]);
    assert_eq!(found("kujou north west"), ["kujou-north-west"]);
    assert_eq!(found("8x8"), ["board"]);
    assert_eq!(found("彩色迭代").len(), 10);
    assert!(found("Mondstadt").is_empty());
    assert!(
        gallery::asks_for_magic_square("海祇岛九宫格")
            && gallery::asks_for_magic_square("Magic Square")
    );
    assert!(!gallery::asks_for_magic_square("square"));
}
