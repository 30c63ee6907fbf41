//! What each piece and button shows, whichever way it is drawn.

use lockstep_jobs::Outcome;
use solver_core::{Goal, Puzzle};

use super::position::{Mode, Position};
use super::rulebook::{Rule, Rulebook, is_struck_on_pieces};
use super::{entry, follow};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Plain,
    /// To be struck next.
    Next,
    /// One of those that make the start impossible.
    Tied,
    /// The one whose rule is being entered.
    Struck,
    /// Read from a picture, but not surely.
    Doubtful,
    /// In the row that the lesson speaks of.
    Read,
}

/// A move, on its piece or as a button of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveFace {
    pub index: usize,
    /// `None` while there is no answer to show.
    pub presses: Option<u8>,
    pub known: bool,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceFace {
    pub hole: bool,
    /// `None` at a hole, and for "don't care" in a goal.
    pub value: Option<u8>,
    /// Its value in a goal that is set piece by piece.
    pub wanted: Option<u8>,
    pub struck_by: Option<MoveFace>,
    pub mark: Mark,
    pub never_turns: bool,
    /// How far the rule being entered moves it, the short way round.
    pub step: i16,
}

#[derive(Debug, PartialEq)]
pub struct Scene {
    pub pieces: Vec<PieceFace>,
    /// The moves that are struck on no piece.
    pub buttons: Vec<MoveFace>,
}

impl Scene {
    /// A puzzle's pieces alone, as on a card.
    pub fn at_rest(puzzle: &Puzzle) -> Self {
        Self::new(puzzle, puzzle.start(), None)
    }

    pub fn of(position: &Position) -> Self {
        let puzzle = position.puzzle();
        match &position.mode {
            Mode::Goal => Self::new(puzzle, &entry::goal_by_piece(puzzle), None),
            Mode::Teach(Some(draft)) => {
                let mut scene = Self::new(puzzle, &draft.state_after(puzzle), None);
                for (piece, &step) in scene.pieces.iter_mut().zip(&draft.steps) {
                    piece.step = signed_step(puzzle, step);
                    piece.never_turns &= step == 0;
                }
                scene.mark_slot(puzzle, draft.slot, Mark::Struck);
                scene
            }
            Mode::Lesson(lesson) => {
                let page = lesson.page();
                let state: Vec<_> = page.state.iter().copied().map(Some).collect();
                let mut scene = Self::new(puzzle, &state, Some(&page.presses));
                let marked =
                    puzzle.grid().filter(|_| page.marks_bottom_row).map_or(0, |grid| grid.cols());
                scene.pieces.iter_mut().rev().take(marked).for_each(|tile| tile.mark = Mark::Read);
                scene
            }
            _ => {
                let mut scene =
                    Self::new(puzzle, &position.state(), position.remaining().as_deref());
                scene.mark_progress(position);
                if let Goal::Each(wanted) = puzzle.goal() {
                    scene
                        .pieces
                        .iter_mut()
                        .zip(wanted)
                        .for_each(|(piece, &wanted)| piece.wanted = wanted);
                }
                scene
            }
        }
    }

    pub fn new(puzzle: &Puzzle, state: &[Option<u8>], presses: Option<&[u8]>) -> Self {
        let rules = Rulebook::of(puzzle).map(|rulebook| rulebook.rules);
        let may_turn = |rule: &Rule, piece: usize| match rule {
            Rule::Steps(steps) => steps[piece] != 0,
            other => *other == Rule::Unknown,
        };
        let face = |(piece, &value): (usize, &Option<u8>)| PieceFace {
            hole: puzzle.start()[piece].is_none(),
            value,
            never_turns: rules
                .as_ref()
                .is_some_and(|rules| !rules.iter().any(|rule| may_turn(rule, piece))),
            ..PieceFace::default()
        };
        let mut scene =
            Self { pieces: state.iter().enumerate().map(face).collect(), buttons: Vec::new() };
        for index in 0..puzzle.move_count() {
            let known = puzzle.listed_moves().is_none_or(|moves| moves[index].is_some());
            let face = MoveFace {
                index,
                presses: presses.map(|presses| presses[index]),
                known,
                mark: Mark::Plain,
            };
            match puzzle.struck_on(index) {
                Some(piece) => scene.pieces[piece].struck_by = Some(face),
                None => scene.buttons.push(face),
            }
        }
        scene
    }

    fn mark_progress(&mut self, position: &Position) {
        let puzzle = position.puzzle();
        let next: Vec<usize> = match (&position.mode, position.remaining()) {
            (Mode::Follow(follow), Some(left)) if !follow.naming_stray => {
                follow::next_group(position)
                    .unwrap_or(0..0)
                    .filter(|&index| left[index] > 0)
                    .collect()
            }
            (Mode::Play(play), _) => play.hint.into_iter().collect(),
            _ => Vec::new(),
        };
        for index in next {
            self.mark_slot(puzzle, puzzle.struck_on(index).unwrap_or(index), Mark::Next);
        }
        for &tile in position.photo.iter().flat_map(|photo| &photo.doubtful) {
            if let Some(tile) = self.pieces.get_mut(tile as usize) {
                tile.mark = Mark::Doubtful;
            }
        }
        if let Some(Outcome::Impossible(diagnosis)) =
            position.report().map(|report| &report.outcome)
        {
            for (piece, _) in
                self.pieces.iter_mut().zip(&diagnosis.witness).filter(|(_, weight)| **weight != 0)
            {
                piece.mark = Mark::Tied;
            }
        }
    }

    fn mark_slot(&mut self, puzzle: &Puzzle, slot: usize, mark: Mark) {
        if is_struck_on_pieces(puzzle) {
            self.pieces[slot].mark = mark;
        } else {
            self.buttons[slot].mark = mark;
        }
    }
}

/// A step past half way round reads as one backwards.
pub fn signed_step(puzzle: &Puzzle, step: u8) -> i16 {
    let (step, states) = (i16::from(step), puzzle.states().cast_signed());
    if 2 * step > states { step - states } else { step }
}
