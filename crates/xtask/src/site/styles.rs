//! Drops comments and the spaces that can never matter from CSS.
//!
//! The `minifier` crate goes further, and breaks `a + b` inside a custom property.

pub fn minify(mut css: &str) -> String {
    let mut out = String::new();
    let mut after_space = false;
    while let Some(next) = css.chars().next() {
        let (token, rest) = css.split_at(token_length(css, next));
        css = rest;
        if next.is_ascii_whitespace() {
            after_space = true;
        } else if !token.starts_with("/*") {
            let follows_punctuation = out.is_empty() || out.ends_with(['{', '}', ';', ',', ':']);
            if after_space && !follows_punctuation && !matches!(next, '{' | '}' | ';') {
                out.push(' ');
            }
            after_space = false;
            out += token;
        }
    }
    out
}

/// A comment, a string or an escape is one token; so is any other character.
fn token_length(css: &str, first: char) -> usize {
    if let Some(comment) = css.strip_prefix("/*") {
        return comment.find("*/").map_or(css.len(), |end| end + 4);
    }
    let mut following = css.char_indices().skip(1);
    let last = match first {
        '\\' => following.next(),
        '"' | '\'' => loop {
            match following.next() {
                Some((_, '\\')) => _ = following.next(),
                Some((_, inner)) if inner != first => {}
                end => break end,
            }
        },
        _ => Some((0, first)),
    };
    last.map_or(css.len(), |(at, character)| at + character.len_utf8())
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn comments_and_layout_go() {
        assert_eq!(minify("/* it's why */\na,\nb {\n  top: 0;\n}\n"), "a,b{top:0;}");
    }

    #[test]
    fn spaces_in_sums_selectors_and_strings_stay() {
        for css in [
            "a{--fit:calc(1px + (2px - 1px));}",
            "a :is(b) .c{}",
            r#"a{content:"，\"  ; /* x */";}"#,
        ] {
            assert_eq!(minify(css), css);
        }
    }
}
