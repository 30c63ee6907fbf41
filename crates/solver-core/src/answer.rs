//! What solving a puzzle comes to.

use serde::{Serialize, Serializer};

/// The outcome of solving a puzzle. It serializes as the answer JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Answer {
    /// These presses reach the goal.
    Solved(Solution),
    /// No presses reach the goal.
    Unsolvable {
        /// One weight per piece. No move changes the weighted sum of the pieces
        /// mod k, and the start's sum differs from the goal's.
        witness: Vec<u8>,
    },
    /// The known moves do not reach the goal, and some moves are not yet known.
    Incomplete,
}

/// Presses that reach the goal, and how near the fewest they are known to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    presses: Vec<u8>,
    total: u32,
    end: Vec<Option<u8>>,
    proven: bool,
    lower_bound: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_count: Option<PrimePowers>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct PrimePowers(Vec<(u16, u32)>);

impl Serialize for PrimePowers {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(prime, exponent)| (prime.to_string(), exponent)))
    }
}

impl Solution {
    pub(crate) fn new(
        presses: Vec<u8>,
        end: Vec<Option<u8>>,
        lower_bound: u32,
        solution_count: Option<Vec<(u16, u32)>>,
    ) -> Self {
        let total = crate::algebra::total(&presses);
        let solution_count = solution_count.map(PrimePowers);
        Self { presses, total, end, proven: lower_bound == total, lower_bound, solution_count }
    }

    /// How often to press each move, from 0 to k − 1.
    pub fn presses(&self) -> &[u8] {
        &self.presses
    }

    /// The sum of the presses.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The state that the presses lead to, with `None` at holes.
    pub fn end(&self) -> &[Option<u8>] {
        &self.end
    }

    /// Whether it is certain that no solution has fewer presses.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// No solution has fewer presses than this, whatever any unknown moves do.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// How many lists of counts reach the goal, as (prime, exponent) in rising
    /// order; empty for one. `None` while a move is unknown.
    pub fn solution_count(&self) -> Option<&[(u16, u32)]> {
        self.solution_count.as_ref().map(|count| &count.0[..])
    }
}
