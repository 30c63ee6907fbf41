//! What a puzzle, and its pieces, values and counts, are called.

use solver_core::catalogue::preset;
use solver_core::{Goal, Layout, Pattern, Puzzle};

use crate::state::drawing::{self, Drawing};
use crate::state::palette::{self, Colour};
use crate::state::rulebook::{is_struck_on_pieces, preset_of};
use crate::state::scene::signed_step;
use crate::text::{self, Language, Phrase};

pub fn title(language: Language, puzzle: &Puzzle) -> String {
    if let Some(name) = puzzle.look().name.as_ref().filter(|name| !name.trim().is_empty()) {
        return name.clone();
    }
    let drawing = Drawing::of(puzzle);
    let listed = if drawing == Drawing::Compass { preset("compass") } else { preset_of(puzzle) };
    let (pieces, states) = (puzzle.piece_count(), puzzle.states());
    match (listed, drawing, puzzle.grid().map(|grid| grid.pattern())) {
        (Some(preset), ..) => language.name(preset.name()).into(),
        (_, _, Some(Pattern::Hex)) => language.fill(text::HEXAGON_TITLE, &[&states]),
        (_, Drawing::Tiles { cols }, _) => {
            let phrase = if states == 2 { text::LIGHTS_OUT } else { text::BOARD_SIZE };
            language.fill(phrase, &[&(pieces / cols), &cols, &states])
        }
        _ => language
            .fill(if drawing.is_cubes() { text::OWN_CUBES } else { text::OWN_PUZZLE }, &[&pieces]),
    }
}

/// The words for one puzzle in one language.
#[derive(Clone, PartialEq)]
pub struct Names {
    pub language: Language,
    pub drawing: Drawing,
    /// Empty unless the pieces are tiles.
    pub colours: Vec<Colour>,
    moves_are_pieces: bool,
}

impl Names {
    pub fn new(language: Language, puzzle: &Puzzle) -> Self {
        let drawing = Drawing::of(puzzle);
        let colours = if drawing.is_tiles() { palette::colours(puzzle) } else { Vec::new() };
        Self { language, drawing, colours, moves_are_pieces: is_struck_on_pieces(puzzle) }
    }

    pub fn piece(&self, piece: usize) -> String {
        let fill = |phrase| self.language.fill(phrase, &[&(piece + 1)]);
        match self.drawing {
            Drawing::Facing | Drawing::Petals => fill(text::CUBE),
            Drawing::Compass => {
                fill([text::INNER_RING, text::MIDDLE_RING, text::OUTER_RING][piece])
            }
            Drawing::Tiles { cols } => {
                self.language.fill(text::TILE, &[&(piece / cols + 1), &(piece % cols + 1)])
            }
            Drawing::Dials => fill(text::DIAL),
        }
    }

    /// Asks whether the game stayed unmoved by a finished plan.
    pub fn no_success(&self) -> Phrase {
        if self.drawing.is_tiles() { text::NOT_CLEARED } else { text::NOTHING_OPENED }
    }

    /// The piece or button that a rule belongs to.
    pub fn slot(&self, slot: usize) -> String {
        if self.moves_are_pieces {
            self.piece(slot)
        } else {
            self.language.fill(text::BUTTON, &[&(slot + 1)])
        }
    }

    pub fn value(&self, value: u8) -> String {
        let fill = |phrase| self.language.fill(phrase, &[&value]);
        match self.drawing {
            Drawing::Facing => fill(
                [text::FACING_YOU, text::FACING_LEFT, text::FACING_AWAY, text::FACING_RIGHT]
                    [usize::from(value)],
            ),
            Drawing::Petals => self.language.fill(text::PETALS, &[&(value + 1)]),
            Drawing::Compass => {
                fill(if value == 0 { text::AT_THE_MARK } else { text::PAST_THE_MARK })
            }
            Drawing::Tiles { .. } => match palette::name_index(self.colours[usize::from(value)]) {
                Some(index) => nth(self.language, text::COLOUR_NAMES, index).into(),
                None => fill(text::COLOUR_NUMBER),
            },
            Drawing::Dials => fill(text::AT_VALUE),
        }
    }

