use proptest::prelude::*;
use solver_core::catalogue::{preset, presets};
use solver_core::format::link::{LinkError, decode, encode};
use solver_core::format::{ReadOptions, read_text, write_file};
use solver_core::{Goal, Grid, Kind, Look, Pattern, Puzzle};

use crate::any_puzzle::{any_puzzle, seeded};

fn row() -> Puzzle {
    let start = [0, 0, 0, 3, 3].map(Some).to_vec();
    preset("araumi-row").unwrap().puzzle().with_start(start).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_link_is_letters_and_digits_and_opens_as_its_puzzle(puzzle in any_puzzle()) {
        let link = encode(&puzzle);
        prop_assert!(link.strip_prefix("#/").unwrap().bytes().all(|c| c.is_ascii_alphanumeric()));
        prop_assert_eq!(decode(&link), Ok(puzzle));
    }
}

#[test]
fn any_changed_dropped_or_added_character_and_any_cut_is_damage() {
    for preset in presets() {
        let link = encode(&preset.puzzle());
        for at in 2..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            let mut broken = vec![format!("{before}{after}"), format!("{before}x{}", &link[at..])];
            broken.extend((at > 2).then(|| before.to_owned()));
            let others = ('0'..='9').chain('a'..='z').chain('A'..='Z').chain("-_.好".chars());
            broken.extend(others.map(|other| format!("{before}{other}{after}")));
            for text in broken.iter().filter(|&text| *text != link) {
                assert_eq!(decode(text), Err(LinkError::Damaged), "{text}");
            }
        }
    }
}

#[test]
fn what_chat_apps_add_is_ignored() {
    let blank = preset("araumi-row").unwrap().puzzle();
    let tails =
        ["?from=timeline&isappinstalled=0", "&nsukey=a", "。快来", "%E3%80%82", ").", "-", "/"];
    for head in ["", "https://example.org/lockstep/", "http://example.org/?from=groupmessage"] {
        for tail in tails {
            assert_eq!(decode(&format!("{head}{}{tail}", encode(&row()))), Ok(row()));
            assert_eq!(decode(&format!("{head}#/araumi-row{tail}")), Ok(blank.clone()));
            assert_eq!(decode(&format!("{head}#/{tail}")), Err(LinkError::Home));
        }
    }
}

#[test]
fn an_address_without_a_puzzle_is_home() {
    for address in ["", "#", "#/", "https://example.org/", "https://example.org/?a=1#"] {
        assert_eq!(decode(address), Err(LinkError::Home), "{address}");
    }
}

#[test]
fn a_rule_link_opens_its_preset_or_names_the_unknown_id() {
    for preset in presets() {
        assert_eq!(decode(&format!("#/{}", preset.id())), Ok(preset.puzzle()));
    }
    assert_eq!(decode("#/petal-row-9!"), Err(LinkError::UnknownRule { id: "petal-row-9".into() }));
}

#[test]
fn catalogue_links_fit_40_characters_with_any_goal() {
    for preset in presets() {
        let mut look = preset.puzzle().look().clone();
        look.ring_steps = (look.kind == Some(Kind::Rings)).then(|| vec![-4, 3, -1]);
        let puzzle = preset.puzzle().with_look(look).unwrap();
        let top = puzzle.states() as u8 - 1;
        let start = vec![Some(top); puzzle.piece_count()];
        let with_gap = [&[None], &start[1..]].concat();
        for goal in [Goal::Value(top), Goal::Same, Goal::Each(start.clone()), Goal::Each(with_gap)]
        {
            let puzzle = puzzle.clone().with_start(start.clone()).unwrap().with_goal(goal).unwrap();
            assert!(encode(&puzzle).len() <= 40, "{puzzle:?}");
        }
    }
}

#[test]
fn an_eight_by_eight_board_in_its_own_four_colours_fits_70_characters() {
    let mut look = Look::default();
    look.colours = Some(vec![[255; 3]; 4]);
    (look.kind, look.hidden, look.order_unknown) = (Some(Kind::Tiles), true, true);
    for pattern in Pattern::NAMED {
        let grid = Grid::new(8, 8, pattern.clone(), true).unwrap();
        let puzzle = Puzzle::on_grid(4, grid, vec![Some(3); 64], Goal::Value(3)).unwrap();
        assert!(encode(&puzzle.with_look(look.clone()).unwrap()).len() <= 70);
    }
}

#[test]
fn the_largest_puzzles_round_trip() {
    let grid = Grid::new(256, 256, Pattern::Plus, false).unwrap();
    let start = (0..1 << 16).map(|cell| Some((cell % 251) as u8)).collect();
    let moves = vec![Some((0..1024).collect()); 1024];
    for puzzle in [
        Puzzle::on_grid(256, grid, start, Goal::Same).unwrap(),
        Puzzle::listed(256, &moves, &[255; 1024], Goal::Same).unwrap(),
    ] {
        assert!(decode(&encode(&puzzle)) == Ok(puzzle));
    }
}

/// Players keep their links, so entries of this file are never changed or removed.
#[test]
fn every_stored_link_of_format_1_opens_as_its_puzzle() {
    let stored: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("format_1_links.json")).unwrap();
    assert!(stored.len() >= 16);
    for entry in stored {
        let opened = decode(entry["link"].as_str().unwrap()).unwrap();
        let expected = read_text(&entry["puzzle"].to_string(), &ReadOptions::default()).unwrap();
        // As files, which leave out only a link's unknown sections.
        assert_eq!(write_file(&opened), write_file(expected.puzzle()), "{}", entry["about"]);
    }
}
