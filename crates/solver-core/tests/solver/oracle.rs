//! Judges answers from the definitions alone, with none of the solver's algebra.

use std::collections::{HashSet, VecDeque};

use solver_core::{Answer, Goal, Puzzle, Search, Solution};

type State = Vec<Option<u8>>;

/// Every state that the known moves reach, with the fewest presses to it, nearest first.
pub fn reachable(puzzle: &Puzzle) -> Vec<(State, u32)> {
    let effects: Vec<_> = (0..puzzle.move_count()).filter_map(|at| puzzle.effect(at)).collect();
    let mut seen = HashSet::from([puzzle.start().to_vec()]);
    let mut queue = VecDeque::from([(puzzle.start().to_vec(), 0)]);
    let mut found = Vec::new();
    while let Some((state, presses)) = queue.pop_front() {
        for effect in &effects {
            let mut next = state.clone();
            for &(piece, step) in effect {
                let turn = |value| ((u16::from(value) + u16::from(step)) % puzzle.states()) as u8;
                next[piece] = next[piece].map(turn);
            }
            if seen.insert(next.clone()) {
                queue.push_back((next, presses + 1));
            }
        }
        found.push((state, presses));
    }
    found
}

/// The fewest presses, by breadth-first search.
pub fn fewest(puzzle: &Puzzle) -> Option<u32> {
    let mut states = reachable(puzzle).into_iter();
    states.find(|(state, _)| puzzle.goal().is_met_by(state)).map(|(_, presses)| presses)
}

pub fn finish(puzzle: &Puzzle, slice: u64) -> Answer {
    let mut search = Search::new(puzzle);
    while !search.is_finished() {
        search.advance(slice);
    }
    search.answer()
}

/// The solution in an answer, once it is seen to reach the goal as it says.
#[track_caller]
pub fn checked_solution(puzzle: &Puzzle, answer: Answer) -> Solution {
    let Answer::Solved(solution) = answer else { panic!("expected a solution: {answer:?}") };
    let presses = solution.presses();
    assert_eq!(presses.len(), puzzle.move_count());
    for (index, &count) in presses.iter().enumerate() {
        assert!(u16::from(count) < puzzle.states());
        assert!(count == 0 || puzzle.effect(index).is_some_and(|effect| !effect.is_empty()));
    }
    assert_eq!(solution.total(), presses.iter().copied().map(u32::from).sum::<u32>());
    assert_eq!(solution.end(), puzzle.after(presses));
    assert!(puzzle.goal().is_met_by(solution.end()));
    assert!(solution.lower_bound() <= solution.total());
    assert_eq!(solution.is_proven(), solution.lower_bound() == solution.total());
    solution
}

/// The witness in an answer, once it is seen to prove the puzzle unsolvable.
#[track_caller]
pub fn checked_witness(puzzle: &Puzzle, answer: Answer) -> Vec<u8> {
    let Answer::Unsolvable { witness } = answer else { panic!("expected a witness: {answer:?}") };
    assert_eq!(witness.len(), puzzle.piece_count());
    let weigh = |values: Vec<(usize, u8)>| {
        let terms = values.iter().map(|&(at, value)| u64::from(witness[at]) * u64::from(value));
        terms.sum::<u64>() % u64::from(puzzle.states())
    };
    let weigh_state = |state: &[Option<u8>]| {
        assert!(state.iter().zip(&witness).all(|(value, &weight)| value.is_some() || weight == 0));
        weigh(state.iter().map(|value| value.unwrap_or(0)).enumerate().collect())
    };
    for index in 0..puzzle.move_count() {
        assert_eq!(weigh(puzzle.effect(index).unwrap()), 0, "move {index} changes the sum");
    }
    let all = |value| vec![Some(value); witness.len()];
    let goal = match puzzle.goal() {
        Goal::Value(value) => all(*value),
        Goal::Each(wanted) => wanted.clone(),
        _ => {
            assert_eq!(weigh_state(&all(1)), 0, "the common value changes the sum");
            all(0)
        }
    };
    assert_ne!(weigh_state(puzzle.start()), weigh_state(&goal));
    witness
}

/// A random start among those that lead back to the present one.
pub fn shuffled(puzzle: Puzzle, seed: u64) -> Puzzle {
    let mut random = fastrand::Rng::with_seed(seed);
    let presses = (0..puzzle.move_count()).map(|_| random.u16(..puzzle.states()) as u8);
    let start = puzzle.after(&presses.collect::<Vec<_>>());
    puzzle.with_start(start).unwrap()
}
