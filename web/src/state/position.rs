//! One moment at a puzzle: what undo goes back to and a reload keeps.

use std::rc::Rc;

use lockstep_jobs::{LessonPage, Outcome, Plan, Report, Status};
use solver_core::{Goal, Puzzle};

use super::drawing::Drawing;
use super::follow::Follow;
use super::photo::Photo;
use super::play::Play;
use super::shelf;
use super::teach::Draft;

/// Up to this many pieces and moves, a first answer takes less than a frame.
const SOLVED_IN_THE_PAGE: usize = 144;

/// What a tap on a piece means.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// It changes the start.
    Enter,
    /// It changes the goal.
    Goal,
    /// It is a strike made in the game.
    Follow(Follow),
    /// It chooses the struck piece, and then says what moved.
    Teach(Option<Draft>),
    /// It is a press on the page's own board.
    Play(Play),
    /// It means nothing: the board shows a page of the hand method.
    Lesson(Lesson),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub pages: Rc<[LessonPage]>,
    pub index: usize,
    pub mirror: bool,
}

impl Lesson {
    pub fn page(&self) -> &LessonPage {
        &self.pages[self.index]
    }
}

/// The report is always of this puzzle, since only `new` pairs the two.
#[derive(Clone, Debug)]
pub struct Position {
    puzzle: Rc<Puzzle>,
    report: Option<Rc<Report>>,
    pub mode: Mode,
    /// The picture that the board came from, while its colours are unconfirmed.
    pub photo: Option<Photo>,
}

impl Position {
    pub fn new(puzzle: Puzzle, mode: Mode) -> Self {
        let small = puzzle.piece_count().max(puzzle.move_count()) <= SOLVED_IN_THE_PAGE;
        let report = match puzzle.look().order_unknown && Drawing::of(&puzzle).is_tiles() {
            true => Some(Report { outcome: Outcome::Incomplete, status: Status::Finished }),
            false => small.then(|| Report::first(&puzzle)),
        };
        Self { puzzle: Rc::new(puzzle), report: report.map(Rc::new), mode, photo: None }
    }

    /// A puzzle as its link opens it.
    pub fn opened(puzzle: Puzzle) -> Self {
        let mode = if puzzle.look().hidden { Mode::Play(Play::new(&puzzle)) } else { Mode::Enter };
        Self::new(puzzle, mode)
    }

    pub fn in_mode(&self, mode: Mode) -> Self {
        Self { mode, ..self.clone() }
    }

    /// Keeps the report if nothing changed, and with it a search's progress.
    pub fn with(&self, puzzle: Puzzle, mode: Mode) -> Self {
        if puzzle == *self.puzzle {
            return self.in_mode(mode);
        }
        let photo = self.photo.clone().filter(|_| puzzle.look().order_unknown);
        Self { photo, ..Self::new(puzzle, mode) }
    }

    /// The same puzzle, with the same progress through it.
    pub fn is_at(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.puzzle, &other.puzzle)
            && self.mode == other.mode
            && self.photo == other.photo
    }

    /// A look changes no answer, so the report stays.
    pub fn named(&self, name: &str) -> Self {
        Self { puzzle: Rc::new(shelf::named(&self.puzzle, name)), ..self.clone() }
    }

    pub fn puzzle(&self) -> &Rc<Puzzle> {
        &self.puzzle
    }

    /// `None` until the worker has a first answer.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_deref()
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.report()?.plan()
    }

    /// Takes a report of this puzzle. A search that started over does not
    /// undo what an earlier one found.
    pub fn receive(&mut self, mut report: Report) {
        if let (Some(known), Outcome::Solved(plan)) = (self.plan(), &mut report.outcome) {
            plan.lower_bound = plan.lower_bound.max(known.lower_bound);
            if known.total() < plan.total() {
                plan.presses.clone_from(&known.presses);
            }
            if plan.is_proven() {
                report.status = Status::Finished;
            }
        }
        self.report = Some(Rc::new(report));
    }

    /// Replaces the report outright, with one kept from an earlier visit.
    pub(super) fn restore(&mut self, report: Report) {
        self.report = Some(Rc::new(report));
    }

    /// What the game should show now.
    pub fn state(&self) -> Vec<Option<u8>> {
        match &self.mode {
            Mode::Follow(Follow { done, .. }) | Mode::Play(Play { done, .. }) => {
                self.puzzle.after(done)
            }
            _ => self.puzzle.start().to_vec(),
        }
    }

    /// The puzzle that starts from what the game shows now.
    pub fn puzzle_from_here(&self) -> Option<Puzzle> {
        Puzzle::clone(&self.puzzle).with_start(self.state()).ok()
    }

    /// The presses of the plan that are still to make.
    pub fn remaining(&self) -> Option<Vec<u8>> {
        let presses = &self.plan()?.presses;
        match &self.mode {
            Mode::Play(_) => None,
            Mode::Follow(follow) => Some(
                presses
                    .iter()
                    .zip(&follow.done)
                    .map(|(all, done)| all.saturating_sub(*done))
                    .collect(),
            ),
            _ => Some(presses.clone()),
        }
    }

    /// The move that is struck on this piece.
    pub fn move_on(&self, piece: usize) -> Option<usize> {
        (0..self.puzzle.move_count()).find(|&index| self.puzzle.struck_on(index) == Some(piece))
    }
}

/// `value + step`, wrapped.
pub fn turned(puzzle: &Puzzle, value: u8, step: i32) -> u8 {
    (i32::from(value) + step).rem_euclid(puzzle.states().into()) as u8
}

pub fn sum(counts: &[u8]) -> u32 {
    counts.iter().copied().map(u32::from).sum()
}

/// The value that all pieces have, if they have one.
pub fn common_value(state: &[Option<u8>]) -> Option<u8> {
    state.iter().flatten().next().copied().filter(|_| Goal::Same.is_met_by(state))
}
