//! Solves puzzles where one move turns several pieces.
//!
//! Pieces count mod k and each move adds a fixed step to each piece, so a
//! solution is a count for each move, and the best one has the least sum.

#![warn(missing_docs)]

pub mod catalogue;
pub mod format;
mod puzzle;

pub use puzzle::{Goal, Grid, Kind, Layout, Look, Pattern, Puzzle, PuzzleError};
