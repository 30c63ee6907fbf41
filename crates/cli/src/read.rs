//! `lockstep read`

use std::fs::File;
use std::io::{BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use board_reader::{Board, Hints, Picture};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::terminal;

/// More than the largest picture allowed takes at 16 bits a channel, uncompressed.
const MAX_FILE_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
#[command(after_help = "Example:
  lockstep read shot.png --order 2,0,1 | lockstep solve --states 3")]
pub struct Arguments {
    /// A PNG or JPEG screenshot of a board
    picture: PathBuf,
    /// Every class, in the order that a press steps through them; the first is
    /// printed as 0. Write _ for a colour that the picture lacks
    #[arg(long, value_name = "CLASS,CLASS,…", value_delimiter = ',', value_parser = parse_step)]
    order: Option<Vec<Step>>,
}

/// A colour in the game's cycle: its class, if the picture shows it.
#[derive(Clone, Copy, PartialEq)]
struct Step(Option<usize>);

fn parse_step(step: &str) -> Result<Step, &'static str> {
    match step.trim() {
        "_" => Ok(Step(None)),
        class => {
            class.parse().map(|class| Step(Some(class))).map_err(|_| "give a class's number, or _")
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let path = &arguments.picture;
    let board = read_board(path).with_context(|| path.display().to_string())?;
    let order = arguments.order.as_deref();
    let values = values_of_classes(order, board.colours().len());

    for (class, [red, green, blue]) in board.colours().iter().enumerate() {
        let renumbered = match (order, &values) {
            (Some(_), Ok(values)) => format!(", printed as {}", values[class]),
            _ => String::new(),
        };
        terminal::note(format_args!("class {class}: #{red:02x}{green:02x}{blue:02x}{renumbered}"));
    }
    let values = values?;
    for (cell, _) in board.tiles().iter().enumerate().filter(|(_, tile)| tile.is_doubtful()) {
        let (row, col) = (cell / board.cols() + 1, cell % board.cols() + 1);
        terminal::note(format_args!("warning: the tile in row {row}, column {col} is doubtful"));
    }
    if order.is_none() {
        terminal::note(
            "warning: a picture cannot show the colours' order, so classes are numbered as they \
             appear; give the game's order with --order",
        );
    }
    let rows = board.tiles().chunks(board.cols());
    terminal::print(|out| {
        terminal::write_rows(out, rows.map(|row| row.iter().map(|tile| values[tile.class()])))
    })
}

/// What to print for each class.
fn values_of_classes(order: Option<&[Step]>, classes: usize) -> Result<Vec<usize>> {
    let Some(order) = order else { return Ok((0..classes).collect()) };
    let mut values = vec![None; classes];
    for (value, step) in order.iter().enumerate() {
        let Step(Some(class)) = *step else { continue };
        ensure!(
            class < classes,
            "--order names class {class}, but the picture's classes are 0 to {}",
            classes - 1
        );
        ensure!(values[class].replace(value).is_none(), "--order names class {class} twice");
    }
    let named = |(class, value): (usize, Option<usize>)| {
        value.with_context(|| format!("--order leaves out class {class}"))
    };
    values.into_iter().enumerate().map(named).collect()
}

fn read_board(path: &Path) -> Result<Board> {
    let pixels = decode(path)?;
    let picture = Picture::new(pixels.width(), pixels.height(), &pixels)?;
    Ok(board_reader::read(&picture, &Hints::default())?)
}

/// The pixels the right way up. The content decides the format, since chat apps misname files.
fn decode(path: &Path) -> Result<RgbaImage> {
    const DAMAGED: &str = "the picture is damaged or of a kind that cannot be decoded";
    let mut file = BufReader::new(File::open(path).context("cannot open the file")?);
    let mut bytes = Vec::new();
    let mut read_more = |limit: u64, bytes: &mut Vec<u8>| {
        file.by_ref().take(limit).read_to_end(bytes).context("cannot read the file")
    };
    read_more(16, &mut bytes)?;
    let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(&bytes) else {
        bail!("the file is not a PNG or JPEG picture");
    };
    read_more(MAX_FILE_BYTES, &mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "the file is over the limit of {} MiB",
        MAX_FILE_BYTES >> 20
    );

    let mut decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().context(DAMAGED)?;
    let (width, height) = decoder.dimensions();
    board_reader::working_size(width, height)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).context(DAMAGED)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
