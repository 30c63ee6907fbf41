use lockstep_jobs::Outcome;
use solver_core::{Kind, Layout};

use super::*;
use crate::state::position::Mode;
use crate::state::rulebook::{Rule, Rulebook, unknown_moves};
use crate::state::teach::{Blueprint, TeachAction};
use crate::state::{lookalikes, place};

fn unlisted(game: &Game, kind: Kind, layout: Layout) -> Desk {
    let blueprint =
        Blueprint { kind: Some(kind), pieces: game.pieces.len(), layout, ..Blueprint::default() };
    let mut desk = desk_of(blueprint.puzzle().unwrap());
    enter(&mut desk, &game.pieces);
    teach(&mut desk, TeachAction::Begin);
    desk
}

fn teach(desk: &mut Desk, action: TeachAction) {
    act(desk, DeskAction::Teach(action));
}

/// Strikes in the game, and enters how the pieces stand now.
fn show_strike(game: &mut Game, desk: &mut Desk, struck: usize) {
    game.strike(struck);
    act(desk, DeskAction::Tap(struck));
    for (piece, &value) in game.pieces.iter().enumerate() {
        act(desk, DeskAction::Point { piece, value });
    }
    teach(desk, TeachAction::Finish);
    assert_eq!(shown(desk), game.pieces);
}

fn rule(desk: &Desk, slot: usize) -> Rule {
    Rulebook::of(desk.puzzle()).unwrap().rules.remove(slot)
}

fn is_level(game: &Game) -> bool {
    game.pieces.iter().all(|&value| value == game.pieces[0])
}

#[test]
fn an_unlisted_puzzle_is_taught_and_solved() {
    let mut game = Game::new(4, &["12000", "01300", "00110", "00012", "20001"], "31020");
    let mut desk = unlisted(&game, Kind::Facing, Layout::Ring);
    assert_eq!(desk.now().report().unwrap().outcome, Outcome::Incomplete);
    (0..5).for_each(|struck| show_strike(&mut game, &mut desk, struck));
    assert!(desk.now().plan().unwrap().is_proven());
    game.follow_to_the_end(&mut desk);
    assert!(is_level(&game));
}

#[test]
fn an_answer_comes_as_soon_as_the_known_moves_suffice_but_unproven() {
    let mut game = Game::new(4, &["110", "011", "101"], "110");
    let mut desk = unlisted(&game, Kind::Facing, Layout::Row);
    show_strike(&mut game, &mut desk, 0);
    assert_eq!(presses(&desk), [2, 0, 0]);
    assert!(!desk.now().plan().unwrap().is_proven());
}

#[test]
fn what_moved_can_be_marked_by_steps_or_backwards() {
    let mut desk = unlisted(&Game::new(4, &[], "123"), Kind::Facing, Layout::Row);
    for piece in [0, 0, 1, 1] {
        act(&mut desk, DeskAction::Tap(piece));
    }
    teach(&mut desk, TeachAction::Backwards(true));
    act(&mut desk, DeskAction::Tap(2));
    teach(&mut desk, TeachAction::Finish);
    assert_eq!((rule(&desk, 0), shown(&desk)), (Rule::Steps(vec![1, 2, 3]), vec![2, 0, 2]));
}

#[test]
fn a_catalogue_rule_is_offered_in_every_rotation_and_mirror_image() {
    let listed = ["1100", "1110", "0111", "0011"].map(digits);
    for (shift, mirrored) in (0..4).flat_map(|shift| [(shift, false), (shift, true)]) {
        let number = |piece: usize| (shift + if mirrored { 4 - piece } else { piece }) % 4;
        let mut game = Game { states: 3, rules: vec![vec![0; 4]; 4], pieces: digits("0121") };
        for (struck, moved) in (0..16).map(|pair| (pair / 4, pair % 4)) {
            game.rules[number(struck)][number(moved)] = listed[struck][moved];
        }
        let mut desk = unlisted(&game, Kind::Petals, Layout::Ring);
        show_strike(&mut game, &mut desk, number(0));
        let [offer] = &lookalikes::find(desk.puzzle())[..] else {
            panic!("one rule fits an end cube")
        };
        assert_eq!(offer.preset.id(), "petal-row-4");
        teach(&mut desk, TeachAction::Adopt(offer.clone()));
        game.follow_to_the_end(&mut desk);
        assert_eq!(game.pieces, [2; 4]);
    }
}

#[test]
fn the_square_is_recognised_wherever_its_centre_was_numbered() {
    let mut game = Game::new(4, &["11010", "11001", "00000", "10011", "01011"], "00000");
    let mut desk =
        unlisted(&game, Kind::Facing, Layout::Free(vec![(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)]));
    [0, 1].into_iter().for_each(|struck| show_strike(&mut game, &mut desk, struck));
    let fits = |offer: &lookalikes::Lookalike| {
        offer.preset.id() == "araumi-square" && offer.numbering[4] == 2
    };
    // Read row by row, the corners are not in their order round the square.
    assert!(lookalikes::find(desk.puzzle()).iter().any(fits));
}

