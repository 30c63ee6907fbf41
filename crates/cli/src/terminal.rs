//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::{Context, Result};

/// Writes to standard output. A reader that has seen enough is no error.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// Writes a line to standard error, escaped since it may quote the input.
pub fn note(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{}", escaped(&message.to_string()));
}

/// Spells out the characters that would steer a terminal or reorder a line.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Writes a line for each row, with spaces between its values.
pub fn write_rows<Row: IntoIterator<Item: Display>>(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = Row>,
) -> io::Result<()> {
    for row in rows {
        let mut gap = "";
        for value in row {
            write!(out, "{gap}{value}")?;
            gap = " ";
        }
        writeln!(out)?;
    }
    Ok(())
}
