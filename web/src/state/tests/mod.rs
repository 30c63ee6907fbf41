//! The page's logic, played against a game whose rules it does not know.

mod boards;
mod entering;
mod following;
mod keeping;
mod teaching;

use solver_core::catalogue::preset;
use solver_core::{Goal, Puzzle};

use super::board::Shape;
use super::desk::{Desk, DeskAction};
use super::follow::{self, FollowAction};
use super::position::Position;

/// Cubes as the game runs them, with no code of the solver's.
struct Game {
    states: u8,
    rules: Vec<Vec<u8>>,
    pieces: Vec<u8>,
}

impl Game {
    fn new(states: u8, rules: &[&str], pieces: &str) -> Self {
        Self {
            states,
            rules: rules.iter().map(|rule| digits(rule)).collect(),
            pieces: digits(pieces),
        }
    }

    fn araumi_row(pieces: &str) -> Self {
        Self::new(4, &["10100", "11100", "10101", "00111", "00101"], pieces)
    }

    fn strike(&mut self, piece: usize) {
        for (value, step) in self.pieces.iter_mut().zip(&self.rules[piece]) {
            *value = (*value + step) % self.states;
        }
    }

    /// Makes the strike that the page marks, and ticks it off.
    fn follow_one(&mut self, desk: &mut Desk) -> bool {
        let Some(next) = follow::next_group(desk.now()) else { return false };
        self.strike(desk.puzzle().struck_on(next.start).unwrap());
        act(desk, DeskAction::Follow(FollowAction::Strike(next.start)));
        assert_eq!(shown(desk), self.pieces);
        true
    }

    /// Returns the number of strikes.
    fn follow_to_the_end(&mut self, desk: &mut Desk) -> usize {
        std::iter::repeat_with(|| self.follow_one(desk)).take_while(|&struck| struck).count()
    }
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|digit| digit - b'0').collect()
}

fn desk_of(puzzle: Puzzle) -> Desk {
    Desk::new(Position::opened(puzzle))
}

/// A catalogue puzzle, tapped into this state.
fn entered(id: &str, pieces: &str) -> Desk {
    let mut desk = desk_of(preset(id).unwrap().puzzle());
    enter(&mut desk, &digits(pieces));
    desk
}

fn board(side: usize, states: usize, tiles: &str) -> Desk {
    let mut desk = desk_of(Shape::plus(side, states).blank(Goal::Value(0)).unwrap());
    enter(&mut desk, &digits(tiles));
    desk
}

fn enter(desk: &mut Desk, values: &[u8]) {
    for (piece, &value) in values.iter().enumerate() {
        (0..value).for_each(|_| act(desk, DeskAction::Tap(piece)));
    }
}

fn act(desk: &mut Desk, action: DeskAction) {
    desk.apply(action).unwrap();
}

fn shown(desk: &Desk) -> Vec<u8> {
    desk.now().state().into_iter().flatten().collect()
}

fn presses(desk: &Desk) -> Vec<u8> {
    desk.now().remaining().unwrap()
}
