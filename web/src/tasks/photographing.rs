//! From a picture's file to a board.

use std::rc::Rc;

use lockstep_jobs::{PhotoRequest, Request};
use solver_core::format::link;

use super::{Task, ask};
use crate::platform::files::File;
use crate::platform::pictures::{self, MOST_MEGAPIXELS, Refusal};
use crate::root::Root;
use crate::state::desk::DeskAction;
use crate::state::photo::Photo;
use crate::state::{Action, Notice, Sheet, palette};
use crate::text;

pub fn decode(root: &mut Root, file: &File) {
    root.apply(Action::Sheet(None));
    root.notify(Some(Notice::News(text::READING_PHOTO.both(&[]))));
    root.chores.start();
    let send = root.send.clone();
    pictures::decode(file, move |pixels| {
        send.emit(match pixels {
            Ok(pixels) => Task::Reread(Photo::new(pixels)).into(),
            Err(Refusal::NoPicture) => Notice::Problem(text::NO_PICTURE.both(&[])).into(),
            Err(Refusal::TooLarge { width, height }) => {
                Notice::Problem(text::PICTURE_TOO_LARGE.both(&[&width, &height, &MOST_MEGAPIXELS]))
                    .into()
            }
        });
    });
}

pub fn read(root: &mut Root, photo: Photo) {
    if let Some(Sheet::Photo(shown)) = &mut root.app.sheet {
        shown.clone_from(&photo);
    }
    let open = root.app.desk().map(|desk| desk.puzzle());
    let [rows, cols, colours] = photo.counts.map(|count| count as u32);
    let request = PhotoRequest {
        width: photo.pixels.width,
        height: photo.pixels.height,
        rgba: photo.pixels.rgba.clone(),
        corners: photo.corners.clone(),
        rows,
        cols,
        colours,
        like: open.map(|puzzle| link::encode(puzzle)).unwrap_or_default(),
        palette: open
            .and_then(|puzzle| puzzle.look().colours.clone())
            .unwrap_or_else(|| palette::standard(4))
            .concat(),
    };
    ask(
        root,
        &Request::Photo(request),
        Box::new(move |reply| {
            match reply.photographed() {
                Some((link, corners, doubtful)) => {
                    Task::WasPhotographed(Photo { corners, doubtful, ..photo }, Some(link))
                }
                None => Task::WasPhotographed(photo, None),
            }
            .into()
        }),
    );
}

/// The corners that the player placed stay in the open sheet as they are, so
/// that the next reading starts from them and not from a corrected guess.
pub fn receive(root: &mut Root, photo: Photo, link: Option<String>) {
    let Some((puzzle, link)) = link.and_then(|link| Some((link::decode(&link).ok()?, link))) else {
        let problem = if photo.corners.is_empty() { text::NO_BOARD } else { text::BAD_CORNERS };
        root.apply(Action::Sheet(Some(Sheet::Photo(photo.with_corners()))));
        return root.notify(Some(Notice::Problem(problem.both(&[]))));
    };
    if root.app.desk().is_none() {
        let sheet = root.app.sheet.take();
        root.visit(link, None);
        root.app.sheet = sheet;
    }
    root.apply(Action::Desk(DeskAction::Replace(Rc::new(puzzle), Some(photo))));
}
