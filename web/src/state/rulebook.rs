//! Listed moves in the form that teaching edits.

use solver_core::catalogue::{Preset, presets};
use solver_core::{Layout, Look, Puzzle};

/// What striking one piece, or pressing one button, does.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    CannotBeStruck,
    Unknown,
    Steps(Vec<u8>),
}

/// One rule per piece where moves are struck on pieces, else one per button.
#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    pub rules: Vec<Rule>,
    pub on_pieces: bool,
}

impl Rulebook {
    /// A grid has no rulebook.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let moves = puzzle.listed_moves()?;
        let on_pieces = is_struck_on_pieces(puzzle);
        let slots = if on_pieces { puzzle.piece_count() } else { moves.len() };
        let mut rules = vec![Rule::CannotBeStruck; slots];
        for (index, steps) in moves.iter().enumerate() {
            rules[puzzle.struck_on(index).unwrap_or(index)] =
                steps.clone().map_or(Rule::Unknown, Rule::Steps);
        }
        Some(Self { rules, on_pieces })
    }

    /// `puzzle` with these rules in place of its own.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let (mut moves, mut struck_on) = (Vec::new(), Vec::new());
        for (slot, rule) in self.rules.iter().enumerate() {
            moves.push(match rule {
                Rule::CannotBeStruck => continue,
                Rule::Unknown => None,
                Rule::Steps(steps) => Some(steps.iter().copied().map(i64::from).collect()),
            });
            struck_on.push(slot);
        }
        let mut look = puzzle.look().clone();
        look.struck_on = None;
        let plain = with_moves(puzzle, &moves, look.clone())?;
        if !self.on_pieces || is_struck_on_pieces(&plain) {
            return Some(plain);
        }
        look.struck_on = Some(struck_on);
        plain.with_look(look).ok()
    }

    /// Each piece turns itself and its neighbours by one step.
    pub fn neighbours(puzzle: &Puzzle) -> Self {
        let pieces = 0..puzzle.piece_count();
        let turns = |struck, other| {
            u8::from(
                struck == other
                    || is_neighbour(puzzle, struck, other)
                    || is_neighbour(puzzle, other, struck),
            )
        };
        let rule = |struck| Rule::Steps(pieces.clone().map(|other| turns(struck, other)).collect());
        Self { rules: pieces.clone().map(rule).collect(), on_pieces: true }
    }

    /// Whether `other` agrees with every rule that is known here.
    pub fn allows(&self, other: &Self) -> bool {
        (self.on_pieces, self.rules.len()) == (other.on_pieces, other.rules.len())
            && self
                .rules
                .iter()
                .zip(&other.rules)
                .all(|(own, other)| *own == Rule::Unknown || own == other)
    }
}

pub fn is_struck_on_pieces(puzzle: &Puzzle) -> bool {
    puzzle.look().struck_on.is_some() || puzzle.struck_on(0).is_some()
}

pub fn unknown_moves(puzzle: &Puzzle) -> usize {
    puzzle.listed_moves().unwrap_or_default().iter().filter(|steps| steps.is_none()).count()
}

/// The catalogue rule that this puzzle has. Links hold moves, not IDs.
pub fn preset_of(puzzle: &Puzzle) -> Option<&'static Preset> {
    let rulebook = Rulebook::of(puzzle)?;
    presets().iter().find(|preset| {
        let listed = preset.puzzle();
        (listed.look().kind, listed.states()) == (puzzle.look().kind, puzzle.states())
            && Rulebook::of(&listed).as_ref() == Some(&rulebook)
    })
}

pub(super) fn with_moves(
    puzzle: &Puzzle,
    moves: &[Option<Vec<i64>>],
    look: Look,
) -> Option<Puzzle> {
    let start: Vec<u8> = puzzle.start().iter().flatten().copied().collect();
    let rebuilt = Puzzle::listed(puzzle.states().into(), moves, &start, puzzle.goal().clone());
    rebuilt.ok()?.with_look(look).ok()
}

fn is_neighbour(puzzle: &Puzzle, struck: usize, other: usize) -> bool {
    let count = puzzle.piece_count();
    let round = |length: usize| {
        struck.max(other) < length && [1, length - 1].contains(&struck.abs_diff(other))
    };
    match &puzzle.look().layout {
        Some(Layout::Ring) => round(count),
        Some(Layout::Square) if count > 3 => round(count / 2 * 2),
        Some(Layout::Free(spots)) => {
            let distance = |piece: usize| {
                let square = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
                square(spots[piece].0, spots[struck].0) + square(spots[piece].1, spots[struck].1)
            };
            (0..count).filter(|&piece| piece != struck).map(distance).min() == Some(distance(other))
        }
        _ => struck.abs_diff(other) == 1,
    }
}
