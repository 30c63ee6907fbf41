//! What the player asks for that needs the browser: storage, the clipboard,
//! files, the worker's chores and randomness.

mod importing;
mod keeping;
mod photographing;
mod publishing;

use std::rc::Rc;

use lockstep_jobs::{Reading, Request, Wire};
use solver_core::Puzzle;
use solver_core::format::link;

use crate::platform::files::{File, Incoming};
use crate::platform::{self, host, sharing};
use crate::root::{Message, Root};
use crate::state::desk::DeskAction;
use crate::state::photo::Photo;
use crate::state::position::Lesson;
use crate::state::shelf::Saved;
use crate::state::{Action, Notice, place, play};
use crate::text::{self, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Opens a link as a new history entry.
    Visit(String),
    Continue,
    Scramble,
    Lesson {
        mirror: bool,
        /// The page to open it at.
        index: usize,
    },
    Read(Incoming),
    ReadToShelf(Vec<File>),
    /// The worker's reply to either; `text` is kept for the player to correct.
    WasRead {
        reading: Reading,
        text: Option<String>,
        to_shelf: bool,
    },
    Photograph(File),
    Reread(Photo),
    /// The worker's reply: the board's link, if it found one.
    WasPhotographed(Photo, Option<String>),
    OpenShare,
    Share,
    DrawPoster,
    Export(Rc<Puzzle>),
    Copy {
        title: Phrase,
        text: String,
    },
    Download {
        file_name: String,
        url: String,
    },
    /// Saves the open puzzle under the typed name, in place of this one.
    Save(Option<Saved>),
    Rename(Saved),
    Delete(Saved),
    Restore(Saved),
    Update,
    Install,
}

pub fn perform(root: &mut Root, task: Task) {
    match task {
        Task::Visit(link) => root.visit(link, None),
        Task::Continue => {
            let place = root.app.last_place.clone();
            let link = place.as_deref().and_then(place::link_of).unwrap_or_default().to_owned();
            root.visit(link, place);
        }
        Task::Scramble => scramble(root),
        Task::Lesson { mirror, index } => ask_for_lesson(root, mirror, index),
        Task::Read(Incoming::File(file)) if file.type_().starts_with("image/") => {
            photographing::decode(root, &file)
        }
        Task::Read(incoming) => importing::read(root, incoming, false),
        Task::ReadToShelf(files) => {
            files.into_iter().for_each(|file| importing::read(root, Incoming::File(file), true))
        }
        Task::WasRead { reading, text, to_shelf } => {
            importing::receive(root, reading, text, to_shelf)
        }
        Task::Photograph(file) => photographing::decode(root, &file),
        Task::Reread(photo) => photographing::read(root, photo),
        Task::WasPhotographed(photo, link) => photographing::receive(root, photo, link),
        Task::OpenShare => publishing::open_sheet(root),
        Task::Share => publishing::share(root),
        Task::DrawPoster => publishing::draw_poster(root),
        Task::Export(puzzle) => publishing::export(root, &puzzle),
        Task::Copy { title, text } => publishing::copy(root, title, text),
        Task::Download { file_name, url } => sharing::download(&file_name, &url),
        Task::Save(replacing) => keeping::save(root, replacing),
        Task::Rename(saved) => keeping::rename(root, &saved),
        Task::Delete(saved) => keeping::delete(root, saved),
        Task::Restore(saved) => keeping::restore(root, saved),
        Task::Update => {
            root.address_bar.flush();
            host::apply_update();
        }
        Task::Install => host::install(),
    }
}

/// Sends the message that `then` makes of the reply, or says that none came.
fn ask(root: &Root, request: &Request, then: Box<dyn FnOnce(Wire) -> Message>) {
    let send = root.send.clone();
    root.chores
        .ask(request, Box::new(move |reply| send.emit(reply.map_or_else(worker_failed, then))));
}

fn worker_failed() -> Message {
    Notice::Problem(text::WORKER_FAILED.both(&[])).into()
}

/// A first game is a new history entry, so that Back returns to the board
/// that the player entered.
fn scramble(root: &mut Root) {
    let Some(puzzle) = root.app.desk().map(|desk| desk.puzzle().clone()) else { return };
    match play::scrambled(&puzzle, platform::random_seed()) {
        Some(board) if puzzle.look().hidden => {
            root.apply(Action::Desk(DeskAction::Replace(board.into(), None)))
        }
        Some(board) => root.visit(link::encode(&board), None),
        None => root.notify(Some(Notice::Problem(text::CANNOT_SCRAMBLE.both(&[])))),
    }
}

fn ask_for_lesson(root: &Root, mirror: bool, index: usize) {
    let Some((desk, plan)) = root.app.desk().and_then(|desk| Some((desk, desk.now().plan()?)))
    else {
        return;
    };
    let puzzle = desk.puzzle().clone();
    let request = Request::Lesson {
        link: link::encode(&puzzle),
        presses: plan.presses.clone(),
        lower_bound: plan.lower_bound,
        mirror,
    };
    ask(
        root,
        &request,
        Box::new(move |reply| {
            DeskAction::Lesson(puzzle, Lesson { pages: reply.lesson().into(), index, mirror })
                .into()
        }),
    );
}
