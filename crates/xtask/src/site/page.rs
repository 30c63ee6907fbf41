//! Finishes index.html: minified, with a content security policy for its inline scripts.
//!
//! Trunk's own minifier is left off, because it rewrites media queries into a syntax that
//! the oldest supported browsers ignore.

use anyhow::{Context, Result};

use super::{integrity, minify_script, replace_once, styles};

const CHARSET: &str = r#"<meta charset="utf-8">"#;

/// Whether `trunk serve` added its reloading script, which it edits as it serves and which
/// therefore has no hash that a policy could allow.
pub fn reloads_live(page: &str) -> bool {
    page.contains("__TRUNK_ADDRESS__")
}

/// Tells the boot script to do without a service worker.
pub fn mark_live(page: &str) -> Result<String> {
    replace_once(page, "<html ", "<html data-live ")
}

pub fn finish(page: &str) -> Result<String> {
    let mut finished = String::new();
    let mut script_hashes = String::new();
    let mut rest = page;
    while let Some(start) = ["<script", "<style"].iter().filter_map(|tag| rest.find(tag)).min() {
        let is_script = rest[start..].starts_with("<script");
        let end_tag = if is_script { "</script>" } else { "</style>" };
        let body_start = start + rest[start..].find('>').context("a tag is not closed")? + 1;
        let (body, after) =
            rest[body_start..].split_once(end_tag).with_context(|| format!("no {end_tag}"))?;
        finished += &without_indentation(&rest[..body_start]);
        if is_script {
            let script = minify_script(body)?;
            script_hashes += &format!(" '{}'", integrity(script.as_bytes()));
            finished += &script;
        } else {
            finished += &styles::minify(body);
        }
        finished += end_tag;
        rest = after;
    }
    finished += &without_indentation(rest);
    replace_once(
        &finished.replace("</style><style>", ""),
        CHARSET,
        &format!("{CHARSET}{}", policy(&script_hashes)),
    )
}

fn without_indentation(markup: &str) -> String {
    let lines: Vec<_> = markup.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.join("\n")
}

fn policy(script_hashes: &str) -> String {
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval'{script_hashes}; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data: blob:; connect-src 'self' data: blob:; \
         object-src 'none'; base-uri 'none'; form-action 'none'\">"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_policy_allows_each_script_as_it_ships() {
        let page = finish(&format!(
            "{CHARSET}\n  <script> // why\n a ( ) </script><script type=\"module\">b()</script>"
        ))
        .unwrap();
        for script in ["a()", "b()"] {
            assert!(page.contains(&format!(">{script}</script>")), "{page}");
            assert!(page.contains(&integrity(script.as_bytes())), "{page}");
        }
    }

    #[test]
    fn style_sheets_are_joined_and_media_queries_keep_their_old_syntax() {
        let source = "<style>a { color: red }</style>\n<style>@media (min-width: 9px) { b { top: 0 } }</style>";
        let page = finish(&format!("{CHARSET}{source}")).unwrap();
        assert_eq!(page.matches("<style>").count(), 1);
        assert!(page.contains("min-width:9px"), "{page}");
    }
}
