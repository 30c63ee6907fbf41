//! Getting a puzzle or its answer out of the page.

use lockstep_jobs::{Figure, Poster, Request, Wire};
use solver_core::Puzzle;
use solver_core::format::link;

use super::{Task, ask, worker_failed};
use crate::platform::{address, pictures, sharing};
use crate::root::Root;
use crate::state::drawing::{self, Drawing};
use crate::state::{Action, Notice, QrCode, Sheet, palette};
use crate::text::{self, Names, Phrase, Summary};

fn url(root: &Root) -> String {
    address::url_for(&root.app.desk().map(|desk| link::encode(desk.puzzle())).unwrap_or_default())
}

pub fn open_sheet(root: &mut Root) {
    root.apply(Action::Sheet(Some(Sheet::Share(QrCode::Pending))));
    let send = root.send.clone();
    root.chores.ask(
        &Request::QrCode(url(root)),
        Box::new(move |reply| {
            let qr_code = match reply.map(|reply| reply.text()) {
                None => QrCode::Missing(text::WORKER_FAILED),
                Some(svg) if svg.is_empty() => QrCode::Missing(text::TOO_LONG_FOR_QR),
                Some(svg) => QrCode::Drawn(pictures::svg_url(&svg)),
            };
            send.emit(Action::QrCode(qr_code).into());
        }),
    );
}

pub fn share(root: &Root) {
    let Some(desk) = root.app.desk() else { return };
    let (send, copy) = (root.send.clone(), Task::Copy { title: text::COPY_LINK, text: url(root) });
    sharing::share(&text::title(root.app.language, desk.puzzle()), &url(root), move || {
        send.emit(copy.into())
    });
}

pub fn copy(root: &Root, title: Phrase, text: String) {
    let send = root.send.clone();
    sharing::copy(text.clone(), move |copied| {
        send.emit(match copied {
            true => Notice::News(text::COPIED.both(&[])).into(),
            false => Sheet::Text { title, text, file_name: None }.into(),
        });
    });
}

pub fn export(root: &Root, puzzle: &Puzzle) {
    let file_name = Some(format!("{}.json", text::title(root.app.language, puzzle)));
    let show = move |reply: Wire| {
        Sheet::Text { title: text::EXPORT, text: reply.text(), file_name }.into()
    };
    ask(root, &Request::Write(link::encode(puzzle)), Box::new(show));
}

pub fn draw_poster(root: &Root) {
    let Some((puzzle, plan)) =
        root.app.desk().and_then(|desk| Some((desk.puzzle(), desk.now().plan()?)))
    else {
        return;
    };
    let names = &Names::new(root.app.language, puzzle);
    let mut poster = Poster {
        url: url(root),
        presses: plan.presses.clone(),
        figure: match names.drawing {
            Drawing::Facing => Figure::Facing,
            Drawing::Petals => Figure::Petals,
            Drawing::Tiles { .. } => Figure::Tile,
            _ => Figure::Dial,
        },
        spots: Vec::new(),
        colours: Vec::new(),
        words: Summary { names, puzzle, plan }.lines(),
    };
    for &colour in &names.colours {
        poster.colours.extend_from_slice(&[
            colour[0],
            colour[1],
            colour[2],
            palette::is_light(colour).into(),
        ]);
    }
    for spot in drawing::spots(puzzle) {
        poster.spots.extend_from_slice(&[spot.x as i32, spot.y as i32]);
    }
    let send = root.send.clone();
    root.chores.ask(
        &Request::Poster(poster),
        Box::new(move |reply| {
            pictures::png_from_svg(
                &reply.map(|reply| reply.text()).unwrap_or_default(),
                move |png| {
                    send.emit(png.map_or_else(worker_failed, |png| Sheet::Poster(png).into()));
                },
            );
        }),
    );
}
