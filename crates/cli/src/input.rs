//! The puzzle that INPUT and the puzzle flags describe.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use solver_core::catalogue::{self, Preset};
use solver_core::format::{self, MAX_INPUT_BYTES, ReadError, ReadOptions, Source, link};
use solver_core::{Goal, Pattern, Puzzle};

use crate::terminal;

#[derive(clap::Args)]
pub struct PuzzleArguments {
    /// A file, a link or its fragment, or - for standard input. A file holds a
    /// puzzle file, a link, a Flip game ID or typed values
    #[arg(default_value = "-")]
    input: PathBuf,
    /// Take typed values as the start of this rule (see `lockstep presets`)
    #[arg(long, value_name = "ID", value_parser = parse_preset)]
    preset: Option<&'static Preset>,
    /// The number of colours or facings, 2 to 256; a typed board needs it
    #[arg(long, value_name = "K")]
    states: Option<usize>,
    /// The value that every piece must end at, or "same" for any one value
    #[arg(long, value_name = "N|same", value_parser = parse_goal)]
    goal: Option<Goal>,
    /// The tiles that a press advances on a board
    #[arg(long, value_name = "NAME", value_parser = pattern_parser())]
    pattern: Option<Pattern>,
    /// Join the board's opposite edges
    #[arg(long)]
    wrap: bool,
}

fn parse_preset(id: &str) -> Result<&'static Preset, &'static str> {
    catalogue::preset(id).ok_or("no such preset; `lockstep presets` lists them")
}

fn parse_goal(goal: &str) -> Result<Goal, &'static str> {
    match goal {
        "same" => Ok(Goal::Same),
        _ => goal.parse().map(Goal::Value).map_err(|_| "give a value from 0 to 255, or \"same\""),
    }
}

fn pattern_parser() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::NAMED.iter().filter_map(Pattern::name))
        .try_map(|name| Pattern::from_name(&name).ok_or("no such pattern"))
}

pub fn read(arguments: &PuzzleArguments) -> Result<Puzzle> {
    let mut options = ReadOptions::default();
    options.typed_start_of = arguments.preset.map(Preset::puzzle);
    options.states = arguments.states;
    options.goal = arguments.goal.clone();
    options.pattern = arguments.pattern.clone();
    options.wrap = arguments.wrap.then_some(true);

    let reading =
        format::read(&content(&arguments.input)?, &options).map_err(|error| match error {
            ReadError::NeedsStates => anyhow!("{error}: give --states K, or --preset ID"),
            other => other.into(),
        })?;
    ensure!(
        arguments.preset.is_none() || reading.source() == Source::Typed,
        "--preset takes typed values, but the input is a whole puzzle with its own rules"
    );
    if let Some(title) = reading.title() {
        note_title(title);
    }
    Ok(reading.into_puzzle())
}

fn content(input: &Path) -> Result<Vec<u8>> {
    if input == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::note(format_args!(
                "Reading from the terminal: type or paste the puzzle, then press {end} on a new line."
            ));
        }
        return read_up_to_limit(io::stdin()).context("cannot read standard input");
    }
    let name = input.to_string_lossy();
    let may_be_link = name.starts_with('#') || name.contains("#/") || name.contains("://");
    if may_be_link && !input.exists() {
        // Unchecked, the home link `#/` would pass for a typed board.
        link::decode(&name)?;
        return Ok(name.as_bytes().to_vec());
    }
    File::open(input).and_then(read_up_to_limit).with_context(|| format!("cannot read {name}"))
}

/// One byte past the limit is enough for the parser to refuse the input.
fn read_up_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn note_title(title: &str) {
    const MAX_CHARS: usize = 200;
    let shown: String = title.chars().take(MAX_CHARS).collect();
    let more = if shown.len() < title.len() { "…" } else { "" };
    terminal::note(format_args!("note: skipped as a title: {}{more}", shown.replace('\n', " / ")));
}
