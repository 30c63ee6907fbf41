//! A puzzle as some input gave it, before overrides and checks.

use super::{ReadError, ReadOptions};
use crate::{Goal, Grid, Look, Pattern, Puzzle};

pub(super) enum Rules {
    /// Steps keep their sign until the number of states is final.
    Listed(Vec<Option<Vec<i64>>>),
    Grid {
        rows: usize,
        cols: usize,
        pattern: Pattern,
        wrap: bool,
    },
}

pub(super) struct Draft {
    pub states: usize,
    pub rules: Rules,
    pub start: Vec<Option<u8>>,
    pub goal: Goal,
    pub look: Look,
}

impl Draft {
    pub fn of(puzzle: &Puzzle) -> Self {
        let widen = |steps: &Vec<u8>| steps.iter().copied().map(i64::from).collect();
        let rules = match puzzle.grid() {
            Some(grid) => Rules::Grid {
                rows: grid.rows(),
                cols: grid.cols(),
                pattern: grid.pattern().clone(),
                wrap: grid.wraps(),
            },
            None => {
                let moves = puzzle.listed_moves().unwrap_or_default();
                Rules::Listed(moves.iter().map(|steps| steps.as_ref().map(widen)).collect())
            }
        };
        Self {
            states: puzzle.states().into(),
            rules,
            start: puzzle.start().to_vec(),
            goal: puzzle.goal().clone(),
            look: puzzle.look().clone(),
        }
    }

    pub fn build(mut self, options: &ReadOptions) -> Result<Puzzle, ReadError> {
        let states = options.states.unwrap_or(self.states);
        if states != self.states {
            self.look.colours = None;
        }
        let goal = options.goal.clone().unwrap_or(self.goal);
        let puzzle = match self.rules {
            Rules::Grid { rows, cols, pattern, wrap } => {
                let pattern = options.pattern.clone().unwrap_or(pattern);
                let grid = Grid::new(rows, cols, pattern, options.wrap.unwrap_or(wrap))?;
                Puzzle::on_grid(states, grid, self.start, goal)?
            }
            Rules::Listed(_) if options.pattern.is_some() || options.wrap.is_some() => {
                return Err(ReadError::NotAGrid);
            }
            Rules::Listed(moves) => {
                let blank = vec![0; self.start.len()];
                Puzzle::listed(states, &moves, &blank, goal)?.with_start(self.start)?
            }
        };
        Ok(puzzle.with_look(self.look)?)
    }
}
