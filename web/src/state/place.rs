//! A position as one line of text, for a reload and for "continue":
//! `1 LINK`, then `teach`, `struck SLOT STEPS WAY`, `correct SLOT STEPS WAY`,
//! `goal`, `lesson METHOD PAGE`, `play DONE PRESSES` or
//! `follow DONE PLAN LOWER_BOUND TRIED`, with commas inside each list.

use lockstep_jobs::{Outcome, Plan, Report, Status};
use solver_core::format::link;

use super::follow::Follow;
use super::play::Play;
use super::position::{Lesson, Mode, Position, sum};
use super::teach::Draft;

const VERSION: &str = "1";

pub fn encode(position: &Position) -> String {
    let progress = match (&position.mode, position.plan()) {
        (Mode::Follow(Follow { done, tried, .. }), Some(plan)) => {
            format!(
                " follow {} {} {} {}",
                list(done),
                list(&plan.presses),
                plan.lower_bound,
                list(tried)
            )
        }
        (Mode::Play(play), _) => format!(" play {} {}", list(&play.done), play.presses),
        (Mode::Teach(None), _) => " teach".into(),
        (Mode::Teach(Some(Draft { slot, steps, struck, backwards })), _) => {
            let kind = if *struck { "struck" } else { "correct" };
            format!(" {kind} {slot} {} {}", list(steps), if *backwards { "-" } else { "+" })
        }
        (Mode::Lesson(Lesson { index, mirror, .. }), _) => {
            format!(" lesson {} {index}", if *mirror { "mirror" } else { "full" })
        }
        (Mode::Goal, _) => " goal".into(),
        _ => String::new(),
    };
    format!("{VERSION} {}{progress}", link::encode(position.puzzle()))
}

/// The link of a place that this release can read.
pub fn link_of(place: &str) -> Option<&str> {
    let mut words = place.split(' ');
    words.next().filter(|&version| version == VERSION).and(words.next())
}

/// Whether the place's lesson is the mirror shortcut, and its page. The worker
/// writes lessons, so `resume` cannot.
pub fn lesson_in(place: &str) -> Option<(bool, usize)> {
    let (method, page) = place.split_once(" lesson ")?.1.split_once(' ')?;
    Some((method == "mirror", page.parse().ok()?))
}

/// `opened` at the place, if the place is in that puzzle and adds up.
pub fn resume(opened: &Position, place: &str) -> Option<Position> {
    let puzzle = opened.puzzle();
    link_of(place).filter(|&link| link == link::encode(puzzle))?;
    let residues = |word, length: usize| {
        let valid = |list: &Vec<u8>| list.iter().all(|&item| u16::from(item) < puzzle.states());
        parse_list(word).filter(|list| list.len() == length && valid(list))
    };
    let counts = |word| residues(word, puzzle.move_count());
    let words: Vec<&str> = place.split(' ').skip(2).collect();
    let mode = match words[..] {
        ["teach"] => Mode::Teach(None),
        [kind @ ("struck" | "correct"), slot, steps, way] => {
            let draft = Draft::new(puzzle, slot.parse().ok()?, kind == "struck")?;
            let steps = residues(steps, puzzle.piece_count())?;
            Mode::Teach(Some(Draft { steps, backwards: way == "-", ..draft }))
        }
        ["goal"] => Mode::Goal,
        ["play", done, presses] => {
            Mode::Play(Play { done: counts(done)?, presses: presses.parse().ok()?, hint: None })
        }
        ["follow", done, presses, lower_bound, tried] => {
            let (done, presses, lower_bound) =
                (counts(done)?, counts(presses)?, lower_bound.parse().ok()?);
            let within_plan = done.iter().zip(&presses).all(|(done, all)| done <= all);
            if !within_plan
                || lower_bound > sum(&presses)
                || !puzzle.goal().is_met_by(&puzzle.after(&presses))
            {
                return None;
            }
            let follow = Follow {
                confirmed: sum(&done) > 1,
                done,
                tried: parse_list(tried)?,
                ..Follow::new(puzzle)
            };
            let solution_count = opened.plan().and_then(|plan| plan.solution_count.clone());
            let plan = Plan { presses, lower_bound, solution_count };
            let status = if plan.is_proven() { Status::Finished } else { Status::Open(None) };
            let mut resumed = opened.in_mode(Mode::Follow(follow));
            resumed.restore(Report { outcome: Outcome::Solved(plan), status });
            return Some(resumed);
        }
        _ => return None,
    };
    Some(opened.in_mode(mode))
}

fn list(counts: &[u8]) -> String {
    counts.iter().map(u8::to_string).collect::<Vec<_>>().join(",")
}

fn parse_list(word: &str) -> Option<Vec<u8>> {
    word.split_terminator(',').map(|count| u8::try_from(count.parse::<u32>().ok()?).ok()).collect()
}
