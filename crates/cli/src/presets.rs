//! `lockstep presets`

use std::io::{self, Write};

use solver_core::catalogue::{Trust, presets};

pub fn write(out: &mut dyn Write) -> io::Result<()> {
    let width = presets().iter().map(|preset| preset.id().len()).max().unwrap_or_default();
    for preset in presets() {
        let (id, name, puzzle) = (preset.id(), preset.name(), preset.puzzle());
        let size = format!("{} pieces, {} states", puzzle.piece_count(), puzzle.states());
        let doubt = match preset.trust() {
            Trust::Agreed => "",
            Trust::OneSource => " [one source]",
            _ => " [unsure]",
        };
        writeln!(out, "{id:width$}  {size}  {} / {}{doubt}", name.english(), name.chinese())?;
    }
    Ok(())
}
