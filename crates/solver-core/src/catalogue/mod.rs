//! The rules of real puzzles in games. `docs/catalogue.md` lists the sources.

mod presets;

use crate::{Goal, Kind, Layout, Look, Puzzle};

/// How well the public accounts of a rule agree. None was checked in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trust {
    /// Several sources agree.
    Agreed,
    /// One source gives it.
    OneSource,
    /// One account gives it, and is unsure.
    Unsure,
}

/// A descriptive name, not an official one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    english: &'static str,
    chinese: &'static str,
}

impl Name {
    /// The name in English.
    pub fn english(&self) -> &'static str {
        self.english
    }

    /// The name in Simplified Chinese.
    pub fn chinese(&self) -> &'static str {
        self.chinese
    }
}

/// One rule of the catalogue.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    id: &'static str,
    name: Name,
    places: &'static [Name],
    variant_of: Option<&'static str>,
    trust: Trust,
    kind: Kind,
    layout: Option<Layout>,
    states: usize,
    moves: &'static [&'static [u8]],
    /// Absent where each piece has its own move, or the moves are buttons.
    struck_on: Option<&'static [usize]>,
    goal: Goal,
}

impl Preset {
    /// The ID that `#/ID` and `--preset` take.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the puzzle is called.
    pub fn name(&self) -> Name {
        self.name
    }

    /// Where in the game it is found.
    pub fn places(&self) -> &'static [Name] {
        self.places
    }

    /// The better-attested rule for the same puzzle, if there is one.
    pub fn variant_of(&self) -> Option<&'static Self> {
        self.variant_of.and_then(preset)
    }

    /// How sure the rule is.
    pub fn trust(&self) -> Trust {
        self.trust
    }

    /// The puzzle, with its goal and every piece at 0.
    pub fn puzzle(&self) -> Puzzle {
        let widen = |steps: &&[u8]| Some(steps.iter().copied().map(i64::from).collect());
        let moves: Vec<_> = self.moves.iter().map(widen).collect();
        let look = Look {
            kind: Some(self.kind),
            layout: self.layout.clone(),
            struck_on: self.struck_on.map(<[_]>::to_vec),
            ..Look::default()
        };
        Puzzle::listed(self.states, &moves, &vec![0; self.moves[0].len()], self.goal.clone())
            .and_then(|puzzle| puzzle.with_look(look))
            .unwrap_or_else(|_| unreachable!("the tests build every preset"))
    }
}

/// Every rule, the two at Araumi first.
pub fn presets() -> &'static [Preset] {
    &presets::PRESETS
}

/// The rule with this ID.
pub fn preset(id: &str) -> Option<&'static Preset> {
    presets().iter().find(|preset| preset.id == id)
}
