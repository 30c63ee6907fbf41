//! An open puzzle: its position, its undo history and the tools in hand.

use std::rc::Rc;

use lockstep_jobs::{LessonPage, Report, Sentence, Status};
use solver_core::catalogue::Preset;
use solver_core::{Goal, Puzzle};

use super::board::Shape;
use super::compass::{self, CompassAction};
use super::entry::{self, Brush};
use super::follow::{self, FollowAction};
use super::photo::Photo;
use super::play::{self, PlayAction};
use super::position::{Lesson, Mode, Position};
use super::rulebook::is_struck_on_pieces;
use super::teach::{self, TeachAction};
use super::{lookalikes, palette};
use crate::text;

const UNDO_DEPTH: usize = 500;
/// The least width of a tile in pixels, by zoom level; 0 fits the whole board.
pub const ZOOMS: [u8; 5] = [0, 16, 24, 36, 52];
const FIXES_AT_A_TIME: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum DeskAction {
    /// A tap on a piece; the mode says what it means.
    Tap(usize),
    /// A tap on a move that is a button of its own.
    Button(usize),
    /// A swipe or a key that names a piece's value outright.
    Point {
        piece: usize,
        value: u8,
    },
    /// A misread piece is put right, in whatever mode that came to light.
    Correct {
        piece: usize,
        value: u8,
    },
    /// Painting until the next one of these is one step to undo.
    BeginStroke,
    Paint(usize),
    Undo,
    Redo,
    Reset,
    /// Back to entry, from what the game shows now.
    Enter,
    Goal(Goal),
    GoalByPiece,
    /// Another puzzle takes this one's place, and undo brings it back.
    Replace(Rc<Puzzle>, Option<Photo>),
    Name(String),
    Variant(&'static Preset),
    JoinEnds(bool),
    Reshape(Shape),
    SwapColours(u8),
    MakeHoles(u8),
    ConfirmOrder,
    /// The worker's lesson on this puzzle, which may have changed meanwhile.
    Lesson {
        puzzle: Rc<Puzzle>,
        pages: Rc<[LessonPage]>,
        mirror: bool,
    },
    TurnTo(usize),
    Scramble {
        seed: u64,
    },
    Compass(CompassAction),
    Follow(FollowAction),
    Teach(TeachAction),
    Play(PlayAction),
    Brush(Brush),
    Zoom(usize),
    Focus(usize),
    MoreFixes,
    Search(SearchState),
}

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
            DeskAction::Scramble { seed } => {
                let board = play::scrambled(self.puzzle(), seed)
                    .ok_or_else(|| text::CANNOT_SCRAMBLE.both(&[]))?;
                self.record(Position::opened(board));
            }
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

    /// `None` where the action means nothing here.
    fn next(&self, action: DeskAction) -> Option<Position> {
        let (now, puzzle) = (&self.now, &**self.puzzle());
        let entering = |puzzle: Option<Puzzle>| Some(now.with(puzzle?, Mode::Enter));
        match (action, &now.mode) {
            (DeskAction::Tap(piece), Mode::Enter | Mode::Goal) => self.painted(piece, self.brush),
            (DeskAction::Tap(piece), Mode::Teach(Some(_))) => {
                teach::apply(now, TeachAction::Moved(piece))
            }
            (DeskAction::Tap(_), Mode::Teach(None)) if !is_struck_on_pieces(puzzle) => None,
            (DeskAction::Tap(slot) | DeskAction::Button(slot), Mode::Teach(None)) => {
                teach::apply(now, TeachAction::Struck(slot))
            }
            (DeskAction::Tap(piece), _) => self.next(DeskAction::Button(now.move_on(piece)?)),
            (DeskAction::Button(index), Mode::Enter | Mode::Follow(_)) => {
                follow::apply(now, FollowAction::Strike(index))
            }
            (DeskAction::Button(index), _) => play::apply(now, PlayAction::Press(index)),
            (DeskAction::Point { value, .. }, _) if u16::from(value) >= puzzle.states() => None,
            (DeskAction::Point { piece, value }, Mode::Teach(_)) => {
                teach::apply(now, TeachAction::StandsAt { piece, value })
            }
            (DeskAction::Point { piece, value }, _) => self.painted(piece, Brush::Value(value)),
            (DeskAction::Correct { piece, value }, _) => {
                let here = play::with_hidden(now.puzzle_from_here()?, false)?;
                entering(entry::paint_start(&here, piece, Brush::Value(value)))
            }
            (DeskAction::Reset, Mode::Play(_)) => play::apply(now, PlayAction::Restart),
            (DeskAction::Reset, Mode::Goal) => Some(now.with(
                puzzle.clone().with_goal(Goal::Each(entry::zeroes(puzzle))).ok()?,
                Mode::Goal,
            )),
            (DeskAction::Reset, _) => {
                entering(puzzle.clone().with_start(entry::zeroes(puzzle)).ok())
            }
            (DeskAction::Enter, _) => entering(play::with_hidden(now.puzzle_from_here()?, false)),
            (DeskAction::Goal(goal), _) => entering(now.puzzle_from_here()?.with_goal(goal).ok()),
            (DeskAction::GoalByPiece, _) => {
                let goal = Goal::Each(entry::goal_by_piece(puzzle));
                Some(now.with(now.puzzle_from_here()?.with_goal(goal).ok()?, Mode::Goal))
            }
            (DeskAction::Replace(other, photo), _) => {
                let mut opened = Position::opened(Puzzle::clone(&other));
                opened.photo = photo;
                Some(opened)
            }
            (DeskAction::MakeHoles(value), Mode::Enter) => {
                entering(palette::without(puzzle, value))
            }
            (DeskAction::ConfirmOrder, _) => entering(palette::confirmed(puzzle)),
            (
                DeskAction::Lesson { puzzle: taught, pages, mirror },
                Mode::Enter | Mode::Lesson(_),
            ) => {
                let fits = *taught == *puzzle && !pages.is_empty();
                fits.then(|| now.in_mode(Mode::Lesson(Lesson { pages, index: 0, mirror })))
            }
            (DeskAction::TurnTo(index), Mode::Lesson(lesson)) if index < lesson.pages.len() => {
                Some(now.in_mode(Mode::Lesson(Lesson { index, ..lesson.clone() })))
            }
            (DeskAction::Name(name), _) => Some(now.named(&name)),
            (DeskAction::Variant(preset), _) => {
                entering(preset.puzzle().with_start(now.state()).ok())
            }
            (DeskAction::JoinEnds(joined), _) => {
                entering(lookalikes::with_ends_joined(&now.puzzle_from_here()?, joined))
            }
            (DeskAction::SwapColours(first), Mode::Enter) => {
                entering(palette::swapped(puzzle, first))
            }
            (DeskAction::Compass(action), Mode::Enter) => entering(compass::apply(puzzle, action)),
            (DeskAction::Follow(action), _) => follow::apply(now, action),
            (DeskAction::Teach(action), _) => teach::apply(now, action),
            (DeskAction::Play(action), _) => play::apply(now, action),
            _ => None,
        }
    }

    fn painted(&self, piece: usize, brush: Brush) -> Option<Position> {
        let puzzle = match self.now.mode {
            Mode::Enter => entry::paint_start(self.puzzle(), piece, brush),
            Mode::Goal => entry::paint_goal(self.puzzle(), piece, brush),
            _ => None,
        };
        let mut next = self.now.with(puzzle?, self.now.mode.clone());
        if let Some(photo) = &mut next.photo {
            photo.doubtful.retain(|&tile| tile as usize != piece);
        }
        Some(next)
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
