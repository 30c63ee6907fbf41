//! All that the page knows, and how each action changes it. Plain Rust: no
//! browser, no clock and no randomness.

pub mod board;
pub mod compass;
pub mod desk;
pub mod drawing;
pub mod entry;
pub mod follow;
pub mod gallery;
pub mod lookalikes;
mod overlay;
pub mod palette;
pub mod photo;
pub mod place;
pub mod play;
pub mod position;
pub mod rulebook;
pub mod scene;
pub mod shelf;
pub mod teach;
pub mod tie;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use lockstep_jobs::{Report, Sentence};
use solver_core::format::link::{self, LinkError};
use solver_core::{Goal, Puzzle};

use crate::text::{self, Language};
use board::Shape;
use desk::{Desk, DeskAction};
use drawing::Drawing;
pub use overlay::{Notice, QrCode, Sheet};
use position::Position;
use shelf::Shelf;

/// More dials or buttons than this make no usable screen.
const MOST_LISTED: usize = 64;
const LONGEST_EDITABLE: usize = 100_000;

pub enum Screen {
    Home,
    Desk(Box<Desk>),
    /// A link that opens nothing, and why.
    Broken(Sentence),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn name(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }

    pub fn from_name(name: &str) -> Self {
        Self::ALL.into_iter().find(|theme| theme.name() == name).unwrap_or(Self::System)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The address changed; `place` is what its history entry holds.
    Open {
        address: String,
        place: Option<String>,
    },
    Desk(DeskAction),
    /// A choice made in a sheet, which also closes it.
    Choose(DeskAction),
    Searched(Rc<Puzzle>, Report),
    Sheet(Option<Sheet>),
    Type(String),
    Name(String),
    Query(String),
    QrCode(QrCode),
    /// Pasted text was no puzzle; the player gets it back to correct.
    ImportFailed {
        text: Option<String>,
        problem: Sentence,
    },
    Notify(Option<Notice>),
    OfflineReady(bool),
    NewsIsOld,
    DeclineUpdate,
    Language(Language),
    Theme(Theme),
}

pub struct App {
    pub language: Language,
    pub theme: Theme,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    /// The text of the import sheet, kept until it has been read.
    pub typed: String,
    pub name: String,
    pub query: String,
    pub notice: Option<Notice>,
    pub says_offline_ready: bool,
    pub declined_update: bool,
    pub shelf: Shelf,
    /// Where "continue" leads.
    pub last_place: Option<String>,
}

impl App {
    pub fn new(language: Language, theme: Theme) -> Self {
        Self {
            language,
            theme,
            screen: Screen::Home,
            sheet: None,
            typed: String::new(),
            name: String::new(),
            query: String::new(),
            notice: None,
            says_offline_ready: false,
            declined_update: false,
            shelf: Shelf::default(),
            last_place: None,
        }
    }

    pub fn desk(&self) -> Option<&Desk> {
        match &self.screen {
            Screen::Desk(desk) => Some(desk),
            _ => None,
        }
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Open { address, place } => {
                self.screen = open(&address, place.as_deref());
                (self.sheet, self.notice) = (None, None);
            }
            Action::Desk(action) => {
                if let Screen::Desk(desk) = &mut self.screen {
                    let remark =
                        desk.remark_on(&action).map(|remark| Notice::News(remark.both(&[])));
                    self.notice = desk.apply(action).err().map(Notice::Problem).or(remark);
                }
            }
            Action::Choose(action) => {
                self.sheet = None;
                self.apply(Action::Desk(action));
            }
            Action::Searched(puzzle, report) => {
                if let Screen::Desk(desk) = &mut self.screen {
                    desk.receive(&puzzle, report);
                }
            }
            // The dialog reports closing even when the page closed it.
            Action::Sheet(None) if self.sheet.is_none() => {}
            Action::Sheet(sheet) => self.show(sheet),
            Action::Type(typed) => self.typed = typed,
            Action::Name(name) => self.name = name,
            Action::QrCode(drawn) => {
                if let Some(Sheet::Share(qr_code)) = &mut self.sheet {
                    *qr_code = drawn;
                }
            }
            Action::Query(query) => self.query = query,
            Action::ImportFailed { text, problem } => {
                self.show(Some(self.import_sheet()));
                // A text field as large as the limit on input would hang the page.
                if let Some(text) = text.filter(|text| text.len() <= LONGEST_EDITABLE) {
                    self.typed = text;
                }
                self.notice = Some(Notice::Problem(problem));
            }
            Action::Notify(notice) => self.notice = notice,
            Action::OfflineReady(says) => self.says_offline_ready = says,
            Action::NewsIsOld => {
                self.notice.take_if(|notice| matches!(notice, Notice::News(_)));
                self.says_offline_ready = false;
            }
            Action::DeclineUpdate => self.declined_update = true,
            Action::Language(language) => self.language = language,
            Action::Theme(theme) => self.theme = theme,
        }
    }

