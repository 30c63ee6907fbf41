//! What a witness says about the pieces, in a form that can be put in words.

use solver_core::{Goal, Puzzle};

use super::scene::signed_step;

#[derive(Debug, PartialEq)]
pub enum Tie {
    /// No move changes this piece.
    Fixed(usize),
    /// The piece only ever moves by multiples of this many steps.
    Strides { piece: usize, stride: u16 },
    /// Every move turns both equally far.
    Together(usize, usize),
    /// No move changes the sum of these (piece, weight), which stands at
    /// `now` where the goal has `wanted`.
    Sum { terms: Vec<(usize, i16)>, now: u16, wanted: u16 },
}

impl Tie {
    pub fn of(puzzle: &Puzzle, witness: &[u8]) -> Self {
        let states = puzzle.states();
        let weighted = witness.iter().copied().enumerate().filter(|&(_, weight)| weight != 0);
        let terms: Vec<(usize, u8)> = weighted.collect();
        let stride =
            |weight: u8| (1..states).find(|stride| stride * u16::from(weight) % states == 0);
        match terms[..] {
            [(piece, weight)] => {
                stride(weight).map_or(Self::Fixed(piece), |stride| Self::Strides { piece, stride })
            }
            [(first, a), (second, b)]
                if stride(a).is_none() && u16::from(a) + u16::from(b) == states =>
            {
                Self::Together(first, second)
            }
            _ => {
                let sum = |value_of: &dyn Fn(usize) -> Option<u8>| {
                    let term = |&(piece, weight): &(usize, u8)| {
                        u32::from(value_of(piece).unwrap_or(0)) * u32::from(weight)
                    };
                    (terms.iter().map(term).sum::<u32>() % u32::from(states)) as u16
                };
                Self::Sum {
                    now: sum(&|piece| puzzle.start()[piece]),
                    wanted: sum(&|piece| match puzzle.goal() {
                        Goal::Value(value) => Some(*value),
                        Goal::Each(wanted) => wanted[piece],
                        // The weights add up to 0, so any common value gives 0.
                        _ => None,
                    }),
                    terms: terms
                        .iter()
                        .map(|&(piece, weight)| (piece, signed_step(puzzle, weight)))
                        .collect(),
                }
            }
        }
    }
}
