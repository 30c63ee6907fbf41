//! Learning a puzzle's rules from strikes made in the game.

use solver_core::{Goal, Kind, Layout, Look, Puzzle};

use super::lookalikes::{self, Lookalike};
use super::position::{Mode, Position, turned};
use super::rulebook::{Rule, Rulebook};

pub const MOST_PIECES: usize = 12;
/// A free layout is laid out on a square of this many spots a side.
pub const FREE_SIDE: u8 = 5;

/// The player's choices for an unlisted puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Blueprint {
    /// `None` for numbered dials.
    pub kind: Option<Kind>,
    pub dial_states: usize,
    /// Unused by a free layout, which has as many pieces as spots.
    pub pieces: usize,
    pub layout: Layout,
}

impl Default for Blueprint {
    fn default() -> Self {
        Self { kind: Some(Kind::Facing), dial_states: 2, pieces: 5, layout: Layout::Row }
    }
}

impl Blueprint {
    /// Puts the next piece of a free layout here, or takes it away.
    pub fn toggling(&self, spot: (u8, u8)) -> Self {
        let mut next = self.clone();
        if let Layout::Free(spots) = &mut next.layout {
            match spots.iter().position(|&taken| taken == spot) {
                Some(index) => drop(spots.remove(index)),
                None if spots.len() < MOST_PIECES => spots.push(spot),
                None => {}
            }
        }
        next
    }

    /// The puzzle with no move known; `None` while it has no pieces.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let pieces = if let Layout::Free(spots) = &self.layout { spots.len() } else { self.pieces };
        let states = match self.kind {
            Some(Kind::Facing) => 4,
            Some(Kind::Petals) => 3,
            _ => self.dial_states,
        };
        let mut look = Look::default();
        look.kind = self.kind;
        look.layout = Some(self.layout.clone());
        look.struck_on = self.kind.is_none().then(|| (0..pieces).collect());
        Puzzle::listed(states, &vec![None; pieces], &vec![0; pieces], Goal::Same)
            .ok()?
            .with_look(look)
            .ok()
    }
}

/// One rule while it is being entered. Marking what moved and setting the
/// pieces as they stand now are the same act: both change `steps`.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// An index into the rulebook.
    pub slot: usize,
    pub steps: Vec<u8>,
    /// The move was really made, so the state follows it.
    pub struck: bool,
    pub backwards: bool,
}

impl Draft {
    /// Starts from the rule as known, so that checking one takes no taps.
    pub fn new(puzzle: &Puzzle, slot: usize, struck: bool) -> Option<Self> {
        let steps = match Rulebook::of(puzzle)?.rules.get(slot)? {
            Rule::Steps(steps) => steps.clone(),
            _ => vec![0; puzzle.piece_count()],
        };
        Some(Self { slot, steps, struck, backwards: false })
    }

    pub fn state_after(&self, puzzle: &Puzzle) -> Vec<Option<u8>> {
        let pairs = puzzle.start().iter().zip(&self.steps);
        pairs.map(|(value, &step)| value.map(|value| turned(puzzle, value, step.into()))).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachAction {
    /// Waits for the player to name the piece that they struck.
    Begin,
    Struck(usize),
    /// Changes a rule without a strike in the game.
    Correct(usize),
    Moved(usize),
    StandsAt {
        piece: usize,
        value: u8,
    },
    Backwards(bool),
    Finish,
    CannotBeStruck,
    Forget(usize),
    GuessNeighbours,
    Adopt(Lookalike),
}

pub fn apply(position: &Position, action: TeachAction) -> Option<Position> {
    let puzzle = &position.puzzle_from_here()?;
    let drafting = |draft| Some(position.with(puzzle.clone(), Mode::Teach(draft)));
    let draft = || match &position.mode {
        Mode::Teach(draft) => draft.clone(),
        _ => None,
    };
    match action {
        TeachAction::Begin => drafting(None),
        TeachAction::Struck(slot) => drafting(Draft::new(puzzle, slot, true)),
        TeachAction::Correct(slot) => drafting(Draft::new(puzzle, slot, false)),
        TeachAction::Moved(piece) => {
            let mut draft = draft()?;
            draft.steps[piece] =
                turned(puzzle, draft.steps[piece], if draft.backwards { -1 } else { 1 });
            drafting(Some(draft))
        }
        TeachAction::StandsAt { piece, value } => {
            let mut draft = draft()?;
            draft.steps[piece] = turned(puzzle, value, -i32::from(puzzle.start()[piece]?));
            drafting(Some(draft))
        }
        TeachAction::Backwards(backwards) => drafting(Some(Draft { backwards, ..draft()? })),
        TeachAction::Finish => {
            let draft = draft()?;
            let state =
                if draft.struck { draft.state_after(puzzle) } else { puzzle.start().to_vec() };
            let taught = with_rule(puzzle, draft.slot, Rule::Steps(draft.steps))?;
            Some(position.with(taught.with_start(state).ok()?, Mode::Teach(None)))
        }
        TeachAction::CannotBeStruck => Some(
            position
                .with(with_rule(puzzle, draft()?.slot, Rule::CannotBeStruck)?, Mode::Teach(None)),
        ),
        TeachAction::Forget(slot) => {
            Some(position.with(with_rule(puzzle, slot, Rule::Unknown)?, Mode::Enter))
        }
        TeachAction::GuessNeighbours => Some(
            position.with(lookalikes::neighbours_guess(puzzle)?.applied_to(puzzle)?, Mode::Enter),
        ),
        TeachAction::Adopt(Lookalike { preset, rulebook, .. }) => {
            let adopted = rulebook.applied_to(puzzle)?;
            // A goal that the player chose outranks the catalogue's.
            let goal = match puzzle.goal() {
                Goal::Same => preset.puzzle().goal().clone(),
                chosen => chosen.clone(),
            };
            Some(position.with(adopted.with_goal(goal).ok()?, Mode::Enter))
        }
    }
}

fn with_rule(puzzle: &Puzzle, slot: usize, rule: Rule) -> Option<Puzzle> {
    let mut rulebook = Rulebook::of(puzzle)?;
    *rulebook.rules.get_mut(slot)? = rule;
    rulebook.applied_to(puzzle)
}
