use std::io::{self, Write};

use solver_core::{Goal, Puzzle, Solution};

use super::pieces::{columns, counted, move_name, write_board};

pub fn write(out: &mut dyn Write, puzzle: &Puzzle, solution: &Solution) -> io::Result<()> {
    if solution.total() == 0 {
        return writeln!(out, "Already solved: 0 presses.");
    }
    write_presses(out, puzzle, solution.presses())?;
    writeln!(out, "\n{}", verdict(solution))?;
    if let (Goal::Same, Some(value)) = (puzzle.goal(), solution.end().iter().flatten().next()) {
        writeln!(out, "All end at {value}.")?;
    }
    match solution.solution_count() {
        Some([]) => writeln!(out, "This is the only solution."),
        Some(powers) => writeln!(out, "There are {} solutions.", product(powers)),
        None => writeln!(out, "Moves that are not yet known were left unpressed."),
    }
}

pub fn verdict(solution: &Solution) -> String {
    let presses = counted(solution.total() as usize, "press", "presses");
    if solution.is_proven() {
        format!("{presses}, proven the fewest.")
    } else {
        format!("{presses}, unproven: any solution needs at least {}.", solution.lower_bound())
    }
}

fn write_presses(out: &mut dyn Write, puzzle: &Puzzle, presses: &[u8]) -> io::Result<()> {
    let each_tile_is_its_move = presses.len() == puzzle.piece_count()
        && (0..presses.len()).all(|index| puzzle.struck_on(index) == Some(index));
    if let Some(cols) = columns(puzzle).filter(|_| each_tile_is_its_move) {
        writeln!(out, "Press each tile this often, in any order:")?;
        return write_board(out, puzzle, cols, presses);
    }
    writeln!(out, "Press, in any order:")?;
    for (index, &count) in presses.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let times = counted(count.into(), "time", "times");
        writeln!(out, "  {}: {times}", move_name(puzzle, index))?;
    }
    Ok(())
}

/// In full up to about four billion, and as powers beyond.
fn product(powers: &[(u16, u32)]) -> String {
    let in_full = powers.iter().try_fold(1_u32, |product, &(prime, exponent)| {
        product.checked_mul(u32::from(prime).checked_pow(exponent)?)
    });
    let power = |(prime, exponent): &(u16, u32)| format!("{prime}^{exponent}");
    match in_full {
        Some(number) => number.to_string(),
        None => powers.iter().map(power).collect::<Vec<_>>().join(" × "),
    }
}
