use lockstep_jobs::{Outcome, Plan, Report, Status};
use solver_core::format::link;

use super::*;
use crate::state::place;
use crate::state::position::Mode;

fn begun(mut desk: Desk) -> Desk {
    act(&mut desk, DeskAction::Follow(FollowAction::Begin));
    desk
}

fn asks_for_a_check(desk: &Desk) -> bool {
    matches!(&desk.now().mode, Mode::Follow(follow) if follow.asks_for_a_check())
}

#[test]
fn ticking_off_the_plan_solves_the_game() {
    let (mut game, mut desk) = (Game::araumi_row("00033"), begun(entered("araumi-row", "00033")));
    assert_eq!(game.follow_to_the_end(&mut desk), 8);
    assert_eq!(game.pieces, [0; 5]);
}

#[test]
fn the_page_asks_for_a_check_after_the_first_strike_only() {
    let (mut game, mut desk) = (Game::araumi_row("00033"), begun(entered("araumi-row", "00033")));
    assert!(!asks_for_a_check(&desk));
    game.follow_one(&mut desk);
    assert!(asks_for_a_check(&desk));
    game.follow_one(&mut desk);
    assert!(!asks_for_a_check(&desk));
}

#[test]
fn a_stray_hit_on_any_cube_at_any_moment_still_ends_solved() {
    for (strikes_before, stray) in
        (0..=8).flat_map(|before| (0..5).map(move |stray| (before, stray)))
    {
        let (mut game, mut desk) =
            (Game::araumi_row("00033"), begun(entered("araumi-row", "00033")));
        (0..strikes_before).for_each(|_| assert!(game.follow_one(&mut desk)));
        game.strike(stray);
        act(&mut desk, DeskAction::Tap(stray));
        assert_eq!(shown(&desk), game.pieces);
        game.follow_to_the_end(&mut desk);
        assert_eq!(game.pieces, [0; 5]);
    }
}

#[test]
fn a_whole_cube_a_whole_row_or_everything_is_ticked_at_once() {
    let mut row = begun(entered("araumi-row", "00033"));
    act(&mut row, DeskAction::Follow(FollowAction::TickGroup));
    assert_eq!(presses(&row), [0, 0, 1, 1, 3]);
    act(&mut row, DeskAction::Follow(FollowAction::TickAll));
    assert_eq!(shown(&row), [0; 5]);

    let mut lit = begun(board(3, 2, "111111111"));
    act(&mut lit, DeskAction::Follow(FollowAction::TickGroup));
    assert_eq!(presses(&lit), digits("000010101"));
}

#[test]
fn it_looks_different_returns_to_entry_from_the_drawn_state() {
    let (mut game, mut desk) = (Game::araumi_row("00033"), begun(entered("araumi-row", "00033")));
    game.follow_one(&mut desk);
    act(&mut desk, DeskAction::Enter);
    assert_eq!((&desk.now().mode, shown(&desk)), (&Mode::Enter, game.pieces));
}

#[test]
fn nothing_opened_offers_the_far_side_first_and_never_a_goal_twice() {
    let (mut game, mut desk) = (Game::araumi_row("00000"), entered("araumi-row", "00000"));
    let offered = |desk: &Desk| -> Vec<_> {
        follow::other_goals(desk.now())
            .iter()
            .map(|goal| (goal.value, goal.presses.unwrap()))
            .collect()
    };
    // Counts 3,1,1,1,3 turn all five by one step; twice and three times that follow mod 4.
    assert_eq!(offered(&desk), [(2, 10), (1, 9), (3, 11)]);
    act(&mut desk, DeskAction::Follow(FollowAction::TryGoal(2)));
    game.follow_to_the_end(&mut desk);
    assert_eq!(game.pieces, [2; 5]);
    assert_eq!(offered(&desk), [(3, 9), (1, 11)]);
}

#[test]
fn nothing_opened_offers_no_goal_that_cannot_be_reached() {
    assert_eq!(follow::other_goals(entered("araumi-square", "00000").now()), []);
}

#[test]
fn a_search_does_not_change_a_plan_that_is_being_followed() {
    let mut desk = board(13, 2, "");
    let puzzle = desk.puzzle().clone();
    let report = |presses| Report {
        outcome: Outcome::Solved(Plan { presses, lower_bound: 0, solution_count: None }),
        status: Status::Open(None),
    };
    desk.receive(&puzzle, report(vec![1; 169]));
    let mut desk = begun(desk);
    desk.receive(&puzzle, report(vec![0; 169]));
    assert_eq!((presses(&desk), desk.to_search()), (vec![1; 169], None));
}

#[test]
fn a_reload_keeps_the_place() {
    let (mut game, mut desk) = (Game::araumi_row("00033"), begun(entered("araumi-row", "00033")));
    (0..4).for_each(|_| assert!(game.follow_one(&mut desk)));
    let kept = place::encode(desk.now());
    let opened = Position::opened(link::decode(place::link_of(&kept).unwrap()).unwrap());
    let mut reloaded = Desk::new(place::resume(&opened, &kept).unwrap());
    assert_eq!(game.follow_to_the_end(&mut reloaded), 4);
}

#[test]
fn a_place_that_does_not_add_up_is_ignored() {
    let desk = entered("araumi-row", "00033");
    let link = link::encode(desk.puzzle());
    let resumes = |place: String| place::resume(desk.now(), &place).is_some();
    assert!(resumes(format!("1 {link} follow 1,0,0,0,0 3,0,1,1,3 8 ")));
    assert!(resumes(format!("1 {link} struck 0 1,0,0,0,0 +")));
    for rest in [
        "follow 1,0,0,0,0 3,0,1,1,2 7 ",
        "follow 0,1,0,0,0 3,0,1,1,3 8 ",
        "follow 1 3 8 ",
        "play 9,0,0,0,0 1",
        "struck 5 1,0,0,0,0 +",
        "struck 0 1,0,0,0 +",
        "correct 0 4,0,0,0,0 +",
        "?",
    ] {
        assert!(!resumes(format!("1 {link} {rest}")), "{rest}");
    }
    assert!(!resumes(format!("2 {link} teach")));
    assert!(!resumes("1 #/araumi-square teach".into()));
}

#[test]
fn a_tap_outside_the_plan_is_not_taken_silently() {
    let desk = begun(entered("araumi-row", "00033"));
    assert_eq!(desk.remark_on(&DeskAction::Tap(0)), None);
    assert_eq!(desk.remark_on(&DeskAction::Tap(1)), Some(crate::text::STRAY_NOTED));
}
