use serde::Serialize;
use solver_core::{Answer, Puzzle, first_answer, repairs};

/// All that the page shows of a puzzle's answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub outcome: Outcome,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Outcome {
    Solved(Plan),
    Impossible(Diagnosis),
    Incomplete,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Status {
    /// A shorter plan may exist. The percentage is of the way to a proof,
    /// where one is in reach.
    Open(Option<u8>),
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Plan {
    #[serde(with = "serde_bytes")]
    pub presses: Vec<u8>,
    pub lower_bound: u32,
    /// How many solutions there are, as (prime, exponent).
    pub solution_count: Option<Vec<(u32, u32)>>,
}

/// Why a start is impossible, and what would make it possible.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Diagnosis {
    #[serde(with = "serde_bytes")]
    pub witness: Vec<u8>,
    /// (piece, value)
    pub corrections: Vec<(u32, u32)>,
    #[serde(with = "serde_bytes")]
    pub common_goals: Vec<u8>,
}

impl Report {
    /// What can be had without a search.
    pub fn first(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, first_answer(puzzle), Status::Open(None))
    }

    /// `status` matters only while the answer is an unproven solution.
    pub fn new(puzzle: &Puzzle, answer: Answer, status: Status) -> Self {
        let outcome = match answer {
            Answer::Solved(solution) => Outcome::Solved(Plan {
                presses: solution.presses().to_vec(),
                lower_bound: solution.lower_bound(),
                solution_count: solution.solution_count().map(|factors| {
                    factors.iter().map(|&(prime, exponent)| (prime.into(), exponent)).collect()
                }),
            }),
            Answer::Unsolvable { witness } => {
                let repairs = repairs(puzzle);
                let corrections = repairs.corrections().iter();
                Outcome::Impossible(Diagnosis {
                    witness,
                    corrections: corrections
                        .map(|fix| (fix.piece() as u32, fix.value().into()))
                        .collect(),
                    common_goals: repairs.common_goals().to_vec(),
                })
            }
            _ => Outcome::Incomplete,
        };
        let improvable = matches!(&outcome, Outcome::Solved(plan) if !plan.is_proven());
        Self { outcome, status: if improvable { status } else { Status::Finished } }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.outcome {
            Outcome::Solved(plan) => Some(plan),
            _ => None,
        }
    }
}

impl Plan {
    pub fn total(&self) -> u32 {
        self.presses.iter().copied().map(u32::from).sum()
    }

    pub fn is_proven(&self) -> bool {
        self.total() == self.lower_bound
    }
}
