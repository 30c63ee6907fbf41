//! What the player can do at a puzzle, and the position that each act leads to.

use std::rc::Rc;

use solver_core::catalogue::Preset;
use solver_core::{Goal, Puzzle};

use super::{Desk, SearchState};
use crate::state::board::Shape;
use crate::state::compass::{self, CompassAction};
use crate::state::entry::{self, Brush};
use crate::state::follow::{self, FollowAction};
use crate::state::photo::Photo;
use crate::state::play::{self, PlayAction};
use crate::state::position::{Lesson, Mode, Position};
use crate::state::rulebook::{Rule, Rulebook, is_struck_on_pieces};
use crate::state::teach::{self, TeachAction};
use crate::state::{lookalikes, palette};
use crate::text::{self, Phrase};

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
    Lesson(Rc<Puzzle>, Lesson),
    TurnTo(usize),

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

impl Desk {
    /// What to tell the player of an action whose meaning the drawing does not show.
    pub fn remark_on(&self, action: &DeskAction) -> Option<Phrase> {
        match (action, &self.now.mode) {
            (DeskAction::Teach(TeachAction::GuessNeighbours), _) => Some(text::RULES_GUESSED),
            (DeskAction::Teach(TeachAction::Finish), Mode::Teach(Some(draft))) if draft.struck => {
                match &Rulebook::of(self.puzzle())?.rules[draft.slot] {
                    Rule::Unknown => None,
                    Rule::Steps(known) if *known == draft.steps => Some(text::RULE_HOLDS),
                    _ => Some(text::RULE_CHANGED),
                }
            }
            (DeskAction::Tap(piece), Mode::Follow(_)) => {
                self.remark_on(&DeskAction::Button(self.now.move_on(*piece)?))
            }
            (DeskAction::Button(index), Mode::Follow(follow)) if !follow.naming_stray => {
                (self.now.remaining()?[*index] == 0 && self.puzzle().effect(*index).is_some())
                    .then_some(text::STRAY_NOTED)
            }
            _ => None,
        }
    }

    /// `None` where the action means nothing here.
    pub(super) fn next(&self, action: DeskAction) -> Option<Position> {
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
            (DeskAction::Lesson(taught, lesson), Mode::Enter | Mode::Lesson(_)) => {
                let fits = *taught == *puzzle && lesson.index < lesson.pages.len();
                fits.then(|| now.in_mode(Mode::Lesson(lesson)))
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

    pub(super) fn painted(&self, piece: usize, brush: Brush) -> Option<Position> {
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
}