    /// The open import sheet, or one with the open board's number of colours.
    pub fn import_sheet(&self) -> Sheet {
        match (&self.sheet, self.desk()) {
            (Some(open @ Sheet::Import { .. }), _) => open.clone(),
            (_, Some(desk)) => Sheet::Import { states: Some(desk.puzzle().states().into()) },
            (_, None) => Sheet::Import { states: None },
        }
    }

    /// Why the text in the import sheet was refused.
    pub fn import_problem(&self) -> Option<&Sentence> {
        match (&self.sheet, &self.notice) {
            (Some(Sheet::Import { .. }), Some(Notice::Problem(problem))) => Some(problem),
            _ => None,
        }
    }

    /// The puzzle whose rules typed rows take: the open cubes, or a board like
    /// the open one. `None` until the number of colours is given, since that
    /// is never guessed.
    pub fn model_for_typed_rows(&self) -> Option<Puzzle> {
        let Sheet::Import { states: Some(states) } = self.import_sheet() else { return None };
        let open = self.desk().map(Desk::puzzle);
        match open.map(|puzzle| (puzzle, Shape::of(puzzle))) {
            Some((board, Some(shape))) => Shape { states, ..shape }.applied_to(board).ok(),
            Some((cubes, None)) if !Drawing::of(cubes).is_tiles() => Some(Puzzle::clone(cubes)),
            _ => Shape::plus(1, states).blank(Goal::Value(0)).ok(),
        }
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        let named = match &sheet {
            Some(Sheet::Save) => self.desk().map(Desk::puzzle),
            Some(Sheet::Rename(saved)) => Some(&saved.puzzle),
            _ => None,
        };
        if let Some(puzzle) = named {
            self.name = text::title(self.language, puzzle);
        }
        (self.sheet, self.notice) = (sheet, None);
    }
}

fn open(address: &str, place: Option<&str>) -> Screen {
    let puzzle = match link::decode(address) {
        Err(LinkError::Home) => return Screen::Home,
        decoded => decoded.map_err(|error| text::link_error(&error)).and_then(within_page_limits),
    };
    match puzzle.map(Position::opened) {
        Ok(opened) => {
            let resumed = place.and_then(|place| place::resume(&opened, place));
            Screen::Desk(Box::new(Desk::new(resumed.unwrap_or(opened))))
        }
        Err(problem) => Screen::Broken(problem),
    }
}

pub fn within_page_limits(puzzle: Puzzle) -> Result<Puzzle, Sentence> {
    let (moves, pieces) = (puzzle.move_count(), puzzle.piece_count());
    match puzzle.grid().map(|grid| (grid.rows(), grid.cols())) {
        Some((rows, cols)) if rows.max(cols) > board::LONGEST_SIDE => {
            Err(text::PAST_PAGE_GRID.both(&[&rows, &cols, &board::LONGEST_SIDE]))
        }
        None if moves.max(pieces) > MOST_LISTED && !Drawing::of(&puzzle).is_tiles() => {
            Err(text::PAST_PAGE_LISTED.both(&[&moves, &pieces, &MOST_LISTED]))
        }
        _ => Ok(puzzle),
    }
}
