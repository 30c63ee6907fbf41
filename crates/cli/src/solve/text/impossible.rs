//! Why a state cannot be solved, and what would make it solvable.

use std::io::{self, Write};

use solver_core::{Correction, Goal, Puzzle, repairs};

use super::pieces::{columns, listed, piece_name, write_board};

/// More tied pieces than this are counted, not named.
const MAX_NAMED: usize = 5;

/// A weighted sum of pieces that no move changes.
struct Tie {
    weights: Vec<u8>,
    modulus: u16,
}

impl Tie {
    /// Cancels a common factor: 2a + 2b mod 4 says no more than a + b mod 2.
    fn new(witness: &[u8], states: u16) -> Self {
        let divides_all = |&factor: &u16| {
            states.is_multiple_of(factor)
                && witness.iter().all(|&weight| u16::from(weight).is_multiple_of(factor))
        };
        let factor = (1..states).rfind(divides_all).unwrap_or(1);
        let weights = witness.iter().map(|&weight| weight / factor as u8).collect();
        Self { weights, modulus: states / factor }
    }

    fn pieces(&self) -> Vec<usize> {
        (0..self.weights.len()).filter(|&piece| self.weights[piece] != 0).collect()
    }

    fn remainder(&self, values: &[Option<u8>]) -> u64 {
        let term = |(&weight, value): (&u8, &Option<u8>)| {
            u64::from(weight) * u64::from(value.unwrap_or_default())
        };
        self.weights.iter().zip(values).map(term).sum::<u64>() % u64::from(self.modulus)
    }

    fn remainder_at(&self, goal: &Goal) -> u64 {
        match goal {
            Goal::Value(value) => self.remainder(&vec![Some(*value); self.weights.len()]),
            Goal::Each(wanted) => self.remainder(wanted),
            // For "same" the weights add up to 0, so every common value gives 0.
            _ => 0,
        }
    }

    /// Such as `(piece 1) − 2 × (piece 3)`.
    fn formula(&self, puzzle: &Puzzle) -> String {
        let mut formula = String::new();
        for piece in self.pieces() {
            let weight = u16::from(self.weights[piece]);
            let (sign, size) = match (formula.is_empty(), weight * 2 > self.modulus) {
                (true, false) => ("", weight),
                (true, true) => ("−", self.modulus - weight),
                (false, false) => (" + ", weight),
                (false, true) => (" − ", self.modulus - weight),
            };
            let times = if size == 1 { String::new() } else { format!("{size} × ") };
            formula += &format!("{sign}{times}({})", piece_name(puzzle, piece));
        }
        formula
    }
}

pub fn verdict(puzzle: &Puzzle, witness: &[u8]) -> String {
    let tie = Tie::new(witness, puzzle.states());
    let name = |&piece: &usize| piece_name(puzzle, piece);
    let reason = match &tie.pieces()[..] {
        [piece] if !is_ever_turned(puzzle, *piece) => format!("{} never changes", name(piece)),
        [piece] => format!("{} changes only by multiples of {}", name(piece), tie.modulus),
        pieces if pieces.len() > MAX_NAMED => format!("{} pieces are tied together", pieces.len()),
        pieces => {
            let names: Vec<_> = pieces.iter().map(name).collect();
            format!("{} are tied together", listed(&names, "and"))
        }
    };
    format!("No solution: {reason}.")
}

fn is_ever_turned(puzzle: &Puzzle, piece: usize) -> bool {
    let effects = (0..puzzle.move_count()).filter_map(|index| puzzle.effect(index));
    effects.flatten().any(|(turned, _)| turned == piece)
}

pub fn write(out: &mut dyn Write, puzzle: &Puzzle, witness: &[u8]) -> io::Result<()> {
    writeln!(out, "{}", verdict(puzzle, witness))?;
    let tie = Tie::new(witness, puzzle.states());
    if tie.pieces().len() > 1 {
        write_tie(out, puzzle, &tie)?;
    }
    let repairs = repairs(puzzle);
    match repairs.common_goals() {
        [] => writeln!(out, "\nNo common value can be reached from this start.")?,
        goals @ [first, ..] => {
            let goals = listed(goals, "or");
            writeln!(out, "\nAll pieces can reach {goals} instead: try --goal {first}.")?;
        }
    }
    write_corrections(out, puzzle, repairs.corrections())
}

fn write_tie(out: &mut dyn Write, puzzle: &Puzzle, tie: &Tie) -> io::Result<()> {
    if let Some(cols) = columns(puzzle) {
        writeln!(out, "Multiply each tile's value by its number here, and add them up:")?;
        write_board(out, puzzle, cols, &tie.weights)?;
    } else {
        writeln!(out, "Add up their values like this: {}.", tie.formula(puzzle))?;
    }
    writeln!(out, "No press changes the remainder of that sum divided by {}.", tie.modulus)?;
    let (now, wanted) = (tie.remainder(puzzle.start()), tie.remainder_at(puzzle.goal()));
    writeln!(out, "It is {now} now, and the goal needs {wanted}.")
}

fn write_corrections(out: &mut dyn Write, puzzle: &Puzzle, all: &[Correction]) -> io::Result<()> {
    if all.is_empty() {
        return writeln!(out, "No change to a single piece makes it solvable.");
    }
    writeln!(out, "Was a piece misread? Any one of these makes it solvable:")?;
    for corrections in all.chunk_by(|one, next| one.piece() == next.piece()) {
        let piece = corrections[0].piece();
        let values: Vec<_> = corrections.iter().map(Correction::value).collect();
        let (name, read) = (piece_name(puzzle, piece), puzzle.start()[piece].unwrap_or_default());
        writeln!(out, "  {name} is {}, not {read}", listed(&values, "or"))?;
    }
    Ok(())
}
