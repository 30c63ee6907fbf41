//! An answer in words, for the panel, a text to copy and a picture.

use lockstep_jobs::Plan;
use solver_core::{Goal, Puzzle};

use crate::state::drawing::Drawing;
use crate::state::position::common_value;
use crate::state::rulebook::unknown_moves;
use crate::text::{self, Names};

pub struct Summary<'a> {
    pub names: &'a Names,
    pub puzzle: &'a Puzzle,
    pub plan: &'a Plan,
}

impl Summary<'_> {
    /// "Fewest" only with a proof, and never while a rule is unknown.
    pub fn proof(&self) -> String {
        let phrase = match self.plan.is_proven() {
            _ if unknown_moves(self.puzzle) > 0 => text::WITH_KNOWN_MOVES,
            true => text::PROVEN,
            false => text::UNPROVEN,
        };
        self.names.language.fill(phrase, &[&self.plan.lower_bound])
    }

    /// The final value where the goal leaves it open, and for a board always;
    /// and how many solutions a board has.
    pub fn facts(&self) -> String {
        let (Self { names, puzzle, plan }, tiles) = (self, self.names.drawing.is_tiles());
        let mut facts = Vec::new();
        if let Some(end) = common_value(&puzzle.after(&plan.presses))
            .filter(|_| tiles || *puzzle.goal() == Goal::Same)
        {
            facts.push(names.language.fill(text::ENDS, &[&names.value(end)]));
        }
        if let Some(factors) = plan.solution_count.as_deref().filter(|_| tiles) {
            facts.push(names.language.fill(text::SOLUTIONS, &[&solution_count(factors)]));
        }
        facts.join(" · ")
    }

    /// The title, where to stand, the goal, and the answer; a line each, and
    /// the second may be empty.
    pub fn lines(&self) -> String {
        let (Self { names, puzzle, plan }, language) = (self, self.names.language);
        let counts = match names.line(puzzle, &plan.presses) {
            Some((phrase, counts)) => language.fill(phrase, &[&counts]),
            None => language.say(text::ON_THE_TILES).into(),
        };
        let compass = names.drawing == Drawing::Compass;
        let key =
            if compass { Some(language.say(text::COMPASS_KEY)) } else { names.stance(puzzle) };
        let mut lines = vec![
            text::title(language, puzzle).replace('\n', " "),
            key.unwrap_or_default().into(),
            language.fill(text::GOAL_IS, &[&names.goal(puzzle.goal())]),
            format!("{} · {}", names.count(plan.total()), self.proof()),
            self.facts(),
            counts,
        ];
        // Every compass is wired differently, so the counts alone would fit none.
        for (button, steps) in puzzle
            .listed_moves()
            .filter(|_| compass)
            .unwrap_or_default()
            .iter()
            .flatten()
            .enumerate()
        {
            lines.push(
                language.fill(text::LABEL, &[&names.slot(button), &names.effect(puzzle, steps)]),
            );
        }
        lines.join("\n")
    }

    /// All that a reader needs who sees no drawing.
    pub fn as_text(&self, url: &str) -> String {
        let (Self { names, puzzle, plan }, language) = (self, self.names.language);
        let mut text = self.lines();
        let start = if let Drawing::Tiles { cols } = names.drawing {
            let pressed: Vec<_> = puzzle
                .start()
                .iter()
                .zip(&plan.presses)
                .map(|(tile, &count)| tile.and(Some(count)))
                .collect();
            text = text.replace(language.say(text::ON_THE_TILES), language.say(text::PRESS_TABLE))
                + &matrix(&pressed, cols);
            matrix(puzzle.start(), cols)
        } else {
            let stands = |(piece, value): (usize, &u8)| {
                language.fill(text::LABEL, &[&names.piece(piece), &names.value(*value)])
            };
            puzzle
                .start()
                .iter()
                .flatten()
                .enumerate()
                .map(|piece| format!("\n{}", stands(piece)))
                .collect()
        };
        format!("{text}\n{}{start}\n{url}", language.say(text::START_IS)).replace("\n\n", "\n")
    }
}

/// Each row on a new line, with a dash at each hole.
fn matrix(values: &[Option<u8>], cols: usize) -> String {
    let mut text = String::new();
    for (index, value) in values.iter().enumerate() {
        text.push(if index % cols == 0 { '\n' } else { ' ' });
        text += &value.map_or_else(|| "–".into(), |value| value.to_string());
    }
    text
}

/// The number itself while it is short enough to take in, else its factors.
fn solution_count(factors: &[(u32, u32)]) -> String {
    let exact = factors.iter().try_fold(1u32, |product, &(prime, exponent)| {
        product.checked_mul(prime.checked_pow(exponent)?)
    });
    if let Some(count) = exact {
        return count.to_string();
    }
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    let power = |(prime, exponent): &(u32, u32)| {
        format!("{prime}{}", exponent.to_string().bytes().filter_map(raised).collect::<String>())
    };
    factors.iter().map(power).collect::<Vec<_>>().join(" × ")
}

#[test]
fn a_count_too_long_to_read_is_given_as_powers() {
    assert_eq!(solution_count(&[]), "1");
    assert_eq!(solution_count(&[(2, 4), (3, 2)]), "144");
    assert_eq!(solution_count(&[(2, 40), (3, 13)]), "2⁴⁰ × 3¹³");
}
