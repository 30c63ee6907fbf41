//! Chasing: the player's "choose the top row, clear downwards", for any rules.
//!
//! An equation with one open unknown, whose step is a unit mod k, fixes that
//! unknown. When there is none, the first open unknown is called free. What
//! remains is the leftover equations over the free unknowns.

use super::Equations;

/// Free unknowns chased at once: enough to fill vectors, and few enough that
/// the largest board needs 8 MB.
const BATCH: usize = 128;

/// An equation that fixes an unknown, given those fixed before it.
struct Link {
    piece: usize,
    unknown: usize,
    inverse_step: u8,
}

pub(super) struct Chase {
    links: Vec<Link>,
    pub(super) free: Vec<usize>,
    pub(super) leftover: Vec<usize>,
}

impl Chase {
    pub(super) fn new(equations: &Equations) -> Self {
        let Equations { ring, binding, by_piece, by_move } = equations;
        let inverses: Vec<_> = ring.values().map(|step| ring.divide(1, step)).collect();
        let mut open_terms: Vec<_> = by_piece.iter().map(Vec::len).collect();
        let mut is_open: Vec<_> = by_move.iter().map(|terms| !terms.is_empty()).collect();
        let mut is_leftover = binding.clone();
        let mut ready: Vec<_> = (0..by_piece.len()).filter(|&at| open_terms[at] == 1).collect();
        let (mut links, mut free) = (Vec::new(), Vec::new());
        let mut candidates = 0..by_move.len();
        loop {
            let unknown = if let Some(piece) = ready.pop() {
                let open = by_piece[piece].iter().find(|term| is_open[term.0 as usize]);
                let Some(&(unknown, step)) = open else { continue };
                let Some(inverse_step) = inverses[usize::from(step)] else { continue };
                is_leftover[piece] = false;
                links.push(Link { piece, unknown: unknown as usize, inverse_step });
                unknown as usize
            } else if let Some(unknown) = candidates.find(|&unknown| is_open[unknown]) {
                free.push(unknown);
                unknown
            } else {
                break;
            };
            is_open[unknown] = false;
            for &(piece, _) in &by_move[unknown] {
                open_terms[piece as usize] -= 1;
                if open_terms[piece as usize] == 1 {
                    ready.push(piece as usize);
                }
            }
        }
        let leftover = (0..by_piece.len()).filter(|&piece| is_leftover[piece]).collect();
        Self { links: in_waves(links, equations), free, leftover }
    }

    /// Every count, from those of the free unknowns.
    pub(super) fn complete(&self, equations: &Equations, free: &[u8], gaps: &[u8]) -> Vec<u8> {
        let ring = equations.ring;
        let mut counts = vec![0; equations.by_move.len()];
        for (&unknown, &count) in self.free.iter().zip(free) {
            counts[unknown] = count;
        }
        for link in &self.links {
            let turned = ring.weigh(&equations.by_piece[link.piece], &counts);
            let missing = ring.subtract(gaps[link.piece], turned);
            counts[link.unknown] = ring.multiply(missing, link.inverse_step);
        }
        counts
    }

    /// How far each leftover piece must still turn after chasing with no free presses.
    pub(super) fn remainder(&self, equations: &Equations, gaps: &[u8]) -> Vec<u8> {
        let counts = self.complete(equations, &[], gaps);
        let Equations { ring, by_piece, .. } = equations;
        let missing = |&at: &usize| ring.subtract(gaps[at], ring.weigh(&by_piece[at], &counts));
        self.leftover.iter().map(missing).collect()
    }

    /// For each leftover piece, what one press of each free unknown and the
    /// chase after it add to the piece.
    pub(super) fn matrix(&self, equations: &Equations) -> Vec<Vec<u8>> {
        let ring = equations.ring;
        let mut rows = vec![Vec::new(); self.leftover.len()];
        let mut column_of = vec![None; equations.by_move.len()];
        for (column, &unknown) in self.free.iter().enumerate() {
            column_of[unknown] = Some(column);
        }
        let width = self.free.len().min(BATCH);
        let mut counts = vec![0; column_of.len() * width];
        let mut sum = vec![0; width];
        for first in (0..self.free.len()).step_by(BATCH) {
            let add_up = |sum: &mut [u8], counts: &[u8], piece: usize, skipped: usize| {
                sum.fill(0);
                for &(unknown, step) in &equations.by_piece[piece] {
                    let unknown = unknown as usize;
                    if let Some(column) = column_of[unknown] {
                        if let Some(lane) = sum.get_mut(column.wrapping_sub(first)) {
                            *lane = ring.multiply_add(step, 1, *lane);
                        }
                    } else if unknown != skipped {
                        ring.add_multiple(sum, &counts[unknown * width..][..width], step);
                    }
                }
            };
            for link in &self.links {
                add_up(&mut sum, &counts, link.piece, link.unknown);
                let fixed = &mut counts[link.unknown * width..][..width];
                fixed.fill(0);
                ring.add_multiple(fixed, &sum, ring.negate(link.inverse_step));
            }
            for (row, &piece) in rows.iter_mut().zip(&self.leftover) {
                add_up(&mut sum, &counts, piece, usize::MAX);
                row.extend_from_slice(&sum[..width.min(self.free.len() - first)]);
            }
        }
        rows
    }

    /// Extends weights on the leftover pieces to all pieces, so that no chased
    /// move changes the weighted sum: the chase run backwards.
    pub(super) fn spread(&self, equations: &Equations, leftover: &[u8]) -> Vec<u8> {
        let ring = equations.ring;
        let mut weights = vec![0; equations.by_piece.len()];
        for (&piece, &weight) in self.leftover.iter().zip(leftover) {
            weights[piece] = weight;
        }
        for link in self.links.iter().rev() {
            let change = ring.weigh(&equations.by_move[link.unknown], &weights);
            weights[link.piece] = ring.multiply(change, ring.negate(link.inverse_step));
        }
        weights
    }
}

/// Puts each link as early as those it depends on allow. They are found along a
/// board's diagonals, and this turns them into rows, which lie together in memory.
fn in_waves(links: Vec<Link>, equations: &Equations) -> Vec<Link> {
    let mut waves: Vec<Vec<Link>> = Vec::new();
    let mut known_from = vec![0; equations.by_move.len()];
    for link in links {
        let terms = equations.by_piece[link.piece].iter();
        let wave = terms.fold(0, |wave, term| wave.max(known_from[term.0 as usize]));
        known_from[link.unknown] = wave + 1;
        if wave == waves.len() {
            waves.push(Vec::new());
        }
        waves[wave].push(link);
    }
    waves.into_iter().flatten().collect()
}