    /// "8 strikes" or "8 presses".
    pub fn count(&self, count: u32) -> String {
        self.language
            .fill(if self.drawing.is_cubes() { text::STRIKES } else { text::PRESSES }, &[&count])
    }

    /// "moves 1, 3 (-1)"
    pub fn effect(&self, puzzle: &Puzzle, steps: &[u8]) -> String {
        let moved =
            steps.iter().enumerate().filter_map(|(piece, &step)| match signed_step(puzzle, step) {
                0 => None,
                1 => Some((piece + 1).to_string()),
                step => Some(format!("{} ({step:+})", piece + 1)),
            });
        match moved.collect::<Vec<_>>() {
            moved if moved.is_empty() => self.language.say(text::MOVES_NOTHING).into(),
            moved => self.language.fill(text::MOVES, &[&self.language.list(&moved)]),
        }
    }

    pub fn goal(&self, goal: &Goal) -> String {
        let phrase = match (goal, self.drawing.is_tiles()) {
            (Goal::Value(value), _) => {
                return self.language.fill(text::GOAL_ALL, &[&self.value(*value)]);
            }
            (Goal::Same, true) => text::GOAL_ANY_COLOUR,
            (Goal::Same, false) => text::GOAL_SAME,
            (_, true) => text::GOAL_PICTURE,
            (_, false) => text::GOAL_EACH,
        };
        self.language.say(phrase).into()
    }

    /// The sentence that holds the counts in one line, and the counts, with a
    /// dash for a piece that cannot be struck. A board has too many for a line.
    pub fn line(&self, puzzle: &Puzzle, presses: &[u8]) -> Option<(Phrase, String)> {
        let mut counts =
            vec![
                "–".to_owned();
                if self.moves_are_pieces { puzzle.piece_count() } else { presses.len() }
            ];
        for (index, count) in presses.iter().enumerate() {
            counts[puzzle.struck_on(index).unwrap_or(index)] = count.to_string();
        }
        let is_square = puzzle.look().layout == Some(Layout::Square) && counts.len() > 3;
        if is_square && counts.len() % 2 == 1 && counts.last().is_some_and(|centre| centre == "–")
        {
            counts.pop();
        }
        let phrase = match self.drawing {
            Drawing::Tiles { .. } => return None,
            _ if !self.moves_are_pieces => text::BY_BUTTON,
            _ if is_square && counts.len().is_multiple_of(2) => text::FROM_FAR_LEFT,
            _ if drawing::is_row(puzzle) && counts.len() <= drawing::LONGEST_ROW => {
                text::LEFT_TO_RIGHT
            }
            _ => text::BY_NUMBER,
        };
        Some((phrase, counts.join("·")))
    }

    /// Where the player must stand for facings and numbers to mean the same.
    pub fn stance(&self, puzzle: &Puzzle) -> Option<&'static str> {
        let centre = puzzle.piece_count() - 1;
        let centre_is_fixed = puzzle.look().layout == Some(Layout::Square)
            && centre.is_multiple_of(2)
            && puzzle
                .listed_moves()?
                .iter()
                .all(|steps| steps.as_ref().is_some_and(|steps| steps[centre] == 0));
        let phrase = match self.drawing {
            Drawing::Facing if centre_is_fixed && puzzle.start()[centre] == Some(0) => {
                text::STAND_AT_CENTRE
            }
            _ if !self.drawing.is_cubes() => return None,
            _ if drawing::is_row(puzzle) && centre < drawing::LONGEST_ROW => text::STAND_AT_ROW,
            _ => text::YOU_STAND_HERE,
        };
        Some(self.language.say(phrase))
    }
}

/// One item of a phrase that is a list with commas.
pub fn nth(language: Language, list: Phrase, index: usize) -> &'static str {
    language.say(list).split(',').nth(index).unwrap_or_default()
}
