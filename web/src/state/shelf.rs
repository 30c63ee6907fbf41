//! The puzzles saved on this device.
//!
//! Each has a key of its own, `lockstep.puzzle.ID`, and the value `1 LINK`.
//! So a write touches no other puzzle: a second tab, a full store or one
//! damaged entry cannot cost the rest.

use std::rc::Rc;

use solver_core::Puzzle;
use solver_core::format::link;

const KEY_PREFIX: &str = "lockstep.puzzle.";
const VERSION_PREFIX: &str = "1 ";

/// Browser storage, or a stand-in.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the value was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    /// The time of saving in milliseconds, raised until it was free.
    pub id: u64,
    pub puzzle: Rc<Puzzle>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Shelf {
    /// The newest first.
    pub puzzles: Vec<Saved>,
    /// Entries that are damaged or from a later release. They are left alone.
    pub unreadable: usize,
}

pub fn load(store: &dyn Store) -> Shelf {
    let mut shelf = Shelf::default();
    for key in store.keys() {
        let Some(id) = key.strip_prefix(KEY_PREFIX) else { continue };
        match id.parse().ok().and_then(|id| read(store, id)) {
            Some(saved) => {
                let newer = shelf.puzzles.partition_point(|other| other.id > saved.id);
                shelf.puzzles.insert(newer, saved);
            }
            None => shelf.unreadable += 1,
        }
    }
    shelf
}

/// Saves under the first free ID from `id` on, unless the very same puzzle is
/// saved already. Says whether it is now in the store.
pub fn keep(store: &dyn Store, puzzle: &Puzzle, mut id: u64) -> bool {
    if load(store).puzzles.iter().any(|saved| *saved.puzzle == *puzzle) {
        return true;
    }
    while store.get(&key(id)).is_some() {
        id += 1;
    }
    write(store, id, puzzle)
}

/// A puzzle that another tab has deleted meanwhile is saved again.
pub fn rename(store: &dyn Store, saved: &Saved, name: &str) -> bool {
    match read(store, saved.id) {
        Some(stored) => write(store, saved.id, &named(&stored.puzzle, name)),
        None => keep(store, &named(&saved.puzzle, name), saved.id),
    }
}

pub fn delete(store: &dyn Store, id: u64) {
    store.remove(&key(id));
}

/// A blank name is no name.
pub fn named(puzzle: &Puzzle, name: &str) -> Puzzle {
    let mut look = puzzle.look().clone();
    look.name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    puzzle.clone().with_look(look).unwrap_or_else(|_| puzzle.clone())
}

fn key(id: u64) -> String {
    format!("{KEY_PREFIX}{id}")
}

fn read(store: &dyn Store, id: u64) -> Option<Saved> {
    let puzzle = link::decode(store.get(&key(id))?.strip_prefix(VERSION_PREFIX)?).ok()?;
    Some(Saved { id, puzzle: Rc::new(puzzle) })
}

fn write(store: &dyn Store, id: u64, puzzle: &Puzzle) -> bool {
    store.set(&key(id), &format!("{VERSION_PREFIX}{}", link::encode(puzzle)))
}
