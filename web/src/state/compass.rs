//! A compass's rules as its player sees them: a step for each ring, and the
//! rings that each button turns.

use solver_core::Puzzle;

pub const RINGS: usize = 3;
pub const BUTTONS: usize = 3;
const POSITIONS: u16 = 6;
const LONGEST_STEP: i8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CompassAction {
    Lengthen { ring: usize },
    Reverse { ring: usize },
    Toggle { button: usize, ring: usize },
}

#[derive(Debug, PartialEq)]
pub struct Settings {
    /// Negative for anticlockwise.
    pub steps: [i8; RINGS],
    pub turns: [[bool; RINGS]; BUTTONS],
}

impl Settings {
    /// `None` unless every button that turns a ring turns it equally far.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let moves = puzzle.listed_moves().filter(|_| puzzle.look().struck_on.is_none())?;
        if (puzzle.states(), puzzle.piece_count(), moves.len()) != (POSITIONS, RINGS, BUTTONS) {
            return None;
        }
        let shown = puzzle.look().ring_steps.as_deref().unwrap_or(&[1; RINGS]);
        let mut settings = Self { steps: [1; RINGS], turns: [[false; RINGS]; BUTTONS] };
        for (ring, &shown) in shown.iter().enumerate() {
            let mut step = None;
            for (button, steps) in moves.iter().enumerate() {
                let here = steps.as_ref()?[ring];
                settings.turns[button][ring] = here != 0;
                if here != 0 && *step.get_or_insert(here) != here {
                    return None;
                }
            }
            settings.steps[ring] = signed(step, shown);
        }
        Some(settings)
    }
}

/// The moves decide the step; the look only chooses which way round to say it.
fn signed(step: Option<u8>, shown: i8) -> i8 {
    let wrap = POSITIONS as i8;
    let plausible = shown != 0 && (-LONGEST_STEP..=LONGEST_STEP).contains(&shown);
    match step.map(u8::cast_signed) {
        None if plausible => shown,
        None => 1,
        Some(step) if plausible && shown.rem_euclid(wrap) == step => shown,
        Some(step) if step > LONGEST_STEP => step - wrap,
        Some(step) => step,
    }
}

pub fn apply(puzzle: &Puzzle, action: CompassAction) -> Option<Puzzle> {
    let Settings { mut steps, mut turns } = Settings::of(puzzle)?;
    match action {
        CompassAction::Lengthen { ring } => {
            steps[ring] = steps[ring].signum() * (steps[ring].abs() % LONGEST_STEP + 1);
        }
        CompassAction::Reverse { ring } => steps[ring] = -steps[ring],
        CompassAction::Toggle { button, ring } => turns[button][ring] ^= true,
    }
    let moves = turns.map(|turns| {
        Some(
            turns
                .iter()
                .zip(steps)
                .map(|(&turns, step)| i64::from(turns) * i64::from(step))
                .collect(),
        )
    });
    let mut look = puzzle.look().clone();
    look.ring_steps = Some(steps.to_vec());
    super::rulebook::with_moves(puzzle, &moves, look)
}
