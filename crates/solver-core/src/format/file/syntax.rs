//! Takes apart JSON that `serde_json` has already found valid.
//!
//! Asking `serde_json` for the lists, objects and strings too would link the
//! float parsing and printing of its error messages, which would cost the page
//! 20 KB gzipped.

/// Tells each character of the JSON, given in order, whether it is in a string.
fn string_tracker() -> impl FnMut(char) -> bool {
    let (mut in_string, mut escaped) = (false, false);
    move |c| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        in_string
    }
}

/// The JSON without the white space between its tokens.
pub(super) fn minified(json: &str) -> String {
    let mut in_string = string_tracker();
    json.chars().filter(|&c| in_string(c) || !c.is_ascii_whitespace()).collect()
}

/// A list's items, or an object's names and values in turn.
pub(super) struct Members<'a>(&'a str);

impl<'a> Members<'a> {
    /// `None` unless the JSON opens with this bracket.
    pub fn of(json: &'a str, bracket: char) -> Option<Self> {
        json.strip_prefix(bracket).map(Self)
    }
}

impl<'a> Iterator for Members<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (mut in_string, mut depth) = (string_tracker(), 0);
        let end = self.0.bytes().position(|byte| {
            match byte {
                _ if in_string(byte.into()) => {}
                b',' | b':' | b']' | b'}' if depth == 0 => return true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            false
        })?;
        let member = self.0[..end].trim_ascii();
        self.0 = &self.0[end + 1..];
        (!member.is_empty()).then_some(member)
    }
}

/// `None` for anything but a string, and for one with half a surrogate pair.
pub(super) fn unquoted(json: &str) -> Option<String> {
    let mut units = json.strip_prefix('"')?.strip_suffix('"')?.encode_utf16();
    let mut text = Vec::new();
    while let Some(unit) = units.next() {
        text.push(if unit == u16::from(b'\\') { unescaped(&mut units)? } else { unit });
    }
    String::from_utf16(&text).ok()
}

/// Takes what follows a backslash.
fn unescaped(units: &mut impl Iterator<Item = u16>) -> Option<u16> {
    let mut next = || char::from_u32(units.next()?.into());
    let code = match next()? {
        'u' => (0..4).try_fold(0, |code, _| Some(code * 16 + next()?.to_digit(16)?))?,
        'b' => 0x08,
        'f' => 0x0c,
        'n' => 0x0a,
        'r' => 0x0d,
        't' => 0x09,
        itself => itself.into(),
    };
    code.try_into().ok()
}
