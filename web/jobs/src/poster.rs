//! An answer as one SVG picture for a guide, and QR codes.

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use solver_core::format::link;
use solver_core::{Pattern, Puzzle};

const WIDTH: usize = 900;
const MARGIN: usize = 40;
const ROOM: usize = WIDTH - 2 * MARGIN;
const ACCENT: &str = "#6b3fd4";
const INK: &str = "#1d1a27";
/// The blank modules that a reader needs round a QR code.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Figure {
    Facing,
    Petals,
    Dial,
    Tile,
}

#[derive(Serialize)]
pub struct Poster {
    /// The whole address of the puzzle.
    pub url: String,
    #[serde(with = "serde_bytes")]
    pub presses: Vec<u8>,
    pub figure: Figure,
    /// x and y of each piece in hundredths of a piece; empty for tiles.
    pub spots: Vec<i32>,
    /// Red, green and blue of each value, and 1 where black reads best on it.
    #[serde(with = "serde_bytes")]
    pub colours: Vec<u8>,
    /// The title, where to stand, and then the answer, a line each.
    pub words: String,
}

pub fn qr_code(url: &str) -> Option<String> {
    let (side, modules) = qr_modules(url)?;
    Some(format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}'>{modules}</svg>"
    ))
}

fn qr_modules(url: &str) -> Option<(usize, String)> {
    let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let (size, mut path) = (code.size() as usize, String::new());
    for (x, y) in (0..size * size).map(|module| (module % size, module / size)) {
        if code.get_module(x as i32, y as i32) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = size + 2 * QUIET_ZONE;
    Some((
        side,
        format!(
            "<rect width='{side}' height='{side}' fill='#fff'/><path d='{path}' shape-rendering='crispEdges'/>"
        ),
    ))
}

impl Poster {
    pub(crate) fn svg(&self) -> Option<String> {
        let puzzle = link::decode(&self.url).ok()?;
        let mut lines = self.words.split('\n');
        let mut sheet = Sheet { body: String::new(), top: MARGIN };
        sheet.write(lines.next()?, 40, INK);
        sheet.top += 20;
        match self.figure {
            Figure::Tile => self.draw_tiles(&mut sheet, &puzzle)?,
            _ => self.draw_pieces(&mut sheet, &puzzle),
        }
        sheet.write(lines.next()?, 26, "#5c5770");
        sheet.top += 16;
        lines.for_each(|line| sheet.write(line, 30, INK));
        match qr_modules(&self.url) {
            Some((side, modules)) => {
                let module = (240 / side).max(4);
                let left = (WIDTH - side * module) / 2;
                sheet.place(left, sheet.top + 20, module * 100, &modules);
                sheet.top += side * module + 20;
            }
            None => sheet.top += 20,
        }
        sheet.write("Lockstep", 24, ACCENT);
        let (body, height) = (sheet.body, sheet.top + MARGIN);
        Some(format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' text-anchor='middle' \
             font-family='system-ui,sans-serif'><rect width='100%' height='100%' fill='#f6f4fb'/>{body}</svg>"
        ))
    }

    /// Each piece fills 100 × 150 units: its count, itself from above, its number.
    fn draw_pieces(&self, sheet: &mut Sheet, puzzle: &Puzzle) {
        let spots = self.spots.as_chunks().0.iter().map(|&[x, y]| (x as usize, y as usize * 3 / 2));
        let (wide, deep) = spots
            .clone()
            .fold((0, 0), |(wide, deep), (x, y)| (wide.max(x + 100), deep.max(y + 150)));
        let mut drawing = String::new();
        for (piece, (x, y)) in spots.enumerate() {
            let mut parts = self.piece(puzzle.start()[piece].unwrap_or(0))
                + &label(50, 138, 20, INK, piece + 1);
            let struck_by =
                (0..puzzle.move_count()).find(|&index| puzzle.struck_on(index) == Some(piece));
            if let Some(count @ 1..) = struck_by.map(|index| self.presses[index]) {
                parts +=
                    &format!("<rect x='20' y='6' width='60' height='30' rx='15' fill='{ACCENT}'/>");
                parts += &format!(
                    "<text x='50' y='29' font-size='22' font-weight='bold' fill='#fff'>×{count}</text>"
                );
            }
            drawing += &format!("<g transform='translate({x} {y})'>{parts}</g>");
        }
        let percent = (ROOM * 100 / wide).min(170);
        sheet.place((WIDTH - wide * percent / 100) / 2, sheet.top, percent, &drawing);
        sheet.top += deep * percent / 100;
    }

    fn piece(&self, value: u8) -> String {
        let stone = "<rect x='14' y='42' width='72' height='72' rx='8' fill='#66756d'/>";
        let turned = |degrees: usize, shape: &str| {
            format!("<g transform='rotate({degrees} 50 78)'>{shape}</g>")
        };
        match self.figure {
            Figure::Facing => {
                let mark = "<rect x='14' y='105' width='72' height='9' rx='4' fill='#b980ff'/>\
                            <path d='M44 52h12v26h13l-19 23-19-23h13z' fill='#fff'/>";
                stone.to_owned() + &turned(usize::from(value) * 90, mark)
            }
            Figure::Petals => (0..3).fold(stone.to_owned(), |cube, petal: u8| {
                let fill = if petal <= value { "#f3e6ff" } else { "#272238" };
                let shape = format!("<path d='M50 48c13 10 10 20 0 28-10-8-13-18 0-28z' fill='{fill}' stroke='#b980ff'/>");
                cube + &turned(usize::from(petal) * 120, &shape)
            }),
            _ => format!("<circle cx='50' cy='78' r='36' fill='#66756d'/>{}", label(50, 89, 30, "#fff", value.into())),
        }
    }

    /// Each tile fills 100 units, after a margin of one tile for the labels.
    fn draw_tiles(&self, sheet: &mut Sheet, puzzle: &Puzzle) -> Option<()> {
        let cols = puzzle.grid().map(|grid| grid.cols()).or(puzzle.look().columns)?;
        let rows = puzzle.piece_count() / cols;
        let hexagons = puzzle.grid().is_some_and(|grid| *grid.pattern() == Pattern::Hex);
        let (slant, pitch, shape) = match hexagons {
            true => (50, 87, "M50-5l47 27v56l-47 27-47-27V22z"),
            false => (0, 100, "M3 3h94v94H3z"),
        };
        let mut drawing: String =
            (0..cols).map(|col| label(150 + col * 100, 80, 40, INK, col + 1)).collect();
        for (row, values) in puzzle.start().chunks(cols).enumerate() {
            let y = 100 + row * pitch;
            drawing += &label(60 + row * slant, y + 64, 40, INK, row + 1);
            for (col, value) in values.iter().enumerate() {
                let Some(value) = value.map(usize::from) else { continue };
                let [red, green, blue, is_light] = *self.colours.as_chunks().0.get(value)?;
                let mut parts = format!("<path d='{shape}' fill='rgb({red},{green},{blue})'/>");
                parts += &label(20, 36, 28, if is_light == 1 { "#000" } else { "#fff" }, value);
                if let count @ 1.. = self.presses[row * cols + col] {
                    parts += &format!(
                        "<circle cx='60' cy='58' r='30' fill='#fff' stroke='{INK}' stroke-width='2'/>"
                    );
                    parts += &label(60, 72, 40, INK, count.into());
                }
                drawing += &format!(
                    "<g transform='translate({} {y})'>{parts}</g>",
                    100 + col * 100 + row * slant
                );
            }
        }
        let wide = 200 + cols * 100 + (rows - 1) * slant;
        let percent = (WIDTH * 100 / wide.max(rows * 50)).clamp(1, 120);
        sheet.place(WIDTH.saturating_sub(wide * percent / 100) / 2, sheet.top, percent, &drawing);
        sheet.top += (130 + rows * pitch) * percent / 100;
        Some(())
    }
}

