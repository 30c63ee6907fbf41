//! An open puzzle: its position, its undo history and the tools in hand.

mod action;

use std::rc::Rc;

use lockstep_jobs::{Report, Sentence, Status};
use solver_core::Puzzle;

use super::board::Shape;
use super::entry::Brush;
use super::position::{Mode, Position};
use crate::text;
pub use action::DeskAction;

const UNDO_DEPTH: usize = 500;
/// The least width of a tile in pixels, by zoom level; 0 fits the whole board.
pub const ZOOMS: [u8; 5] = [0, 16, 24, 36, 52];
const FIXES_AT_A_TIME: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchState {
    Running,
    Stopped,
    /// The worker could not be loaded, or crashed.
    Failed,
}

pub struct Desk {
    now: Position,
    past: Vec<Position>,
    future: Vec<Position>,
    /// The board before the present run of resizes, so that shrinking and
    /// growing again loses nothing.
    before_reshaping: Option<Rc<Puzzle>>,
    stroke_is_recorded: bool,
    pub brush: Brush,
    pub zoom: usize,
    /// The one tile that the Tab key stops at.
    pub focus: usize,
    pub fixes_shown: usize,
    pub search: SearchState,
}

impl Desk {
    pub fn new(now: Position) -> Self {
        Self {
            now,
            past: Vec::new(),
            future: Vec::new(),
            before_reshaping: None,
            stroke_is_recorded: false,
            brush: Brush::Next,
            zoom: 2,
            focus: 0,
            fixes_shown: FIXES_AT_A_TIME,
            search: SearchState::Running,
        }
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.now.puzzle()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether a search could still change what is shown.
    pub fn is_open_to_search(&self) -> bool {
        let settled = match &self.now.mode {
            Mode::Follow(follow) => follow.settled,
            other => matches!(other, Mode::Lesson(_)),
        };
        self.now.report().is_none_or(|report| report.status != Status::Finished && !settled)
    }

    /// The puzzle that the worker should be searching.
    pub fn to_search(&self) -> Option<&Rc<Puzzle>> {
        (self.search == SearchState::Running && self.is_open_to_search()).then(|| self.puzzle())
    }

    /// Takes the worker's report, unless the puzzle has changed meanwhile.
    pub fn receive(&mut self, puzzle: &Rc<Puzzle>, report: Report) {
        if Rc::ptr_eq(puzzle, self.puzzle()) && self.is_open_to_search() {
            self.now.receive(report);
        }
    }

    /// An error leaves the desk as it was.
    pub fn apply(&mut self, action: DeskAction) -> Result<(), Sentence> {
        match action {
            DeskAction::Undo => self.travel(true),
            DeskAction::Redo => self.travel(false),
            DeskAction::BeginStroke => self.stroke_is_recorded = false,
            DeskAction::Paint(piece) => self.paint(piece),
            DeskAction::Reshape(shape) => self.reshape(&shape)?,
            DeskAction::Brush(brush) => self.brush = brush,
            DeskAction::Zoom(level) => self.zoom = level.min(ZOOMS.len() - 1),
            DeskAction::Focus(piece) => self.focus = piece,
            DeskAction::MoreFixes => self.fixes_shown += FIXES_AT_A_TIME,
            DeskAction::Search(search) => self.search = search,
            action => {
                if let Some(next) = self.next(action) {
                    self.record(next);
                }
            }
        }
        Ok(())
    }

    fn paint(&mut self, piece: usize) {
        let Some(next) = self.painted(piece, self.brush) else { return };
        if self.stroke_is_recorded {
            self.arrive(next);
        } else {
            self.stroke_is_recorded = self.record(next);
        }
    }

    fn reshape(&mut self, shape: &Shape) -> Result<(), Sentence> {
        let board = self.before_reshaping.clone().unwrap_or_else(|| self.puzzle().clone());
        let reshaped = shape.applied_to(&board).map_err(|error| text::puzzle_error(&error))?;
        self.record(self.now.with(reshaped, Mode::Enter));
        self.before_reshaping = Some(board);
        Ok(())
    }

    /// Says whether there was a change to record.
    fn record(&mut self, next: Position) -> bool {
        if next.is_at(&self.now) {
            return false;
        }
        let previous = self.arrive(next);
        if self.past.len() == UNDO_DEPTH {
            self.past.remove(0);
        }
        self.past.push(previous);
        self.future.clear();
        true
    }

    fn travel(&mut self, back: bool) {
        let Some(next) = (if back { &mut self.past } else { &mut self.future }).pop() else {
            return;
        };
        let previous = self.arrive(next);
        (if back { &mut self.future } else { &mut self.past }).push(previous);
    }

    /// Returns the position that was left.
    fn arrive(&mut self, next: Position) -> Position {
        if !Rc::ptr_eq(next.puzzle(), self.puzzle()) {
            self.search = SearchState::Running;
            self.fixes_shown = FIXES_AT_A_TIME;
        }
        let tools = |position: &Position| {
            let puzzle = position.puzzle();
            (std::mem::discriminant(&position.mode), puzzle.states(), puzzle.grid().is_some())
        };
        if tools(&next) != tools(&self.now) {
            self.brush = Brush::Next;
        }
        self.before_reshaping = None;
        std::mem::replace(&mut self.now, next)
    }
}
