use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::*;
use crate::state::shelf::{self, Store};

#[derive(Default)]
struct Memory {
    entries: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }
}

fn named(name: &str) -> Puzzle {
    shelf::named(&preset("araumi-row").unwrap().puzzle(), name)
}

fn names(store: &Memory) -> Vec<String> {
    shelf::load(store)
        .puzzles
        .iter()
        .map(|saved| saved.puzzle.look().name.clone().unwrap())
        .collect()
}

#[test]
fn two_tabs_saving_in_the_same_millisecond_both_keep_their_puzzle() {
    let store = Memory::default();
    assert!(shelf::keep(&store, &named("first"), 9) && shelf::keep(&store, &named("second"), 9));
    assert!(shelf::keep(&store, &named("first"), 20));
    assert_eq!(names(&store), ["second", "first"]);
}

#[test]
fn a_deleted_puzzle_comes_back_in_its_place() {
    let store = Memory::default();
    for (id, name) in [(1, "a"), (2, "b"), (3, "c")] {
        shelf::keep(&store, &named(name), id);
    }
    let middle = shelf::load(&store).puzzles.remove(1);
    shelf::delete(&store, middle.id);
    assert_eq!(names(&store), ["c", "a"]);
    shelf::keep(&store, &middle.puzzle, middle.id);
    assert_eq!(names(&store), ["c", "b", "a"]);
}

#[test]
fn a_full_store_says_so_and_loses_nothing() {
    let store = Memory::default();
    shelf::keep(&store, &named("kept"), 1);
    store.full.set(true);
    assert!(!shelf::keep(&store, &named("more"), 2));
    assert!(!shelf::rename(&store, &shelf::load(&store).puzzles[0], "longer name"));
    assert_eq!(names(&store), ["kept"]);
}

#[test]
fn damaged_and_newer_entries_are_counted_and_never_overwritten() {
    let store = Memory::default();
    store.set("lockstep.puzzle.1", "1 #/1broken");
    store.set("lockstep.puzzle.2", "2 from a later release");
    store.set("another.app", "its own");
    shelf::keep(&store, &named("new"), 1);
    assert_eq!((names(&store), shelf::load(&store).unreadable), (vec!["new".into()], 2));
    assert_eq!(store.keys().len(), 4);
}

#[test]
fn renaming_what_another_tab_deleted_saves_it_again() {
    let store = Memory::default();
    shelf::keep(&store, &named("old"), 1);
    let saved = shelf::load(&store).puzzles.remove(0);
    shelf::delete(&store, saved.id);
    assert!(shelf::rename(&store, &saved, " <b>新</b> "));
    assert_eq!(names(&store), ["<b>新</b>"]);
}

/// Every later release must read this entry of store format 1.
#[test]
fn an_entry_of_format_1_opens_whole() {
    let store = Memory::default();
    store.set("lockstep.puzzle.1798000000000", "1 #/1D8H2Dc5Oq5jEHB35PUByT3cBKcfOdq9S1Vk039yYXw");
    let desk = desk_of(Puzzle::clone(&shelf::load(&store).puzzles[0].puzzle));
    assert_eq!((names(&store), presses(&desk)), (vec!["荒海 door".into()], vec![3, 0, 1, 1, 3]));
}
