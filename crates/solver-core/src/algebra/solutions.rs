//! Every solution of a puzzle, in closed form.

use super::{Equations, System, gaps_to, unit_gaps};
use crate::{Goal, Puzzle};

/// Presses that take one solution to another.
#[derive(Clone, Debug)]
pub(crate) struct Generator {
    pub(crate) steps: Vec<u8>,
    /// How many multiples it takes to come back to a solution that the
    /// generators before this one already reach.
    pub(crate) order: u16,
}

/// Each solution that presses no idle move is, in exactly one way, `base` plus
/// multiples of the system's kernel generators and of `shift`.
pub(crate) struct Solutions {
    pub(crate) system: System,
    pub(crate) base: Vec<u8>,
    /// For "all the same", leads on to the next common value that can be reached.
    pub(crate) shift: Option<Generator>,
    /// How far `base` turns each piece.
    pub(crate) gaps: Vec<u8>,
}

impl Solutions {
    /// Fails with the system in which no solution was found.
    pub(crate) fn new(puzzle: &Puzzle) -> Result<Self, Box<System>> {
        let system = System::new(Equations::new(puzzle, puzzle.goal()));
        let ring = system.equations.ring;
        let mut gaps = gaps_to(puzzle, puzzle.goal());
        let mut shift = None;
        if matches!(puzzle.goal(), Goal::Same) {
            let unit = unit_gaps(puzzle);
            let values = system.reachable(&gaps, &unit);
            let Some(&first) = values.first() else { return Err(Box::new(system)) };
            ring.add_multiple(&mut gaps, &unit, first);
            shift = values.get(1).map(|second| Generator {
                steps: system.solve(&ring.scaled(&unit, second - first)),
                order: values.len() as u16,
            });
        } else if system.imbalances(&gaps).iter().any(|&sum| sum != 0) {
            return Err(Box::new(system));
        }
        Ok(Self { base: system.solve(&gaps), system, shift, gaps })
    }

    /// The order of each generator, the shift's last.
    pub(crate) fn orders(&self) -> impl Iterator<Item = u16> {
        self.system.kernel_orders().chain(self.shift.as_ref().map(|shift| shift.order))
    }

    /// How many there are, as (prime, exponent), with idle moves pressed at will.
    pub(crate) fn count(&self, puzzle: &Puzzle) -> Vec<(u16, u32)> {
        let Equations { ring, by_move, .. } = &self.system.equations;
        let mut orders: Vec<_> = self.orders().collect();
        for (index, terms) in by_move.iter().enumerate() {
            let is_hole = puzzle.grid().is_some() && puzzle.start()[index].is_none();
            if terms.is_empty() && !is_hole {
                orders.push(ring.modulus());
            }
        }
        let mut count = Vec::new();
        for (prime, _) in ring.prime_powers() {
            let mut exponent = 0;
            for order in &mut orders {
                while order.is_multiple_of(prime) {
                    *order /= prime;
                    exponent += 1;
                }
            }
            if exponent > 0 {
                count.push((prime, exponent));
            }
        }
        count
    }
}
