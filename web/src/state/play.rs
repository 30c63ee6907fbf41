//! Playing a board on the page, with its answer hidden.

use solver_core::{Goal, Puzzle};

use super::position::{Mode, Position, sum, turned};

/// A scramble is solved already at most half the time, unless it always is.
const SCRAMBLE_TRIES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Presses per move, mod k.
    pub done: Vec<u8>,
    pub presses: u32,
    pub hint: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Press(usize),
    Hint,
    Restart,
}

impl Play {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { done: vec![0; puzzle.move_count()], presses: 0, hint: None }
    }
}

pub fn is_won(position: &Position) -> bool {
    position.puzzle().goal().is_met_by(&position.state())
}

pub fn apply(position: &Position, action: PlayAction) -> Option<Position> {
    let Mode::Play(play) = &position.mode else { return None };
    let mut play = play.clone();
    match action {
        PlayAction::Restart => play = Play::new(position.puzzle()),
        _ if is_won(position) => return None,
        PlayAction::Press(index) => {
            play.done[index] = turned(position.puzzle(), play.done[index], 1);
            play.presses += 1;
            play.hint = None;
        }
        PlayAction::Hint => {
            play.hint = way_on(position, &play)?.iter().position(|&count| count > 0)
        }
    }
    Some(position.in_mode(Mode::Play(play)))
}

/// The shorter of a fresh answer from here, and the start's answer less what
/// was pressed, which exists even where the board is too large for the first.
fn way_on(position: &Position, play: &Play) -> Option<Vec<u8>> {
    let planned = position.plan()?.presses.iter().zip(&play.done);
    let rest: Vec<u8> =
        planned.map(|(&all, &done)| turned(position.puzzle(), all, -i32::from(done))).collect();
    let here = Position::new(position.puzzle_from_here()?, Mode::Enter);
    Some(here.remaining().filter(|fresh| sum(fresh) < sum(&rest)).unwrap_or(rest))
}

/// A board made by pressing at random from the goal, so always solvable.
/// `None` where no press can break the goal.
pub fn scrambled(puzzle: &Puzzle, seed: u64) -> Option<Puzzle> {
    let at_goal = |piece: usize| match puzzle.goal() {
        Goal::Value(value) => *value,
        Goal::Each(wanted) => wanted[piece].unwrap_or(0),
        _ => 0,
    };
    let pieces = puzzle.start().iter().enumerate();
    let solved = puzzle
        .clone()
        .with_start(pieces.map(|(piece, tile)| tile.map(|_| at_goal(piece))).collect())
        .ok()?;
    let mut random = fastrand::Rng::with_seed(seed);
    let highest = (puzzle.states() - 1) as u8;
    let state = (0..SCRAMBLE_TRIES)
        .map(|_| {
            solved
                .after(&(0..puzzle.move_count()).map(|_| random.u8(..=highest)).collect::<Vec<_>>())
        })
        .find(|state| !puzzle.goal().is_met_by(state))?;
    with_hidden(solved.with_start(state).ok()?, true)
}

pub fn with_hidden(puzzle: Puzzle, hidden: bool) -> Option<Puzzle> {
    let mut look = puzzle.look().clone();
    look.hidden = hidden;
    puzzle.with_look(look).ok()
}
