//! Pasted text and opened files, which the worker parses.

use std::rc::Rc;

use lockstep_jobs::{Reading, Request, Sentence};
use solver_core::format::{MAX_INPUT_BYTES, link};

use super::{Task, keeping};
use crate::platform::files::{self, Incoming};
use crate::root::Root;
use crate::state::desk::DeskAction;
use crate::state::{Action, Notice, palette, within_page_limits};
use crate::text;

pub fn read(root: &Root, incoming: Incoming, to_shelf: bool) {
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
        let finish = move |reading| send.emit(Task::WasRead { reading, text, to_shelf }.into());
        match bytes {
            Err(problem) => finish((None, Some(problem))),
            Ok(bytes) => chores.ask(
                &Request::Read { bytes, like, named_colours },
                Box::new(|reply| finish(reply.map(|reply| reply.reading()).unwrap_or_default())),
            ),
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

pub fn receive(root: &mut Root, (link, remark): Reading, text: Option<String>, to_shelf: bool) {
    let puzzle = match &link {
        Some(link) => link::decode(link)
            .map_err(|error| text::link_error(&error))
            .and_then(within_page_limits),
        None => Err(remark.clone().unwrap_or_else(|| text::WORKER_FAILED.both(&[]))),
    };
    match puzzle {
        Err(problem) if to_shelf => root.notify(Some(Notice::Problem(problem))),
        Err(problem) => root.apply(Action::ImportFailed { text, problem }),
        Ok(puzzle) if to_shelf => keeping::import(root, &puzzle),
        Ok(puzzle) => {
            root.app.typed.clear();
            match root.app.desk() {
                Some(_) => root.apply(Action::Choose(DeskAction::Replace(Rc::new(puzzle), None))),
                None => root.visit(link.unwrap_or_default(), None),
            }
            root.notify(remark.map(Notice::Problem));
        }
    }
}
