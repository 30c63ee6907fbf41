//! Pasted and dropped text, through the parser that the command line uses.

use solver_core::format::{self, Colour, ReadError, ReadOptions, Source, link};
use solver_core::{Goal, Look, Puzzle};
use web_sys::{TextDecoder, TextDecoderOptions};

use crate::{Reading, wording};

pub fn read(bytes: &[u8], like: Option<&Puzzle>, named_colours: &[u8]) -> Reading {
    let options = like.map(|like| options(like, named_colours)).unwrap_or_default();
    let read = format::read(bytes, &options).or_else(|error| match error {
        ReadError::Encoding => format::read_text(&decode_gbk(bytes).ok_or(error)?, &options),
        error => Err(error),
    });
    let reading = match read {
        Ok(reading) => reading,
        Err(error) => return (None, Some(wording::read_error(&error))),
    };
    let mut puzzle = reading.puzzle().clone();
    if let Some(like) =
        like.filter(|like| reading.source() == Source::Typed && like.grid().is_some())
    {
        let mut look = Look::default();
        look.colours.clone_from(&like.look().colours);
        puzzle = puzzle.clone().with_look(look).unwrap_or(puzzle);
        // Typed rows cannot say where holes are, so a board of the same size keeps its own.
        if puzzle.grid() == like.grid() {
            let tiles = like
                .start()
                .iter()
                .zip(puzzle.start())
                .map(|(tile, &value)| tile.and(value))
                .collect();
            puzzle = puzzle.clone().with_start(tiles).unwrap_or(puzzle);
        }
    }
    (Some(link::encode(&puzzle)), reading.title().map(wording::skipped))
}

fn options(like: &Puzzle, named_colours: &[u8]) -> ReadOptions {
    const NAMED: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Blue, Colour::Green];
    let mut options = ReadOptions::default();
    let Some(grid) = like.grid() else {
        options.typed_start_of = Some(like.clone());
        return options;
    };
    options.typed_states = Some(like.states().into());
    options.typed_pattern = Some(grid.pattern().clone());
    options.typed_wrap = grid.wraps();
    // A picture fits only a board of its own size.
    options.typed_goal = Some(like.goal().clone()).filter(|goal| !matches!(goal, Goal::Each(_)));
    let order = named_colours.iter().map(|&colour| NAMED.get(usize::from(colour)).copied());
    options.colour_order = Some(order.map_while(|colour| colour).collect());
    options
}

/// The browser has GBK's tables already, so the download need not.
fn decode_gbk(bytes: &[u8]) -> Option<String> {
    let strict = TextDecoderOptions::new();
    strict.set_fatal(true);
    TextDecoder::new_with_label_and_options("gbk", &strict).ok()?.decode_with_u8_array(bytes).ok()
}