#[test]
fn the_neighbours_guess_follows_the_layout_until_a_strike_contradicts_it() {
    for (layout, first) in [
        (Layout::Row, "1100"),
        (Layout::Ring, "1101"),
        (Layout::Free(vec![(0, 0), (4, 4), (0, 1), (1, 0)]), "1011"),
    ] {
        let mut desk = unlisted(&Game::new(4, &[], "0000"), Kind::Facing, layout);
        teach(&mut desk, TeachAction::GuessNeighbours);
        assert_eq!((rule(&desk, 0), unknown_moves(desk.puzzle())), (Rule::Steps(digits(first)), 0));
    }
    let mut game = Game::araumi_row("00000");
    let mut desk = unlisted(&game, Kind::Facing, Layout::Row);
    show_strike(&mut game, &mut desk, 0);
    assert_eq!(lookalikes::neighbours_guess(desk.puzzle()), None);
}

#[test]
fn a_cube_that_cannot_be_struck_loses_its_move_and_can_get_it_back() {
    let mut desk = unlisted(&Game::new(4, &[], "000"), Kind::Facing, Layout::Row);
    act(&mut desk, DeskAction::Tap(1));
    teach(&mut desk, TeachAction::CannotBeStruck);
    assert_eq!([0, 1, 2].map(|index| desk.puzzle().struck_on(index)), [Some(0), Some(2), None]);
    teach(&mut desk, TeachAction::Forget(1));
    assert_eq!(unknown_moves(desk.puzzle()), 3);
}

#[test]
fn correcting_a_rule_leaves_the_cubes_alone_and_checking_one_moves_them() {
    let mut desk = entered("petal-row-3", "012");
    teach(&mut desk, TeachAction::Correct(0));
    act(&mut desk, DeskAction::Tap(2));
    teach(&mut desk, TeachAction::Finish);
    assert_eq!((rule(&desk, 0), shown(&desk)), (Rule::Steps(vec![1, 1, 1]), vec![0, 1, 2]));
    act(&mut desk, DeskAction::Tap(2));
    teach(&mut desk, TeachAction::Finish);
    assert_eq!((rule(&desk, 2), shown(&desk)), (Rule::Steps(vec![0, 1, 1]), vec![0, 2, 0]));
}

#[test]
fn a_stray_hit_on_an_untaught_cube_asks_what_it_did() {
    let mut game = Game::new(4, &["110", "011", "101"], "110");
    let mut desk = unlisted(&game, Kind::Facing, Layout::Row);
    show_strike(&mut game, &mut desk, 0);
    game.follow_one(&mut desk);
    act(&mut desk, DeskAction::Tap(2));
    assert!(
        matches!(&desk.now().mode, Mode::Teach(Some(draft)) if draft.slot == 2 && draft.struck)
    );
    assert_eq!(shown(&desk), game.pieces);
}

#[test]
fn neighbours_in_a_free_layout_are_mutual() {
    let mut desk = unlisted(
        &Game::new(4, &[], "000"),
        Kind::Facing,
        Layout::Free(vec![(0, 0), (0, 1), (0, 4)]),
    );
    teach(&mut desk, TeachAction::GuessNeighbours);
    assert_eq!(
        [0, 1, 2].map(|slot| rule(&desk, slot)),
        ["110", "111", "011"].map(|steps| Rule::Steps(digits(steps)))
    );
}

#[test]
fn a_check_says_whether_the_known_rule_held() {
    let mut desk = entered("petal-row-4", "0000");
    teach(&mut desk, TeachAction::Struck(0));
    let finish = DeskAction::Teach(TeachAction::Finish);
    assert_eq!(desk.remark_on(&finish), Some(crate::text::RULE_HOLDS));
    act(&mut desk, DeskAction::Tap(3));
    assert_eq!(desk.remark_on(&finish), Some(crate::text::RULE_CHANGED));
}

#[test]
fn a_reload_keeps_a_rule_that_is_half_entered() {
    for (begin, state) in [(TeachAction::Struck(1), "02300"), (TeachAction::Correct(1), "00000")] {
        let mut desk = unlisted(&Game::araumi_row("00000"), Kind::Facing, Layout::Row);
        teach(&mut desk, begin);
        [1, 1].into_iter().for_each(|piece| teach(&mut desk, TeachAction::Moved(piece)));
        teach(&mut desk, TeachAction::Backwards(true));
        let opened = Position::opened((**desk.puzzle()).clone());
        let mut reloaded = Desk::new(place::resume(&opened, &place::encode(desk.now())).unwrap());
        teach(&mut reloaded, TeachAction::Moved(2));
        teach(&mut reloaded, TeachAction::Finish);
        assert_eq!(rule(&reloaded, 1), Rule::Steps(digits("02300")));
        assert_eq!(shown(&reloaded), digits(state));
    }
}
