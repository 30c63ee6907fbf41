//! Changes to the saved puzzles, and what the player is told of them.

use solver_core::Puzzle;

use crate::platform::now;
use crate::platform::storage::Device;
use crate::root::Root;
use crate::state::desk::DeskAction;
use crate::state::shelf::{self, Saved};
use crate::state::{Action, Notice};
use crate::text;

pub fn save(root: &mut Root, replacing: Option<Saved>) {
    root.apply(Action::Desk(DeskAction::Name(root.app.name.clone())));
    let Some(puzzle) = root.app.desk().map(|desk| desk.puzzle().clone()) else { return };
    let kept = shelf::keep(&Device, &puzzle, now());
    let notice = match replacing.filter(|old| kept && old.puzzle != puzzle) {
        Some(old) => {
            shelf::delete(&Device, old.id);
            Notice::Removed(text::REPLACED.both(&[&root.app.name]), old)
        }
        None => Notice::News(text::SAVED.both(&[])),
    };
    report(root, kept, Some(notice));
}

pub fn import(root: &mut Root, puzzle: &Puzzle) {
    // One file's failure must not vanish behind the next one's success.
    let notice = match root.app.notice.take() {
        Some(problem @ Notice::Problem(_)) => problem,
        _ => Notice::News(text::IMPORTED.both(&[&text::title(root.app.language, puzzle)])),
    };
    report(root, shelf::keep(&Device, puzzle, now()), Some(notice));
}

pub fn rename(root: &mut Root, saved: &Saved) {
    report(root, shelf::rename(&Device, saved, &root.app.name), None);
}

pub fn delete(root: &mut Root, saved: Saved) {
    shelf::delete(&Device, saved.id);
    let title = text::title(root.app.language, &saved.puzzle);
    report(root, true, Some(Notice::Removed(text::DELETED.both(&[&title]), saved)));
}

/// If the store refuses, the offer to bring the puzzle back stays.
pub fn restore(root: &mut Root, saved: Saved) {
    let restored = shelf::keep(&Device, &saved.puzzle, saved.id);
    report(root, true, (!restored).then(|| Notice::Removed(text::NOT_SAVED.both(&[]), saved)));
}

/// After a failure the sheet stays open, with the name as typed.
fn report(root: &mut Root, succeeded: bool, notice: Option<Notice>) {
    root.load_store();
    if succeeded {
        root.apply(Action::Sheet(None));
    }
    root.notify(if succeeded { notice } else { Some(Notice::Problem(text::NOT_SAVED.both(&[]))) });
}