fn label(x: usize, y: usize, size: usize, colour: &str, number: usize) -> String {
    format!("<text x='{x}' y='{y}' font-size='{size}' fill='{colour}'>{number}</text>")
}

/// The picture so far, filled from the top down.
struct Sheet {
    body: String,
    top: usize,
}

impl Sheet {
    fn place(&mut self, left: usize, top: usize, percent: usize, drawing: &str) {
        self.body +=
            &format!("<g transform='translate({left} {top}) scale({percent}e-2)'>{drawing}</g>");
    }

    fn write(&mut self, text: &str, size: usize, colour: &str) {
        for line in wrapped(text, ROOM * 10 / size) {
            self.top += size * 7 / 5;
            let (x, y) = (WIDTH / 2, self.top - size / 3);
            self.body += &format!(
                "<text x='{x}' y='{y}' font-size='{size}' fill='{colour}'>{}</text>",
                escaped(line)
            );
        }
    }
}

/// SVG breaks no lines itself. `room` is in tenths of an em, of which a Latin
/// letter is taken to need six.
fn wrapped(mut text: &str, room: usize) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = 0;
        let overflow = text.find(|character: char| {
            used += if character.len_utf8() < 3 { 6 } else { 10 };
            used > room
        });
        let end = overflow.map_or(text.len(), |end| {
            text[..end].rfind(' ').filter(|&space| space > end / 2).unwrap_or(end)
        });
        lines.push(&text[..end]);
        text = text[end..].trim_start_matches(' ');
    }
    lines
}

/// A name is the player's own text, and must stay text.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            // XML cannot hold these at all.
            '\0'..'\u{20}' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_stays_text() {
        assert_eq!(escaped("<b>&\u{1}"), "&lt;b&gt;&amp; ");
    }

    #[test]
    fn lines_break_at_a_space_or_else_anywhere() {
        assert_eq!(wrapped("strike the cubes", 70), ["strike the", "cubes"]);
        assert_eq!(wrapped("从左到右打", 30), ["从左到", "右打"]);
    }

    #[test]
    fn a_qr_code_holds_2953_bytes_and_no_more() {
        assert!(qr_code(&"a".repeat(2953)).is_some());
        assert!(qr_code(&"a".repeat(2954)).is_none());
    }
}
