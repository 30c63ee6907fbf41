//! Following a plan in the game, strike by strike.

use std::ops::Range;

use lockstep_jobs::Plan;
use solver_core::{Goal, Puzzle};

use super::drawing::{self, Drawing};
use super::lookalikes::renumbered;
use super::position::{Mode, Position, common_value, sum, turned};
use super::rulebook::Rulebook;
use super::teach::Draft;

#[derive(Clone, Debug, PartialEq)]
pub struct Follow {
    /// The presses of the plan made so far, per move.
    pub done: Vec<u8>,
    /// The player has the plan in hand, so no search may change it.
    pub settled: bool,
    /// The player has said, or shown by going on, that the drawing is right.
    pub confirmed: bool,
    /// The next tap names a stray hit.
    pub naming_stray: bool,
    /// Common values that were reached and opened nothing.
    pub tried: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FollowAction {
    Begin,
    /// A move was made in the game, whether or not the plan has it.
    Strike(usize),
    /// All of the next piece's strikes, or of the next row's.
    TickGroup,
    TickAll,
    Confirm,
    NameStray(bool),
    /// Nothing opened, so go on to this common value.
    TryGoal(u8),
}

impl Follow {
    pub fn new(puzzle: &Puzzle) -> Self {
        let done = vec![0; puzzle.move_count()];
        Self { done, settled: true, confirmed: false, naming_stray: false, tried: Vec::new() }
    }

    /// Where every state is solvable, nothing else would reveal a misreading.
    pub fn asks_for_a_check(&self) -> bool {
        !self.confirmed && sum(&self.done) > 0
    }
}

/// The moves to make next: one piece, or one row of tiles.
pub fn next_group(position: &Position) -> Option<Range<usize>> {
    let first = position.remaining()?.iter().position(|&count| count > 0)?;
    Some(match Drawing::of(position.puzzle()) {
        Drawing::Tiles { cols } => first / cols * cols..(first / cols + 1) * cols,
        _ => first..first + 1,
    })
}

pub fn apply(position: &Position, action: FollowAction) -> Option<Position> {
    let mut follow = match &position.mode {
        Mode::Follow(follow) => follow.clone(),
        _ => Follow::new(position.puzzle()),
    };
    let all_moves = 0..follow.done.len();
    match action {
        FollowAction::Begin => position.plan().map(|_| ())?,
        FollowAction::Strike(index) if position.remaining().is_some_and(|left| left[index] > 0) => {
            follow.begin_tick();
            follow.done[index] += 1;
        }
        FollowAction::Strike(index) => return stray(position, follow, index),
        FollowAction::TickGroup => follow.tick(position, next_group(position)?)?,
        FollowAction::TickAll => follow.tick(position, all_moves)?,
        FollowAction::Confirm => follow.confirmed = true,
        FollowAction::NameStray(naming) => follow.naming_stray = naming,
        FollowAction::TryGoal(value) => {
            follow.tried.extend(common_value(&position.state()));
            let puzzle = position.puzzle_from_here()?.with_goal(Goal::Value(value)).ok()?;
            return Some(follow.again_from(puzzle));
        }
    }
    Some(position.in_mode(Mode::Follow(follow)))
}

impl Follow {
    fn begin_tick(&mut self) {
        self.confirmed |= self.asks_for_a_check();
        self.settled = true;
        self.naming_stray = false;
    }

    fn tick(&mut self, position: &Position, moves: Range<usize>) -> Option<()> {
        let presses = &position.plan()?.presses;
        self.begin_tick();
        self.done[moves.clone()].copy_from_slice(&presses[moves]);
        Some(())
    }

    fn again_from(self, puzzle: Puzzle) -> Position {
        let fresh = Self {
            settled: false,
            confirmed: self.confirmed,
            tried: self.tried,
            ..Self::new(&puzzle)
        };
        Position::new(puzzle, Mode::Follow(fresh))
    }
}

fn stray(position: &Position, follow: Follow, index: usize) -> Option<Position> {
    let here = position.puzzle_from_here()?;
    if here.effect(index).is_none() {
        // Only the player can say what this move did.
        let draft = Draft::new(&here, here.struck_on(index).unwrap_or(index), true)?;
        return Some(Position::new(here, Mode::Teach(Some(draft))));
    }
    let mut presses = vec![0; here.move_count()];
    presses[index] = 1;
    let state = here.after(&presses);
    Some(follow.again_from(here.with_start(state).ok()?))
}

/// Another common value to try when nothing opened.
#[derive(Debug, PartialEq)]
pub struct OtherGoal {
    pub value: u8,
    /// `None` on a board too large to price at once.
    pub presses: Option<u32>,
    /// Seen from the far side of a symmetric row, this is the same goal.
    pub from_far_side: bool,
}

/// More would take the page too long to price, and no game has them.
const MOST_OTHER_GOALS: u16 = 12;

/// The reachable common values not yet tried: the far side's view first, then
/// the cheapest.
pub fn other_goals(position: &Position) -> Vec<OtherGoal> {
    let mut goals: Vec<OtherGoal> = Vec::new();
    let Some(here) = position.puzzle_from_here() else { return goals };
    let tried = match &position.mode {
        Mode::Follow(follow) => &follow.tried[..],
        _ => &[],
    };
    let reached = common_value(here.start());
    let opposite = reached.filter(|_| is_symmetric_row(&here)).map(|value| turned(&here, value, 2));
    for value in (0..here.states().min(MOST_OTHER_GOALS)).map(|value| value as u8) {
        if Some(value) == reached || tried.contains(&value) {
            continue;
        }
        let Ok(aimed) = here.clone().with_goal(Goal::Value(value)) else { continue };
        let aimed = Position::new(aimed, Mode::Enter);
        if aimed.report().is_some() && aimed.plan().is_none() {
            continue;
        }
        let presses = aimed.plan().map(Plan::total);
        let goal = OtherGoal { value, presses, from_far_side: Some(value) == opposite };
        let rank = |goal: &OtherGoal| (!goal.from_far_side, goal.presses);
        goals.insert(goals.partition_point(|other| rank(other) <= rank(&goal)), goal);
    }
    goals
}

fn is_symmetric_row(puzzle: &Puzzle) -> bool {
    let backwards: Vec<usize> = (0..puzzle.piece_count()).rev().collect();
    Drawing::of(puzzle) == Drawing::Facing
        && drawing::is_row(puzzle)
        && Rulebook::of(puzzle)
            .is_some_and(|rules| rules.on_pieces && renumbered(&rules, &backwards) == rules)
}
