//! The cards of the home screen, and the search over them.

use solver_core::catalogue::{Name, Preset, presets};
use solver_core::format::link;
use solver_core::{Goal, Pattern, Puzzle};

use super::board::Shape;
use super::drawing::Drawing;
use super::play;
use crate::text::{self, Language, Phrase};

pub struct Card {
    pub link: String,
    /// The puzzle in some scrambled state, to draw.
    pub picture: Puzzle,
    pub preset: Option<&'static Preset>,
    /// All that the card can be found by, in both languages.
    words: String,
}

/// The catalogue's puzzles, then the boards.
pub fn cards() -> Vec<Card> {
    let listed = presets().iter().filter(|preset| preset.variant_of().is_none());
    let listed =
        listed.map(|preset| Card::new(format!("#/{}", preset.id()), preset.puzzle(), Some(preset)));
    listed.chain(boards().map(|board| Card::new(link::encode(&board), board, None))).collect()
}

fn boards() -> impl Iterator<Item = Puzzle> {
    const TO_ZERO: [(usize, usize); 6] = [(5, 2), (5, 3), (3, 4), (4, 4), (6, 4), (8, 4)];
    const TO_ANY: [(usize, usize); 3] = [(3, 3), (4, 3), (3, 9)];
    let hexagon = Shape { pattern: Pattern::Hex, hexagon: true, ..Shape::plus(5, 2) };
    let to_zero =
        TO_ZERO.iter().map(|&(side, states)| Shape::plus(side, states).blank(Goal::Value(0)));
    let to_any = TO_ANY.iter().map(|&(side, states)| Shape::plus(side, states).blank(Goal::Same));
    to_zero.chain(to_any).chain([hexagon.blank(Goal::Value(0))]).flatten()
}

impl Card {
    fn new(link: String, puzzle: Puzzle, preset: Option<&'static Preset>) -> Self {
        let mut words = String::new();
        for language in [Language::English, Language::Chinese] {
            words += &text::title(language, &puzzle);
            words += language.say(keywords(&puzzle));
            for place in preset.map_or(&[][..], Preset::places) {
                words += language.name(*place);
            }
        }
        if let Some(preset) = preset {
            words += preset.id();
            if preset.id().starts_with("araumi") {
                words += &text::ARAUMI_WORDS.both(&[]).concat();
            }
        }
        let picture = play::scrambled(&puzzle, link.len() as u64).unwrap_or(puzzle);
        Self { link, picture, preset, words: folded(&words) }
    }

    /// Every word of the query occurs somewhere on the card.
    pub fn matches(&self, query: &str) -> bool {
        has_all(&self.words, query)
    }

    /// The card's places, those that the query names first.
    pub fn places(&self, query: &str) -> Vec<Name> {
        let places = self.preset.map_or(&[][..], Preset::places).iter().copied();
        let named =
            |place: &Name| has_all(&folded(&[place.english(), place.chinese()].concat()), query);
        places.clone().filter(named).chain(places.filter(|place| !named(place))).collect()
    }

    pub fn is_featured(&self) -> bool {
        self.preset.is_some_and(|preset| preset.id().starts_with("araumi"))
    }
}

/// Whether the query is after Watatsumi's magic square, another kind of puzzle.
pub fn asks_for_magic_square(query: &str) -> bool {
    let query = folded(query);
    let words = text::MAGIC_SQUARE_WORDS.both(&[]).join(" ");
    words.split(' ').any(|word| query.contains(word))
}

fn keywords(puzzle: &Puzzle) -> Phrase {
    match Drawing::of(puzzle) {
        Drawing::Facing => text::FACING_WORDS,
        Drawing::Petals => text::PETAL_WORDS,
        Drawing::Compass => text::COMPASS_WORDS,
        _ => text::BOARD_WORDS,
    }
}

/// Chinese is typed without spaces, so a run of it is looked up two
/// characters at a time, and most of the pairs must be found.
fn has_all(words: &str, query: &str) -> bool {
    query.split([' ', '\u{3000}']).map(folded).all(|word| {
        let characters: Vec<char> = word.chars().collect();
        let pairs = characters.windows(2).filter(|pair| words.contains(&String::from_iter(*pair)));
        words.contains(&word)
            || (!word.is_ascii() && characters.len() > 3 && 2 * pairs.count() >= characters.len())
    })
}

/// Lower case, without spaces or punctuation, and with one sign for "by".
fn folded(text: &str) -> String {
    let fold = |character: char| match character {
        '×' | '*' => Some('x'),
        '：' | '，' | '（' | '）' | '\u{3000}' => None,
        _ if character.is_ascii() && !character.is_ascii_alphanumeric() => None,
        _ => Some(character.to_ascii_lowercase()),
    };
    text.chars().filter_map(fold).collect()
}
