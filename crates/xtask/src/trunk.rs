//! Runs Trunk, which compiles the page and its worker and assembles the site.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::Stdio,
};

use anyhow::{Context, Result, ensure};

use crate::{
    process::Run,
    root,
    tools::{self, wasm::WasmTools},
};

/// Writes the release site to dist/.
pub fn build_release() -> Result<()> {
    run(&["build", "--release"], |_| {})
}

/// Builds the release that the update tests move to. Its page carries a mark, and its
/// WebAssembly differs because it is optimised less.
pub fn build_next_release() -> Result<()> {
    let page = fs::read_to_string(root().join("index.html"))?
        .replace("<html ", r#"<html data-release="next" "#)
        .replace(r#"href="web/"#, r#"href="../web/"#)
        .replace("data-wasm-opt-params", "data-unused-params");
    fs::create_dir_all(root().join("target"))?;
    fs::write(root().join("target/next-release.html"), page)?;
    run(
        &["build", "--release", "--dist", "target/next-release", "target/next-release.html"],
        |_| {},
    )
}

/// Runs Trunk to its end, passing each line of its log on to the user and to `on_line`.
pub fn run(args: &[&str], mut on_line: impl FnMut(&str)) -> Result<()> {
    let mut tools = WasmTools::find()?;
    if attempt(&tools, args, &mut on_line)? == Attempt::DownloadFailed {
        println!("Trunk cannot download its tools here; installing them another way");
        tools.install_post_processors()?;
        let second = attempt(&tools, args, &mut on_line)?;
        ensure!(second == Attempt::Finished, "Trunk still cannot find its tools");
    }
    Ok(())
}

#[derive(PartialEq)]
enum Attempt {
    Finished,
    DownloadFailed,
}

fn attempt(tools: &WasmTools, args: &[&str], on_line: &mut impl FnMut(&str)) -> Result<Attempt> {
    let mut trunk = tools
        .trunk()
        .args(args)
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", path_remapping(tools))
        // Trunk accepts only "true" and "false" here, where the convention is any value.
        .env("NO_COLOR", "true")
        .env("TRUNK_SKIP_VERSION_CHECK", "true")
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot start Trunk")?;
    for line in BufReader::new(trunk.stdout.take().context("Trunk has no output")?).lines() {
        let line = line?;
        println!("{line}");
        if line.contains("failed downloading") || line.contains("unable to download") {
            // `trunk serve` would wait for an edit instead of ending.
            trunk.kill()?;
            trunk.wait()?;
            return Ok(Attempt::DownloadFailed);
        }
        on_line(&line);
    }
    ensure!(trunk.wait()?.success(), "`trunk {}` failed", args.join(" "));
    Ok(Attempt::Finished)
}

/// Flags that keep this machine's folders out of the panic locations in the WebAssembly.
/// Cargo adds them to those of .cargo/config.toml, which RUSTFLAGS would replace.
fn path_remapping(tools: &WasmTools) -> String {
    let sysroot = tools.path().command("rustc").args(["--print", "sysroot"]).printed();
    // The last prefix that matches wins, so the more specific come later.
    let mut folders: Vec<PathBuf> = tools::cargo_home().into_iter().collect();
    // Temporary registries come and go, and any change in these flags rebuilds everything.
    folders.extend(
        tools::unpacked_registries().into_iter().filter(|folder| !tools::is_temporary(folder)),
    );
    folders.sort();
    folders.extend(sysroot.map(PathBuf::from));
    folders.push(root().to_owned());
    let flags = folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    // Cargo splits this variable at spaces, and has no way to quote one.
    flags.filter(|flag| !flag.contains(char::is_whitespace)).collect::<Vec<_>>().join(" ")
}
