//! What the player asks for that needs the browser: storage, the clipboard,
//! files, the worker's chores and randomness.

use std::rc::Rc;

use lockstep_worker::{Reading, Request, Sentence};
use solver_core::Puzzle;
use solver_core::format::{MAX_INPUT_BYTES, link};

use crate::platform::files::{self, File, Incoming};
use crate::platform::storage::Device;
use crate::platform::{self, address, host, sharing};
use crate::root::{Message, Root};
use crate::state::desk::DeskAction;
use crate::state::shelf::{self, Saved};
use crate::state::{Action, Notice, Sheet, palette, place, within_page_limits};
use crate::text::{self, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Opens a link as a new history entry.
    Visit(String),
    Continue,
    Scramble,
    Read(Incoming),
    ReadToShelf(Vec<File>),
    /// The worker's reply to either; `text` is kept for the player to correct.
    WasRead {
        reading: Reading,
        text: Option<String>,
        to_shelf: bool,
    },
    Export(Rc<Puzzle>),
    Copy {
        title: Phrase,
        text: String,
    },
    Share,
    Download {
        file_name: String,
        text: String,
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
    let send = root.send.clone();
    match task {
        Task::Visit(link) => visit(root, link, None),
        Task::Continue => {
            let place = root.app.last_place.clone();
            let link = place.as_deref().and_then(place::link_of).unwrap_or_default().to_owned();
            visit(root, link, place);
        }
        Task::Scramble => {
            root.apply(Action::Choose(DeskAction::Scramble { seed: platform::random_seed() }))
        }
        Task::Read(incoming) => read(root, incoming, false),
        Task::ReadToShelf(files) => {
            files.into_iter().for_each(|file| read(root, Incoming::File(file), true))
        }
        Task::WasRead { reading, text, to_shelf } => was_read(root, reading, text, to_shelf),
        Task::Export(puzzle) => {
            let file_name = Some(format!("{}.json", text::title(root.app.language, &puzzle)));
            root.chores.ask(&Request::Write(link::encode(&puzzle)), move |text: Option<String>| {
                send.emit(match text {
                    Some(text) => Sheet::Text { title: text::EXPORT, text, file_name }.into(),
                    None => Notice::Problem(text::WORKER_FAILED.both(&[])).into(),
                });
            });
        }
        Task::Copy { title, text } => sharing::copy(text.clone(), move |copied| {
            send.emit(match copied {
                true => Notice::News(text::COPIED.both(&[])).into(),
                false => Sheet::Text { title, text, file_name: None }.into(),
            });
        }),
        Task::Share => {
            let Some(desk) = root.app.desk() else { return };
            let url = address::url_for(&link::encode(desk.puzzle()));
            let copy = Task::Copy { title: text::COPY_LINK, text: url.clone() };
            sharing::share(&text::title(root.app.language, desk.puzzle()), &url, move || {
                send.emit(copy.into())
            });
        }
        Task::Download { file_name, text } => drop(sharing::download(&file_name, &text)),
        Task::Save(replacing) => save(root, replacing),
        Task::Rename(saved) => {
            let renamed = shelf::rename(&Device, &saved, &root.app.typed);
            stored(root, renamed, None);
        }
        Task::Delete(saved) => {
            shelf::delete(&Device, saved.id);
            let title = text::title(root.app.language, &saved.puzzle);
            stored(root, true, Some(Notice::Removed(text::DELETED.both(&[&title]), saved)));
        }
        // If the store refuses, the offer to bring it back must stay.
        Task::Restore(saved) => {
            let restored = shelf::keep(&Device, &saved.puzzle, saved.id);
            stored(
                root,
                true,
                (!restored).then(|| Notice::Removed(text::NOT_SAVED.both(&[]), saved)),
            );
        }
        Task::Update => {
            root.address_bar.flush();
            host::apply_update();
        }
        Task::Install => host::install(),
    }
}

fn visit(root: &mut Root, link: String, place: Option<String>) {
    root.address_bar.push(&link, place.as_deref());
    root.open(link, place);
}

fn read(root: &Root, incoming: Incoming, to_shelf: bool) {
    let model = root.app.model_for_typed_rows();
    let (like, named_colours) = model
        .map(|model| (link::encode(&model), palette::name_indexes(&model)))
        .unwrap_or_default();
    let (send, chores) = (root.send.clone(), root.chores.clone());
    let text = match &incoming {
        Incoming::Text(text) => Some(text.clone()),
        Incoming::File(_) => None,
    };
    let parse = move |bytes: Result<Vec<u8>, Sentence>| {
        let finish =
            move |reading| send.emit(Message::from(Task::WasRead { reading, text, to_shelf }));
        match bytes {
            Err(problem) => finish((None, Some(problem))),
            Ok(bytes) => {
                let request = Request::Read { bytes, like, named_colours };
                chores
                    .ask(&request, |reading: Option<Reading>| finish(reading.unwrap_or_default()));
            }
        }
    };
    match incoming {
        Incoming::Text(text) => parse(Ok(text.into_bytes())),
        Incoming::File(file) if file.size() > MAX_INPUT_BYTES as f64 => {
            parse(Err(text::FILE_TOO_LARGE.both(&[&(MAX_INPUT_BYTES >> 20)])));
        }
        Incoming::File(file) => files::read_bytes(&file, |bytes| {
            parse(bytes.ok_or_else(|| text::FILE_UNREADABLE.both(&[])))
        }),
    }
}

fn was_read(root: &mut Root, (link, remark): Reading, text: Option<String>, to_shelf: bool) {
    let puzzle = match &link {
        Some(link) => link::decode(link)
            .map_err(|error| text::link_error(&error))
            .and_then(within_page_limits),
        None => Err(remark.clone().unwrap_or_else(|| text::WORKER_FAILED.both(&[]))),
    };
    match puzzle {
        Err(problem) if to_shelf => root.apply(Action::Notify(Some(Notice::Problem(problem)))),
        Err(problem) => root.apply(Action::ImportFailed { text, problem }),
        Ok(puzzle) if to_shelf => {
            let kept = shelf::keep(&Device, &puzzle, platform::now());
            // One file's failure must not vanish behind the next one's success.
            let notice = match root.app.notice.take() {
                Some(problem @ Notice::Problem(_)) => problem,
                _ => Notice::News(text::IMPORTED.both(&[&text::title(root.app.language, &puzzle)])),
            };
            stored(root, kept, Some(notice));
        }
        Ok(puzzle) => {
            match root.app.desk() {
                Some(_) => root.apply(Action::Choose(DeskAction::Replace(Rc::new(puzzle)))),
                None => visit(root, link.unwrap_or_default(), None),
            }
            root.apply(Action::Notify(remark.map(Notice::Problem)));
        }
    }
}

fn save(root: &mut Root, replacing: Option<Saved>) {
    let Some(desk) = root.app.desk() else { return };
    let puzzle = shelf::named(desk.puzzle(), &root.app.typed);
    let kept = shelf::keep(&Device, &puzzle, platform::now());
    let notice = match replacing.filter(|old| kept && *old.puzzle != puzzle) {
        Some(old) => {
            shelf::delete(&Device, old.id);
            Notice::Removed(text::REPLACED.both(&[&root.app.typed]), old)
        }
        None => Notice::News(text::SAVED.both(&[])),
    };
    root.apply(Action::Desk(DeskAction::Name(root.app.typed.clone())));
    stored(root, kept, Some(notice));
}

/// Shows how a write to the store went. After a failure the sheet stays open.
fn stored(root: &mut Root, succeeded: bool, notice: Option<Notice>) {
    root.load_store();
    if succeeded {
        root.apply(Action::Sheet(None));
    }
    root.apply(Action::Notify(if succeeded {
        notice
    } else {
        Some(Notice::Problem(text::NOT_SAVED.both(&[])))
    }));
}
